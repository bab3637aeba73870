//! Playing, pausing, stepping and seeking.

use std::time::{Duration, Instant};

use oraksil_engine::{Cue, Millis, Wake};

use super::bookmarks::Bookmarks;
use super::pacing::Speed;
use super::playback::Playback;
use super::tape::{Place, Tape};

/// The most work between two drawings. What takes longer goes on after the next one.
const STINT: Duration = Duration::from_millis(25);

/// At high speed a game changes more often than a screen can show.
const SHORTEST_SLEEP: Millis = Millis(4);

pub(super) struct Transport {
    pub(super) playback: Playback,
    bookmarks: Bookmarks,
    speed: Speed,
    is_paused: bool,
    drive: Drive,
}

#[derive(Clone, Copy)]
enum Drive {
    Still,
    /// The show time was `from` when the front end's time was `since`.
    Rolling {
        from: Millis,
        since: Millis,
    },
    Seeking(Place),
    /// To the end of the step that began here.
    Stepping(Place),
}

impl Transport {
    pub(super) fn new(playback: Playback, bookmarks: Bookmarks) -> Self {
        Self { playback, bookmarks, speed: Speed::NORMAL, is_paused: false, drive: Drive::Still }
    }

    pub(super) fn speed(&self) -> Speed {
        self.speed
    }

    /// What the game's own clock shows at this point of the show.
    pub(super) fn clock_at(&self, show: Millis) -> Millis {
        self.bookmarks.clock_at(self.playback.place_at(show).time)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether it is still on its way to where it was sent.
    pub(super) fn is_winding(&self) -> bool {
        matches!(self.drive, Drive::Seeking(_) | Drive::Stepping(_))
    }

    /// Where it is, or is going.
    pub(super) fn goal(&self) -> Place {
        match self.drive {
            Drive::Seeking(goal) => goal,
            _ => self.playback.tape.place(),
        }
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        self.stop_rolling();
    }

    pub(super) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.stop_rolling();
    }

    fn stop_rolling(&mut self) {
        if !self.is_winding() {
            self.drive = Drive::Still;
        }
    }

    pub(super) fn seek(&mut self, goal: Place) {
        self.drive = Drive::Seeking(goal);
    }

    pub(super) fn step_forward(&mut self) {
        (self.is_paused, self.drive) = (true, Drive::Stepping(self.playback.tape.step()));
    }

    pub(super) fn step_back(&mut self) {
        (self.is_paused, self.drive) = (true, Drive::Seeking(self.playback.tape.step_behind()));
    }

    /// Moves on as far as is due, and returns the sounds of what was played at its own pace.
    pub(super) fn catch_up(&mut self, now: Millis) -> Vec<Cue> {
        let is_heard = matches!(self.drive, Drive::Rolling { .. } | Drive::Stepping(_));
        match self.drive {
            Drive::Still => {}
            Drive::Rolling { from, since } => {
                let show = from + self.speed.shown_in(now - since);
                let goal = self.playback.place_at(show);
                if self.wind(goal, |_| false) {
                    self.playback.overtime = show - self.playback.length();
                } else {
                    self.seek(goal);
                }
            }
            Drive::Seeking(goal) => {
                self.open_nearest_bookmark(goal);
                if self.wind(goal, |_| false) {
                    self.drive = Drive::Still;
                }
            }
            Drive::Stepping(step) => {
                if self.wind(Place::end(&self.playback.replay), |tape| tape.step() != step) {
                    self.drive = Drive::Still;
                }
            }
        }
        // The clock starts here, so that no time passes while a window opens or a seek lasts.
        if matches!(self.drive, Drive::Still) && !self.is_paused {
            self.drive = Drive::Rolling { from: self.playback.position(), since: now };
        }
        let cues = self.playback.tape.session.take_cues();
        if is_heard { cues } else { Vec::new() }
    }

    fn open_nearest_bookmark(&mut self, goal: Place) {
        let Playback { tape, overtime, .. } = &mut self.playback;
        *overtime = Millis::ZERO;
        if let Some(bookmark) = self.bookmarks.on_the_way(tape.place(), goal) {
            tape.open(bookmark);
        }
    }

    /// Goes toward `goal` for one stint, and says whether that was enough.
    fn wind(&mut self, goal: Place, is_far_enough: impl Fn(&Tape) -> bool) -> bool {
        let (Playback { replay, tape, .. }, start) = (&mut self.playback, Instant::now());
        while tape.tick(goal, replay) && !is_far_enough(tape) {
            if start.elapsed() > STINT && tape.place() < goal {
                return false;
            }
        }
        true
    }

    pub(super) fn schedule(&self, redraw: Wake, now: Millis) -> Wake {
        match (self.drive, self.playback.next_change(redraw)) {
            (Drive::Still, _) => Wake::Never,
            (Drive::Seeking(_) | Drive::Stepping(_), _) => Wake::At(now),
            (Drive::Rolling { from, since }, Wake::At(show)) => {
                Wake::At((since + self.speed.time_for(show - from)).max(now + SHORTEST_SLEEP))
            }
            (Drive::Rolling { .. }, wake) => wake,
        }
    }
}
