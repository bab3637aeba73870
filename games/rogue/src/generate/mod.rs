//! Makes levels. A level follows from the seed and its depth alone, however the run has gone.

mod layouts;
mod pieces;

use std::iter::repeat_n;

use oraksil_engine::{Point, Rng, Seed, Size};

pub(crate) use pieces::terrain_of;

use crate::grid::{distance, ring};
use crate::tables::{Charm, Kind, Layout, Region, Tool, Weapon};
use crate::terrain::{Map, Terrain, Trap};

pub(crate) const MAP_SIZE: Size = Size::new(31, 19);
pub(crate) const DEEPEST: u8 = 8;

/// How many bands of monsters each depth has, beside the shrine's guards or the imugi.
const BANDS: [usize; DEEPEST as usize] = [4, 6, 12, 10, 11, 9, 12, 6];
const TOOLS_A_LEVEL: usize = 3;
/// Each answers three guards who sleep side by side.
const CROWD_TOOLS: [Tool; 4] = [Tool::RedBottle, Tool::WhiteBottle, Tool::Gong, Tool::Chili];
pub(crate) const SHRINE_OFFERS: usize = 3;
const LEAST_GROUND: usize = 215;
const LEAST_LOOPS: i32 = 3;
/// No monster starts this near the way in.
const BREATHING_ROOM: i32 = 7;

/// A level before anyone has set foot in it.
pub(crate) struct Blueprint {
    pub(crate) region: Region,
    pub(crate) map: Map,
    pub(crate) entry: Point,
    pub(crate) spawns: Vec<Spawn>,
    pub(crate) tools: Vec<(Point, Tool)>,
    /// The shrine offers the first few of these that the hero lacks.
    pub(crate) charms: Vec<Charm>,
}

pub(crate) struct Spawn {
    pub(crate) kind: Kind,
    pub(crate) at: Point,
    pub(crate) asleep: bool,
}

pub(crate) fn level(seed: Seed, depth: u8) -> Blueprint {
    let plan = Plan::new(seed, depth);
    let mut rng = Rng::stream(seed, 1 + u64::from(depth));
    // An attempt that comes out cramped or cut in two is thrown away whole.
    loop {
        if let Some(blueprint) = attempt(&plan, &mut rng) {
            return blueprint;
        }
    }
}

/// What the hero starts with.
pub(crate) struct Kit {
    pub(crate) weapon: Weapon,
    pub(crate) tools: Vec<Tool>,
    pub(crate) charms: Vec<Charm>,
}

/// A ladle and a rice cake; and from the levels above this depth their last weapon, the last
/// level's tools, and the first charm of each shrine.
pub(crate) fn kit(seed: Seed, depth: u8) -> Kit {
    let mut kit = Kit { weapon: Weapon::Ladle, tools: Vec::new(), charms: Vec::new() };
    for plan in (1..depth).map(|above| Plan::new(seed, above)) {
        kit.weapon = plan.weapon.unwrap_or(kit.weapon);
        kit.tools = plan.tools;
        kit.charms.extend(plan.charms.into_iter().find(|charm| !kit.charms.contains(charm)));
    }
    kit.tools.insert(0, Tool::RiceCake);
    kit
}

/// A level's share of what is dealt out once for the whole run, so that little comes twice.
struct Plan {
    depth: u8,
    region: Region,
    weapon: Option<Weapon>,
    tools: Vec<Tool>,
    charms: Vec<Charm>,
}

impl Plan {
    fn new(seed: Seed, depth: u8) -> Self {
        let mut rng = Rng::stream(seed, 1);
        let index = usize::from(depth - 1);
        let mut regions = Region::ALL.to_vec();
        rng.shuffle(&mut regions[1..Region::ALL.len() - 1]);
        let mut weapons = Weapon::ALL[1..].to_vec();
        rng.shuffle(&mut weapons);
        let mut tools: Vec<Tool> =
            Tool::ALL.iter().flat_map(|&tool| repeat_n(tool, tool.row().share)).collect();
        rng.shuffle(&mut tools);
        let mut charms = Charm::ALL.to_vec();
        rng.shuffle(&mut charms);
        charms.rotate_left(index * SHRINE_OFFERS % Charm::ALL.len());
        let mut crowd_tools = CROWD_TOOLS;
        rng.shuffle(&mut crowd_tools);
        let mut tools = tools[index * TOOLS_A_LEVEL..][..TOOLS_A_LEVEL].to_vec();
        if has_three_guards(depth) {
            tools[0] = crowd_tools[index / 2];
        }
        Self {
            depth,
            region: regions[index],
            weapon: matches!(depth, 2 | 3 | 5 | 7).then(|| weapons[index]),
            tools,
            charms,
        }
    }
}

/// Such a level's first tool is one for a crowd, and lies by the way in.
fn has_three_guards(depth: u8) -> bool {
    matches!(depth, 2 | 4 | 6)
}

fn attempt(plan: &Plan, rng: &mut Rng) -> Option<Blueprint> {
    let row = plan.region.row();
    let mut map = layouts::carve(row.layout, rng);
    for &(count, terrain, cells) in row.patches {
        (0..count).for_each(|_| layouts::add_patch(&mut map, terrain, cells, rng));
    }
    if map.find(Terrain::is_safe).count() < LEAST_GROUND || loops(&map) < LEAST_LOOPS {
        return None;
    }
    let mut spawns = Vec::new();
    let entry = if row.layout == Layout::Lair {
        spawns.push(Spawn { kind: Kind::Imugi, at: pieces::LAIR_THRONE, asleep: true });
        pieces::LAIR_ENTRY
    } else {
        let entry = clearing(&map, rng, |at| (at.x - MAP_SIZE.width / 2).abs() > 7)?;
        let shrine = furnish(&mut map, entry, plan, rng)?;
        // Past the first level, the guard is a foretaste of the next.
        let guard = *rng.pick(&natives(if plan.depth == 1 { 1 } else { plan.depth + 1 }));
        spawns.push(Spawn { kind: guard, at: shrine + Point::new(0, 1), asleep: true });
        if has_three_guards(plan.depth) {
            for at in [shrine + Point::new(-1, 1), shrine + Point::new(1, 1)] {
                spawns.push(Spawn { kind: *rng.pick(&natives(plan.depth)), at, asleep: true });
            }
        }
        entry
    };

    if !layouts::is_connected(&map) {
        return None;
    }
    let mut spots: Vec<Point> = map.find(Terrain::is_soil).filter(|&at| at != entry).collect();
    rng.shuffle(&mut spots);
    if has_three_guards(plan.depth) {
        let near = map.spread(entry, 3, |at| map[at].is_safe());
        let first = spots.iter().position(|at| near.contains(at))?;
        spots.swap(0, first);
    }
    let tools = spots.drain(..TOOLS_A_LEVEL).zip(plan.tools.iter().copied()).collect();
    spots.retain(|&at| distance(at, entry) > BREATHING_ROOM);
    populate(&map, &spots, plan.depth, &mut spawns, rng);
    Some(Blueprint { region: plan.region, map, entry, spawns, tools, charms: plan.charms.clone() })
}

/// How many things one can run all the way around, by Euler's formula for one connected region.
fn loops(map: &Map) -> i32 {
    let share = |at: Point| {
        let is_ground = |x, y| map[at + Point::new(x, y)].is_safe();
        let (right, below) = (is_ground(1, 0), is_ground(0, 1));
        i32::from(right) + i32::from(below) - 1 - i32::from(right && below && is_ground(1, 1))
    };
    1 + map.find(Terrain::is_safe).map(share).sum::<i32>()
}

/// Places the landmarks, vessels and traps, and returns where the shrine is.
fn furnish(map: &mut Map, entry: Point, plan: &Plan, rng: &mut Rng) -> Option<Point> {
    let mut place = |terrain, least_distance, rng: &mut Rng| {
        let at = clearing(map, rng, |at| distance(at, entry) >= least_distance)?;
        map[at] = terrain;
        Some(at)
    };
    place(Terrain::Stairs, 18, rng)?;
    let shrine = place(Terrain::Shrine, 11, rng)?;
    place(Terrain::Spring, 7, rng)?;
    if let Some(weapon) = plan.weapon {
        place(Terrain::Rack(weapon), 4, rng)?;
    }
    let row = plan.region.row();
    for turn in 0..row.vessels.max(row.traps) {
        if turn < row.vessels {
            place(*rng.pick(&[Terrain::Jar, Terrain::Brazier]), 2, rng);
        }
        if turn < row.traps {
            let traps = [Trap::Spikes, Trap::Spikes, Trap::Snare, Trap::Powder, Trap::Vent];
            place(Terrain::Trap(*rng.pick(&traps)), 3, rng);
        }
    }
    Some(shrine)
}

/// A cell that one can walk all the way around, so that whatever is put there bars no way.
fn clearing(map: &Map, rng: &mut Rng, suits: impl Fn(Point) -> bool) -> Option<Point> {
    let is_clear = |at| ring(at).all(|cell| map[cell].is_safe() && map[cell] != Terrain::Door);
    let bare = map.find(|terrain| matches!(terrain, Terrain::Floor | Terrain::Grass));
    let found: Vec<Point> = bare.filter(|&at| suits(at) && is_clear(at)).collect();
    (!found.is_empty()).then(|| *rng.pick(&found))
}

fn natives(depth: u8) -> Vec<Kind> {
    let lives_here = |kind: &Kind| kind.row().depths.as_ref().is_some_and(|d| d.contains(&depth));
    Kind::ALL.iter().copied().filter(lives_here).collect()
}

fn populate(map: &Map, spots: &[Point], depth: u8, spawns: &mut Vec<Spawn>, rng: &mut Rng) {
    let mut kinds = natives(depth).repeat(2);
    rng.shuffle(&mut kinds);
    kinds.truncate(BANDS[usize::from(depth - 1)]);
    // Deeper down, bands of different kinds lodge together, and their rules combine.
    let (lodgers, sleeping_percent) = if depth < 3 { (1, 60) } else { (2, 40) };
    for (band, kind) in kinds.into_iter().enumerate() {
        let Some(&spot) = spots.get(band / lodgers) else { return };
        let asleep = rng.chance(sleeping_percent, 100);
        let mut den = map.spread(spot, 2, |at| spots.contains(&at));
        den.retain(|&at| spawns.iter().all(|spawn| spawn.at != at));
        spawns.extend(den.into_iter().take(kind.row().band).map(|at| Spawn { kind, at, asleep }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_four_shrines_offer_nothing_twice() {
        let offers =
            (1..=4).flat_map(|depth| Plan::new(Seed(77), depth).charms.into_iter().take(3));
        let offers: Vec<Charm> = offers.collect();
        assert_eq!(Charm::ALL.iter().filter(|charm| offers.contains(charm)).count(), 12);
    }

    #[test]
    fn a_deeper_start_is_better_equipped() {
        let counts = |depth| {
            let kit = kit(Seed(3), depth);
            (kit.weapon == Weapon::Ladle, kit.tools.len(), kit.charms.len())
        };
        assert_eq!([1, 2, 8].map(counts), [(true, 1, 0), (true, 4, 1), (false, 4, 7)]);
    }

    #[test]
    fn three_guards_come_with_a_tool_for_a_crowd_by_the_way_in() {
        for (seed, depth) in (0..4).flat_map(|seed| [2, 4, 6].map(|depth| (Seed(seed), depth))) {
            let Blueprint { map, entry, spawns, tools, .. } = level(seed, depth);
            let shrine = map.find(|terrain| terrain == Terrain::Shrine).next().unwrap();
            assert!(spawns[..3].iter().all(|it| it.asleep && ring(shrine).any(|at| at == it.at)));
            assert!(CROWD_TOOLS.contains(&tools[0].1) && distance(tools[0].0, entry) <= 3);
        }
    }

    #[test]
    fn loops_are_counted() {
        let mut map = Map::new(MAP_SIZE, Terrain::Wall);
        oraksil_engine::Rect::new(1, 1, 9, 5).points().for_each(|at| map[at] = Terrain::Floor);
        assert_eq!(loops(&map), 0);
        // A pillar, a pair that touch at a corner, and a stub of the wall.
        for at in [(2, 2), (5, 2), (6, 3), (8, 1)] {
            map[at.into()] = Terrain::Wall;
        }
        assert_eq!(loops(&map), 2);
    }
}
