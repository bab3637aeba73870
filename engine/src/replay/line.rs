//! The lines between a replay's header and its result, such as `120 +left`.

use std::fmt;

use crate::{ActionId, Input, Millis, Playable, Point, Problem, Replay, Text, quote, text};

const WAIT: &str = "wait";
const CLICK: &str = "click";
const FARTHEST_CLICK: i32 = 9999;

pub(super) struct Line {
    pub(super) time: Millis,
    /// `None` only lets time pass.
    pub(super) input: Option<Input<ActionId>>,
}

impl Line {
    pub(super) fn parse(line: &str, playable: &Playable) -> Result<Self, Problem> {
        let words: Vec<&str> = line.split_whitespace().take(5).collect();
        let (time, input) = match words[..] {
            [time, action] => (parse_time(time)?, parse_action(action, playable)?),
            [time, click, x, y] if click.eq_ignore_ascii_case(CLICK) => {
                let coordinate = |word| Problem::number(word, 0..=FARTHEST_CLICK);
                (parse_time(time)?, Some(Input::Click(Point::new(coordinate(x)?, coordinate(y)?))))
            }
            _ => {
                let line = quote(line);
                return Err(Problem::new(text!(
                    "expected a time and an action, as in \"120 wait\", but found {line}",
                    "\"120 wait\"처럼 시간과 동작이 와야 하는데 다른 내용입니다: {line}"
                )));
            }
        };
        Ok(Self { time, input })
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>, playable: &Playable) -> fmt::Result {
        let (sign, name) = match self.input {
            Some(Input::Press(action)) => ("+", playable.action_name(action)),
            Some(Input::Release(action)) => ("-", playable.action_name(action)),
            Some(Input::Tap(action)) => ("", playable.action_name(action)),
            Some(Input::Click(Point { x, y })) => {
                return writeln!(f, "{} {CLICK} {x} {y}", self.time.0);
            }
            // Where `wait` is an action that takes a turn, its release alone takes none.
            None if playable.action(WAIT).is_some() => ("-", WAIT),
            None => ("", WAIT),
        };
        writeln!(f, "{} {sign}{name}", self.time.0)
    }
}

fn parse_time(word: &str) -> Result<Millis, Problem> {
    Problem::number(word, 0..=Replay::MAX_LENGTH.0).map(Millis).map_err(|problem| {
        let what = Text::new("the time in milliseconds", "밀리초 단위의 시간");
        Problem::new(Text::each(|lang| {
            format!("{}: {}", what.get(lang), problem.cause().get(lang))
        }))
    })
}

fn parse_action(word: &str, playable: &Playable) -> Result<Option<Input<ActionId>>, Problem> {
    let (input, name): (fn(ActionId) -> Input<ActionId>, _) = match word.split_at_checked(1) {
        Some(("+", name)) => (Input::Press, name),
        Some(("-", name)) => (Input::Release, name),
        _ => (Input::Tap, word),
    };
    match playable.action(name) {
        Some(action) => Ok(Some(input(action))),
        None if name.eq_ignore_ascii_case(WAIT) => Ok(None),
        None => {
            let known = playable.mode.action_names().into_iter().filter(|&name| name != WAIT);
            Err(Problem::unknown(&Text::new("action", "동작"), name, known.chain([WAIT])))
        }
    }
}
