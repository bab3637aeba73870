//! Keeps the keys of a game's last moments from dismissing its results unread.

use oraksil_engine::{Key, Millis, Stroke};

/// The longest that a system waits before it repeats a held key, with some to spare.
const QUIET: Millis = Millis(750);

#[derive(Default)]
pub(super) struct Guard {
    /// Keys that may still be down or being hammered, and when each was last heard.
    busy: Vec<(Key, Millis)>,
}

impl Guard {
    /// Notes a stroke during play.
    pub(super) fn note(&mut self, key: Key, now: Millis) {
        self.busy.retain(|&(other, heard)| other != key && now - heard < QUIET);
        self.busy.push((key, now));
    }

    /// Whether a stroke on the results screen is meant for it: its key must have been quiet first.
    pub(super) fn admits(&mut self, key: Key, stroke: Stroke, now: Millis) -> bool {
        let is_busy = self.busy.iter().any(|&(other, heard)| other == key && now - heard < QUIET);
        if is_busy && stroke != Stroke::Up {
            self.note(key, now);
        }
        !is_busy
    }
}
