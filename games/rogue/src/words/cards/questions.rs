//! The questions that come before a move that is dangerous, wasteful or a choice.

use oraksil_engine::Lang;

use super::{Card, weapon_figures};
use crate::grid::Direction;
use crate::interface::Question;
use crate::tables::Label;
use crate::terrain::{Air, Terrain};
use crate::words::ground;
use crate::world::{Condition, Danger, Intent, World};

impl Card {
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
}
