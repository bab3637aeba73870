//! Every place where a piece can come to rest, found a whole row of places at a time.

use oraksil_engine::{Problem, Text};

use crate::board::{Board, ROWS};
use crate::piece::{DOWN, Facing, Kind, Piece, Turn};
use crate::rotation::Rotation;

const LONGEST_PERFT: usize = 10;
/// Bit `x + MARGIN` stands for column x, since an upright I has its box outside the wall.
const MARGIN: i8 = 2;

/// A set of places for one piece: a row of bits for each facing and each y.
type Places = [[u16; ROWS]; 4];

/// Counts the ways to place a queue of pieces, such as `IOLJS`, on an empty board.
///
/// Two ways differ if any piece rests on other cells. Pieces move left, right and down, and
/// make the quarter turns of SRS; full rows clear. The counts are a check on a move generator.
///
/// The queue has 1 to 10 pieces, and each makes the count take some 10 to 35 times as long.
///
/// ```
/// assert_eq!(oraksil_blocks::perft("IOL"), Ok(5266));
/// ```
pub fn perft(queue: &str) -> Result<u64, Problem> {
    let queue = Kind::list(queue, LONGEST_PERFT)?;
    let (&first, rest) = queue.split_first().ok_or_else(|| {
        Problem::new(Text::new("name some pieces, such as IOL", "IOL처럼 블록 이름을 적으세요"))
    })?;
    Ok(count(&Board::new(10), first, rest))
}

fn count(board: &Board, kind: Kind, rest: &[Kind]) -> u64 {
    let start = Piece::spawn(Rotation::Srs, kind).moved(DOWN);
    let resting = Resting::find(board, start);
    let Some((&next, rest)) = rest.split_first() else { return resting.count() };
    let after = |piece: Piece| {
        let mut board = *board;
        for cell in piece.cells() {
            board.fill(cell);
        }
        board.clear();
        count(&board, next, rest)
    };
    resting.pieces().map(after).sum()
}

/// The resting places that an SRS piece can reach, each set of cells once.
pub(crate) struct Resting {
    start: Piece,
    places: Places,
    /// No place is in this row or above.
    ceiling: usize,
}

impl Resting {
    pub(crate) fn find(board: &Board, start: Piece) -> Self {
        // Two rows over the stack every place is free and reachable, so the flood can begin there.
        let sky = board.height() + 2;
        let ceiling = if sky <= start.y { sky as usize + 1 } else { ROWS };
        let mut flood = Flood::new(board, start.kind, ceiling);
        if sky <= start.y {
            for facing in 0..4 {
                flood.reached[facing][sky as usize] = flood.free[facing][sky as usize];
            }
        } else if board.fits(start) {
            flood.reached[start.facing as usize][start.y as usize] = 1 << (start.x + MARGIN);
        }
        flood.spread();
        Self { start, places: flood.resting(), ceiling }
    }

    fn count(&self) -> u64 {
        let rows = self.places.iter().flat_map(|rows| &rows[..self.ceiling]);
        rows.map(|row| u64::from(row.count_ones())).sum()
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece> {
        let rows =
            Facing::ALL.into_iter().flat_map(|facing| (0..self.ceiling).map(move |y| (facing, y)));
        rows.flat_map(move |(facing, y)| {
            let mut row = self.places[facing as usize][y];
            std::iter::from_fn(move || {
                let x = (row != 0).then(|| row.trailing_zeros() as i8 - MARGIN)?;
                row &= row - 1;
                Some(Piece { facing, x, y: y as i8, ..self.start })
            })
        })
    }
}

struct Flood {
    kind: Kind,
    ceiling: usize,
    /// Where the piece fits, and where of that it has got to.
    free: Places,
    reached: Places,
}

impl Flood {
    fn new(board: &Board, kind: Kind, ceiling: usize) -> Self {
        let mut free = [[0; ROWS]; 4];
        for (rows, facing) in free.iter_mut().zip(Facing::ALL) {
            let shape = Rotation::Srs.shape(kind, facing);
            // A kick reaches two rows up, and must be seen to succeed there.
            for (y, row) in (0..).zip(rows.iter_mut().take(ceiling + 2)) {
                let fits = |(dx, dy): (i8, i8)| board.gaps(y + dy) << (MARGIN - dx);
                *row = shape.into_iter().map(fits).fold(u16::MAX, |all, one| all & one);
            }
        }
        Self { kind, ceiling, free, reached: [[0; ROWS]; 4] }
    }

    fn spread(&mut self) {
        for facing in Facing::ALL {
            self.slide(facing);
        }
        let mut grew = true;
        while grew {
            grew = false;
            for to in Facing::ALL {
                for turn in [Turn::Clockwise, Turn::Counter] {
                    // On most boards sliding reaches everything, and no turn need be tried.
                    if !self.is_complete(to) && self.turn(to.before(turn), turn) {
                        self.slide(to);
                        grew = true;
                    }
                }
            }
        }
    }

    fn is_complete(&self, facing: Facing) -> bool {
        self.reached[facing as usize][..self.ceiling] == self.free[facing as usize][..self.ceiling]
    }

    /// Spreads one facing left, right and down.
    fn slide(&mut self, facing: Facing) {
        let mut above = 0;
        for y in (0..self.ceiling).rev() {
            let (free, row) =
                (self.free[facing as usize][y], &mut self.reached[facing as usize][y]);
            let mut wider = *row | above & free;
            loop {
                *row = wider;
                wider |= (wider << 1 | wider >> 1) & free;
                if wider == *row {
                    break;
                }
            }
            above = wider;
        }
    }

    /// Turns every reached place of one facing, and tells whether that reached a new one.
    fn turn(&mut self, from: Facing, turn: Turn) -> bool {
        let to = from.after(turn) as usize;
        let mut waiting = self.reached[from as usize];
        let mut grew = false;
        for (dx, dy) in Rotation::Srs.kicks(self.kind, from, turn) {
            // A bit that comes round the end lands far outside the board, where nothing is free.
            let sideways = u32::from(dx.rem_euclid(16) as u8);
            for (y, row) in waiting.iter_mut().enumerate().take(self.ceiling) {
                let landing = y.wrapping_add_signed(dy.into());
                let Some(free) = self.free[to].get(landing) else { continue };
                let landed = row.rotate_left(sideways) & free;
                *row &= !landed.rotate_right(sideways);
                grew |= landing < self.ceiling && landed & !self.reached[to][landing] != 0;
                self.reached[to][landing] |= landed;
            }
        }
        grew
    }

    fn resting(&self) -> Places {
        let mut places = [[0; ROWS]; 4];
        for ((places, reached), free) in places.iter_mut().zip(&self.reached).zip(&self.free) {
            places[0] = reached[0];
            for y in 1..self.ceiling {
                places[y] = reached[y] & !free[y - 1];
            }
        }
        let [mut north, mut east, south, west] = places;
        let none = [0; ROWS];
        match self.kind {
            Kind::T | Kind::L | Kind::J => places,
            Kind::O => [north, none, none, none],
            // South covers the cells of north a row lower, and west those of east a column left.
            Kind::I | Kind::S | Kind::Z => {
                for y in 0..self.ceiling {
                    north[y] |= south.get(y + 1).unwrap_or(&0);
                    east[y] |= west[y] >> 1;
                }
                [north, east, none, none]
            }
        }
    }
}
