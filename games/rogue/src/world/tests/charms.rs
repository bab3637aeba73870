//! The charms of rules version 3, alone and together.

use super::heroes::scene_of;
use super::*;
use crate::interface::MenuKind;
use crate::tables::HeroKind;

fn wearing(charms: &[Charm], rows: &[&str], kinds: &[Kind]) -> World {
    let mut world = scene_of(HeroKind::Keeper, rows, kinds);
    for &charm in charms {
        world.gain_charm(charm);
    }
    world
}

/// The health that each monster has lost once the hero has acted, before any answers.
fn after(mut world: World, command: Command) -> Vec<i32> {
    world.perform(command);
    world.missing_health()
}

#[test]
fn charms_change_what_a_blow_does() {
    for (charms, rows, expected) in [
        (&[][..], "@01", [2, 0]),
        (&[Charm::Shard], "@01", [3, 0]),
        (&[Charm::Censer], "@01", [3, 0]),
        (&[Charm::Jujube], "@01", [2, 0]),
        (&[Charm::BlackHat], "@01", [2, 0]),
        (&[Charm::BlackHat], "@.01", [5, 0]),
        (&[Charm::BlackHat, Charm::Firecracker], "@.01", [5, 2]),
    ] {
        let world = wearing(charms, &[rows], &[Kind::Archer, Kind::Tiger]);
        assert_eq!(after(world, Command::Move(Right)), expected, "{charms:?} {rows}");
    }
}

#[test]
fn charms_change_what_a_skill_does() {
    for (charms, expected) in
        [(&[][..], [1, 1]), (&[Charm::Kettle], [4, 1]), (&[Charm::Mortar], [4, 4])]
    {
        let world = wearing(charms, &["@01"], &[Kind::Tiger; 2]);
        assert_eq!(after(world, Command::Skill(Right)), expected, "{charms:?}");
    }
}

#[test]
fn the_raincoat_wets_the_ground_for_the_thunder_wood() {
    let mut world = wearing(&[Charm::Raincoat, Charm::Jujube], &["@0"], &[Kind::Tiger]);
    world.go(Right);
    assert_eq!(after(world, Command::Move(Right)), [2 + 2 + 2]);
}

#[test]
fn the_rope_holds_a_foe_for_the_thorn_and_the_mallet() {
    let charms = [Charm::Rope, Charm::Thorn, Charm::Mallet];
    let mut world = wearing(&charms, &["@0....."], &[Kind::Gangsi]);
    world.play(Command::Skill(Right));
    world.pass(1);
    assert_eq!(world.missing_health(), [2]);
    assert_eq!(world.hero_attack(world.foe(0)).damage, 2 + 1 + 2);
}

#[test]
fn the_badge_and_the_drum_each_spare_the_hero_a_blow() {
    let mut world = wearing(&[Charm::Badge], &["@.0"], &[Kind::Gangsi]);
    world.perform(Command::Move(Right));
    assert_eq!(world.foe(0).mood(), Mood::Stunned);
    let mut world = wearing(&[Charm::Drum], &["1@0...."], &[Kind::Gangsi; 2]);
    world.perform(Command::Skill(Right));
    assert_eq!(world.foe(1).mood(), Mood::Stunned);
}

#[test]
fn the_shell_softens_one_blow_and_is_not_spent_on_a_scratch() {
    for (kind, is_still_up) in [(Kind::Gangsi, false), (Kind::Rat, true)] {
        let mut world = wearing(&[Charm::Carapace], &["1@0...."], &[Kind::Gangsi, kind]);
        world.journal.is_forecast = true;
        world.play(Command::Skill(Right));
        assert_eq!((world.hero.body.missing_health(), world.has_shell_up()), (1, is_still_up));
    }
}

#[test]
fn the_odds_count_the_blow_that_the_shell_softens() {
    let mut world = wearing(&[Charm::Carapace], &["@0"], &[Kind::Tiger]);
    let blow = world.monster_attack(world.foe(0));
    world.hero.body.health = 4 * blow.damage;
    assert_eq!(world.hits_to_kill_hero(blow), Some(4));
    world.run.has_shell_up = true;
    assert_eq!(world.hits_to_kill_hero(blow), Some(5));
    world.hero.body.health = 1;
    assert_eq!(world.hits_to_kill_hero(blow), Some(1));
}

#[test]
fn a_bath_warns_that_it_costs_the_gift_of_the_mugwort() {
    let mut world = wearing(&[Charm::Mugwort], &["@S"], &[]);
    world.hero.body.health -= 3;
    let dungeon = world.after_keys(&[Action::Right]);
    assert!(dungeon.screen(Lang::English).contains("the mugwort gives nothing"));
    assert!(dungeon.screen(Lang::Korean).contains("쑥의 효험"));
}

#[test]
fn the_pelt_lights_a_weakened_foe_and_so_sets_off_the_gas_of_the_mask() {
    const CRASH: i32 = 1;
    let (pelt, mask) = (Charm::FirePelt, Charm::HahoeMask);
    for (charms, health, damage, is_alight) in [
        (&[pelt][..], 12, CRASH, false),
        (&[pelt], 11, CRASH, true),
        (&[pelt, mask], 11, CRASH + 3, true),
        (&[pelt, mask, Charm::Flint], 11, CRASH + 4, true),
    ] {
        let mut world = wearing(charms, &["@0", ".."], &[Kind::Tiger]);
        let foe = &mut world.level.monsters[0].body;
        (foe.health, foe.max_health) = (health, 20);
        world.perform(Command::Skill(Right));
        assert_eq!(health - world.foe(0).body.health, damage, "{charms:?}");
        assert_eq!(matches!(world.air_at(2, 1), Air::Fire(_)), is_alight, "{charms:?}");
        assert_eq!(world.air_at(2, 2), Air::Clear);
    }
}

#[test]
fn the_flower_gives_back_half_of_one_life() {
    let mut world = wearing(&[Charm::Blossom], &["@"], &[]);
    world.hero.body.grow(1);
    world.hurt_at(world.hero.body.at, 99, Cause::Spikes);
    assert_eq!((world.hero.body.health, world.ending()), (16, None));
    world.hurt_at(world.hero.body.at, 99, Cause::Spikes);
    assert!(world.ending().is_some());
}

#[test]
fn the_tail_heals_only_for_a_death_beside_the_hero() {
    for (row, health) in [("@0", 11), ("@.0", 10)] {
        let mut world = wearing(&[Charm::Tail, Charm::Kettle], &[row], &[Kind::Rat]);
        world.hero.body.health = 10;
        world.perform(Command::Skill(Right));
        assert_eq!((world.journal.kills(), world.hero.body.health), (1, health), "{row}");
    }
}

#[test]
fn beans_call_off_a_mark_and_sandals_reward_a_dodge() {
    let mut world = wearing(&[Charm::Beans, Charm::Sandals], &["@..0", "...."], &[Kind::Boar]);
    world.pass(1);
    let mut dodger = world.clone();
    dodger.hero.skill_cooldown = 5;
    dodger.go(Down);
    assert_eq!(dodger.hero.skill_cooldown, 0);
    world.hero.body.at = Point::new(3, 1);
    world.perform(Command::Move(Right));
    assert!(!world.is_marked(world.hero.body.at));
}

#[test]
fn the_feather_and_the_sleeve_take_no_turn() {
    let mut world = wearing(&[Charm::Feather, Charm::Sleeve], &["1@0"], &[Kind::Rat, Kind::Tiger]);
    world.go(Right);
    world.use_on(Tool::RiceWine, (2, 1));
    assert_eq!((world.turns(), world.level.monsters.len()), (0, 1));
    world.go(Left);
    assert_eq!(world.turns(), 1);
}

#[test]
fn deaths_pay_in_skill_incense_health_and_allies() {
    let charms = [Charm::Calabash, Charm::Money, Charm::Tail, Charm::Doll];
    let mut world = wearing(&charms, &["@0", "S."], &[Kind::Rat]);
    (world.hero.skill_cooldown, world.hero.body.health, world.run.incense) = (5, 10, 100);
    world.journal.level_stats().kills = 4;
    world.go(Right);
    assert_eq!((world.hero.skill_cooldown, world.hero.body.health, world.incense()), (1, 11, 103));
    assert_eq!(world.seen_allies().count(), 1);
    assert_eq!(world.find_known(Terrain::Spring), None);
}

#[test]
fn the_beads_buy_a_skill_only_while_the_incense_lasts() {
    let mut world = wearing(&[Charm::Rosary], &["@0"], &[Kind::Tiger]);
    (world.hero.skill_cooldown, world.run.incense) = (3, 20);
    world.play(Command::Skill(Right));
    assert_eq!((world.incense(), world.can_use_skill()), (9, false));
}

#[test]
fn some_charms_pay_on_the_way_down() {
    let charms = [Charm::Mugwort, Charm::Pot, Charm::Nest, Charm::Atlas, Charm::Lump];
    let mut world = wearing(&charms, &["@S."], &[]);
    world.level.map[Point::new(1, 2)] = Terrain::Stairs;
    world.update_sight();
    let incense = world.incense();
    world.go(Down);
    assert_eq!((world.hero.body.max_health, world.hero.pack.tools().count()), (34, 2));
    assert_eq!(world.level.monsters.iter().filter(|it| it.is_ally()).count(), 1);
    assert_eq!(world.known_stairs().len(), 2);
    assert_eq!(world.incense() - incense, new_scene(&["@"], &[]).incense_per_level() + 70);
    assert!(world.level.monsters.iter().all(|it| !it.is_ordinary() || it.mood() != Mood::Asleep));
}

#[test]
fn curses_have_their_price() {
    let plain = wearing(&[], &["@0"], &[Kind::Tiger]);
    let mut world = wearing(&[Charm::IronHide, Charm::Jug, Charm::Bowl], &["@0"], &[Kind::Tiger]);
    let blow = world.hero_attack(world.foe(0));
    assert_eq!((blow.chance, blow.damage, world.monster_attack(world.foe(0)).damage), (70, 4, 2));
    assert_eq!(world.full_skill_cooldown(), 2 * plain.full_skill_cooldown());
    world.drop_tool(Tool::Gong, world.hero.body.at);
    world.pick_up();
    assert_eq!((world.hero.pack.tools().count(), world.hero.body.max_health), (0, 31));
}

#[test]
fn the_wrestler_does_not_step_onto_a_doll_that_rises_from_his_throw() {
    let mut world = wearing(&[Charm::Kettle, Charm::Doll], &[".@0"], &[Kind::Rat]);
    (world.run.terms.hero, world.journal.level_stats().kills) = (HeroKind::Wrestler, 4);
    world.perform(Command::Skill(Right));
    let allies: Vec<Point> = world.seen_allies().map(|it| it.body.at).collect();
    assert_eq!((world.hero.body.at, allies), (Point::new(2, 1), vec![Point::new(3, 1)]));
}

#[test]
fn the_swap_menu_opens_on_close_after_the_sleeve_has_freed_a_slot() {
    let mut world = wearing(&[Charm::Sleeve], &["@."], &[]);
    world.hero.pack = Pack::of(&[Tool::RiceWine; 5]);
    world.drop_tool(Tool::Gong, world.hero.body.at);
    world.play(Command::Use { slot: 0, target: world.hero.body.at });
    // The main menu has Explore, Wait, the skill and four tools above the swap.
    let keys = [&[Action::Confirm][..], &[Action::Down; 7], &[Action::Confirm]].concat();
    let dungeon = world.after_keys(&keys);
    assert_eq!(dungeon.mode(), InputMode::Menu { menu: MenuKind::Swap, cursor: 4 });
    assert!(dungeon.screen(Lang::English).contains("Leave which?"));
}
