//! A menu, over the map.

use oraksil_engine::{Canvas, Color, Point, Rect, Style, Text};

use crate::Action;
use crate::interface::{Dungeon, Entry, List};
use crate::terrain::Terrain;
use crate::words::Card;

/// The keys' entry has an arrow, and the pointer's a band.
pub(super) fn draw(
    dungeon: &Dungeon,
    list: List,
    cursor: usize,
    pointer: Option<Point>,
    canvas: &mut Canvas,
) {
    let (entries, cells, lang) = (dungeon.entries(list), dungeon.menu_area(list), canvas.lang());
    let columns = cells.width * 2;
    let canvas = &mut canvas.within(Rect { x: cells.x * 2, width: columns, ..cells });
    canvas.panel(canvas.area(), Color::RAISED, Color::LINE);
    let title = match list {
        List::Main => Text::new(" Actions ", " 행동 "),
        List::Swap => Text::new(" Leave which? ", " 무엇을 두고 갈까? "),
        List::Shrine => Text::new(" Choose one charm ", " 보물 하나를 고르자 "),
        List::Gear => Text::new(" Weapon and charms ", " 무기와 보물 "),
    };
    canvas.print_centered(0, title, Style::new(Color::ACCENT).bold());
    if let Some(row) = pointer.and_then(|at| dungeon.menu_row_at(list, at)) {
        canvas.fill(Rect::new(1, row as i32 + 1, columns - 2, 1), Color::LINE);
    }
    for (y, &entry) in (1..).zip(&entries) {
        let is_chosen = y == cursor as i32 + 1;
        let style = if is_chosen { Style::new(Color::ACCENT).bold() } else { Color::TEXT.into() };
        canvas.print((1, y), if is_chosen { ">" } else { "" }, style);
        let (label, action) = match entry {
            Entry::Use(slot, tool) => (Some(&tool.row().label), Some(Action::Tool(slot as u8))),
            Entry::Leave(_, tool) => (Some(&tool.row().label), None),
            Entry::Accept(charm) | Entry::Worn(charm) => (Some(charm.row()), None),
            Entry::Wielded(weapon) => (Some(&weapon.row().label), None),
            Entry::Do(action) => (None, Some(action)),
            Entry::GoTo(Terrain::Stairs) => (None, Some(Action::Stairs)),
            _ => (None, None),
        };
        if let Some(label) = label {
            canvas.tile((3, y), label.look.tile(lang));
        }
        let indent = if label.is_some() { 6 } else { 3 };
        canvas.print((indent, y), Card::entry(entry, lang).title, style);
        if let Some(key) = action.and_then(|action| canvas.key_for(action.name())) {
            canvas.print_right((columns - 2, y), key.to_string(), Color::DIM);
        }
    }
}
