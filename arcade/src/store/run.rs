//! What makes a game one and the same, through saves and encores.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use oraksil_engine::Session;
use serde::{Deserialize, Serialize};

use super::Stamp;
use super::lock::Lock;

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

pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
