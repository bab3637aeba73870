//! Input just inside and just past the limits on its size.

use std::fs::File;

use oraksil_arcade::{Home, Scores};
use oraksil_engine::{Lang, Playable, Problem, Replay, Seed};

use crate::cabinets;
use crate::visit::used_home;

fn room(map: &str) -> Result<Playable, Problem> {
    cabinets()[1].mode("classic")?.with("map", map)
}

#[test]
fn the_largest_map_fits_in_the_first_line_of_a_replay() {
    let map = format!("{}\n", ".".repeat(1000)).repeat(1000).replacen('.', "@", 1);
    let text = room(&map).unwrap().start(Seed(1)).replay().to_string();
    assert!(Replay::parse(&text, &cabinets()).is_ok());
    for larger in [map.replacen('@', "@.", 1), map + "."] {
        assert!(room(&larger).err().unwrap().to_string().contains("larger than 1000 by 1000"));
    }
}

#[test]
fn a_flat_array_is_measured_after_it_is_folded() {
    let array = |cells: usize| format!("int map[][2] = {{2,\n{}}};", "0,\n".repeat(cells - 1));
    assert!(room(&array(2000)).is_ok());
    let refusal = room(&array(2002)).err().unwrap();
    assert_eq!(refusal.to_string(), "line 2001: the map is larger than 1000 by 1000 cells");
}

#[test]
fn records_too_large_to_read_are_named_and_left_alone() {
    const TOO_LARGE: u64 = (256 << 20) + 1;
    let home = used_home(&[]);
    let path = home.path().join("records.jsonl");
    File::options().write(true).open(&path).unwrap().set_len(TOO_LARGE).unwrap();
    let scores = Scores::read(&Home::at(home.path()));
    assert!(scores.troubles()[0].get(Lang::English).contains("the file is too large"));
    assert_eq!(scores.results().count(), 7, "the replays still have them");
    assert_eq!(path.metadata().unwrap().len(), TOO_LARGE);
}
