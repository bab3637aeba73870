use std::any::Any;

use crate::{
    ActionId, Bot, Canvas, Cue, Details, Game, Hint, Input, Millis, Moment, Outcome, Playable,
    Replay, Seed, Status, Summary,
};

/// A game being played, and the record of how it got there.
///
/// Live play, replays and bots all go through [`advance`](Self::advance) and
/// [`input`](Self::input), so they cannot disagree.
pub struct Session {
    playable: Playable,
    seed: Seed,
    game: Box<dyn Running>,
    moment: Moment,
    inputs: Vec<(Millis, Input<ActionId>)>,
}

impl Session {
    pub(crate) fn new(playable: Playable, seed: Seed, game: Box<dyn Running>) -> Self {
        let moment = Moment::default();
        let mut session = Self { playable, seed, game, moment, inputs: Vec::new() };
        session.advance(Millis::ZERO);
        session
    }

    /// Lets time pass until `time`, one change after another, or until the game ends.
    ///
    /// # Panics
    /// If the game's next change never moves on, which would otherwise hang the program.
    pub fn advance(&mut self, time: Millis) {
        const MOST_AT_ONCE: u32 = 1_000_000;
        let (time, mut at_once) = (time.max(self.now()), 0);
        while let Some(due) = self.next_change().filter(|&due| due <= time) {
            at_once = if due > self.now() { 0 } else { at_once + 1 };
            assert!(at_once < MOST_AT_ONCE, "`Game::change` does not move `next_change` on");
            self.moment.now = due.max(self.now());
            self.game.change(&mut self.moment);
        }
        if self.status() == Status::Playing {
            self.moment.now = time;
        }
    }

    /// Lets time pass until `time`, then applies and records the input. A finished game hears
    /// nothing but its [`encore`](Self::encore).
    pub fn input(&mut self, time: Millis, input: Input<ActionId>) {
        self.advance(time);
        if self.status() != Status::Playing && self.encore().map(Input::Tap) != Some(input) {
            return;
        }
        self.moment.now = time.max(self.now());
        self.inputs.push((self.now(), input));
        self.game.input(input, &mut self.moment);
        self.advance(time);
    }

    pub(crate) fn hand_to<G: Game>(&mut self, bot: &mut dyn Bot<G>, limit: Millis) {
        let mut inputs = Vec::new();
        while self.status() == Status::Playing && self.now() < limit {
            let now = self.now();
            let game = self.game().expect("a bot is given sessions of its own game");
            let next = bot.think(game, now, &mut inputs);
            for input in inputs.drain(..) {
                self.input(now, input.map(action_id::<G>));
            }
            let Some(next) = next else { break };
            self.advance(next.clamp(now + Millis(1), limit));
        }
    }

    /// The game's own time, which stops when it ends.
    pub fn now(&self) -> Millis {
        self.moment.now
    }

    /// The mode being played.
    pub fn playable(&self) -> &Playable {
        &self.playable
    }

    /// The seed that it started from.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The game itself, if it is a `G`.
    pub fn game<G: Game>(&self) -> Option<&G> {
        (self.game.as_ref() as &dyn Any).downcast_ref()
    }

    /// The sounds asked for since the last call.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.moment.cues)
    }

    /// How the game stands.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(self, self.game.details())
    }

    /// The game so far, as a replay.
    pub fn replay(&self) -> Replay {
        Replay {
            playable: self.playable.clone(),
            seed: self.seed,
            inputs: self.inputs.clone(),
            length: self.now(),
            recorded: Some(self.outcome()),
        }
    }

    /// See [`Game::next_change`]. A finished game has none.
    pub fn next_change(&self) -> Option<Millis> {
        self.game.next_change().filter(|_| self.status() == Status::Playing)
    }

    /// See [`Game::status`].
    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// See [`Game::score`].
    pub fn score(&self) -> u64 {
        self.game.score()
    }

    /// See [`Game::draw`].
    pub fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
    }

    /// See [`Game::hints`].
    pub fn hints(&self) -> Vec<Hint<ActionId>> {
        self.game.hints()
    }

    /// See [`Game::summary`].
    pub fn summary(&self) -> Summary {
        self.game.summary(self.now())
    }

    /// See [`Game::accepts_repeats`].
    pub fn accepts_repeats(&self) -> bool {
        self.game.accepts_repeats()
    }

    /// See [`Game::escape`].
    pub fn escape(&self) -> Option<ActionId> {
        self.game.escape()
    }

    /// See [`Game::encore`].
    pub fn encore(&self) -> Option<ActionId> {
        self.game.encore()
    }

    /// See [`Game::keepsake`].
    pub fn keepsake(&self) -> Option<String> {
        self.game.keepsake()
    }
}

pub(crate) fn action_id<G: Game>(action: G::Action) -> ActionId {
    let index = G::ACTIONS.iter().position(|(_, listed)| *listed == action);
    ActionId(index.expect("every action is listed in `Game::ACTIONS`") as u8)
}

/// A [`Game`] of any type.
pub(crate) trait Running: Any + Send {
    fn input(&mut self, input: Input<ActionId>, moment: &mut Moment);
    fn next_change(&self) -> Option<Millis>;
    fn change(&mut self, moment: &mut Moment);
    fn status(&self) -> Status;
    fn score(&self) -> u64;
    fn draw(&self, canvas: &mut Canvas);
    fn hints(&self) -> Vec<Hint<ActionId>>;
    fn details(&self) -> Details;
    fn summary(&self, time: Millis) -> Summary;
    fn accepts_repeats(&self) -> bool;
    fn escape(&self) -> Option<ActionId>;
    fn encore(&self) -> Option<ActionId>;
    fn keepsake(&self) -> Option<String>;
}

impl<G: Game> Running for G {
    fn input(&mut self, input: Input<ActionId>, moment: &mut Moment) {
        match input.map(|id| G::ACTIONS[usize::from(id.0)].1) {
            Input::Press(action) => self.press(action, moment),
            Input::Release(action) => self.release(action, moment),
            Input::Tap(action) => {
                self.press(action, moment);
                if Game::status(self) == Status::Playing {
                    self.release(action, moment);
                }
            }
            Input::Click(cell) => self.click(cell, moment),
        }
    }

    fn next_change(&self) -> Option<Millis> {
        Game::next_change(self)
    }

    fn change(&mut self, moment: &mut Moment) {
        Game::change(self, moment);
    }

    fn status(&self) -> Status {
        Game::status(self)
    }

    fn score(&self) -> u64 {
        Game::score(self)
    }

    fn draw(&self, canvas: &mut Canvas) {
        Game::draw(self, canvas);
    }

    fn hints(&self) -> Vec<Hint<ActionId>> {
        Game::hints(self).into_iter().map(|hint| hint.map(action_id::<G>)).collect()
    }

    fn details(&self) -> Details {
        Game::details(self)
    }

    fn summary(&self, time: Millis) -> Summary {
        Game::summary(self, time)
    }

    fn accepts_repeats(&self) -> bool {
        Game::accepts_repeats(self)
    }

    fn escape(&self) -> Option<ActionId> {
        Game::escape(self).map(action_id::<G>)
    }

    fn encore(&self) -> Option<ActionId> {
        Game::encore(self).map(action_id::<G>)
    }

    fn keepsake(&self) -> Option<String> {
        Game::keepsake(self)
    }
}
