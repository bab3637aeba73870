use std::fmt::Write;

use oraksil_engine::{Canvas, Color, Key, Style, Text, width};

const GAP: i32 = 3;
const TIGHT_GAP: i32 = 2;

/// The bottom row: the keys of the moment, and what they do.
#[derive(Default)]
pub(crate) struct KeyBar {
    entries: Vec<(String, Text)>,
}

impl KeyBar {
    pub(crate) fn with(mut self, keys: &[Key], label: Text) -> Self {
        let mut names = String::new();
        for key in keys {
            // An arrow's two columns set it apart already.
            let slash = if names.ends_with(|c: char| c.is_ascii()) { "/" } else { "" };
            // Writing to a string cannot fail.
            let _ = write!(names, "{slash}{key}");
        }
        self.entries.push((names, label));
        self
    }

    /// Where there is too little room, entries are left out from the end, but never the last two:
    /// those lead to the rest.
    pub(crate) fn draw(mut self, row: &mut Canvas) {
        let length = |entries: &[(String, Text)], gap: i32| -> i32 {
            entries
                .iter()
                .map(|(keys, label)| width(keys) + 1 + row.measure(label) + gap)
                .sum::<i32>()
                - gap
        };
        let room = row.area().width;
        while self.entries.len() > 2 && length(&self.entries, TIGHT_GAP) > room {
            self.entries.remove(self.entries.len() - 3);
        }
        let gap = if length(&self.entries, GAP) <= room { GAP } else { TIGHT_GAP };
        let mut x = (room - length(&self.entries, gap)) / 2;
        for (keys, label) in &self.entries {
            x = row.print((x, 0), keys, Style::new(Color::TEXT).bold()) + 1;
            x = row.print((x, 0), label, Color::DIM) + gap;
        }
    }
}
