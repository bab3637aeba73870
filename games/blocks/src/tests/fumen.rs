//! Fumen against vectors that were made with the reference, the npm package `tetris-fumen`.

use oraksil_engine::{Cabinet, Seed};
use serde_json::json;

use super::{Run, play};
use crate::Blocks;
use crate::fumen::{decode, encode};
use crate::piece::Kind;
use crate::stack::Stack;

const BOARDS: [(&str, &[&str]); 4] = [
    ("v115@vhAAgH", &[]),
    ("v115@9gI8AeI8AeI8AeI8KeAgH", &["XXXXXXXXX."; 4]),
    (
        "v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH",
        &["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"],
    ),
    (
        "v115@HhA8AeA8AeA8AeA8AeA8BeA8AeA8AeA8AeA8AeB8Ae?A8AeA8AeA8AeA8KeAgH",
        &["X.X.X.X.X.", ".X.X.X.X.X", "X.X.X.X.X."],
    ),
];
pub(super) const TWO_PAGES: &str = "v115@bhF8NexRJvhANpQSAlvgLBSuDfECTU6BlvA+AleAAA";
pub(super) const QUIZ: &str = "v115@vhAAgWYAFLDmClcJSAVjrSAVG88AYe88A5taFD";

fn zen(flags: &[(&str, &str)]) -> Run {
    let zen = Cabinet::of::<Blocks>().mode("zen").unwrap();
    Run(flags.iter().fold(zen, |zen, (flag, value)| zen.with(flag, value).unwrap()).start(Seed(1)))
}

#[test]
fn boards_agree_both_ways() {
    for (fumen, rows) in BOARDS {
        assert_eq!(decode(fumen).unwrap().stack.rows(), rows);
        assert_eq!(encode(&Stack::parse(10, rows).unwrap()), fumen);
    }
}

#[test]
fn the_pieces_of_the_pages_become_the_queue() {
    let diagram = decode(TWO_PAGES).unwrap();
    assert_eq!(
        (diagram.stack.rows(), diagram.queue),
        (vec!["XXXXXX....".into()], vec![Kind::I, Kind::T])
    );
}

#[test]
fn a_quiz_sets_the_hold_and_the_queue() {
    let run = zen(&[("fumen", QUIZ)]);
    let position = &run.game().player.position;
    assert_eq!((position.held, run.piece().kind), (Some(Kind::S), Kind::T));
    assert_eq!([0, 1, 2].map(|index| position.queue.peek(index)), [Kind::I, Kind::O, Kind::Z]);
}

#[test]
fn a_typed_queue_wins_over_the_fumens_in_either_order() {
    assert_eq!(zen(&[("fumen", QUIZ), ("queue", "l j")]).piece().kind, Kind::L);
    assert_eq!(zen(&[("queue", "l j"), ("fumen", QUIZ)]).piece().kind, Kind::L);
}

#[test]
fn links_and_wrapped_text_are_read() {
    for text in [
        "https://fumen.zui.jp/?v115@9gI8AeI8AeI8AeI8KeAgH",
        "https://harddrop.com/fumen/?m115@9gI8AeI8AeI8AeI8KeAgH#english.js",
        "https://knewjade.github.io/fumen-for-mobile/#?d=v115%409gI8AeI8%3FAeI8AeI8KeAgH&lng=en",
        " v115@9gI8AeI8\r\n  AeI8AeI8KeAgH\n",
    ] {
        assert_eq!(decode(text).unwrap().stack.rows(), BOARDS[1].1);
    }
}

#[test]
fn a_bad_fumen_is_refused_with_its_cause() {
    for (text, cause) in [
        ("hello", "has no \"v115@\""),
        ("v110@7eAA4G", "old fumen"),
        ("v115@", "cut short"),
        ("v115@9gI8AeI8", "cut short"),
        ("v115@vhAAgWYAFLDm", "cut short"),
        ("v115@9gI8한", "\"한\""),
        ("v115@9gvhAgH", "damaged"),
        ("v115@//vhAAgH", "damaged"),
        ("v115@AAuhAgH", "damaged"),
    ] {
        let problem = decode(text).unwrap_err().to_string();
        assert!(problem.contains(cause), "{text}: {problem}");
    }
}

#[test]
fn zen_shows_its_export_until_a_key_closes_it_and_keeps_it() {
    let (fumen, board) = BOARDS[1];
    let run = |script| play("zen", json!({"board": board}), script);
    assert!(run("export").screen(0).contains(fumen) && run("export").0.escape().is_some());
    assert!(!run("export drop").screen(0).contains(fumen));
    assert_eq!(run("export drop").result("fumen"), fumen);
    assert_eq!(run("export export drop").0.keepsake().unwrap(), fumen);
    assert_eq!(play("zen", json!({}), "").0.keepsake(), None);
}
