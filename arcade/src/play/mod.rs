//! A game being played, and the dialogs that stand over it.

mod bindings;
mod clock;
mod guard;
pub(crate) mod help;
mod keys;
mod results;

pub(crate) use bindings::Bindings;
pub(crate) use clock::Clock;
use guard::Guard;
pub(crate) use keys::HELP_KEYS;
use keys::{PAUSE_LETTER, RESTART_KEYS};
use oraksil_engine::{
    ActionId, Canvas, Color, Cue, Holding, Input, Key, Millis, Pace, Playable, Point, Seed,
    Session, Status, Stroke, Text, Wake,
};
use results::Results;

use crate::hall::Hall;
use crate::modes::Modes;
use crate::screen::{Exit, Screen, is_press};
use crate::store::Run;
use crate::widgets::{KeyBar, Menu, Nudge, dialog};

/// Waking this much later than asked means that the machine stalled, and the player saw nothing.
const STALL: Millis = Millis(500);

pub(crate) struct Play {
    session: Session,
    opening: Opening,
    best: Option<u64>,
    bindings: Bindings,
    guard: Guard,
    phase: Phase,
    clock: Clock,
    /// The clock's last reading. Unlike the session's time, it runs on after the end.
    time: Millis,
    /// When the game next needs the front end to wake, by the front end's clock.
    due: Option<Millis>,
    /// Whether there is anything to keep that has not been kept.
    is_unkept: bool,
}

/// Where a game's seed comes from. A retry opens the same way.
#[derive(Clone, Copy)]
pub(crate) enum Opening {
    Fresh,
    Seed(Seed),
}

enum Phase {
    Running,
    Paused(Menu<Pick>),
    Help,
    /// The game is over, and shows its own ending until this time, or until a key.
    Ending(Results, Option<Millis>),
    Results(Results),
}

impl Phase {
    fn paused() -> Self {
        Self::Paused(Menu::column(vec![
            (Pick::Resume, Text::new("Resume", "계속하기")),
            (Pick::Restart, Text::new("Restart", "다시 시작")),
            (Pick::Help, Text::new("Keys", "조작법")),
            (Pick::Menu, Text::new("Menu", "메뉴")),
            (Pick::Quit, Text::new("Exit", "끝내기")),
        ]))
    }
}

/// An entry of the pause menu or the results.
#[derive(Clone, Copy)]
enum Pick {
    Resume,
    Encore,
    Restart,
    Help,
    Menu,
    Quit,
}

impl Play {
    pub(crate) fn new(mode: &Playable, opening: Opening, hall: &mut Hall) -> Self {
        let seed = match opening {
            Opening::Fresh => hall.new_seed(),
            Opening::Seed(seed) => seed,
        };
        Self::of(mode.start(seed), opening)
    }

    /// A game that has begun already, paused.
    pub(crate) fn resumed(_: Run, session: Session, _: &mut Hall) -> Self {
        let time = session.now();
        Self {
            phase: Phase::paused(),
            clock: Clock::Stopped(time),
            time,
            ..Self::of(session, Opening::Fresh)
        }
    }

    fn of(session: Session, opening: Opening) -> Self {
        Self {
            bindings: Bindings::new(session.playable()),
            session,
            opening,
            best: None,
            guard: Guard::default(),
            phase: Phase::Running,
            clock: Clock::Unstarted,
            time: Millis::ZERO,
            due: None,
            is_unkept: true,
        }
    }

    fn is_real_time(&self) -> bool {
        self.session.playable().about().pace != Pace::TurnBased
    }

    /// The arcade's own keys give way to a game's.
    fn is_arcade_key(&self, key: Key, keys: &[Key]) -> bool {
        keys.contains(&key) && !self.claims(key)
    }

    fn is_pause_letter(&self, key: Key) -> bool {
        self.is_real_time() && self.is_arcade_key(key, &[PAUSE_LETTER])
    }

    fn key_in_play(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) {
        if let Some(control) = self.bindings.control(key) {
            if control.holding == Holding::Held && stroke == Stroke::Tap {
                hall.notices.tapped_instead_of_held(hall.now);
            }
            self.is_unkept |= is_press(stroke);
            self.guard.note(key, hall.now);
            self.bindings.apply(key, stroke, &mut self.session);
        } else if is_press(stroke) {
            match self.session.escape() {
                Some(action) if key == Key::Escape => self.input(Input::Tap(action)),
                _ if key == Key::Escape || self.is_pause_letter(key) => self.pause_as_asked(hall),
                _ => {}
            }
        }
        self.settle(hall);
    }

    /// The player expects this dialog, so their next keys are meant for it.
    fn pause_as_asked(&mut self, hall: &mut Hall) {
        self.pause(hall);
        self.guard = Guard::default();
    }

    fn input(&mut self, input: Input<ActionId>) {
        self.is_unkept = true;
        self.session.input(self.session.now(), input);
    }

    /// Follows up whatever the game has just done.
    fn settle(&mut self, hall: &mut Hall) {
        for cue in self.session.take_cues() {
            hall.sound.play(cue);
        }
        let status = self.session.status();
        if matches!(self.phase, Phase::Running) && status != Status::Playing {
            hall.sound.play(if status == Status::Won { Cue::Win } else { Cue::Lose });
            self.bindings.release_all(&mut self.session);
            // A jump that comes a moment too late is not a wish to retry.
            self.guard.note(Key::Space, hall.now);
            self.guard.raise();
            self.close(hall);
            let results = Results::of(&self.session);
            let until = self.session.now() + results.summary.delay;
            self.phase = Phase::Ending(results, Some(until));
        }
        if matches!(self.phase, Phase::Ending(_, Some(until)) if until <= self.time) {
            self.toggle_results();
        }
        let is_running = matches!(self.phase, Phase::Running);
        hall.sound.set_tune(self.session.playable().about().tune.filter(|_| is_running));
    }

    /// Shows the results, or puts them aside for a look at the game.
    fn toggle_results(&mut self) {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Running) {
            Phase::Ending(results, _) => Phase::Results(results),
            Phase::Results(results) => Phase::Ending(results, None),
            other => other,
        };
    }

    fn menu(&mut self) -> Option<&mut Menu<Pick>> {
        match &mut self.phase {
            Phase::Paused(menu) | Phase::Results(Results { menu, .. }) => Some(menu),
            Phase::Running | Phase::Help | Phase::Ending(..) => None,
        }
    }

    fn key_in_menu(&mut self, nudge: Nudge, back: Pick, hall: &mut Hall) -> Option<Exit> {
        let pick = match nudge {
            Nudge::Choose => self.menu()?.picked(),
            Nudge::Back => back,
            Nudge::Quit => Pick::Quit,
            step => {
                self.menu()?.step(step);
                hall.sound.play(Cue::Select);
                return None;
            }
        };
        self.pick(pick, hall)
    }

    fn pick(&mut self, pick: Pick, hall: &mut Hall) -> Option<Exit> {
        let mode = self.session.playable();
        match pick {
            Pick::Restart => {
                let retry = Self { is_unkept: false, ..Self::new(mode, self.opening, hall) };
                return Some(Exit::to(retry));
            }
            Pick::Menu => return Some(Exit::to(Modes::around(mode, hall))),
            Pick::Quit => return Some(Exit::Quit),
            Pick::Help => {
                self.pause_as_asked(hall);
                self.phase = Phase::Help;
            }
            Pick::Resume | Pick::Encore => {
                if let Some(action) = self.session.encore().filter(|_| matches!(pick, Pick::Encore))
                {
                    self.input(Input::Tap(action));
                }
                self.time = self.session.now();
                self.clock = Clock::Running { from: self.time, since: hall.now };
                self.phase = Phase::Running;
                self.bindings.take_up(&hall.keyboard.down, &mut self.session);
            }
        }
        self.settle(hall);
        None
    }
}

impl Screen for Play {
    fn catch_up(&mut self, hall: &mut Hall) {
        if matches!(self.clock, Clock::Unstarted) {
            self.best = hall.best(self.session.playable());
            self.bindings.take_up(&hall.keyboard.down, &mut self.session);
        }
        if self.due.take().is_some_and(|due| hall.now > due + STALL) {
            return self.pause(hall);
        }
        self.time = self.clock.read(hall.now);
        self.bindings.advance(&mut self.session, self.time);
        self.settle(hall);
    }

    fn pause(&mut self, hall: &mut Hall) {
        if matches!(self.phase, Phase::Running) {
            self.bindings.release_all(&mut self.session);
            self.clock.stop_at(self.time);
            self.phase = Phase::paused();
            self.guard.raise();
            self.settle(hall);
        }
    }

    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        let is_over = matches!(self.phase, Phase::Ending(..) | Phase::Results(_));
        if !matches!(self.phase, Phase::Running) && !self.guard.admits(key, stroke, hall.now) {
            return None;
        }
        let pressed = is_press(stroke);
        if pressed && (is_over || self.is_real_time()) && self.is_arcade_key(key, &RESTART_KEYS) {
            return self.pick(Pick::Restart, hall);
        }
        match self.phase {
            Phase::Running | Phase::Paused(_) if pressed && self.is_arcade_key(key, &HELP_KEYS) => {
                return self.pick(Pick::Help, hall);
            }
            Phase::Running => self.key_in_play(key, stroke, hall),
            Phase::Paused(_) if pressed && self.is_pause_letter(key) => {
                return self.pick(Pick::Resume, hall);
            }
            Phase::Paused(_) => {
                return self.key_in_menu(Nudge::of(key, stroke)?, Pick::Resume, hall);
            }
            Phase::Help if pressed && key != Key::Shift => self.phase = Phase::paused(),
            Phase::Ending(..) if pressed => self.toggle_results(),
            Phase::Results(_) if pressed && key == Key::Tab => self.toggle_results(),
            Phase::Results(_) => {
                return self.key_in_menu(Nudge::of(key, stroke)?, Pick::Menu, hall);
            }
            Phase::Help | Phase::Ending(..) => {}
        }
        None
    }

    fn point(&mut self, cell: Point, _: &mut Hall) {
        if let Some(menu) = self.menu() {
            menu.point(cell);
        }
    }

    fn click(&mut self, cell: Point, hall: &mut Hall) -> Option<Exit> {
        match self.phase {
            Phase::Running => {
                self.input(Input::Click(cell));
                self.settle(hall);
                None
            }
            Phase::Help | Phase::Ending(..) => self.key(Key::Escape, Stroke::Tap, hall),
            Phase::Paused(_) | Phase::Results(_) => {
                self.point(cell, hall);
                let pick = self.menu()?.picked();
                self.pick(pick, hall)
            }
        }
    }

    fn draw(&mut self, canvas: Canvas, hall: &Hall) {
        self.guard.dialog_is_shown(hall.now);
        let mut canvas = canvas.at_time(self.time).with_best(self.best);
        let is_puzzle = self.session.playable().about().pace == Pace::RealTimePuzzle;
        if self.clock.is_running() || !is_puzzle {
            let game = canvas.within(canvas.area());
            self.session.draw(&mut game.with_keys(self.bindings.first_keys()));
        }
        if !matches!(self.phase, Phase::Running | Phase::Ending(..)) {
            canvas.veil();
        }
        match &self.phase {
            Phase::Running => {}
            Phase::Paused(menu) => {
                let title = Text::new("Paused", "일시 정지");
                menu.draw(&mut dialog(&mut canvas, &title, Color::CYAN, menu.size()), 0);
            }
            Phase::Help => {
                canvas.clickable(canvas.area());
                help::draw(&mut canvas, &self.key_help(hall));
            }
            Phase::Ending(_, until) => {
                canvas.clickable(canvas.area());
                canvas.redraw_at(until.unwrap_or_default());
            }
            Phase::Results(results) => results.draw(&mut canvas),
        }
    }

    fn schedule(&mut self, redraw: Wake, now: Millis) -> Wake {
        let change = self.session.next_change().into_iter().chain(self.bindings.next_release());
        let change = self.clock.when(change.min().into());
        self.due = match change {
            Wake::At(due) => Some(due.max(now)),
            Wake::EveryFrame | Wake::Never => None,
        };
        self.clock.when(redraw).min(change)
    }

    fn key_bar(&self, hall: &Hall) -> KeyBar {
        self.keys_of_the_moment(hall)
    }

    fn claims(&self, key: Key) -> bool {
        self.bindings.control(key).is_some()
    }

    fn close(&mut self, hall: &mut Hall) {
        hall.sound.set_tune(None);
        let has_begun = !matches!(self.clock, Clock::Unstarted);
        if std::mem::take(&mut self.is_unkept) && has_begun {
            hall.keep(&self.session);
        }
    }
}
