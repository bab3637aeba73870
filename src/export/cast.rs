//! asciicast v2: a header line, then a line of JSON for each write to a terminal.

use std::io::Write;

use oraksil_arcade::Film;
use oraksil_engine::{Frame, Lang, Looks, Millis};
use oraksil_terminal::{Charset, Colors, Look, Painter};
use serde_json::{Value, json};

use super::Encoder;

/// The cursor hidden and automatic wrap off, as the painter needs it.
const OPENING: &str = "\x1b[?25l\x1b[?7l";
/// Those undone, with the last frame left in view.
const CLOSING: &str = "\x1b[m\x1b[?7h\x1b[?25h\x1b[24;80H";

pub(super) struct Cast {
    painter: Painter,
    file: Vec<u8>,
}

impl Cast {
    pub(super) fn new(film: &Film, lang: Lang, looks: Looks) -> Self {
        // The terminal that will show it is not the one that the export runs in.
        let mut look = Look::from_env();
        (look.colors, look.charset) = (Colors::True, Charset::Unicode);
        look.theme = looks.theme.unwrap_or_default();
        let mut cast = Self { painter: Painter::new(look), file: Vec::new() };
        cast.line(&json!({
            "version": 2,
            "width": Frame::LEAST_SIZE.width,
            "height": Frame::LEAST_SIZE.height,
            "title": film.title().get(lang),
            "env": { "TERM": "xterm-256color" },
        }));
        cast.output(Millis::ZERO, OPENING);
        cast
    }

    fn output(&mut self, time: Millis, text: &str) {
        self.line(&json!([time.0 as f64 / 1000.0, "o", text]));
    }

    fn line(&mut self, value: &Value) {
        // Writing to a vector cannot fail.
        let _ = writeln!(self.file, "{value}");
    }
}

impl Encoder for Cast {
    fn interval(&self) -> Millis {
        Millis(20)
    }

    fn add(&mut self, time: Millis, frame: &Frame) {
        let changes = String::from_utf8_lossy(self.painter.paint(frame)).into_owned();
        if !changes.is_empty() {
            self.output(time, &changes);
        }
    }

    fn finish(mut self: Box<Self>, time: Millis) -> Vec<u8> {
        self.output(time, CLOSING);
        self.file
    }
}
