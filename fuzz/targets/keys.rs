//! What a terminal sends. The decoder is private, so its source is compiled in here.

#[allow(dead_code, unfulfilled_lint_expectations, reason = "only its way in is used")]
#[path = "../../frontends/terminal/src/input/mod.rs"]
mod input;

use std::time::{Duration, Instant};

use oraksil_engine::{Event, Key, Millis};

/// Stands in for the terminal crate's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Quit,
}

/// A byte 0xff, which is never text, ends a read. No noise may cost a key that comes later.
pub fn terminal(bytes: &[u8]) {
    let (mut decoder, mut keyboard) = (input::Decoder::default(), input::Keyboard::default());
    let (start, mut now, mut events) = (Instant::now(), Millis::ZERO, Vec::new());
    let reads = bytes.split(|&byte| byte == 0xff).map(|read| (Millis(30), read));
    for (pause, read) in reads.chain([(Millis(2000), &b"\x1b[D"[..])]) {
        now += pause;
        events.clear();
        decoder.decode(read, start + Duration::from_millis(now.0), |event| {
            if let termina::Event::Key(key) = event {
                keyboard.translate(now, key, &mut events);
            }
        });
    }
    assert!(matches!(events[..], [Event::Key(Key::Left, _)]), "{events:?}");
}
