//! The [Tetris Bot Protocol](https://github.com/tetris-bot-protocol/tbp-spec), both ways.
//!
//! A [`Server`] is our bot for any front end. A [`Guest`] is any bot for our game, at the far end
//! of a [`Line`]. Pipes, processes and clocks are the caller's.
//!
//! It is public only for the `oraksil` program, and may change in any release.

mod client;
mod guest;
mod message;
mod server;
mod situation;
#[cfg(test)]
mod tests;

pub use client::{Break, Line, Timing};
pub use guest::Guest;
pub use server::Server;
