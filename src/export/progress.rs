//! The progress bar. `indicatif` would do, but it links libm, which costs every game 300 KiB.

use std::io::{self, IsTerminal, Write};

use oraksil_engine::{Lang, Millis, Text};

use crate::failure::harmless;

const EXPORTING: Text = Text::new("Exporting", "내보내는 중");
const WIDTH: usize = 40;

/// It shows only where standard error is a terminal, and is gone when it is dropped.
pub(super) struct Progress {
    length: Millis,
    lang: Lang,
    percent: Option<usize>,
}

impl Progress {
    pub(super) fn new(length: Millis, lang: Lang) -> Self {
        Self { length, lang, percent: None }
    }

    pub(super) fn reach(&mut self, time: Millis) {
        let percent = (100 * time.0 / self.length.0.max(1)).min(100) as usize;
        if self.percent.replace(percent) != Some(percent) {
            let (label, bar) =
                (EXPORTING.get(self.lang).to_owned(), "=".repeat(percent * WIDTH / 100));
            show(&format!("\r{label} [{bar:WIDTH$}] {percent:3}%"));
        }
    }

    /// Leaves these words in the bar's place.
    pub(super) fn finish(self, words: &str) {
        drop(self);
        show(&format!("{}\n", harmless(words)));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        // Spaces, since a classic Windows console may know no escape codes.
        show(&format!("\r{:1$}\r", "", WIDTH + 20));
    }
}

fn show(text: &str) {
    if io::stderr().is_terminal() {
        // The export matters more than its bar.
        let _ = io::stderr().write_all(text.as_bytes());
    }
}
