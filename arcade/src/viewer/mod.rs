//! Watching a replay.

use oraksil_engine::{Canvas, Key, Millis, Replay, Session, Status, Stroke, Text, Wake};

use crate::hall::Hall;
use crate::play::{Bindings, Clock};
use crate::screen::{Exit, Screen, is_press};
use crate::widgets::KeyBar;

pub(crate) struct Viewer {
    replay: Replay,
    session: Session,
    bindings: Bindings,
    /// How many of the replay's inputs have been played.
    played: usize,
    clock: Clock,
    time: Millis,
}

impl Viewer {
    pub(crate) fn new(replay: Replay) -> Self {
        let session = replay.start();
        let bindings = Bindings::new(session.playable());
        Self { replay, session, bindings, played: 0, clock: Clock::default(), time: Millis::ZERO }
    }

    fn differs(&self) -> bool {
        self.replay
            .recorded()
            .is_some_and(|recorded| self.session.outcome().confirm(recorded).is_err())
    }

    fn is_over(&self) -> bool {
        self.time >= self.replay.length()
    }
}

impl Screen for Viewer {
    fn catch_up(&mut self, hall: &mut Hall) {
        self.time = self.clock.read(hall.now);
        let unplayed = &self.replay.inputs()[self.played..];
        for &(time, input) in unplayed.iter().take_while(|&&(time, _)| time <= self.time) {
            self.session.input(time, input);
            self.played += 1;
        }
        self.session.advance(self.time.min(self.replay.length()));
        for cue in self.session.take_cues() {
            hall.sound.play(cue);
        }
    }

    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        match key {
            _ if !is_press(stroke) => {}
            Key::Escape | Key::Char('q') => return Some(Exit::Quit),
            Key::Enter | Key::Char('r') => return Some(Exit::to(Self::new(self.replay.clone()))),
            Key::Space | Key::Char('p') if self.clock.is_running() => self.pause(hall),
            Key::Space | Key::Char('p') => self.clock.resume(hall.now),
            _ => {}
        }
        None
    }

    fn pause(&mut self, _: &mut Hall) {
        self.clock.stop_at(self.time);
    }

    fn draw(&mut self, canvas: Canvas, _: &Hall) {
        let is_playing = self.session.status() == Status::Playing;
        // A finished game is given time for its last effect. One that was left stands still.
        let time = if is_playing { self.session.now() } else { self.time };
        self.session.draw(&mut canvas.at_time(time).with_keys(self.bindings.first_keys()));
    }

    fn schedule(&mut self, redraw: Wake, _: Millis) -> Wake {
        if self.is_over() {
            let is_playing = self.session.status() == Status::Playing;
            return if is_playing { Wake::Never } else { self.clock.when(redraw) };
        }
        let next_input = self.replay.inputs().get(self.played).map(|&(time, _)| time);
        let next = [
            redraw,
            next_input.into(),
            self.session.next_change().into(),
            Wake::At(self.time.next_multiple(Millis::seconds(1))),
            Wake::At(self.replay.length()),
        ];
        self.clock.when(next.into_iter().min().unwrap_or_default())
    }

    fn key_bar(&self, _: &Hall) -> KeyBar {
        let length = self.replay.length();
        let position = format!("{} / {}", self.time.min(length).clock(), length.clock());
        let state = match (self.is_over(), self.clock.is_running()) {
            (true, _) if self.differs() => Text::new("Not the recorded result", "기록과 다른 결과"),
            (true, _) => Text::new("End of replay", "리플레이 끝"),
            (false, true) => Text::new("Replay", "리플레이"),
            (false, false) => Text::new("Paused", "일시 정지"),
        };
        let mut bar = KeyBar::default()
            .with(&[], Text::each(|lang| format!("{} {position}", state.get(lang))));
        if !self.is_over() {
            let pause = if self.clock.is_running() {
                Text::new("Pause", "멈춤")
            } else {
                Text::new("Play", "재생")
            };
            bar = bar.with(&[Key::Space], pause);
        }
        bar.with(&[Key::Enter], Text::new("From the start", "처음부터"))
            .with(&[Key::Escape], Text::new("Exit", "끝내기"))
    }
}
