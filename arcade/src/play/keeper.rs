//! When a game is saved, and when it is recorded.

use oraksil_engine::{Millis, Pace, Session, Status};

use crate::errands::Pending;
use crate::hall::Hall;
use crate::store::{Placing, Run};

/// A turn-based game is saved this long after a move: soon, but not before the move is shown.
const AFTER_A_TURN: Millis = Millis(80);
const IN_REAL_TIME: Millis = Millis::seconds(60);

/// A real-time game with no input yet is worth saving once it has run for this long.
const WORTH_SAVING: Millis = Millis::seconds(1);

/// A restart gives up a real-time game, unless it has lasted this long.
const TOO_LONG_TO_LOSE: Millis = Millis::seconds(5 * 60);

pub(super) struct Keeper {
    run: Run,
    /// How far the game had come when it was last saved or recorded.
    kept: Progress,
    /// When to save, by the front end's clock.
    due: Option<Millis>,
    save: Save,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Save {
    /// A restart may give it up.
    Passing,
    /// The player has come back to it once.
    Wanted,
    GivenUp,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Progress {
    inputs: usize,
    /// Time that passes in a turn-based game is no progress.
    time: Millis,
}

fn is_turn_based(session: &Session) -> bool {
    session.playable().about().pace == Pace::TurnBased
}

impl Progress {
    fn of(session: &Session) -> Self {
        let counts = !is_turn_based(session) && session.now() >= WORTH_SAVING;
        Self {
            inputs: session.input_count(),
            time: if counts { session.now() } else { Millis::ZERO },
        }
    }
}

impl Keeper {
    pub(super) fn new(run: Run, session: &Session) -> Self {
        Self { run, kept: Progress::of(session), due: None, save: Save::Passing }
    }

    pub(super) fn run(&self) -> &Run {
        &self.run
    }

    /// Whether leaving will save the game, as far as is known.
    pub(super) fn can_save(&self, hall: &Hall) -> bool {
        hall.store.has_a_home() && !self.run.last_save_failed()
    }

    pub(super) fn due(&self) -> Option<Millis> {
        self.due
    }

    /// Saves a game in play every so often, so that a crash costs little.
    pub(super) fn attend(&mut self, session: &Session, hall: &Hall) {
        if self.due.is_some_and(|due| due <= hall.now) {
            self.save(session, hall);
        } else if self.due.is_none() && self.kept != Progress::of(session) {
            let delay = if is_turn_based(session) { AFTER_A_TURN } else { IN_REAL_TIME };
            self.due = Some(hall.now + delay);
        }
    }

    pub(super) fn save(&mut self, session: &Session, hall: &Hall) {
        let is_unsaved = self.take_progress(session) || self.run.last_save_failed();
        if is_unsaved && self.save != Save::GivenUp && session.status() == Status::Playing {
            hall.store.save(&self.run, session.clone());
        }
    }

    pub(super) fn finish(&mut self, session: &Session, hall: &Hall) -> Pending<Placing> {
        self.take_progress(session);
        hall.store.finish(&self.run, session.clone())
    }

    pub(super) fn keep_through_a_restart(&mut self) {
        self.save = Save::Wanted;
    }

    /// The player starts again.
    pub(super) fn give_up(&mut self, session: &Session, hall: &Hall) {
        let is_slight = !is_turn_based(session) && session.now() < TOO_LONG_TO_LOSE;
        if is_slight && self.save == Save::Passing {
            self.save = Save::GivenUp;
            hall.store.discard(&self.run);
        }
    }

    /// Counts all so far as kept, and says whether any of it was not.
    fn take_progress(&mut self, session: &Session) -> bool {
        self.due = None;
        std::mem::replace(&mut self.kept, Progress::of(session)) != self.kept
    }
}
