//! What a tool or the splash would do where it is aimed.

use oraksil_engine::{Lang, Point};

use super::Card;
use crate::grid::Direction;
use crate::interface::Dungeon;
use crate::tables::{Kind, Tool};
use crate::terrain::{Air, Terrain};
use crate::world::{Flight, Monster, World};

impl Card {
    pub(crate) fn aim(world: &World, tool: Tool, at: Point, lang: Lang) -> Self {
        let card = Self::of(&tool.row().label, lang);
        if !world.can_target(tool, at) {
            return card.noting(say!(lang, "cannot be used there", "그곳에는 쓸 수 없다"));
        }
        let foes = world.would_catch(tool, at);
        if world.would_backfire(tool, at) {
            card.noting(say!(lang, "It would catch you too!", "나도 휘말린다!")).warning()
        } else if foes > 0 {
            let plural = if foes == 1 { "" } else { "s" };
            card.noting(say!(lang, "catches {foes} monster{plural}", "요괴 {foes}마리"))
        } else {
            card
        }
    }

    pub(super) fn splash(lang: Lang) -> Self {
        Self::new(
            say!(lang, "Splash", "물벼락"),
            say!(
                lang,
                "Pushes away the first monster, jar or brazier within 4 cells in a line, and puts out fire. It refills by itself.",
                "한 줄로 4칸 안의 요괴나 장독, 화로를 밀어내고 불을 끈다. 시간이 지나면 다시 찬다.",
            ),
        )
    }

    pub(crate) fn splash_aim(dungeon: &Dungeon, way: Direction, lang: Lang) -> Self {
        let world = dungeon.world();
        let (cells, flight) = world.splash_preview(way);
        let target = cells.last().and_then(|&at| world.seen_monster_at(at));
        let outcome = match (target, flight) {
            (Some(monster), Some(flight)) => flight_outcome(world, monster, flight, lang),
            _ if !dungeon.splash_matters(way) => {
                say!(lang, "There is nothing to hit that way.", "그쪽에는 맞힐 것이 없다.")
            }
            _ => return Self::splash(lang),
        };
        Self::splash(lang).and(outcome)
    }
}

fn flight_outcome(world: &World, monster: &Monster, flight: Flight, lang: Lang) -> String {
    let it = monster.kind.row().label.name.get(lang);
    let is_walker = !monster.kind.row().gait.is_airborne();
    match (world.known_terrain(flight.to), world.seen_air(flight.to)) {
        _ if monster.kind == Kind::Wisp => {
            say!(lang, "The {it} will go out.", "{it}이(가) 꺼진다.")
        }
        _ if monster.is_immovable() => {
            say!(lang, "The {it} will not budge.", "{it}은(는) 꿈쩍도 하지 않는다.")
        }
        (Some(Terrain::Chasm), _) if is_walker => {
            say!(lang, "The {it} will fall to its death.", "{it}이(가) 떨어져 죽는다.")
        }
        (Some(Terrain::Trap(_)), _) if is_walker && flight.to != monster.body.at => {
            say!(lang, "The {it} will land on the trap.", "{it}이(가) 함정에 떨어진다.")
        }
        _ if flight.crash.is_some() => {
            say!(
                lang,
                "The {it} will crash: 1 damage, 2 turns stunned.",
                "{it}이(가) 부딪혀 피해 1을 입고 2턴 기절한다."
            )
        }
        (_, Air::Fire(_)) => {
            say!(lang, "The {it} will land in the fire.", "{it}이(가) 불 속에 떨어진다.")
        }
        _ => say!(lang, "The {it} will be pushed back.", "{it}이(가) 뒤로 밀려난다."),
    }
}
