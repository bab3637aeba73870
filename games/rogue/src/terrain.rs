//! What the ground is made of, and where it lets one step.

use oraksil_engine::Point;
use serde::{Deserialize, Serialize};

use crate::grid::{Direction, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Terrain {
    Floor,
    Wall,
}

pub(crate) type Map = Grid<Terrain>;

impl Map {
    /// Where a step leads, unless that is off the map or into something solid.
    pub(crate) fn step(&self, from: Point, direction: Direction) -> Option<Point> {
        let to = from + direction.step();
        self.get(to).is_some_and(|terrain| terrain != Terrain::Wall).then_some(to)
    }
}
