//! The bot: it plays under `sim`, is the opponent in versus, gives hints and reviews replays.
//!
//! ```text
//! position  what a player sees         outlook  the same between pieces, as bit columns
//! search    a beam through the queue   senses   what is noticed of an outlook
//! aim       what a mode rewards        network  what that is worth, by learned weights
//! mind      budgets and levels         tuning   learns the weights by self-play
//! driver    presses the keys           review   what a placement cost
//! ```

mod aim;
mod driver;
mod mind;
mod network;
mod outlook;
mod position;
mod review;
mod roles;
mod search;
mod senses;
mod sparring;
#[cfg(test)]
mod tests;
mod tuning;

pub(crate) use aim::Aim;
pub(crate) use driver::Driver;
pub(crate) use mind::{Level, Mind};
pub(crate) use position::{Choice, Position};
pub(crate) use review::review;
pub(crate) use roles::{can_play, kinds, partner};
pub(crate) use search::{Budget, search};
pub use tuning::Tuner;
