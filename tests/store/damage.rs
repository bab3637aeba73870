//! Stored files as the first release wrote them, and as accidents, editors and later releases
//! leave them.

use std::fs;
use std::path::PathBuf;

use oraksil_testkit::key;

use crate::{Home, SAMPLE, dismiss, edit, played, top_out};

/// The screen of the sample's saved run, once it is continued.
fn continued(home: &Home) -> String {
    let tty = home.saves_screen();
    tty.send(key::ENTER);
    tty.wait_for("Paused");
    dismiss(&tty, "Paused");
    // The bottom rows may be telling of damage.
    tty.settle().lines().take(21).collect()
}

fn every_file(home: &Home) -> Vec<PathBuf> {
    [vec![home.index()], home.replays(), home.saves()].concat()
}

fn with_line(text: &str, number: usize, change: impl Fn(&str) -> String) -> String {
    let line = |(at, line): (usize, &str)| if at == number { change(line) } else { line.into() };
    text.split_inclusive('\n').enumerate().map(line).collect()
}

#[test]
fn the_sample_is_read_and_its_replays_give_its_results() {
    let home = Home::sample();
    let results = home.results();
    assert_eq!(results.len(), home.replays().len());
    for (result, replay) in results.iter().zip(home.replays()) {
        let played = played(&replay);
        assert!(result.as_object().unwrap().iter().all(|(key, value)| played[key] == *value));
    }
    assert!(continued(&home).contains("346"));
    assert!(home.aside().is_empty());
}

#[test]
fn the_sample_saves_of_the_real_time_games_go_on_from_their_inputs() {
    for (game, least_score) in [("blocks", 100), ("runner", 17)] {
        let home = Home::new();
        fs::create_dir_all(home.path.join("saves")).unwrap();
        fs::copy(format!("{SAMPLE}-saves/{game}.save"), home.path.join("saves/old.save")).unwrap();
        let tty = home.resume();
        dismiss(&tty, "Paused");
        tty.send(top_out());
        tty.wait_for("Retry");
        tty.quit();
        let result = played(&home.replays()[0]);
        assert!(result["game"] == game && result["score"].as_u64().unwrap() > least_score);
        assert!(home.aside().is_empty() && home.saves().is_empty());
    }
}

#[test]
fn files_that_an_editor_saved_again_read_the_same() {
    let editors: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.trim_end().into(),
        |text| format!("\n{}", text.replace('\n', "  \n\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let clean = Home::sample();
    let (results, screen) = (clean.results(), continued(&clean));
    for editor in editors {
        let home = Home::sample();
        for path in every_file(&home) {
            fs::write(&path, editor(&fs::read_to_string(&path).unwrap())).unwrap();
        }
        assert_eq!(home.results(), results);
        assert_eq!(continued(&home), screen);
        home.finish("--seed 9", &top_out());
        assert_eq!(home.results()[..results.len()], results);
        fs::remove_file(home.index()).unwrap();
        assert_eq!(home.results().len(), results.len() + 1);
        assert!(home.aside().is_empty());
    }
}

#[test]
fn a_damaged_index_is_kept_aside_byte_for_byte_and_loses_no_record() {
    let accidents: [fn(&mut Vec<u8>); 4] = [
        |bytes| bytes.truncate(bytes.len() - 40),
        |bytes| bytes[500..900].fill(0),
        |bytes| bytes[25] = 0xff,
        |bytes| *bytes = vec![0xc3; 100],
    ];
    for accident in accidents {
        let home = Home::sample();
        let (results, mut bytes) = (home.results(), fs::read(home.index()).unwrap());
        accident(&mut bytes);
        fs::write(home.index(), &bytes).unwrap();
        let (found, troubles) = home.results_and_troubles();
        assert_eq!(found, results);
        assert!(troubles.contains("the damaged file is kept aside"), "{troubles}");
        assert_eq!(home.aside(), [bytes]);
        assert_eq!(home.results(), results);
    }
}

#[test]
fn a_game_finished_on_a_damaged_index_is_ranked_among_all_the_others() {
    let home = Home::sample();
    let damaged = edit(&home.index(), |text| text.replacen("\"result\"", "?", 1));
    let screen = home.finish("--seed 9", &top_out());
    assert!(screen.contains("previous best 176"), "{screen}");
    assert_eq!(home.aside(), [damaged]);
}

#[test]
fn a_record_damaged_in_both_its_places_is_kept_aside_and_the_others_stay() {
    let home = Home::sample();
    let results = home.results();
    let replay = edit(&home.replays()[0], |text| text[..30].to_owned());
    let index = edit(&home.index(), |text| text[1..].to_owned());
    assert_eq!(home.results_and_troubles().0, results[1..]);
    assert_eq!(home.aside(), [replay, index]);
    assert_eq!(home.results(), results[1..]);
}

#[test]
fn a_damaged_replay_is_kept_aside_when_it_is_wanted_and_its_record_stays() {
    let home = Home::sample();
    let results = home.results();
    let damaged =
        edit(home.replays().last().unwrap(), |text| with_line(&text, 2, |_| "\0\0\n".into()));
    let tty = home.program("").start();
    tty.wait_for("Records");
    tty.send("r");
    tty.wait_for("History");
    tty.send("\r\r");
    tty.wait_for("Replay not read: the damaged file is kept aside");
    tty.send("\r");
    tty.wait_for("replay is gone");
    assert_eq!((home.results(), home.aside()), (results, vec![damaged]));
}

#[test]
fn a_save_goes_on_from_whichever_of_its_inputs_and_its_state_is_sound() {
    let screen = continued(&Home::sample());
    let accidents: [fn(String) -> String; 8] = [
        |text| text[1..].to_owned(),
        |text| "\0".repeat(512) + &text[512..],
        |text| text.replacen("Wall", "W\nll", 1),
        |text| text.replacen(" wait\n", " w\0\0\0", 1),
        |text| text.replacen("785 wait", "985 wait", 1),
        |text| text[..text.find("1052 wait").unwrap()].to_owned(),
        |text| with_line(&text, 1, |state| state.replace('4', "5")),
        |text| text.replacen(" wait\n", " left\n", 1),
    ];
    for accident in accidents {
        let home = Home::sample();
        let damaged = edit(&home.saves()[0], accident);
        assert_eq!(continued(&home), screen);
        assert_eq!(home.aside(), [damaged]);
    }
}

#[test]
fn a_save_with_neither_is_kept_aside() {
    let accidents: [fn(String) -> String; 3] = [
        |text| with_line(&text, 1, |it| it.replace('4', "5")).replacen(" wait\n", " left\n", 1),
        |text| text[..text.len() / 2].to_owned(),
        |text| text[..20].to_owned(),
    ];
    for accident in accidents {
        let home = Home::sample();
        let damaged = edit(&home.saves()[0], accident);
        let tty = home.program("").start();
        let is_up = |screen: &str| screen.contains("C Continue") || screen.contains("not read");
        if !tty.wait_until("the menu", is_up).contains("not read") {
            tty.send("c\r");
        }
        tty.wait_for("Saved game not read: the damaged file is kept aside");
        tty.quit();
        assert_eq!((home.saves(), home.aside()), (vec![], vec![damaged]));
    }
}

#[test]
fn files_from_a_newer_version_are_named_as_such_and_left_alone() {
    let home = Home::sample();
    let newer = |text: String| text.replace("\"format\":1,", "\"format\":2,");
    let files: Vec<_> = every_file(&home).into_iter().map(|it| (edit(&it, newer), it)).collect();

    home.program("").start().wait_for("Saved game not read: from a newer oraksil");
    let screen = home.finish("--seed 9", &top_out());
    assert!(screen.contains("from a newer oraksil"), "{screen}");
    let (results, troubles) = home.results_and_troubles();
    assert_eq!((results.len(), &results[0]["seed"]), (1, &9.into()));
    assert!(troubles.contains("from a newer oraksil") && troubles.contains("records.jsonl"));
    for (bytes, path) in files {
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
    assert!(home.aside().is_empty());
}

#[test]
fn a_save_with_newer_rules_or_actions_is_left_alone() {
    for (old, new, told) in
        [("\"rules\":1", "\"rules\":99", "from a newer oraksil"), (" wait\n", " fly\n", "fly")]
    {
        let home = Home::sample();
        let saved = edit(&home.saves()[0], |text| text.replacen(old, new, 1));
        let tty = home.saves_screen();
        tty.send(key::ENTER);
        tty.wait_for(told);
        tty.quit();
        assert_eq!(fs::read(&home.saves()[0]).unwrap(), saved);
        assert!(home.aside().is_empty());
    }
}
