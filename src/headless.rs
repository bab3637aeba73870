//! The commands that show no screen, for scripts.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use oraksil_engine::{Cabinet, Lang, Seed, text};

use crate::cli::{Batch, GameRequest, Start};
use crate::failure::{BROKEN_PIPE, Failure};
use crate::files;
use crate::recorder::Recorder;

/// Plays a replay, prints its result, and compares that with the recorded one.
pub(crate) fn check(path: &Path, cabinets: &[Cabinet]) -> Result<(), Failure> {
    let replay = files::read_replay(path, cabinets)?;
    let outcome = replay.play().outcome();
    print(&outcome)?;
    let verdict = replay.recorded().map_or(Ok(()), |recorded| outcome.confirm(recorded));
    verdict.map_err(|problem| Failure::in_file(path, &problem))
}

/// Lets a bot play one seed after another.
pub(crate) fn simulate(game: &GameRequest, batch: &Batch, lang: Lang) -> Result<(), Failure> {
    let recorder = game.record.as_deref().map(Recorder::open).transpose()?;
    let first = match game.start {
        Start::Anyhow => Seed(1),
        Start::Seed(seed) => seed,
        Start::Daily => oraksil_arcade::daily_seed(),
    };
    for index in 0..batch.games {
        let seed = Seed(first.0.wrapping_add(index));
        let session = match game.guests.simulate(&game.mode, seed, batch.limit) {
            Some(session) => session,
            None => game
                .mode
                .simulate(seed, batch.bot.as_deref(), batch.limit)
                .map_err(|problem| Failure::Usage(problem.cause().clone()))?,
        };
        game.guests.report(seed, lang);
        if let Some(recorder) = recorder.as_ref().filter(|_| index + 1 == batch.games) {
            recorder.write(session.replay().to_string())?;
        }
        print(session.outcome())?;
    }
    Ok(())
}

pub(crate) fn perft(queue: &str) -> Result<(), Failure> {
    print(oraksil_blocks::perft(queue).map_err(|problem| Failure::Usage(problem.cause().clone()))?)
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
pub(crate) fn print(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(|why| match why.kind() {
        ErrorKind::BrokenPipe => Failure::Signal(BROKEN_PIPE),
        _ => {
            Failure::Cause(text!("cannot write the output: {why}", "출력을 쓸 수 없습니다: {why}"))
        }
    })
}
