//! Records and saves, in the real program on a pty.
#![cfg(unix)]

mod damage;
mod nothing_lost;
mod records;
mod saves;
mod screens;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use oraksil_engine::{Cabinet, Replay};
use oraksil_testkit::{Program, Tty, key};
use serde_json::Value;
use tempfile::TempDir;

const ORAKSIL: &str = env!("CARGO_BIN_EXE_oraksil");

/// A home as the first release wrote it. Every later one must read it.
const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/store/sample");

fn cabinets() -> Vec<Cabinet> {
    vec![
        Cabinet::of::<oraksil_blocks::Blocks>(),
        Cabinet::of::<oraksil_rogue::Rogue>(),
        Cabinet::of::<oraksil_runner::Runner>(),
    ]
}

/// A player's folder. Every test's has Korean and spaces in its path.
struct Home {
    path: PathBuf,
    _parent: TempDir,
}

impl Home {
    /// One that does not exist yet.
    fn new() -> Self {
        let parent = TempDir::new().unwrap();
        Self { path: parent.path().join("내 문서").join("오락실 기록"), _parent: parent }
    }

    fn sample() -> Self {
        let home = Self::new();
        fs::create_dir_all(home.path.parent().unwrap()).unwrap();
        assert!(
            Command::new("cp").args(["-R", SAMPLE]).arg(&home.path).status().unwrap().success()
        );
        home
    }

    fn program(&self, arguments: &str) -> Program {
        Program::new(ORAKSIL).args(arguments.split_whitespace()).env("ORAKSIL_HOME", &self.path)
    }

    /// A game, once it is on the screen.
    fn play(&self, arguments: &str) -> Tty {
        let tty = self.program(arguments).start();
        tty.wait_until("the game", |screen| screen.contains("NEXT") || screen.contains("Pause"));
        tty
    }

    /// The Continue screen, with a game to continue.
    fn saves_screen(&self) -> Tty {
        let tty = self.program("").start();
        tty.wait_for("C Continue");
        tty.send("c");
        tty.wait_for("[Play]");
        tty
    }

    /// The newest save, paused.
    fn resume(&self) -> Tty {
        let tty = self.saves_screen();
        tty.send(key::ENTER);
        tty.wait_for("Paused");
        tty
    }

    /// Finishes a game of blocks, and returns the results screen and what was printed after it.
    fn finish(&self, arguments: &str, drops: &str) -> String {
        let tty = self.play(&format!("blocks {arguments}"));
        tty.send(drops);
        tty.wait_for("Retry");
        let is_placed = |screen: &str| {
            [", best", "New record", "first record"].iter().any(|it| screen.contains(it))
        };
        let screen = tty.wait_until("its place", is_placed);
        tty.quit();
        screen + &tty.screen()
    }

    /// What `oraksil scores` writes to its output, and to its error output.
    fn run_scores(&self, arguments: &[&str]) -> (String, String) {
        let mut command = Command::new(ORAKSIL);
        command.env_clear().env("ORAKSIL_HOME", &self.path).env("TZ", "KST-9");
        let output = command.arg("scores").args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    /// Every result, from a home with nothing to complain of.
    #[track_caller]
    fn results(&self) -> Vec<Value> {
        let (results, troubles) = self.results_and_troubles();
        assert_eq!(troubles, "");
        results
    }

    fn results_and_troubles(&self) -> (Vec<Value>, String) {
        let (json, troubles) = self.run_scores(&["--json"]);
        (serde_json::from_str(&json).unwrap(), troubles)
    }

    fn index(&self) -> PathBuf {
        self.path.join("records.jsonl")
    }

    /// The files in one of its folders whose names end so, in order.
    fn files(&self, folder: &str, ending: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path.join(folder)).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.to_str().unwrap().ends_with(ending));
        paths.sort();
        paths
    }

    fn saves(&self) -> Vec<PathBuf> {
        self.files("saves", ".save")
    }

    fn replays(&self) -> Vec<PathBuf> {
        self.files("replays", "")
    }

    /// The contents of the files that were kept aside.
    fn aside(&self) -> Vec<Vec<u8>> {
        self.files("damaged", "").iter().map(|path| fs::read(path).unwrap()).collect()
    }
}

/// Hard drops, as a terminal with key releases sends them.
fn drops(count: usize) -> String {
    key::release(" ") + &(key::press(" ") + &key::release(" ")).repeat(count)
}

/// Enough drops to end a game of blocks.
fn top_out() -> String {
    drops(20)
}

/// The first line of a save.
fn card(save: &Path) -> Value {
    serde_json::from_str(fs::read_to_string(save).unwrap().lines().next().unwrap()).unwrap()
}

/// The result that a kept replay gives when it is played, which must be the one it states.
fn played(replay: &Path) -> Value {
    let replay = Replay::parse(&fs::read_to_string(replay).unwrap(), &cabinets()).unwrap();
    let outcome = replay.play().outcome();
    outcome.confirm(replay.recorded().unwrap()).unwrap();
    serde_json::from_str(&outcome.to_string()).unwrap()
}

/// Closes a dialog by its first entry, once it takes keys.
fn dismiss(tty: &Tty, title: &str) {
    tty.wait_for(title);
    tty.settle();
    tty.send(key::press(key::ENTER) + &key::release(key::ENTER));
    tty.wait_until("the dialog to close", |screen| !screen.contains(title));
}

fn edit(path: &Path, change: impl FnOnce(String) -> String) -> Vec<u8> {
    let before = fs::read_to_string(path).unwrap();
    let after = change(before.clone());
    assert_ne!(before, after);
    fs::write(path, &after).unwrap();
    after.into_bytes()
}
