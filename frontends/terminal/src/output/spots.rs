//! What each column of this terminal should hold to show a frame.

use oraksil_engine::{Cell, Color, Frame, Glyph, Point, Role, Shape, width};

use super::braille::{Dots, Raster};
use super::pen::Pen;
use crate::{Charset, Colors, Look};

/// A control code, which no frame holds, so whatever comes differs from it.
const UNKNOWN: char = '\x7f';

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

/// The back buffer: what the terminal shows, once the changes found so far are written.
#[derive(Default)]
pub(super) struct Spots {
    /// The last frame's cells. Comparing a cell costs far less than working out its spot.
    cells: Vec<Cell>,
    spots: Vec<Spot>,
}

impl Spots {
    pub(super) fn get(&self, index: usize) -> Option<Spot> {
        self.spots.get(index).copied()
    }

    /// Makes the next frame count as changed throughout.
    pub(super) fn forget(&mut self) {
        self.cells.clear();
        self.spots.clear();
    }

    /// Takes on a frame of the same size as the last, and tells of each spot that changes, in
    /// reading order.
    pub(super) fn update(
        &mut self,
        frame: &Frame,
        look: Look,
        mut changed: impl FnMut(usize, Spot),
    ) {
        let columns = frame.size().width as usize;
        let count = columns * frame.size().height as usize;
        self.cells.resize(count, Cell::new(Glyph::Char(UNKNOWN), Color::TEXT, Color::TEXT));
        self.spots.resize(count, Spot { glyph: UNKNOWN, pen: Pen::default() });

        let rasters: Vec<_> =
            frame.pictures().iter().map(|(area, picture)| Raster::new(*area, picture)).collect();
        // Most cells are like the one before, so each is worked out once for as long as it repeats.
        let mut last = (Cell::BLANK, spots_of(Cell::BLANK, look));
        for (y, (row, old_row)) in
            frame.rows().zip(self.cells.chunks_mut(columns.max(1))).enumerate()
        {
            if row == old_row {
                continue;
            }
            for (x, (&cell, old)) in row.iter().zip(old_row).enumerate() {
                // The back buffer holds a picture's cells as braille, so those never match.
                if cell == *old {
                    continue;
                }
                let cell = in_braille(cell, Point::new(x as i32, y as i32), &rasters);
                if std::mem::replace(old, cell) == cell || cell.is_tail() {
                    continue;
                }
                if cell != last.0 {
                    last = (cell, spots_of(cell, look));
                }
                let is_wide = row.get(x + 1).is_some_and(|next| next.is_tail());
                for (index, &spot) in (y * columns + x..).zip(&last.1[..=usize::from(is_wide)]) {
                    if std::mem::replace(&mut self.spots[index], spot) != spot {
                        changed(index, spot);
                    }
                }
            }
        }
    }
}

/// A cell that shows a part of a picture becomes that part's dots.
fn in_braille(cell: Cell, at: Point, rasters: &[Raster]) -> Cell {
    let Glyph::Picture(picture) = cell.glyph() else { return cell };
    let (dots, ink) = rasters[usize::from(picture)].cell(at);
    Cell::new(Glyph::Char(dots.braille()), ink, cell.paper())
}

/// A cell's own spot, and the next one in case it is two columns wide.
fn spots_of(cell: Cell, look: Look) -> [Spot; 2] {
    let has_shades = look.colors >= Colors::Indexed;
    let is_unicode = look.charset == Charset::Unicode;
    let filled = |pen| [Spot::new(' ', pen); 2];
    let pattern = || pattern(cell.ink().role()).filter(|_| look.has_patterns);
    let solid = || {
        let color = if has_shades { cell.ink() } else { cell.ink().faded(100) };
        Pen::new(look, Color::BACKGROUND, color, false)
    };
    let glyphs = match cell.glyph() {
        Glyph::Tile(Shape::Block, _) if look.colors == Colors::None => {
            pattern().unwrap_or(Shape::Block.ascii())
        }
        Glyph::Tile(Shape::Block, _) => {
            return match (pattern(), cell.ink().role(), look.colors) {
                (Some(glyphs), ..) => glyphs.map(|glyph| Spot::new(glyph, solid())),
                (None, Role::Orange, Colors::Ansi) => {
                    [Spot::new(if is_unicode { '░' } else { '#' }, Pen::RED_ON_YELLOW); 2]
                }
                // A space on a coloured background is the only solid that every font gets right.
                _ => filled(solid()),
            };
        }
        Glyph::Tile(Shape::Wall, _) if look.colors > Colors::None => return filled(solid()),
        Glyph::Tile(Shape::Ghost, _) if look.colors == Colors::True => {
            let (ink, paper) = (look.theme.rgb(cell.ink()), look.theme.rgb(cell.paper()));
            return filled(Pen::solid(look, ink.over(paper, 32)));
        }
        // With fewer colours, dark shades lose their hue.
        Glyph::Tile(Shape::Ghost, _) if is_unicode => ['░', '░'],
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
    let pen = Pen::new(look, cell.ink(), cell.paper(), cell.is_bold());
    glyphs.map(|glyph| Spot::new(glyph, pen))
}

/// What tells a block of this colour apart without the colour. The window's art follows it.
fn pattern(role: Role) -> Option<[char; 2]> {
    Some(match role {
        Role::Red => ['\\', '\\'],
        Role::Orange => ['*', '*'],
        Role::Yellow => ['(', ')'],
        Role::Green => ['/', '/'],
        Role::Cyan => ['=', '='],
        Role::Blue => ['|', '|'],
        Role::Purple => ['+', '+'],
        _ => return None,
    })
}

fn is_wide(c: char) -> bool {
    width(c.encode_utf8(&mut [0; 4])) == 2
}

pub(super) fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | 'ㄱ'..='ㅣ')
}

fn in_ascii(c: char) -> [char; 2] {
    match c {
        '←' => ['<', ' '],
        '→' => ['>', ' '],
        '↑' => ['^', ' '],
        '↓' => ['v', ' '],
        '×' => ['x', ' '],
        '°' => ['o', ' '],
        '·' => ['-', ' '],
        '…' => ['.', '.'],
        '░' => [':', ':'],
        '▀'..='▟' | '■' => ['#', '#'],
        _ => [Dots::of(c).map_or('?', Dots::ascii), ' '],
    }
}
