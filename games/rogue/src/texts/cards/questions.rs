//! The questions that come before a move that is dangerous, wasteful or a choice.

use oraksil_engine::Lang;

use super::{Card, weapon_figures};
use crate::grid::Direction;
use crate::interface::Question;
use crate::interface::routes::obstacle_to_exploring;
use crate::tables::{Charm, Label};
use crate::terrain::{Air, Terrain};
use crate::texts::level::passage_name;
use crate::texts::{describe_event, ground};
use crate::world::{Condition, Danger, Event, MoveAction, World};

impl Card {
    /// The question before a move, which says so if the move is certain death.
    pub(crate) fn before_move(
        world: &World,
        way: Direction,
        question: Question,
        lang: Lang,
    ) -> Self {
        let (card, body) = (Self::question(world, question, lang), &world.hero().body);
        if let Some(passage) = world.passage_at(body.at + way.step()) {
            return card.and(passage_name(passage, lang));
        }
        let is_step = world.move_action(way) == MoveAction::Walk && !body.is(Condition::Snared);
        if is_step && world.certain_damage_at(body.at + way.step()) >= body.health {
            card.with_note(tr!(lang, "It will kill you!", "그러면 죽는다!"))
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
                    title: tr!(lang, "Take the {new}?", "{new}을(를) 들까?"),
                    ..Self::weapon(weapon, lang)
                }
                .and(tr!(
                    lang,
                    "You leave the {old} ({figures}).",
                    "{old}은(는) 두고 간다 ({figures})."
                ))
            }
            Question::Bargain(at) => Self::cell(world, at, lang),
            Question::Bathe => {
                let missing_health = world.bath_healing();
                let mut card = Self {
                    title: tr!(lang, "Bathe now?", "지금 몸을 담글까?"),
                    ..Self::of(ground::label(Terrain::Spring), lang)
                };
                if hero.has_charm(Charm::Mugwort) {
                    card = card.and(tr!(
                        lang,
                        "If you bathe, the mugwort gives nothing on this level.",
                        "몸을 담그면 이 층에서는 쑥의 효험을 보지 못한다."
                    ));
                }
                card.with_note(tr!(lang, "health +{missing_health}", "체력 +{missing_health}"))
            }
            Question::Descend => {
                let left_behind = if !world.offers().is_empty() {
                    tr!(
                        lang,
                        "This level's shrine still holds a charm for you.",
                        "이 층의 서낭당에서 아직 보물을 받지 않았다."
                    )
                } else if world.spring_worth_a_walk().is_some() {
                    tr!(
                        lang,
                        "You are hurt, and have not used the hot spring.",
                        "다쳤는데 아직 온천에 들어가지 않았다."
                    )
                } else {
                    tr!(lang, "There is no way back up.", "다시 올라올 수는 없다.")
                };
                let card = Self::new(tr!(lang, "Go down?", "내려갈까?"), left_behind);
                // This card hides the log, where exploring has said why it came here.
                match obstacle_to_exploring(world) {
                    Some((obstacle, at)) => {
                        let barred =
                            describe_event(Event::Barred(obstacle, at - hero.body.at), lang);
                        card.with_note(tr!(lang, "not all explored", "아직 다 둘러보지 못했다"))
                            .and(barred)
                    }
                    None => card,
                }
            }
        }
    }

    fn risk(danger: Danger, lang: Lang) -> Self {
        let rule = |label: Option<&Label>| {
            label.map(|it| it.rule.get(lang).to_owned()).unwrap_or_default()
        };
        let (title, body) = match danger {
            Danger::Chasm => (
                tr!(lang, "Jump into the chasm?", "낭떠러지로 뛰어내릴까?"),
                rule(Some(ground::label(Terrain::Chasm))),
            ),
            Danger::Trap(trap) => (
                tr!(lang, "Step on the trap?", "함정을 밟을까?"),
                rule(Some(ground::label(Terrain::Trap(trap)))),
            ),
            Danger::Fire => (
                tr!(lang, "Step into the fire?", "불 속으로 들어갈까?"),
                rule(ground::air_label(Air::Fire(1))),
            ),
            Danger::Gas => (
                tr!(lang, "Step into the gas?", "독안개 속으로 들어갈까?"),
                rule(ground::air_label(Air::Gas(1))),
            ),
            Danger::Marked => (
                tr!(lang, "End your turn on a marked cell?", "노리고 있는 칸에 설까?"),
                tr!(
                    lang,
                    "A blow is about to fall there, and it will not miss.",
                    "곧 공격이 떨어지고, 빗나가지 않는다."
                ),
            ),
            Danger::Spill => (
                tr!(lang, "Kick it from here?", "여기서 걷어찰까?"),
                tr!(
                    lang,
                    "It would break so near that you would be caught too.",
                    "너무 가까이에서 깨져 나도 휘말린다."
                ),
            ),
            Danger::CertainDeath => (
                tr!(lang, "Do this, and die?", "이대로면 죽는데 그래도 할까?"),
                tr!(
                    lang,
                    "You would lose all your health before your next turn.",
                    "다음 턴이 오기 전에 남은 체력을 모두 잃는다."
                ),
            ),
            Danger::RiskyAttack => (
                tr!(
                    lang,
                    "Strike, when the answer could kill you?",
                    "반격에 죽을 수도 있는데 공격할까?"
                ),
                tr!(
                    lang,
                    "There is food in your pack that would restore health.",
                    "봇짐에 체력을 되찾아 줄 먹을거리가 있다."
                ),
            ),
            Danger::RiskyStep => (
                tr!(lang, "Take a step that could kill you?", "죽을 수도 있는데 움직일까?"),
                tr!(
                    lang,
                    "What can reach that cell could take all your health.",
                    "그 칸에서 받을 공격이 남은 체력을 모두 앗아 갈 수 있다."
                ),
            ),
        };
        Self::new(title, body)
    }
}
