//! What [`play`](crate::play) shares with the `oraksil` command. A game needs none of it, and it
//! may change in any release.

mod failure;
mod files;
mod front_end;

pub use failure::{Failure, complain, harmless, joined};
pub use files::{read_replay, read_settings, read_text, refusal};
pub use front_end::{FrontEnd, ended, left_out};
