//! `oraksil bot`, as a front end meets it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Output, Stdio};
use std::thread;

use libtest_mimic::Trial;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::oraksil;

pub(crate) fn all() -> Vec<Trial> {
    crate::trials![
        it_greets_before_it_hears_anything_and_quits_when_told,
        it_finds_a_quad_and_ignores_what_it_does_not_know,
        a_level_always_chooses_the_same,
        bad_lines_are_named_and_passed_over,
        an_endless_line_ends_it,
    ]
}

const SUGGEST: &str = r#"{"type":"suggest"}"#;

/// Four rows that lack their last cell, and only an I to come.
fn quad_ready() -> Value {
    let row = |y| (0..10).map(|x| (y < 4 && x < 9).then_some("G")).collect::<Value>();
    let board: Value = (0..40).map(row).collect();
    json!({"type": "start", "hold": null, "queue": ["I"], "combo": 0, "back_to_back": false, "board": board})
}

/// The answers after `info`, the complaints and the exit code.
fn converse(words: &str, lines: &[&str]) -> (Vec<Value>, String, Option<i32>) {
    let home = tempdir().unwrap();
    let mut bot = oraksil(&home, words);
    bot.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut bot = bot.spawn().unwrap();
    let (mut input, lines) = (bot.stdin.take().unwrap(), lines.join("\r\n"));
    thread::spawn(move || input.write_all(lines.as_bytes()));
    let Output { status, stdout, stderr } = bot.wait_with_output().unwrap();
    let answers = stdout.lines().skip(1).map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    (answers.collect(), String::from_utf8(stderr).unwrap(), status.code())
}

fn it_greets_before_it_hears_anything_and_quits_when_told() {
    let home = tempdir().unwrap();
    let mut bot =
        oraksil(&home, "bot").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(bot.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let info: Value = serde_json::from_str(&line).unwrap();
    assert_eq!([&info["type"], &info["name"]], ["info", "oraksil"]);
    assert!(
        info["version"].is_string() && info["author"].is_string() && info["features"].is_array()
    );
    // Its input stays open, so only the message can end it.
    let mut input = bot.stdin.take().unwrap();
    writeln!(input, r#"{{"type":"quit"}}"#).unwrap();
    assert!(bot.wait().unwrap().success());
}

fn it_finds_a_quad_and_ignores_what_it_does_not_know() {
    let mut start = quad_ready();
    start["randomizer"] = json!({"type": "general_bag", "current_bag": {"I": 2}});
    start["weather"] = json!("fine");
    let rules = "\u{feff}{\"type\":\"rules\",\"randomizer\":\"dice\",\"kicks\":{}}";
    let (answers, said, code) =
        converse("bot", &[rules, "", r#"{"type":"chat","move":1}"#, &start.to_string(), SUGGEST]);
    assert_eq!((said.as_str(), code), ("", Some(0)));
    assert_eq!(answers[0], json!({"type": "ready"}));
    let location = json!({"type": "I", "orientation": "east", "x": 9, "y": 2});
    assert_eq!(answers[1]["moves"][0], json!({"location": location, "spin": "none"}));
    assert!(answers[1]["move_info"]["nodes"].as_u64() >= Some(17));
}

fn a_level_always_chooses_the_same() {
    let mut start = quad_ready();
    start["queue"] = json!(["S", "Z", "T", "L", "O"]);
    let at = |level| converse(&format!("bot --level {level}"), &[&start.to_string(), SUGGEST]).0;
    assert_eq!(at(7), at(7));
    assert_ne!(at(7), at(1));
}

fn bad_lines_are_named_and_passed_over() {
    let start = quad_ready().to_string();
    let play = |kind, x| {
        let location = json!({"type": kind, "orientation": "north", "x": x, "y": 4});
        json!({"type": "play", "move": {"location": location, "spin": "none"}}).to_string()
    };
    for (lines, complaint) in [
        (&["\x1b[2J"][..], r#"line 1: not a valid message: "\u{1b}[2J""#),
        (&["", r#"{"type":0}"#], "line 2: not a valid message"),
        (&[r#"{"type":"new_piece","piece":"X"}"#], "\"new_piece\": unknown variant `X`"),
        (&[r#"{"type":"start"}"#], "\"start\": missing field `queue`"),
        (&[&start.replacen("\"G\",", "", 1)], "\"board\" is not 40 rows of 10 cells"),
        (&[SUGGEST], "send \"start\" first"),
        (&[&start, r#"{"type":"stop"}"#, &play("I", 4)], "line 3: there is no position"),
        (&[&start, &play("I", 300)], "there is no room for I north (300, 4)"),
        (&[&start, &play("T", 4)], "T north (4, 4) is neither in play nor in hold"),
    ] {
        let (answers, said, code) = converse("bot", &[lines, &[&start, SUGGEST]].concat());
        assert!(said.contains(complaint), "{said}");
        assert_eq!(answers.last().unwrap()["moves"][0]["location"]["x"], 9);
        assert_eq!(code, Some(1));
    }
}

fn an_endless_line_ends_it() {
    let (_, said, code) = converse("bot", &[&"[".repeat(3 << 20)]);
    assert!(said.contains("line 1: it is over 1 MiB long"), "{said}");
    assert_eq!(code, Some(1));
}
