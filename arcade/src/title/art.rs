//! The sign over the door, and a card for each game.

use oraksil_engine::{
    About, Bitmap, Canvas, Color, Pixel, Point, Rect, Shape, Size, Style, Text, Tile, wrap,
};

use crate::widgets::draw_poster;

/// 오락실, a tile to a pixel.
pub(super) const SIGN: Bitmap = Bitmap::new(&[
    ".ppppp...aaaa.a.....c...c",
    "p.....p.....a.a....c.c..c",
    "p.....p..aaaa.aa..c...c.c",
    "p.....p..a....a..........",
    "p.....p..aaaa.a....cccccc",
    ".ppppp..................c",
    "...p......aaaaa....cccccc",
    "...p..........a....c.....",
    "ppppppp.......a....cccccc",
])
.palette(&[('p', Color::PINK), ('a', Color::ACCENT), ('c', Color::CYAN)]);

pub(super) const CARD: Size =
    Size::new(Canvas::POSTER_SIZE.width + 4, Canvas::POSTER_SIZE.height + 3);

/// Draws the name, with some words beside it.
pub(super) fn draw_sign(canvas: &mut Canvas, words: &Text, color: Color) {
    for point in Rect::at(Point::default(), SIGN.size()).points() {
        if let Some(Pixel::Own(color)) = SIGN.pixel(point) {
            canvas.tile((2 + 2 * point.x, point.y), Tile::new(Shape::Block, color));
        }
    }
    let left = 2 * SIGN.size().width + 6;
    canvas.print((left, 2), "O R A K S I L", Style::new(Color::TEXT).bold());
    for (y, line) in (4..).zip(wrap(words.get(canvas.lang()), canvas.area().width - left)) {
        canvas.print((left, y), line, color);
    }
}

pub(super) fn draw_card(canvas: &mut Canvas, about: &About, is_chosen: bool) {
    let rim = if is_chosen { about.color } else { Color::LINE };
    canvas.panel(canvas.area(), Color::SURFACE, rim);
    draw_poster(canvas, Point::new(2, 1), about);
    let (row, title) = (CARD.height - 1, about.title.get(canvas.lang()));
    if is_chosen {
        canvas.fill(Rect::new(0, row, CARD.width, 1), about.color);
        canvas.print_centered(row, format!("> {title} <"), Style::new(Color::BACKGROUND).bold());
    } else {
        canvas.print_centered(row, format!(" {title} "), Color::DIM);
    }
}
