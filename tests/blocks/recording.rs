//! Recordings of games played on a pty.

use std::fs;

use oraksil_blocks::Blocks;
use oraksil_engine::{Cabinet, Outcome, Replay};
use oraksil_testkit::{Program, Tty};

/// Plays, quits, and returns the result that the recording gives when it is played again.
pub(crate) fn recorded(program: Program, play: impl FnOnce(&Tty)) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.replay");
    let tty = program.args(["--record", file.to_str().unwrap()]).start();
    tty.wait_for("Pause");
    play(&tty);
    tty.quit();
    let replay = Replay::parse(&fs::read_to_string(file).unwrap(), &[Cabinet::of::<Blocks>()]);
    let replay = replay.unwrap();
    let outcome = replay.play().outcome();
    outcome.confirm(replay.recorded().unwrap()).unwrap();
    outcome
}
