use oraksil_engine::{
    Canvas, Color, Key, Label, Lang, Point, Rect, Size, Stroke, Style, Text, width,
};

use crate::screen::is_press;

/// What a key means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nudge {
    Left,
    Right,
    Up,
    Down,
    Choose,
    Back,
    Quit,
}

impl Nudge {
    /// A key that is kept down goes on moving the cursor, but never chooses twice.
    pub(crate) fn of(key: Key, stroke: Stroke) -> Option<Self> {
        match key {
            _ if stroke == Stroke::Up => None,
            Key::Left | Key::Char('h') => Some(Self::Left),
            Key::Right | Key::Char('l') => Some(Self::Right),
            Key::Up | Key::Char('k') => Some(Self::Up),
            Key::Down | Key::Char('j') => Some(Self::Down),
            _ if !is_press(stroke) => None,
            Key::Enter | Key::Space => Some(Self::Choose),
            Key::Escape | Key::Backspace => Some(Self::Back),
            Key::Char('q') => Some(Self::Quit),
            _ => None,
        }
    }

    /// Where this moves a cursor among `count` things in a ring.
    pub(crate) fn along(self, cursor: usize, count: usize) -> usize {
        match self {
            Self::Left | Self::Up => (cursor + count - 1) % count,
            Self::Right | Self::Down => (cursor + 1) % count,
            Self::Choose | Self::Back | Self::Quit => cursor,
        }
    }
}

/// Buttons with a cursor on one of them, each standing for a `Pick`.
pub(crate) struct Menu<Pick> {
    entries: Vec<(Pick, Text)>,
    cursor: usize,
    button_width: i32,
    /// From one button to the next.
    step: Point,
}

impl<Pick: Copy> Menu<Pick> {
    pub(crate) fn column(entries: Vec<(Pick, Text)>) -> Self {
        Self { button_width: button_width(&entries), entries, cursor: 0, step: Point::new(0, 1) }
    }

    pub(crate) fn row(entries: Vec<(Pick, Text)>) -> Self {
        let button_width = button_width(&entries);
        Self { entries, cursor: 0, button_width, step: Point::new(button_width, 0) }
    }

    pub(crate) fn picked(&self) -> Pick {
        self.entries[self.cursor].0
    }

    /// The cursor moves only along the menu, and stops at its ends: a stray game key must not
    /// carry it round to Exit.
    pub(crate) fn step(&mut self, nudge: Nudge) {
        self.cursor = match (nudge, self.step.y) {
            (Nudge::Left, 0) | (Nudge::Up, 1) => self.cursor.saturating_sub(1),
            (Nudge::Right, 0) | (Nudge::Down, 1) => (self.cursor + 1).min(self.entries.len() - 1),
            _ => self.cursor,
        };
    }

    /// Puts the cursor on the button at this cell of the menu.
    pub(crate) fn point(&mut self, cell: Point) {
        let button = cell.x / self.button_width + cell.y;
        self.cursor = (button as usize).min(self.entries.len() - 1);
    }

    pub(crate) fn size(&self) -> Size {
        let last = self.button(self.entries.len() - 1);
        Size::new(last.right(), last.bottom())
    }

    /// Draws the menu in the middle of the canvas, from row `top`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, top: i32) {
        let area = Rect { y: top, ..canvas.area().centered(self.size()) };
        canvas.clickable(area);
        for (index, (_, label)) in self.entries.iter().enumerate() {
            let mut button = canvas.within(self.button(index).moved(area.corner()));
            draw_button(&mut button, label, index == self.cursor);
        }
    }

    fn button(&self, index: usize) -> Rect {
        Rect::new(self.step.x * index as i32, self.step.y * index as i32, self.button_width, 1)
    }
}

/// Room for the longest label in either language, with a mark and a space on each side.
fn button_width<Pick>(entries: &[(Pick, Text)]) -> i32 {
    let labels =
        entries.iter().flat_map(|(_, label)| [Lang::English, Lang::Korean].map(|it| label.get(it)));
    labels.map(width).max().unwrap_or(0) + width(">  <")
}

/// Draws a button that fills a canvas of one row.
pub(crate) fn draw_button(button: &mut Canvas, label: impl Label, is_chosen: bool) {
    if !is_chosen {
        return button.print_centered(0, label, Color::TEXT);
    }
    let style = Style::new(Color::BACKGROUND).bold();
    button.fill(button.area(), Color::ACCENT);
    button.print((0, 0), ">", style);
    button.print((button.area().width - 1, 0), "<", style);
    button.print_centered(0, label, style);
}
