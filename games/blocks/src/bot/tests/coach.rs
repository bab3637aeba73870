use oraksil_engine::{Lang, Verdict};
use serde_json::{Value, json};

use super::{SPIN_READY, game, replay};
use crate::advice::Advice;

fn verdict(rules: &Value, script: &str) -> Option<Verdict> {
    let replay = replay("zen", rules, script);
    replay.start().review(&replay.play())
}

#[test]
fn a_review_names_the_fault() {
    let spin = json!({"board": SPIN_READY, "hold": "O", "queue": "TTSZLJ"});
    let pit = json!({"board": vec!["XXXX.XXXX."; 3], "hold": "O", "queue": "OSZJLO"});
    for (rules, script, words) in
        [(&spin, "1 drop", "This misses a T-spin"), (&pit, "1 drop", "This makes a hole")]
    {
        let verdict = verdict(rules, script).unwrap();
        assert_eq!(verdict.words().get(Lang::English), words);
        assert!(verdict.cost() > 0);
    }
}

#[test]
fn a_good_placement_costs_nothing() {
    let rules = json!({"board": SPIN_READY, "hold": "O", "queue": "TTSZLJ"});
    assert_eq!(verdict(&rules, "1 cw;1 sink;1 cw;1 drop").unwrap().cost(), 0);
}

#[test]
fn a_lock_on_another_board_is_not_reviewed() {
    assert!(verdict(&json!({}), "1 drop;2 drop").is_none());
    assert!(verdict(&json!({}), "1 drop;2 undo").is_none());
}

#[test]
fn a_hint_shows_the_spin() {
    let rules = json!({"board": SPIN_READY, "hold": "T", "queue": "OTSZLJ"});
    let mut session = replay("marathon", &rules, "1 hint").play();
    session.hear(session.playable().partner().unwrap().think(&session.checkpoint()));
    let Advice::Place(piece) = game(&session).advice else { panic!("no hint came") };
    assert_eq!(piece.cells(), [(3, 1), (4, 1), (5, 1), (4, 0)]);
}
