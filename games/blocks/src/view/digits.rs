//! Digits made of blocks, three cells wide and five high.

use oraksil_engine::{Canvas, Color, Point, Shape, Tile};

use super::grid::Grid;

const FONT: [&str; 5] = [
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### .## ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
];

/// `foot` is just under its bottom left corner.
pub(super) fn draw(digit: u32, ink: Color, foot: Point, scale: i32, canvas: &mut Canvas) {
    let grid = Grid { scale, ..Grid::plain(foot) };
    for (y, row) in (0..).zip(FONT.iter().rev()) {
        let strokes = row.split(' ').nth(digit as usize).unwrap_or_default();
        for (x, _) in strokes.match_indices('#') {
            grid.put(canvas, (x as i8, y), Tile::new(Shape::Block, ink));
        }
    }
}
