use std::fmt;

use oraksil_engine::{Lang, Text, text};

/// Why a window could not be opened or kept open.
#[derive(Clone, Debug)]
pub struct Error(Text);

impl Error {
    /// The cause, in words that a player can act on.
    pub fn text(&self) -> &Text {
        &self.0
    }

    pub(crate) fn no_display(why: impl fmt::Display) -> Self {
        let why = without_source_line(&why.to_string()).to_owned();
        Self(text!(
            "there is no display to open a window on ({why}); leave out --window to play in the terminal",
            "창을 띄울 디스플레이가 없습니다. 터미널에서 하려면 --window를 빼세요"
        ))
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn missing_library(name: &str) -> Self {
        Self(text!(
            "a window needs the library {name}; install it, or leave out --window to play in the terminal",
            "창을 띄우려면 {name} 라이브러리가 필요합니다. 설치하거나, --window를 빼고 터미널에서 하세요"
        ))
    }

    pub(crate) fn failed(why: impl fmt::Display) -> Self {
        let why = without_source_line(&why.to_string()).to_owned();
        Self(text!("the window failed: {why}", "창에 문제가 생겼습니다: {why}"))
    }
}

/// `winit` opens its messages with the place in its own source that they come from.
fn without_source_line(message: &str) -> &str {
    let place = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    place.map_or(message, |(_, cause)| cause).trim_end_matches('.')
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.get(Lang::English))
    }
}

impl std::error::Error for Error {}
