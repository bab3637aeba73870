//! Keeps the keys of a game's last moments from working a dialog that came up unasked: its
//! results, or the pause after a stall.

use oraksil_engine::{Key, Millis, Stroke};

use crate::screen::FIRST_REPEAT;

/// Whoever is still pressing a key this long after the dialog was shown means it.
const READING_TIME: Millis = Millis(1500);

/// No system leaves this long between two repeats.
const DELIBERATE: Millis = Millis(200);

#[derive(Default)]
pub(super) struct Guard {
    /// Keys that may still be down or being hammered, and when each was last heard.
    busy: Vec<(Key, Millis)>,
    dialog: Dialog,
}

#[derive(Clone, Copy, Default)]
enum Dialog {
    #[default]
    None,
    /// Keys that piled up during a stall come before the dialog has even been drawn.
    Unseen,
    ShownAt(Millis),
}

impl Guard {
    /// Notes a stroke during play.
    pub(super) fn note(&mut self, key: Key, now: Millis) {
        self.busy.retain(|&(other, heard)| other != key && now - heard < FIRST_REPEAT);
        self.busy.push((key, now));
    }

    /// A dialog has come up.
    pub(super) fn raise(&mut self) {
        self.dialog = Dialog::Unseen;
    }

    pub(super) fn dialog_is_shown(&mut self, now: Millis) {
        if matches!(self.dialog, Dialog::Unseen) {
            self.dialog = Dialog::ShownAt(now);
        }
    }

    /// Whether a stroke on the dialog is meant for it: its key must have been quiet first.
    pub(super) fn admits(&mut self, key: Key, stroke: Stroke, now: Millis) -> bool {
        let heard_within =
            |time| self.busy.iter().any(|&(other, heard)| other == key && now - heard < time);
        let is_busy = match self.dialog {
            Dialog::None => false,
            Dialog::Unseen => true,
            Dialog::ShownAt(shown) if now - shown < READING_TIME => heard_within(FIRST_REPEAT),
            Dialog::ShownAt(_) => stroke != Stroke::Down && heard_within(DELIBERATE),
        };
        if is_busy && stroke != Stroke::Up {
            self.note(key, now);
        }
        !is_busy
    }
}
