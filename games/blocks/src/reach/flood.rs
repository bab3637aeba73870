//! Moves a piece from all the places that it has reached at once, until it reaches no more.

use super::moves::{Arrival, Moves};
use super::plane::{Plane, Shift};
use crate::board::Board;
use crate::piece::Piece;

const LEFT: Shift = Shift::new((-1, 0));
const RIGHT: Shift = Shift::new((1, 0));
const DOWN: Shift = Shift::new((0, -1));
const UP: Shift = Shift::new((0, 1));

pub(super) struct Flood<const WORDS: usize> {
    moves: &'static Moves,
    /// For each facing: where the piece fits, and where of that it has got to.
    free: [Plane<WORDS>; 4],
    reached: [Plane<WORDS>; 4],
}

impl<const WORDS: usize> Flood<WORDS> {
    /// For a piece with room to turn over the stack, and a plane whose top row is over it too.
    /// All that can be dropped into is reached from the start.
    pub(super) fn from_the_sky(board: &Board, start: Piece) -> Self {
        let mut flood = Self::new(board, start);
        for facing in 0..flood.moves.shapes {
            flood.reach(facing, !(!flood.free[facing]).shadow());
        }
        for facing in flood.moves.shapes..4 {
            flood.reached[facing] = flood.reached[facing - flood.moves.shapes];
        }
        flood
    }

    /// For a plane that holds the whole board.
    pub(super) fn from_piece(board: &Board, start: Piece) -> Self {
        let mut flood = Self::new(board, start);
        if board.fits(start) {
            let Piece { x, y, .. } = start.moved(flood.moves.corners[start.facing as usize]);
            flood.reach(start.facing as usize, Plane::single((x, y)));
        }
        flood
    }

    /// The reachable resting places of each shape, in the first facing that has it.
    pub(super) fn resting(mut self) -> [Plane<WORDS>; 4] {
        // Round and round the facings, until none has grown since its last turn.
        let (mut facing, mut settled) = (0, 0);
        while settled < 4 {
            settled = if self.turn_to(facing) { 1 } else { settled + 1 };
            facing = (facing + 1) % 4;
        }
        let mut resting = [Plane::EMPTY; 4];
        for (shape, resting) in resting.iter_mut().enumerate().take(self.moves.shapes) {
            let alike = self.reached[shape..].iter().step_by(self.moves.shapes);
            let reached = alike.fold(Plane::EMPTY, |all, &one| all | one);
            *resting = reached & !self.free[shape].moved(UP);
        }
        resting
    }

    fn new(board: &Board, start: Piece) -> Self {
        let (moves, gaps) = (Moves::of(start.kind), Plane::gaps(board));
        let mut free = [Plane::EMPTY; 4];
        for (free, &[a, b, c, d]) in free.iter_mut().zip(&moves.cells[..moves.shapes]) {
            let gap_at = |cell| gaps.moved_with_sky(cell);
            *free = gap_at(a) & gap_at(b) & gap_at(c) & gap_at(d);
        }
        for facing in moves.shapes..4 {
            free[facing] = free[facing - moves.shapes];
        }
        Self { moves, free, reached: [Plane::EMPTY; 4] }
    }

    /// Takes in some places, and all that steps left, right and down lead to from them.
    fn reach(&mut self, facing: usize, mut new: Plane<WORDS>) {
        let (free, reached) = (self.free[facing], &mut self.reached[facing]);
        while !new.is_empty() {
            *reached = *reached | new;
            new = (new.moved(LEFT) | new.moved(RIGHT) | new.moved(DOWN)) & free & !*reached;
        }
    }

    /// Tells whether a turn reached a new place. Mostly sliding has left none to reach.
    fn turn_to(&mut self, facing: usize) -> bool {
        let free = self.free[facing];
        let missing = free & !self.reached[facing];
        if missing.is_empty() {
            return false;
        }
        let mut new = Plane::EMPTY;
        for Arrival { from, kicks } in &self.moves.turns[facing] {
            for (index, kick) in kicks.iter().enumerate() {
                let mut starts = missing.moved(kick.back) & self.reached[*from as usize];
                if !starts.is_empty() {
                    // A kick is taken only where the earlier ones have no room.
                    for earlier in &kicks[..index] {
                        starts = starts & !free.moved_with_sky(earlier.back);
                    }
                    new = new | starts.moved(kick.forth);
                }
            }
        }
        self.reach(facing, new);
        !new.is_empty()
    }
}
