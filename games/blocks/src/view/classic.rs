//! The look of the C++ tutorial: no colour, a solid frame, and the score.

use oraksil_engine::{Canvas, Color, Game, Millis, Rect, Size, Status, Symbol, Text, Tile};

use super::grid::Grid;
use crate::Blocks;

pub(super) const ENDING: Millis = Millis(1500);

pub(super) static BOXED: Symbol = Symbol::new("▣", "##");
pub(super) static HOLLOW: Symbol = Symbol::new("□", "[]");

/// The tutorial's console, as far as it drew on it.
const CONSOLE: Size = Size::new(44, 23);
const MAP: Rect = Rect::new(3, 1, 24, 22);

pub(super) fn draw(game: &Blocks, canvas: &mut Canvas) {
    let canvas = &mut canvas.centered(CONSOLE);
    let grid = Grid::plain((MAP.x + 2, MAP.bottom() - 1));
    let board = game.player.board();
    let block = Tile::symbol(&HOLLOW, Color::TEXT);
    grid.closed_frame(canvas, board.width(), Tile::symbol(&BOXED, Color::TEXT));
    grid.cover(canvas, board.width(), board.height(), |cell| {
        (!board.is_free(cell)).then_some(block)
    });
    if let Some(piece) = game.player.piece() {
        grid.piece(canvas, piece, block);
    }

    let end = canvas.print((MAP.right() + 2, MAP.y), Text::new("Score:", "점수:"), Color::TEXT);
    canvas.print((end, MAP.y), format!("{:6}", game.score()), Color::TEXT);
    if game.status != Status::Playing {
        let canvas = &mut canvas.within(MAP.centered(Size::new(16, 3)));
        canvas.fill(canvas.area(), Color::BACKGROUND);
        canvas.print_centered(1, Text::new("Game Over", "게임 오버"), Color::TEXT);
    }
}
