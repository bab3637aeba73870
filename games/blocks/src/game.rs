//! A player, a goal and a clock, tied together as a [`Game`].

use oraksil_engine::{
    About, Canvas, Color, Control, Cue, Details, Game, Hint, Millis, Mode, Moment, Pace, Problem,
    Setup, Status, Summary, Text, Tune,
};
use serde::{Deserialize, Serialize};

use crate::action::{self, Action, Verb};
use crate::challenge::{Challenge, LAST_LEVEL, Practice};
use crate::fumen::Diagram;
use crate::player::{Lock, Player, Position, Report};
use crate::rules::{Goal, Rules};
use crate::scoring::Clear;
use crate::stats::Stats;
use crate::time::Micros;
use crate::{modes, results, view};

/// In milliseconds: three beats.
pub(crate) const COUNTDOWN: u32 = 1500;
pub(crate) const COUNTDOWN_BEAT: Micros = Micros::millis(500);
const DANGEROUS_HEIGHT: i8 = 16;

/// The falling-blocks game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Blocks {
    pub(crate) rules: Rules,
    pub(crate) player: Player,
    pub(crate) challenge: Challenge,
    pub(crate) stats: Stats,
    pub(crate) status: Status,
    pub(crate) countdown: Option<Countdown>,
    pub(crate) recent: Recent,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Countdown {
    pub(crate) end: Micros,
    next_beat: Micros,
}

/// What the view makes its effects of. No rule reads it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Recent {
    pub(crate) lock: Option<Lock>,
    /// The last lock that was worth calling out.
    pub(crate) feat: Option<(Micros, Clear)>,
    pub(crate) level_up: Option<Micros>,
}

impl Blocks {
    /// The time played by `now`, which leaves out the countdown.
    pub(crate) fn clock(&self, now: Millis) -> Millis {
        self.final_clock().unwrap_or(now - Millis(self.rules.countdown.into()))
    }

    /// The time at which the clock stopped, once the game is over.
    pub(crate) fn final_clock(&self) -> Option<Millis> {
        let played = self.player.now - Micros::millis(self.rules.countdown);
        (self.status != Status::Playing).then_some(played.ceil())
    }

    /// A won marathon stays on its last level, unless the player goes on.
    pub(crate) fn level(&self) -> u32 {
        let level = self.player.level(&self.rules);
        match (self.rules.goal, &self.challenge) {
            (Goal::Levels, Challenge::Lines(_)) => level.min(LAST_LEVEL),
            _ => level,
        }
    }

    pub(crate) fn is_in_danger(&self) -> bool {
        self.player.board().height() >= DANGEROUS_HEIGHT
    }

    pub(crate) fn practice(&self) -> Option<&Practice> {
        match &self.challenge {
            Challenge::Practice(practice) => Some(practice),
            _ => None,
        }
    }

    /// The fumen that covers the board, while one does.
    pub(crate) fn shown_export(&self) -> Option<&str> {
        self.practice().filter(|practice| practice.shows_export)?.exported.as_deref()
    }

    /// The position as it stands. The piece in play is drawn in it only if it is on the ground.
    pub(crate) fn fumen(&self) -> String {
        let Position { stack, queue, held, .. } = &self.player.position;
        let piece = self.player.piece();
        let queue = piece.map(|piece| piece.kind).into_iter().chain(queue.upcoming()).collect();
        let diagram = Diagram { stack: stack.clone(), held: *held, queue };
        diagram.encode(piece.filter(|&piece| stack.board().supports(piece)))
    }

    fn deadline(&self) -> Option<Micros> {
        let length = Micros::millis(self.rules.countdown + self.rules.seconds * 1000);
        (self.rules.goal == Goal::Time).then_some(length)
    }

    fn count_down(&mut self, millis: u32) {
        let now = self.player.now;
        let end = now + Micros::millis(millis);
        self.countdown = (millis > 0).then_some(Countdown { end, next_beat: now });
        self.player.resume(end);
    }

    fn sound_beat(&mut self, moment: &mut Moment) {
        let now = Micros::from(moment.now());
        if let Some(Countdown { end, .. }) = self.countdown.filter(|count| count.next_beat <= now) {
            moment.cue(if now < end { Cue::Count } else { Cue::Go });
            let next_beat = end.min(now + COUNTDOWN_BEAT);
            self.countdown = (now < end).then_some(Countdown { end, next_beat });
        }
    }

    /// Lets all that is due happen, each thing at its own microsecond.
    fn catch_up(&mut self, moment: &mut Moment) {
        let now = Micros::from(moment.now());
        while self.status == Status::Playing {
            let Some((at, event)) =
                self.player.next_event(&self.rules).filter(|&(at, _)| at <= now)
            else {
                break;
            };
            self.player.now = at;
            let report = self.player.happen(event, &self.rules, moment);
            self.hear(report, moment);
        }
        self.player.now = now;
        if self.status == Status::Playing && self.deadline().is_some_and(|end| end <= now) {
            self.status = Status::Won;
        }
    }

    fn hear(&mut self, report: Option<Report>, moment: &mut Moment) {
        match report {
            Some(Report::Locked(lock)) => self.after_lock(lock, moment),
            Some(Report::BlockedOut) => self.status = self.challenge.top_out(&mut self.player),
            None => {}
        }
    }

    fn after_lock(&mut self, lock: Lock, moment: &mut Moment) {
        let lines = self.player.position.tally.lines;
        self.stats.count(&lock, lines, self.clock(lock.at.ceil()));
        self.status = self.challenge.after_lock(&lock, &mut self.player, &self.rules);
        if let Challenge::Drill(drill) = &self.challenge {
            let streak = Cue::Streak(drill.streak.min(12) as u8);
            moment.cue(if drill.is_retry() { Cue::Bump } else { streak });
        } else {
            self.celebrate(&lock, moment);
        }
        self.recent.lock = Some(lock);
    }

    fn celebrate(&mut self, lock: &Lock, moment: &mut Moment) {
        let clear = lock.clear;
        let lines_before = self.player.position.tally.lines - clear.rows;
        let is_level_up = self.level() > self.rules.level_after(lines_before);
        let height_before =
            self.recent.lock.as_ref().map_or(0, |last| last.uncleared.board().height());
        for (happened, cue) in [
            (clear.rows > 0, Cue::Clear(clear.rows.min(4) as u8)),
            (clear.combo > 0, Cue::Streak(clear.combo.min(12) as u8)),
            (clear.spin.is_some() || clear.empties_board, Cue::Flourish),
            (is_level_up, Cue::Milestone),
            (self.is_in_danger() && height_before < DANGEROUS_HEIGHT, Cue::Alert),
        ] {
            if happened {
                moment.cue(cue);
            }
        }
        if clear.points > 0 {
            self.recent.feat = Some((lock.at, clear));
        }
        if is_level_up {
            self.recent.level_up = Some(lock.at);
        }
    }

    fn act(&mut self, verb: Verb, moment: &mut Moment) {
        let fumen = (verb == Verb::Export).then(|| self.fumen());
        match (verb, &mut self.challenge) {
            // Any key closes the export, and does nothing to a board that it could not see.
            (_, Challenge::Practice(practice)) if practice.shows_export => {
                practice.shows_export = false;
            }
            (Verb::Export, Challenge::Practice(practice)) => {
                practice.exported = fumen;
                practice.shows_export = true;
            }
            (Verb::Undo | Verb::Redo, Challenge::Practice(practice)) => {
                let travel = if verb == Verb::Undo { Practice::undo } else { Practice::redo };
                travel(practice, &mut self.player);
                self.recent = Recent::default();
                moment.cue(Cue::Swap);
            }
            (Verb::GoOn, Challenge::Lines(_)) if self.status == Status::Won => {
                (self.challenge, self.status) = (Challenge::Encore, Status::Playing);
                self.count_down(COUNTDOWN);
            }
            _ if self.status != Status::Playing => {}
            _ => {
                let report = self.player.press(verb, &self.rules, moment);
                self.hear(report, moment);
            }
        }
    }
}

impl Game for Blocks {
    type Rules = Rules;
    type Action = Action;

    const ABOUT: About = About::new(
        "blocks",
        Text::new("Blocks", "블록"),
        Text::new("Stack the falling pieces and clear rows", "떨어지는 블록을 쌓아 줄을 지우세요"),
    )
    .aliases(&["tetris"])
    .color(Color::CYAN)
    .pace(Pace::RealTimePuzzle)
    .tune(Tune::Stacking)
    .poster(view::poster);

    const ACTIONS: &'static [(&'static str, Action)] = action::NAMES;

    fn modes() -> Vec<Mode<Rules>> {
        modes::all()
    }

    fn controls(rules: &Rules) -> Vec<Control<Action>> {
        action::controls(rules)
    }

    fn check(rules: &Rules) -> Result<(), Problem> {
        rules.check()
    }

    fn start(setup: &Setup<Rules>) -> Self {
        let rules = setup.rules.clone();
        let mut player = Player::new(&rules, setup.seed).expect("the rules have passed `check`");
        let mut game = Self {
            challenge: Challenge::new(&rules, setup.seed, &mut player),
            rules,
            player,
            stats: Stats::default(),
            status: Status::Playing,
            countdown: None,
            recent: Recent::default(),
        };
        game.count_down(game.rules.countdown);
        game
    }

    fn press(&mut self, Action(verb): Action, moment: &mut Moment) {
        if verb.exists(&self.rules) {
            self.catch_up(moment);
            self.act(verb, moment);
            self.catch_up(moment);
        }
    }

    fn release(&mut self, Action(verb): Action, moment: &mut Moment) {
        self.catch_up(moment);
        self.player.release(verb, &self.rules);
    }

    fn next_change(&self) -> Option<Millis> {
        let event = self.player.next_event(&self.rules).map(|(at, _)| at);
        let beat = self.countdown.map(|countdown| countdown.next_beat);
        [event, beat, self.deadline()].into_iter().flatten().min().map(Micros::ceil)
    }

    fn change(&mut self, moment: &mut Moment) {
        self.sound_beat(moment);
        self.catch_up(moment);
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u64 {
        self.player.position.tally.score
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(self, canvas);
    }

    fn hints(&self) -> Vec<Hint<Action>> {
        match self.shown_export() {
            Some(_) => vec![Hint::new(&[action::EXPORT], Text::new("Close", "닫기"))],
            None => action::hints(&self.rules),
        }
    }

    fn details(&self) -> Details {
        results::details(self)
    }

    fn summary(&self, time: Millis) -> Summary {
        results::summary(self, self.clock(time))
    }

    fn escape(&self) -> Option<Action> {
        self.shown_export().map(|_| action::EXPORT)
    }

    fn encore(&self) -> Option<Action> {
        let is_first_win =
            self.status == Status::Won && matches!(self.challenge, Challenge::Lines(_));
        (is_first_win && Verb::GoOn.exists(&self.rules)).then_some(action::GO_ON)
    }

    fn keepsake(&self) -> Option<String> {
        let present = || (self.player.board().height() > 0).then(|| self.fumen());
        self.practice()?.exported.clone().or_else(present)
    }
}
