use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use oraksil_engine::{Lang, Problem, Text, text};

/// Why the program did not end well.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The command line is wrong.
    Usage(Text),
    /// Anything else that has a cause to name.
    Cause(Text),
    /// The signal with this number ended it.
    Signal(i32),
}

/// The signal that a closed pipe sends, on the systems that have signals.
pub(crate) const BROKEN_PIPE: i32 = 13;

impl Failure {
    /// A problem in a file, as `file, line 3: cause`.
    pub(crate) fn in_file(path: &Path, problem: &Problem) -> Self {
        let path = path.display();
        let place = match problem.line() {
            Some(line) => text!("{path}, line {line}", "{path}, {line}행"),
            None => path.to_string().into(),
        };
        Self::Cause(joined(&place, problem.cause()))
    }

    /// Says what went wrong, and gives the exit code for it.
    pub(crate) fn report(self, lang: Lang) -> ExitCode {
        let (cause, code) = match self {
            Self::Usage(cause) => (cause, 2),
            Self::Cause(cause) => (cause, 1),
            Self::Signal(number) => return ExitCode::from(128 + number as u8),
        };
        complain(&cause, lang);
        ExitCode::from(code)
    }
}

impl From<oraksil_terminal::Error> for Failure {
    fn from(error: oraksil_terminal::Error) -> Self {
        Self::Cause(error.text())
    }
}

/// Says on standard error what went wrong.
pub(crate) fn complain(cause: &Text, lang: Lang) {
    // If even this cannot be written, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "oraksil: {}", harmless(cause.get(lang)));
}

/// `subject: remark`.
pub(crate) fn joined(subject: &Text, remark: &Text) -> Text {
    Text::each(|lang| format!("{}: {}", subject.get(lang), remark.get(lang)))
}

/// Spells out control codes, so that a file's name or contents cannot steer the terminal.
pub(crate) fn harmless(words: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    words.chars().map(spell).collect()
}
