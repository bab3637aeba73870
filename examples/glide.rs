//! A block that glides for as long as a key is held.

use oraksil_kit::prelude::*;
use serde::{Deserialize, Serialize};

fn main() -> ExitCode {
    oraksil_kit::play::<Glide>()
}

#[derive(Clone, Serialize, Deserialize)]
struct Rules {
    tick: Millis,
}

#[derive(Clone, Serialize, Deserialize)]
struct Glide {
    tick: Millis,
    x: i32,
    held: Option<i32>,
    next_step: Millis,
}

impl Game for Glide {
    type Rules = Rules;
    type Action = i32;

    const ABOUT: About = About::new(
        "glide",
        Text::new("Glide", "미끄럼"),
        Text::new("Hold an arrow key", "방향키를 꾹 눌러 보세요"),
    );
    const ACTIONS: &[(&str, i32)] = &[("left", -1), ("right", 1)];

    fn modes() -> Vec<Mode<Rules>> {
        let mode = |name, title, tick| Mode::new(name, title, Self::ABOUT.blurb, Rules { tick });
        vec![
            mode("slow", Text::new("Slow", "느리게"), Millis(120)),
            mode("fast", Text::new("Fast", "빠르게"), Millis(30)),
        ]
    }

    fn controls(_: &Rules) -> Vec<Control<i32>> {
        vec![
            Control::new(-1, Text::new("Left", "왼쪽"), &[Key::Left]).holding(Holding::Held),
            Control::new(1, Text::new("Right", "오른쪽"), &[Key::Right]).holding(Holding::Held),
        ]
    }

    fn start(setup: &Setup<Rules>) -> Self {
        let tick = setup.rules.tick.max(Millis(1));
        Self { tick, x: 15, held: None, next_step: Millis::ZERO }
    }

    fn press(&mut self, way: i32, moment: &mut Moment) {
        self.held = Some(way);
        self.change(moment);
    }

    fn release(&mut self, way: i32, _: &mut Moment) {
        self.held = self.held.filter(|&held| held != way);
    }

    fn next_change(&self) -> Option<Millis> {
        self.held.map(|_| self.next_step)
    }

    fn change(&mut self, moment: &mut Moment) {
        self.x = (self.x + self.held.unwrap_or(0)).clamp(0, 29);
        self.next_step = moment.now() + self.tick;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut canvas = canvas.centered(Size::new(60, 4));
        canvas.print_centered(0, format!("x = {}", self.x), Color::TEXT);
        canvas.tile((2 * self.x, 2), Tile::new(Shape::Block, Color::YELLOW));
        canvas.fill_tiles(Rect::new(0, 3, 60, 1), Tile::new(Shape::Wall, Color::LINE));
    }
}
