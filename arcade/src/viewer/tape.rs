//! Moving through a replay one change or input at a time.

use oraksil_engine::{ActionId, Checkpoint, Input, Millis, Replay, Session};

/// A session records its inputs, which the replay has already. They are let go after so many.
const MOST_RECORDED: usize = 65_536;

/// A point in a replay. Several inputs may share a time, so the time alone does not tell it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) time: Millis,
    /// How many inputs have been played.
    pub(super) inputs: usize,
}

impl Place {
    /// After all that happens until `time`.
    pub(super) fn at(time: Millis, replay: &Replay) -> Self {
        let inputs = replay.inputs().partition_point(|&(due, _)| due <= time);
        Self { time: time.min(replay.length()), inputs }
    }

    pub(super) fn end(replay: &Replay) -> Self {
        Self { time: replay.length(), inputs: replay.inputs().len() }
    }
}

/// A session that follows a replay. It goes back only to a bookmark.
pub(super) struct Tape {
    /// Its record of the inputs is not whole: see [`Self::taken_over`].
    pub(super) session: Session,
    trace: Trace,
    /// The replay with no inputs, so that a session resumed from it copies none.
    blank: Replay,
}

/// What is known of the way so far, beyond the state of the game.
#[derive(Clone, Default)]
struct Trace {
    place: Place,
    /// Where the present piece or turn began, and the one before it.
    step: Place,
    earlier_step: Place,
    held: Vec<ActionId>,
}

/// All that it takes to put a tape back where it was.
#[derive(Clone)]
pub(super) struct Bookmark {
    game: Checkpoint,
    trace: Trace,
}

impl Bookmark {
    pub(super) fn place(&self) -> Place {
        self.trace.place
    }
}

impl Tape {
    pub(super) fn new(replay: &Replay) -> Self {
        let session = replay.start();
        Self { blank: session.replay(), session, trace: Trace::default() }
    }

    pub(super) fn place(&self) -> Place {
        self.trace.place
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark { game: self.session.checkpoint(), trace: self.trace.clone() }
    }

    pub(super) fn open(&mut self, bookmark: Bookmark) {
        (self.session, self.trace) = (self.blank.resume(&bookmark.game), bookmark.trace);
    }

    /// The game as it stands, with all the inputs that led here.
    pub(super) fn taken_over(&self, replay: &Replay) -> Session {
        replay.resume(&self.session.checkpoint())
    }

    /// Where the present step began. A step is a piece or a turn, or else a press.
    pub(super) fn step(&self) -> Place {
        self.trace.step
    }

    /// The last beginning of a step that lies behind.
    pub(super) fn step_behind(&self) -> Place {
        let Trace { place, step, earlier_step, .. } = self.trace;
        if step < place { step } else { earlier_step }
    }

    /// The actions that have been pressed and not released.
    pub(super) fn held(&self) -> &[ActionId] {
        &self.trace.held
    }

    pub(super) fn run_to(&mut self, goal: Place, replay: &Replay) {
        while self.tick(goal, replay) {}
    }

    /// Does the next thing on the way to `goal`, unless it is there already.
    pub(super) fn tick(&mut self, goal: Place, replay: &Replay) -> bool {
        let place = self.place();
        if place >= goal {
            return false;
        }
        let steps = self.session.steps();
        let next = replay.inputs()[..goal.inputs].get(place.inputs).copied();
        let until = next.map_or(goal.time, |(time, _)| time);
        let mut is_press = false;
        match (self.session.next_change().filter(|&due| due <= until), next) {
            (None, Some((time, input))) => {
                if (place.inputs + 1).is_multiple_of(MOST_RECORDED) {
                    self.open(self.bookmark());
                }
                replay.play_input(&mut self.session);
                self.trace.place = Place { time, inputs: place.inputs + 1 };
                self.note(input);
                is_press = !matches!(input, Input::Release(_));
            }
            (change, _) => {
                self.trace.place.time = change.unwrap_or(until).max(place.time);
                self.session.advance(self.trace.place.time);
            }
        }
        if self.session.steps() != steps || (steps.is_none() && is_press) {
            self.trace.earlier_step = std::mem::replace(&mut self.trace.step, self.trace.place);
        }
        true
    }

    fn note(&mut self, input: Input<ActionId>) {
        if let Input::Press(action) | Input::Release(action) | Input::Tap(action) = input {
            self.trace.held.retain(|&other| other != action);
            self.trace.held.extend((input == Input::Press(action)).then_some(action));
        }
    }
}
