//! Turns cells of a board, counted from the floor up, into places on a canvas.

use oraksil_engine::{Canvas, Point, Tile};

use crate::board::{Board, VISIBLE_ROWS};
use crate::piece::{Piece, Spot};

#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// The left end of the row just under the board's lowest.
    pub(super) floor: Point,
    /// 1, or 2 for big tiles.
    pub(super) scale: i32,
    /// Rows from this one up are not drawn.
    pub(super) rows: i8,
}

impl Grid {
    /// Twenty rows of plain tiles.
    pub(super) fn plain(floor: impl Into<Point>) -> Self {
        Self { floor: floor.into(), scale: 1, rows: VISIBLE_ROWS }
    }

    /// The top left corner of a cell.
    pub(super) fn corner(self, (x, y): Spot) -> Point {
        self.floor + Point::new(i32::from(x) * 2 * self.scale, -(i32::from(y) + 1) * self.scale)
    }

    pub(super) fn put(self, canvas: &mut Canvas, cell: Spot, tile: Tile) {
        match self.scale {
            _ if cell.1 >= self.rows => {}
            1 => canvas.tile(self.corner(cell), tile),
            _ => canvas.big_tile(self.corner(cell), tile),
        }
    }

    pub(super) fn piece(self, canvas: &mut Canvas, piece: Piece, tile: Tile) {
        for cell in piece.cells() {
            self.put(canvas, cell, tile);
        }
    }

    /// Asks `tile` about each cell that is drawn of a board.
    pub(super) fn cover(
        self,
        canvas: &mut Canvas,
        board: &Board,
        tile: impl Fn(Spot) -> Option<Tile>,
    ) {
        for y in 0..self.rows {
            for x in 0..board.width() {
                if let Some(tile) = tile((x, y)) {
                    self.put(canvas, (x, y), tile);
                }
            }
        }
    }

    /// Walls and a floor, one tile thick, around an area of this many columns.
    pub(super) fn frame(self, canvas: &mut Canvas, width: i8, tile: Tile) {
        for y in -1..self.rows {
            self.put(canvas, (-1, y), tile);
            self.put(canvas, (width, y), tile);
        }
        self.row(canvas, -1, width, tile);
    }

    /// A frame with a ceiling.
    pub(super) fn closed_frame(self, canvas: &mut Canvas, width: i8, tile: Tile) {
        let taller = Self { rows: self.rows + 1, ..self };
        taller.frame(canvas, width, tile);
        taller.row(canvas, self.rows, width, tile);
    }

    pub(super) fn row(self, canvas: &mut Canvas, y: i8, width: i8, tile: Tile) {
        for x in 0..width {
            self.put(canvas, (x, y), tile);
        }
    }
}
