//! Bots playing each game in turn, in silence, while nobody else does.

use oraksil_engine::{Canvas, Color, Key, Millis, Pace, Point, Stroke, Style, Text, Wake};

use crate::errands::{Errands, Pending};
use crate::hall::Hall;
use crate::screen::{Exit, Screen, is_press};
use crate::viewer::{Film, Speed};
use crate::widgets::{KeyBar, draw_poster};

/// How long each game is shown, unless it ends sooner.
const TURN: Millis = Millis::seconds(24);

const INVITATION: Text = Text::new("Press any key", "아무 키나 누르세요");

pub(crate) struct Attract {
    /// The film, and the front end's time at its start.
    showing: Option<(Film, Millis)>,
    /// The next game's, which its bot plays in the meantime. A game with no bot has none.
    coming: Pending<Option<Film>>,
    coming_game: usize,
    /// How many games in a row have had no bot.
    misses: usize,
    bots: Errands,
    is_unwatched: bool,
}

impl Attract {
    pub(crate) fn new(hall: &mut Hall) -> Self {
        let bots = hall.disk.another();
        let coming = shoot(0, &bots, hall);
        Self { showing: None, coming, coming_game: 0, misses: 0, bots, is_unwatched: false }
    }

    fn is_due(&self, now: Millis) -> bool {
        self.showing.as_ref().is_none_or(|(film, start)| now >= *start + film.length())
    }
}

/// Lets a bot play the first mode of this game that has one.
fn shoot(game: usize, bots: &Errands, hall: &mut Hall) -> Pending<Option<Film>> {
    let (cabinet, chance) = (hall.cabinets[game].clone(), hall.new_seed());
    bots.run(move || {
        // A bot takes turns faster than the eye can follow.
        let is_slowed = cabinet.about().pace == Pace::TurnBased;
        let speed = if is_slowed { Speed::NORMAL.slower() } else { Speed::NORMAL };
        let limit = speed.shown_in(TURN);
        let replay = cabinet.modes().iter().find_map(|mode| mode.demonstrate(chance, limit))?;
        Some(Film::new(replay, Millis::ZERO..limit, speed))
    })
}

impl Screen for Attract {
    fn catch_up(&mut self, hall: &mut Hall) {
        if self.is_due(hall.now)
            && let Some(film) = self.coming.take()
        {
            self.misses = if film.is_some() { 0 } else { self.misses + 1 };
            self.showing = film.map(|film| (film, hall.now)).or(self.showing.take());
            self.coming_game = (self.coming_game + 1) % hall.cabinets.len();
            self.coming = shoot(self.coming_game, &self.bots, hall);
        }
        if let Some((film, start)) = &mut self.showing {
            film.run_to(hall.now - *start);
        }
    }

    fn key(&mut self, _: Key, stroke: Stroke, _: &mut Hall) -> Option<Exit> {
        is_press(stroke).then_some(Exit::Back)
    }

    fn click(&mut self, _: Point, _: &mut Hall) -> Option<Exit> {
        Some(Exit::Back)
    }

    fn claims(&self, _: Key) -> bool {
        true
    }

    fn pause(&mut self, _: &mut Hall) {
        self.is_unwatched = true;
    }

    fn moves_on(&mut self, hall: &mut Hall) -> Option<Exit> {
        (self.is_unwatched || self.misses >= hall.cabinets.len()).then_some(Exit::Back)
    }

    fn draw(&mut self, mut canvas: Canvas, hall: &Hall) {
        let mut area = canvas.area();
        if let Some((film, _)) = &self.showing {
            // With no pointer: a mouse that lies on the game must not look around in it.
            film.draw_game(canvas.within(area).with_pointer(None));
        } else {
            let corner = area.centered(Canvas::POSTER_SIZE).corner();
            draw_poster(&mut canvas, corner, hall.cabinets[self.coming_game].about());
        }
        area.height += 1;
        canvas.clickable(area);
    }

    fn draw_bottom_row(&mut self, row: &mut Canvas, _: &Hall) {
        row.print((1, 0), Text::new("Demo", "시범 플레이"), Color::DIM);
        row.print_centered(0, INVITATION, Style::new(Color::ACCENT).bold());
        if let Some((film, _)) = &self.showing {
            row.print_right((row.area().width - 1, 0), film.title(), Color::DIM);
        }
    }

    fn key_bar(&self, _: &Hall) -> KeyBar {
        KeyBar::default().with(&[], INVITATION)
    }

    fn schedule(&mut self, redraw: Wake, now: Millis) -> Wake {
        // Until the next film is ready, the errand wakes the arcade.
        let Some((film, start)) = self.showing.as_ref().filter(|_| !self.is_due(now)) else {
            return Wake::Never;
        };
        match film.next_change(redraw).min(Wake::At(film.length())) {
            Wake::At(time) => Wake::At(*start + time),
            other => other,
        }
    }
}
