//! A game being played, and the dialogs that stand over it.

mod bindings;
mod clock;
mod events;
mod guard;
pub(crate) mod help;
mod keeper;
mod keys;
mod menus;
mod opening;
mod partner;
mod results;
mod rival;

pub(crate) use bindings::Bindings;
pub(crate) use clock::Clock;
use guard::Guard;
use keeper::Keeper;
pub(crate) use keys::{HELP_KEYS, PAUSE_LETTER, RESTART_KEYS};
use menus::Pick;
use opening::Retry;
pub(crate) use opening::{Opening, Raced};
use oraksil_engine::{ActionId, Cue, Holding, Input, Key, Millis, Pace, Session, Status, Stroke};
use partner::Partner;
use results::Results;
use rival::Rival;

use crate::errands::Pending;
use crate::hall::Hall;
use crate::screen::{Screen, is_press};
use crate::store::SaveCard;
use crate::widgets::Menu;

/// A count-in has three of these.
const BEAT: Millis = Millis(500);

pub(crate) struct Play {
    session: Session,
    retry: Retry,
    keeper: Keeper,
    rival: Rival,
    partner: Partner,
    /// The saved games, while it is being found out whether to remind the player of one.
    saves: Option<Pending<Vec<SaveCard>>>,
    bindings: Bindings,
    guard: Guard,
    phase: Phase,
    clock: Clock,
    /// The clock's last reading. Unlike the session's time, it runs on after the end.
    time: Millis,
    /// When the game next needs the front end to wake, by the front end's clock.
    due: Option<Millis>,
    /// Whether the recorder has yet to hear of anything.
    is_unrecorded: bool,
    /// A real-time game that is taken up in its middle is shown for a moment before it runs.
    needs_count_in: bool,
}

enum Phase {
    Running,
    Paused(Menu<Pick>),
    /// With whether closing it resumes the game.
    Help {
        resumes: bool,
    },
    /// The game stands still until this time, by the front end's clock, or until a key.
    CountIn(Millis),
    /// The game is over, and shows its own ending until this time, or until a key.
    Ending(Results, Option<Millis>),
    Results(Results),
}

impl Play {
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
                hall.notices.tapped_instead_of_held(&hall.store);
            }
            self.is_unrecorded |= is_press(stroke);
            self.guard.note(key, hall.now);
            self.bindings.apply(key, stroke, &hall.keyboard, &mut self.session);
        } else if is_press(stroke) {
            match self.session.escape() {
                Some(action) if key == Key::Escape => self.input(Input::Tap(action)),
                _ if key == Key::Escape || self.is_pause_letter(key) => self.pause_as_asked(hall),
                _ => {}
            }
        }
        self.settle(hall);
    }

    fn go_on(&mut self, hall: &Hall) {
        self.time = self.session.now();
        self.clock = Clock::Running { from: self.time, since: hall.now };
        self.phase = Phase::Running;
        self.bindings.take_up(&hall.keyboard, &mut self.session);
    }

    /// The player expects this dialog, so their next keys are meant for it.
    fn pause_as_asked(&mut self, hall: &mut Hall) {
        self.pause(hall);
        self.guard = Guard::default();
    }

    fn input(&mut self, input: Input<ActionId>) {
        self.is_unrecorded = true;
        self.session.input(self.session.now(), input);
    }

    /// Follows up whatever the game has just done.
    fn settle(&mut self, hall: &mut Hall) {
        if matches!(self.phase, Phase::Running) {
            self.partner.attend(&mut self.session);
            self.keeper.attend(&self.session, hall);
        }
        for cue in self.session.take_cues() {
            hall.sound.play(cue);
        }
        let status = self.session.status();
        if matches!(self.phase, Phase::Running) && status != Status::Playing {
            let is_win = status == Status::Won || self.session.summary().cheers;
            hall.sound.play(if is_win { Cue::Win } else { Cue::Lose });
            self.bindings.release_all(&mut self.session);
            // A jump that comes a moment too late is not a wish to retry.
            self.guard.note(Key::Space, hall.now);
            self.guard.raise();
            self.record(hall);
            let placing = self.keeper.finish(&self.session, hall);
            let results = Results::of(self, placing, hall);
            let until = self.session.now() + results.summary.delay;
            self.phase = Phase::Ending(results, Some(until));
        }
        if matches!(self.phase, Phase::Ending(_, Some(until)) if until <= self.time) {
            self.toggle_results();
        }
        let is_running = matches!(self.phase, Phase::Running);
        hall.sound.set_tune(self.session.playable().about().tune.filter(|_| is_running));
    }

    /// Tells the recorder of a game that has ended or is left.
    fn record(&mut self, hall: &mut Hall) {
        let has_begun = !matches!(self.clock, Clock::Unstarted);
        if std::mem::take(&mut self.is_unrecorded) && has_begun {
            hall.record(&self.session);
        }
    }
}
