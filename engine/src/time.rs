use std::ops::{Add, AddAssign, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A moment or a length of time, in whole milliseconds.
///
/// Whole numbers come out the same on every machine, which replays depend on.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Millis(pub u64);

impl Millis {
    /// The start of a game, or no time at all.
    pub const ZERO: Self = Self(0);

    /// That many whole seconds.
    pub const fn seconds(seconds: u64) -> Self {
        Self(seconds.saturating_mul(1000))
    }

    /// The first multiple of `step` after this moment: when a clock that counts in `step`s turns.
    pub const fn next_multiple(self, step: Self) -> Self {
        Self((self.0 / step.0 + 1) * step.0)
    }

    /// Minutes and seconds, as in `2:05`.
    pub fn clock(self) -> String {
        format!("{}:{:02}", self.0 / 60_000, self.0 / 1000 % 60)
    }

    /// Minutes, seconds and milliseconds, as in `2:05.040`.
    pub fn stopwatch(self) -> String {
        format!("{}.{:03}", self.clock(), self.0 % 1000)
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Millis {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Stops at zero, so "time since" a moment that has not come yet is none.
impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u64> for Millis {
    type Output = Self;

    fn mul(self, times: u64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}
