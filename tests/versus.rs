//! Versus and the hint key, played in the real program on a pty.
#![cfg(unix)]

#[path = "blocks/recording.rs"]
mod recording;

use oraksil_engine::Outcome;
use oraksil_testkit::{Program, Tty, Width, key};
use recording::recorded;

fn blocks(args: &str) -> Program {
    let program = Program::new(env!("CARGO_BIN_EXE_oraksil")).env("NO_COLOR", "1");
    program.args(["blocks"]).args(args.split_whitespace())
}

fn count(outcome: &Outcome, key: &str) -> u64 {
    outcome.get(key).unwrap().as_u64().unwrap()
}

/// The lowest row of each well at 80x24.
fn floors(screen: &str) -> [String; 2] {
    let row = screen.lines().nth(21).unwrap_or_default();
    [12, 48].map(|column| row.chars().skip(column).take(20).collect())
}

/// Both pieces are in play once both ghosts show.
fn wait_for_the_start(tty: &Tty) {
    tty.wait_until("two ghosts", |screen| floors(screen).iter().all(|floor| floor.contains('░')));
}

fn wait_for_the_bot(tty: &Tty) {
    tty.wait_until("the bot's piece", |screen| floors(screen)[1].contains("[]"));
}

#[test]
fn the_bot_plays_each_round_and_the_match_replays_without_it() {
    let outcome = recorded(blocks("--opponent 8 --seed 1"), |tty| {
        tty.wait_for("Bot level 8");
        wait_for_the_bot(tty);
        tty.send(" ".repeat(15));
        assert!(tty.wait_for("K.O.").contains("Wins round 1"));
        tty.wait_for("Round 2");
        wait_for_the_bot(tty);
        tty.send(" ".repeat(15));
        assert!(tty.wait_for("You Lose").contains("0 vs 2"));
    });
    assert_eq!([count(&outcome, "rounds_won"), count(&outcome, "rounds_lost")], [0, 2]);
    assert!(count(&outcome, "opponent_pieces") >= 2);
}

#[test]
fn two_people_play_on_a_terminal_without_releases() {
    let outcome = recorded(blocks("--opponent human --wins 1 --seed 1"), |tty| {
        assert!(tty.wait_for("Player 2").contains("Enter"));
        wait_for_the_start(tty);
        tty.send(format!("q.r {}", key::ENTER));
        tty.wait_until("a piece at each outer wall", |screen| {
            let rows = || screen.lines().skip(20).take(2);
            rows().any(|row| row.contains("##[]")) && rows().any(|row| row.contains("[]##"))
        });
        tty.send(" ".repeat(15));
        tty.wait_for("Player 2 Wins!");
    });
    assert_eq!(count(&outcome, "opponent_pieces"), 1);
}

#[test]
fn two_people_hold_their_keys_at_once_where_releases_are_reported() {
    let tty = blocks("--opponent human --seed 1").start();
    tty.wait_for("NEXT");
    tty.send(key::release(key::ENTER));
    tty.send(key::press("d") + &key::press(key::LEFT));
    tty.wait_until("both ghosts at the inner walls", |screen| {
        let rows = || screen.lines().skip(20).take(2);
        rows().any(|row| row.contains("░░##")) && rows().any(|row| row.contains("##░░"))
    });
}

#[test]
fn a_wrong_opponent_is_refused_before_the_game_starts() {
    let tty = blocks("--opponent 11").start();
    assert_eq!(tty.exit_code(), 2);
    tty.wait_for("no opponent");
}

#[test]
fn both_wells_are_whole_in_korean_at_either_glyph_width() {
    for width in [Width::Narrow, Width::Wide] {
        let tty = blocks("--opponent 1 --lang ko").width(width).start();
        let row = format!("##{}##", " .".repeat(10));
        tty.wait_for("봇 레벨 1");
        tty.wait_for(&format!("{row}{}{row}", " ".repeat(12)));
    }
}

#[test]
fn a_hint_is_shown_on_either_key_and_marks_the_game() {
    const F3: &str = "\x1b[13~";
    for (mode, key) in [("zen", "h"), ("marathon", F3)] {
        let tty = blocks(&format!("--mode {mode} --seed 1")).start();
        assert!(!tty.wait_for("Hint").contains("Assisted"));
        tty.send(key);
        tty.wait_for("Hint: ");
        tty.wait_until("the marks", |screen| {
            screen.lines().nth(21).is_some_and(|row| row.contains("<>") || row.contains("><"))
        });
        tty.send(" ");
        tty.wait_until("no hint", |screen| {
            !screen.contains("Hint: ") && screen.contains("Assisted")
        });
    }
}
