//! The four arrow keys, for a game whose action is a step on a grid.

use oraksil_engine::{Control, Holding, Key, Point, Text};

/// One step each way, with its name in replays: a game's `ACTIONS`.
pub const ARROWS: &[(&str, Point)] = &[
    ("left", Point::new(-1, 0)),
    ("right", Point::new(1, 0)),
    ("up", Point::new(0, -1)),
    ("down", Point::new(0, 1)),
];

/// The arrow keys for [`ARROWS`]: a game's `controls`.
pub fn arrow_keys(holding: Holding) -> Vec<Control<Point>> {
    let keys = [
        (Key::Left, Text::new("Left", "왼쪽")),
        (Key::Right, Text::new("Right", "오른쪽")),
        (Key::Up, Text::new("Up", "위")),
        (Key::Down, Text::new("Down", "아래")),
    ];
    let control = |(&(_, step), (key, label))| Control::new(step, label, &[key]).holding(holding);
    ARROWS.iter().zip(keys).map(control).collect()
}
