//! The shapes and kicks of SRS as shifts of a plane, worked out once.
//!
//! A piece's place is the lower left corner of the box around its cells. So facings of the same
//! shape, such as the two flat ones of S, name the same cells by the same place.

use std::sync::LazyLock;

use super::plane::Shift;
use crate::piece::{Facing, Kind, Spot, Turn};
use crate::rotation::Rotation;

/// Each array has an entry for each facing.
pub(super) struct Moves {
    /// How many facings differ in shape. The others repeat them.
    pub(super) shapes: usize,
    /// The step from a piece's `x` and `y` to its place.
    pub(super) corners: [Spot; 4],
    /// The shifts from each of the piece's cells to its place.
    pub(super) cells: [[Shift; 4]; 4],
    /// The two quarter turns that end in the facing.
    pub(super) turns: [[Arrival; 2]; 4],
}

pub(super) struct Arrival {
    pub(super) from: Facing,
    pub(super) kicks: Vec<Kick>,
}

/// From the place before a turn to the place after it, and back.
pub(super) struct Kick {
    pub(super) forth: Shift,
    pub(super) back: Shift,
}

impl Moves {
    pub(super) fn of(kind: Kind) -> &'static Self {
        static ALL: LazyLock<[Moves; 7]> = LazyLock::new(|| Kind::ALL.map(Moves::new));
        &ALL[kind as usize]
    }

    fn new(kind: Kind) -> Self {
        let shape = |facing| Rotation::Srs.shape(kind, facing);
        let corner = |facing| {
            let lower_left = |(left, bottom): Spot, (x, y): Spot| (left.min(x), bottom.min(y));
            shape(facing).into_iter().fold((i8::MAX, i8::MAX), lower_left)
        };
        let cells = |facing| {
            let (left, bottom) = corner(facing);
            shape(facing).map(|(x, y)| Shift::new((left - x, bottom - y)))
        };
        let arrival = |to: Facing, turn| {
            let from = to.before(turn);
            let (old, new) = (corner(from), corner(to));
            let kicks = Rotation::Srs.kicks(kind, from, turn).map(|(x, y)| {
                let (x, y) = (x + new.0 - old.0, y + new.1 - old.1);
                Kick { forth: Shift::new((x, y)), back: Shift::new((-x, -y)) }
            });
            Arrival { from, kicks: kicks.collect() }
        };
        Self {
            shapes: match kind {
                Kind::O => 1,
                Kind::I | Kind::S | Kind::Z => 2,
                Kind::T | Kind::L | Kind::J => 4,
            },
            corners: Facing::ALL.map(corner),
            cells: Facing::ALL.map(cells),
            turns: Facing::ALL
                .map(|to| [Turn::Clockwise, Turn::Counter].map(|turn| arrival(to, turn))),
        }
    }
}
