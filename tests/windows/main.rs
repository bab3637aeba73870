//! The real program in a Windows console, fed the records and events that Windows would send.
#![cfg(windows)]

mod console;

use std::fs;
use std::process::Stdio;

use console::{Console, in_a_korean_console};
use windows_sys::Win32::System::Console::{
    CTRL_BREAK_EVENT, CTRL_CLOSE_EVENT, ENABLE_EXTENDED_FLAGS, ENABLE_LINE_INPUT,
    ENABLE_QUICK_EDIT_MODE, ENABLE_VIRTUAL_TERMINAL_INPUT, KEY_EVENT_RECORD, KEY_EVENT_RECORD_0,
    LEFT_CTRL_PRESSED,
};

/// A game that hears releases, and waits for its player however busy the machine is.
const ZEN: &str = "blocks --mode zen --seed 1 --record recorded";

const LEFT: KEY_EVENT_RECORD = down(0x25, '\0');
const RIGHT: KEY_EVENT_RECORD = down(0x27, '\0');
const CTRL_C: KEY_EVENT_RECORD =
    KEY_EVENT_RECORD { dwControlKeyState: LEFT_CTRL_PRESSED, ..down(b'C', '\x03') };

const fn down(virtual_key: u8, character: char) -> KEY_EVENT_RECORD {
    KEY_EVENT_RECORD {
        bKeyDown: 1,
        wRepeatCount: 1,
        wVirtualKeyCode: virtual_key as u16,
        wVirtualScanCode: 0,
        uChar: KEY_EVENT_RECORD_0 { UnicodeChar: character as u16 },
        dwControlKeyState: 0,
    }
}

fn up(key: KEY_EVENT_RECORD) -> KEY_EVENT_RECORD {
    KEY_EVENT_RECORD { bKeyDown: 0, ..key }
}

fn actions(replay: &str) -> Vec<&str> {
    let inputs = replay.lines().filter_map(|line| line.split_once(' '));
    let inputs = inputs.filter(|(time, action)| time.parse::<u64>().is_ok() && *action != "wait");
    inputs.map(|(_, action)| action).collect()
}

fn recorded(console: &Console) -> String {
    fs::read_to_string(console.home().join("recorded")).unwrap()
}

fn assert_keys_play(keys: &[KEY_EVENT_RECORD], expected: &[&str]) {
    in_a_korean_console(|console| {
        let game = console.play(ZEN);
        console.send(keys);
        console.send(&[CTRL_C, up(CTRL_C)]);
        assert_eq!(game.exit_code(), Some(0));
        assert_eq!(actions(&recorded(console)), expected);
    });
}

#[test]
fn a_key_is_held_from_its_first_down_to_its_up() {
    let keys = [LEFT, LEFT, LEFT, RIGHT, up(LEFT), up(RIGHT)];
    assert_keys_play(&keys, &["+left", "+right", "-left", "-right"]);
}

#[test]
fn a_release_that_the_console_made_up_leaves_a_tap() {
    assert_keys_play(&[LEFT, up(LEFT), RIGHT, up(RIGHT)], &["left", "right"]);
}

#[test]
fn a_jamo_is_the_key_that_types_it() {
    assert_keys_play(&[down(0, 'ㅊ')], &["hold"]);
}

#[test]
fn hangul_is_shown_in_code_page_949() {
    in_a_korean_console(|console| {
        assert!(console.oraksil("--help --lang ko").status().unwrap().success());
        assert!(console.text().contains("사용법"), "{}", console.text());
    });
}

#[test]
fn doctor_in_a_pipeline_reports_and_waits_for_no_key() {
    in_a_korean_console(|console| {
        let ran = console.oraksil("doctor --lang en").stdout(Stdio::piped()).output().unwrap();
        let report = String::from_utf8(ran.stdout).unwrap();
        assert!(report.contains("not tested") && !report.contains('\x1b'), "{report:?}");
    });
}

#[test]
fn the_console_is_given_back_after_ctrl_break() {
    in_a_korean_console(|console| {
        let in_the_way = ENABLE_QUICK_EDIT_MODE | ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_LINE_INPUT;
        console.add_input_modes(ENABLE_EXTENDED_FLAGS | in_the_way);
        let found = console.modes();
        assert_eq!(found.input & in_the_way, in_the_way);
        let game = console.play(ZEN);
        assert_eq!(console.modes().input & in_the_way, 0);
        game.signal(CTRL_BREAK_EVENT);
        assert_eq!(game.exit_code(), Some(0));
        assert_eq!(console.modes(), found);
    });
}

#[test]
fn closing_the_console_saves_the_game_and_its_replay() {
    in_a_korean_console(|console| {
        let game = console.play(ZEN);
        console.send(&[LEFT, up(LEFT)]);
        game.signal(CTRL_CLOSE_EVENT);
        // Windows ends the program as soon as its handler returns.
        drop(game);
        let saves = fs::read_dir(console.home().join("saves")).unwrap();
        let mut paths = saves.map(|entry| entry.unwrap().path());
        let save = paths.find(|path| path.extension().is_some_and(|kind| kind == "save")).unwrap();
        assert_eq!(actions(&fs::read_to_string(save).unwrap()), ["left"]);
        assert_eq!(actions(&recorded(console)), ["left"]);
    });
}
