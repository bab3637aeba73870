//! The Settings screen: pages of rows, each change shown at once and then written to the file.

mod change;
mod preview;
mod prompt;
mod view;

use oraksil_engine::{Canvas, Cue, Key, Lang, Playable, Point, Rect, Stroke, Text};
use prompt::Prompt;

use super::dial::{DISPLAY, Dial, SOUND};
use super::handling::Knob;
use super::keymap::{Layout, MOST_KEYS, Slot};
use crate::hall::Hall;
use crate::screen::{Exit, Screen, is_press};
use crate::widgets::{KeyBar, Nudge};

pub(crate) struct SettingsScreen {
    page: Page,
    /// Among the page's rows.
    cursor: usize,
    /// The key that the cursor is on, in a row of keys.
    place: usize,
    /// The index of the layout that the page of keys shows, and how many of its rows are above view.
    layout: usize,
    scrolled: usize,
    knobs: Vec<Knob>,
    prompt: Option<Prompt>,
    /// Stands in for the row's note until the next key.
    remark: Option<Text>,
    /// What the last drawing put where, from back to front, and in which language.
    targets: Vec<(Rect, Target)>,
    lang: Lang,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Display,
    Sound,
    Handling,
    Keys,
}

impl Page {
    const ALL: [Self; 4] = [Self::Display, Self::Sound, Self::Handling, Self::Keys];

    fn title(self) -> Text {
        match self {
            Self::Display => Text::new("Display", "화면"),
            Self::Sound => Text::new("Sound", "소리"),
            Self::Handling => Text::new("Handling", "조작감"),
            Self::Keys => Text::new("Keys", "키"),
        }
    }
}

#[derive(Clone, Copy)]
enum Row {
    Tabs,
    Dial(&'static Dial),
    Knob(usize),
    Layout,
    Binding(usize),
    Reset,
}

/// Something to point at and click. A number is that of a row.
#[derive(Clone, Copy)]
enum Target {
    Page(Page),
    Row(usize),
    Arrow(usize, Nudge),
    Place(usize, usize),
    /// Scrolls to a row that is out of view.
    Reveal(usize),
    /// A button that does as this key does.
    Key(Key),
    Unbind(Slot),
}

impl SettingsScreen {
    pub(crate) fn new(hall: &mut Hall) -> Self {
        hall.settings.keymap.survey(&hall.cabinets);
        Self {
            page: Page::Display,
            cursor: 0,
            place: 0,
            layout: 0,
            scrolled: 0,
            knobs: Knob::all(&hall.cabinets),
            prompt: None,
            remark: None,
            targets: Vec::new(),
            lang: Lang::default(),
        }
    }

    /// The same screen, whose page of keys starts on those of this mode.
    pub(crate) fn for_mode(mode: &Playable, hall: &mut Hall) -> Self {
        let screen = Self::new(hall);
        Self { layout: hall.settings.keymap.layout_of(mode).unwrap_or(0), ..screen }
    }

    fn pages(&self) -> Vec<Page> {
        let has_rows = |page: &Page| *page != Page::Handling || !self.knobs.is_empty();
        Page::ALL.into_iter().filter(has_rows).collect()
    }

    fn layout<'a>(&self, hall: &'a Hall) -> &'a Layout {
        &hall.settings.keymap.layouts[self.layout]
    }

    fn rows(&self, hall: &Hall) -> Vec<Row> {
        let mut rows = vec![Row::Tabs];
        match self.page {
            Page::Display => rows.extend(DISPLAY.iter().map(Row::Dial)),
            Page::Sound => rows.extend(SOUND.iter().map(Row::Dial)),
            Page::Handling => rows.extend((0..self.knobs.len()).map(Row::Knob)),
            Page::Keys => {
                rows.push(Row::Layout);
                rows.extend((0..self.layout(hall).bindings.len()).map(Row::Binding));
            }
        }
        rows.push(Row::Reset);
        rows
    }

    fn row(&self, hall: &Hall) -> Row {
        self.rows(hall)[self.cursor]
    }

    /// How many places a row of keys has: one for each key, and one to add another.
    fn places(&self, binding: usize, hall: &Hall) -> usize {
        (self.layout(hall).bindings[binding].keys.len() + 1).min(MOST_KEYS)
    }

    fn slot(&self, binding: usize, hall: &Hall) -> Slot {
        Slot { binding, place: self.place.min(self.places(binding, hall) - 1) }
    }

    fn open(&mut self, page: Page) {
        (self.page, self.cursor, self.place, self.scrolled) = (page, 0, 0, 0);
    }

    fn turn_page(&mut self, nudge: Nudge) {
        let pages = self.pages();
        let index = pages.iter().position(|&page| page == self.page).unwrap_or(0);
        self.open(pages[nudge.along(index, pages.len())]);
    }

    fn nudge(&mut self, nudge: Nudge, hall: &mut Hall) -> Option<Exit> {
        match (nudge, self.row(hall)) {
            (Nudge::Back | Nudge::Quit, _) => return Some(Exit::Back),
            (Nudge::Up | Nudge::Down, _) => {
                self.cursor = nudge.along(self.cursor, self.rows(hall).len());
                self.scrolled = self.scrolled.min(self.cursor.saturating_sub(1));
            }
            (Nudge::Choose, Row::Tabs) => self.cursor = 1,
            (Nudge::Choose, Row::Knob(knob)) => self.prompt = Some(Prompt::typing(knob, "")),
            (Nudge::Choose, Row::Binding(binding)) => {
                self.prompt = Some(Prompt::listening(self.slot(binding, hall)));
            }
            (Nudge::Choose, Row::Reset) => self.prompt = Some(Prompt::Reset),
            (_, Row::Tabs) => self.turn_page(nudge),
            (_, Row::Dial(dial)) => self.step_dial(dial, nudge != Nudge::Left, hall),
            (_, Row::Knob(knob)) => self.step_knob(knob, nudge != Nudge::Left, hall),
            (_, Row::Layout) => {
                let step = if nudge == Nudge::Choose { Nudge::Right } else { nudge };
                self.layout = step.along(self.layout, hall.settings.keymap.layouts.len());
                self.scrolled = 0;
            }
            (_, Row::Binding(binding)) => {
                self.place =
                    nudge.along(self.slot(binding, hall).place, self.places(binding, hall));
            }
            (_, Row::Reset) => return None,
        }
        hall.sound.play(Cue::Select);
        None
    }

    fn target_at(&self, cell: Point) -> Option<Target> {
        self.targets.iter().rev().find(|(area, _)| area.contains(cell)).map(|&(_, target)| target)
    }

    /// The music plays for as long as the cursor is on its volume.
    fn audition(&self, hall: &mut Hall) {
        let is_on_music = matches!(self.row(hall), Row::Dial(dial) if dial.name == "music");
        let tune = hall.cabinets.iter().find_map(|cabinet| cabinet.about().tune);
        hall.sound.set_tune(tune.filter(|_| is_on_music));
    }
}

impl Screen for SettingsScreen {
    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        // What was drawn may no longer be there.
        self.targets.clear();
        if let Some(prompt) = self.prompt.take() {
            self.prompt = self.answer(prompt, key, stroke, hall);
            return None;
        }
        if is_press(stroke) {
            self.remark = None;
        }
        let mut exit = None;
        match (key, self.row(hall)) {
            (Key::Tab | Key::PageDown, _) if is_press(stroke) => self.turn_page(Nudge::Right),
            (Key::PageUp, _) if is_press(stroke) => self.turn_page(Nudge::Left),
            (Key::Delete | Key::Backspace, Row::Binding(binding)) if is_press(stroke) => {
                self.unbind(self.slot(binding, hall), hall);
            }
            (Key::Char(digit @ '0'..='9'), Row::Knob(knob)) if is_press(stroke) => {
                self.prompt = Some(Prompt::typing(knob, digit));
            }
            _ => exit = self.nudge(Nudge::of(key, stroke)?, hall),
        }
        self.audition(hall);
        exit
    }

    fn point(&mut self, cell: Point, hall: &mut Hall) {
        match self.target_at(cell) {
            Some(Target::Row(row) | Target::Arrow(row, _)) => self.cursor = row,
            Some(Target::Place(row, place)) => (self.cursor, self.place) = (row, place),
            _ => {}
        }
        self.audition(hall);
    }

    fn click(&mut self, cell: Point, hall: &mut Hall) -> Option<Exit> {
        self.point(cell, hall);
        let target = self.target_at(cell)?;
        self.targets.clear();
        self.remark = None;
        match target {
            Target::Page(page) => self.open(page),
            Target::Row(_) | Target::Place(..) => return self.nudge(Nudge::Choose, hall),
            Target::Arrow(_, nudge) => return self.nudge(nudge, hall),
            Target::Reveal(row) => self.cursor = row,
            Target::Key(key) => return self.key(key, Stroke::Tap, hall),
            Target::Unbind(slot) => {
                self.prompt = None;
                self.unbind(slot, hall);
            }
        }
        self.audition(hall);
        None
    }

    fn draw(&mut self, mut canvas: Canvas, hall: &Hall) {
        self.lang = canvas.lang();
        self.draw_page(&mut canvas, hall);
        if let Some(prompt) = &self.prompt {
            self.targets = self.draw_prompt(prompt, &mut canvas, hall);
        }
    }

    fn key_bar(&self, hall: &Hall) -> KeyBar {
        const ACROSS: &[Key] = &[Key::Left, Key::Right];
        if let Some(prompt) = &self.prompt {
            let buttons = prompt.buttons().into_iter();
            return buttons.fold(KeyBar::default(), |bar, (key, label)| bar.with(&[key], label));
        }
        let bar = KeyBar::default().with(&[Key::Up, Key::Down], Text::new("Choose", "고르기"));
        let with_back = |bar: KeyBar| bar.with(&[Key::Escape], Text::new("Back", "뒤로"));
        let change = Text::new("Change", "바꾸기");
        let bar = match self.row(hall) {
            Row::Tabs => return with_back(bar.with(ACROSS, Text::new("Page", "페이지"))),
            Row::Dial(_) | Row::Layout => bar.with(ACROSS, change),
            Row::Knob(_) => {
                bar.with(ACROSS, change).with(&[Key::Enter], Text::new("Type a value", "직접 입력"))
            }
            Row::Binding(_) => bar
                .with(ACROSS, Text::new("Key", "키"))
                .with(&[Key::Enter], change)
                .with(&[Key::Delete], Text::new("Remove", "지우기")),
            Row::Reset => bar.with(&[Key::Enter], Text::new("Reset", "초기화")),
        };
        with_back(bar.with(&[Key::Tab], Text::new("Page", "페이지")))
    }

    fn claims(&self, _: Key) -> bool {
        self.prompt.is_some()
    }

    fn pause(&mut self, hall: &mut Hall) {
        hall.sound.set_tune(None);
    }

    fn close(&mut self, hall: &mut Hall) {
        hall.sound.set_tune(None);
    }
}
