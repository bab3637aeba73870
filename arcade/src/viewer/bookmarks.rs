//! Copies of the game along a replay, so that a seek has only a short way to play.

use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use oraksil_engine::{Millis, Replay};

use super::stoppages::Stoppages;
use super::tape::{Bookmark, Place, Tape};
use crate::errands::{Errands, locked};

/// Bookmarks are spaced by the work between them, since a minute costs a hundred times more in one
/// game than in another.
const FIRST_SPACING: Duration = Duration::from_millis(4);

/// Past this many, every second one goes and the spacing doubles.
const MOST: usize = 128;

/// What is known of the replay, as far as it has been played ahead.
struct Shelf {
    made: Mutex<Vec<Bookmark>>,
    stoppages: Mutex<Stoppages>,
}

/// They are made on a thread of their own, which stops when they are dropped.
pub(super) struct Bookmarks(Arc<Shelf>);

impl Bookmarks {
    /// The first is at the start, and stays.
    pub(super) fn of(replay: Replay, errands: &Errands) -> Self {
        let tape = Tape::new(&replay);
        let shelf = Arc::new(Shelf {
            made: Mutex::new(vec![tape.bookmark()]),
            stoppages: Mutex::default(),
        });
        let theirs = Arc::downgrade(&shelf);
        errands.run(move || make(tape, &replay, &theirs));
        Self(shelf)
    }

    /// The last one that is not past `goal`, unless playing on from `here` is the shorter way.
    pub(super) fn on_the_way(&self, here: Place, goal: Place) -> Option<Bookmark> {
        let made = locked(&self.0.made);
        let last = made.iter().rfind(|bookmark| bookmark.place() <= goal);
        last.filter(|bookmark| goal < here || bookmark.place() > here).cloned()
    }

    /// What the game's own clock shows at this time of the replay.
    pub(super) fn clock_at(&self, time: Millis) -> Millis {
        locked(&self.0.stoppages).clock_at(time)
    }
}

fn make(mut tape: Tape, replay: &Replay, shelf: &Weak<Shelf>) {
    let (mut since, mut spacing) = (Instant::now(), FIRST_SPACING);
    while tape.tick(Place::end(replay), replay) {
        let Some(shelf) = shelf.upgrade() else { return };
        locked(&shelf.stoppages).note(tape.session.now(), tape.session.clock());
        if since.elapsed() < spacing {
            continue;
        }
        let bookmark = tape.bookmark();
        let mut made = locked(&shelf.made);
        made.push(bookmark);
        if made.len() > MOST {
            *made = made.drain(..).step_by(2).collect();
            spacing *= 2;
        }
        since = Instant::now();
    }
}
