//! The Tetris Bot Protocol over pipes: `oraksil bot`, and outside bots by `--bot-command`.
//!
//! ```text
//! serve     our bot on standard input and output
//! guests    the flags that name outside bots, and the seats that they take
//! launcher  one process for each game, and the line to it
//! process   its pipes, and its end
//! tether    what keeps it from outliving us
//! ```

mod guests;
mod launcher;
mod lines;
mod process;
pub(crate) mod serve;
mod tether;

pub(crate) use guests::{Guests, Occasion};
