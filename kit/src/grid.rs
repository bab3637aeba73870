//! A map as an array, indexed by points.

use std::ops::{Index, IndexMut};

use oraksil_engine::{Point, Rect, Size};
use serde::{Deserialize, Serialize};

/// A map of any size, with a value for each cell. `grid[at]` is an array's `map[at.y][at.x]`.
///
/// ```
/// # use oraksil_kit::prelude::*;
/// let mut room = Grid::new(Size::new(40, 3), '#');
/// room.fill(Rect::new(1, 1, 38, 1), '.');
/// room[Point::new(38, 1)] = '$';
///
/// let row = [-1, 0, 1, 37, 38, 39, 40].map(|x| room.get(Point::new(x, 1)));
/// assert_eq!(row, [None, Some('#'), Some('.'), Some('.'), Some('$'), Some('#'), None]);
/// assert_eq!([-1, 3].map(|y| room.get(Point::new(1, y))), [None, None]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T>(Vec<Vec<T>>);

impl<T: Copy> Grid<T> {
    /// A grid with this value in every cell. Its top left cell is (0, 0).
    pub fn new(size: Size, value: T) -> Self {
        Self(vec![vec![value; size.width.max(0) as usize]; size.height.max(0) as usize])
    }

    /// The value of a cell, or `None` outside the grid, where indexing would panic.
    pub fn get(&self, at: Point) -> Option<T> {
        self.0.get(at.y as usize)?.get(at.x as usize).copied()
    }

    /// Gives this value to every cell of the area.
    ///
    /// # Panics
    /// If the area reaches outside the grid.
    pub fn fill(&mut self, area: Rect, value: T) {
        area.points().for_each(|at| self[at] = value);
    }
}

/// A grid of no cells.
impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, at: Point) -> &T {
        let cell = self.0.get(at.y as usize).and_then(|row| row.get(at.x as usize));
        let Some(cell) = cell else { outside(at) };
        cell
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, at: Point) -> &mut T {
        let cell = self.0.get_mut(at.y as usize).and_then(|row| row.get_mut(at.x as usize));
        let Some(cell) = cell else { outside(at) };
        cell
    }
}

/// Names the game's own line and the point, where an array would name this file and a huge index.
#[track_caller]
fn outside(Point { x, y }: Point) -> ! {
    panic!("({x}, {y}) is outside the grid: `Grid::get` looks without panicking")
}
