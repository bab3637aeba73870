//! The store's rules, tried on a game that only counts.

use std::sync::mpsc;

use oraksil_engine::{
    About, Canvas, Control, Game, Input, Lang, Millis, Mode, Moment, Setup, Status,
};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::*;

#[derive(Clone, Serialize, Deserialize)]
struct Counter {
    points: u64,
    had_a_hint: bool,
    status: Status,
}

#[derive(Clone, Serialize, Deserialize)]
struct Rules {}

const WORD: Text = Text::new("Counter", "세는 게임");

impl Game for Counter {
    type Rules = Rules;
    type Action = char;
    const ABOUT: About = About::new("counter", WORD, WORD);
    const ACTIONS: &'static [(&'static str, char)] =
        &[("p", 'p'), ("h", 'h'), ("w", 'w'), ("l", 'l'), ("e", 'e')];

    fn modes() -> Vec<Mode<Rules>> {
        vec![Mode::new("plain", WORD, WORD, Rules {})]
    }

    fn controls(_: &Rules) -> Vec<Control<char>> {
        Vec::new()
    }

    fn start(_: &Setup<Rules>) -> Self {
        Self { points: 0, had_a_hint: false, status: Status::Playing }
    }

    fn press(&mut self, action: char, _: &mut Moment) {
        match action {
            'p' => self.points += 1,
            'h' => self.had_a_hint = true,
            'w' => self.status = Status::Won,
            'l' => self.status = Status::Lost,
            _ => self.status = Status::Playing,
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u64 {
        self.points
    }

    fn is_assisted(&self) -> bool {
        self.had_a_hint
    }

    fn encore(&self) -> Option<char> {
        (self.status == Status::Won).then_some('e')
    }

    fn draw(&self, _: &mut Canvas) {}
}

fn cabinets() -> [Cabinet; 1] {
    [Cabinet::of::<Counter>()]
}

/// A game after these letters: a point, a hint, a win, a loss or an encore.
fn game(seed: u64, actions: &str) -> Session {
    let mut session = cabinets()[0].modes()[0].start(Seed(seed));
    for action in actions.chars() {
        let action = session.playable().action(&action.to_string()).unwrap();
        session.input(Millis(1), Input::Tap(action));
    }
    session
}

fn store() -> (Store, Errands, TempDir) {
    let (disk, home) = (Errands::default(), TempDir::new().unwrap());
    (Store::new(Some(Home::at(home.path())), disk.clone(), Troubles::default()), disk, home)
}

/// Keeps the disk busy until the returned value is dropped.
fn hold_up(disk: &Errands) -> mpsc::Sender<()> {
    let (hold, release) = mpsc::channel();
    disk.run(move || release.recv().is_ok());
    hold
}

fn scores(store: &Store) -> Vec<Vec<u64>> {
    let scores = |board: &Standing| board.games.iter().map(|game| game.result.score).collect();
    store.standings(&cabinets()).wait().iter().map(scores).collect()
}

#[test]
fn a_game_is_placed_on_its_own_board_with_or_without_a_disk() {
    let (on_disk, disk, _home) = store();
    for store in [on_disk, Store::new(None, disk.clone(), Troubles::default())] {
        let place = |origin, seed, actions| {
            let placing = store.finish(&Run::new(origin), game(seed, actions)).wait();
            let text = placing.text().map(|text| text.get(Lang::English).to_owned());
            (placing.is_record, text.unwrap_or_default())
        };
        assert_eq!(place(Origin::Fresh, 1, "l"), (false, String::new()));
        assert_eq!(place(Origin::Fresh, 1, "ppl"), (true, "previous best 0".into()));
        assert_eq!(place(Origin::Seeded, 2, "ppl"), (false, "2nd of 3, best 2 (a tie)".into()));
        assert_eq!(place(Origin::Fresh, 3, "pl"), (false, "3rd of 4, best 2".into()));
        for (origin, seed, actions) in [
            (Origin::Fresh, 1, "hppppl"),
            (Origin::Practice, 1, "pppppl"),
            (Origin::Daily, 20_261_224, "pppl"),
            (Origin::Daily, 20_261_225, "pl"),
        ] {
            assert_eq!(place(origin, seed, actions), (true, String::new()));
        }
        assert_eq!(scores(&store), [&[0, 2, 2, 1][..], &[4], &[5], &[3, 1]]);

        let to_beat = |contender| {
            let found =
                store.to_beat(&Run::new(Origin::Fresh), &game(7, ""), contender, &cabinets());
            disk.finish();
            let ToBeat { best, rival } = found.wait();
            assert_eq!(best, Some(Merit::Points(2)));
            rival.map(|replay| replay.play().score())
        };
        let contenders = [1, 9].map(|seed| Contender::OfSeed(Seed(seed)));
        assert_eq!(contenders.map(to_beat), [Some(2), None]);
        assert_eq!([Contender::OfAnySeed, Contender::None].map(to_beat), [Some(3), None]);
    }
}

#[test]
fn a_game_that_is_won_goes_on_is_left_and_ends_again_has_one_record() {
    let (store, disk, _home) = store();
    let (run, hold) = (Run::new(Origin::Fresh), hold_up(&disk));
    store.save(&run, game(1, "p"));
    store.finish(&run, game(1, "ppw"));
    store.save(&run, game(1, "ppwep"));
    drop((run, hold));
    assert_eq!(scores(&store), [[2]]);

    let (run, session) = store.load(&store.saves().wait()[0], &cabinets()).wait().ok().unwrap();
    assert_eq!(session.score(), 3);
    let placing = store.finish(&run, game(1, "ppweppl")).wait();
    assert_eq!((placing.of, placing.previous), (1, None));
    assert_eq!(scores(&store), [[4]]);
    assert!(store.saves().wait().is_empty());
    let record = &store.standings(&cabinets()).wait()[0].games[0];
    assert_eq!(store.replay(record, &cabinets()).wait().ok().unwrap().play().score(), 4);
}

#[test]
fn autosaves_do_not_queue_up_behind_a_slow_disk() {
    let (store, disk, _home) = store();
    let (run, hold) = (Run::new(Origin::Fresh), hold_up(&disk));
    for turns in 1..=100 {
        store.save(&run, game(1, &"p".repeat(turns)));
    }
    assert_eq!(Arc::strong_count(&store.shelf), 2, "the store's own, and one errand's");
    drop(hold);
    assert_eq!(store.saves().wait()[0].score, 100);
}

#[test]
fn a_word_is_new_only_once() {
    let (store, _, _home) = store();
    let answers = ["one", "two", "one"].map(|word| store.first_time(word).wait());
    assert_eq!(answers, [true, true, false]);
}

#[test]
fn figures_read_as_people_write_them() {
    assert_eq!([0, 999, 1000, 12_003_040].map(grouped), ["0", "999", "1,000", "12,003,040"]);
    let places = [1, 2, 3, 4, 11, 13, 21, 112].map(ordinal);
    assert_eq!(places, ["1st", "2nd", "3rd", "4th", "11th", "13th", "21st", "112th"]);
    assert_eq!(folder::checksum(b"foobar"), "85944171f73967e8", "FNV's own test vector");
}
