//! Watching a replay.
//!
//! A `tape` plays it, `bookmarks` shorten a seek, `pacing` leaves out long thinking, and `stoppages`
//! tell the game's own clock. A `playback` is what is seen of these. The `transport` moves it as the
//! `keys` say, with the `deck` under the game; a `film` moves by itself.

mod bookmarks;
mod deck;
mod film;
mod keys;
mod pacing;
mod playback;
mod review;
mod stoppages;
mod tape;
mod timeline;
mod transport;

use bookmarks::Bookmarks;
use deck::Targets;
pub use film::Film;
use keys::Command;
use oraksil_engine::{Canvas, Key, Millis, Motion, Point, Rect, Replay, Status, Stroke, Wake};
pub use pacing::Speed;
use playback::Playback;
use review::{Mistake, Review};
use tape::Place;
use transport::Transport;

use crate::hall::Hall;
use crate::play::{Bindings, Play, help};
use crate::screen::{Exit, Screen, is_press};
use crate::store::{Origin, Run};
use crate::widgets::KeyBar;

const SKIP: Millis = Millis::seconds(10);

pub(crate) struct Viewer {
    transport: Transport,
    review: Option<Review>,
    shows_help: bool,
    last_command: Option<Command>,
    targets: Targets,
}

impl Viewer {
    pub(crate) fn new(replay: Replay, hall: &mut Hall) -> Self {
        let bookmarks = Bookmarks::of(replay.clone(), &hall.disk.another());
        let bindings = Bindings::new(replay.playable(), &hall.settings);
        Self {
            transport: Transport::new(Playback::new(replay, bindings), bookmarks),
            review: None,
            shows_help: false,
            last_command: None,
            targets: Targets::default(),
        }
    }

    fn playback(&self) -> &Playback {
        &self.transport.playback
    }

    fn can_review(&self) -> bool {
        self.playback().tape.session.can_review()
    }

    fn can_take_over(&self) -> bool {
        self.playback().tape.session.status() == Status::Playing && !self.transport.is_winding()
    }

    fn mistakes(&self) -> &[Mistake] {
        self.review.as_ref().map_or(&[], Review::mistakes)
    }

    /// The index of the mistake that is about to be made, while the replay is paused on it.
    fn mistake_shown(&self) -> Option<usize> {
        let place = self.playback().tape.place();
        let index = self.mistakes().iter().position(|mistake| mistake.place == place);
        index.filter(|_| self.transport.is_paused())
    }

    fn obey(&mut self, command: Command, hall: &mut Hall) -> Option<Exit> {
        self.last_command = Some(command);
        let playback = self.playback();
        let (position, length) =
            (playback.pacing.show_time(self.transport.goal().time), playback.length());
        match command {
            // At the end there is nothing to pause, and nothing to play but the start.
            Command::Pause if playback.is_over() && !self.transport.is_winding() => self.restart(),
            Command::Pause => self.transport.set_paused(!self.transport.is_paused()),
            // There is nothing to step from until a seek has arrived.
            Command::StepBack | Command::StepForward if self.transport.is_winding() => {}
            Command::StepBack => self.transport.step_back(),
            Command::StepForward => self.transport.step_forward(),
            Command::Faster => self.transport.set_speed(self.transport.speed().faster()),
            Command::Slower => self.transport.set_speed(self.transport.speed().slower()),
            Command::SkipBack => self.seek(position - SKIP),
            Command::SkipForward => self.seek(position + SKIP),
            Command::Seek { part, of } => self.seek(Millis(length.0 * part / of)),
            Command::Restart => self.restart(),
            Command::TakeOver => {
                // Of a game that has ended, it is the last step that wants practice.
                if !self.can_take_over() && !self.transport.is_winding() {
                    self.transport.step_back();
                }
            }
            Command::NextMistake => self.go_to_mistake(Review::after, hall),
            Command::EarlierMistake => self.go_to_mistake(Review::before, hall),
            Command::Help => {
                self.pause(hall);
                self.shows_help = true;
            }
            Command::Back => return Some(Exit::Back),
            Command::Quit => return Some(Exit::Quit),
        }
        self.catch_up(hall);
        None
    }

    fn seek(&mut self, show: Millis) {
        self.transport.seek(self.playback().place_at(show));
    }

    fn restart(&mut self) {
        self.transport.seek(Place::default());
        self.transport.set_paused(false);
    }

    fn take_over(&mut self, hall: &mut Hall) -> Option<Exit> {
        let Playback { tape, replay, .. } = self.playback();
        let session = self.can_take_over().then(|| tape.taken_over(replay))?;
        self.pause(hall);
        Some(Exit::over(Play::resumed(Run::new(Origin::Practice), session, hall)))
    }

    fn draw_game(&self, canvas: Canvas) {
        let (playback, tape) = (self.playback(), &self.playback().tape);
        // The effects of a piece or a turn are at their brightest just as it ends, and hide it.
        let is_between_steps = tape.session.steps().is_some() && tape.step() == tape.place();
        let is_studied = is_between_steps && self.transport.is_paused();
        let canvas = if is_studied { canvas.with_motion(Motion::Reduced) } else { canvas };
        match self.mistake_shown() {
            Some(index) => self.mistakes()[index].verdict.draw(&mut playback.prepare(canvas)),
            None => playback.draw(canvas),
        }
    }

    /// The first call starts the review.
    fn go_to_mistake(&mut self, find: fn(&Review, Place) -> Option<Place>, hall: &Hall) {
        if self.review.is_none() && self.can_review() {
            self.review = Some(Review::of(self.playback().replay.clone(), &hall.disk.another()));
        }
        if let Some(place) = self.review.as_ref().and_then(|it| find(it, self.transport.goal())) {
            self.transport.seek(place);
            self.transport.set_paused(true);
        }
    }
}

impl Screen for Viewer {
    fn catch_up(&mut self, hall: &mut Hall) {
        if let Some(review) = &mut self.review {
            review.catch_up(self.transport.goal());
        }
        for cue in self.transport.catch_up(hall.now) {
            hall.sound.play(cue);
        }
    }

    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        if self.shows_help {
            self.shows_help = !is_press(stroke) || key == Key::Shift;
            return None;
        }
        self.obey(Command::of(key, stroke)?, hall)
    }

    fn click(&mut self, cell: Point, hall: &mut Hall) -> Option<Exit> {
        if std::mem::take(&mut self.shows_help) {
            return None;
        }
        self.obey(self.targets.command_at(cell)?, hall)
    }

    fn moves_on(&mut self, hall: &mut Hall) -> Option<Exit> {
        // A game is taken over here, once any seek has arrived.
        let has_arrived = !self.transport.is_winding();
        self.last_command.take_if(|last| has_arrived && *last == Command::TakeOver)?;
        self.take_over(hall)
    }

    /// Keys may have been changed in the game that was taken over.
    fn uncovered(&mut self, hall: &mut Hall) {
        let playback = &mut self.transport.playback;
        playback.bindings = Bindings::new(playback.replay.playable(), &hall.settings);
    }

    fn pause(&mut self, _: &mut Hall) {
        self.transport.set_paused(true);
    }

    fn draw(&mut self, mut canvas: Canvas, hall: &Hall) {
        let area = canvas.area();
        let game = Rect { height: area.height - deck::rows_above_bottom(area), ..area };
        self.draw_game(canvas.within(game));
        let pointer = canvas.clickable(Rect { height: area.height + 1, ..area });
        self.targets = self.draw_deck(&mut canvas, Targets::new(game, area.height, pointer));
        if self.shows_help {
            canvas.veil();
            help::draw(
                &mut canvas,
                &keys::help(self.can_review()),
                &hall.keys_everywhere(|_| false),
            );
        }
    }

    fn draw_bottom_row(&mut self, row: &mut Canvas, hall: &Hall) {
        let targets = std::mem::take(&mut self.targets);
        self.targets = self.draw_foot(row, self.key_bar(hall), targets);
    }

    fn key_bar(&self, _: &Hall) -> KeyBar {
        self.keys_of_the_moment()
    }

    fn schedule(&mut self, redraw: Wake, now: Millis) -> Wake {
        self.transport.schedule(redraw, now)
    }
}
