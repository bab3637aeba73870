//! What the play screen does with keys, clicks and time, and how it is drawn.

use oraksil_engine::{
    Canvas, Color, Input, Key, Millis, Pace, Point, Stroke, Style, Text, Wake, text,
};

use super::keys::{HELP_KEYS, RESTART_KEYS};
use super::menus::Pick;
use super::{BEAT, Bindings, Clock, Phase, Play, help};
use crate::hall::Hall;
use crate::screen::{Exit, Screen, is_press};
use crate::widgets::{KeyBar, Nudge, dialog};

/// Waking this much later than asked means that the machine stalled, and the player saw nothing.
const STALL: Millis = Millis(500);

impl Screen for Play {
    fn catch_up(&mut self, hall: &mut Hall) {
        if matches!(self.clock, Clock::Unstarted) {
            self.bindings.take_up(&hall.keyboard, &mut self.session);
        }
        if self.due.take().is_some_and(|due| hall.now > due + STALL) {
            return self.pause(hall);
        }
        if matches!(self.phase, Phase::CountIn(until) if until <= hall.now) {
            self.go_on(hall);
        }
        self.time = self.clock.read(hall.now);
        self.bindings.advance(&mut self.session, self.time);
        self.settle(hall);
        self.rival.catch_up(self.session.now(), hall);
        self.remind_of_saves(hall);
        if let Phase::Ending(results, _) | Phase::Results(results) = &mut self.phase {
            results.catch_up(hall);
        }
    }

    fn uncovered(&mut self, hall: &mut Hall) {
        self.bindings = Bindings::new(self.session.playable(), &hall.settings);
        // The key that closed the other screen must not go on to work this one.
        self.guard.note(Key::Escape, hall.now);
        self.guard.raise();
    }

    fn pause(&mut self, hall: &mut Hall) {
        if matches!(self.phase, Phase::Running | Phase::CountIn(_)) {
            self.bindings.release_all(&mut self.session);
            self.clock.stop_at(self.time);
            self.phase = self.pause_menu();
            self.guard.raise();
            hall.notices.game_pauses();
            self.keeper.save(&self.session, hall);
            self.settle(hall);
        }
    }

    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        let is_over = matches!(self.phase, Phase::Ending(..) | Phase::Results(_));
        if !matches!(self.phase, Phase::Running) && !self.guard.admits(key, stroke, hall.now) {
            return None;
        }
        let pressed = is_press(stroke);
        if pressed && matches!(self.phase, Phase::CountIn(_)) {
            self.go_on(hall);
        }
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
            Phase::Help { resumes } if pressed && key != Key::Shift => {
                self.phase = self.pause_menu();
                return resumes.then(|| self.pick(Pick::Resume, hall))?;
            }
            Phase::Ending(..) if pressed => self.toggle_results(),
            Phase::Results(_) if pressed && key == Key::Tab => self.toggle_results(),
            Phase::Results(_) => {
                return self.key_in_menu(Nudge::of(key, stroke)?, Pick::Menu, hall);
            }
            Phase::Help { .. } | Phase::CountIn(_) | Phase::Ending(..) => {}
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
            Phase::CountIn(_) => None,
            Phase::Help { .. } | Phase::Ending(..) => self.key(Key::Escape, Stroke::Tap, hall),
            Phase::Paused(_) | Phase::Results(_) => {
                self.point(cell, hall);
                let pick = self.menu()?.picked();
                self.pick(pick, hall)
            }
        }
    }

    fn draw(&mut self, canvas: Canvas, hall: &Hall) {
        let before_results = match self.phase {
            Phase::Ending(_, Some(until)) => until - self.time,
            _ => Millis::ZERO,
        };
        self.guard.dialog_is_shown(hall.now + before_results);
        let mut canvas = canvas.at_time(self.time).with_best(self.rival.best_score);
        let is_puzzle = self.session.playable().about().pace == Pace::RealTimePuzzle;
        let is_counting_in = matches!(self.phase, Phase::CountIn(_));
        if self.clock.is_running() || !is_puzzle || is_counting_in || self.is_practice() {
            let mut game = canvas.within(canvas.area()).with_keys(self.bindings.first_keys());
            match self.rival.game() {
                Some(best) => self.session.draw_against(best, &mut game),
                None => self.session.draw(&mut game),
            }
        }
        if matches!(self.phase, Phase::Paused(_) | Phase::Help { .. } | Phase::Results(_)) {
            canvas.veil();
        }
        match &self.phase {
            Phase::Running => {}
            Phase::CountIn(until) => {
                let beats = beats_left(*until, hall.now);
                let style = Style::new(Color::BACKGROUND).bold().on(Color::ACCENT);
                canvas.print_centered(0, text!("  Ready: {beats}  ", "  준비: {beats}  "), style);
            }
            Phase::Paused(menu) => {
                let title = if self.is_practice() {
                    Text::new("Paused (practice)", "일시 정지 (연습)")
                } else {
                    Text::new("Paused", "일시 정지")
                };
                menu.draw(&mut dialog(&mut canvas, &title, Color::CYAN, menu.size()), 0);
            }
            Phase::Help { .. } => {
                canvas.clickable(canvas.area());
                let own = self.bindings.controls().iter();
                let own: Vec<_> = own.map(|it| (it.keys.clone(), it.label.clone())).collect();
                help::draw(&mut canvas, &own, &self.arcade_keys(hall));
            }
            Phase::Ending(_, until) => {
                canvas.clickable(canvas.area());
                canvas.redraw_at(until.unwrap_or_default());
            }
            Phase::Results(results) => results.draw(&mut canvas),
        }
    }

    fn schedule(&mut self, redraw: Wake, now: Millis) -> Wake {
        if let Phase::CountIn(until) = self.phase {
            return Wake::At(until - Millis(BEAT.0 * beats_left(until, now).saturating_sub(1)));
        }
        let change = self.session.next_change().into_iter().chain(self.bindings.next_release());
        let change = self.clock.when(change.chain(self.partner.due(&self.session)).min().into());
        self.due = match change {
            Wake::At(due) => Some(due.max(now)),
            Wake::EveryFrame | Wake::Never => None,
        };
        self.clock.when(redraw).min(change).min(self.keeper.due().into())
    }

    fn key_bar(&self, hall: &Hall) -> KeyBar {
        self.keys_of_the_moment(hall)
    }

    fn claims(&self, key: Key) -> bool {
        self.bindings.control(key).is_some()
    }

    fn close(&mut self, hall: &mut Hall) {
        hall.sound.set_tune(None);
        self.keeper.save(&self.session, hall);
        hall.left_saved = Some(hall.store.is_saved(self.keeper.run()));
        self.record(hall);
    }
}

fn beats_left(until: Millis, now: Millis) -> u64 {
    (until - now).0.div_ceil(BEAT.0)
}
