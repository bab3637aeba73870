//! Every place where a piece can come to rest, found for whole boards of places at a time.

#![expect(clippy::inline_always, reason = "only inlined code gets the chosen instructions")]

mod flood;
mod keys;
mod moves;
mod plane;
mod resting;

use oraksil_engine::{Problem, Text};
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::piece::{DOWN, Kind, Piece};
use crate::rotation::Rotation;
use crate::rules::Rules;
use crate::scoring::Spin;
use crate::time::Micros;
pub(crate) use keys::{Steering, keys};
use moves::WIDTH;
pub(crate) use resting::Resting;

const LONGEST_PERFT: usize = 10;

/// Where a piece locks, and the spin that it scores there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Placement {
    pub(crate) piece: Piece,
    pub(crate) spin: Option<Spin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gravity {
    /// Keys can be quicker than it.
    Gentle,
    /// The piece lands after every key.
    Instant,
}

impl Gravity {
    pub(crate) fn of(rules: &Rules, level: u32) -> Self {
        match rules.fall_time(level, false) {
            Some(Micros::ZERO) => Self::Instant,
            _ => Self::Gentle,
        }
    }
}

/// Visits each set of cells on which an SRS piece can lock, once for each spin that it can score.
pub(crate) fn placements(
    board: &Board,
    start: Piece,
    gravity: Gravity,
    mut visit: impl FnMut(Placement),
) {
    if gravity == Gravity::Instant {
        keys::placements(board, start, Steering { gravity, half_turns: false }).for_each(visit);
    } else if start.kind == Kind::T {
        let spins = [None, Some(Spin::Mini), Some(Spin::Full)];
        for (spin, resting) in spins.into_iter().zip(&Resting::by_spin(board, start)) {
            resting.for_each(|piece| visit(Placement { piece, spin }));
        }
    } else {
        Resting::find(board, start).for_each(|piece| visit(Placement { piece, spin: None }));
    }
}

/// Counts the ways to place a queue of pieces, such as `IOLJS`, on an empty board.
///
/// Two ways differ if any piece rests on other cells. Pieces move left, right and down, and
/// make the quarter turns of SRS; full rows clear. The counts are a check on a move generator.
///
/// The queue has 1 to 10 pieces, and each makes the count take some 10 to 40 times as long.
///
/// ```
/// assert_eq!(oraksil_blocks::perft("IOL"), Ok(5266));
/// ```
pub fn perft(queue: &str) -> Result<u64, Problem> {
    let queue = Kind::list(queue, LONGEST_PERFT)?;
    let (&first, rest) = queue.split_first().ok_or_else(|| {
        Problem::new(Text::new("name some pieces, such as IOL", "IOL처럼 블록 이름을 적으세요"))
    })?;
    Ok(count(&Board::new(WIDTH), first, rest))
}

fn count(board: &Board, kind: Kind, rest: &[Kind]) -> u64 {
    let start = |kind| Piece::spawn(Rotation::Srs, kind).moved(DOWN);
    let resting = Resting::find(board, start(kind));
    let Some((&next, rest)) = rest.split_first() else { return resting.count() };
    let mut total = 0;
    resting.for_each(|piece| {
        let mut board = *board;
        board.place(piece);
        total += if rest.is_empty() { Resting::find(&board, start(next)).count() } else { count(&board, next, rest) };
    });
    total
}
