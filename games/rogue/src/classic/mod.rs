//! The mode `classic`: a first exercise in walking around a map.

mod parse;

use oraksil_engine::{
    Bitmap, Canvas, Color, Control, Cue, Key, Moment, Point, Rect, Size, Symbol, Text, Tile, text,
};
use serde::{Deserialize, Serialize};

use crate::Action;
use crate::terrain::{Map, Terrain};

pub(crate) const FIRST_MAP: [&str; 5] = ["#####", "#...#", "#.@.#", "#...#", "#####"];
pub(crate) const MAX_MAP_BYTES: u64 = 8 << 20;

#[rustfmt::skip]
static FLOOR: Symbol = Symbol::new("□", " .").art(Bitmap::new(&[
    "............", ".##########.", ".#........#.", ".#........#.", ".#........#.", ".#........#.",
    ".#........#.", ".#........#.", ".#........#.", ".#........#.", ".##########.", "............",
]));
#[rustfmt::skip]
static WALL: Symbol = Symbol::new("■", "##").art(Bitmap::new(&[
    "............", ".##########.", ".##########.", ".##########.", ".##########.", ".##########.",
    ".##########.", ".##########.", ".##########.", ".##########.", ".##########.", "............",
]));
#[rustfmt::skip]
static PLAYER: Symbol = Symbol::new("♨", "@ ").art(Bitmap::new(&[
    "......+.....", "...+.+...+..", "..+..+..+...", "..+...+.+...", "...+..+..+..", "...+.+...+..",
    ".#+..+..+.#.", "#..........#", "#..........#", ".##......##.", "...######...", "............",
]));

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Room {
    map: Map,
    pub(crate) player: Point,
    pub(crate) turns: u64,
}

pub(crate) fn controls() -> Vec<Control<Action>> {
    vec![
        Control::new(Action::Left, Text::new("Left", "왼쪽"), &[Key::Left]),
        Control::new(Action::Right, Text::new("Right", "오른쪽"), &[Key::Right]),
        Control::new(Action::Up, Text::new("Up", "위"), &[Key::Up]),
        Control::new(Action::Down, Text::new("Down", "아래"), &[Key::Down]),
    ]
}

impl Room {
    pub(crate) fn press(&mut self, action: Action, moment: &mut Moment) {
        match action.direction().map(|direction| self.map.step(self.player, direction)) {
            Some(Some(to)) => {
                self.player = to;
                self.turns += 1;
                moment.cue(Cue::Move);
            }
            Some(None) => moment.cue(Cue::Bump),
            None => self.turns += u64::from(action == Action::Wait),
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        const CAPTION_ROWS: i32 = 3;
        let (screen, map) = (canvas.area(), self.map.area());
        let size = Size::new(
            map.width.min(screen.width / 2),
            map.height.min(screen.height - CAPTION_ROWS),
        );
        // A map larger than the screen scrolls to keep the player in the middle.
        let corner = Point::new(
            (self.player.x - size.width / 2).clamp(0, map.width - size.width),
            (self.player.y - size.height / 2).clamp(0, map.height - size.height),
        );
        let place = screen.centered(Size::new(size.width * 2, size.height + CAPTION_ROWS));
        for cell in Rect::at(corner, size).points() {
            let tile = match self.map[cell] {
                _ if cell == self.player => Tile::symbol(&PLAYER, Color::ACCENT),
                Terrain::Wall => Tile::symbol(&WALL, Color::TEXT),
                _ => Tile::symbol(&FLOOR, Color::DIM),
            };
            let shown = cell - corner;
            canvas.tile((place.x + shown.x * 2, place.y + shown.y), tile);
        }
        let (Point { x, y }, turns) = (self.player, self.turns);
        let caption = text!("x {x}   y {y}   steps {turns}", "x {x}   y {y}   걸음 {turns}");
        canvas.print_centered(place.bottom() - 2, caption, Color::DIM);
        let purpose = Text::new(
            "There is no goal here: walk for as long as you like.",
            "목표도 끝도 없습니다. 마음껏 걸어 보세요.",
        );
        canvas.print_centered(place.bottom() - 1, purpose, Color::DIM);
    }
}
