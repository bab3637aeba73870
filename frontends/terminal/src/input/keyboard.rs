//! Turns the key events of any terminal into strokes that an app can trust.

use oraksil_engine::{Event, Key, Millis, Stroke};
use termina::event::{KeyCode, KeyEvent, KeyEventKind, ModifierKeyCode, Modifiers};

use super::repeats::Repeats;
use super::{Command, hangul};
use crate::Ending;

#[derive(Default)]
pub(crate) struct Keyboard {
    /// A terminal may accept the request for releases and send none, which would leave every key
    /// down for ever. So presses are taps until one has been seen, or is sure to come.
    has_releases: bool,
    held: Vec<Key>,
    repeats: Repeats,
}

impl Keyboard {
    pub(crate) fn has_releases(&self) -> bool {
        self.has_releases
    }

    pub(crate) fn expect_releases(&mut self) {
        self.has_releases = true;
    }

    pub(crate) fn forget_held_keys(&mut self) {
        self.held.clear();
    }

    /// Adds what the app should hear of a key to `events`, or returns the command that it is.
    pub(crate) fn translate(
        &mut self,
        now: Millis,
        event: KeyEvent,
        events: &mut Vec<Event>,
    ) -> Option<Command> {
        let key = key_of(event.code)?;
        let korean = if let Key::Char(c) = key { hangul::keys_of(c) } else { None };
        // Windows reports the AltGr that types a sign, such as a German `[`, as Ctrl and Alt.
        let is_alt_gr =
            is_sign(key) && event.modifiers.contains(Modifiers::CONTROL | Modifiers::ALT);
        let modifiers = if is_alt_gr { Modifiers::NONE } else { event.modifiers };
        if event.kind == KeyEventKind::Release {
            self.release(key, events);
        } else if modifiers.contains(Modifiers::CONTROL) && matches!(key, Key::Char(_)) {
            match korean.and_then(|keys| keys.chars().next()).map_or(key, Key::Char) {
                Key::Char('c') => return Some(Command::End(Ending::Quit)),
                Key::Char('z') => return Some(Command::Suspend),
                Key::Char('l') => return Some(Command::Redraw),
                // The bytes that some terminals send for these two keys.
                Key::Char('j') => events.push(Event::Key(Key::Enter, Stroke::Tap)),
                Key::Char('h') => events.push(Event::Key(Key::Backspace, Stroke::Tap)),
                _ => {}
            }
        } else if let Some(keys) = korean {
            // An input method hands over letters when their keys are long up.
            events.push(Event::KoreanInput);
            events.extend(keys.chars().map(|c| Event::Key(Key::Char(c), Stroke::Tap)));
        } else if !modifiers.intersects(Modifiers::ALT | Modifiers::SUPER) {
            events.push(Event::Key(key, self.press(key, event.kind, now)));
        }
        None
    }

    fn press(&mut self, key: Key, kind: KeyEventKind, now: Millis) -> Stroke {
        // The Windows console repeats a key by pressing it again.
        if kind == KeyEventKind::Repeat || self.held.contains(&key) {
            Stroke::Repeat
        } else if self.has_releases {
            self.held.push(key);
            Stroke::Down
        } else {
            self.repeats.guess(key, now)
        }
    }

    fn release(&mut self, key: Key, events: &mut Vec<Event>) {
        self.has_releases = true;
        // A sign changes with Shift: `?` comes up as `/` if Shift came up first.
        let went_down_as_another = is_sign(key) && !self.held.contains(&key);
        let signs = self.held.extract_if(.., |&mut held| went_down_as_another && is_sign(held));
        events.extend(signs.chain([key]).map(|key| Event::Key(key, Stroke::Up)));
        self.held.retain(|&held| held != key);
    }
}

fn is_sign(key: Key) -> bool {
    matches!(key, Key::Char(c) if !c.is_alphabetic())
}

fn key_of(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::KeypadBegin => Key::Char('5'),
        KeyCode::Function(number) => Key::F(number),
        KeyCode::Modifier(ModifierKeyCode::LeftShift | ModifierKeyCode::RightShift) => Key::Shift,
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Char(c) => Key::Char(c.to_lowercase().next()?),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release, Repeat};

    use super::*;

    fn strokes(has_releases: bool, keys: &[(char, KeyEventKind)]) -> String {
        let mut keyboard = Keyboard { has_releases, ..Keyboard::default() };
        let mut events = Vec::new();
        for &(c, kind) in keys {
            keyboard.translate(
                Millis::ZERO,
                KeyEvent { kind, ..KeyCode::Char(c).into() },
                &mut events,
            );
        }
        let shown = events.iter().map(|event| match event {
            Event::Key(key, stroke) => format!("{stroke:?}({key})"),
            other => format!("{other:?}"),
        });
        shown.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn keys_are_held_only_after_a_release_has_been_seen() {
        let keys = [('x', Press), ('x', Repeat), ('x', Release), ('x', Press)];
        assert_eq!(strokes(false, &keys), "Tap(X) Repeat(X) Up(X) Down(X)");
    }

    #[test]
    fn a_second_down_is_a_repeat_whatever_the_letter_case() {
        let keys = [('x', Press), ('X', Press), ('X', Release), ('x', Press)];
        assert_eq!(strokes(true, &keys), "Down(X) Repeat(X) Up(X) Down(X)");
    }

    #[test]
    fn a_sign_comes_up_even_if_shift_came_up_first() {
        let keys = [('?', Press), ('/', Release), ('?', Press)];
        assert_eq!(strokes(true, &keys), "Down(?) Up(?) Up(/) Down(?)");
    }

    #[test]
    fn alt_gr_types_a_sign_but_no_letter() {
        let mut events = Vec::new();
        for c in ['[', 'x'] {
            let event = KeyEvent::new(KeyCode::Char(c), Modifiers::CONTROL | Modifiers::ALT);
            Keyboard::default().translate(Millis::ZERO, event, &mut events);
        }
        assert_eq!(events, [Event::Key(Key::Char('['), Stroke::Tap)]);
    }

    #[test]
    fn korean_letters_never_stay_down() {
        let keys = [('ㅋ', Press), ('ㅋ', Press)];
        assert_eq!(strokes(true, &keys), "KoreanInput Tap(Z) KoreanInput Tap(Z)");
    }
}
