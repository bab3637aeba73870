//! Input just inside and just past the limits on its size.

use oraksil_engine::{Playable, Problem, Replay, Seed};

use crate::cabinets;

fn room(map: &str) -> Result<Playable, Problem> {
    cabinets()[1].mode("classic")?.with("map", map)
}

#[test]
fn the_largest_map_fits_in_the_first_line_of_a_replay() {
    let map = format!("{}\n", ".".repeat(1000)).repeat(1000).replacen('.', "@", 1);
    let text = room(&map).unwrap().start(Seed(1)).replay().to_string();
    assert!(Replay::parse(&text, &cabinets()).is_ok());
}

#[test]
fn a_flat_array_is_measured_after_it_is_folded() {
    let array = |cells: usize| format!("int map[][2] = {{2,\n{}}};", "0,\n".repeat(cells - 1));
    assert!(room(&array(2000)).is_ok());
    let refusal = room(&array(9000)).err().unwrap();
    assert_eq!(refusal.to_string(), "line 2001: the map is larger than 1000 by 1000 cells");
}
