//! The files that hold records and saves.

use crate::errands::Errands;
use crate::troubles::Troubles;

/// The folders of a player's files.
#[derive(Clone)]
pub struct Home;

pub(crate) struct Store;

impl Store {
    pub(crate) fn new(_: Option<Home>, _: Errands, _: Troubles) -> Self {
        Self
    }
}

/// How a game came to be played.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Fresh,
    Seeded,
    Practice,
}

/// One game's identity.
pub(crate) struct Run;

impl Run {
    pub(crate) fn new(_: Origin) -> Self {
        Self
    }
}
