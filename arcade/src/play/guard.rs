//! Keeps the keys of a game's last moments from working a dialog that came up unasked: its
//! results, or the pause after a stall.

use oraksil_engine::{Key, Millis, Stroke};

/// The longest that a system waits before it repeats a held key, with some to spare.
const QUIET: Millis = Millis(750);

#[derive(Default)]
pub(super) struct Guard {
    /// Keys that may still be down or being hammered, and when each was last heard.
    busy: Vec<(Key, Millis)>,
    /// Keys that piled up during a stall come before the pause has even been drawn.
    is_dialog_unseen: bool,
}

impl Guard {
    /// Notes a stroke during play.
    pub(super) fn note(&mut self, key: Key, now: Millis) {
        self.busy.retain(|&(other, heard)| other != key && now - heard < QUIET);
        self.busy.push((key, now));
    }

    /// Admits no key until the dialog is shown.
    pub(super) fn raise(&mut self) {
        self.is_dialog_unseen = true;
    }

    pub(super) fn dialog_is_shown(&mut self) {
        self.is_dialog_unseen = false;
    }

    /// Whether a stroke on a dialog is meant for it: its key must have been quiet first.
    pub(super) fn admits(&mut self, key: Key, stroke: Stroke, now: Millis) -> bool {
        let is_busy = self.is_dialog_unseen
            || self.busy.iter().any(|&(other, heard)| other == key && now - heard < QUIET);
        if is_busy && stroke != Stroke::Up {
            self.note(key, now);
        }
        !is_busy
    }
}
