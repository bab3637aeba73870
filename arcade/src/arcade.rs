use oraksil_engine::{
    App, Cabinet, Canvas, Color, Event, Frame, Key, Lang, Millis, Playable, Point, Rect, Replay,
    Seed, Size, Speaker, Stroke, Style, Text, Wake, text, wrap,
};

use crate::errands::{Lookout, Pending};
use crate::hall::Hall;
use crate::notice::Notice;
use crate::play::{Opening, Play};
use crate::screen::{Exit, Screen, is_press};
use crate::settings::Settings;
use crate::store::{Home, Store};
use crate::title::Title;
use crate::viewer::Viewer;
use crate::widgets::cut;

pub(crate) const MUTE_KEYS: [Key; 2] = [Key::Char('m'), Key::F(9)];

/// Games with all that surrounds them. It opens on the title menu unless told otherwise.
pub struct Arcade {
    hall: Hall,
    lang: Lang,
    screen: Box<dyn Screen>,
    /// The screens that wait under it, the lowest first.
    under: Vec<Box<dyn Screen>>,
    lookout: Lookout,
    pointer: Option<Point>,
    /// What the last drawing showed and asked for.
    clickable: Option<Rect>,
    is_cramped: bool,
    wake: Wake,
    is_finished: bool,
}

impl Arcade {
    /// An arcade of these games, of which there must be one. The seeds of new games follow from
    /// `chance`.
    pub fn new(cabinets: Vec<Cabinet>, lang: Lang, chance: Seed) -> Self {
        Self {
            hall: Hall::new(cabinets, chance),
            lang,
            screen: Box::new(Title::new()),
            under: Vec::new(),
            lookout: Lookout::default(),
            pointer: None,
            clickable: None,
            is_cramped: false,
            wake: Wake::Never,
            is_finished: false,
        }
    }

    /// Keeps records and saves in this home. If none was found, it tells the player that nothing
    /// will be kept. Call it before [`playing`](Self::playing).
    pub fn with_home(mut self, home: Option<Home>) -> Self {
        let Hall { disk, troubles, .. } = &self.hall;
        if home.is_none() {
            troubles.report(Text::new(
                "No home folder: settings, records and saves are not kept (set ORAKSIL_HOME)",
                "홈 폴더가 없어 설정, 기록, 저장이 남지 않습니다 (ORAKSIL_HOME을 지정하세요)",
            ));
        }
        self.hall.store = Store::new(home, disk.clone(), troubles.clone());
        self
    }

    /// Follows these settings. Call it after [`with_speaker`](Self::with_speaker) and before [`playing`](Self::playing).
    pub fn with_settings(mut self, settings: Settings) -> Self {
        settings.troubles().iter().for_each(|trouble| self.hall.troubles.report(trouble.clone()));
        self.hall.settings = settings;
        self.hall.obey_settings();
        self
    }

    /// Opens on a game. If it is given a seed, every retry has the same one.
    pub fn playing(mut self, mode: &Playable, seed: Option<Seed>) -> Self {
        self.screen =
            Box::new(Play::new(mode, seed.map_or(Opening::Fresh, Opening::Seed), &mut self.hall));
        self
    }

    /// Opens on the game that everyone gets on this UTC day.
    pub fn playing_daily(mut self, mode: &Playable) -> Self {
        self.screen = Box::new(Play::new(mode, Opening::Daily, &mut self.hall));
        self
    }

    /// Opens on a replay.
    pub fn watching(mut self, replay: Replay) -> Self {
        self.screen = Box::new(Viewer::new(replay, &mut self.hall));
        self
    }

    /// Plays sounds through this speaker.
    pub fn with_speaker(mut self, speaker: impl Speaker + 'static) -> Self {
        self.hall.sound.speaker = Some(Box::new(speaker));
        self
    }

    /// Lists one of the front end's own keys in the key help.
    pub fn with_key_help(mut self, key: Key, label: Text) -> Self {
        self.hall.keyboard.reserved.push((key, label));
        self
    }

    /// Hands `recorder` the replay of each game that ends or is left. A retry that is left
    /// untouched is not worth one.
    pub fn with_recorder(mut self, recorder: impl FnMut(&Replay) + 'static) -> Self {
        self.hall.recorder = Some(Box::new(recorder));
        self
    }

    /// Leaves any game in progress, waits until all is written, and returns what to tell the
    /// player: whatever could not be kept or read, and that the game is saved if it is.
    pub fn finish(&mut self) -> Vec<Text> {
        if !self.is_finished {
            self.take(Exit::Quit);
        }
        self.hall.store.offer_again();
        self.hall.disk.finish();
        let mut news = self.hall.troubles.all();
        if self.hall.left_saved.take().is_some_and(Pending::wait) {
            news.push(Text::new(
                "Game saved. To go on, start with no arguments and choose Continue.",
                "게임을 저장했습니다. 인자 없이 실행해 이어하기를 고르세요.",
            ));
        }
        news
    }

    /// [Finishes](Self::finish), and returns the last game's
    /// [keepsake](oraksil_engine::Game::keepsake).
    pub fn close(mut self) -> Option<String> {
        self.finish();
        self.hall.keepsake
    }

    fn take(&mut self, exit: Exit) {
        if !matches!(exit, Exit::Over(_)) {
            self.screen.close(&mut self.hall);
        }
        if matches!(exit, Exit::Afresh(_) | Exit::Quit) {
            self.under.drain(..).rev().for_each(|mut screen| screen.close(&mut self.hall));
        }
        match exit {
            Exit::To(next) | Exit::Afresh(next) => self.screen = next,
            Exit::Over(next) => self.under.push(std::mem::replace(&mut self.screen, next)),
            Exit::BackOr(next) if self.under.is_empty() => self.screen = next,
            Exit::Back | Exit::BackOr(_) | Exit::Quit => {
                let Some(under) = self.under.pop() else { return self.is_finished = true };
                self.screen = under;
                self.screen.uncovered(&mut self.hall);
            }
        }
        (self.clickable, self.hall.left_saved) = (None, None);
        self.screen.catch_up(&mut self.hall);
    }

    fn key(&mut self, key: Key, stroke: Stroke) -> Option<Exit> {
        let can_mute = self.hall.sound.is_there() && !self.screen.claims(key);
        if can_mute && MUTE_KEYS.contains(&key) && is_press(stroke) {
            let is_muted = self.hall.sound.toggle_mute();
            let notice = if is_muted { Notice::SoundOff } else { Notice::SoundOn };
            self.hall.notices.show(notice, self.hall.now);
            return None;
        }
        if is_press(stroke) {
            self.hall.notices.player_acts();
        }
        self.screen.key(key, stroke, &mut self.hall)
    }

    /// A cell of the frame as a cell of the clickable area, if it is in it.
    fn clickable_cell(&self, cell: Point) -> Option<Point> {
        self.clickable.filter(|area| area.contains(cell)).map(|area| cell - area.corner())
    }

    /// A notice has the key bar's row and no more. A trouble is told in full when the program ends.
    fn draw_bottom_row(&mut self, canvas: &mut Canvas) -> Wake {
        let Rect { width, height, .. } = canvas.area();
        let mut row = canvas.within(Rect::new(0, height - 1, width, 1));
        let Some((notice, until)) = self.hall.notices.current(self.hall.now) else {
            self.screen.draw_bottom_row(&mut row, &self.hall);
            return Wake::Never;
        };
        let words = cut(notice.text().get(row.lang()), width);
        row.print_centered(0, words, Style::new(Color::WARNING).bold());
        Wake::At(*until)
    }
}

impl App for Arcade {
    fn handle(&mut self, now: Millis, event: Event) {
        if self.is_finished {
            return;
        }
        self.hall.now = now;
        self.lookout.look(&self.hall.disk);
        self.screen.catch_up(&mut self.hall);
        self.hall.keyboard.note(event);
        self.hall.presence.note(event, now);
        let mut exit = None;
        match event {
            Event::Away => self.screen.pause(&mut self.hall),
            _ if self.is_cramped => {}
            Event::Key(key, stroke) => {
                // A mouse left lying over the game must not go on steering it.
                self.pointer = None;
                exit = self.key(key, stroke);
            }
            Event::KoreanInput => self.hall.notices.show(Notice::KoreanInput, now),
            Event::Pointer(pointer) => {
                self.pointer = pointer;
                if let Some(cell) = pointer.and_then(|cell| self.clickable_cell(cell)) {
                    self.screen.point(cell, &mut self.hall);
                }
            }
            Event::Click(cell) => {
                self.hall.notices.player_acts();
                let cell = self.clickable_cell(cell);
                exit = cell.and_then(|cell| self.screen.click(cell, &mut self.hall));
            }
            _ => {}
        }
        if let Some(exit) = exit.or_else(|| self.screen.moves_on(&mut self.hall)) {
            self.take(exit);
        }
        self.hall.notices.catch_up(&self.hall.troubles, now);
    }

    fn draw(&mut self, frame: &mut Frame) {
        let Size { width, height } = frame.size();
        let lang = self.hall.settings.lang().unwrap_or(self.lang);
        frame.set_looks(self.hall.settings.looks());
        self.is_cramped = !frame.size().holds(Frame::LEAST_SIZE);
        if self.is_cramped {
            self.screen.pause(&mut self.hall);
            self.wake = Wake::Never;
            return ask_for_room(&mut frame.canvas(lang));
        }
        let mut canvas = frame.canvas(lang).with_pointer(self.pointer);
        self.screen.draw(canvas.within(Rect::new(0, 0, width, height - 1)), &self.hall);
        let notice = self.draw_bottom_row(&mut canvas);
        self.clickable = frame.clickable();
        let errands = self.lookout.wake(&self.hall.disk, self.hall.now);
        self.wake = self.screen.schedule(frame.wake(), self.hall.now).min(notice).min(errands);
    }

    fn wake(&self) -> Wake {
        self.wake
    }

    fn is_finished(&self) -> bool {
        self.is_finished
    }
}

fn ask_for_room(canvas: &mut Canvas) {
    let (needed, Rect { width, height, .. }) = (Frame::LEAST_SIZE, canvas.area());
    let (columns, rows) = (needed.width, needed.height);
    let sentences = [
        (text!("Needs {columns}x{rows}", "{columns}x{rows} 필요"), Color::ACCENT),
        (text!("This window is {width}x{height}.", "지금은 {width}x{height}입니다."), Color::TEXT),
        (Text::new("Enlarge it to go on.", "창을 키우면 계속할 수 있습니다."), Color::DIM),
    ];
    let lang = canvas.lang();
    let lines: Vec<_> = sentences
        .iter()
        .flat_map(|(text, color)| {
            wrap(text.get(lang), width).into_iter().map(|line| (line, *color))
        })
        .collect();
    let top = (height - lines.len() as i32).max(0) / 2;
    for (y, (line, color)) in (top..height).zip(lines) {
        canvas.print_centered(y, line, color);
    }
}
