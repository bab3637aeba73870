use std::fmt::Write;
use std::ops::Range;

use oraksil_engine::{Canvas, Color, Key, Style, Text, width};

const GAP: i32 = 3;
const TIGHT_GAP: i32 = 2;

/// The bottom row: the keys of the moment, and what they do.
#[derive(Default)]
pub(crate) struct KeyBar {
    entries: Vec<Entry>,
}

/// The names of some keys, the first and the last of those keys, and what they do.
type Entry = (String, Option<(Key, Key)>, Text);

impl KeyBar {
    pub(crate) fn with(mut self, keys: &[Key], label: Text) -> Self {
        let mut names = String::new();
        for key in keys {
            // An arrow's two columns set it apart already.
            let slash = if names.ends_with(|c: char| c.is_ascii()) { "/" } else { "" };
            // Writing to a string cannot fail.
            let _ = write!(names, "{slash}{key}");
        }
        self.entries.push((names, keys.first().copied().zip(keys.last().copied()), label));
        self
    }

    pub(crate) fn draw(self, row: &mut Canvas) {
        self.draw_noting(row, |_, _| {});
    }

    /// Tells `note` which columns stand for which key, for a screen that takes clicks on them.
    ///
    /// Where there is too little room, entries are left out from the end, but never the last two:
    /// those lead to the rest.
    pub(crate) fn draw_noting(mut self, row: &mut Canvas, mut note: impl FnMut(Range<i32>, Key)) {
        let length = |entries: &[Entry], gap: i32| -> i32 {
            entries
                .iter()
                .map(|(keys, _, label)| width(keys) + 1 + row.measure(label) + gap)
                .sum::<i32>()
                - gap
        };
        let room = row.area().width;
        while self.entries.len() > 2 && length(&self.entries, TIGHT_GAP) > room {
            self.entries.remove(self.entries.len() - 3);
        }
        let gap = if length(&self.entries, GAP) <= room { GAP } else { TIGHT_GAP };
        let mut x = (room - length(&self.entries, gap)) / 2;
        for (keys, ends, label) in &self.entries {
            let start = x;
            x = row.print((x, 0), keys, Style::new(Color::TEXT).bold()) + 1;
            x = row.print((x, 0), label, Color::DIM) + gap;
            if let Some((first, last)) = *ends {
                // An arrow, or a letter with its slash, takes two columns.
                note(start..start + 2, first);
                note(start + 2..x - gap, last);
            }
        }
    }
}
