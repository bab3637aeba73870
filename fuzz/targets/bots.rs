//! The bot protocol: the same lines go to our bot, and to our game as another bot's answers.

use std::collections::VecDeque;

use oraksil_blocks::tbp::{Break, Guest, Line, Server, Timing};
use oraksil_engine::{Millis, Seed, Text};

use crate::games::cabinets;

pub fn messages(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut server = Server::new(Some(1));
    for line in text.lines() {
        let _ = server.hear(line, &mut Vec::new());
    }

    let script = Script(text.lines().map(str::to_owned).collect());
    let timing = Timing { thought: Millis(100), timeout: Millis(5000), pace: Millis(500) };
    let mut guest = Guest::new(script, timing);
    let zen = cabinets()[0].mode("zen").and_then(|zen| zen.with("queue", "IIOTTL")).unwrap();
    zen.simulate_with(Seed(1), &mut guest, Millis::seconds(60));
}

/// A bot's lines. An empty one is a wait that runs out.
struct Script(VecDeque<String>);

impl Line for Script {
    fn send(&mut self, _: &str) {}

    fn set_timer(&mut self, _: Millis) {}

    fn receive(&mut self) -> Result<Option<String>, Break> {
        let line = self.0.pop_front().ok_or(Break::Death(Text::new("gone", "없음")))?;
        Ok(Some(line).filter(|line| !line.is_empty()))
    }

    fn freeze(&mut self) -> bool {
        true
    }

    fn hang_up(&mut self, _: &Text) {}
}
