//! The Tetris Bot Protocol in the real program, against mock bots. This program is those too.

#[cfg(unix)]
mod live;
mod mock;
mod serving;
mod simulated;

use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Trial};
use tempfile::TempDir;

const ORAKSIL: &str = env!("CARGO_BIN_EXE_oraksil");

/// For every bot that is not meant to hang, since a busy machine may keep it waiting for seconds.
const PATIENT: [&str; 2] = ["--bot-timeout", "60000"];
const IMPATIENT: [&str; 2] = ["--bot-timeout", "200"];

/// The functions of these names, as tests.
macro_rules! trials {
    ($($test:ident),* $(,)?) => {
        vec![$(crate::trial(stringify!($test), $test)),*]
    };
}
use trials;

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn main() -> ExitCode {
    mock::act_if_asked();
    let mut arguments = Arguments::from_args();
    // Most of them only wait, so there may be more than there are cores.
    arguments.test_threads.get_or_insert(6);
    let groups = [
        simulated::all(),
        serving::all(),
        #[cfg(unix)]
        live::all(),
    ];
    libtest_mimic::run(&arguments, groups.into_iter().flatten().collect()).exit_code()
}

fn oraksil(home: &TempDir, words: &str) -> Command {
    let mut command = Command::new(ORAKSIL);
    command.env("ORAKSIL_HOME", home.path()).args(words.split(' ')).args(["--lang", "en"]);
    command
}

/// A path as one word of a command, on any system.
fn word(path: impl AsRef<std::path::Path>) -> String {
    format!("\"{}\"", path.as_ref().display())
}
