//! What makes a game one and the same, through saves and encores.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use oraksil_engine::{Seed, Session, Text, text};
use serde::{Deserialize, Serialize};

use super::lock::Lock;
use super::{Stamp, day_of};

/// How a game came to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    Fresh,
    /// The player chose the seed.
    Seeded,
    /// Its seed is a [`daily_seed`](super::daily_seed).
    Daily,
    /// It was taken over from a replay.
    Practice,
}

impl Origin {
    /// A game's seed, and what it stands for.
    pub(crate) fn text(self, seed: Seed) -> Text {
        match self {
            Self::Daily => {
                let day = day_of(seed);
                text!("the daily of {day}", "{day} 오늘의 도전")
            }
            Self::Practice => text!("practice on seed {seed}", "시드 {seed} 연습"),
            Self::Fresh | Self::Seeded => text!("seed {seed}", "시드 {seed}"),
        }
    }
}

/// One game's identity. Its save is locked against other arcades until this is dropped.
pub(crate) struct Run(Arc<Shared>);

/// What the disk's thread needs of a run.
pub(super) struct Shared {
    /// The name of its files.
    pub(super) id: String,
    pub(super) origin: Origin,
    /// The game as it is waiting to be saved.
    pub(super) unsaved: Mutex<Option<Session>>,
    pub(super) claim: Mutex<Option<Lock>>,
    pub(super) last_save_failed: AtomicBool,
}

impl Run {
    pub(crate) fn new(origin: Origin) -> Self {
        let chance = RandomState::new().hash_one(()) as u32;
        Self::known(format!("{}-{chance:08x}", Stamp::now().for_a_name()), origin, None)
    }

    pub(super) fn known(id: String, origin: Origin, claim: Option<Lock>) -> Self {
        Self(Arc::new(Shared {
            id,
            origin,
            unsaved: Mutex::default(),
            claim: Mutex::new(claim),
            last_save_failed: AtomicBool::new(false),
        }))
    }

    pub(crate) fn origin(&self) -> Origin {
        self.0.origin
    }

    pub(crate) fn last_save_failed(&self) -> bool {
        self.0.last_save_failed.load(Ordering::SeqCst)
    }

    pub(super) fn shared(&self) -> Arc<Shared> {
        Arc::clone(&self.0)
    }
}
