//! The ways in which a game comes to be played: new, saved, taken over, or tried again.

use oraksil_engine::{Input, Millis, Pace, Playable, Replay, Seed, Session};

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
}

impl Play {
    pub(crate) fn new(mode: &Playable, opening: Opening, hall: &mut Hall) -> Self {
        Self::against(None, mode, opening, hall)
    }

    /// A new game with an earlier one's rules and seed, and against it where the mode can show that.
    pub(crate) fn racing(replay: &Replay, hall: &mut Hall) -> Self {
        Self::against(Some(replay.clone()), replay.playable(), Opening::Seed(replay.seed()), hall)
    }

    fn against(chosen: Option<Replay>, mode: &Playable, opening: Opening, hall: &mut Hall) -> Self {
        let (seed, origin) = match opening {
            Opening::Fresh => (hall.new_seed(), Origin::Fresh),
            Opening::Seed(seed) => (seed, Origin::Seeded),
            Opening::Daily => (daily_seed(), Origin::Daily),
        };
        let session = hall.settings.handling(mode.clone()).start(seed);
        let is_long = mode.about().pace == Pace::TurnBased;
        let saves = is_long.then(|| hall.store.saves());
        Self { saves, ..Self::of(Run::new(origin), session, Retry::Opening(opening), chosen, hall) }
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
        let mut play = Self::of(run, session, retry, None, hall);
        (play.phase, play.clock, play.time) = (Phase::paused(), Clock::Stopped(time), time);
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
            Retry::Moment(moment) => {
                let mut retry = Self::resumed(Run::new(Origin::Practice), (**moment).clone(), hall);
                retry.clock.resume(hall.now);
                (retry.phase, retry.needs_count_in) = (Phase::Running, false);
                retry
            }
        };
        retry.is_unrecorded = false;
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

    fn of(run: Run, session: Session, retry: Retry, chosen: Option<Replay>, hall: &Hall) -> Self {
        Self {
            rival: Rival::of(&run, &session, chosen, hall),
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
