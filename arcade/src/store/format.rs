//! What the stored formats have in common, and how damage is told from a newer version.

use std::io;

use oraksil_engine::{Cabinet, Problem, Replay};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Why something stored cannot be used.
pub(super) enum Flaw {
    Unreadable(io::Error),
    Damaged,
    /// Its `format` is a later one.
    Newer,
    /// Its replay is whole, but has rules, modes or actions that this version lacks.
    Unplayable(Problem),
}

impl From<io::Error> for Flaw {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

/// A line of JSON that says which version of its format it is in.
pub(super) trait Versioned: DeserializeOwned {
    const FORMAT: u64;

    fn format(&self) -> u64;

    fn parse(line: &str) -> Result<Self, Flaw> {
        match serde_json::from_str::<Self>(line) {
            // Bytes that are not text have been read as this character.
            Ok(read) if read.format() == Self::FORMAT && !line.contains('\u{fffd}') => Ok(read),
            _ if format_of(line) > Some(Self::FORMAT) => Err(Flaw::Newer),
            _ => Err(Flaw::Damaged),
        }
    }
}

pub(super) fn format_of(line: &str) -> Option<u64> {
    #[derive(Deserialize)]
    struct AnyVersion {
        format: u64,
    }
    serde_json::from_str(line).ok().map(|AnyVersion { format }| format)
}

/// The first line that says something, and all that follows it.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    (line.trim_end(), rest)
}

pub(super) fn parse_replay(text: &str, cabinets: &[Cabinet]) -> Result<Replay, Flaw> {
    let is_a_strange_header =
        |line: &str| format_of(line).is_some() && of_one_line(line, "0 wait", cabinets).is_none();
    let is_a_strange_input = |line: &str| {
        let Some((time, action)) = line.split_once(' ') else { return false };
        time.parse::<u32>().is_ok()
            && action.bytes().all(|byte| byte.is_ascii_graphic())
            && of_one_line(split_line(text).0, &format!("0 {action}"), cabinets).is_none()
    };
    Replay::parse(text, cabinets).map_err(|problem| {
        let line = problem.line().and_then(|number| text.lines().nth(number - 1));
        let line = line.unwrap_or_default().trim();
        let has_its_end = text.trim_end().ends_with('}');
        if is_a_strange_header(line) || (has_its_end && is_a_strange_input(line)) {
            Flaw::Unplayable(problem)
        } else {
            Flaw::Damaged
        }
    })
}

/// A replay of this header and one input, however many the header counts.
pub(super) fn of_one_line(header: &str, input: &str, cabinets: &[Cabinet]) -> Option<Replay> {
    Replay::parse(&format!("{header}\n{input}\n{{}}"), cabinets).ok()
}
