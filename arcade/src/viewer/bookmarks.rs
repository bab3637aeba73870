//! Copies of the game along a replay, so that a seek has only a short way to play.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use oraksil_engine::Replay;

use super::tape::{Bookmark, Place, Tape};
use crate::errands::Errands;

/// Bookmarks are spaced by the work between them, since a minute costs a hundred times more in one
/// game than in another.
const FIRST_SPACING: Duration = Duration::from_millis(4);

/// With this many, every second one goes and the spacing doubles.
const MOST: usize = 128;

type Shelf = Mutex<Vec<Bookmark>>;

/// They are made on a thread of their own, which stops when they are dropped.
pub(super) struct Bookmarks(Arc<Shelf>);

impl Bookmarks {
    pub(super) fn of(replay: Replay, errands: &Errands) -> Self {
        let shelf = Arc::default();
        let theirs = Arc::downgrade(&shelf);
        errands.run(move || make(&replay, &theirs, FIRST_SPACING));
        Self(shelf)
    }

    /// The last one that is not past `goal`, if it is past `start`.
    pub(super) fn between(&self, start: Place, goal: Place) -> Option<Bookmark> {
        let made = lock(&self.0);
        let last = made.iter().rfind(|bookmark| bookmark.place() <= goal);
        last.filter(|bookmark| bookmark.place() > start).cloned()
    }
}

fn make(replay: &Replay, shelf: &Weak<Shelf>, mut spacing: Duration) {
    let (mut tape, mut since) = (Tape::new(replay), Instant::now());
    while tape.tick(Place::end(replay), replay) {
        if since.elapsed() < spacing {
            continue;
        }
        let Some(shelf) = shelf.upgrade() else { return };
        let bookmark = tape.bookmark();
        let mut made = lock(&shelf);
        made.push(bookmark);
        if made.len() == MOST {
            *made = made.drain(..).skip(1).step_by(2).collect();
            spacing *= 2;
        }
        since = Instant::now();
    }
}

fn lock(shelf: &Shelf) -> MutexGuard<'_, Vec<Bookmark>> {
    shelf.lock().unwrap_or_else(PoisonError::into_inner)
}
