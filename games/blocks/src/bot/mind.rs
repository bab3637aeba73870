//! Who chooses the placements, and how well.

use std::cmp::Reverse;

use oraksil_engine::{Millis, Rng, Seed, Text};

use super::aim::Aim;
use super::network::{ROW, Value};
use super::position::{Choice, Position};
use super::search::{Budget, search};
use crate::player::Player;
use crate::rules::Rules;

/// Whatever chooses placements for a [`Driver`](super::Driver): our search, or another program.
pub(crate) trait Mind: Send {
    /// The choices that it would make, the best first, or why it gives up.
    fn rank(
        &mut self,
        position: &Position,
        player: &Player,
        rules: &Rules,
    ) -> Result<Vec<Choice>, Text>;
}

/// Our search, with a budget and perhaps an unsteady eye.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    nodes: u32,
    /// The most by which it overrates a choice.
    blur: Value,
}

impl Skill {
    pub(super) const fn exact(nodes: u32) -> Self {
        Self { nodes, blur: 0 }
    }

    /// Nearly as good, but with a taste of its own.
    pub(super) fn varied(self) -> Self {
        Self { blur: self.blur + ROW / 4, ..self }
    }

    /// The same position always gets the same mistakes.
    pub(crate) fn choices(self, position: &Position, aim: Aim) -> Vec<Choice> {
        let mut lines = search(position, aim, Budget::Nodes(self.nodes)).lines;
        if self.blur > 0 {
            let rows = position.board.rows().iter().map(|&row| u64::from(row));
            let marks = rows.chain(position.previews.iter().map(|&kind| kind as u64));
            let seed = marks.fold(0, |seed: u64, mark| seed.rotate_left(7) ^ mark);
            let mut rng = Rng::new(Seed(seed));
            for line in &mut lines {
                line.value += rng.range(0..=self.blur);
            }
            lines.sort_by_key(|line| Reverse((line.depth, line.value)));
        }
        lines.into_iter().map(|line| line.choice).collect()
    }
}

impl Mind for Skill {
    fn rank(
        &mut self,
        position: &Position,
        _: &Player,
        rules: &Rules,
    ) -> Result<Vec<Choice>, Text> {
        Ok(self.choices(position, Aim::of(rules)))
    }
}

/// An opponent's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level(u8);

/// From level 1 on: the milliseconds a piece, the nodes a piece, and the blur in tenths of a row.
const LEVELS: [(u64, u32, Value); 10] = [
    (2800, 1, 70),
    (2200, 1, 50),
    (1750, 1, 35),
    (1400, 1, 20),
    (1100, 1, 10),
    (880, 300, 0),
    (700, 1000, 0),
    (550, 3000, 0),
    (430, 10_000, 0),
    (330, 40_000, 0),
];

impl Level {
    /// A number outside 1 to 10 counts as the nearer end.
    pub(crate) fn new(number: u8) -> Self {
        Self(number.clamp(1, LEVELS.len() as u8))
    }

    pub(crate) fn pace(self) -> Millis {
        Millis(LEVELS[usize::from(self.0 - 1)].0)
    }

    pub(crate) fn mind(self) -> Skill {
        let (_, nodes, blur) = LEVELS[usize::from(self.0 - 1)];
        Skill { nodes, blur: blur * ROW / 10 }
    }
}
