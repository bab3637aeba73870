//! Leaving a game, and coming back to it.

use std::fs;

use oraksil_testkit::{Tty, key};

use crate::{Home, card, dismiss, drops, played, top_out};

const DUNGEON: &str = "rogue --seed 3";

/// Waits in the dungeon's first room, where the turns left count down from 350.
fn wait_turns(tty: &Tty, turns: std::ops::RangeInclusive<u32>) {
    for turn in turns {
        tty.send(".");
        tty.wait_for(&(350 - turn).to_string());
    }
}

#[test]
fn however_a_game_is_left_it_continues_paused_exactly_where_it_was() {
    let ways: [fn(&mut Tty); 4] = [
        |tty| {
            tty.send(key::ESCAPE);
            tty.wait_for("Q Save and exit");
            tty.send("q");
        },
        |tty| tty.send(key::CTRL_C),
        |tty| {
            // The pty types Enter as it closes, which must land on the pause and not in the game.
            tty.send(key::ESCAPE);
            tty.wait_for("Paused");
            tty.hang_up();
        },
        |tty| tty.signal("TERM"),
    ];
    for leave in ways {
        let home = Home::new();
        let mut tty = home.play(DUNGEON);
        tty.send(key::RIGHT);
        wait_turns(&tty, 2..=3);
        let before = tty.settle();
        leave(&mut tty);
        tty.exit_code();

        let tty = home.resume();
        dismiss(&tty, "Paused");
        assert_eq!(tty.settle(), before);
    }
}

#[test]
fn every_mode_is_saved_and_continued() {
    for mode in crate::cabinets().iter().flat_map(oraksil_engine::Cabinet::modes) {
        let home = Home::new();
        let tty = home.play(&format!("{} --mode {} --seed 3", mode.about().name, mode.name()));
        tty.send([key::DOWN, " ", key::CTRL_C].concat());
        assert_eq!(tty.exit_code(), 0);
        assert!(tty.screen().contains("Game saved. To go on"), "{}", tty.screen());
        let saved = fs::read(&home.saves()[0]).unwrap();
        assert_eq!(card(&home.saves()[0])["mode"], mode.name());
        home.resume().quit();
        assert_eq!(home.saves().len(), 1);
        assert!(home.aside().is_empty(), "{}", String::from_utf8_lossy(&saved));
    }
}

#[test]
fn a_continued_game_ends_as_one_whole_replay_and_its_death_ends_the_save() {
    let home = Home::new();
    let tty = home.play("blocks --seed 5");
    tty.send(drops(3) + key::CTRL_C);
    tty.exit_code();
    assert_eq!(card(&home.saves()[0])["steps"], 3);
    assert!(home.results().is_empty());

    let tty = home.resume();
    dismiss(&tty, "Paused");
    tty.send(top_out());
    tty.wait_for("Retry");
    tty.quit();
    assert_eq!(tty.screen().trim(), "");
    assert_eq!(home.files("saves", ""), [] as [std::path::PathBuf; 0]);
    assert_eq!(home.results(), [played(&home.replays()[0])]);
    home.program("").start().wait_for("No saved game");
}

#[test]
fn a_new_game_from_the_command_line_leaves_the_saved_run_alone_and_says_so() {
    let home = Home::new();
    let tty = home.play(DUNGEON);
    wait_turns(&tty, 1..=2);
    tty.quit();
    let first = home.saves().remove(0);
    let saved = fs::read(&first).unwrap();

    let tty = home.program(DUNGEON).start();
    tty.wait_for("Your saved one is kept");
    wait_turns(&tty, 1..=1);
    assert!(tty.settle().contains("Esc Pause"), "the first key brings the key bar back");
    wait_turns(&tty, 2..=5);
    tty.quit();
    assert_eq!(fs::read(&first).unwrap(), saved);
    let screen = home.saves_screen().screen();
    assert!(screen.find("turn 5,").unwrap() < screen.find("turn 2,").unwrap(), "{screen}");
}

#[test]
fn a_dungeon_run_is_saved_as_it_goes_and_outlives_kill_9() {
    let home = Home::new();
    let tty = home.play(DUNGEON);
    wait_turns(&tty, 1..=9);
    tty.wait_until("the save", |_| home.saves().first().is_some_and(|it| card(it)["steps"] == 9));
    tty.signal("KILL");
    tty.exit_code();
    let tty = home.resume();
    dismiss(&tty, "Paused");
    tty.wait_for("341");
}

#[test]
fn a_death_ends_the_save_even_if_the_program_is_killed_between_its_writes() {
    let home = Home::new();
    let tty = home.play("blocks --seed 5");
    tty.send(drops(3) + key::CTRL_C);
    tty.exit_code();
    let save = home.saves().remove(0);
    let saved = fs::read(&save).unwrap();
    let tty = home.resume();
    dismiss(&tty, "Paused");
    tty.send(top_out());
    tty.wait_for("Retry");
    tty.quit();
    let (results, replay) = (home.results(), home.replays().remove(0));

    for was_indexed in [true, false] {
        fs::write(&save, &saved).unwrap();
        fs::rename(&replay, save.with_extension("replay")).unwrap();
        if !was_indexed {
            fs::remove_file(home.index()).unwrap();
        }
        home.program("").start().wait_for("No saved game");
        assert_eq!(home.results(), results);
        assert!(replay.exists() && home.files("saves", "").is_empty());
    }
}

#[test]
fn two_arcades_never_play_on_one_save() {
    let home = Home::sample();
    let first = home.resume();
    let second = home.saves_screen();
    second.send(key::ENTER);
    second.wait_for("open in another oraksil");

    second.settle();
    second.send("\x1b[3~");
    second.wait_for("Delete this game");
    second.send([key::RIGHT, key::ENTER].concat());
    second.wait_for("open in another oraksil");
    assert_eq!(home.saves().len(), 1);

    first.signal("KILL");
    first.exit_code();
    second.settle();
    second.send(key::ENTER);
    second.wait_for("Paused");
}

#[test]
fn a_save_is_deleted_only_after_a_yes() {
    let home = Home::sample();
    let tty = home.saves_screen();
    for answer in [key::ENTER, key::ESCAPE] {
        tty.send("\x1b[3~");
        tty.wait_for("Delete this game");
        tty.send(answer);
        tty.wait_until("the question to go", |screen| !screen.contains("Delete this game"));
        assert_eq!(home.saves().len(), 1);
    }
    tty.send([key::RIGHT, key::ENTER, key::RIGHT, key::ENTER].concat());
    tty.wait_for("No saved games");
    assert!(home.files("saves", "").is_empty());
}
