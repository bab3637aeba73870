use std::fmt;
use std::ops::RangeInclusive;

use rand_core::{Rng as _, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// The number from which all of a game's chance follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Random numbers that are the same for a seed on every machine and in every release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(Pcg32);

/// The main stream of seed 0, so that a game can derive `Default`. Replace it in
/// [`Game::start`](crate::Game::start), or every game will be the same.
impl Default for Rng {
    fn default() -> Self {
        Self::new(Seed(0))
    }
}

impl Rng {
    /// The main stream of a seed.
    pub fn new(seed: Seed) -> Self {
        Self::stream(seed, 0)
    }

    /// One of a seed's independent streams. Scenery draws from a stream of its own, so that a
    /// new cloud never changes the course.
    pub fn stream(seed: Seed, stream: u64) -> Self {
        const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
        Self(Pcg32::seed_from_u64(seed.0 ^ stream.wrapping_mul(SPREAD)))
    }

    /// A number from 0 up to, but not including, `bound`, each equally likely.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Past the last whole multiple of `bound`, low numbers would come up more often.
        let fair = u32::MAX - u32::MAX % bound;
        loop {
            let drawn = self.0.next_u32();
            if drawn < fair {
                return drawn % bound;
            }
        }
    }

    /// A number of the range, each equally likely.
    ///
    /// # Panics
    /// If the range is empty, or is every `i32`.
    pub fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        assert!(!range.is_empty(), "there is no number in {range:?}");
        let count = range.end().abs_diff(*range.start()).wrapping_add(1);
        range.start().wrapping_add_unsigned(self.below(count))
    }

    /// True `times` times in `out_of`.
    pub fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    /// One of the items, each equally likely.
    ///
    /// # Panics
    /// If there is none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u32) as usize]
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
