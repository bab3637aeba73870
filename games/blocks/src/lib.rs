//! The falling-blocks game of oraksil: modern, NES and two tutorial rule sets on one core.
//!
//! ```text
//! game       ties the rest together as a Game, which flow moves on
//! challenge  the goals: lines, digging, practice with undo, the finesse drill
//! versus     a match of two boards: attacks, knockouts and rounds
//! player     one board in play: spawning, keys, gravity, locking
//! rules      what a mode is, with system for how each family of modes keeps time
//! board      bit rows, which reach floods to find every placement
//! bot        searches for placements: the opponent, the hint and the review
//! tbp        speaks with other bots
//! view       draws the state and changes nothing
//! ```

mod action;
mod advice;
mod board;
mod bot;
mod challenge;
mod controls;
mod figures;
mod finesse;
mod flow;
mod forfeit;
mod fumen;
mod game;
mod modes;
mod piece;
mod player;
mod queue;
mod reach;
mod recent;
mod results;
mod rotation;
mod rules;
mod scoring;
mod stack;
mod stats;
mod system;
#[doc(hidden)]
pub mod tbp;
#[cfg(test)]
mod tests;
mod time;
mod versus;
mod view;

#[doc(hidden)]
pub use bot::Tuner;
pub use game::Blocks;
pub use reach::perft;
