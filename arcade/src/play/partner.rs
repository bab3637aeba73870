//! An opponent or a coach, thinking on a thread of its own.

use oraksil_engine::{AnyPartner, AnyReply, Millis, Session};

use crate::errands::{Errands, Pending};

pub(super) struct Partner {
    thread: Errands,
    /// `None` if the mode has no partner.
    state: Option<State>,
}

enum State {
    Resting { partner: AnyPartner, until: Millis },
    Thinking(Pending<(AnyPartner, AnyReply)>),
}

impl Partner {
    pub(super) fn of(session: &Session, thread: Errands) -> Self {
        let partner = session.playable().partner();
        Self {
            thread,
            state: partner.map(|partner| State::Resting { partner, until: Millis::ZERO }),
        }
    }

    /// Gives the game a reply that has come, or sets the partner thinking.
    pub(super) fn attend(&mut self, session: &mut Session) {
        self.state = self.state.take().map(|state| match state {
            State::Resting { mut partner, until }
                if until <= session.now() && session.wants_partner() =>
            {
                let game = session.checkpoint();
                State::Thinking(self.thread.run(move || {
                    let reply = partner.think(&game);
                    (partner, reply)
                }))
            }
            State::Thinking(pending) => match pending.take() {
                Some((partner, reply)) => State::Resting { partner, until: session.hear(reply) },
                None => State::Thinking(pending),
            },
            resting @ State::Resting { .. } => resting,
        });
    }

    /// The game time at which it is next to think.
    pub(super) fn due(&self, session: &Session) -> Option<Millis> {
        match self.state {
            Some(State::Resting { until, .. }) if session.wants_partner() => Some(until),
            _ => None,
        }
    }
}
