//! The guide's examples: that the guides quote them truly, and that they play on a real pty.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const GUIDES: [&str; 2] = ["docs/guide/en.md", "docs/guide/ko.md"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A guide's fenced blocks: the words after the opening fence, and the lines up to the closing one.
fn blocks(guide: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(root().join(guide)).unwrap();
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.map(|block| block.split_once('\n').unwrap()).map(|(a, b)| (a.into(), b.into())).collect()
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_under(entry.unwrap().path())).collect()
}

/// A block of code opens with `rust examples/FILE`.
#[test]
fn the_code_blocks_of_each_guide_add_up_to_the_examples() {
    let lines = |text: &str| -> Vec<String> {
        text.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect()
    };
    for guide in GUIDES {
        let mut quoted = BTreeMap::<_, String>::new();
        for (label, code) in blocks(guide).into_iter().filter(|(label, _)| label != "sh") {
            let file = label.strip_prefix("rust ").expect("a block is `sh` or `rust FILE`");
            quoted.entry(root().join(file)).or_default().push_str(&code);
        }
        for file in files_under(root().join("examples")) {
            let (code, own) = (quoted.remove(&file), fs::read_to_string(&file).unwrap());
            let (code, own) = (lines(&code.unwrap_or_default()), lines(&own));
            for line in 0..code.len().max(own.len()) {
                assert_eq!(code.get(line), own.get(line), "{guide} misquotes {}", file.display());
            }
        }
        assert_eq!(quoted, BTreeMap::new(), "{guide} quotes what is no example");
    }
}

#[test]
fn both_guides_give_the_same_commands() {
    let [english, korean] = GUIDES
        .map(|guide| blocks(guide).into_iter().filter(|block| block.0 == "sh").collect::<Vec<_>>());
    assert_eq!(english, korean);
}

#[cfg(unix)]
mod on_a_pty {
    use std::process::Command;
    use std::sync::LazyLock;

    use oraksil_testkit::{Program, Tty, Width, key};
    use serde_json::Value;

    use super::{BTreeMap, fs};

    /// Cargo tells a test the paths of binaries but not of examples, nor always builds them.
    static EXAMPLES: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
        let build = ["build", "--workspace", "--examples", "--message-format=json"];
        let output = Command::new(env!("CARGO")).args(build).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let built = messages.map(Result::unwrap).filter_map(|message| {
            let (name, path) = (&message["target"]["name"], &message["executable"]);
            Some((name.as_str()?.to_owned(), path.as_str()?.to_owned()))
        });
        built.collect()
    });

    fn example(name: &str) -> Program {
        Program::new(&EXAMPLES[name])
    }

    /// Goes from the title into the first mode.
    fn begin(program: Program, mode: &str) -> Tty {
        let tty = program.start();
        tty.wait_for("O R A K S I L");
        tty.send(key::ENTER);
        tty.wait_for(mode);
        tty.send(key::ENTER);
        tty
    }

    /// Waits for a text in a real-time game, which pauses itself if the machine stalls.
    fn play_until(tty: &Tty, text: &str) -> String {
        for _ in 0..20 {
            let screen = tty.wait_until(text, |now| now.contains(text) || now.contains("Resume"));
            if !screen.contains("Resume") {
                return screen;
            }
            tty.send(key::ENTER);
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
        panic!("the game pauses again and again before {text:?}:\n{}", tty.screen());
    }

    #[test]
    fn flicker_clears_every_frame_and_then_writes_two_cells_a_frame() {
        let tty = example("flicker").start();
        assert_eq!(tty.exit_code(), 0);
        assert!(tty.screen().contains("last frame: 240, then 2."));
        let output = String::from_utf8(tty.output()).unwrap();
        let (cleared, buffered) = output.split_once("2. Two buffers").unwrap();
        let clears = [cleared, buffered].map(|part| part.matches("\x1b[2J").count());
        assert_eq!(clears, [1 + 40 + 1, 1]);
    }

    #[test]
    fn the_room_of_squares_stands_only_where_they_are_wide() {
        let tty = example("columns").width(Width::Narrow).start();
        assert_eq!(tty.exit_code(), 0);
        assert!(tty.screen().contains("■■■■\n■    ■"));
        let tty = example("columns").width(Width::Wide).start();
        assert_eq!(tty.exit_code(), 0);
        assert!(tty.screen().contains("■ ■ ■ ■\n■     ■"));
    }

    #[test]
    fn glide_steps_once_for_a_tap_and_goes_on_while_a_key_is_held() {
        let tty = begin(example("glide"), "Slow");
        tty.wait_for("x = 15");
        tty.send(key::LEFT);
        tty.wait_for("x = 14");
        assert!(tty.settle().contains("x = 14"));
        tty.send(key::release(key::LEFT));
        // Play resumes with a held key still held.
        tty.send(key::press(key::RIGHT));
        play_until(&tty, "x = 29");
        tty.quit();
        assert!(tty.is_as_found());
    }

    #[test]
    fn the_maze_is_won_and_leaves_a_record_and_a_replay_of_its_own() {
        let tty = begin(example("maze"), "Normal");
        tty.wait_for("$ $");
        // The first step, and the third to the right, meet walls.
        for step in "URRRLLDDRRDDLLRRUURRUURRLLDDRRDDLL".chars() {
            let arrow = [key::UP, key::DOWN, key::LEFT, key::RIGHT]["UDLR".find(step).unwrap()];
            tty.send(key::press(arrow) + &key::release(arrow));
        }
        tty.wait_for("You Win!");
        tty.quit();

        let mut replays = fs::read_dir(tty.home().join("games/maze/replays")).unwrap();
        let replay = replays.next().unwrap().unwrap().path();
        assert!(fs::read_to_string(&replay).unwrap().contains(r#""score":4,"over":true"#));
        let viewer = example("maze").args([replay]).start();
        viewer.wait_for("End of replay");
        viewer.quit();
    }

    #[test]
    fn claim_plays_pauses_and_is_continued() {
        // Without colour the player is `[]`, and the land `##`.
        const IN_THE_CORNER: &str = " []##";
        let claim = || example("claim").env("NO_COLOR", "1");
        let tty = begin(claim(), "Normal");
        play_until(&tty, "Land 0/75%");
        // Along the shore, where no ball can end the game.
        tty.send(key::LEFT);
        play_until(&tty, IN_THE_CORNER);
        tty.quit();
        assert!(tty.is_as_found());

        let again = claim().env("ORAKSIL_HOME", tty.home()).start();
        again.wait_for("C Continue");
        again.send("c");
        again.wait_for("Normal");
        again.send(key::ENTER);
        again.wait_for("Resume");
        again.wait_for(IN_THE_CORNER);
        again.quit();
    }

    #[test]
    fn claim_speaks_the_systems_language() {
        let tty = begin(example("claim").env("LANG", "ko_KR.UTF-8"), "보통");
        tty.wait_for("땅 0/75%");
        tty.quit();
    }

    #[test]
    fn a_wrong_command_line_or_replay_is_explained() {
        let folder = tempfile::tempdir().unwrap();
        let typed = folder.path().join("typed");
        let header = r#"{"format":1,"game":"claim","mode":"normal","seed":1}"#;
        fs::write(&typed, format!("\u{feff}{header}\r\n100 jump\r\n")).unwrap();
        let ruled = folder.path().join("ruled");
        fs::write(&ruled, header.replace('}', r#","lives":3}"#)).unwrap();
        for (argument, code, words) in [
            ("--help", 0, "games/claim"),
            ("--widnow", 2, "claim: unknown option \"--widnow\""),
            ("no-such-file", 1, "claim: no-such-file: cannot be read"),
            (typed.to_str().unwrap(), 1, "typed, line 2: unknown action \"jump\""),
            (ruled.to_str().unwrap(), 1, "ruled, line 1: unknown rule \"lives\"\n"),
        ] {
            let tty = example("claim").size(200, 24).args([argument]).start();
            assert_eq!(tty.exit_code(), code);
            assert!(tty.screen().contains(words), "{}", tty.screen());
        }
    }
}
