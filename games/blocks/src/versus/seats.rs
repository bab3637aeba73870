//! The two seats of a game: whose board is whose, and when its keys are heard.
//!
//! The second board is played by recorded actions like the first, so a replay needs no bot. A
//! bot's reply lands some time after the state that it saw. That is safe because its board changes
//! only by its own keys: its piece does not fall, garbage rises only at its own lock, and a new
//! round does not hear it before it has answered a [roll call](Blocks::roll_call).

use oraksil_engine::{Input, Reply, wrap};

use super::{Match, Opponent};
use crate::Blocks;
use crate::action::{Action, Seat, Verb};
use crate::player::Player;
use crate::rules::Rules;

/// In columns.
const LONGEST_NAME: i32 = 16;

impl Blocks {
    /// Outside a match there is one board, whichever seat is asked for.
    pub(crate) fn player_at(&self, seat: Seat) -> &Player {
        match (seat, &self.versus) {
            (Seat::Second, Some(versus)) => &versus.second,
            _ => &self.player,
        }
    }

    pub(crate) fn player_and_rules(&mut self, seat: Seat) -> (&mut Player, &Rules) {
        match (seat, &mut self.versus) {
            (Seat::Second, Some(versus)) => (&mut versus.second, &self.rules),
            _ => (&mut self.player, &self.rules),
        }
    }

    /// The rows of garbage that wait for a seat, those in flight included.
    pub(crate) fn incoming(&self, seat: Seat) -> u32 {
        self.versus.as_ref().map_or(0, |versus| versus.corner(seat).garbage.rows())
    }

    pub(crate) fn round(&self) -> u32 {
        self.versus.as_ref().map_or(1, |versus| versus.round)
    }

    /// Whether the seat is the partner's, whose piece waits for it.
    pub(crate) fn plays_itself(&self, seat: Seat) -> bool {
        seat == Seat::Second && self.rules.opponent != Opponent::Human
    }

    fn is_between_rounds(&self) -> bool {
        self.versus.as_ref().is_some_and(|versus| versus.knockout.is_some())
    }

    fn awaits_roll_call(&self) -> bool {
        self.versus.as_ref().is_some_and(|versus| versus.awaits_roll_call)
    }

    /// Whether a key of this seat is heard. Between rounds a person may charge a side key.
    pub(crate) fn hears(&self, seat: Seat, verb: Verb) -> bool {
        if self.plays_itself(seat) {
            self.has_piece_for_partner() && !self.awaits_roll_call()
        } else {
            !self.is_between_rounds() || matches!(verb, Verb::Shift(_))
        }
    }

    fn has_piece_for_partner(&self) -> bool {
        let has_piece = |versus: &Match| versus.second.piece().is_some();
        self.plays_itself(Seat::Second) && self.versus.as_deref().is_some_and(has_piece)
    }

    pub(crate) fn wants_opponent(&self) -> bool {
        self.has_piece_for_partner() || self.awaits_roll_call()
    }

    /// What the opponent must answer before its keys are heard in a new round. A partner gives one
    /// reply at a time, so whatever it meant for the last round has landed before this does.
    pub(crate) fn roll_call(&self) -> Option<Reply<Self>> {
        let ready = Input::Tap(Action::of(Seat::Second, Verb::Ready));
        self.awaits_roll_call().then(|| Reply::new(vec![ready]))
    }

    pub(crate) fn hear_roll_call(&mut self) {
        if let Some(versus) = &mut self.versus {
            versus.awaits_roll_call = false;
        }
    }

    pub(crate) fn name_opponent(&mut self, name: &str) {
        let name: String = name.chars().filter(|c| !c.is_control()).collect();
        let fitting = wrap(name.trim(), LONGEST_NAME);
        if let Some(versus) = &mut self.versus {
            versus.name = fitting.first().filter(|line| !line.is_empty()).map(|&line| line.into());
        }
    }
}
