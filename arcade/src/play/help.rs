//! The list of a game's keys.

use oraksil_engine::{Canvas, Color, Key, Size, Style, Text};

use crate::widgets::dialog;

const MOST_ROWS: usize = 20;
const GAP: i32 = 3;

/// Lists what each group of keys does, in as many columns as it takes.
pub(crate) fn draw(canvas: &mut Canvas, entries: &[(Vec<Key>, Text)]) {
    let names = |keys: &[Key]| keys.iter().map(Key::to_string).collect::<Vec<_>>().join("  ");
    let entries: Vec<_> = entries.iter().map(|(keys, label)| (names(keys), label)).collect();
    let rows = entries.len().div_ceil(entries.len().div_ceil(MOST_ROWS));
    let columns: Vec<_> = entries
        .chunks(rows)
        .map(|column| {
            let keys = column.iter().map(|(keys, _)| canvas.measure(keys)).max().unwrap_or(0);
            let labels = column.iter().map(|(_, label)| canvas.measure(label)).max().unwrap_or(0);
            (column, keys + 2, keys + 2 + labels + GAP)
        })
        .collect();

    let width = columns.iter().map(|(_, _, width)| width).sum::<i32>() - GAP;
    let title = Text::new("Keys", "조작법");
    let mut inside = dialog(canvas, &title, Color::ACCENT, Size::new(width, rows as i32));
    let mut left = 0;
    for (column, label_offset, width) in columns {
        for (y, (keys, label)) in (0..).zip(column) {
            inside.print((left, y), keys, Style::new(Color::ACCENT).bold());
            inside.print((left + label_offset, y), label, Color::TEXT);
        }
        left += width;
    }
}
