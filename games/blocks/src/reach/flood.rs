//! Moves a piece from all the places that it has reached at once, until it reaches no more.
//!
//! A place is the lower left corner of the box around the piece's cells. So facings of the same
//! shape, such as the two flat ones of S, name the same cells by the same place.

use super::plane::Plane;
use crate::board::Board;
use crate::piece::{DOWN, Facing, Kind, Piece, Side, Spot, Turn};
use crate::rotation::{Rotation, quarter_kicks};

/// How many facings differ in shape. The others repeat them.
pub(super) fn shapes(kind: Kind) -> usize {
    match kind {
        Kind::O => 1,
        Kind::I | Kind::S | Kind::Z => 2,
        Kind::T | Kind::L | Kind::J => 4,
    }
}

/// The step from a piece's `x` and `y` to its place.
#[inline]
pub(super) fn corner(kind: Kind, facing: Facing) -> Spot {
    let cells = Rotation::Srs.shape(kind, facing);
    cells.into_iter().fold(cells[0], |(left, bottom), (x, y)| (left.min(x), bottom.min(y)))
}

/// The kind is a constant, so that each is compiled with its own shapes and kicks.
pub(super) struct Flood<const KIND: usize, const WORDS: usize> {
    /// For each facing: where the piece fits, and where of that it has got to.
    free: [Plane<WORDS>; 4],
    reached: [Plane<WORDS>; 4],
}

impl<const KIND: usize, const WORDS: usize> Flood<KIND, WORDS> {
    const KIND: Kind = Kind::ALL[KIND];

    /// For a piece with room to turn over the stack, and a plane whose top row is over it too.
    /// All that can be dropped into is reached from the start.
    pub(super) fn from_the_sky(board: &Board) -> Self {
        let mut flood = Self::new(board);
        for facing in 0..shapes(Self::KIND) {
            flood.reach(facing, !(!flood.free[facing]).shadow());
        }
        for facing in shapes(Self::KIND)..4 {
            flood.reached[facing] = flood.reached[facing - shapes(Self::KIND)];
        }
        flood
    }

    /// For a plane that holds the whole board.
    pub(super) fn from_piece(board: &Board, start: Piece) -> Self {
        let mut flood = Self::new(board);
        if board.fits(start) {
            let Piece { x, y, facing, .. } = start.moved(corner(Self::KIND, start.facing));
            flood.reach(facing as usize, Plane::single((x, y)));
        }
        flood
    }

    /// The reachable resting places of each of the [`shapes`].
    pub(super) fn resting(mut self) -> [Plane<WORDS>; 4] {
        let grounded = self.free.map(|free| free & !free.before(DOWN));
        loop {
            let mut resting = [Plane::EMPTY; 4];
            for (facing, reached) in self.reached.into_iter().enumerate() {
                let shape = facing % shapes(Self::KIND);
                resting[shape] = resting[shape] | reached & grounded[shape];
            }
            // On most boards sliding reaches everything, and no turn need be tried.
            let is_all = (0..shapes(Self::KIND)).all(|i| (grounded[i] & !resting[i]).is_empty());
            if is_all || !self.turn_every_way() {
                return resting;
            }
        }
    }

    fn new(board: &Board) -> Self {
        let gaps = Plane::gaps(board);
        let mut free = [!Plane::EMPTY; 4];
        for (free, facing) in free.iter_mut().zip(Facing::ALL) {
            let (left, bottom) = corner(Self::KIND, facing);
            for (x, y) in Rotation::Srs.shape(Self::KIND, facing) {
                *free = *free & gaps.before((x - left, y - bottom));
            }
        }
        Self { free, reached: [Plane::EMPTY; 4] }
    }

    /// Takes in some places, and all that steps left, right and down lead to from them.
    fn reach(&mut self, facing: usize, mut new: Plane<WORDS>) {
        let (free, reached) = (self.free[facing], &mut self.reached[facing]);
        while !new.is_empty() {
            *reached = *reached | new;
            let beside = new.moved(Side::Left.step()) | new.moved(Side::Right.step());
            new = (beside | new.moved(DOWN)) & free & !*reached;
        }
    }

    /// Tells whether any turn reached a new place.
    fn turn_every_way(&mut self) -> bool {
        self.turn_to::<0>() | self.turn_to::<1>() | self.turn_to::<2>() | self.turn_to::<3>()
    }

    fn turn_to<const FACING: usize>(&mut self) -> bool {
        let missing = self.free[FACING] & !self.reached[FACING];
        if missing.is_empty() {
            return false;
        }
        let to = Facing::ALL[FACING];
        let new = (self.landings(to, Turn::Clockwise) | self.landings(to, Turn::Counter)) & missing;
        self.reach(FACING, new);
        !new.is_empty()
    }

    /// Each reached place takes the first kick that has room.
    #[expect(clippy::inline_always, reason = "the kicks become constant shifts only when inlined")]
    #[inline(always)]
    fn landings(&self, to: Facing, turn: Turn) -> Plane<WORDS> {
        let from = to.before(turn);
        let (old, new) = (corner(Self::KIND, from), corner(Self::KIND, to));
        let (mut waiting, mut landed) = (self.reached[from as usize], Plane::EMPTY);
        for (x, y) in quarter_kicks(Self::KIND, from, turn) {
            let step = (x + new.0 - old.0, y + new.1 - old.1);
            let has_room = self.free[to as usize].before(step);
            landed = landed | (waiting & has_room).moved(step);
            waiting = waiting & !has_room;
        }
        landed
    }
}
