//! The replay viewer of the real program, on a pty.
#![cfg(unix)]

use oraksil_testkit::{Program, Tty, Width, key};

const BLOCKS: &str = "games/blocks/samples/marathon.replay";
const ROGUE: &str = "games/rogue/tests/replays/won.txt";
const RUNNER: &str = "games/runner/tests/replays/endless.replay";

const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

fn viewer(replay: &str) -> Program {
    Program::new(env!("CARGO_BIN_EXE_oraksil")).args(["replay", replay])
}

/// Types, and returns the screen once a seek has come to its end.
fn after(tty: &Tty, keys: &str) -> String {
    let before = tty.screen();
    tty.send(keys);
    loop {
        // Half a frame may be a change too, with the word still to come.
        tty.wait_until("a change", |screen| screen != before && !screen.contains("Seek "));
        let screen = tty.settle();
        if !screen.contains("Seek ") {
            return screen;
        }
    }
}

fn paused(program: Program) -> Tty {
    let tty = program.start();
    tty.wait_for("Replay 0:");
    tty.send(" ");
    tty.wait_for("Paused");
    tty.settle();
    tty
}

fn game(screen: &str) -> String {
    screen.lines().take(23).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_game_is_sought_and_stepped_both_ways() {
    for replay in [BLOCKS, ROGUE, RUNNER] {
        let tty = paused(viewer(replay));
        after(&tty, "5");
        let [first, second] = [key::RIGHT; 2].map(|key| (after(&tty, key), tty.papers()));
        assert_ne!(first, second, "{replay}");
        assert_eq!((after(&tty, key::LEFT), tty.papers()), first, "{replay}");
        tty.send(END);
        tty.wait_for("End of replay");
        tty.send(HOME);
        tty.wait_for("Paused 0:00");
        tty.send("q");
        assert_eq!(tty.exit_code(), 0);
        assert!(tty.is_as_found());
    }
}

#[test]
fn a_run_is_taken_over_where_it_stands_and_its_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("walk");
    let header = r#"{"format":1,"game":"rogue","mode":"classic","seed":0}"#;
    let text = format!("{header}\n3600000 left\n7200000 up\n");
    std::fs::write(&path, &text).unwrap();
    let tty = viewer(path.to_str().unwrap()).start();
    assert!(game(&tty.wait_for("End of replay 120:00")).contains("y 1"));
    let screen = game(&after(&tty, key::LEFT));
    assert!(screen.contains("x 1") && screen.contains("y 2"), "{screen}");
    tty.send("t");
    tty.wait_until("the game", |screen| {
        if screen.contains("Resume") {
            tty.send(key::ENTER);
            tty.settle();
        }
        screen.contains("Move")
    });
    tty.send(key::DOWN);
    assert!(tty.wait_for("y 3").contains("x 1"));
    tty.quit();
    assert_eq!(std::fs::read_to_string(path).unwrap(), text);
}

#[test]
fn a_review_of_blocks_finds_the_piece_that_covered_a_hole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("blunder");
    let header = r#"{"format":1,"game":"blocks","mode":"zen","seed":1,"queue":"OIIOI","board":["XXXX.XXXXX","XXXX.XXXXX","XXXX.XXXXX","XXXX.XXXXX"]}"#;
    std::fs::write(&path, format!("{header}\n60000 drop\n61000 wait\n")).unwrap();
    let tty = paused(viewer(path.to_str().unwrap()));
    tty.send("\t");
    assert!(tty.wait_for("Tab Next mistake").lines().last().unwrap().contains('!'));
    tty.send("\t");
    assert!(tty.wait_for("! 1/1").contains("! 1/1 This"));
    assert!(after(&tty, key::RIGHT).contains("Paused 1:00"));
}

#[test]
fn the_timeline_and_the_help_read_in_ascii_and_on_a_tall_wide_glyph_terminal() {
    let plain = paused(viewer(ROGUE).env("LC_ALL", "C").env("NO_COLOR", "1"));
    let screen = after(&plain, "5");
    assert!(screen.is_ascii() && screen.lines().last().unwrap().matches('?').count() == 1);
    assert!(after(&plain, "?").contains("Take over from here"));

    let tall = viewer(BLOCKS).args(["--lang", "ko"]).size(100, 30).width(Width::Wide).start();
    tall.wait_for("리플레이 0:");
    tall.send(" 5");
    tall.wait_for("일시 정지 0:24 / 0:49");
    let screen = tall.settle();
    let rows: Vec<_> = screen.lines().collect();
    assert_eq!(rows[28].matches(['⠶', '⠒']).count(), 97, "{screen}");
    assert!(rows[29].contains("T 직접 하기"), "{screen}");
}

#[test]
fn the_clock_is_the_games_own_without_its_countdown() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sprint");
    let header = r#"{"format":1,"game":"blocks","mode":"sprint","seed":1}"#;
    std::fs::write(&path, format!("{header}\n11700 wait\n")).unwrap();
    let tty = paused(viewer(path.to_str().unwrap()));
    tty.send("5");
    assert!(tty.wait_for("Paused 0:04 / 0:10").contains("0:04.3"));
    tty.send(END);
    assert!(tty.wait_for("End of replay 0:10 / 0:10").contains("T Take over"));
}
