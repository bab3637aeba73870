//! The player's best game, which a game may be raced against.

use oraksil_engine::{Merit, Millis, Race, Replay, Session};

use crate::errands::Pending;
use crate::hall::Hall;
use crate::store::{Contender, Origin, Run, ToBeat};

/// It is read from the disk after the game has begun, so it joins in a moment late.
pub(super) struct Rival {
    pub(super) best_score: Option<u64>,
    state: State,
}

enum State {
    None,
    /// With the game that the player chose to race, if any.
    Loading(Pending<ToBeat>, Option<Box<Replay>>),
    PlayingOut(Pending<Session>),
    Finished(Session),
    Ghost {
        replay: Box<Replay>,
        session: Session,
        lead: Millis,
    },
}

impl Rival {
    /// A `chosen` game is raced in place of the best.
    pub(super) fn of(run: &Run, game: &Session, chosen: Option<Replay>, hall: &Hall) -> Self {
        let contender = match game.playable().race().filter(|_| chosen.is_none()) {
            None => Contender::None,
            // Nobody has played a fresh seed before.
            Some(Race::Ghost { .. }) if run.origin() == Origin::Fresh => Contender::None,
            Some(Race::Ghost { .. }) => Contender::OfSeed(game.seed()),
            Some(_) => Contender::OfAnySeed,
        };
        let coming = hall.store.to_beat(run, game, contender, &hall.cabinets);
        Self { best_score: None, state: State::Loading(coming, chosen.map(Box::new)) }
    }

    /// Takes what has been read, and brings a ghost up to the game's time.
    pub(super) fn catch_up(&mut self, now: Millis, hall: &Hall) {
        if let State::Loading(coming, chosen) = &mut self.state
            && let Some(ToBeat { best, rival }) = coming.take()
        {
            if let Some(Merit::Points(points)) = best {
                self.best_score = Some(points);
            }
            let rival = chosen.take().or(rival.map(Box::new));
            self.state = rival.map_or(State::None, |replay| State::racing(replay, hall));
        }
        if let State::PlayingOut(session) = &self.state
            && let Some(session) = session.take()
        {
            self.state = State::Finished(session);
        }
        if let State::Ghost { replay, session, lead } = &mut self.state {
            replay.play_until(session, now + *lead);
        }
    }

    pub(super) fn game(&self) -> Option<&Session> {
        match &self.state {
            State::Finished(session) | State::Ghost { session, .. } => Some(session),
            State::None | State::Loading(..) | State::PlayingOut(_) => None,
        }
    }
}

impl State {
    fn racing(replay: Box<Replay>, hall: &Hall) -> Self {
        match replay.playable().race() {
            None => Self::None,
            Some(Race::Ghost { lead }) => Self::Ghost { session: replay.start(), replay, lead },
            Some(_) => Self::PlayingOut(hall.disk.run(move || replay.play())),
        }
    }
}
