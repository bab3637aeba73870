//! The arcade's own keys during a game, and what is said of all the keys.

use oraksil_engine::{Hint, Key, Text};

use super::{Phase, Play};
use crate::hall::Hall;
use crate::screen::Screen;
use crate::widgets::KeyBar;

pub(crate) const HELP_KEYS: [Key; 2] = [Key::Char('?'), Key::F(1)];
pub(crate) const RESTART_KEYS: [Key; 2] = [Key::Char('r'), Key::F(5)];
pub(crate) const PAUSE_LETTER: Key = Key::Char('p');

impl Play {
    pub(super) fn keys_of_the_moment(&self, hall: &Hall) -> KeyBar {
        let bar = KeyBar::default();
        let (choose, confirm) = (Text::new("Choose", "고르기"), Text::new("Confirm", "확인"));
        let exit = if self.keeper.can_save(hall) {
            Text::new("Save and exit", "저장하고 끝내기")
        } else {
            Text::new("Exit", "끝내기")
        };
        match self.phase {
            Phase::Running | Phase::CountIn(_) => self.key_bar_in_play(hall),
            Phase::Paused(_) => bar
                .with(&[Key::Up, Key::Down], choose)
                .with(&[Key::Enter], confirm)
                .with(&[Key::Escape], Text::new("Resume", "계속하기"))
                .with(&[Key::Char('q')], exit),
            Phase::Help { .. } => bar.with(&[Key::Escape], Text::new("Close", "닫기")),
            Phase::Ending(..) => bar.with(&[Key::Enter], Text::new("Results", "결과 보기")),
            Phase::Results(_) => bar
                .with(&[Key::Left, Key::Right], choose)
                .with(&[Key::Enter], confirm)
                .with(&RESTART_KEYS[..1], Text::new("Retry", "다시 하기"))
                .with(&[Key::Tab], Text::new("See the game", "게임 화면 보기")),
        }
    }

    /// What the key help lists after the game's own keys.
    pub(super) fn arcade_keys(&self, hall: &Hall) -> Vec<(Vec<Key>, Text)> {
        let mut entries = Vec::new();
        let mut add = |keys: &[Key], label| {
            entries.push((keys.iter().copied().filter(|&key| !self.claims(key)).collect(), label));
        };
        if self.is_real_time() {
            add(&RESTART_KEYS, Text::new("Restart", "다시 시작"));
            add(&[Key::Escape, PAUSE_LETTER], Text::new("Pause", "일시 정지"));
        } else {
            add(&[Key::Escape], Text::new("Pause", "일시 정지"));
        }
        entries.extend(hall.keys_everywhere(|key| self.claims(key)));
        entries
    }

    fn key_bar_in_play(&self, hall: &Hall) -> KeyBar {
        let mut hints = self.session.hints();
        if hints.is_empty() {
            let controls = self.bindings.controls().iter();
            hints = controls.map(|c| Hint::new(&[c.action], c.label.clone())).collect();
        }
        let bar = hints.into_iter().fold(KeyBar::default(), |bar, hint| {
            let mut keys =
                hint.actions.iter().filter_map(|&action| self.bindings.first_key(action));
            bar.with_each(&mut keys, hint.label)
        });
        let escape = match self.session.escape() {
            Some(_) => Text::new("Back", "뒤로"),
            None => Text::new("Pause", "정지"),
        };
        // Where Shift is heard and the game has a use for it, typing `?` would play it.
        let help = HELP_KEYS[usize::from(hall.keyboard.has_releases && self.claims(Key::Shift))];
        bar.with(&[Key::Escape], escape).with(&[help], Text::new("Keys", "조작법"))
    }
}
