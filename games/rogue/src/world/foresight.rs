//! What the hero can tell in advance, for warnings and previews.

use oraksil_engine::Point;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::hazards::{BLAST_DAMAGE, CRASH_DAMAGE, SPIKE_DAMAGE, harm_of};
use super::powers::{CLUB_THROW, LONGEST_DRAG, POUNCE};
use super::tools::{CAKE_HEALING, GINSENG_HEALING, SPLASH_PUSH, THUNDER_DAMAGE};
use super::{Cause, Command, Condition, FALL_DAMAGE, Intent, Lens, Monster, Mood, Who, World};
use crate::grid::{Direction, distance};
use crate::tables::{Kind, Tool};
use crate::terrain::{Terrain, Trap};

/// Where something sent flying comes down, and the cell that it crashes against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flight {
    pub(crate) to: Point,
    pub(crate) crash: Option<Point>,
}

/// Why a move deserves a second thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Danger {
    Chasm,
    Trap(Trap),
    Fire,
    Gas,
    Marked,
    /// The vessel would break over the hero.
    Spill,
    /// Monsters could kill the hero there, and cannot here.
    Deadly,
    /// Monsters could kill the hero after this blow, and there is food in the pack.
    Reckless,
    /// Staying on this cell is certain death.
    Doomed,
}

impl World {
    /// What is wrong with standing on a cell, monsters aside.
    pub(crate) fn hazard_at(&self, at: Point) -> Option<Danger> {
        let terrain = self.terrain(Lens::Known, at);
        if terrain.is_pitfall() && !self.hero.gait().is_airborne() {
            return Some(if let Terrain::Trap(trap) = terrain {
                Danger::Trap(trap)
            } else {
                Danger::Chasm
            });
        }
        match self.air_harm_at(at) {
            Some((_, Cause::Fire)) => Some(Danger::Fire),
            Some(_) => Some(Danger::Gas),
            None => self.is_marked(at).then_some(Danger::Marked),
        }
    }

    fn is_marked(&self, at: Point) -> bool {
        self.seen_marks().any(|(mark, _)| mark == at)
    }

    fn air_harm_at(&self, at: Point) -> Option<(i32, Cause)> {
        harm_of(self.seen_air(at)).filter(|&(_, cause)| !self.is_immune(Who::Hero, cause))
    }

    /// What it costs to step or be thrown onto a cell.
    fn ground_harm_at(&self, at: Point) -> i32 {
        match self.terrain(Lens::Known, at) {
            _ if self.hero.gait().is_airborne() => 0,
            Terrain::Chasm => FALL_DAMAGE,
            Terrain::Trap(Trap::Spikes) => SPIKE_DAMAGE,
            Terrain::Trap(Trap::Powder) if !self.is_immune(Who::Hero, Cause::Fire) => BLAST_DAMAGE,
            _ => 0,
        }
    }

    /// The damage that the ground, the air and the marks of a cell are sure to do this turn.
    pub(crate) fn sure_harm_at(&self, at: Point) -> i32 {
        let ground = if at == self.hero.body.at { 0 } else { self.ground_harm_at(at) };
        let marks = self.seen_marks().filter(|&(mark, _)| mark == at).map(|(_, damage)| damage);
        ground + self.air_harm_at(at).map_or(0, |(damage, _)| damage) + marks.sum::<i32>()
    }

    /// The most that the hero can lose by ending this turn on a cell, as far as can be seen.
    pub(crate) fn worst_harm_at(&self, at: Point) -> i32 {
        let hunters = self
            .seen_monsters()
            .filter(|monster| matches!(monster.mood(), Mood::Hunting | Mood::Searching));
        let blows = hunters.map(|monster| {
            let blow = if self.can_strike(monster, at) { monster.next_damage() } else { 0 };
            blow + self.throw_harm(monster, at)
        });
        self.sure_harm_at(at)
            + blows.sum::<i32>()
            + i32::from(self.hero.body.is(Condition::Poisoned))
    }

    /// What the landing would cost, if this monster can throw or drag the hero off a cell.
    fn throw_harm(&self, monster: &Monster, at: Point) -> i32 {
        let from = monster.body.at;
        let (way, cells) = match (monster.kind, self.clear_line(Lens::Known, from, at)) {
            (Kind::Dokkaebi, Some((way, 1))) => (way, CLUB_THROW),
            (Kind::WaterGhost, Some((_, steps @ 2..=LONGEST_DRAG))) => {
                (Direction::toward(at, from), steps as usize - 1)
            }
            _ => return 0,
        };
        let Flight { to, crash } = self.flight_from(Lens::Known, Who::Hero, at, way, cells);
        let landing = if to == at { 0 } else { self.ground_harm_at(to) };
        landing + crash.map_or(0, |_| CRASH_DAMAGE)
    }

    fn can_strike(&self, monster: &Monster, at: Point) -> bool {
        let steps = distance(monster.body.at, at);
        let in_line = || self.clear_line(Lens::Known, monster.body.at, at).is_some();
        match monster.kind {
            Kind::Archer => in_line(),
            Kind::Tiger => steps <= POUNCE && in_line(),
            Kind::Centipede | Kind::Reaper => steps <= 2,
            _ => steps == 1,
        }
    }

    pub(super) fn danger_of_staying(&self) -> Option<Danger> {
        self.is_fatal(Command::Wait).then_some(Danger::Doomed)
    }

    /// Whether a wait, a splash or a tool leaves the hero on a cell that is still certain death.
    pub(crate) fn is_fatal(&self, command: Command) -> bool {
        let body = &self.hero.body;
        let (mut health, mut air) = (body.health, self.air_harm_at(body.at));
        if let Command::Use { slot, target } = command {
            match self.hero.pack[slot] {
                Tool::Stride => return self.sure_harm_at(target) >= health,
                Tool::RiceCake => health += CAKE_HEALING.min(body.wounds()),
                Tool::Ginseng => health += GINSENG_HEALING.min(body.wounds() + 2),
                Tool::Fan => air = None,
                tool @ Tool::BlueBottle if self.tool_preview(tool, target).contains(&body.at) => {
                    air = air.filter(|&(_, cause)| cause != Cause::Fire);
                }
                _ => {}
            }
        }
        let blows = self.aiming_at_hero().filter(|monster| !self.would_stop(command, monster));
        air.map_or(0, |(damage, _)| damage) + blows.map(Monster::marked_damage).sum::<i32>()
            >= health
    }

    fn aiming_at_hero(&self) -> impl Iterator<Item = &Monster> {
        self.level.monsters.iter().filter(|monster| monster.marks.contains(&self.hero.body.at))
    }

    /// Whether a splash could call off a blow that is aimed at the hero.
    pub(crate) fn can_splash_away_a_mark(&self) -> bool {
        let splashes = Direction::ALL.map(Command::Splash);
        self.hero.refill == 0
            && self
                .aiming_at_hero()
                .any(|monster| splashes.iter().any(|&splash| self.would_stop(splash, monster)))
    }

    /// Whether a command is sure to call off the blow that a monster has marked.
    fn would_stop(&self, command: Command, monster: &Monster) -> bool {
        let Body { at, health, .. } = monster.body;
        match command {
            _ if !self.is_seen(monster) => false,
            Command::Splash(way) => {
                self.splash_line(Lens::Known, way).last() == Some(&at) && !monster.is_immovable()
            }
            Command::Use { slot, target } => {
                let tool = self.hero.pack[slot];
                self.tool_preview(tool, target).contains(&at)
                    && match tool {
                        Tool::Gong | Tool::Persimmon | Tool::BlueBottle | Tool::Slumber => true,
                        Tool::Fan => !monster.is_immovable(),
                        Tool::Thunder => health <= THUNDER_DAMAGE,
                        _ => false,
                    }
            }
            _ => false,
        }
    }

    pub(crate) fn danger_of(&self, direction: Direction) -> Option<Danger> {
        let (here, health) = (self.hero.body.at, self.hero.body.health);
        let to = here + direction.step();
        match self.intent(direction) {
            Intent::Walk if !self.hero.body.is(Condition::Snared) => {
                // Whoever is in fire or gas already may wade out of it without questions.
                let is_known = |hazard| {
                    matches!(hazard, Danger::Fire | Danger::Gas)
                        && self.hazard_at(here) == Some(hazard)
                };
                let is_deadly = self.sure_harm_at(to) >= health
                    || self.worst_harm_at(to) >= health && self.worst_harm_at(here) < health;
                self.hazard_at(to)
                    .filter(|&hazard| !is_known(hazard))
                    .or(self.is_marked(to).then_some(Danger::Marked))
                    .or(is_deadly.then_some(Danger::Deadly))
            }
            Intent::Kick if self.would_spill_on_hero(to, direction) => Some(Danger::Spill),
            Intent::Attack(cells) => {
                self.danger_of_staying().or(self.is_reckless(&cells).then_some(Danger::Reckless))
            }
            Intent::Walk | Intent::Kick => self.danger_of_staying(),
            _ => None,
        }
    }

    fn is_reckless(&self, cells: &[Point]) -> bool {
        let (hero, mut targets) =
            (&self.hero, cells.iter().filter_map(|&at| self.seen_monster_at(at)));
        let is_sure_kill = |target: &Monster| {
            let blow = self.hero_blow(target);
            blow.chance == 100 && blow.damage >= target.body.health
        };
        [Tool::RiceCake, Tool::Ginseng].into_iter().any(|food| hero.pack.slot_of(food).is_some())
            && self.worst_harm_at(hero.body.at) >= hero.body.health
            && !targets.any(is_sure_kill)
    }

    /// How many monsters in view a tool used on a cell would affect.
    pub(crate) fn would_catch(&self, tool: Tool, target: Point) -> usize {
        let cause = match tool {
            Tool::RedBottle => Cause::Fire,
            Tool::Chili => Cause::Gas,
            _ => Cause::Blow,
        };
        let cells = self.tool_preview(tool, target);
        let caught = cells.into_iter().filter_map(|at| self.occupant_in(Lens::Known, at));
        caught.filter(|&who| who != Who::Hero && !self.is_immune(who, cause)).count()
    }

    /// The cell that a stride can reach that is farthest from whatever hunts the hero.
    pub(crate) fn refuge(&self) -> Option<Point> {
        let hunters = || self.seen_monsters().filter(|monster| monster.is_menace());
        let cells = self.memory().area().points();
        cells.filter(|&at| self.can_target(Tool::Stride, at) && self.is_open_road(at)).max_by_key(
            |&at| {
                let nearest = hunters().map(|monster| distance(monster.body.at, at)).min();
                (nearest, distance(self.hero.body.at, at))
            },
        )
    }

    fn would_spill_on_hero(&self, vessel: Point, direction: Direction) -> bool {
        let is_jar = self.terrain(Lens::Known, vessel) == Terrain::Jar;
        !self.is_immune(Who::Hero, if is_jar { Cause::Gas } else { Cause::Fire })
            && self.kick_preview(vessel, direction).contains(&self.hero.body.at)
    }

    /// Whether a tool used on a cell would hurt the hero too.
    pub(crate) fn would_backfire(&self, tool: Tool, target: Point) -> bool {
        let can_hurt = match tool {
            Tool::RedBottle => !self.is_immune(Who::Hero, Cause::Fire),
            Tool::Chili => !self.is_immune(Who::Hero, Cause::Gas),
            Tool::Thunder => !self.hero.gait().is_airborne(),
            _ => false,
        };
        can_hurt && self.tool_preview(tool, target).contains(&self.hero.body.at)
    }

    /// The cells that the vessel on a cell would cover if it were sent this way.
    pub(crate) fn kick_preview(&self, at: Point, direction: Direction) -> Vec<Point> {
        let vessel = self.terrain(Lens::Known, at);
        self.spill(Lens::Known, vessel, self.slide(Lens::Known, at, direction))
    }

    /// The cells that a splash would wet, and the flight of the monster that it would hit.
    pub(crate) fn splash_preview(&self, direction: Direction) -> (Vec<Point>, Option<Flight>) {
        let mut cells = self.splash_line(Lens::Known, direction);
        let Some(&end) = cells.last() else { return (cells, None) };
        let target = self.occupant_in(Lens::Known, end);
        if target.is_none() && self.terrain(Lens::Known, end).is_solid() {
            cells.extend(self.kick_preview(end, direction));
        }
        (cells, target.map(|who| self.flight(Lens::Known, who, direction, SPLASH_PUSH)))
    }

    pub(crate) fn tool_preview(&self, tool: Tool, target: Point) -> Vec<Point> {
        self.tool_cells(Lens::Known, tool, target)
    }
}
