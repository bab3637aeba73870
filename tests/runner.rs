//! The runner, played in the real program on a pty.
#![cfg(unix)]

use std::fs;

use oraksil_engine::{Cabinet, Input, Millis, Replay};
use oraksil_runner::Runner;
use oraksil_testkit::{Program, Tty, Width, key};

fn runner(args: &[&str]) -> Program {
    Program::new(env!("CARGO_BIN_EXE_oraksil")).args(["runner", "--seed", "3"]).args(args)
}

/// The first columns of the rows where the dinosaur stands at 80×24.
fn dino(screen: &str) -> [String; 4] {
    let rows: Vec<_> = screen.lines().collect();
    let left_end = |row: &str| row.chars().skip(2).take(10).collect::<String>().trim_end().into();
    [14, 15, 16, 17].map(|y| rows.get(y).copied().map(left_end).unwrap_or_default())
}

#[rustfmt::skip]
const STRIDING: [&str; 4] = [
    "    ⣠⢤⣤⣄",
    "⡀ ⡀⣀⣿⡿⠭⠍",
    "⠙⠾⣿⣿⣿⠏⠙",
    " ⠴⠚⠉⢻⣀",
];

fn wait_to_stride(tty: &Tty) {
    tty.wait_until("a running dinosaur", |screen| dino(screen) == STRIDING);
}

fn wait_to_duck(tty: &Tty) {
    tty.wait_until("a ducking dinosaur", |screen| {
        matches!(dino(screen).each_ref().map(String::is_empty), [true, false, false, false])
    });
}

/// Plays until the dinosaur crashes, and returns what was recorded.
fn recording(mode: &str, play: impl FnOnce(&Tty)) -> Replay {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.replay");
    let tty = runner(&["--mode", mode, "--record", file.to_str().unwrap()]).start();
    tty.wait_for("Jump");
    play(&tty);
    tty.wait_for("Retry");
    tty.quit();
    let replay = Replay::parse(&fs::read_to_string(file).unwrap(), &[Cabinet::of::<Runner>()]);
    let replay = replay.unwrap();
    replay.play().outcome().confirm(replay.recorded().unwrap()).unwrap();
    replay
}

/// The greatest height in a replay.
fn peak(replay: &Replay) -> i64 {
    let (mut session, mut inputs) = (replay.start(), replay.inputs().iter().peekable());
    let height_at = |time| {
        while let Some(&(at, input)) = inputs.next_if(|(at, _)| at.0 <= time) {
            session.input(at, input);
        }
        session.advance(Millis(time));
        session.outcome().get("height").unwrap().as_i64().unwrap()
    };
    (0..replay.length().0).step_by(5).map(height_at).max().unwrap()
}

#[test]
fn the_dinosaur_runs_at_80_by_24_in_both_languages_and_widths() {
    for (lang, hint) in [("en", "Duck"), ("ko", "숙이기")] {
        for width in [Width::Narrow, Width::Wide] {
            let tty = runner(&["--lang", lang]).width(width).start();
            tty.wait_for(hint);
            wait_to_stride(&tty);
            tty.wait_until("the other step", |screen| {
                dino(screen)[..3] == STRIDING[..3] && dino(screen)[3] != STRIDING[3]
            });
            tty.quit();
        }
    }
}

#[test]
fn without_releases_a_tap_is_a_full_jump() {
    assert_eq!(peak(&recording("endless", |tty| tty.send(" "))), 91);
}

#[test]
fn with_releases_a_tap_is_a_short_jump_and_a_hold_a_full_one() {
    let (press, release) = (key::press(" "), key::release(" "));
    let tap = recording("endless", |tty| tty.send(format!("{release}{press}{release}")));
    let hold = recording("endless", |tty| tty.send(format!("{release}{press}")));
    assert_eq!((peak(&tap), peak(&hold)), (62, 91));
}

#[test]
fn without_releases_down_cuts_a_jump_short() {
    assert!(peak(&recording("endless", |tty| tty.send(format!(" {}", key::DOWN)))) < 62);
}

#[test]
fn without_releases_a_duck_outlasts_the_wait_for_auto_repeat() {
    let replay = recording("endless", |tty| {
        tty.send(key::DOWN);
        wait_to_duck(tty);
        wait_to_stride(tty);
    });
    let &[(down, Input::Press(_)), (up, Input::Release(_))] = replay.inputs() else {
        panic!("expected one duck in\n{replay}");
    };
    assert!(up - down > Millis(660), "{replay}");
}

#[test]
fn a_retry_shows_the_best_score() {
    let tty = runner(&[]).start();
    tty.wait_for("You ran into a cactus.");
    tty.wait_until("a new run", |screen| {
        let has_begun = screen.contains("Best 00042");
        if !has_begun && screen.contains("Retry") {
            tty.settle();
            tty.send("r");
        }
        has_begun
    });
    tty.quit();
}

#[test]
fn classic_jumps_130_pixels_and_ends_in_its_dialog() {
    let replay = recording("classic", |tty| {
        tty.send(" ");
        let screen = tty.wait_for("Exit");
        assert!(screen.contains("Game Over!") && screen.contains("Retry"), "{screen}");
        assert_eq!(screen.lines().nth(4).unwrap().trim(), "000");
    });
    assert_eq!(peak(&replay), 130);
}

#[test]
fn without_utf8_or_colour_the_scene_is_in_ascii() {
    let tty = runner(&[]).env("LC_ALL", "C").env("NO_COLOR", "1").start();
    let screen = tty.wait_until("a dinosaur", |screen| dino(screen)[2].contains("###"));
    assert!(screen.is_ascii(), "{screen}");
    tty.quit();
}

#[test]
fn the_ground_is_a_plain_line_with_its_grit_below() {
    for (mode, row) in [("endless", 18), ("classic", 16)] {
        let tty = runner(&["--mode", mode]).start();
        tty.wait_until("a plain line", |screen| screen.lines().nth(row) == Some(&"⠉".repeat(80)));
        tty.quit();
    }
}
