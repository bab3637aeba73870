//! Every place where a piece can come to rest, found for whole boards of places at a time.

mod flood;
mod keys;
mod moves;
mod plane;

use oraksil_engine::{Problem, Text};
use serde::{Deserialize, Serialize};

use crate::board::{Board, ROWS};
use crate::piece::{DOWN, Facing, Kind, Piece};
use crate::rotation::Rotation;
use crate::rules::Rules;
use crate::scoring::Spin;
use crate::time::Micros;
use flood::Flood;
pub(crate) use keys::{Steering, keys};
use moves::Moves;
use plane::{Plane, ROWS_A_WORD, WIDTH};

const LONGEST_PERFT: usize = 10;
const MOST_WORDS: usize = ROWS.div_ceil(ROWS_A_WORD as usize);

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
    let resting = Resting::find(board, start);
    let mut may_spin = false;
    if start.kind == Kind::T {
        let motion = crate::scoring::Motion::Turn;
        resting.for_each(|piece| may_spin |= Spin::of(piece, motion, board).is_some());
    }
    if may_spin || gravity == Gravity::Instant {
        keys::placements(board, start, Steering { gravity, half_turns: false }).for_each(visit);
    } else {
        resting.for_each(|piece| visit(Placement { piece, spin: None }));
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
    let start = Piece::spawn(Rotation::Srs, kind).moved(DOWN);
    let resting = Resting::find(board, start);
    let Some((&next, rest)) = rest.split_first() else { return resting.count() };
    let mut total = 0;
    resting.for_each(|piece| {
        let mut board = *board;
        board.place(piece);
        total += count(&board, next, rest);
    });
    total
}

/// The resting places that an SRS piece can reach, each set of cells once.
pub(crate) struct Resting {
    kind: Kind,
    /// The words of a [`Plane`] for each shape, of which only so many are in use.
    places: [[u64; MOST_WORDS]; 4],
    words: usize,
}

impl Resting {
    /// Floods the fewest words that hold the stack and a row of air.
    pub(crate) fn find(board: &Board, start: Piece) -> Self {
        let turns_freely = start.y >= board.height() + 2;
        match board.height() / ROWS_A_WORD {
            0 if turns_freely => Self::of::<1>(start.kind, Flood::from_the_sky(board, start)),
            1 if turns_freely => Self::of::<2>(start.kind, Flood::from_the_sky(board, start)),
            2 if turns_freely => Self::of::<3>(start.kind, Flood::from_the_sky(board, start)),
            _ => Self::of::<MOST_WORDS>(start.kind, Flood::from_piece(board, start)),
        }
    }

    fn of<const WORDS: usize>(kind: Kind, flood: Flood<WORDS>) -> Self {
        let mut places = [[0; MOST_WORDS]; 4];
        for (places, Plane(words)) in places.iter_mut().zip(flood.resting()) {
            places[..WORDS].copy_from_slice(&words);
        }
        Self { kind, places, words: WORDS }
    }

    pub(crate) fn count(&self) -> u64 {
        let words = self.places[..Moves::of(self.kind).shapes]
            .iter()
            .flat_map(|words| &words[..self.words]);
        words.map(|word| u64::from(word.count_ones())).sum()
    }

    pub(crate) fn for_each(&self, mut visit: impl FnMut(Piece)) {
        for (facing, words) in Facing::ALL.into_iter().zip(&self.places) {
            let (left, bottom) = Moves::of(self.kind).corners[facing as usize];
            for (floor, mut word) in (0..).step_by(ROWS_A_WORD as usize).zip(*words) {
                while word != 0 {
                    let bit = word.trailing_zeros() as i8;
                    let (x, y) = (bit % WIDTH - left, floor + bit / WIDTH - bottom);
                    visit(Piece { rotation: Rotation::Srs, kind: self.kind, facing, x, y });
                    word &= word - 1;
                }
            }
        }
    }
}
