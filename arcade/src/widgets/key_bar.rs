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
        let are_arrows =
            keys.iter().all(|key| matches!(key, Key::Left | Key::Right | Key::Up | Key::Down));
        let names: Vec<_> = keys.iter().map(Key::to_string).collect();
        self.entries.push((names.join(if are_arrows { "" } else { "/" }), label));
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
