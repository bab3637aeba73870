//! The player's best game, which a game may be raced against.

use oraksil_engine::{Merit, Millis, Race, Replay, Session};

use crate::errands::Pending;
use crate::hall::Hall;
use crate::store::Run;

/// It is read from the disk after the game has begun, so it joins in a moment late.
pub(super) struct Rival {
    merit: Pending<Option<Merit>>,
    pub(super) best_score: Option<u64>,
    state: State,
}

enum State {
    None,
    Loading(Race, Pending<Option<Replay>>),
    PlayingOut(Pending<Session>),
    Finished(Session),
    Ghost { replay: Box<Replay>, session: Session, lead: Millis },
}

impl Rival {
    pub(super) fn of(run: &Run, game: &Session, hall: &Hall) -> Self {
        let mode = game.playable();
        let state = mode.race().map_or(State::None, |race| {
            let seed = matches!(race, Race::Ghost { .. }).then(|| game.seed());
            State::Loading(race, hall.store.rival(mode, seed, &hall.cabinets))
        });
        Self { merit: hall.store.best(run, game), best_score: None, state }
    }

    /// Races this game in place of the best.
    pub(super) fn choose(&mut self, replay: Replay) {
        if let State::Loading(_, coming) = &mut self.state {
            *coming = Pending::ready(Some(replay));
        }
    }

    /// Takes what has been read, and brings a ghost up to the game's time.
    pub(super) fn catch_up(&mut self, now: Millis, hall: &Hall) {
        if let Some(Some(Merit::Points(points))) = self.merit.take() {
            self.best_score = Some(points);
        }
        let next = match &self.state {
            State::Loading(race, replay) => replay.take().map(|replay| match (*race, replay) {
                (_, None) => State::None,
                (Race::Ghost { lead }, Some(replay)) => {
                    State::Ghost { session: replay.start(), replay: Box::new(replay), lead }
                }
                (_, Some(replay)) => State::PlayingOut(hall.disk.run(move || replay.play())),
            }),
            State::PlayingOut(session) => session.take().map(State::Finished),
            State::None | State::Finished(_) | State::Ghost { .. } => None,
        };
        if let Some(next) = next {
            self.state = next;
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
