//! Rows of buttons and values, for screens whose rows come and go while they are shown.

use oraksil_engine::{Canvas, Color, Cue, Key, Point, Rect, Size, Stroke, Text};

use super::button::{self, Look};
use super::layout::{FormFactor, take_bottom, take_top, wants_air};
use super::paint::{self, Pointing};
use super::{Grid, KeyBar, MenuInput, Stepper, Targets, cut, print_pair, print_wrapped};
use crate::context::Context;

/// From this width on, two rows with values fit side by side.
const TWO_COLUMNS: i32 = 76;
const HINT_ROWS: i32 = 3;
/// With fewer, blank rows would leave too little on a page.
const LEAST_ROWS_TO_SPACE: i32 = 12;

pub(crate) struct Row<Action> {
    pub(crate) action: Action,
    label: Text,
    value: Value,
    hint: Text,
}

enum Value {
    None,
    Shown(Text),
    /// Left and right change it.
    Stepped(Text),
}

impl<Action> Row<Action> {
    pub(crate) fn new(action: Action, label: Text) -> Self {
        Self { action, label, value: Value::None, hint: Text::new("", "") }
    }

    pub(crate) fn showing(self, value: Text) -> Self {
        Self { value: Value::Shown(value), ..self }
    }

    pub(crate) fn stepping(self, value: Text) -> Self {
        Self { value: Value::Stepped(value), ..self }
    }

    pub(crate) fn hint(self, hint: Text) -> Self {
        Self { hint, ..self }
    }
}

/// What the player has asked of a form.
#[derive(Clone, Copy)]
pub(crate) enum Asked<Action> {
    /// With the direction, in case the row has a value to step.
    Row(Action, MenuInput),
    Back,
    Quit,
}

#[derive(Clone, Copy)]
enum Target<Action> {
    Row(Action, Option<MenuInput>),
    Page(usize),
    Back,
}

pub(crate) struct Form<Action> {
    rows: Vec<Row<Action>>,
    cursor: usize,
    /// How it was last drawn.
    columns: usize,
    per_page: usize,
    targets: Targets<Target<Action>>,
}

impl<Action> Default for Form<Action> {
    fn default() -> Self {
        Self { rows: Vec::new(), cursor: 0, columns: 1, per_page: 1, targets: Targets::default() }
    }
}

impl<Action: Copy + PartialEq> Form<Action> {
    /// The cursor stays on its action, wherever that now is.
    pub(crate) fn set_rows(&mut self, rows: Vec<Row<Action>>) {
        let chosen = self.chosen();
        self.rows = rows;
        self.cursor = self.cursor.min(self.rows.len().saturating_sub(1));
        if let Some(action) = chosen {
            self.go_to(action);
        }
    }

    pub(crate) fn chosen(&self) -> Option<Action> {
        self.rows.get(self.cursor).map(|row| row.action)
    }

    pub(crate) fn go_to(&mut self, action: Action) {
        self.cursor = self.rows.iter().position(|row| row.action == action).unwrap_or(self.cursor);
    }

    /// That of the chosen row.
    pub(crate) fn hint(&self) -> (Text, Color) {
        (self.rows.get(self.cursor).map_or(Text::new("", ""), |row| row.hint.clone()), Color::DIM)
    }

    fn is_on_a_stepper(&self) -> bool {
        self.rows.get(self.cursor).is_some_and(|row| matches!(row.value, Value::Stepped(_)))
    }

    pub(crate) fn key(
        &mut self,
        key: Key,
        stroke: Stroke,
        context: &mut Context,
    ) -> Option<Asked<Action>> {
        let (count, cursor) = (self.rows.len().max(1), self.cursor);
        self.cursor = match (key, MenuInput::of(key, stroke)) {
            _ if stroke == Stroke::Up => return None,
            (_, Some(MenuInput::Back)) => return Some(Asked::Back),
            (_, Some(MenuInput::Quit)) => return Some(Asked::Quit),
            (_, Some(MenuInput::Choose)) => return self.press(MenuInput::Right, context),
            (_, Some(step @ (MenuInput::Left | MenuInput::Right))) if self.is_on_a_stepper() => {
                return self.press(step, context);
            }
            (_, Some(MenuInput::Left | MenuInput::Right)) if self.columns == 1 => return None,
            (_, Some(step)) => step.along(cursor, count),
            (Key::PageUp, _) => cursor.saturating_sub(self.per_page),
            (Key::PageDown, _) => (cursor + self.per_page).min(count - 1),
            (Key::Home, _) => 0,
            (Key::End, _) => count - 1,
            _ => return None,
        };
        context.sound.play(Cue::Select);
        None
    }

    fn press(&self, step: MenuInput, context: &mut Context) -> Option<Asked<Action>> {
        context.sound.play(if self.is_on_a_stepper() { Cue::Select } else { Cue::Confirm });
        Some(Asked::Row(self.chosen()?, step))
    }

    pub(crate) fn point(&mut self, cell: Point) {
        if let Some(Target::Row(action, _)) = self.targets.at(cell) {
            self.go_to(action);
        }
    }

    pub(crate) fn click(&mut self, cell: Point, context: &mut Context) -> Option<Asked<Action>> {
        match self.targets.at(cell)? {
            Target::Back => Some(Asked::Back),
            Target::Page(first) => {
                self.cursor = first.min(self.rows.len().saturating_sub(1));
                None
            }
            Target::Row(action, step) => {
                self.go_to(action);
                // The row may have gone since it was drawn.
                (self.chosen() == Some(action))
                    .then(|| self.press(step.unwrap_or(MenuInput::Right), context))?
            }
        }
    }

    pub(crate) fn key_bar(&self, back: Text) -> KeyBar {
        let bar = KeyBar::default().with(&[Key::Up, Key::Down], Text::new("Choose", "고르기"));
        let bar = if self.is_on_a_stepper() {
            bar.with(&[Key::Left, Key::Right], Text::new("Change", "바꾸기"))
        } else {
            bar.with(&[Key::Enter], Text::new("Confirm", "확인"))
        };
        bar.with(&[Key::Escape], back)
    }

    /// Draws a whole screen: a title with a note beside it, the rows, and some words under them.
    pub(crate) fn draw_screen(
        &mut self,
        canvas: &mut Canvas,
        heading: [&Text; 2],
        words: (Text, Color),
    ) {
        let body = self.draw_frame(canvas, 64, heading, words);
        self.draw_rows(canvas, body);
    }

    /// Begins a drawing with all but the rows, and returns the room between the title and the words.
    pub(crate) fn draw_frame(
        &mut self,
        canvas: &mut Canvas,
        widest: i32,
        [title, note]: [&Text; 2],
        (words, color): (Text, Color),
    ) -> Rect {
        let form = FormFactor::of(canvas);
        let mut area = form.content(canvas);
        if form == FormFactor::Wide {
            area = area.centered(Size::new(widest.min(area.width - 2), (area.height - 1).min(26)));
            area.y = area.y.max(1);
        }
        self.targets = Targets::covering(canvas);
        let mut heading = take_top(&mut area, 1);
        if canvas.touch_target().is_none() {
            paint::arrow(canvas, heading.corner(), Pointing::Left, Color::DIM);
            self.targets.add(
                canvas,
                Rect { width: 2 + canvas.measure(title), ..heading },
                Target::Back,
            );
            heading = Rect { x: heading.x + 2, width: heading.width - 2, ..heading };
        }
        let note = cut(note.get(canvas.lang()), (heading.width - canvas.measure(title) - 2).max(8));
        let room = Rect { width: heading.width - canvas.measure(&note) - 1, height: 2, ..heading };
        print_pair(canvas, heading, ("", Color::DIM), (note, Color::DIM));
        paint::heading(canvas, room, cut(title.get(canvas.lang()), room.width), Color::ACCENT);
        let gap = 1 + i32::from(canvas.has_stage() && area.height > 23);
        take_top(&mut area, gap);
        let hint_rows = if form == FormFactor::Narrow { HINT_ROWS + 1 } else { HINT_ROWS };
        print_wrapped(
            canvas,
            take_bottom(&mut area, hint_rows - i32::from(form == FormFactor::WideTouch)),
            words,
            color,
        );
        take_bottom(&mut area, i32::from(canvas.touch_target().is_none()));
        area
    }

    /// The rows that it would take in this width, if it had to be short.
    pub(crate) fn least_height(&self, canvas: &Canvas, width: i32) -> i32 {
        self.rows.len().div_ceil(self.most_columns(width)) as i32 * button::entry_rows(canvas, 1)
    }

    fn most_columns(&self, width: i32) -> usize {
        let are_plain = self.rows.iter().all(|row| matches!(row.value, Value::None));
        if are_plain || width >= TWO_COLUMNS { 2 } else { 1 }
    }

    pub(crate) fn draw_rows(&mut self, canvas: &mut Canvas, area: Rect) {
        let (height, count) = (button::entry_rows(canvas, 1), self.rows.len());
        self.columns =
            if count as i32 * height > area.height { self.most_columns(area.width) } else { 1 };
        // In pixels the highlight covers the tops of letters in the next row, so a list that
        // needs pages in any case takes more of them.
        let is_paged = count.div_ceil(self.columns) as i32 * height > area.height;
        let adds_pages = is_paged && canvas.has_stage() && area.height >= LEAST_ROWS_TO_SPACE;
        let gap = i32::from(wants_air(canvas) && (adds_pages || 2 * count as i32 <= area.height));
        let grid = Grid::new(canvas, area, (self.columns, height + gap), (self.cursor, count));
        self.per_page = grid.per_page;
        for (index, place) in grid.entries() {
            let place = Rect { height, ..place };
            let Row { action, label, value, .. } = &self.rows[index];
            let look = Look::chosen_if(index == self.cursor, Color::ACCENT);
            let value = match value {
                Value::Stepped(value) => {
                    let target = |step| Target::Row(*action, step);
                    Stepper { label, value, look }.draw(canvas, place, &mut self.targets, target);
                    continue;
                }
                Value::Shown(value) => value,
                Value::None => &Text::new("", ""),
            };
            self.targets.add(canvas, place, Target::Row(*action, None));
            let line = button::draw_entry(canvas, place, look);
            let line = Rect { width: line.width - i32::from(height == 1), ..line };
            let room = (line.width - canvas.measure(label) - 1).max(line.width / 2);
            print_pair(
                canvas,
                line,
                (label, look.style()),
                (cut(value.get(canvas.lang()), room), Color::CYAN),
            );
        }
        grid.draw_pager(canvas, &mut self.targets, Target::Page);
    }
}
