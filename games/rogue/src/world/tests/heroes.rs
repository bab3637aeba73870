//! The charge, the four skills, allies, and waiting.

use super::*;
use crate::interface::Question;
use crate::tables::HeroKind;
use crate::world::{Bond, Terms};

pub(super) fn scene_of(hero: HeroKind, rows: &[&str], kinds: &[Kind]) -> World {
    let terms = Terms { hero, ..Terms::default() };
    scene_in(World::on_terms(Version::NEWEST, Seed(1), 1, terms), rows, kinds).sure_handed()
}

fn place(world: &World, index: usize) -> (i32, i32) {
    let Point { x, y } = world.foe(index).body.at;
    (x, y)
}

#[test]
fn exploring_passes_the_spring_by_for_a_scratch_unless_the_bath_adds_health() {
    for (hero, wounds, goal) in [
        (HeroKind::Wrestler, 2, Question::Descend),
        (HeroKind::Wrestler, 3, Question::Bathe),
        (HeroKind::Keeper, 1, Question::Bathe),
    ] {
        let mut world = scene_of(hero, &["S.@.."], &[]);
        world.level.map[Point::new(5, 1)] = Terrain::Stairs;
        world.hero.body.health -= wounds;
        world.pass(3);
        let mode = world.after_keys(&[Action::Explore]).mode();
        assert!(matches!(mode, InputMode::ConfirmMove(_, asked) if asked == goal), "{mode:?}");
    }
}

#[test]
fn closing_in_gets_the_first_blow_from_any_distance_and_beats_waiting() {
    for rows in [&["@.0"][..], &["@..0"], &["@...0"], &["@.", ".0"]] {
        let mut eager = new_scene(rows, &[Kind::Gangsi]).sure_handed();
        let mut patient = eager.clone();
        while eager.missing_health() == [0] {
            assert_eq!(eager.hero.body.missing_health(), 0, "{rows:?}");
            eager.go(Right);
        }
        while crate::grid::distance(patient.hero.body.at, patient.foe(0).body.at) > 1 {
            patient.pass(1);
        }
        patient.go(Direction::toward(patient.hero.body.at, patient.foe(0).body.at));
        assert_eq!([eager.missing_health(), patient.missing_health()], [[3], [2]], "{rows:?}");
    }
}

#[test]
fn stepping_back_earns_no_charge_and_passing_a_sleeper_is_no_attack() {
    let mut world = new_scene(&[".@0"], &[Kind::Gangsi]).sure_handed();
    world.go(Left);
    world.go(Right);
    assert_eq!(world.missing_health(), [2]);
    let mut world = new_scene(&["@..", ".0."], &[Kind::Gangsi]).all_asleep();
    world.go(Right);
    assert_eq!(world.missing_health(), [0]);
}

#[test]
fn in_a_fight_steps_refill_the_skill_and_waits_do_not() {
    let mut world = new_scene(&["@......0"], &[Kind::Gangsi]);
    world.hero.skill_cooldown = 5;
    world.pass(3);
    assert_eq!(world.hero.skill_cooldown, 5);
    world.go(Right);
    assert_eq!(world.hero.skill_cooldown, 4);
}

#[test]
fn the_haenyeo_pulls_a_far_foe_in_or_into_what_lies_between() {
    let mut world = scene_of(HeroKind::Haenyeo, &["@...0"], &[Kind::Tiger]);
    world.play(Command::Skill(Right));
    assert_eq!((place(&world, 0), world.foe(0).mood()), ((2, 1), Mood::Stunned));
    let mut world = scene_of(HeroKind::Haenyeo, &["@.:.0"], &[Kind::Tiger]);
    world.play(Command::Skill(Right));
    assert!(world.level.monsters.is_empty());
}

#[test]
fn the_haenyeo_dives_under_a_near_foe_and_comes_up_in_water() {
    let mut world = scene_of(HeroKind::Haenyeo, &["@0:.."], &[Kind::Tiger]);
    assert_eq!(world.preview(Command::Skill(Right)).hero_landing, Some(Point::new(4, 1)));
    world.play(Command::Skill(Right));
    assert_eq!(world.hero.body.at, Point::new(4, 1));
    assert_eq!(
        (world.level.map[world.hero.body.at], world.foe(0).mood()),
        (Terrain::Water, Mood::Stunned)
    );
    assert!(!world.skill_has_target(Up));
}

#[test]
fn the_wrestler_swaps_with_a_foe_and_throws_it_into_those_behind() {
    let mut world = scene_of(HeroKind::Wrestler, &["1.@0"], &[Kind::Tiger, Kind::Gangsi]);
    world.play(Command::Skill(Right));
    assert_eq!((world.hero.body.at, place(&world, 0)), (Point::new(4, 1), (2, 1)));
    assert_eq!(world.missing_health(), [3, 1]);
}

#[test]
fn the_wrestler_leaps_what_he_cannot_lift_and_no_club_moves_him() {
    let mut world = scene_of(HeroKind::Wrestler, &["@0."], &[Kind::Jangseung]);
    world.play(Command::Skill(Right));
    assert_eq!((world.hero.body.at, place(&world, 0)), (Point::new(3, 1), (2, 1)));
    let mut world = scene_of(HeroKind::Wrestler, &["0@.."], &[Kind::Dokkaebi]);
    world.take_a_hit();
    assert_eq!(world.hero.body.at, Point::new(2, 1));
}

#[test]
fn a_healthy_foe_serves_the_mudang_for_four_turns_and_draws_the_blows() {
    let mut world = scene_of(HeroKind::Mudang, &["@.01"], &[Kind::General, Kind::Tiger]);
    world.play(Command::Skill(Right));
    world.pass(2);
    assert_eq!((world.foe(0).mood(), world.missing_health()), (Mood::Bound, vec![9, 6]));
    world.pass(1);
    assert!(world.foe(0).is_threat());
    assert_eq!(world.hero.body.missing_health(), 0);
}

#[test]
fn the_mudang_keeps_one_beaten_foe_which_makes_way_and_follows_her_down() {
    let mut world = scene_of(HeroKind::Mudang, &["1@0"], &[Kind::Gangsi, Kind::Tiger]);
    for (index, way) in [(0, Right), (1, Left)] {
        (world.level.monsters[index].body.health, world.hero.skill_cooldown) = (3, 0);
        world.play(Command::Skill(way));
    }
    assert_eq!((world.level.monsters.len(), world.journal.kills()), (1, 2));
    assert_eq!((world.foe(0).kind, world.foe(0).bond), (Kind::Tiger, Some(Bond::Kept)));
    world.go(Left);
    assert_eq!((world.hero.body.at, place(&world, 0)), (Point::new(1, 1), (2, 1)));
    world.level.map[Point::new(1, 2)] = Terrain::Stairs;
    world.update_sight();
    world.go(Down);
    let allies = world.level.monsters.iter().filter(|it| it.is_ally());
    assert_eq!((world.depth(), allies.map(|it| it.kind).collect()), (2, vec![Kind::Tiger]));
}

#[test]
fn no_boss_is_bound() {
    let mut world = scene_of(HeroKind::Mudang, &["@.0"], &[Kind::DokkaebiKing]);
    world.play(Command::Skill(Right));
    assert!(!world.foe(0).is_ally());
}

#[test]
fn the_long_wait_stops_a_step_short_of_a_hunter_and_never_starts_beside_one() {
    let mut world = new_scene(&["@......0"], &[Kind::Gangsi]);
    // A tip would stop it too.
    for _ in 0..3 {
        world.begin_input();
        world.update_sight();
    }
    let rested = world.after_keys(&[Action::Rest]);
    let world = rested.world();
    assert_eq!((world.turns(), place(world, 0)), (5, (3, 1)));
    assert_eq!(new_scene(&["@0"], &[Kind::Gangsi]).after_keys(&[Action::Rest]).world().turns(), 0);
    assert_eq!(new_scene(&["@."], &[]).after_keys(&[Action::Rest]).world().turns(), 12);
}

#[test]
fn every_skill_does_what_its_preview_says_with_any_charms() {
    let (charms, mut effects): (Vec<Charm>, _) = (Charm::all(Version::NEWEST).collect(), 0);
    for (seed, hero) in (0..120).zip(HeroKind::ALL.into_iter().cycle()) {
        let (mut world, _) = previews::random_fight(seed);
        world.run.terms.hero = hero;
        world.hero.charms = (0..8).map(|_| *world.rng.pick(&charms)).collect();
        world.level.monsters = world.seen_monsters().cloned().collect();
        world.level.map.area().points().for_each(|at| world.reveal(at));
        for command in Direction::ALL.map(Command::Skill) {
            let (preview, mut after) = (world.preview(command), world.clone());
            after.perform(command);
            assert_eq!(preview.hero_landing.unwrap_or(world.hero.body.at), after.hero.body.at);
            for effect in &preview.monsters {
                let new = after.foe(world.monster_at(effect.from).unwrap());
                assert_eq!((effect.to, effect.bond), (Some(new.body.at), new.bond), "seed {seed}");
                effects += 1;
            }
        }
    }
    assert!(effects > 40, "{effects}");
}
