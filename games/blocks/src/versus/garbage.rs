//! The attacks that wait for one board.

use std::collections::VecDeque;

use oraksil_engine::{Rng, Seed};
use serde::{Deserialize, Serialize};

use crate::stack::Stack;
use crate::time::Micros;

/// An attack cannot rise before it has crossed over, which is the time to answer it.
pub(crate) const FLIGHT: Micros = Micros::millis(500);
const HOLE_STREAM: u64 = 4;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Attack {
    pub(crate) rows: u32,
    pub(crate) sent_at: Micros,
    /// The row of the sender's board that it flies from.
    pub(crate) origin: i8,
}

impl Attack {
    pub(crate) fn has_arrived(self, now: Micros) -> bool {
        self.sent_at + FLIGHT <= now
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Garbage {
    /// The oldest first.
    waiting: VecDeque<Attack>,
    holes: Rng,
}

impl Garbage {
    /// Both boards draw the same holes, as they do the same pieces.
    pub(super) fn new(seed: Seed) -> Self {
        Self { waiting: VecDeque::new(), holes: Rng::stream(seed, HOLE_STREAM) }
    }

    pub(crate) fn attacks(&self) -> impl Iterator<Item = Attack> {
        self.waiting.iter().copied()
    }

    pub(crate) fn rows(&self) -> u32 {
        self.attacks().map(|attack| attack.rows).sum()
    }

    pub(super) fn receive(&mut self, attack: Attack) {
        self.waiting.push_back(attack);
    }

    /// Spends an attack on the oldest rows, and tells how much of it is left.
    pub(super) fn cancel(&mut self, mut rows: u32) -> u32 {
        self.waiting.retain_mut(|attack| {
            let cancelled = attack.rows.min(rows);
            rows -= cancelled;
            attack.rows -= cancelled;
            attack.rows > 0
        });
        rows
    }

    /// Pushes in all that has arrived, each attack with a hole of its own, and counts the rows.
    pub(super) fn rise(&mut self, stack: &mut Stack, now: Micros) -> u32 {
        let arrived = self.attacks().take_while(|attack| attack.has_arrived(now)).count();
        let mut risen = 0;
        for Attack { rows, .. } in self.waiting.drain(..arrived) {
            let hole = self.holes.below(stack.board().width() as u32) as i8;
            (0..rows).for_each(|_| stack.raise(hole));
            risen += rows;
        }
        risen
    }
}
