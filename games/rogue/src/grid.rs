//! Rectangles of cells, and the four ways across them.

use std::ops::{Index, IndexMut};

use oraksil_engine::{Point, Rect, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub(crate) fn step(self) -> Point {
        match self {
            Self::Left => Point::new(-1, 0),
            Self::Right => Point::new(1, 0),
            Self::Up => Point::new(0, -1),
            Self::Down => Point::new(0, 1),
        }
    }
}

/// A value for each cell, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(crate) fn new(size: Size, fill: T) -> Self {
        Self { size, cells: vec![fill; (size.width * size.height) as usize] }
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::at(Point::default(), self.size)
    }

    /// The value of a cell, unless it is outside.
    pub(crate) fn get(&self, at: Point) -> Option<T> {
        self.area().contains(at).then(|| self[at])
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, at: Point) -> &T {
        &self.cells[(at.y * self.size.width + at.x) as usize]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, at: Point) -> &mut T {
        &mut self.cells[(at.y * self.size.width + at.x) as usize]
    }
}
