//! The pieces to come.

use std::collections::VecDeque;

use oraksil_engine::{Rng, Seed};
use serde::{Deserialize, Serialize};

use crate::piece::Kind;

/// The most previews that any mode shows.
const LOOKAHEAD: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Randomizer {
    /// All seven in a random order, again and again.
    Bag,
    /// One roll of eight, and a second of seven after the eighth value or a repeat.
    Nes,
    /// Any of the seven, with no memory.
    Uniform,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Queue {
    upcoming: VecDeque<Kind>,
    randomizer: Randomizer,
    rng: Rng,
}

impl Queue {
    /// The `first` pieces, and then random ones.
    pub(crate) fn new(first: Vec<Kind>, randomizer: Randomizer, seed: Seed) -> Self {
        let mut queue = Self { upcoming: first.into(), randomizer, rng: Rng::new(seed) };
        queue.refill();
        queue
    }

    pub(crate) fn peek(&self, index: usize) -> Kind {
        self.upcoming[index]
    }

    /// All that is dealt so far. It ends where a bag ends.
    pub(crate) fn upcoming(&self) -> impl Iterator<Item = Kind> {
        self.upcoming.iter().copied()
    }

    pub(crate) fn take(&mut self) -> Kind {
        let kind = self.upcoming.pop_front().expect("the queue is kept filled");
        self.refill();
        kind
    }

    fn refill(&mut self) {
        while self.upcoming.len() < LOOKAHEAD {
            match self.randomizer {
                Randomizer::Bag => {
                    let mut bag = Kind::ALL;
                    self.rng.shuffle(&mut bag);
                    self.upcoming.extend(bag);
                }
                Randomizer::Nes => {
                    let rolled = Kind::ALL.get(self.rng.below(8) as usize);
                    let fresh = rolled.filter(|&kind| self.upcoming.back() != Some(kind));
                    self.upcoming.push_back(*fresh.unwrap_or_else(|| self.rng.pick(&Kind::ALL)));
                }
                Randomizer::Uniform => self.upcoming.push_back(*self.rng.pick(&Kind::ALL)),
            }
        }
    }
}
