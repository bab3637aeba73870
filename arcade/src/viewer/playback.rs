//! A replay as it is seen, whether in the viewer, a demonstration or an export.

use oraksil_engine::{
    ActionId, Canvas, Color, Control, Input, Key, Millis, Replay, Status, Style, Text, Wake,
};

use super::pacing::Pacing;
use super::tape::{Place, Tape};
use crate::play::Bindings;

/// How long a key that was only tapped is shown as down, and so how often the keys and the clock
/// are drawn again.
const FLASH: Millis = Millis(100);

/// How far back to look for keys to show, among releases and an opponent's inputs.
const LOOK_BACK: usize = 100;

pub(super) struct Playback {
    pub(super) replay: Replay,
    pub(super) pacing: Pacing,
    pub(super) tape: Tape,
    /// The time since the last line, which a finished game is given for its last effect.
    pub(super) overtime: Millis,
    pub(super) bindings: Bindings,
}

impl Playback {
    pub(super) fn new(replay: Replay, bindings: Bindings) -> Self {
        let (pacing, tape) = (Pacing::of(&replay), Tape::new(&replay));
        Self { replay, pacing, tape, overtime: Millis::ZERO, bindings }
    }

    pub(super) fn is_over(&self) -> bool {
        self.tape.place() == Place::end(&self.replay)
    }

    /// How far the show has come.
    pub(super) fn position(&self) -> Millis {
        self.pacing.show_time(self.tape.place().time) + self.overtime
    }

    /// The show time of the last line.
    pub(super) fn length(&self) -> Millis {
        self.pacing.show_time(self.replay.length())
    }

    pub(super) fn place_at(&self, show: Millis) -> Place {
        Place::at(self.pacing.game_time(show), &self.replay)
    }

    /// A canvas with this moment's time and the watcher's keys. A game that was left stands still.
    pub(super) fn prepare<'a>(&'a self, canvas: Canvas<'a>) -> Canvas<'a> {
        let time = self.tape.place().time + self.overtime;
        let session = &self.tape.session;
        let time = if session.status() == Status::Playing { session.now() } else { time };
        canvas.at_time(time).with_keys(self.bindings.first_keys())
    }

    pub(super) fn draw(&self, canvas: Canvas) {
        self.tape.session.draw(&mut self.prepare(canvas));
    }

    /// The show time of the next change, given when the last drawing asked to be drawn again.
    pub(super) fn next_change(&self, redraw: Wake) -> Wake {
        let (session, place) = (&self.tape.session, self.tape.place());
        let next = match (self.is_over(), session.status()) {
            (true, Status::Playing) => Wake::Never,
            (true, _) => redraw,
            (false, _) => redraw
                .min(self.replay.inputs().get(place.inputs).map(|&(time, _)| time).into())
                .min(session.next_change().into())
                .min(Wake::At(place.time.next_multiple(FLASH).min(self.replay.length()))),
        };
        match next {
            Wake::At(time) => Wake::At(self.pacing.show_time(time)),
            other => other,
        }
    }

    /// What the last key did.
    pub(super) fn last_action(&self) -> Option<&Text> {
        self.presses().find_map(|(_, control)| Some(&control?.label))
    }

    pub(super) fn has_pressed_a_key(&self) -> bool {
        self.presses().next().is_some()
    }

    /// Fills a row from the right with the latest keys. Those that are down stand in brackets.
    pub(super) fn draw_keys(&self, row: &mut Canvas) {
        let (mut end, mut held) = (row.area().width, self.tape.held().to_vec());
        for (time, control) in self.presses() {
            let is_held = held.extract_if(.., |&mut action| is_for(control, action)).count() > 0;
            let name = match control.and_then(|control| control.keys.first()) {
                Some(key) => Key::to_string(key),
                None => Text::new("Click", "클릭").get(row.lang()).to_owned(),
            };
            let (cap, style) = if is_held || self.tape.place().time < time + FLASH {
                (format!("[{name}]"), Style::new(Color::ACCENT).bold())
            } else {
                (format!(" {name} "), Color::DIM.into())
            };
            if row.measure(&cap) > end {
                break;
            }
            end = row.print_right((end, 0), cap, style);
        }
    }

    /// The latest presses first, each with its control. A click has none.
    fn presses(&self) -> impl Iterator<Item = (Millis, Option<&Control<ActionId>>)> {
        let played = &self.replay.inputs()[..self.tape.place().inputs];
        played.iter().rev().take(LOOK_BACK).filter_map(|&(time, input)| match input {
            Input::Press(action) | Input::Tap(action) => {
                let mut controls = self.bindings.controls().iter();
                let control = controls.find(|c| c.action == action && !c.keys.is_empty())?;
                Some((time, Some(control)))
            }
            Input::Click(_) => Some((time, None)),
            _ => None,
        })
    }
}

fn is_for(control: Option<&Control<ActionId>>, action: ActionId) -> bool {
    control.is_some_and(|control| control.action == action)
}
