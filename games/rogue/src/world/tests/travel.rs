use oraksil_engine::{Lang, Rng};

use super::*;
use crate::interface::Question;
use crate::words::Card;
use crate::world::{Danger, Errand, Notice};

fn walk(world: &mut World, errand: Errand) -> Option<Direction> {
    world.begin_input();
    world.travel(errand)
}

#[test]
fn travel_goes_round_harm_or_not_at_all() {
    for (rows, ends_at) in [(["@.^:.", "....."], (5, 1)), (["@.^..", "##:##"], (1, 1))] {
        let mut world = scene(&rows, &[]);
        (0..3).for_each(|_| _ = walk(&mut world, Errand::To(Point::new(5, 1))));
        assert_eq!((world.hero.body.at, world.hero.body.wounds()), (ends_at.into(), 0));
    }
}

#[test]
fn exploring_stops_for_a_monster_and_will_not_start_under_threat() {
    let mut world = scene(&["@...+....0"], &[Kind::Rat]).all_asleep();
    walk(&mut world, Errand::Explore);
    assert_eq!(world.hero.body.at.x, 5);
    world.rouse(0);
    let turns = world.turns;
    walk(&mut world, Errand::Explore);
    assert_eq!(
        (world.turns, world.journal.latest().next()),
        (turns, Some(Event::Menaced(Kind::Rat)))
    );
}

#[test]
fn exploring_an_empty_level_finds_everything_unhurt_and_in_time() {
    for (seed, depth) in (0..14).zip((1..=7).cycle()) {
        let mut world = World::new(Seed(seed), depth);
        world.level.monsters.clear();
        world.hero.pack = Pack::default();
        let is_at_stairs = (0..60).any(|_| {
            let Some(way) = walk(&mut world, Errand::Explore) else { return false };
            let landmark = world.hero.body.at + way.step();
            world.visit(landmark);
            if world.level.map[landmark] == Terrain::Shrine {
                world.play(Command::Accept(Charm::Shell));
            }
            world.level.map[landmark] == Terrain::Stairs
        });
        assert!(is_at_stairs && world.level.loot.is_empty() && world.incense() > 60, "seed {seed}");
        assert_eq!(world.hero.body.wounds(), 0);
    }
}

#[test]
fn dangerous_steps_are_told_from_safe_ones() {
    let mut world = scene(&[".^...", ":@.0.", "....."], &[Kind::Gangsi]);
    let dangers = |world: &World| Direction::ALL.map(|way| world.danger_of(way));
    assert_eq!(
        dangers(&world),
        [Some(Danger::Chasm), None, Some(Danger::Trap(Trap::Spikes)), None]
    );
    world.hero.body.health = 2;
    assert_eq!(dangers(&world)[1], Some(Danger::Deadly));

    let mut world = scene(&["@..0", "...."], &[Kind::Boar]);
    world.pass(1);
    assert_eq!(
        (dangers(&world), world.danger_of_staying()),
        ([None, Some(Danger::Marked), None, None], None)
    );
    world.hero.body.health = 3;
    assert_eq!(world.danger_of_staying(), Some(Danger::Doomed));
}

#[test]
fn what_the_hero_has_not_seen_steers_no_walk() {
    for seed in 0..20 {
        let mut world = World::new(Seed(seed), 3);
        let (mut other, mut rng) = (world.clone(), Rng::new(Seed(seed)));
        for at in world.memory().find(|known| known.is_none()) {
            other.level.map[at] = *rng.pick(&[Terrain::Wall, Terrain::Stairs, Terrain::Jar]);
        }
        other.level.monsters.retain(|monster| world.is_seen(monster));
        let route = world.plan(Errand::Explore);
        assert!(route.is_some() && route == other.plan(Errand::Explore), "seed {seed}");
    }
}

#[test]
fn no_turn_costs_more_than_was_foreseen() {
    for (row, kind, worst) in [
        ("@0", Kind::Dokkaebi, 2 + 1),
        (":.@0", Kind::Dokkaebi, 2 + 4),
        ("@^.0", Kind::WaterGhost, 3),
        ("@0", Kind::Eoduksini, 2),
    ] {
        let mut world = scene(&[row], &[kind]);
        world.level.monsters[0].stage = 1;
        let costs = (0..20).map(|seed| {
            let mut world = World { rng: Rng::new(Seed(seed)), ..world.clone() };
            world.pass(1);
            world.hero.body.wounds()
        });
        let foreseen = world.worst_harm_at(world.hero.body.at);
        assert_eq!((costs.max(), foreseen), (Some(worst), worst), "{kind:?} in {row}");
    }
}

#[test]
fn gas_hides_neither_a_mark_nor_a_trap() {
    let mut world = scene(&["@..0", "^..."], &[Kind::Boar]);
    world.pass(1);
    world.release_gas(&[(1, 1), (2, 1), (1, 2)].map(Point::from));
    assert_eq!(world.danger_of(Right), Some(Danger::Marked));
    assert!(Card::cell(&world, Point::new(1, 2), Lang::English).note.contains("spike trap"));
}

#[test]
fn a_question_says_when_yes_is_death() {
    for (health, note) in [(5, ""), (4, "It will kill you!")] {
        let mut world = scene(&["@:"], &[]);
        world.hero.body.health = health;
        let question = Question::Risk(world.danger_of(Right).unwrap());
        assert_eq!(Card::before_move(&world, Right, question, Lang::English).note, note);
    }
}

#[test]
fn no_warning_is_given_of_what_cannot_hurt() {
    for (charms, is_warned) in [(vec![], true), (vec![Charm::Pelt], false)] {
        let mut world = scene(&["@B", ".."], &[]);
        world.hero.charms = charms;
        assert_eq!(world.danger_of(Right).is_some(), is_warned);
        assert_eq!(world.would_backfire(Tool::RedBottle, Point::new(1, 2)), is_warned);
    }
}

#[test]
fn a_sleeper_that_turns_up_elsewhere_is_forgotten() {
    let mut world = scene(&[".@..0"], &[Kind::Rat]).all_asleep();
    world.level.map[Point::new(4, 1)] = Terrain::Door;
    world.pass(1);
    assert_eq!(world.sleepers(), [(Point::new(5, 1), Kind::Rat)]);
    world.rouse(0);
    world.level.monsters[0].body.at.x = 1;
    world.pass(1);
    assert_eq!(world.sleepers(), []);
}

#[test]
fn exploring_finds_a_pearl_that_fell_out_of_sight() {
    let mut world = scene(&["@...0"], &[Kind::Imugi]);
    world.level.map[Point::new(2, 1)] = Terrain::Door;
    world.look_around();
    world.hurt_at(Point::new(5, 1), 99, Cause::Fire);
    assert_eq!(world.plan(Errand::Explore).unwrap().last(), Some(&Point::new(5, 1)));
}

#[test]
fn a_walk_that_will_not_start_says_why() {
    for (condition, notice) in
        [(Condition::Snared, Notice::HeldFast), (Condition::Poisoned, Notice::Envenomed)]
    {
        let mut world = scene(&["@...+."], &[]);
        world.hero.body.set(condition, 2);
        walk(&mut world, Errand::Explore);
        assert_eq!(world.journal.latest().next(), Some(Event::Notice(notice)));
    }
}

#[test]
fn with_all_seen_exploring_goes_back_to_a_shrine_that_was_left() {
    let mut world = scene(&["..@.."], &[]);
    world.level.map[Point::new(1, 1)] = Terrain::Shrine;
    world.level.map[Point::new(5, 1)] = Terrain::Stairs;
    world.look_around();
    world.visit(Point::new(1, 1));
    assert_eq!(walk(&mut world, Errand::Explore), Some(Left));
}

#[test]
fn a_tool_that_there_is_no_room_for_stops_one_walk_only() {
    let mut world = scene(&["@...."], &[]);
    world.hero.pack = Pack::of(&[Tool::Fan; 5]);
    world.drop_tool(Tool::Gong, Point::new(3, 1));
    let stops = [5, 5, 1].map(|x| {
        walk(&mut world, Errand::To(Point::new(x, 1)));
        world.hero.body.at.x
    });
    assert_eq!(stops, [3, 5, 1]);
}

#[test]
fn exploring_fetches_a_weapon_before_it_opens_a_nearer_door() {
    let mut world = scene(&[".+@....."], &[]);
    world.level.map[Point::new(8, 1)] = Terrain::Rack(Weapon::Axe);
    world.look_around();
    assert_eq!(world.plan(Errand::Explore).unwrap().last(), Some(&Point::new(8, 1)));
}

#[test]
fn a_blow_that_may_be_the_last_asks_only_if_there_is_food() {
    let mut world = scene(&["@0"], &[Kind::Gangsi]);
    world.hero.body.health = 2;
    assert_eq!(world.danger_of(Right), None);
    world.hero.pack.put(Tool::RiceCake);
    assert_eq!(world.danger_of(Right), Some(Danger::Reckless));
}

#[test]
fn aiming_leaves_out_the_immune_and_starts_a_stride_far_from_hunters() {
    let world = scene(&["...@..01"], &[Kind::FireDog, Kind::Rat]);
    let catches =
        [Tool::RedBottle, Tool::Chili].map(|tool| world.would_catch(tool, Point::new(7, 1)));
    assert_eq!((catches, world.refuge()), ([1, 2], Some(Point::new(1, 1))));
}
