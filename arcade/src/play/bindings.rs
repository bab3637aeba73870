//! From keys to a game's actions, alike on keyboards that report releases and those that do not.

use oraksil_engine::{ActionId, Control, Holding, Input, Key, Millis, Playable, Session, Stroke};

use crate::hall::Keyboard;
use crate::settings::Settings;

/// How long a repeating key counts as down after each repeat.
const BETWEEN_REPEATS: Millis = Millis(150);

pub(crate) struct Bindings {
    controls: Vec<Control<ActionId>>,
    first_keys: Vec<(&'static str, Key)>,
    held: Vec<Held>,
}

/// A key whose action the game has heard begin, and not yet end.
struct Held {
    key: Key,
    action: ActionId,
    /// When to let go of a key whose release will not be reported.
    until: Option<Millis>,
}

impl Bindings {
    pub(crate) fn new(mode: &Playable, settings: &Settings) -> Self {
        let controls = settings.controls(mode);
        let first_keys = controls
            .iter()
            .filter_map(|control| Some((mode.action_name(control.action), *control.keys.first()?)))
            .collect();
        Self { controls, first_keys, held: Vec::new() }
    }

    pub(crate) fn controls(&self) -> &[Control<ActionId>] {
        &self.controls
    }

    /// Each action's name, with the key to show for it.
    pub(crate) fn first_keys(&self) -> &[(&'static str, Key)] {
        &self.first_keys
    }

    pub(crate) fn first_key(&self, action: ActionId) -> Option<Key> {
        self.controls.iter().find(|control| control.action == action)?.keys.first().copied()
    }

    pub(crate) fn control(&self, key: Key) -> Option<&Control<ActionId>> {
        self.controls.iter().find(|control| control.keys.contains(&key))
    }

    /// Gives the game what a stroke means, at the game's present time.
    pub(crate) fn apply(
        &mut self,
        key: Key,
        stroke: Stroke,
        keyboard: &Keyboard,
        session: &mut Session,
    ) {
        let now = session.now();
        let Some(&Control { action, holding, .. }) = self.control(key) else { return };
        if stroke == Stroke::Tap {
            // A terminal repeats only its last key, so nothing more will be heard of the others.
            self.release(session, |held| held.until.is_some());
        }
        if let Some(held) = self.held.iter_mut().find(|held| held.key == key) {
            match stroke {
                Stroke::Up => self.release(session, |held| held.key == key),
                _ => held.until = held.until.map(|until| until.max(now + BETWEEN_REPEATS)),
            }
            return;
        }
        let will_come_up = stroke != Stroke::Tap && keyboard.has_releases;
        match (holding, stroke) {
            (_, Stroke::Up) | (Holding::Once, Stroke::Repeat) => {}
            (_, Stroke::Repeat) if !session.accepts_repeats() => {}
            (Holding::Held | Holding::Sustained(_), _) if will_come_up => {
                self.press(session, Held { key, action, until: None });
            }
            (Holding::Sustained(time), _) => {
                self.press(session, Held { key, action, until: Some(now + time) });
            }
            _ => session.input(now, Input::Tap(action)),
        }
    }

    /// Presses the held controls whose keys were down before play began or resumed.
    pub(crate) fn take_up(&mut self, keyboard: &Keyboard, session: &mut Session) {
        for &key in &keyboard.down {
            if self.control(key).is_some_and(|control| control.holding == Holding::Held) {
                self.apply(key, Stroke::Down, keyboard, session);
            }
        }
    }

    /// When a key is next let go of.
    pub(crate) fn next_release(&self) -> Option<Millis> {
        self.held.iter().filter_map(|held| held.until).min()
    }

    /// Lets the game's time pass until `time`, letting go of keys on the way.
    pub(crate) fn advance(&mut self, session: &mut Session, time: Millis) {
        while let Some(due) = self.next_release().filter(|&due| due <= time) {
            session.advance(due);
            self.release(session, |held| held.until == Some(due));
        }
        session.advance(time);
    }

    pub(crate) fn release_all(&mut self, session: &mut Session) {
        self.release(session, |_| true);
    }

    fn press(&mut self, session: &mut Session, new: Held) {
        // A second key for the same action takes over from the first.
        self.release(session, |held| held.action == new.action);
        session.input(session.now(), Input::Press(new.action));
        self.held.push(new);
    }

    fn release(&mut self, session: &mut Session, which: impl Fn(&Held) -> bool) {
        for held in self.held.extract_if(.., |held| which(held)) {
            session.input(session.now(), Input::Release(held.action));
        }
    }
}
