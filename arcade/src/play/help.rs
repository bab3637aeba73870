//! The list of a game's keys.

use oraksil_engine::{Canvas, Color, Key, Size, Style, Text};

use crate::widgets::dialog;

const MOST_ROWS: usize = 20;
const GAP: i32 = 3;

/// Lists what each group of keys does. If one column is too short, a screen's `own` keys are
/// shared evenly, so that two players have one each, and the `common` ones follow.
pub(crate) fn draw(canvas: &mut Canvas, own: &[(Vec<Key>, Text)], common: &[(Vec<Key>, Text)]) {
    let entries: Vec<_> =
        own.iter().chain(common).map(|(keys, label)| (names(keys), label)).collect();
    let split = if entries.len() > MOST_ROWS { own.len().div_ceil(2).min(MOST_ROWS) } else { 0 };
    let (first, rest) = entries.split_at(split);
    let rows = first.len().max(rest.len().min(MOST_ROWS));
    let columns: Vec<_> = first
        .chunks(rows)
        .chain(rest.chunks(rows))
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

/// A row of digits is told by its ends.
fn names(keys: &[Key]) -> String {
    match keys {
        [first, _, _, _, .., last]
            if keys.iter().all(|key| matches!(key, Key::Char('0'..='9'))) =>
        {
            format!("{first}-{last}")
        }
        _ => keys.iter().map(Key::to_string).collect::<Vec<_>>().join("  "),
    }
}
