//! Copies of the game along a replay, so that a seek has only a short way to play.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use oraksil_engine::Replay;

use super::tape::{Bookmark, Place, Tape};
use crate::errands::Errands;

/// Bookmarks are spaced by the work between them, since a minute costs a hundred times more in one
/// game than in another.
const FIRST_SPACING: Duration = Duration::from_millis(4);

/// Past this many, every second one goes and the spacing doubles.
const MOST: usize = 128;

type Shelf = Mutex<Vec<Bookmark>>;

/// They are made on a thread of their own, which stops when they are dropped.
pub(super) struct Bookmarks(Arc<Shelf>);

impl Bookmarks {
    /// The first is at the start, and stays.
    pub(super) fn of(replay: Replay, errands: &Errands) -> Self {
        let tape = Tape::new(&replay);
        let shelf = Arc::new(Mutex::new(vec![tape.bookmark()]));
        let theirs = Arc::downgrade(&shelf);
        errands.run(move || make(tape, &replay, &theirs));
        Self(shelf)
    }

    /// The last one that is not past `goal`, unless playing on from `here` is the shorter way.
    pub(super) fn on_the_way(&self, here: Place, goal: Place) -> Option<Bookmark> {
        let made = lock(&self.0);
        let last = made.iter().rfind(|bookmark| bookmark.place() <= goal);
        last.filter(|bookmark| goal < here || bookmark.place() > here).cloned()
    }
}

fn make(mut tape: Tape, replay: &Replay, shelf: &Weak<Shelf>) {
    let (mut since, mut spacing) = (Instant::now(), FIRST_SPACING);
    while tape.tick(Place::end(replay), replay) {
        if since.elapsed() < spacing {
            continue;
        }
        let Some(shelf) = shelf.upgrade() else { return };
        let bookmark = tape.bookmark();
        let mut made = lock(&shelf);
        made.push(bookmark);
        if made.len() > MOST {
            *made = made.drain(..).step_by(2).collect();
            spacing *= 2;
        }
        since = Instant::now();
    }
}

fn lock(shelf: &Shelf) -> MutexGuard<'_, Vec<Bookmark>> {
    shelf.lock().unwrap_or_else(PoisonError::into_inner)
}
