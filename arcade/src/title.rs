//! The title screen: the sign over the door, and a card for each game.

use oraksil_engine::{
    About, Bitmap, Canvas, Color, Cue, Key, Millis, Pixel, Point, Rect, Shape, Size, Stroke, Style,
    Text, Tile, wrap,
};

use crate::hall::Hall;
use crate::modes::Modes;
use crate::screen::{Exit, FIRST_REPEAT, Screen};
use crate::widgets::{KeyBar, Nudge, draw_poster};

/// 오락실, a tile to a pixel.
const SIGN: Bitmap = Bitmap::new(&[
    ".ppppp...aaaa.a.....c...c",
    "p.....p.....a.a....c.c..c",
    "p.....p..aaaa.aa..c...c.c",
    "p.....p..a....a..........",
    "p.....p..aaaa.a....cccccc",
    ".ppppp..................c",
    "...p......aaaaa....cccccc",
    "...p..........a....c.....",
    "ppppppp.......a....cccccc",
])
.palette(&[('p', Color::PINK), ('a', Color::ACCENT), ('c', Color::CYAN)]);

const CARD: Size = Size::new(Canvas::POSTER_SIZE.width + 4, Canvas::POSTER_SIZE.height + 3);
const CARD_STEP: i32 = CARD.width + 2;
const CARDS_SHOWN: usize = 3;
const WIDTH: i32 = CARDS_SHOWN as i32 * CARD_STEP - 2;

#[derive(Default)]
pub(crate) struct Title {
    game: usize,
    /// An Esc that is held down must not come back here and go on to leave.
    ignores_back_until: Millis,
}

impl Title {
    pub(crate) fn at(game: usize, now: Millis) -> Self {
        Self { game, ignores_back_until: now + FIRST_REPEAT }
    }

    /// The cards are shown a page at a time.
    fn first_shown(&self) -> usize {
        self.game - self.game % CARDS_SHOWN
    }

    fn enter(&self, hall: &mut Hall) -> Exit {
        hall.sound.play(Cue::Confirm);
        Exit::to(Modes::new(self.game, 0, hall))
    }
}

impl Screen for Title {
    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        match Nudge::of(key, stroke)? {
            Nudge::Choose => return Some(self.enter(hall)),
            Nudge::Back if stroke == Stroke::Tap && hall.now < self.ignores_back_until => {
                return None;
            }
            Nudge::Back | Nudge::Quit => return Some(Exit::Quit),
            step => self.game = step.along(self.game, hall.cabinets.len()),
        }
        hall.sound.play(Cue::Select);
        None
    }

    fn point(&mut self, cell: Point, _: &mut Hall) {
        self.game = self.first_shown() + (cell.x / CARD_STEP) as usize;
    }

    fn click(&mut self, cell: Point, hall: &mut Hall) -> Option<Exit> {
        self.point(cell, hall);
        Some(self.enter(hall))
    }

    fn draw(&mut self, mut canvas: Canvas, hall: &Hall) {
        let gap = ((canvas.area().height - Canvas::GAME_SIZE.height) / 4).min(2);
        let cards_top = SIGN.size().height + 2 + gap;
        let blurb_row = cards_top + CARD.height + gap.min(1);
        let mut canvas = canvas.centered(Size::new(WIDTH, blurb_row + 2));
        draw_sign(&mut canvas);

        let shown = hall.cabinets.iter().enumerate().skip(self.first_shown()).take(CARDS_SHOWN);
        let width = shown.len() as i32 * CARD_STEP - 2;
        let cards = Rect::new((WIDTH - width) / 2, cards_top, width, CARD.height);
        canvas.clickable(cards);
        for (place, (game, cabinet)) in (0..).zip(shown) {
            let card = Rect::at(cards.corner() + Point::new(place * CARD_STEP, 0), CARD);
            draw_card(&mut canvas.within(card), cabinet.about(), game == self.game);
        }
        canvas.print_centered(blurb_row, &hall.cabinets[self.game].about().blurb, Color::TEXT);
    }

    fn key_bar(&self, _: &Hall) -> KeyBar {
        KeyBar::default()
            .with(&[Key::Left, Key::Right], Text::new("Choose a game", "게임 고르기"))
            .with(&[Key::Enter], Text::new("Play", "시작"))
            .with(&[Key::Escape], Text::new("Exit", "끝내기"))
    }
}

fn draw_sign(canvas: &mut Canvas) {
    for point in Rect::at(Point::default(), SIGN.size()).points() {
        if let Some(Pixel::Own(color)) = SIGN.pixel(point) {
            canvas.tile((2 + 2 * point.x, 1 + point.y), Tile::new(Shape::Block, color));
        }
    }
    let left = 2 * SIGN.size().width + 6;
    canvas.print((left, 3), "O R A K S I L", Style::new(Color::TEXT).bold());
    let motto = Text::new(
        "The arcade on your corner. No coins needed.",
        "우리 동네 오락실, 동전은 필요 없어요.",
    );
    for (y, line) in (5..).zip(wrap(motto.get(canvas.lang()), WIDTH - left)) {
        canvas.print((left, y), line, Color::DIM);
    }
}

fn draw_card(canvas: &mut Canvas, about: &About, is_chosen: bool) {
    let rim = if is_chosen { about.color } else { Color::LINE };
    canvas.panel(canvas.area(), Color::SURFACE, rim);
    draw_poster(canvas, Point::new(2, 1), about);
    let (row, title) = (CARD.height - 1, about.title.get(canvas.lang()));
    if is_chosen {
        canvas.fill(Rect::new(0, row, CARD.width, 1), about.color);
        canvas.print_centered(row, format!("> {title} <"), Style::new(Color::BACKGROUND).bold());
    } else {
        canvas.print_centered(row, format!(" {title} "), Color::DIM);
    }
}
