//! A replay that runs by itself, for a demonstration or an export.

use std::ops::Range;

use oraksil_engine::{Canvas, Color, Frame, Lang, Millis, Rect, Replay, Style, Text, Wake};

use super::pacing::Speed;
use super::playback::Playback;
use crate::play::Bindings;
use crate::settings::Settings;

/// How long the ending of a finished game is shown.
const ENDING: Millis = Millis::seconds(2);

const KEYS_WIDTH: i32 = 24;

/// A part of a replay as moving pictures. Its own time starts at zero.
pub struct Film {
    playback: Playback,
    /// In show time.
    part: Range<Millis>,
    speed: Speed,
}

impl Film {
    /// The part between these times of the game. One that goes past the last line includes the
    /// ending.
    pub fn new(replay: Replay, part: Range<Millis>, speed: Speed) -> Self {
        let bindings = Bindings::new(replay.playable(), &Settings::default());
        let playback = Playback::new(replay, bindings);
        let [start, end] = [part.start, part.end]
            .map(|time| playback.pacing.show_time(time).min(playback.length() + ENDING));
        Self { playback, part: start..end, speed }
    }

    /// How long it takes to watch.
    pub fn length(&self) -> Millis {
        self.speed.time_for(self.part.end - self.part.start)
    }

    /// The game and its mode.
    pub fn title(&self) -> Text {
        let mode = self.playback.replay.playable();
        Text::each(|lang| format!("{}, {}", mode.about().title.get(lang), mode.title().get(lang)))
    }

    /// Draws the moment at `time`, which never runs backward, over a caption with the keys.
    /// Returns when it next looks different.
    pub fn draw(&mut self, time: Millis, frame: &mut Frame, lang: Lang) -> Wake {
        self.run_to(time);
        let mut canvas = frame.canvas(lang);
        let Rect { width, height, .. } = canvas.area();
        self.draw_game(canvas.within(Rect::new(0, 0, width, height - 1)));
        let mut row = canvas.within(Rect::new(1, height - 1, width - 2, 1));
        let end = row.print((0, 0), self.title(), Style::new(Color::TEXT).bold());
        row.print((end + 2, 0), self.playback.tape.session.clock().clock(), Color::DIM);
        let keys = Rect::new(row.area().width - KEYS_WIDTH, 0, KEYS_WIDTH, 1);
        self.playback.draw_keys(&mut row.within(keys));
        self.next_change(frame.wake())
    }

    pub(crate) fn run_to(&mut self, time: Millis) {
        let show = (self.part.start + self.speed.shown_in(time)).min(self.part.end);
        let goal = self.playback.place_at(show);
        self.playback.tape.run_to(goal, &self.playback.replay);
        self.playback.overtime = show - self.playback.length();
    }

    pub(crate) fn draw_game(&self, canvas: Canvas) {
        self.playback.draw(canvas);
    }

    pub(crate) fn next_change(&self, redraw: Wake) -> Wake {
        match self.playback.next_change(redraw) {
            Wake::At(show) => Wake::At(self.speed.time_for(show - self.part.start)),
            other => other,
        }
    }
}
