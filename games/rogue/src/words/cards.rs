//! What the panel under the map says of a cell, an aim, a question or a menu entry.

use oraksil_engine::{Lang, Point, Text};

use super::{capitalized, ground};
use crate::Action;
use crate::grid::Direction;
use crate::interface::{Dungeon, Entry, Question};
use crate::tables::{Gait, Kind, Label, Tool, Weapon};
use crate::terrain::{Air, Terrain};
use crate::world::{Condition, Danger, Flight, Intent, Monster, Mood, World};

/// A heading and a few paragraphs.
pub(crate) struct Card {
    pub(crate) title: String,
    /// Stands after the title, in second rank.
    pub(crate) note: String,
    pub(crate) body: Vec<String>,
    pub(crate) is_warning: bool,
}

impl Card {
    fn new(title: String, body: String) -> Self {
        Self { title, note: String::new(), body: vec![body], is_warning: false }
    }

    fn of(label: &Label, lang: Lang) -> Self {
        Self::new(capitalized(label.name.get(lang)), label.rule.get(lang).to_owned())
    }

    fn noting(self, note: String) -> Self {
        Self { note, ..self }
    }

    fn and(mut self, paragraph: String) -> Self {
        self.body.push(paragraph);
        self
    }

    fn warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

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
                "내 공격: 명중 {chance}%, 피해 {damage}. {hits}대면 쓰러진다.",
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
                "It: {chance}% to hit, {damage} damage. Hits to kill: {hits}.{marks}",
                "적 공격: 명중 {chance}%, 피해 {damage}. {hits}대면 죽는다.{marks}",
            )),
            None if marked > 0 => card.and(marks.trim_start().to_owned()),
            None => card,
        }
    }

    fn weapon(weapon: Weapon, lang: Lang) -> Self {
        Self::of(&weapon.row().label, lang).noting(weapon_figures(weapon, lang))
    }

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

    fn splash(lang: Lang) -> Self {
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

    /// The question before a move, which says so if the move is certain death.
    pub(crate) fn before_move(
        world: &World,
        way: Direction,
        question: Question,
        lang: Lang,
    ) -> Self {
        let (card, body) = (Self::question(world, question, lang), &world.hero().body);
        let is_step = world.intent(way) == Intent::Walk && !body.is(Condition::Snared);
        if is_step && world.sure_harm_at(body.at + way.step()) >= body.health {
            card.noting(say!(lang, "It will kill you!", "그러면 죽는다!"))
        } else {
            card
        }
    }

    pub(crate) fn question(world: &World, question: Question, lang: Lang) -> Self {
        let hero = world.hero();
        match question {
            Question::Risk(danger) => Self::risk(danger, lang).warning(),
            Question::Wield(weapon) => {
                let (new, old) =
                    (weapon.row().label.name.get(lang), hero.weapon.row().label.name.get(lang));
                let figures = weapon_figures(hero.weapon, lang);
                Self {
                    title: say!(lang, "Take the {new}?", "{new}을(를) 들까?"),
                    ..Self::weapon(weapon, lang)
                }
                .and(say!(
                    lang,
                    "You leave the {old} ({figures}).",
                    "{old}은(는) 두고 간다 ({figures})."
                ))
            }
            Question::Bathe => {
                let wounds = hero.body.wounds();
                Self {
                    title: say!(lang, "Bathe now?", "지금 몸을 담글까?"),
                    ..Self::of(ground::label(Terrain::Spring), lang)
                }
                .noting(say!(lang, "health +{wounds}", "체력 +{wounds}"))
            }
            Question::Descend => {
                let left_behind = if !world.gifts().is_empty() {
                    say!(
                        lang,
                        "This level's shrine still holds a charm for you.",
                        "이 층의 서낭당에서 아직 보물을 받지 않았다."
                    )
                } else if hero.body.wounds() > 0 && world.find_known(Terrain::Spring).is_some() {
                    say!(
                        lang,
                        "You are hurt, and have not used the hot spring.",
                        "다쳤는데 아직 온천에 들어가지 않았다."
                    )
                } else {
                    say!(lang, "There is no way back up.", "다시 올라올 수는 없다.")
                };
                Self::new(say!(lang, "Go down?", "내려갈까?"), left_behind)
            }
        }
    }

    fn risk(danger: Danger, lang: Lang) -> Self {
        let rule = |label: Option<&Label>| {
            label.map(|it| it.rule.get(lang).to_owned()).unwrap_or_default()
        };
        let (title, body) = match danger {
            Danger::Chasm => (
                say!(lang, "Jump into the chasm?", "낭떠러지로 뛰어내릴까?"),
                rule(Some(ground::label(Terrain::Chasm))),
            ),
            Danger::Trap(trap) => (
                say!(lang, "Step on the trap?", "함정을 밟을까?"),
                rule(Some(ground::label(Terrain::Trap(trap)))),
            ),
            Danger::Fire => (
                say!(lang, "Step into the fire?", "불 속으로 들어갈까?"),
                rule(ground::air_label(Air::Fire(1))),
            ),
            Danger::Gas => (
                say!(lang, "Step into the gas?", "독안개 속으로 들어갈까?"),
                rule(ground::air_label(Air::Gas(1))),
            ),
            Danger::Marked => (
                say!(lang, "End your turn on a marked cell?", "노리고 있는 칸에 설까?"),
                say!(
                    lang,
                    "A blow is about to fall there, and it will not miss.",
                    "곧 공격이 떨어지고, 빗나가지 않는다."
                ),
            ),
            Danger::Spill => (
                say!(lang, "Kick it from here?", "여기서 걷어찰까?"),
                say!(
                    lang,
                    "It would break so near that you would be caught too.",
                    "너무 가까이에서 깨져 나도 휘말린다."
                ),
            ),
            Danger::Doomed => (
                say!(lang, "Stay where you will die?", "이대로면 죽는데 여기 있을까?"),
                say!(
                    lang,
                    "What falls on this cell next turn takes all your health.",
                    "다음 턴에 이 칸에서 받을 피해가 남은 체력을 모두 앗아 간다."
                ),
            ),
            Danger::Reckless => (
                say!(
                    lang,
                    "Strike, when the answer could kill you?",
                    "반격에 죽을 수도 있는데 공격할까?"
                ),
                say!(
                    lang,
                    "There is food in your pack that would restore health.",
                    "봇짐에 체력을 되찾아 줄 먹을거리가 있다."
                ),
            ),
            Danger::Deadly => (
                say!(lang, "Take a step that could kill you?", "죽을 수도 있는데 움직일까?"),
                say!(
                    lang,
                    "What can reach that cell could take all your health.",
                    "그 칸에서 받을 공격이 남은 체력을 모두 앗아 갈 수 있다."
                ),
            ),
        };
        Self::new(title, body)
    }

    pub(crate) fn entry(entry: Entry, lang: Lang) -> Self {
        let plain = |title: (&'static str, &'static str), body: (&'static str, &'static str)| {
            let words = |(english, korean)| Text::new(english, korean).get(lang).to_owned();
            Self::new(words(title), words(body))
        };
        match entry {
            Entry::Use(_, tool) | Entry::Leave(_, tool) => Self::of(&tool.row().label, lang),
            Entry::Accept(charm) | Entry::Worn(charm) => Self::of(charm.row(), lang),
            Entry::Wielded(weapon) => Self::weapon(weapon, lang),
            Entry::SwapFor(tool) => {
                let it = tool.row().label.name.get(lang);
                Self {
                    title: say!(lang, "Swap for the {it}", "{it}과(와) 바꾸기"),
                    ..Self::of(&tool.row().label, lang)
                }
            }
            Entry::GoTo(landmark) => {
                let it = ground::label(landmark).name.get(lang);
                Self {
                    title: say!(lang, "Go to the {it}", "{it}까지 가기"),
                    ..Self::of(ground::label(landmark), lang)
                }
            }
            Entry::Do(Action::Splash) => Self::splash(lang),
            Entry::Do(Action::Explore) => plain(
                ("Explore", "탐험"),
                (
                    "Walks on until something new turns up.",
                    "새로운 것이 나타날 때까지 알아서 걷는다.",
                ),
            ),
            Entry::Do(Action::Wait) => plain(
                ("Wait a turn", "한 턴 쉬기"),
                (
                    "Let them come to you. Waiting heals nothing.",
                    "적이 다가오게 둔다. 쉬어도 체력은 돌아오지 않는다.",
                ),
            ),
            Entry::Do(Action::Look) => plain(
                ("Look", "살피기"),
                (
                    "What a thing does, and the odds of a fight.",
                    "무엇인지, 싸우면 승산이 어떤지 알아본다.",
                ),
            ),
            Entry::Do(_) => plain(
                ("Messages", "지난 기록"),
                ("What has happened so far.", "지금까지 일어난 일을 본다."),
            ),
            Entry::Ponder => plain(
                ("Look them over", "하나씩 살펴보기"),
                (
                    "Up and down show what each charm does. You keep the one that you take for the rest of the run.",
                    "위아래로 움직이면 보물의 효과가 나온다. 한번 고른 보물은 끝까지 지닌다.",
                ),
            ),
            Entry::Gear => plain(
                ("Weapon and charms", "무기와 보물"),
                ("What each of them does.", "지닌 것들의 효과를 본다."),
            ),
            Entry::Close => plain(("Close", "닫기"), ("Back to the map.", "지도로 돌아간다.")),
        }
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

fn weapon_figures(weapon: Weapon, lang: Lang) -> String {
    let (damage, aim) = (weapon.row().damage, weapon.row().aim);
    say!(lang, "{aim}% to hit, {damage} damage", "명중 {aim}%, 피해 {damage}")
}

pub(crate) fn mood_name(monster: &Monster) -> Text {
    match monster.mood() {
        Mood::Hunting | Mood::Searching if monster.kind == Kind::Jangseung => {
            Text::new("watching", "감시")
        }
        Mood::Asleep => Text::new("asleep", "잠듦"),
        Mood::Wandering => Text::new("unaware", "방심"),
        Mood::Hunting => Text::new("hunting", "추격"),
        Mood::Searching => Text::new("searching", "수색"),
        Mood::Fleeing => Text::new("fleeing", "도망"),
        Mood::Stunned => Text::new("stunned", "기절"),
        Mood::WindingUp => Text::new("aiming!", "노림!"),
    }
}

pub(crate) fn condition_name(condition: Condition) -> Text {
    match condition {
        Condition::Stunned => Text::new("stunned", "기절"),
        Condition::Snared => Text::new("snared", "묶임"),
        Condition::Afraid => Text::new("afraid", "겁먹음"),
        Condition::Lulled => Text::new("lulled", "깊은 잠"),
        Condition::Poisoned => Text::new("venom", "독"),
        Condition::Hidden => Text::new("unseen", "투명"),
        Condition::Tipsy => Text::new("tipsy", "취기"),
    }
}
