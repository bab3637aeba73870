//! The choice among a game's modes.

use std::collections::BTreeMap;

use oraksil_engine::{
    Canvas, Choice, Color, Cue, Key, Merit, Playable, Point, Rect, Size, Stroke, Style, Text, text,
    wrap,
};

use crate::errands::Pending;
use crate::hall::Hall;
use crate::play::{Opening, Play};
use crate::screen::{Exit, Screen, is_press};
use crate::store::{Board, daily_seed, day_of, merit_text};
use crate::title::Title;
use crate::widgets::{KeyBar, Nudge, cut, draw_poster};

const WIDTH: i32 = 76;
const HEADER_ROWS: i32 = Canvas::POSTER_SIZE.height + 2;
const BLURB_COLUMN: i32 = 19;
const MOST_SHOWN: usize = 10;
const MOST_CHOICES: usize = 2;

pub(crate) struct Modes {
    game: usize,
    list: Vec<Entry>,
    cursor: usize,
    /// Which of the mode's choices the arrows change.
    focus: usize,
    opening: Opening,
    bests: BTreeMap<Board, Merit>,
    coming: Pending<BTreeMap<Board, Merit>>,
}

/// A mode, and what has been chosen for it.
struct Entry {
    usual: Playable,
    /// For each of its choices, the index of the value.
    values: Vec<usize>,
}

/// The flags that a mode offers in this menu, by name.
fn choices(mode: &Playable) -> impl Iterator<Item = (&'static str, &Choice)> {
    let offered = mode.flags().iter().filter_map(|flag| Some((flag.name, flag.choice.as_ref()?)));
    offered.take(MOST_CHOICES)
}

impl Entry {
    /// With the values that `rules` has, as far as they are offered.
    fn new(usual: &Playable, rules: &[(String, String)]) -> Self {
        let value = |(flag, choice): (&str, &Choice)| {
            let is_set = |value| rules.iter().any(|(rule, set)| rule == flag && set == value);
            choice.values.iter().position(|(value, _)| is_set(value)).unwrap_or(choice.usual)
        };
        Self { usual: usual.clone(), values: choices(usual).map(value).collect() }
    }

    fn chosen(&self) -> Playable {
        let with = |mode: Playable, ((flag, choice), &value): ((&str, &Choice), &usize)| {
            mode.with(flag, &choice.values[value].0).expect("a mode takes the values it offers")
        };
        choices(&self.usual).zip(&self.values).fold(self.usual.clone(), with)
    }
}

impl Modes {
    pub(crate) fn new(game: usize, opening: Opening, hall: &Hall) -> Self {
        let cabinet = &hall.cabinets[game];
        Self {
            game,
            list: cabinet.modes().iter().map(|mode| Entry::new(mode, &[])).collect(),
            cursor: 0,
            focus: 0,
            opening,
            bests: BTreeMap::new(),
            coming: hall.store.bests(cabinet.about().name),
        }
    }

    /// The menu that a mode is in, with the cursor on it and its choices as they were made.
    pub(crate) fn around(mode: &Playable, opening: Opening, hall: &Hall) -> Self {
        let game = hall.cabinets.iter().position(|it| it.about().name == mode.about().name);
        let mut menu = Self::new(game.unwrap_or(0), opening, hall);
        if let Some(place) = menu.list.iter().position(|entry| entry.usual.name() == mode.name()) {
            menu.list[place] = Entry::new(&menu.list[place].usual, &mode.variant());
            menu.cursor = place;
        }
        menu
    }

    fn entry(&self) -> &Entry {
        &self.list[self.cursor]
    }

    fn first_shown(&self) -> usize {
        self.cursor - self.cursor % MOST_SHOWN
    }

    fn rows_a_mode(&self) -> i32 {
        if self.list.len() <= MOST_SHOWN / 2 { 2 } else { 1 }
    }

    fn list_rows(&self) -> i32 {
        (self.list.len().min(MOST_SHOWN) as i32 - 1) * self.rows_a_mode() + 1
    }

    /// The choices share a row evenly.
    fn choice_width(&self) -> i32 {
        WIDTH / self.entry().values.len().max(1) as i32
    }

    fn move_to(&mut self, cursor: usize) {
        if cursor != self.cursor {
            (self.cursor, self.focus) = (cursor, 0);
        }
    }

    fn step_choice(&mut self, step: Nudge) {
        let Entry { usual, values } = &mut self.list[self.cursor];
        if let Some((_, choice)) = choices(usual).nth(self.focus) {
            values[self.focus] = step.along(values[self.focus], choice.values.len());
        }
    }

    /// The best of the games that this one would be ranked with.
    fn best(&self, entry: &Entry) -> Option<Merit> {
        if !self.bests.keys().any(|board| board.mode == entry.usual.name()) {
            return None;
        }
        let board = Board::open(&entry.chosen());
        let board = if self.opening == Opening::Daily { board.today() } else { board };
        self.bests.get(&board).copied()
    }

    fn start(&self, hall: &mut Hall) -> Exit {
        hall.sound.play(Cue::Confirm);
        Exit::to(Play::new(&self.entry().chosen(), self.opening, hall))
    }

    fn draw_header(&self, canvas: &mut Canvas) {
        let about = self.entry().usual.about();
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

    /// The list, with the heading of its bests on the row above it.
    fn draw_list(&self, canvas: &mut Canvas, top: i32) {
        let color = self.entry().usual.about().color;
        let shown = self.list.iter().enumerate().skip(self.first_shown()).take(MOST_SHOWN);
        for (place, (index, entry)) in (0..).zip(shown) {
            let y = top + place * self.rows_a_mode();
            let (title, blurb, figure) = if index == self.cursor {
                canvas.fill(Rect::new(0, y, WIDTH, 1), color);
                canvas.print((1, y), ">", Color::BACKGROUND);
                let bold = Style::new(Color::BACKGROUND).bold();
                (bold, Color::BACKGROUND, bold)
            } else {
                (Color::TEXT.into(), Color::DIM, Color::ACCENT.into())
            };
            let mut end = WIDTH - 1;
            if let Some(best) = self.best(entry) {
                let heading = match self.opening {
                    Opening::Daily => Text::new("Best today", "오늘 최고 기록"),
                    _ => Text::new("Best", "최고 기록"),
                };
                canvas.print_right((end, top - 1), heading, Color::DIM);
                end = canvas.print_right((end, y), merit_text(best), figure) - 2;
            }
            canvas.print((3, y), entry.usual.title(), title);
            let words = cut(entry.usual.blurb().get(canvas.lang()), end - BLURB_COLUMN);
            canvas.print((BLURB_COLUMN, y), words, blurb);
        }
    }

    fn draw_choices(&self, canvas: &mut Canvas, y: i32) {
        let (Entry { usual, values }, width) = (self.entry(), self.choice_width());
        for (place, ((_, choice), &value)) in choices(usual).zip(values).enumerate() {
            let value = choice.values[value].1.get(canvas.lang());
            let (value, style) = if place == self.focus {
                (format!("< {value} >"), Style::new(Color::ACCENT).bold())
            } else {
                (format!("  {value}  "), Color::TEXT.into())
            };
            let margin = (width - canvas.measure(&value)) / 2;
            let left = place as i32 * width + margin.max(canvas.measure(&choice.label) + 2);
            canvas.print_right((left - 2, y), &choice.label, Color::DIM);
            canvas.print((left, y), value, style);
        }
    }
}

impl Screen for Modes {
    fn catch_up(&mut self, _: &mut Hall) {
        if let Some(bests) = self.coming.take() {
            self.bests = bests;
        }
    }

    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        let choices = self.entry().values.len();
        if key == Key::Tab && is_press(stroke) && choices > 1 {
            self.focus = Nudge::Right.along(self.focus, choices);
        } else {
            match Nudge::of(key, stroke)? {
                Nudge::Choose => return Some(self.start(hall)),
                Nudge::Back => return Some(Exit::to(Title::at(self.game, hall.now))),
                Nudge::Quit => return Some(Exit::Quit),
                step @ (Nudge::Left | Nudge::Right) => self.step_choice(step),
                step => self.move_to(step.along(self.cursor, self.list.len())),
            }
        }
        hall.sound.play(Cue::Select);
        None
    }

    fn point(&mut self, cell: Point, _: &mut Hall) {
        let row = cell.y - HEADER_ROWS - 1;
        if row >= self.list_rows() {
            self.focus = (cell.x / self.choice_width()) as usize;
        } else if row >= 0 {
            let place = self.first_shown() + (row / self.rows_a_mode()) as usize;
            self.move_to(place.min(self.list.len() - 1));
        }
    }

    fn click(&mut self, cell: Point, hall: &mut Hall) -> Option<Exit> {
        self.point(cell, hall);
        match cell.y - HEADER_ROWS - 1 {
            ..0 => Some(Exit::to(Title::at(self.game, hall.now))),
            row if row < self.list_rows() => Some(self.start(hall)),
            _ => {
                let is_left = cell.x % self.choice_width() < self.choice_width() / 2;
                self.step_choice(if is_left { Nudge::Left } else { Nudge::Right });
                None
            }
        }
    }

    fn draw(&mut self, mut canvas: Canvas, _: &Hall) {
        let choices_row = HEADER_ROWS + self.list_rows() + 2;
        let mut canvas = canvas.centered(Size::new(WIDTH, choices_row + 1));
        canvas.clickable(canvas.area());
        self.draw_header(&mut canvas);
        self.draw_list(&mut canvas, HEADER_ROWS + 1);
        self.draw_choices(&mut canvas, choices_row);
    }

    fn key_bar(&self, _: &Hall) -> KeyBar {
        let mut bar = KeyBar::default().with(&[Key::Up, Key::Down], Text::new("Mode", "모드"));
        let mut labels: Vec<_> = choices(&self.entry().usual).map(|(_, it)| &it.label).collect();
        labels.rotate_left(self.focus);
        for (keys, label) in [&[Key::Left, Key::Right][..], &[Key::Tab]].into_iter().zip(labels) {
            bar = bar.with(keys, label.clone());
        }
        bar.with(&[Key::Enter], Text::new("Play", "시작"))
            .with(&[Key::Escape], Text::new("Back", "뒤로"))
    }
}
