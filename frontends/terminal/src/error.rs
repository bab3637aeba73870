use std::{fmt, io};

use oraksil_engine::{Lang, Text, text};

/// Why a terminal could not be used.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// Standard input or output is a file or a pipe.
    NoTerminal,
    /// The system refused something.
    Io(io::Error),
}

impl Error {
    /// The cause, for the player.
    pub fn text(&self) -> Text {
        match self {
            Self::NoTerminal if cfg!(windows) => Text::new(
                "a terminal is needed, but standard input or output is not one \
                 (in Git Bash, type winpty before the command)",
                "터미널이 필요한데 표준 입력이나 출력이 터미널이 아닙니다 \
                 (Git Bash에서는 명령 앞에 winpty를 붙이세요)",
            ),
            Self::NoTerminal => Text::new(
                "a terminal is needed, but standard input or output is not one",
                "터미널이 필요한데 표준 입력이나 출력이 터미널이 아닙니다",
            ),
            Self::Io(why) => text!("the terminal failed: {why}", "터미널 오류: {why}"),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text().get(Lang::English))
    }
}

impl std::error::Error for Error {}
