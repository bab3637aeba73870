//! What the skilled bot does between fights from rules version 3 on: charms, bargains and stairs.

use oraksil_engine::Point;

use super::lookahead::best_plan;
use super::skilled::{ambush, go_to, recover};
use super::{Plan, step_toward};
use crate::grid::distance;
use crate::tables::{Bargain, Charm, Kind, Prize};
use crate::terrain::Terrain;
use crate::world::{Deal, Monster, World};

/// With less incense than this it stops exploring, and it buys nothing that would leave less.
const RESERVE: u32 = 80;

/// Best first.
pub(super) const CHARMS: [Charm; 20] = [
    Charm::Blossom,
    Charm::Bead,
    Charm::Garlic,
    Charm::Feather,
    Charm::Badge,
    Charm::Kettle,
    Charm::Nest,
    Charm::Carapace,
    Charm::Doll,
    Charm::Drum,
    Charm::Firecracker,
    Charm::Pot,
    Charm::Mirror,
    Charm::Burr,
    Charm::Claw,
    Charm::Calabash,
    Charm::Thorn,
    Charm::Mallet,
    Charm::Sleeve,
    Charm::Money,
];

pub(super) fn plan(world: &World) -> Plan {
    let here = world.hero().body.at;
    let is_hunted = world.seen_monsters().any(|foe| foe.is_threat() && foe.kind != Kind::Reaper);
    let is_in_harm = world.certain_damage_at(here) > 0;
    let sees_reaper = world.seen_monsters().any(|foe| foe.kind == Kind::Reaper);
    let is_safe = |plan: &Plan| matches!(plan, Plan::Move(way) if world.max_damage_at(here + way.step()) == 0);
    if is_hunted || is_in_harm {
        return escape(world)
            .or_else(|| walk_away(world))
            .filter(|plan| sees_reaper || is_safe(plan))
            .unwrap_or_else(|| best_plan(world));
    }
    let errand = if world.incense() < RESERVE {
        go_to(world, Terrain::Shrine)
            .filter(|_| !sees_reaper)
            .or_else(|| bathe(world).filter(|_| !sees_reaper))
            .or_else(|| descend(world))
    } else {
        None
    };
    recover(world)
        .or(errand)
        .or_else(|| ambush(world))
        .or_else(|| {
            let deal = world.known_deals().find(|deal| wants(world, deal))?;
            step_toward(world, |at| at == deal.at)
        })
        .unwrap_or(Plan::Explore)
}

/// Runs for the spring when badly hurt, and for the stairs when the incense is nearly out.
fn escape(world: &World) -> Option<Plan> {
    let body = &world.hero().body;
    let spring = world.find_known(Terrain::Spring).filter(|&at| distance(at, body.at) <= 10);
    if body.health * 3 <= body.max_health && spring.is_some() {
        go_to(world, Terrain::Spring)
    } else if world.incense() < 20 {
        descend(world)
    } else {
        None
    }
}

/// Goes on its way if no hunter can be walked to, as when they are across a chasm.
fn walk_away(world: &World) -> Option<Plan> {
    let is_hunter = |at| world.seen_foe_at(at).is_some_and(Monster::is_threat);
    let is_open = |at| is_hunter(at) || world.known_terrain(at).is_some_and(Terrain::is_safe);
    if world.memory().route(world.hero().body.at, is_open, is_hunter).is_some() {
        return None;
    }
    step_toward(world, |at| world.is_worth_exploring(at)).or_else(|| descend(world))
}

fn bathe(world: &World) -> Option<Plan> {
    go_to(world, Terrain::Spring).filter(|_| world.bath_healing() >= 4)
}

fn descend(world: &World) -> Option<Plan> {
    let stairs = pick_stairs(world).or_else(|| world.known_stairs().pop())?;
    step_toward(world, |at| at == stairs)
}

pub(super) fn pick_stairs(world: &World) -> Option<Point> {
    let worth = |prize| match prize {
        Prize::Weapon if world.hero().weapon.is_starting() => 9,
        Prize::Incense if world.incense() < 2 * RESERVE => 7,
        Prize::Vault => 6,
        Prize::Ginseng => 5,
        Prize::Wager | Prize::Tools => 4,
        _ => 2,
    };
    world.passages().max_by_key(|(_, passage)| worth(passage.prize)).map(|(at, _)| at)
}

pub(super) fn wants(world: &World, deal: &Deal) -> bool {
    let (hero, price) = (world.hero(), world.price(deal.bargain));
    let reserve = if world.known_stairs().is_empty() { 2 * RESERVE } else { RESERVE };
    let can_pay = price == 0 || world.incense() >= price + reserve;
    can_pay
        && match deal.bargain {
            Bargain::Bout => hero.body.health * 4 >= hero.body.max_health * 3,
            Bargain::Gift => !matches!(deal.charm(), Some(Charm::Jug | Charm::BlackHat)),
            Bargain::Pedlar => hero.pack.tools().count() <= 3,
            Bargain::Dice | Bargain::Vault => true,
        }
}
