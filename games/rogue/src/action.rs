//! What a player can do, and what replays call it.

use crate::grid::Direction;

/// An input of the roguelike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A step or a cursor move to the left.
    Left,
    /// A step or a cursor move to the right.
    Right,
    /// A step or a cursor move upward.
    Up,
    /// A step or a cursor move downward.
    Down,
    /// Lets one turn pass.
    Wait,
    /// Walks toward the unknown until something turns up.
    Explore,
}

pub(crate) const NAMES: &[(&str, Action)] = &[
    ("left", Action::Left),
    ("right", Action::Right),
    ("up", Action::Up),
    ("down", Action::Down),
    ("wait", Action::Wait),
    ("explore", Action::Explore),
];

impl Action {
    pub(crate) const STEPS: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub(crate) fn direction(self) -> Option<Direction> {
        Self::STEPS.iter().position(|&step| step == self).map(|index| Direction::ALL[index])
    }
}
