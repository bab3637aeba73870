//! The parts that screens are made of.

mod key_bar;
mod menu;
pub(crate) mod page;

pub(crate) use key_bar::KeyBar;
pub(crate) use menu::{Menu, Nudge, draw_button};
use oraksil_engine::{About, Canvas, Color, Point, Rect, Size, Style, Text, width};

/// Draws a dialog with a coloured title row, and returns the room inside it. It stands high,
/// since what ended a game is mostly near the ground.
pub(crate) fn dialog<'a>(
    canvas: &'a mut Canvas,
    title: &Text,
    color: Color,
    inside: Size,
) -> Canvas<'a> {
    let width = inside.width.max(canvas.measure(title)) + 6;
    let area = canvas.area().centered(Size::new(width, inside.height + 3));
    let area = Rect { y: area.y / 2, ..area };
    canvas.panel(area, Color::RAISED, color);
    let mut title_row = canvas.within(Rect { height: 1, ..area });
    title_row.fill(title_row.area(), color);
    title_row.print_centered(0, title, Style::new(Color::BACKGROUND).bold());
    canvas.within(Rect::at(area.corner() + Point::new((width - inside.width) / 2, 2), inside))
}

/// A game without a poster shows its name.
pub(crate) fn draw_poster(canvas: &mut Canvas, corner: Point, about: &About) {
    let mut poster = canvas.within(Rect::at(corner, Canvas::POSTER_SIZE));
    match about.poster {
        Some(draw) => draw(&mut poster),
        None => poster.print_centered(Canvas::POSTER_SIZE.height / 2, &about.title, about.color),
    }
}

/// As much of the words as fits.
pub(crate) fn cut(words: &str, room: i32) -> String {
    if width(words) <= room {
        return words.to_owned();
    }
    let mut used = width("..");
    let fits = |c: &char| {
        used += width(c.encode_utf8(&mut [0; 4]));
        used <= room
    };
    words.chars().take_while(fits).chain("..".chars()).collect()
}
