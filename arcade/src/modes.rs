//! The choice among a game's modes.

use oraksil_engine::{
    Canvas, Choice, Color, Cue, Key, Playable, Point, Rect, Size, Stroke, Style, Text, text, wrap,
};

use crate::hall::Hall;
use crate::play::{Opening, Play};
use crate::screen::{Exit, Screen};
use crate::store::{daily_seed, day_of};
use crate::title::Title;
use crate::widgets::{KeyBar, Nudge, draw_poster};

const WIDTH: i32 = 76;
const HEADER_ROWS: i32 = Canvas::POSTER_SIZE.height + 2;
const BLURB_COLUMN: i32 = 19;
const MOST_SHOWN: usize = 10;

pub(crate) struct Modes {
    game: usize,
    list: Vec<Playable>,
    mode: usize,
    /// For each mode, the index of the value that its choice has.
    values: Vec<usize>,
    opening: Opening,
}

/// The flag that a mode offers in this menu, by name.
fn choice_of(mode: &Playable) -> Option<(&'static str, &Choice)> {
    mode.flags().iter().find_map(|flag| Some((flag.name, flag.choice.as_ref()?)))
}

impl Modes {
    pub(crate) fn new(game: usize, mode: usize, hall: &Hall) -> Self {
        let modes = hall.cabinets[game].modes().to_vec();
        let usual = |mode| choice_of(mode).map_or(0, |(_, choice)| choice.usual);
        Self {
            game,
            mode,
            values: modes.iter().map(usual).collect(),
            list: modes,
            opening: Opening::Fresh,
        }
    }

    /// Makes its games open this way.
    pub(crate) fn opening(self, opening: Opening) -> Self {
        Self { opening, ..self }
    }

    /// The menu that a mode is in, with the cursor on it and its choice as it was made.
    pub(crate) fn around(mode: &Playable, hall: &Hall) -> Self {
        let is_its_game = |game: &usize| hall.cabinets[*game].about().name == mode.about().name;
        let game = (0..hall.cabinets.len()).find(is_its_game).unwrap_or(0);
        let modes = hall.cabinets[game].modes();
        let place = modes.iter().position(|other| other.name() == mode.name()).unwrap_or(0);
        let mut menu = Self::new(game, place, hall);
        if let Some((flag, choice)) = choice_of(mode)
            && let Some((_, value)) = mode.variant().iter().find(|(rule, _)| rule == flag)
            && let Some(chosen) = choice.values.iter().position(|(offered, _)| offered == value)
        {
            menu.values[place] = chosen;
        }
        menu
    }

    fn first_shown(&self) -> usize {
        self.mode - self.mode % MOST_SHOWN
    }

    fn rows_a_mode(&self) -> i32 {
        if self.list.len() <= MOST_SHOWN / 2 { 2 } else { 1 }
    }

    fn list_rows(&self) -> i32 {
        (self.list.len().min(MOST_SHOWN) as i32 - 1) * self.rows_a_mode() + 1
    }

    fn step_choice(&mut self, step: Nudge) {
        if let Some((_, choice)) = choice_of(&self.list[self.mode]) {
            self.values[self.mode] = step.along(self.values[self.mode], choice.values.len());
        }
    }

    fn start(&self, hall: &mut Hall) -> Exit {
        let usual = &self.list[self.mode];
        let chosen = choice_of(usual).map(|(flag, choice)| {
            let (value, _) = &choice.values[self.values[self.mode]];
            usual.clone().with(flag, value).expect("a mode takes the values that it offers")
        });
        hall.sound.play(Cue::Confirm);
        Exit::to(Play::new(chosen.as_ref().unwrap_or(usual), self.opening, hall))
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let about = self.list[0].about();
        let card = Rect::new(0, 0, Canvas::POSTER_SIZE.width + 4, HEADER_ROWS);
        canvas.panel(card, Color::SURFACE, about.color);
        draw_poster(canvas, Point::new(2, 1), about);
        let left = card.right() + 3;
        canvas.print((left, 2), &about.title, Style::new(about.color).bold());
        for (y, line) in (4..).zip(wrap(about.blurb.get(canvas.lang()), WIDTH - left)) {
            canvas.print((left, y), line, Color::DIM);
        }
        if self.opening == Opening::Daily {
            let day = day_of(daily_seed());
            let daily = text!("The daily of {day}", "{day} 오늘의 도전");
            canvas.print((left, 6), daily, Style::new(Color::ACCENT).bold());
        }
    }

    fn draw_list(&self, canvas: &mut Canvas) {
        let color = self.list[0].about().color;
        let shown = self.list.iter().enumerate().skip(self.first_shown()).take(MOST_SHOWN);
        for (place, (index, mode)) in (0..).zip(shown) {
            let y = place * self.rows_a_mode();
            let (title, blurb) = if index == self.mode {
                canvas.fill(Rect::new(0, y, WIDTH, 1), color);
                canvas.print((1, y), ">", Color::BACKGROUND);
                (Style::new(Color::BACKGROUND).bold(), Color::BACKGROUND)
            } else {
                (Style::new(Color::TEXT), Color::DIM)
            };
            canvas.print((3, y), mode.title(), title);
            canvas.print((BLURB_COLUMN, y), mode.blurb(), blurb);
        }
    }
}

impl Screen for Modes {
    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        match Nudge::of(key, stroke)? {
            Nudge::Choose => return Some(self.start(hall)),
            Nudge::Back => return Some(Exit::to(Title::at(self.game, hall.now))),
            Nudge::Quit => return Some(Exit::Quit),
            step @ (Nudge::Left | Nudge::Right) => self.step_choice(step),
            step => self.mode = step.along(self.mode, self.list.len()),
        }
        hall.sound.play(Cue::Select);
        None
    }

    fn point(&mut self, cell: Point, _: &mut Hall) {
        if (0..self.list_rows()).contains(&(cell.y - HEADER_ROWS - 1)) {
            let place = (cell.y - HEADER_ROWS - 1) / self.rows_a_mode();
            self.mode = (self.first_shown() + place as usize).min(self.list.len() - 1);
        }
    }

    fn click(&mut self, cell: Point, hall: &mut Hall) -> Option<Exit> {
        self.point(cell, hall);
        match cell.y - HEADER_ROWS - 1 {
            ..0 => Some(Exit::to(Title::at(self.game, hall.now))),
            row if row < self.list_rows() => Some(self.start(hall)),
            _ => {
                self.step_choice(if cell.x < WIDTH / 2 { Nudge::Left } else { Nudge::Right });
                None
            }
        }
    }

    fn draw(&mut self, mut canvas: Canvas, _: &Hall) {
        let list = Rect::new(0, HEADER_ROWS + 1, WIDTH, self.list_rows());
        let mut canvas = canvas.centered(Size::new(WIDTH, list.bottom() + 2));
        canvas.clickable(canvas.area());
        self.draw_header(&mut canvas);
        self.draw_list(&mut canvas.within(list));
        if let Some((_, choice)) = choice_of(&self.list[self.mode]) {
            let (y, lang) = (list.bottom() + 1, canvas.lang());
            let value = format!("< {} >", choice.values[self.values[self.mode]].1.get(lang));
            let left = (WIDTH - canvas.measure(&value)) / 2;
            canvas.print_right((left - 2, y), &choice.label, Color::DIM);
            canvas.print((left, y), value, Style::new(Color::ACCENT).bold());
        }
    }

    fn key_bar(&self, _: &Hall) -> KeyBar {
        let mut bar = KeyBar::default().with(&[Key::Up, Key::Down], Text::new("Mode", "모드"));
        if let Some((_, choice)) = choice_of(&self.list[self.mode]) {
            bar = bar.with(&[Key::Left, Key::Right], choice.label.clone());
        }
        bar.with(&[Key::Enter], Text::new("Play", "시작"))
            .with(&[Key::Escape], Text::new("Back", "뒤로"))
    }
}
