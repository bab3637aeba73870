//! The list of a game's keys.

use oraksil_arcade::Arcade;
use oraksil_engine::{Key, Lang, Playable, Seed};

use crate::cabinets;
use crate::title::press;

fn playing(mode: &Playable) -> Arcade {
    Arcade::new(cabinets(), Lang::English, Seed(1)).playing(mode, None)
}

#[test]
fn it_closes_into_a_turn_based_game_and_into_the_pause_of_any_other() {
    let [blocks, rogue] = [0, 1].map(|game| cabinets()[game].modes()[0].clone());
    let (help, escape) = (Key::F(1), Key::Escape);
    for (mode, keys, is_paused) in
        [(&rogue, &[help][..], false), (&rogue, &[escape, help], true), (&blocks, &[help], true)]
    {
        let mut arcade = playing(mode);
        for &key in keys {
            press(&mut arcade, 0, key);
        }
        assert_eq!(press(&mut arcade, 0, escape).contains("Paused"), is_paused);
    }
}

#[test]
fn two_players_have_a_column_each() {
    let mode = cabinets()[0].mode("versus").unwrap().with("opponent", "human").unwrap();
    let screen = press(&mut playing(&mode), 0, Key::F(1));
    assert_eq!(screen.lines().filter(|row| row.contains("Move left")).count(), 1, "{screen}");
}
