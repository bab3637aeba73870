use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Lang, Text, text};

/// What is wrong with something that a person wrote, in words that they can act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    line: Option<usize>,
    cause: Text,
}

impl Problem {
    /// A problem with this cause. Put the person's own words in it through [`quote`].
    pub fn new(cause: Text) -> Self {
        Self { line: None, cause }
    }

    /// Says on which line of its file the problem is, counting from 1.
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The line of the file, if the problem has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong.
    pub fn cause(&self) -> &Text {
        &self.cause
    }

    /// `word` is no known `kind` of thing; the message lists those that are.
    pub fn unknown<'a>(kind: &Text, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let (word, known) = (quote(word), known.into_iter().collect::<Vec<_>>().join(", "));
        let (english, korean) = (kind.get(Lang::English), kind.get(Lang::Korean));
        if known.is_empty() {
            return Self::new(text!("unknown {english} {word}", "알 수 없는 {korean}: {word}"));
        }
        Self::new(text!(
            "unknown {english} {word} (choose from: {known})",
            "알 수 없는 {korean}: {word} (쓸 수 있는 값: {known})"
        ))
    }

    /// Reads a whole number that must lie in `range`.
    pub fn number<N>(word: &str, range: RangeInclusive<N>) -> Result<N, Self>
    where
        N: FromStr + PartialOrd + fmt::Display,
    {
        word.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (word, least, most) = (quote(word), range.start(), range.end());
            Self::new(text!(
                "{word} is not a whole number from {least} to {most}",
                "{least}부터 {most}까지의 정수가 아닙니다: {word}"
            ))
        })
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(self.cause.get(Lang::English))
    }
}

impl std::error::Error for Problem {}

/// Someone's words, fit for a message: in quotes, cut short, and with control codes spelled out.
pub fn quote(words: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = words.chars().take(LONGEST).collect();
    let cut = if shown.len() < words.len() { "..." } else { "" };
    format!("{shown:?}{cut}")
}

/// As [`quote`], for a value or a library's message that has someone's words somewhere in it.
pub(crate) fn clipped(words: &impl fmt::Display) -> String {
    const LONGEST: usize = 600;
    let whole = words.to_string();
    let shown = whole.chars().take(LONGEST).map(|c| if c.is_control() { '?' } else { c });
    shown.chain(whole.chars().nth(LONGEST).map_or("", |_| "...").chars()).collect()
}
