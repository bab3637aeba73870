use serde_json::Value;

use crate::running::{Running, action_id};
use crate::{
    ActionId, AnyReply, Bot, Canvas, Cue, Game, Hint, Input, Merit, Millis, Moment, Outcome,
    Playable, Replay, Seed, Status, Summary, Verdict,
};

/// A game being played, and the record of how it got there.
///
/// Live play, replays and bots all go through [`advance`](Self::advance) and
/// [`input`](Self::input), so they cannot disagree.
#[derive(Clone)]
pub struct Session {
    playable: Playable,
    seed: Seed,
    game: Box<dyn Running>,
    moment: Moment,
    inputs: Vec<(Millis, Input<ActionId>)>,
    input_count: usize,
}

impl Session {
    pub(crate) fn new(playable: Playable, seed: Seed, game: Box<dyn Running>) -> Self {
        let moment = Moment::default();
        let mut session = Self { playable, seed, game, moment, inputs: Vec::new(), input_count: 0 };
        session.advance(Millis::ZERO);
        session
    }

    pub(crate) fn at(checkpoint: Checkpoint, replay: &Replay) -> Self {
        let Checkpoint { game, now, input_count } = checkpoint;
        Self {
            playable: replay.playable.clone(),
            seed: replay.seed,
            game,
            moment: Moment::at(now),
            inputs: replay.inputs.iter().copied().take(input_count).collect(),
            input_count,
        }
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
        self.input_count += 1;
        if self.status() != Status::Playing && self.encore().map(Input::Tap) != Some(input) {
            return;
        }
        self.moment.now = time.max(self.now());
        self.inputs.push((self.now(), input));
        self.game.input(input, &mut self.moment);
        self.advance(time);
    }

    /// Applies a partner's reply at the present time, and returns the earliest time at which to
    /// ask it again.
    pub fn hear(&mut self, reply: AnyReply) -> Millis {
        if let Some(note) = reply.note {
            note(self.game.as_mut());
        }
        for input in reply.inputs {
            self.input(self.now(), input);
        }
        reply.rest_until.max(self.now() + Millis(1))
    }

    /// Lets a bot play, and the game's partner with it. Time stands still while they think.
    pub(crate) fn hand_to<G: Game>(&mut self, bot: &mut dyn Bot<G>, limit: Millis) {
        let mut partner = self.playable.partner();
        let (mut bot_due, mut partner_due) = (Millis::ZERO, Millis::ZERO);
        let mut inputs = Vec::new();
        while self.status() == Status::Playing && self.now() < limit {
            let now = self.now();
            if bot_due <= now {
                let game = self.game().expect("a bot is given sessions of its own game");
                let next = bot.think(game, now, &mut inputs);
                for input in inputs.drain(..) {
                    self.input(now, input.map(action_id::<G>));
                }
                let Some(next) = next else { break };
                bot_due = next.max(now + Millis(1));
            }
            let mut next = bot_due.min(limit);
            if let Some(partner) = &mut partner {
                if partner_due <= now && self.wants_partner() {
                    partner_due = self.hear(partner.think(&self.checkpoint()));
                }
                // Any change may make the game want its partner.
                let sooner = self.wants_partner().then_some(partner_due).into_iter();
                next = sooner.chain(self.next_change()).fold(next, Millis::min);
            }
            self.advance(next);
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
        self.game.of_type()
    }

    /// How many inputs it has been given, heard or not.
    pub fn input_count(&self) -> usize {
        self.input_count
    }

    /// A copy of the game as it stands, for [`Replay::resume`] or a partner.
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { game: self.game.clone(), now: self.now(), input_count: self.input_count }
    }

    /// The game's whole state, for [`Replay::restore`].
    pub fn state(&self) -> Value {
        self.game.state()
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
            inputs: self.inputs.clone().into(),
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

    /// See [`Game::merit`].
    pub fn merit(&self) -> Merit {
        self.game.merit()
    }

    /// See [`Game::is_assisted`].
    pub fn is_assisted(&self) -> bool {
        self.game.is_assisted()
    }

    /// See [`Game::draw_against`].
    pub fn draw_against(&self, best: &Self, canvas: &mut Canvas) {
        self.game.draw_against(best.game.as_ref(), canvas);
    }

    /// See [`Game::clock`].
    pub fn clock(&self) -> Millis {
        self.game.clock(self.now())
    }

    /// See [`Game::steps`].
    pub fn steps(&self) -> Option<u64> {
        self.game.steps()
    }

    /// See [`Game::can_review`].
    pub fn can_review(&self) -> bool {
        self.game.can_review()
    }

    /// See [`Game::review`].
    pub fn review(&self, after: &Self) -> Option<Verdict> {
        self.game.review(after.game.as_ref())
    }

    /// See [`Game::wants_partner`]. A finished game wants none.
    pub fn wants_partner(&self) -> bool {
        self.status() == Status::Playing && self.game.wants_partner()
    }
}

/// The state of a game at one moment, without the inputs that led to it.
#[derive(Clone)]
pub struct Checkpoint {
    pub(crate) game: Box<dyn Running>,
    pub(crate) now: Millis,
    pub(crate) input_count: usize,
}

impl Checkpoint {
    /// The game's time.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// See [`Session::input_count`].
    pub fn input_count(&self) -> usize {
        self.input_count
    }
}
