//! The ways in which a game comes to be played: new, saved, taken over, or tried again.

use oraksil_engine::{Input, Merit, Millis, Pace, Playable, Replay, Seed, Session, Status};

use super::{Bindings, Clock, Guard, Keeper, Partner, Phase, Play, Rival};
use crate::errands::Pending;
use crate::hall::Hall;
use crate::notice::Notice;
use crate::store::{Origin, Run, daily_seed};

/// Where a new game's seed comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opening {
    Fresh,
    Seed(Seed),
    Daily,
}

/// What a retry starts from.
#[derive(Clone)]
pub(super) enum Retry {
    Opening(Opening),
    /// The moment of a replay that the player took over.
    Moment(Box<Session>),
    Race(Box<Raced>),
}

impl Retry {
    pub(super) fn raced(&self) -> Option<&Raced> {
        if let Self::Race(raced) = self { Some(raced) } else { None }
    }
}

/// An earlier game that the player has chosen to race.
#[derive(Clone)]
pub(crate) struct Raced {
    pub(crate) replay: Replay,
    pub(crate) origin: Origin,
    pub(crate) merit: Merit,
}

impl Play {
    pub(crate) fn new(mode: &Playable, opening: Opening, hall: &mut Hall) -> Self {
        let (seed, origin) = match opening {
            Opening::Fresh => (hall.new_seed(), Origin::Fresh),
            Opening::Seed(seed) => (seed, Origin::Seeded),
            Opening::Daily => (daily_seed(), Origin::Daily),
        };
        let session = hall.settings.handling(mode.clone()).start(seed);
        let is_long = mode.about().pace == Pace::TurnBased;
        let saves = is_long.then(|| hall.store.saves());
        Self { saves, ..Self::of(Run::new(origin), session, Retry::Opening(opening), hall) }
    }

    /// A new game with an earlier one's rules and seed, and against it where the mode can show
    /// that. The race of a daily is ranked with that day's.
    pub(crate) fn racing(raced: Raced, hall: &Hall) -> Self {
        let origin = if raced.origin == Origin::Daily { Origin::Daily } else { Origin::Seeded };
        let mode = hall.settings.handling(raced.replay.playable().clone());
        let session = mode.start(raced.replay.seed());
        Self::of(Run::new(origin), session, Retry::Race(Box::new(raced)), hall)
    }

    /// A game that has begun already, paused.
    pub(crate) fn resumed(run: Run, mut session: Session, hall: &mut Hall) -> Self {
        release_held_actions(&mut session);
        let retry = match run.origin() {
            Origin::Fresh => Retry::Opening(Opening::Fresh),
            Origin::Seeded => Retry::Opening(Opening::Seed(session.seed())),
            Origin::Daily => Retry::Opening(Opening::Daily),
            Origin::Practice => Retry::Moment(Box::new(session.clone())),
        };
        let time = session.now();
        let mut play = Self::of(run, session, retry, hall);
        (play.phase, play.clock, play.time) = (play.pause_menu(), Clock::Stopped(time), time);
        play.needs_count_in = play.is_real_time();
        play
    }

    /// A saved game, paused.
    pub(crate) fn continued(run: Run, session: Session, hall: &mut Hall) -> Self {
        let mut play = Self::resumed(run, session, hall);
        play.keeper.keep_through_a_restart();
        play
    }

    pub(super) fn retry(&mut self, hall: &mut Hall) -> Self {
        self.keeper.give_up(&self.session, hall);
        let mut retry = match &self.retry {
            Retry::Opening(opening) => Self::new(self.session.playable(), *opening, hall),
            Retry::Race(raced) => Self::racing((**raced).clone(), hall),
            Retry::Moment(moment) => {
                let mut retry = Self::resumed(Run::new(Origin::Practice), (**moment).clone(), hall);
                retry.clock.resume(hall.now);
                (retry.phase, retry.needs_count_in) = (Phase::Running, false);
                retry
            }
        };
        retry.is_unrecorded = false;
        // Only a restart has left a run behind that the player may fear for.
        retry.saves.take_if(|_| self.session.status() != Status::Playing);
        retry
    }

    pub(super) fn is_practice(&self) -> bool {
        matches!(self.retry, Retry::Moment(_))
    }

    /// A long game that starts anew leaves its saves as they are, and says that they are there.
    pub(super) fn remind_of_saves(&mut self, hall: &mut Hall) {
        let Some(saves) = self.saves.as_ref().and_then(Pending::take) else { return };
        if saves.iter().any(|save| save.game == self.session.playable().about().name) {
            hall.notices.show(Notice::SaveWaits, hall.now);
        }
    }

    fn of(run: Run, session: Session, retry: Retry, hall: &Hall) -> Self {
        Self {
            rival: Rival::of(&run, &session, retry.raced().map(|it| it.replay.clone()), hall),
            keeper: Keeper::new(run, &session),
            partner: Partner::of(&session, hall.disk.another()),
            bindings: Bindings::new(session.playable(), &hall.settings),
            session,
            retry,
            saves: None,
            guard: Guard::default(),
            phase: Phase::Running,
            clock: Clock::Unstarted,
            time: Millis::ZERO,
            due: None,
            is_unrecorded: true,
            needs_count_in: false,
        }
    }
}

/// A game may have been saved or taken over with keys down, which nobody is holding now.
fn release_held_actions(session: &mut Session) {
    let mut held = Vec::new();
    for &(_, input) in session.replay().inputs() {
        if let Input::Press(action) | Input::Release(action) | Input::Tap(action) = input {
            held.retain(|&other| other != action);
            held.extend((input == Input::Press(action)).then_some(action));
        }
    }
    for action in held {
        session.input(session.now(), Input::Release(action));
    }
}
