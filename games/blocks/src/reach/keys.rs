//! The fewest keys to a placement, by a breadth-first search through the game's own moves.

use super::{Gravity, Placement};
use crate::action::Verb;
use crate::board::{Board, ROWS};
use crate::piece::{DOWN, Piece, Side, Turn};
use crate::rules::Rules;
use crate::scoring::{Motion, Spin};

/// Of two ways that are equally short, the one that steers before it descends is found first.
const KEYS: [Verb; 9] = [
    Verb::Turn(Turn::Clockwise),
    Verb::Turn(Turn::Counter),
    Verb::Turn(Turn::Half),
    Verb::Shift(Side::Left),
    Verb::Shift(Side::Right),
    Verb::Wall(Side::Left),
    Verb::Wall(Side::Right),
    Verb::Sink,
    Verb::SoftDrop,
];

/// How the rules let a piece move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Steering {
    pub(crate) gravity: Gravity,
    pub(crate) half_turns: bool,
}

impl Steering {
    pub(crate) fn of(rules: &Rules, level: u32) -> Self {
        let half_turns = Verb::Turn(Turn::Half).exists(rules);
        Self { gravity: Gravity::of(rules, level), half_turns }
    }
}

/// The fewest taps that lock a piece on the cells of `target` with its spin, the drop included.
pub(crate) fn keys(
    board: &Board,
    start: Piece,
    target: Placement,
    steering: Steering,
) -> Option<Vec<Verb>> {
    let mut search = Search::new(board, start, steering);
    search.find(|found| found.is_like(target))?;
    Some(search.keys())
}

pub(super) fn placements(
    board: &Board,
    start: Piece,
    steering: Steering,
) -> impl Iterator<Item = Placement> {
    let mut all: Vec<Placement> = Vec::new();
    for found in Search::new(board, start, steering) {
        if !all.iter().any(|known| known.is_like(found)) {
            all.push(found);
        }
    }
    all.into_iter()
}

impl Placement {
    fn is_like(self, other: Self) -> bool {
        self.spin == other.spin && self.piece.cells() == other.piece.cells()
    }
}

/// A place that keys have brought the piece to.
#[derive(Clone, Copy)]
struct Stop {
    piece: Piece,
    /// What it would score if it locked here.
    spin: Option<Spin>,
    /// The stop before it, and the key that was pressed there.
    from: Option<(usize, Verb)>,
}

/// Yields where a hard drop ends from each stop, the nearest first.
struct Search<'a> {
    board: &'a Board,
    steering: Steering,
    stops: Vec<Stop>,
    visited: usize,
    /// For each spin, facing and row, a bit for each column that has a stop.
    seen: [[[u16; ROWS]; 4]; 3],
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, start: Piece, steering: Steering) -> Self {
        let seen = [[[0; ROWS]; 4]; 3];
        let mut search = Self { board, steering, stops: Vec::new(), visited: 0, seen };
        if board.fits(start) {
            search.add(start, Motion::Step, None);
        }
        search
    }

    /// The way to the placement that was yielded last.
    fn keys(&self) -> Vec<Verb> {
        let back = |&(stop, _): &(usize, Verb)| self.stops[stop].from;
        let last = (self.visited - 1, Verb::HardDrop);
        let mut keys: Vec<_> = std::iter::successors(Some(last), back).map(|way| way.1).collect();
        keys.reverse();
        keys
    }

    fn press(&self, piece: Piece, key: Verb) -> Option<(Piece, Motion)> {
        let board = self.board;
        let stepped = match key {
            Verb::Turn(Turn::Half) if !self.steering.half_turns => return None,
            Verb::Turn(turn) => {
                return board.turn(piece, turn).map(|(to, kick)| (to, Motion::of_turn(turn, kick)));
            }
            Verb::Shift(side) => board.step(piece, side.step())?,
            Verb::Wall(side) => board.slide(piece, side.step()),
            Verb::Sink => board.landing(piece),
            _ => board.step(piece, DOWN)?,
        };
        (stepped != piece).then_some((stepped, Motion::Step))
    }

    fn add(&mut self, moved: Piece, motion: Motion, from: Option<(usize, Verb)>) {
        let piece = match self.steering.gravity {
            Gravity::Gentle => moved,
            Gravity::Instant => self.board.landing(moved),
        };
        let spin = Spin::of(piece, motion, self.board).filter(|_| piece == moved);
        let (x, y) = piece.cells()[0];
        let layer = spin.map_or(0, |spin| spin as usize + 1);
        let row = &mut self.seen[layer][piece.facing as usize][y as usize];
        if *row & 1 << x == 0 {
            *row |= 1 << x;
            self.stops.push(Stop { piece, spin, from });
        }
    }
}

impl Iterator for Search<'_> {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        let Stop { piece, spin, .. } = *self.stops.get(self.visited)?;
        for key in KEYS {
            if let Some((moved, motion)) = self.press(piece, key) {
                self.add(moved, motion, Some((self.visited, key)));
            }
        }
        self.visited += 1;
        // Only a drop of no distance keeps a spin.
        let landed = self.board.landing(piece);
        Some(Placement { piece: landed, spin: spin.filter(|_| landed == piece) })
    }
}
