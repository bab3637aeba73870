//! The blocks bot, in the real program.

use std::process::{Command, Output};

use serde_json::Value;

fn oraksil(args: &str, more: &[&str]) -> Output {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_oraksil"));
    command.env("ORAKSIL_HOME", home.path()).env("LC_ALL", "en_US.UTF-8");
    command.args(args.split_whitespace()).args(more).output().unwrap()
}

fn result(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn the_default_bot_places_ten_pieces_a_second_and_its_game_replays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bot.replay");
    let file = file.to_str().unwrap();
    let played = result(&oraksil("sim blocks --level 15 --seconds 1 --record", &[file]));
    assert_eq!(played["pieces"], 10);
    assert_eq!(result(&oraksil("replay --check", &[file])), played);
}

#[test]
fn a_level_plays_the_same_match_each_time() {
    let sim = "sim blocks --mode versus --bot level-5 --opponent 1 --wins 1 --seed 4";
    let played = result(&oraksil(sim, &[]));
    assert_eq!(played["won"], true);
    assert_eq!(result(&oraksil(sim, &[])), played);
}

#[test]
fn modes_that_it_cannot_play_say_so() {
    for mode in ["finesse", "retro", "classic", "classic-wide"] {
        let output = oraksil("sim blocks --mode", &[mode]);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("no bot plays"));
    }
}
