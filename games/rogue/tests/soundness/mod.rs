//! What must hold of a level at any turn, for the tests and the benchmark. It reads the saved game
//! and floods the map by itself, so that the generator's search is not its own judge.

use std::collections::BTreeSet;

use oraksil_engine::{ActionId, Input, Playable, Rng};
use oraksil_rogue::Rogue;
use serde_json::Value;

type Cell = (i64, i64);

const SAFE: [&str; 6] = ["Floor", "Door", "Grass", "Reeds", "Ash", "Water"];
const LANDMARKS: [&str; 5] = ["Stairs", "Spring", "Shrine", "Rack", "Pearl"];

fn cell(point: &Value) -> Cell {
    (point["x"].as_i64().unwrap(), point["y"].as_i64().unwrap())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The name of a variant, with or without a field.
fn name(variant: &Value) -> &str {
    variant.as_str().unwrap_or_else(|| variant.as_object().unwrap().keys().next().unwrap())
}

/// The first thing that is wrong with the level being played.
pub(crate) fn find_defect(game: &Rogue) -> Option<&'static str> {
    let state = serde_json::to_value(game).unwrap();
    let world = &state["Dungeon"]["world"];
    let level = &world["level"];
    let width = level["map"]["size"]["width"].as_i64().unwrap();
    let map: Vec<&str> = list(&level["map"]["cells"]).iter().map(name).collect();
    let terrain = |(x, y): Cell| map[(y * width + x) as usize];
    let count = |wanted| map.iter().filter(|&&it| it == wanted).count();

    let (is_new, is_lair) = (level["turns"] == 0, level["depth"] == 8);
    // The king conjures vessels anywhere, even on the entrance, and a kick clears them.
    let can_be_kicked = |name| !is_new && matches!(name, "Jar" | "Brazier");
    let is_open = |name| SAFE.contains(&name) || name == "Pearl" || can_be_kicked(name);
    let (mut reached, mut pending) = (BTreeSet::new(), vec![cell(&level["entry"])]);
    while let Some(at @ (x, y)) = pending.pop() {
        if reached.insert(at) && is_open(terrain(at)) {
            pending.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    let mut goals = (0..map.len() as i64)
        .map(|index| (index % width, index / width))
        .filter(|&at| SAFE.contains(&terrain(at)) || LANDMARKS.contains(&terrain(at)));
    let mut tools = list(&level["loot"]).iter().map(|loot| cell(&loot["at"]));
    let creatures = list(&level["monsters"]).iter().chain([&world["hero"]]);
    let standing: Vec<Cell> = creatures.map(|it| cell(&it["body"]["at"])).collect();
    let ways_on = usize::from(!is_lair);
    // From version 3 there are two stairs, which the dokkaebi king keeps shut while he lives.
    let is_shut = list(&level["monsters"]).iter().any(|it| it["kind"] == "DokkaebiKing");
    let stairs = if is_shut { 0 } else { ways_on.max(list(&level["passages"]).len()) };

    [
        (!goals.all(|at| reached.contains(&at)), "ground or a landmark is cut off"),
        (!tools.all(|at| SAFE.contains(&terrain(at))), "a tool lies out of reach"),
        (BTreeSet::from_iter(&standing).len() < standing.len(), "two stand on one cell"),
        (count("Stairs") != stairs || is_lair && count("Chasm") > 0, "the way down is wrong"),
        (is_new && [count("Shrine"), count("Spring")] != [ways_on, 1], "a landmark is missing"),
        (is_new && !standing.iter().all(|&at| SAFE.contains(&terrain(at))), "one starts in harm"),
    ]
    .into_iter()
    .find_map(|(is_so, defect)| is_so.then_some(defect))
}

/// A random key of the dungeon's, or a click anywhere on the screen.
pub(crate) fn stray_input(dungeon: &Playable, rng: &mut Rng) -> Input<ActionId> {
    if rng.chance(1, 5) {
        Input::Click((rng.range(0..=79), rng.range(0..=22)).into())
    } else {
        Input::Tap(rng.pick(&dungeon.controls()).action)
    }
}
