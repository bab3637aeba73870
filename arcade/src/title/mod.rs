//! The title screen: a card for each game, and the doors to everything else.

mod art;
mod doors;

use art::{CARD, SIGN, draw_card, draw_sign};
use doors::{Door, Doors};
use oraksil_engine::{
    Cabinet, Canvas, Color, Cue, Key, Millis, Motion, Point, Rect, Seed, Size, Stroke, Text, Wake,
    text,
};

use crate::attract::Attract;
use crate::hall::Hall;
use crate::modes::Modes;
use crate::play::Opening;
use crate::records::Records;
use crate::saves::Saves;
use crate::screen::{Exit, FIRST_REPEAT, Screen, is_press};
use crate::settings::SettingsScreen;
use crate::store::{daily_seed, day_of};
use crate::widgets::{KeyBar, Nudge};

const CARD_STEP: i32 = CARD.width + 2;
const CARDS_SHOWN: usize = 3;
const WIDTH: i32 = CARDS_SHOWN as i32 * CARD_STEP - 2;

const MOTTO: Text = Text::new(
    "The arcade on your corner. No coins needed.",
    "우리 동네 오락실, 동전은 필요 없어요.",
);

/// Bots begin to play when nobody has touched a key for this long.
const IDLE: Millis = Millis::seconds(20);

pub(crate) struct Title {
    game: usize,
    /// The door that the cursor is on, unless it is on the cards.
    door: Option<Door>,
    /// How the game that is chosen will open.
    opening: Opening,
    doors: Doors,
    /// The row of the doors in the clickable area, as last drawn.
    doors_row: i32,
    /// When bots are to take over the screen, if they are.
    attract_time: Option<Millis>,
    /// An Esc that is held down must not come back here and go on to leave.
    ignores_back_until: Millis,
}

impl Title {
    pub(crate) fn new() -> Self {
        Self {
            game: 0,
            door: None,
            opening: Opening::Fresh,
            doors: Doors::default(),
            doors_row: 0,
            attract_time: None,
            ignores_back_until: Millis::ZERO,
        }
    }

    pub(crate) fn at(game: usize, now: Millis) -> Self {
        Self { game, ignores_back_until: now + FIRST_REPEAT, ..Self::new() }
    }

    /// The cards are shown a page at a time.
    fn first_shown(&self) -> usize {
        self.game - self.game % CARDS_SHOWN
    }

    fn cards_area(&self, hall: &Hall) -> Rect {
        let count = (hall.cabinets.len() - self.first_shown()).min(CARDS_SHOWN);
        let width = count as i32 * CARD_STEP - 2;
        Rect::new((WIDTH - width) / 2, 0, width, CARD.height)
    }

    fn enter(&mut self, hall: &mut Hall) -> Option<Exit> {
        hall.sound.play(Cue::Confirm);
        match self.door {
            None => Some(Exit::to(Modes::new(self.game, self.opening, hall))),
            Some(Door::Daily) => {
                (self.opening, self.door) = (Opening::Daily, None);
                None
            }
            Some(Door::Continue) => Some(Exit::over(Saves::new(hall))),
            Some(Door::Records) => Some(Exit::over(Records::new(hall))),
            Some(Door::Settings) => Some(Exit::over(SettingsScreen::new(hall))),
        }
    }

    fn step(&mut self, step: Nudge, hall: &Hall) {
        match (step, self.door) {
            (Nudge::Up | Nudge::Down, None) => self.door = Some(self.doors.open()[0]),
            (Nudge::Up | Nudge::Down, Some(_)) => self.door = None,
            (_, None) => self.game = step.along(self.game, hall.cabinets.len()),
            (_, Some(door)) => self.door = Some(self.doors.beside(door, step)),
        }
    }

    /// Puts the cursor on what is at this cell, and says whether anything is.
    fn point_at(&mut self, cell: Point, hall: &Hall) -> bool {
        let cards = self.cards_area(hall);
        let door = self.doors.at(cell.x);
        if cards.contains(cell) {
            self.game = self.first_shown() + ((cell.x - cards.x) / CARD_STEP) as usize;
            self.door = None;
        } else if cell.y == self.doors_row && door.is_some() {
            self.door = door;
        } else {
            return false;
        }
        true
    }

    fn is_daily(&self) -> bool {
        self.opening == Opening::Daily
    }

    fn caption(&self, hall: &Hall) -> (Text, Color) {
        let caption = match self.door {
            None if self.is_daily() => {
                let day = day_of(daily_seed());
                let caption = text!(
                    "The daily of {day}: everyone gets the same game. Pick one.",
                    "{day} 오늘의 도전: 모두가 같은 게임을 합니다. 하나 고르세요."
                );
                return (caption, Color::ACCENT);
            }
            None => hall.cabinets[self.game].about().blurb.clone(),
            Some(door) => door.caption(),
        };
        (caption, Color::TEXT)
    }
}

impl Screen for Title {
    fn catch_up(&mut self, hall: &mut Hall) {
        self.doors.catch_up(&hall.store);
        self.door = self.door.filter(|door| self.doors.open().contains(door));
    }

    fn uncovered(&mut self, hall: &mut Hall) {
        self.doors = Doors::default();
        self.ignores_back_until = hall.now + FIRST_REPEAT;
    }

    fn moves_on(&mut self, hall: &mut Hall) -> Option<Exit> {
        let may_move = hall.settings.looks().motion == Motion::Full;
        self.attract_time =
            hall.presence.idle_since().filter(|_| may_move).map(|since| since + IDLE);
        self.attract_time.take_if(|time| *time <= hall.now)?;
        let mut modes = hall.cabinets.iter().flat_map(Cabinet::modes);
        let has_a_bot = modes.any(|mode| mode.demonstrate(Seed(0), Millis::ZERO).is_some());
        has_a_bot.then(|| Exit::over(Attract::new(hall)))
    }

    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        let door = self.doors.open().iter().find(|door| door.key() == key);
        if let Some(&door) = door.filter(|_| is_press(stroke)) {
            self.door = Some(door);
            return self.enter(hall);
        }
        match Nudge::of(key, stroke)? {
            Nudge::Choose => return self.enter(hall),
            Nudge::Back if stroke == Stroke::Tap && hall.now < self.ignores_back_until => {
                return None;
            }
            Nudge::Back if self.is_daily() => {
                (self.opening, self.ignores_back_until) = (Opening::Fresh, hall.now + FIRST_REPEAT);
            }
            Nudge::Back | Nudge::Quit => return Some(Exit::Quit),
            step => self.step(step, hall),
        }
        hall.sound.play(Cue::Select);
        None
    }

    fn point(&mut self, cell: Point, hall: &mut Hall) {
        self.point_at(cell, hall);
    }

    fn click(&mut self, cell: Point, hall: &mut Hall) -> Option<Exit> {
        self.point_at(cell, hall).then(|| self.enter(hall))?
    }

    fn draw(&mut self, mut canvas: Canvas, hall: &Hall) {
        let gap = ((canvas.area().height - Canvas::GAME_SIZE.height) / 4).min(2);
        let cards_top = SIGN.size().height + 1 + gap;
        let caption_row = (gap > 0).then_some(CARD.height + 1);
        self.doors_row = caption_row.unwrap_or(CARD.height - 1) + 2;
        let menu = Rect::new(0, cards_top, WIDTH, self.doors_row + 1);
        let area = canvas.area().centered(Size::new(WIDTH, menu.bottom()));
        let mut canvas = canvas.within(Rect { y: area.y.max(1), ..area });
        // Where there is no row to spare for the caption, it takes the motto's place.
        let (caption, color) = self.caption(hall);
        if let Some(row) = caption_row {
            draw_sign(&mut canvas, &MOTTO, Color::DIM);
            canvas.print_centered(cards_top + row, caption, color);
        } else {
            draw_sign(&mut canvas, &caption, color);
        }

        let mut canvas = canvas.within(menu);
        canvas.clickable(canvas.area());
        let shown = hall.cabinets.iter().enumerate().skip(self.first_shown()).take(CARDS_SHOWN);
        for (place, (game, cabinet)) in (0..).zip(shown) {
            let corner = self.cards_area(hall).corner() + Point::new(place * CARD_STEP, 0);
            let is_chosen = game == self.game && self.door.is_none();
            draw_card(&mut canvas.within(Rect::at(corner, CARD)), cabinet.about(), is_chosen);
        }
        let mut row = canvas.within(Rect::new(0, self.doors_row, WIDTH, 1));
        self.doors.draw(&mut row, self.door, self.is_daily());
    }

    fn schedule(&mut self, _: Wake, _: Millis) -> Wake {
        self.attract_time.into()
    }

    fn key_bar(&self, hall: &Hall) -> KeyBar {
        const ACROSS: &[Key] = &[Key::Left, Key::Right];
        let mut bar = KeyBar::default();
        if self.door.is_some() {
            bar = bar
                .with(ACROSS, Text::new("Choose", "고르기"))
                .with(&[Key::Up], Text::new("Games", "게임"))
                .with(&[Key::Enter], Text::new("Open", "열기"));
        } else {
            if hall.cabinets.len() > 1 {
                bar = bar.with(ACROSS, Text::new("Choose a game", "게임 고르기"));
            }
            bar = bar
                .with(&[Key::Down], Text::new("More", "더 보기"))
                .with(&[Key::Enter], Text::new("Play", "시작"));
        }
        let back = if self.is_daily() {
            Text::new("Back", "뒤로")
        } else {
            Text::new("Exit", "끝내기")
        };
        bar.with(&[Key::Escape], back)
    }
}
