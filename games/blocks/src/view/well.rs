//! The board of the modern and NES modes, with its effects.

use oraksil_engine::{Canvas, Color, Millis, Point, Rect, Shape, Status, Symbol, Tile};

use super::grid::Grid;
use super::{block_color, coach, color, effect_step, ending_step};
use crate::Blocks;
use crate::board::VISIBLE_ROWS;
use crate::challenge::Challenge;
use crate::game::COUNTDOWN_BEAT;
use crate::piece::{Kind, Piece, Spot};
use crate::player::Lock;
use crate::system::System;
use crate::time::Micros;

pub(super) const COLUMNS: i8 = 10;
pub(super) const ENDING: Millis = Millis(600);
const LOCK_FLASH: Millis = Millis(120);
const BURST: Millis = Millis(200);
/// A step for each pair of columns, from the middle out.
const WIPE_STEPS: u64 = 5;
const NES_WIPE: Millis = Micros::frames(20).ceil();

const PAPER: Color = Color::SURFACE;
const EMPTY: Tile = Tile::new(Shape::Grid, Color::LINE);
static TARGET: Symbol = Symbol::new("<>", "<>");
/// A cell of the target that the ghost lies on.
static COVERED: Symbol = Symbol::new("><", "><");

pub(super) fn draw(game: &Blocks, grid: Grid, canvas: &mut Canvas) {
    let area = grid.area(COLUMNS, VISIBLE_ROWS);
    grid.fill(canvas, COLUMNS, VISIBLE_ROWS, EMPTY.on(PAPER));
    draw_walls(game, area, canvas);
    draw_stack(game, grid, canvas);
    if let Some(lock) = game.recent.lock.as_ref().filter(|_| game.rules.system == System::Modern) {
        draw_lock(game, lock, grid, canvas);
    }
    if game.status != Status::Playing {
        return;
    }
    let piece = game.player.piece();
    let ghost = piece.filter(|_| game.rules.system.parts().ghost);
    let ghost = ghost.map(|piece| game.player.board().landing(piece));
    if let Some(ghost) = ghost {
        grid.piece(canvas, ghost, Tile::new(Shape::Ghost, color(ghost.kind)));
    }
    if let Challenge::Drill(drill) = &game.challenge {
        let target = drill.target.landing(game.player.board());
        for cell in target.cells() {
            let is_covered = ghost.is_some_and(|ghost| ghost.cells().contains(&cell));
            let tile = if is_covered {
                Tile::symbol(&COVERED, Color::TEXT).on(color(target.kind).over(PAPER, 45))
            } else {
                Tile::symbol(&TARGET, Color::BACKGROUND).on(Color::TEXT.over(PAPER, 80))
            };
            grid.put(canvas, cell, tile);
        }
        let air = Rect::new(area.x, area.y + 5 * grid.scale, area.width, area.height / 2);
        coach::draw_lesson(drill, &mut canvas.within(air));
    }
    if let Some(piece) = piece {
        grid.piece(canvas, piece, Tile::new(Shape::Block, color(piece.kind)));
    }
    if let Some(countdown) = game.countdown {
        let left = countdown.end - canvas.now().into();
        draw_digit(left.0.div_ceil(COUNTDOWN_BEAT.0), area, grid.scale, canvas);
    }
}

/// The walls fill from the floor up as the goal comes nearer, and turn red in danger.
fn draw_walls(game: &Blocks, well: Rect, canvas: &mut Canvas) {
    let (done, all) = game.challenge.progress(&game.player, &game.rules).unwrap_or((0, 1));
    let filled = (done * well.height as u32 / all) as i32;
    let is_warning = game.is_in_danger() && game.status != Status::Won;
    let plain = if is_warning { Color::DANGER } else { Color::LINE };
    let lit = if is_warning { 0 } else { filled };
    let brick = |ink| Tile::new(Shape::Wall, ink);
    for x in [well.x - 2, well.right()] {
        canvas.fill_tiles(Rect::new(x, well.y, 2, well.height - lit), brick(plain));
        canvas.fill_tiles(Rect::new(x, well.bottom() - lit, 2, lit), brick(Color::TEAL));
    }
    let floor = Rect::new(well.x - 2, well.bottom(), well.width + 4, 1);
    canvas.fill_tiles(floor, brick(if lit > 0 { Color::TEAL } else { plain }));
}

fn draw_stack(game: &Blocks, grid: Grid, canvas: &mut Canvas) {
    // The NES keeps its full rows on the screen while it wipes them.
    let is_between_nes_pieces = game.rules.system == System::Nes && game.player.piece().is_none();
    let wiped =
        game.recent.lock.as_ref().filter(|lock| is_between_nes_pieces && !lock.rows.is_empty());
    let wipe =
        wiped.and_then(|lock| Some((lock, effect_step(canvas, lock.at, NES_WIPE, WIPE_STEPS)?)));
    let stack = wipe.map_or(&game.player.position.stack, |(lock, _)| &lock.uncleared);
    let ended_rows =
        ending_step(game, canvas, ENDING, grid.rows as u64).map_or(0, |rows| rows as i8);
    grid.cover(canvas, COLUMNS, stack.board().height().max(ended_rows), |(x, y)| {
        let is_wiped =
            wipe.is_some_and(|(lock, step)| lock.rows.contains(&y) && from_middle(x) <= step);
        let ink = match stack.block((x, y)).filter(|_| !is_wiped) {
            _ if y < ended_rows && game.status == Status::Won => return fireworks((x, y)),
            Some(_) if y < ended_rows => Color::GREY,
            Some(block) => block_color(block, y, color),
            None => return None,
        };
        Some(Tile::new(Shape::Block, ink))
    });
}

fn from_middle(x: i8) -> u64 {
    u64::from((2 * x + 1).abs_diff(COLUMNS) / 2)
}

/// A won game fills the well with chevrons in the colours of the pieces.
fn fireworks((x, y): Spot) -> Option<Tile> {
    const RAINBOW: [Kind; 7] = [Kind::Z, Kind::L, Kind::O, Kind::S, Kind::I, Kind::J, Kind::T];
    let band = from_middle(x) as usize + y as usize;
    (y < VISIBLE_ROWS).then(|| Tile::new(Shape::Block, color(RAINBOW[band / 2 % RAINBOW.len()])))
}

/// A streak where the piece dropped, then a flash of it, or a burst along the rows that it cleared.
fn draw_lock(game: &Blocks, lock: &Lock, grid: Grid, canvas: &mut Canvas) {
    let board = game.player.board();
    let ink = color(lock.piece.kind);
    if effect_step(canvas, lock.at, LOCK_FLASH, 1).is_some() && game.status == Status::Playing {
        for rows_up in (1..=lock.dropped.min(6)).rev() {
            let glow = EMPTY.on(ink.over(PAPER, 21 - 3 * rows_up as u8));
            let cells = lock.piece.moved((0, rows_up)).cells().into_iter();
            for cell in cells.filter(|&cell| board.is_free(cell) && cell.1 < VISIBLE_ROWS) {
                grid.put(canvas, cell, glow);
            }
        }
        // Rising garbage may have carried the piece away.
        if *lock.uncleared == game.player.position.stack {
            grid.piece(canvas, lock.piece, Tile::new(Shape::Block, Color::TEXT.over(ink, 45)));
        }
    }
    if lock.rows.is_empty() {
        return;
    }
    if let Some(step) = effect_step(canvas, lock.at, BURST, WIPE_STEPS) {
        let glow = if lock.clear.is_difficult() { Color::ACCENT } else { Color::TEXT };
        let tile = Tile::new(Shape::Wall, glow.over(PAPER, 100 - 12 * step as u8));
        for &y in &lock.rows {
            for x in (0..COLUMNS).filter(|&x| from_middle(x) >= step) {
                grid.put(canvas, (x, y), tile);
            }
        }
    }
}

/// A digit of the countdown, made of blocks.
fn draw_digit(digit: u64, well: Rect, scale: i32, canvas: &mut Canvas) {
    const DIGITS: [(Kind, [&str; 5]); 3] = [
        (Kind::S, [".#.", "##.", ".#.", ".#.", "###"]),
        (Kind::O, ["###", "..#", "###", "#..", "###"]),
        (Kind::Z, ["###", "..#", ".##", "..#", "###"]),
    ];
    let Some((kind, rows)) = DIGITS.get((digit as usize).wrapping_sub(1)) else { return };
    let grid = Grid { scale, ..Grid::plain(well.corner() + Point::new(7 * scale, 8 * scale)) };
    for (y, row) in (0..).zip(rows.iter().rev()) {
        for (x, _) in row.match_indices('#') {
            grid.put(canvas, (x as i8, y), Tile::new(Shape::Block, color(*kind)));
        }
    }
}

/// A piece as it will appear, in the middle of an area two cells high.
pub(super) fn draw_preview(piece: Piece, ink: Color, area: Rect, scale: i32, canvas: &mut Canvas) {
    let columns = piece.cells().map(|(x, _)| i32::from(x));
    let (left, right) = columns.into_iter().fold((i32::MAX, 0), |(l, r), x| (l.min(x), r.max(x)));
    let x = area.x + area.width / 2 - (left + right + 1) * scale;
    let rows = i32::from(piece.cells()[0].1 - piece.bottom() + 1) * scale;
    let grid = Grid { scale, ..Grid::plain((x, area.bottom() - (area.height - rows) / 2)) };
    grid.piece(canvas, piece.moved((0, -piece.bottom())), Tile::new(Shape::Block, ink));
}
