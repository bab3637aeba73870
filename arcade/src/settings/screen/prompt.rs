//! The dialogs that stand over the settings: for a key, a typed value, or a yes.

use oraksil_engine::{
    Canvas, Color, Cue, Key, Lang, Point, Rect, Size, Stroke, Style, Text, text, width, wrap,
};

use super::{Page, SettingsScreen, Target};
use crate::hall::Hall;
use crate::screen::is_press;
use crate::settings::keymap::{Clash, Slot};

const WIDTH: i32 = 56;
const MOST_TYPED: usize = 10;

pub(super) enum Prompt {
    Listening {
        slot: Slot,
        /// Why the last key would not do.
        refusal: Option<Text>,
    },
    /// The key does something else. Is it to be bound all the same?
    Clashing {
        slot: Slot,
        key: Key,
        consequence: Text,
    },
    Typing {
        knob: usize,
        typed: String,
        refusal: Option<Text>,
    },
    Reset,
}

impl Prompt {
    pub(super) fn listening(slot: Slot) -> Self {
        Self::Listening { slot, refusal: None }
    }

    pub(super) fn typing(knob: usize, typed: impl Into<String>) -> Self {
        Self::Typing { knob, typed: typed.into(), refusal: None }
    }

    pub(super) fn buttons(&self) -> Vec<(Key, Text)> {
        let yes = match self {
            Self::Listening { .. } => None,
            Self::Clashing { .. } => Some(Text::new("Use it here", "여기에 쓰기")),
            Self::Typing { .. } => Some(Text::new("Confirm", "확인")),
            Self::Reset => Some(Text::new("Reset", "초기화")),
        };
        let no = (Key::Escape, Text::new("Cancel", "취소"));
        yes.map(|label| (Key::Enter, label)).into_iter().chain([no]).collect()
    }
}

impl SettingsScreen {
    /// Returns the prompt that stands after this stroke, if any.
    pub(super) fn answer(
        &self,
        prompt: Prompt,
        key: Key,
        stroke: Stroke,
        hall: &mut Hall,
    ) -> Option<Prompt> {
        // Shift may be on its way to a sign, so it counts only if it comes up with none typed.
        let counts = if key == Key::Shift { stroke == Stroke::Up } else { is_press(stroke) };
        match (prompt, key) {
            (prompt, _) if !counts => return Some(prompt),
            (_, Key::Escape) => return None,
            (Prompt::Listening { slot, .. }, _) => return self.hear(slot, key, hall),
            (Prompt::Clashing { slot, key, .. }, Key::Enter) => self.bind(slot, key, hall),
            (Prompt::Reset, Key::Enter | Key::Space) => self.reset_page(hall),
            (Prompt::Typing { typed, .. }, Key::Enter) if typed.is_empty() => return None,
            (Prompt::Typing { knob, typed, .. }, Key::Enter) => {
                if let Err(problem) = self.set_knob(knob, &typed, hall) {
                    hall.sound.play(Cue::Bump);
                    return Some(Prompt::Typing {
                        knob,
                        typed,
                        refusal: Some(problem.cause().clone()),
                    });
                }
            }
            (Prompt::Typing { knob, mut typed, .. }, _) => {
                match key {
                    Key::Char(c) if c.is_ascii_graphic() && typed.len() < MOST_TYPED => {
                        typed.push(c);
                    }
                    Key::Backspace => _ = typed.pop(),
                    _ => {}
                }
                return Some(Prompt::typing(knob, typed));
            }
            (prompt, _) => return Some(prompt),
        }
        hall.sound.play(Cue::Confirm);
        None
    }

    fn hear(&self, slot: Slot, key: Key, hall: &mut Hall) -> Option<Prompt> {
        let Some(clash) = self.layout(hall).clash(slot, key) else {
            self.bind(slot, key, hall);
            hall.sound.play(Cue::Confirm);
            return None;
        };
        hall.sound.play(Cue::Bump);
        let consequence = explain(key, &clash);
        Some(match clash {
            Clash::Kept(_) | Clash::Only(_) => {
                Prompt::Listening { slot, refusal: Some(consequence) }
            }
            _ => Prompt::Clashing { slot, key, consequence },
        })
    }

    /// Returns what can be clicked.
    pub(super) fn draw_prompt(
        &self,
        prompt: &Prompt,
        canvas: &mut Canvas,
        hall: &Hall,
    ) -> Vec<(Rect, Target)> {
        let (title, lead, warning) = self.wording(prompt, hall);
        let lang = canvas.lang();
        let warning = warning.map_or(Vec::new(), |warning| wrap(warning.get(lang), WIDTH));
        let mut buttons: Vec<_> =
            prompt.buttons().into_iter().map(|(key, label)| (label, Target::Key(key))).collect();
        // The keyboard has Delete for this, outside the prompt.
        if let Prompt::Listening { slot, .. } = *prompt
            && let keys @ [_, _, ..] = &self.layout(hall).bindings[slot.binding].keys[..]
            && let Some(key) = keys.get(slot.place)
        {
            buttons.insert(0, (text!("Remove {key}", "{key} 지우기"), Target::Unbind(slot)));
        }

        canvas.veil();
        let size = Size::new(WIDTH, 3 + warning.len() as i32 + i32::from(!warning.is_empty()));
        let color = if warning.is_empty() { Color::CYAN } else { Color::WARNING };
        let mut inside = crate::widgets::dialog(canvas, &title, color, size);
        inside.clickable(inside.area());
        inside.print_centered(0, lead, Style::new(Color::TEXT).bold());
        for (y, line) in (2..).zip(warning) {
            inside.print_centered(y, line, Color::WARNING);
        }
        let labels =
            buttons.into_iter().map(|(label, target)| (format!("[ {} ]", label.get(lang)), target));
        let labels: Vec<_> = labels.collect();
        let all = labels.iter().map(|(label, _)| width(label) + 3).sum::<i32>() - 3;
        let mut at = Point::new((WIDTH - all) / 2, size.height - 1);
        let draw = |(label, target): (String, Target)| {
            let area = Rect::at(at, Size::new(width(&label), 1));
            at.x = inside.print(at, label, Color::DIM) + 3;
            (area, target)
        };
        labels.into_iter().map(draw).collect()
    }

    /// A prompt's title, its one line, and any warning under that.
    fn wording<'a>(&self, prompt: &'a Prompt, hall: &Hall) -> (Text, Text, Option<&'a Text>) {
        let action = |slot: &Slot| self.layout(hall).bindings[slot.binding].label.clone();
        match prompt {
            Prompt::Listening { slot, refusal } => {
                (action(slot), Text::new("Press a key", "사용할 키를 누르세요"), refusal.as_ref())
            }
            Prompt::Clashing { slot, key, consequence } => (
                action(slot),
                text!("{key} is in use", "{key} 키는 이미 쓰고 있습니다"),
                Some(consequence),
            ),
            Prompt::Typing { knob, typed, refusal } => {
                let line = text!("Type a value: {typed}_", "값을 입력하세요: {typed}_");
                (self.knobs[*knob].choice.label.clone(), line, refusal.as_ref())
            }
            Prompt::Reset => {
                let title = if self.page == Page::Keys {
                    self.layout(hall).title.clone()
                } else {
                    self.page.title()
                };
                let question = Text::new(
                    "Put this page back to its defaults?",
                    "이 페이지의 설정을 기본값으로 초기화할까요?",
                );
                (title, question, None)
            }
        }
    }
}

fn explain(key: Key, clash: &Clash) -> Text {
    let (Clash::Kept(other)
    | Clash::Yields(other, _)
    | Clash::Spare(other)
    | Clash::Exchange(other, _)
    | Clash::Only(other)) = clash;
    let (english, korean) = (other.get(Lang::English), other.get(Lang::Korean));
    match clash {
        Clash::Kept(_) => text!(
            "The arcade keeps {key} for \"{english}\". Press another.",
            "{key} 키는 오락실의 \"{korean}\" 전용입니다. 다른 키를 누르세요."
        ),
        Clash::Yields(_, twin) => text!(
            "If you use it here, \"{english}\" will be on {twin} alone in this game.",
            "오락실의 \"{korean}\" 키입니다. 이 게임에서는 그 기능을 {twin} 키로만 쓰게 됩니다."
        ),
        Clash::Spare(_) => text!(
            "If you use it here, \"{english}\" will have only its other keys.",
            "\"{korean}\"에서는 이 키가 빠지고 나머지 키만 남습니다."
        ),
        Clash::Exchange(_, freed) => text!(
            "It is the only key of \"{english}\", which would get {freed} in exchange.",
            "\"{korean}\"의 유일한 키입니다. 그 동작은 대신 {freed} 키를 쓰게 됩니다."
        ),
        Clash::Only(_) => text!(
            "{key} is the only key of \"{english}\". Give that another first, or press a different key.",
            "{key} 키는 \"{korean}\"의 유일한 키입니다. 그 동작에 다른 키를 먼저 주거나, 다른 키를 누르세요."
        ),
    }
}
