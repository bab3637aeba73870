//! An outside bot at one of the game's seats.

use oraksil_engine::{Bot, Input, Millis, Partner, Reply};

use super::client::{Client, Line, Timing};
use crate::Blocks;
use crate::action::{Action, Seat, Verb};
use crate::bot::{self, Driver};
use crate::forfeit::{self, Foul};

/// A bot in another program, for one game: the player as a [`Bot`], or the opponent in versus as a
/// [`Partner`]. If it hangs, dies, floods, talks nonsense or has no possible move, it forfeits.
pub struct Guest {
    driver: Driver<Client>,
}

impl Guest {
    /// It says nothing to the bot until the first piece.
    pub fn new(line: impl Line + 'static, timing: Timing) -> Self {
        Self { driver: Driver::new(Client::new(Box::new(line), timing), timing.pace) }
    }

    /// Whether a game is under the rules that the protocol assumes: SRS with hold, ten wide.
    pub fn can_play(game: &Blocks) -> bool {
        bot::can_play(&game.rules)
    }

    fn foul(&self) -> Foul {
        self.driver.mind.foul.expect("a client that gives up names its foul")
    }
}

impl Bot<Blocks> for Guest {
    fn think(
        &mut self,
        game: &Blocks,
        now: Millis,
        inputs: &mut Vec<Input<Action>>,
    ) -> Option<Millis> {
        let Ok(step) = self.driver.drive(game, Seat::First, now) else {
            inputs.push(Input::Tap(Action::of(Seat::First, Verb::Forfeit(self.foul()))));
            return None;
        };
        inputs.extend(step.inputs);
        Some(step.next)
    }
}

impl Partner<Blocks> for Guest {
    fn think(&mut self, game: &Blocks, now: Millis) -> Reply<Blocks> {
        if let Some(reply) = game.roll_call() {
            self.driver.forget();
            return reply;
        }
        match self.driver.drive(game, Seat::Second, now) {
            Ok(step) => {
                let name = self.driver.mind.name.clone().unwrap_or_default();
                let introduce = move |game: &mut Blocks| game.name_opponent(&name);
                Reply::new(step.inputs).note(introduce).rest_until(step.next)
            }
            Err(why) => forfeit::reply(self.foul(), why),
        }
    }
}
