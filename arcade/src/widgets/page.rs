//! A heading over a table that is longer than the screen, for the records and the saves.

use oraksil_engine::{
    Canvas, Color, Cue, Key, Label, Point, Rect, Size, Stroke, Style, Text, width,
};

use super::{Nudge, cut};
use crate::hall::Hall;

const LARGEST: Size = Size::new(100, 36);
const HEADINGS_ROW: i32 = 2;
pub(crate) const FIRST_ROW: i32 = HEADINGS_ROW + 1;

/// Something on the page that can be clicked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spot {
    Back,
    Tab(usize),
    Row(usize),
    /// One of the buttons on the cursor's row.
    Button(usize),
    /// It only moves the cursor, to this row.
    Link(usize),
}

/// A column's heading, and where its words stand.
pub(crate) enum Column {
    Words { heading: Text, left: i32, room: i32 },
    Figures { heading: Text, right: i32 },
}

impl Column {
    pub(crate) fn words(heading: Text, left: i32, right: i32) -> Self {
        Self::Words { heading, left, room: right - left }
    }

    pub(crate) fn figures(heading: Text, right: i32) -> Self {
        Self::Figures { heading, right }
    }

    pub(crate) fn has_room_for(&self, words: &str) -> bool {
        width(words) <= self.room()
    }

    fn room(&self) -> i32 {
        const FIGURE: i32 = 13;
        if let Self::Words { room, .. } = *self { room } else { FIGURE }
    }

    fn heading(&self) -> &Text {
        let (Self::Words { heading, .. } | Self::Figures { heading, .. }) = self;
        heading
    }

    fn print(&self, canvas: &mut Canvas, y: i32, words: &Text, style: Style) {
        let words = cut(words.get(canvas.lang()), self.room());
        match *self {
            Self::Words { left, .. } => canvas.print((left, y), words, style),
            Self::Figures { right, .. } => canvas.print_right((right, y), words, style),
        };
    }
}

pub(crate) struct Page {
    pub(crate) cursor: usize,
    pub(crate) button: usize,
    count: usize,
    buttons: &'static [Text],
    /// What the last drawing showed.
    rows: usize,
    spots: Vec<(Rect, Spot)>,
}

impl Page {
    pub(crate) fn new(count: usize, buttons: &'static [Text]) -> Self {
        Self { cursor: 0, button: 0, count, buttons, rows: 1, spots: Vec::new() }
    }

    /// Moves the cursor if that is what the key does, and says whether it is.
    pub(crate) fn steer(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> bool {
        let Some(last) = self.count.checked_sub(1).filter(|_| stroke != Stroke::Up) else {
            return false;
        };
        match (key, Nudge::of(key, stroke)) {
            (Key::Home, _) => self.cursor = 0,
            (Key::End, _) => self.cursor = last,
            (Key::PageUp, _) => self.cursor = self.cursor.saturating_sub(self.rows),
            (Key::PageDown, _) => self.cursor = last.min(self.cursor + self.rows),
            (_, Some(step @ (Nudge::Up | Nudge::Down))) => {
                self.cursor = step.along(self.cursor, self.count);
            }
            (_, Some(step @ (Nudge::Left | Nudge::Right))) if !self.buttons.is_empty() => {
                self.button = step.along(self.button, self.buttons.len());
            }
            _ => return false,
        }
        hall.sound.play(Cue::Select);
        true
    }

    /// Follows the pointer, and says what it is over.
    pub(crate) fn point(&mut self, cell: Point) -> Option<Spot> {
        let &(_, spot) = self.spots.iter().rfind(|(area, _)| area.contains(cell))?;
        match spot {
            Spot::Row(row) => (self.cursor, self.button) = (row, 0),
            Spot::Button(button) => self.button = button,
            Spot::Back | Spot::Tab(_) | Spot::Link(_) => {}
        }
        Some(spot)
    }

    pub(crate) fn click(&mut self, cell: Point) -> Option<Spot> {
        let spot = self.point(cell)?;
        if let Spot::Link(row) = spot {
            self.cursor = row;
        }
        Some(spot)
    }

    /// The part of the screen that a page takes.
    pub(crate) fn area(canvas: &Canvas) -> Rect {
        let Rect { width, height, .. } = canvas.area();
        let size = Size::new(LARGEST.width.min(width - 4), LARGEST.height.min(height - 1));
        canvas.area().centered(size).moved(Point::new(0, 1))
    }

    /// Begins a drawing with a title that leads back.
    pub(crate) fn draw_title(&mut self, canvas: &mut Canvas, title: impl Label, color: Color) {
        canvas.clickable(canvas.area());
        canvas.print((1, 0), "<", Color::DIM);
        let end = canvas.print((3, 0), title, Style::new(color).bold());
        self.spots = vec![(Rect::new(0, 0, end, 1), Spot::Back)];
    }

    /// Draws tabs at the right of the title.
    pub(crate) fn draw_tabs(&mut self, canvas: &mut Canvas, tabs: &[(Text, Color)], open: usize) {
        let mut right = canvas.area().width;
        for (index, (label, color)) in tabs.iter().enumerate().rev() {
            let label = label.get(canvas.lang());
            let (label, style) = if index == open {
                (format!("[ {label} ]"), Style::new(*color).bold())
            } else {
                (format!("  {label}  "), Style::new(Color::DIM))
            };
            let left = canvas.print_right((right, 0), label, style);
            self.add_spot(Rect::new(left, 0, right - left, 1), Spot::Tab(index));
            right = left;
        }
    }

    pub(crate) fn add_spot(&mut self, area: Rect, spot: Spot) {
        self.spots.push((area, spot));
    }

    /// Draws the rows around the cursor, and on row `bottom` the way to the others.
    pub(crate) fn draw_table(
        &mut self,
        canvas: &mut Canvas,
        bottom: i32,
        color: Color,
        columns: &[Column],
        cells: impl Fn(usize) -> Vec<(Text, Color)>,
    ) {
        let width = canvas.area().width;
        canvas.fill(Rect::new(0, HEADINGS_ROW, width, 1), Color::SURFACE);
        for column in columns {
            column.print(canvas, HEADINGS_ROW, column.heading(), Color::DIM.into());
        }
        self.rows = (bottom - FIRST_ROW) as usize;
        let first = self.cursor - self.cursor % self.rows;
        for (y, index) in (FIRST_ROW..bottom).zip(first..self.count) {
            let (row, is_chosen) = (Rect::new(0, y, width, 1), index == self.cursor);
            let chosen = Style::new(Color::BACKGROUND).bold();
            self.add_spot(row, Spot::Row(index));
            if is_chosen {
                canvas.fill(row, color);
                canvas.print((1, y), ">", chosen);
            }
            for (column, (words, ink)) in columns.iter().zip(cells(index)) {
                column.print(canvas, y, &words, if is_chosen { chosen } else { ink.into() });
            }
            if is_chosen {
                self.draw_buttons(canvas, y);
            }
        }
        if self.count > self.rows {
            self.draw_pager(canvas, bottom, first);
        }
    }

    fn draw_buttons(&mut self, canvas: &mut Canvas, y: i32) {
        let mut right = canvas.area().width;
        for (index, label) in self.buttons.iter().enumerate().rev() {
            let label = label.get(canvas.lang());
            let (label, style) = if index == self.button {
                (format!("[{label}]"), Style::new(Color::TEXT).bold())
            } else {
                (format!(" {label} "), Style::new(Color::DIM))
            };
            let left = canvas.print_right((right, y), label, style.on(Color::RAISED));
            self.add_spot(Rect::new(left, y, right - left, 1), Spot::Button(index));
            right = left;
        }
    }

    fn draw_pager(&mut self, canvas: &mut Canvas, y: i32, first: usize) {
        let (page, pages) = (first / self.rows + 1, self.count.div_ceil(self.rows));
        let right = canvas.area().width;
        let left = canvas.print_right((right, y), format!(" < {page}/{pages} > "), Color::DIM);
        let before = (page + pages - 2) % pages * self.rows;
        self.add_spot(Rect::new(left, y, 3, 1), Spot::Link(before));
        self.add_spot(Rect::new(right - 3, y, 3, 1), Spot::Link(page % pages * self.rows));
    }
}
