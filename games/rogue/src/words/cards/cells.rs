//! What a look at a cell tells.

use oraksil_engine::{Lang, Point};

use super::Card;
use crate::tables::Gait;
use crate::terrain::{Air, Terrain};
use crate::words::{condition_name, ground, mood_name};
use crate::world::{Condition, Monster, Mood, World};

impl Card {
    pub(crate) fn cell(world: &World, at: Point, lang: Lang) -> Self {
        let Some(terrain) = world.known_terrain(at) else {
            return Self::new(
                say!(lang, "Darkness", "어둠"),
                say!(lang, "You have not seen this place.", "아직 보지 못한 곳이다."),
            );
        };
        if let Some(monster) = world.seen_monster_at(at) {
            return Self::monster(world, monster, lang);
        }
        if let Some(&(_, kind)) = world.sleepers().iter().find(|(place, _)| *place == at) {
            return Self::of(&kind.row().label, lang).noting(say!(
                lang,
                "last seen here",
                "여기서 보았다"
            ));
        }
        let air = world.seen_air(at);
        let card = match (world.known_tool_at(at), ground::air_label(air), air) {
            (_, Some(label), Air::Fire(turns) | Air::Gas(turns) | Air::Steam(turns)) => {
                Self::of(label, lang).noting(say!(lang, "turns left: {turns}", "{turns}턴 남음"))
            }
            (Some(tool), ..) => Self::of(&tool.row().label, lang),
            _ => match terrain {
                Terrain::Rack(weapon) => Self::weapon(weapon, lang),
                _ if at == world.hero().body.at && terrain == Terrain::Floor => Self::new(
                    say!(lang, "You", "나"),
                    say!(
                        lang,
                        "The keeper of a hot spring gone cold.",
                        "식어 버린 온천의 온천지기."
                    ),
                ),
                _ => Self::of(ground::label(terrain), lang),
            },
        };
        let card = if air != Air::Clear && terrain.is_pitfall() {
            let (turns, it) = (&card.note, ground::label(terrain).name.get(lang));
            let note = say!(lang, "{turns}, over a {it}", "{turns}, 아래는 {it}");
            card.noting(note)
        } else {
            card
        };
        match world.seen_marks().find(|&(mark, _)| mark == at) {
            Some((_, damage)) => card.and(say!(
                lang,
                "Next turn it is struck for {damage}.",
                "다음 턴에 피해 {damage}의 공격이 떨어진다."
            )),
            None => card,
        }
    }

    fn monster(world: &World, monster: &Monster, lang: Lang) -> Self {
        let (body, mood) = (&monster.body, mood_name(monster));
        let mut notes =
            vec![format!("{}/{}", body.health, body.max_health), mood.get(lang).to_owned()];
        if monster.mood() == Mood::Asleep {
            let chance = world.waking_chance(monster);
            notes.push(say!(lang, "wakes {chance}% a turn", "턴마다 {chance}%로 깸"));
        }
        let conditions = [Condition::Snared, Condition::Stunned, Condition::Afraid].into_iter();
        if let Some(condition) = conditions.rev().find(|&condition| body.is(condition)) {
            let name = condition_name(condition);
            notes.truncate(if condition == Condition::Stunned { 1 } else { 2 });
            notes.push(format!("{} {}", name.get(lang), body.turns_of(condition)));
        }
        notes.extend(match monster.kind.row().gait {
            Gait::Plods => Some(say!(lang, "slow", "느림")),
            Gait::Swims => Some(say!(lang, "swims", "헤엄침")),
            Gait::Flies | Gait::Drifts => Some(say!(lang, "flies", "날아다님")),
            Gait::Walks | Gait::Stands => None,
        });
        let mut card = Self::of(&monster.kind.row().label, lang).noting(notes.join(", "));
        let yours = world.hero_blow(monster);
        if let Some(hits) = yours.hits_to_kill(body.health) {
            let (chance, damage) = (yours.chance, yours.damage);
            card = card.and(say!(
                lang,
                "You: {chance}% to hit, {damage} damage. Hits to kill: {hits}.",
                "내 공격: 명중 {chance}%, 피해 {damage} ({hits}대면 쓰러진다).",
            ));
        }
        let (its, marked) = (world.monster_blow(monster), monster.marked_damage());
        let (chance, damage) = (its.chance, its.damage);
        let marks = if marked > 0 {
            say!(lang, " Marks do {marked}.", " 노린 칸은 {marked}.")
        } else {
            String::new()
        };
        match its.hits_to_kill(world.hero().body.health) {
            Some(hits) => card.and(say!(
                lang,
                "It: {chance}% to hit, {damage} damage. Hits to kill you: {hits}.{marks}",
                "적 공격: 명중 {chance}%, 피해 {damage} ({hits}대면 죽는다).{marks}",
            )),
            None if marked > 0 => card.and(marks.trim_start().to_owned()),
            None => card,
        }
    }
}
