//! The system's side of a terminal: raw mode, reading, writing and signals.
//!
//! Each system has a `Console` with the same methods, but that only Unix can suspend.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(crate) use unix::{Console, FAREWELL};
#[cfg(windows)]
pub(crate) use windows::{Console, FAREWELL};

use std::time::{Duration, Instant};

use crate::input::Command;

/// The Windows console is read as key records, among which an answer would pass for typing.
pub(crate) const ANSWERS_QUESTIONS: bool = cfg!(unix);

/// Something that came from the terminal or the system.
pub(crate) enum Incoming {
    Event(termina::Event),
    Command(Command),
}

/// The time left, rounded up: systems wait in whole milliseconds, and waking early would spin.
fn timeout(deadline: Option<Instant>) -> Option<Duration> {
    const LONGEST: u128 = 60 * 60 * 1000;
    let left = deadline?.saturating_duration_since(Instant::now());
    Some(Duration::from_millis(left.as_nanos().div_ceil(1_000_000).min(LONGEST) as u64))
}
