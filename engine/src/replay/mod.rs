//! Replays: a header line, a line for each input, and the result.

mod header;
mod line;

use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use crate::{
    ActionId, Cabinet, Checkpoint, Input, Millis, Outcome, Playable, Problem, Seed, Session, Text,
    text,
};
use header::Header;
pub(crate) use header::fit_a_header;
use line::Line;

/// All that it takes to play a game again. It displays as the text of a replay file.
#[derive(Clone)]
pub struct Replay {
    pub(crate) playable: Playable,
    pub(crate) seed: Seed,
    /// Shared between copies, since there may be millions.
    pub(crate) inputs: Arc<Vec<(Millis, Input<ActionId>)>>,
    pub(crate) length: Millis,
    pub(crate) recorded: Option<Outcome>,
}

impl Replay {
    /// The largest replay file: some forty hours of very fast play.
    pub const MAX_BYTES: u64 = 32 << 20;

    /// The latest time in a replay: a thousand hours.
    pub const MAX_LENGTH: Millis = Millis::seconds(1000 * 60 * 60);

    /// Reads the text of a replay of one of these games.
    pub fn parse(text: &str, cabinets: &[Cabinet]) -> Result<Self, Problem> {
        let says_something = |line: &str| !line.is_empty() && !line.starts_with('#');
        // `lines` knows LF and CRLF, but not a CR alone.
        let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim);
        let mut lines = (1..).zip(lines).filter(|(_, line)| says_something(line));
        let Some((mut last_number, first)) = lines.next() else {
            return Err(Problem::new(Text::new("the replay is empty", "리플레이가 비어 있습니다")));
        };
        let Header { playable, seed, input_count } =
            Header::parse(first, cabinets).map_err(|problem| problem.on_line(last_number))?;
        let mut replay =
            Self { playable, seed, inputs: Arc::default(), length: Millis::ZERO, recorded: None };
        for (number, line) in lines {
            replay.add_line(line).map_err(|problem| problem.on_line(number))?;
            last_number = number;
        }
        let found = replay.inputs.len() as u64;
        match input_count {
            Some(promised) if found < promised && replay.recorded.is_none() => {
                let cause = text!(
                    "the replay is cut short: it has {found} of the {promised} \"inputs\" that its first line counts",
                    "리플레이가 중간에 잘렸습니다: 첫 줄의 \"inputs\"는 {promised}개인데 {found}개만 있습니다"
                );
                Err(Problem::new(cause).on_line(last_number))
            }
            _ => Ok(replay),
        }
    }

    fn add_line(&mut self, line: &str) -> Result<(), Problem> {
        if self.recorded.is_some() {
            return Err(Problem::new(Text::new(
                "nothing may follow the result",
                "결과 줄 뒤에는 아무것도 올 수 없습니다",
            )));
        }
        if line.starts_with('{') {
            self.recorded = Some(Outcome(header::json_object(line)?));
            return Ok(());
        }
        let Line { time, input } = Line::parse(line, &self.playable)?;
        if time < self.length {
            let (time, before) = (time.0, self.length.0);
            return Err(Problem::new(text!(
                "time runs backward: {time} comes after {before}",
                "시간이 거꾸로 갑니다: {before} 다음에 {time}"
            )));
        }
        self.length = time;
        Arc::make_mut(&mut self.inputs).extend(input.map(|input| (time, input)));
        Ok(())
    }

    /// The mode that it is of, with the rules that it was played by.
    pub fn playable(&self) -> &Playable {
        &self.playable
    }

    /// The game at time zero, before any input.
    pub fn start(&self) -> Session {
        self.playable.start(self.seed)
    }

    /// The game after the replay's last line.
    pub fn play(&self) -> Session {
        let mut session = self.start();
        self.play_until(&mut session, self.length);
        session
    }

    /// Takes a session of this replay on to `time`, with every input until then.
    pub fn play_until(&self, session: &mut Session, time: Millis) {
        while self.inputs.get(session.input_count()).is_some_and(|&(due, _)| due <= time) {
            self.play_input(session);
        }
        session.advance(time.min(self.length));
    }

    /// Gives a session of this replay its next input, and says whether there was one.
    pub fn play_input(&self, session: &mut Session) -> bool {
        let next = self.inputs.get(session.input_count());
        next.map(|&(time, input)| session.input(time, input)).is_some()
    }

    /// The game at a checkpoint that was taken in a session of this replay.
    pub fn resume(&self, checkpoint: &Checkpoint) -> Session {
        Session::at(checkpoint.clone(), self)
    }

    /// The game after the last line, from its [state](Session::state) instead of its inputs.
    /// Only the state's form is checked, so it must be known to be whole.
    pub fn restore(&self, state: Value) -> Result<Session, Problem> {
        let game = self.playable.mode.restore(state)?;
        Ok(Session::at(Checkpoint { game, now: self.length, input_count: self.inputs.len() }, self))
    }

    /// The seed that it starts from.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Every input with its time, in order.
    pub fn inputs(&self) -> &[(Millis, Input<ActionId>)] {
        &self.inputs
    }

    /// The time of the last line.
    pub fn length(&self) -> Millis {
        self.length
    }

    /// The result that was recorded with it.
    pub fn recorded(&self) -> Option<&Outcome> {
        self.recorded.as_ref()
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", header::write(self))?;
        for &(time, input) in self.inputs() {
            Line { time, input: Some(input) }.write(f, &self.playable)?;
        }
        if self.length > self.inputs.last().map_or(Millis::ZERO, |&(time, _)| time) {
            Line { time: self.length, input: None }.write(f, &self.playable)?;
        }
        self.recorded.iter().try_for_each(|outcome| writeln!(f, "{outcome}"))
    }
}
