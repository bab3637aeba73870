//! What a look at a cell tells.

use oraksil_engine::{Lang, Point};

use super::Card;
use crate::generate::Passage;
use crate::tables::{Movement, PHASES};
use crate::terrain::{Air, Terrain};
use crate::texts::{condition_name, ground, mood_name};
use crate::world::{Condition, Monster, Mood, World};

impl Card {
    pub(crate) fn cell(world: &World, at: Point, lang: Lang) -> Self {
        let Some(terrain) = world.known_terrain(at) else {
            return Self::new(
                tr!(lang, "Darkness", "어둠"),
                tr!(lang, "You have not seen this place.", "아직 보지 못한 곳이다."),
            );
        };
        if let Some(monster) = world.seen_monster_at(at) {
            return if monster.is_ally() {
                Self::ally(monster, lang)
            } else {
                Self::monster(world, monster, lang)
            };
        }
        if let Some(deal) = world.deal_at(at) {
            return Self::deal(world, deal, lang);
        }
        if let Some(&(_, kind)) = world.sleepers().iter().find(|(place, _)| *place == at) {
            let card = Self::of(&kind.row().label, lang);
            let note = tr!(lang, "last seen here", "여기서 보았다");
            return card.with_note(note).with_notes(surroundings(world, at, lang));
        }
        if let Some(passage) = world.passage_at(at) {
            return Self::passage(passage, lang);
        }
        let air = world.seen_air(at);
        let card = match (world.known_tool_at(at), ground::air_label(air), air) {
            (_, Some(label), Air::Fire(turns) | Air::Gas(turns) | Air::Steam(turns)) => {
                Self::of(label, lang).with_note(tr!(lang, "turns left: {turns}", "{turns}턴 남음"))
            }
            (Some(tool), ..) => Self::of(&tool.row().label, lang),
            _ => match terrain {
                Terrain::Rack(weapon) => Self::weapon(weapon, lang),
                _ if at == world.hero().body.at && terrain == Terrain::Floor => {
                    Self::hero(world, lang)
                }
                _ => Self::of(ground::label(terrain), lang),
            },
        };
        let is_covered = air != Air::Clear || world.known_tool_at(at).is_some();
        let below = underneath(world, at, lang).skip(usize::from(air == Air::Clear));
        let card = if is_covered { card.with_notes(below) } else { card };
        let marks = world.seen_marks().filter(|&(mark, _)| mark == at);
        match marks.map(|(_, damage)| damage).reduce(|sum, damage| sum + damage) {
            Some(damage) => card.and(tr!(
                lang,
                "Next turn it is struck for {damage}.",
                "다음 턴에 피해 {damage}의 공격이 떨어진다."
            )),
            None => card,
        }
    }

    /// Where some stairs lead: the region's rule or its boss, and the prize.
    pub(crate) fn passage(passage: Passage, lang: Lang) -> Self {
        let (region, prize) = (passage.region.row(), passage.prize.row());
        let place = region.name.get(lang);
        let rule = match (region.boss, region.rule) {
            (Some(boss), _) => {
                let it = boss.row().label.name.get(lang);
                tr!(lang, "The {it} waits there.", "{it}이(가) 기다리고 있다.")
            }
            (_, rule) => rule.map_or("", |rule| rule.row().rule.get(lang)).to_owned(),
        };
        Self::new(tr!(lang, "Stairs to the {place}", "{place} 가는 계단"), rule)
            .and(prize.rule.get(lang).to_owned())
    }

    fn monster(world: &World, monster: &Monster, lang: Lang) -> Self {
        let (body, mood) = (&monster.body, mood_name(monster));
        let mut notes =
            vec![format!("{}/{}", body.health, body.max_health), mood.get(lang).to_owned()];
        let conditions = [Condition::Snared, Condition::Stunned, Condition::Afraid].into_iter();
        if let Some(condition) = conditions.rev().find(|&condition| body.is(condition)) {
            let name = condition_name(condition);
            notes.truncate(if condition == Condition::Stunned { 1 } else { 2 });
            notes.push(format!("{} {}", name.get(lang), body.turns_of(condition)));
        }
        notes.extend(progress(monster, lang));
        notes.extend(world.is_shielded(monster).then(|| tr!(lang, "shielded", "방어 중")));
        notes.extend(monster.has_key.then(|| tr!(lang, "has the key", "열쇠 지님")));
        notes.extend(surroundings(world, body.at, lang));
        if monster.mood() == Mood::Asleep {
            let chance = world.waking_chance(monster);
            notes.push(tr!(lang, "wakes {chance}% a turn", "턴마다 {chance}%로 깸"));
        }
        notes.extend(match monster.kind.row().movement {
            Movement::WalksSlowly => Some(tr!(lang, "slow", "느림")),
            Movement::Swims => Some(tr!(lang, "swims", "헤엄침")),
            Movement::Flies | Movement::PassesWalls => Some(tr!(lang, "flies", "날아다님")),
            Movement::Walks | Movement::Stationary => None,
        });
        let mut card = Self::of(&monster.kind.row().label, lang).with_notes(notes);
        let yours = world.hero_attack(monster);
        if let Some(hits) = yours.hits_to_kill(body.health) {
            let (chance, damage) = (yours.chance, yours.damage);
            card = card.and(tr!(
                lang,
                "You: {chance}% to hit, {damage} damage. Hits to kill: {hits}.",
                "내 공격: 명중 {chance}%, 피해 {damage} ({hits}대면 쓰러진다).",
            ));
        }
        if monster.is_warded() {
            card = card.and(tr!(
                lang,
                "Nothing harms it until its next attack lands.",
                "다음 공격을 마칠 때까지 다치지 않는다."
            ));
        }
        let (its, marked) = (world.monster_attack(monster), monster.marked_damage());
        let (chance, damage) = (its.chance, its.damage);
        let marks = if marked > 0 {
            tr!(lang, " Marks do {marked}.", " 노린 칸은 {marked}.")
        } else {
            String::new()
        };
        if world.has_shell_up() && damage > 1 {
            card = card.with_notes([tr!(lang, "next blow does 1", "다음 한 대는 1")]);
        }
        match world.hits_to_kill_hero(its) {
            Some(hits) => card.and(tr!(
                lang,
                "It: {chance}% to hit, {damage} damage. Hits to kill you: {hits}.{marks}",
                "적 공격: 명중 {chance}%, 피해 {damage} ({hits}대면 죽는다).{marks}",
            )),
            None if marked > 0 => card.and(marks.trim_start().to_owned()),
            None => card,
        }
    }
}

/// How far a monster's own rule has gone.
fn progress(monster: &Monster, lang: Lang) -> impl Iterator<Item = String> {
    let (open, countdown) = (monster.open_turns(), monster.countdown());
    let notes = [
        (open > 0).then(|| tr!(lang, "open {open}", "빈틈 {open}턴")),
        monster.phase().map(|phase| tr!(lang, "phase {phase}/{PHASES}", "{phase}/{PHASES}단계")),
        countdown.map(|turns| tr!(lang, "turns left: {turns}", "{turns}턴 남음")),
    ];
    notes.into_iter().flatten()
}

/// What a monster's picture hides on its cell, most pressing first.
fn surroundings(world: &World, at: Point, lang: Lang) -> impl Iterator<Item = String> {
    let air = match (world.seen_air(at), ground::air_label(world.seen_air(at))) {
        (Air::Fire(turns) | Air::Gas(turns) | Air::Steam(turns), Some(label)) => {
            let it = label.name.get(lang);
            Some(tr!(lang, "in {it} ({turns})", "{it} 속 ({turns}턴)"))
        }
        _ => None,
    };
    let mark = world.is_marked(at).then(|| tr!(lang, "on a mark", "노려진 칸"));
    air.into_iter().chain(mark).chain(underneath(world, at, lang))
}

/// The tool on a cell, and its terrain unless that is bare floor.
fn underneath(world: &World, at: Point, lang: Lang) -> impl Iterator<Item = String> {
    let tool = world.known_tool_at(at).map(|tool| &tool.row().label);
    let terrain = world.known_terrain(at).filter(|it| !matches!(it, Terrain::Floor | Terrain::Ash));
    tool.into_iter().chain(terrain.map(ground::label)).map(move |label| {
        let it = label.name.get(lang);
        tr!(lang, "{it} below", "아래는 {it}")
    })
}
