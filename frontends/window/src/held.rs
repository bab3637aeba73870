//! What is down, so that an app hears one `Down` and one `Up` for a key, whatever presses it.

use oraksil_engine::{Event, Key, Millis, Stroke};
use winit::keyboard::KeyCode;

use crate::gamepad::PadId;

/// A keyboard repeats by itself. A gamepad's directions are repeated here, at this pace.
const REPEAT_DELAY: Millis = Millis(280);
const REPEAT_INTERVAL: Millis = Millis(80);

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Keyboard(KeyCode),
    Pad(PadId, Key),
}

#[derive(Debug, Default)]
pub(crate) struct Held {
    /// Each switch with the key that it went down as: `?` comes up as `?`, Shift or no Shift.
    down: Vec<(Switch, Key)>,
    next_repeat: Option<(Millis, Switch)>,
}

impl Held {
    pub(crate) fn press(&mut self, switch: Switch, key: Key, now: Millis) -> Option<Event> {
        if self.key_of(switch).is_some() {
            return None;
        }
        if let Switch::Pad(_, key) = switch {
            let is_direction = matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
            self.next_repeat = is_direction.then_some((now + REPEAT_DELAY, switch));
        }
        let event = (!self.is_down(key)).then_some(Event::Key(key, Stroke::Down));
        self.down.push((switch, key));
        event
    }

    pub(crate) fn repeat(&self, switch: Switch) -> Option<Event> {
        Some(Event::Key(self.key_of(switch)?, Stroke::Repeat))
    }

    pub(crate) fn release(&mut self, switch: Switch) -> Option<Event> {
        let key = self.key_of(switch)?;
        self.down.retain(|&(other, _)| other != switch);
        self.next_repeat.take_if(|(_, repeating)| *repeating == switch);
        (!self.is_down(key)).then_some(Event::Key(key, Stroke::Up))
    }

    /// When a gamepad's direction next repeats.
    pub(crate) fn next_repeat(&self) -> Option<Millis> {
        self.next_repeat.map(|(time, _)| time)
    }

    /// The repeat of a gamepad's direction, if one is due.
    pub(crate) fn due_repeat(&mut self, now: Millis) -> Option<Event> {
        let (_, switch) = self.next_repeat.filter(|&(time, _)| time <= now)?;
        self.next_repeat = Some((now + REPEAT_INTERVAL, switch));
        self.repeat(switch)
    }

    fn key_of(&self, switch: Switch) -> Option<Key> {
        self.down.iter().find(|(other, _)| *other == switch).map(|&(_, key)| key)
    }

    fn is_down(&self, key: Key) -> bool {
        self.down.iter().any(|&(_, other)| other == key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ARROW: Switch = Switch::Keyboard(KeyCode::ArrowLeft);
    const PAD: Switch = Switch::Pad(PadId(0), Key::Left);

    fn left(stroke: Stroke) -> Event {
        Event::Key(Key::Left, stroke)
    }

    #[test]
    fn a_key_is_down_until_the_last_of_its_switches_is_up() {
        let mut held = Held::default();
        assert_eq!(held.press(ARROW, Key::Left, Millis(0)), Some(left(Stroke::Down)));
        assert_eq!(held.press(PAD, Key::Left, Millis(0)), None);
        assert_eq!(held.release(ARROW), None);
        assert_eq!(held.release(PAD), Some(left(Stroke::Up)));
    }

    #[test]
    fn a_key_that_went_down_elsewhere_is_not_heard() {
        let mut held = Held::default();
        assert_eq!((held.repeat(ARROW), held.release(ARROW)), (None, None));
    }

    #[test]
    fn only_a_held_direction_of_a_pad_needs_a_timer() {
        let mut held = Held::default();
        held.press(Switch::Pad(PadId(0), Key::Space), Key::Space, Millis(0));
        held.press(Switch::Keyboard(KeyCode::ArrowUp), Key::Up, Millis(0));
        assert_eq!(held.next_repeat(), None);

        held.press(PAD, Key::Left, Millis(1000));
        assert_eq!(held.due_repeat(Millis(1279)), None);
        assert_eq!(held.due_repeat(Millis(1280)), Some(left(Stroke::Repeat)));
        assert_eq!(held.next_repeat(), Some(Millis(1360)));
        held.release(PAD);
        assert_eq!(held.next_repeat(), None);
    }
}
