//! The look of the C tutorial: console colours, a hollow ghost, and a dolphin under the stars.

use oraksil_engine::{
    Bitmap, Canvas, Color, Game, Millis, Picture, Point, Rect, Size, Sprite, Style, Symbol, Text,
    Tile,
};

use super::classic::{BOXED, HOLLOW};
use super::grid::Grid;
use super::{block_color, ending_step, flourish_step};
use crate::Blocks;
use crate::board::VISIBLE_ROWS;
use crate::piece::{Kind, Piece};
use crate::player::Lock;

/// The stack turns to stone, and the last words then stay for three seconds.
const PETRIFYING: Millis = Millis::seconds(2);
pub(super) const ENDING: Millis = Millis::seconds(5);

/// A cleared row is wiped a cell a step, and then blinks twice.
const CLEAR_STEP: Millis = Millis(5);
const CLEARING: Millis = Millis(540);

static SOLID: Symbol = Symbol::new("■", "[]");
static GHOST: Symbol = Symbol::new(HOLLOW.glyph, "::");
static WALL: Symbol = Symbol::new("▩", "%%");
static TOP_LINE: Symbol = Symbol::new("＿", "__");

const CONSOLE: Size = Size::new(66, 22);
const MAP: Rect = Rect::new(0, 0, 28, 22);
const PANEL: Rect = Rect::new(32, 0, 34, 22);

fn color(kind: Kind) -> Color {
    match kind {
        Kind::O => Color::BLUE,
        Kind::I => Color::GREEN,
        Kind::S => Color::CYAN,
        Kind::Z => Color::RED,
        Kind::L => Color::PURPLE,
        Kind::J => Color::YELLOW,
        Kind::T => Color::GREY,
    }
}

pub(super) fn draw(game: &Blocks, canvas: &mut Canvas) {
    let canvas = &mut canvas.centered(CONSOLE);
    draw_map(game, &mut canvas.within(MAP));
    draw_panel(game, &mut canvas.within(PANEL));
}

fn draw_map(game: &Blocks, canvas: &mut Canvas) {
    let grid = Grid::plain((2, MAP.height - 1));
    let width = game.player.board().width();
    let whole = Grid { rows: VISIBLE_ROWS + 1, ..grid };
    whole.frame(canvas, width, Tile::symbol(&WALL, Color::TEAL));
    whole.row(canvas, VISIBLE_ROWS, width, Tile::symbol(&TOP_LINE, Color::TEAL));

    let clearing = clearing(game, canvas);
    let stack = clearing.map_or(&game.player.position.stack, |(lock, _)| &lock.uncleared);
    let stone_rows = game
        .ended_at()
        .map_or(0, |at| ending_step(canvas, at, PETRIFYING, VISIBLE_ROWS as u64) as i8);
    grid.cover(canvas, width, stack.board().height(), |(x, y)| {
        let ink = block_color(stack.block((x, y))?, y, color);
        match clearing {
            _ if y >= VISIBLE_ROWS - stone_rows => Some(Tile::symbol(&BOXED, Color::DIM)),
            Some((lock, age)) if lock.rows.contains(&y) => match age.0 {
                0..180 => (x as u64 > age.0 / 15).then_some(Tile::symbol(&SOLID, ink)),
                180..330 | 420..490 => Some(Tile::symbol(&GHOST, Color::TEXT)),
                _ => None,
            },
            _ => Some(Tile::symbol(&SOLID, ink)),
        }
    });
    if let Some(piece) = game.player.piece() {
        grid.piece(canvas, stack.board().landing(piece), Tile::symbol(&GHOST, color(piece.kind)));
        grid.piece(canvas, piece, Tile::symbol(&SOLID, color(piece.kind)));
    }
    if stone_rows == VISIBLE_ROWS {
        let canvas = &mut canvas.centered(Size::new(16, 3));
        canvas.fill(canvas.area(), Color::BACKGROUND);
        canvas.print_centered(1, Text::new("GameOVER", "게임 오버"), Style::new(Color::RED).bold());
    }
}

/// The clear that is being shown, and its age. The rules have moved on already, so the show
/// ends early if the next piece comes down into it.
fn clearing<'a>(game: &'a Blocks, canvas: &mut Canvas) -> Option<(&'a Lock, Millis)> {
    let lock = game.recent.lock.as_ref().filter(|lock| !lock.rows.is_empty())?;
    game.player.piece().filter(|&piece| lock.uncleared.board().fits(piece))?;
    let step = flourish_step(canvas, lock.at, CLEARING, CLEARING.0 / CLEAR_STEP.0)?;
    Some((lock, CLEAR_STEP * step))
}

fn draw_panel(game: &Blocks, canvas: &mut Canvas) {
    canvas.print((1, 0), "*   .  +    .   *   .    +  .  *", Color::YELLOW);
    let mut sea = Picture::new(DOLPHIN.size(), Color::BACKGROUND);
    sea.sprite((0, 0), &DOLPHIN, Color::CYAN);
    canvas.picture(Rect::new(5, 1, 24, 6), sea);

    canvas.print((1, 8), Text::new("NEXT BLOCK", "다음 블록"), Color::TEXT);
    let preview = Grid { rows: 4, ..Grid::plain((2, 14)) };
    preview.closed_frame(canvas, 4, Tile::symbol(&WALL, Color::TEAL));
    let next = Piece::spawn(game.rules.system.parts().rotation, game.player.position.queue.peek(0));
    preview.piece(canvas, Piece { x: 1, y: 2, ..next }, Tile::symbol(&SOLID, Color::TEXT));

    for (y, name, value) in [
        (10, Text::new("SPEED", "속도"), game.rules.speed.title()),
        (13, Text::new("SCORE", "점수"), game.score().to_string().into()),
    ] {
        canvas.print((16, y), name, Color::DIM);
        canvas.print_right((PANEL.width, y), value, Style::new(Color::TEXT).bold());
    }

    let help = [
        ("left", Text::new("Left", "왼쪽")),
        ("right", Text::new("Right", "오른쪽")),
        ("down", Text::new("Down two rows", "두 칸 내리기")),
        ("ccw", Text::new("Turn", "회전")),
        ("drop", Text::new("Drop", "낙하")),
    ];
    for (y, (action, label)) in (16..).zip(help) {
        if let Some(key) = canvas.key_for(action) {
            canvas.print(Point::new(1, y), key.to_string(), Color::TEAL);
            canvas.print((9, y), label, Color::DIM);
        }
    }
}

static DOLPHIN: Sprite = Sprite::new(
    Bitmap::new(&[
        "....................###.........................",
        ".....................#####......................",
        "......................######....................",
        "...................###############..............",
        "...............######################...........",
        ".............##########################.........",
        "...........#############################........",
        "..........########################oo#####.......",
        ".........#########################oo######......",
        "........######################################..",
        ".......###########++++++#######++++#############",
        ".......#######+++++.....######..++++++++++++++..",
        "......######+++.........#####...................",
        "......#####+...........#####....................",
        ".....#####............####......................",
        ".....####............##.........................",
        "....#####.......................................",
        "..#########.....................................",
        ".#####.#####....................................",
        "####.....###....................................",
        "................................................",
        "..ww......ww......ww......ww......ww......ww....",
        ".w..w....w..w....w..w....w..w....w..w....w..w...",
        "w....wwww....wwww....wwww....wwww....wwww....www",
    ])
    .palette(&[('w', Color::BLUE)]),
    1,
);
