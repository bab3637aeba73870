//! How a program ends badly, and says so.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use oraksil_engine::{Lang, Problem, Text, text};

/// Why the program did not end well.
#[derive(Debug)]
pub enum Failure {
    /// The command line is wrong.
    Usage(Text),
    /// Anything else that has a cause to name.
    Cause(Text),
    /// The signal with this number ended it.
    Signal(i32),
}

impl Failure {
    /// A problem in a file, as `file, line 3: cause`.
    pub fn in_file(path: &Path, problem: &Problem) -> Self {
        let path = path.display();
        let place = match problem.line() {
            Some(line) => text!("{path}, line {line}", "{path}, {line}행"),
            None => path.to_string().into(),
        };
        Self::Cause(joined(&place, problem.cause()))
    }

    /// Says what went wrong, and gives the exit code for it.
    pub fn report(self, program: &str, lang: Lang) -> ExitCode {
        let (cause, code) = match self {
            Self::Usage(cause) => (cause, 2),
            Self::Cause(cause) => (cause, 1),
            Self::Signal(number) => return ExitCode::from(128 + number as u8),
        };
        complain(program, &cause, lang);
        ExitCode::from(code)
    }
}

impl From<oraksil_terminal::Error> for Failure {
    fn from(error: oraksil_terminal::Error) -> Self {
        Self::Cause(error.text())
    }
}

/// Says on standard error what went wrong.
pub fn complain(program: &str, cause: &Text, lang: Lang) {
    // If even this cannot be written, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{program}: {}", harmless(cause.get(lang)));
}

/// `subject: remark`.
pub fn joined(subject: &Text, remark: &Text) -> Text {
    Text::each(|lang| format!("{}: {}", subject.get(lang), remark.get(lang)))
}

/// Spells out control codes, so that a file's name or contents cannot steer the terminal.
pub fn harmless(words: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    words.chars().map(spell).collect()
}
