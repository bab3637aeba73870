//! What each column of this terminal should hold to show a frame.

use oraksil_engine::{Cell, Color, Frame, Glyph, Point, Shape, width};

use super::braille::{Dots, Raster};
use super::pen::Pen;
use crate::{Charset, Colors, Look};

/// One column of the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) glyph: char,
    pub(super) pen: Pen,
}

impl Spot {
    /// Stands in the second column of a wide glyph.
    pub(super) const TAIL: char = '\0';

    fn new(glyph: char, pen: Pen) -> Self {
        // Spaces that differ only in their unseen ink must not count as a change.
        Self { glyph, pen: if glyph == ' ' { pen.with_ink_of(Pen::default()) } else { pen } }
    }
}

/// Replaces `spots` with those of the frame, row by row.
pub(super) fn resolve(frame: &Frame, look: Look, spots: &mut Vec<Spot>) {
    let rasters: Vec<_> =
        frame.pictures().iter().map(|(area, picture)| Raster::new(*area, picture)).collect();
    // Most cells are like the one before, so each is worked out once for as long as it repeats.
    let mut last = (Cell::BLANK, spots_of(&Cell::BLANK, look));
    spots.clear();
    for (y, row) in (0..).zip(frame.rows()) {
        for (x, cell) in (0..).zip(row) {
            let mut cell = *cell;
            match cell.glyph {
                Glyph::Tail => {
                    spots.push(last.1[1]);
                    continue;
                }
                Glyph::Picture(index) => {
                    let (dots, ink) = rasters[usize::from(index)].cell(Point::new(x, y));
                    (cell.glyph, cell.ink) = (Glyph::Char(dots.braille()), ink);
                }
                _ => {}
            }
            if cell != last.0 {
                last = (cell, spots_of(&cell, look));
            }
            spots.push(last.1[0]);
        }
    }
}

/// A cell's own spot, and the next one in case it is two columns wide.
fn spots_of(cell: &Cell, look: Look) -> [Spot; 2] {
    let has_shades = look.colors >= Colors::Indexed;
    let is_unicode = look.charset == Charset::Unicode;
    let filled = |pen| [Spot::new(' ', pen); 2];
    let glyphs = match cell.glyph {
        // A space on a coloured background is the only solid block that every font gets right.
        Glyph::Tile(Shape::Block | Shape::Wall, _) if look.colors > Colors::None => {
            let color = if has_shades { cell.ink } else { cell.ink.faded(100) };
            return filled(Pen::new(look, Color::TEXT, color, false));
        }
        Glyph::Tile(Shape::Ghost, _) if has_shades => {
            let (ink, paper) = (look.theme.rgb(cell.ink), look.theme.rgb(cell.paper));
            return filled(Pen::solid(look, ink.over(paper, 32)));
        }
        Glyph::Tile(Shape::Symbol(symbol), _) if is_unicode => {
            let mut glyphs = symbol.glyph.chars();
            let first = glyphs.next().unwrap_or(' ');
            [first, if is_wide(first) { Spot::TAIL } else { glyphs.next().unwrap_or(' ') }]
        }
        Glyph::Tile(shape, _) => shape.ascii(),
        Glyph::Edge(edge) if !has_shades => [edge.ascii(), ' '],
        // Hangul is there only if the player asked for Korean, and has no other spelling.
        Glyph::Char(c) if is_unicode || c.is_ascii() || is_hangul(c) => [c, Spot::TAIL],
        Glyph::Char(c) => in_ascii(c),
        _ => [' ', ' '],
    };
    let pen = Pen::new(look, cell.ink, cell.paper, cell.bold);
    glyphs.map(|glyph| Spot::new(glyph, pen))
}

fn is_wide(c: char) -> bool {
    width(c.encode_utf8(&mut [0; 4])) == 2
}

pub(super) fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | 'ㄱ'..='ㅣ')
}

fn in_ascii(c: char) -> [char; 2] {
    match c {
        '←' => ['<', '-'],
        '→' => ['-', '>'],
        '↑' => ['/', '\\'],
        '↓' => ['\\', '/'],
        '×' => ['x', ' '],
        '°' => ['o', ' '],
        '·' => ['-', ' '],
        '…' => ['.', '.'],
        '░' => [':', ':'],
        '▀'..='▟' | '■' => ['#', '#'],
        _ => [Dots::of(c).map_or('?', Dots::ascii), ' '],
    }
}
