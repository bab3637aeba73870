//! A map as an array, with walls to bump into and coins to pick up.

use oraksil_kit::prelude::*;
use serde::{Deserialize, Serialize};

const FLOOR: u8 = 0;
const WALL: u8 = 1;
const COIN: u8 = 2;

const MAP: [[u8; 9]; 7] = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 2, 1, 0, 0, 2, 1],
    [1, 0, 1, 1, 1, 0, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 1],
    [1, 1, 1, 0, 1, 1, 1, 0, 1],
    [1, 2, 0, 0, 1, 2, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1],
];

#[derive(Clone, Serialize, Deserialize)]
struct Maze {
    map: [[u8; 9]; 7],
    player: Point,
    coins: u64,
}

impl Maze {
    fn cell(&self, at: Point) -> u8 {
        let row = self.map.get(at.y as usize);
        row.and_then(|row| row.get(at.x as usize)).copied().unwrap_or(WALL)
    }

    fn walk(&mut self, step: Point) -> Cue {
        let next = self.player + step;
        let found = self.cell(next);
        if found == WALL {
            return Cue::Bump;
        }
        self.player = next;
        if found == COIN {
            self.map[next.y as usize][next.x as usize] = FLOOR;
            self.coins += 1;
            return Cue::Pickup;
        }
        Cue::Move
    }
}

impl Game for Maze {
    type Rules = ();
    type Action = Point;

    const ABOUT: About = About::new(
        "maze",
        Text::new("Maze", "미로"),
        Text::new("Pick up every coin", "동전을 모두 주우세요"),
    )
    .pace(Pace::TurnBased);
    const ACTIONS: &[(&str, Point)] = ARROWS;

    fn controls(_rules: &()) -> Vec<Control<Point>> {
        arrow_keys(Holding::Once)
    }

    fn start(_: &Setup<()>) -> Self {
        Self { map: MAP, player: Point::new(1, 1), coins: 0 }
    }

    fn press(&mut self, step: Point, moment: &mut Moment) {
        moment.cue(self.walk(step));
    }

    fn status(&self) -> Status {
        if self.map.as_flattened().contains(&COIN) { Status::Playing } else { Status::Won }
    }

    fn score(&self) -> u64 {
        self.coins
    }

    fn draw(&self, canvas: &mut Canvas) {
        const GOLD: Symbol = Symbol::new("$", "$ ");
        let (width, height) = (MAP[0].len() as i32, MAP.len() as i32);
        let mut canvas = canvas.centered(Size::new(4 * width, 2 * height));
        for at in Rect::new(0, 0, width, height).points() {
            let tile = match self.cell(at) {
                _ if at == self.player => Tile::new(Shape::Block, Color::CYAN),
                WALL => Tile::new(Shape::Wall, Color::LINE),
                COIN => Tile::symbol(&GOLD, Color::YELLOW),
                _ => continue,
            };
            canvas.big_tile((4 * at.x, 2 * at.y), tile);
        }
    }
}

fn main() -> ExitCode {
    oraksil_kit::play::<Maze>()
}
