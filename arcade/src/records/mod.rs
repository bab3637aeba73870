//! The records: each game's bests, which lead to their history.

mod chart;
mod history;

use std::rc::Rc;

use history::History;
use oraksil_engine::{Cabinet, Canvas, Color, Cue, Key, Point, Stroke, Text};

use crate::errands::Pending;
use crate::hall::Hall;
use crate::screen::{Exit, Screen, is_press};
use crate::store::{Standing, grouped, merit_text};
use crate::widgets::page::{Column, Page, Spot};
use crate::widgets::{KeyBar, Nudge, cut, draw_poster};

pub(crate) struct Records {
    coming: Option<Pending<Vec<Standing>>>,
    /// The boards of each of the hall's games.
    boards: Vec<Vec<Rc<Standing>>>,
    game: usize,
    page: Page,
}

impl Records {
    pub(crate) fn new(hall: &Hall) -> Self {
        Self {
            coming: Some(hall.store.standings(&hall.cabinets)),
            boards: vec![Vec::new(); hall.cabinets.len()],
            game: 0,
            page: Page::new(0, &[]),
        }
    }

    fn turn_to(&mut self, game: usize) {
        (self.game, self.page) = (game, Page::new(self.boards[game].len(), &[]));
    }

    fn chosen(&self) -> Option<&Rc<Standing>> {
        self.boards[self.game].get(self.page.cursor)
    }

    fn open(&self, hall: &mut Hall) -> Option<Exit> {
        let standing = Rc::clone(self.chosen()?);
        let (name, color) =
            (standing.board.name(&hall.cabinets), hall.cabinets[self.game].about().color);
        hall.sound.play(Cue::Confirm);
        Some(Exit::over(History::new(standing, name, color)))
    }

    fn draw_boards(&mut self, canvas: &mut Canvas, hall: &Hall) {
        let (area, color) = (canvas.area(), hall.cabinets[self.game].about().color);
        let right = area.width - 1;
        let columns = [
            Column::words(Text::new("Mode", "모드"), 3, right - 31),
            Column::figures(Text::new("Best", "최고 기록"), right - 20),
            Column::figures(Text::new("Games", "판 수"), right - 13),
            Column::words(Text::new("Set on", "달성일"), right - 10, right),
        ];
        let boards = &self.boards[self.game];
        let chart_top = chart::top(area, boards.len());
        self.page.draw_table(canvas, chart_top - 1, color, &columns, |index| {
            let (standing, best) = (&boards[index], boards[index].best());
            let day = if standing.is_ranked() { best.ended.local_day() } else { String::new() };
            vec![
                (standing.board.name(&hall.cabinets), Color::TEXT),
                (merit_text(best.merit).into(), Color::ACCENT),
                (grouped(standing.games.len() as u64).into(), Color::TEXT),
                (day.into(), Color::DIM),
            ]
        });
        let (chosen, lang) = (&boards[self.page.cursor], canvas.lang());
        let mut caption_row = area.height - 2;
        if chosen.is_ranked() {
            chart::draw(canvas, chart_top, &chosen.games, color, None);
        } else {
            caption_row = chart_top.midpoint(caption_row);
            let why = Text::new(
                "None of these games has a rank, so there is no chart.",
                "순위에 든 판이 없어 그래프가 없습니다.",
            );
            canvas.print_centered(caption_row - 1, why, Color::DIM);
        }
        let caption = cut(chart::caption(&chosen.games).get(lang), area.width);
        canvas.print_centered(caption_row, caption, Color::DIM);
        let name = chosen.board.name(&hall.cabinets);
        if !columns[0].has_room_for(name.get(lang)) {
            canvas.print_centered(area.height - 1, cut(name.get(lang), area.width), Color::TEXT);
        }
    }
}

impl Screen for Records {
    fn catch_up(&mut self, hall: &mut Hall) {
        let Some(standings) = self.coming.as_ref().and_then(Pending::take) else { return };
        self.coming = None;
        let mut latest = None;
        for standing in standings {
            let game = hall.cabinets.iter().position(|it| it.about().name == standing.board.game);
            let Some(game) = game else { continue };
            let played = standing.games.last().map(|record| record.ended);
            latest = latest.max(Some((played, game, self.boards[game].len())));
            self.boards[game].push(Rc::new(standing));
        }
        if let Some((_, game, board)) = latest {
            self.turn_to(game);
            self.page.cursor = board;
        }
    }

    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        if self.page.steer(key, stroke, hall) {
            return None;
        }
        let tab = (key == Key::Tab && is_press(stroke)).then_some(Nudge::Right);
        match tab.or(Nudge::of(key, stroke))? {
            Nudge::Choose => return self.open(hall),
            Nudge::Back => return Some(Exit::Back),
            Nudge::Quit => return Some(Exit::Quit),
            step @ (Nudge::Left | Nudge::Right) => {
                self.turn_to(step.along(self.game, self.boards.len()));
                hall.sound.play(Cue::Select);
            }
            Nudge::Up | Nudge::Down => {}
        }
        None
    }

    fn point(&mut self, cell: Point, _: &mut Hall) {
        self.page.point(cell);
    }

    fn click(&mut self, cell: Point, hall: &mut Hall) -> Option<Exit> {
        match self.page.click(cell)? {
            Spot::Back => return Some(Exit::Back),
            Spot::Row(_) => return self.open(hall),
            Spot::Tab(game) => self.turn_to(game),
            Spot::Button(_) | Spot::Link(_) => {}
        }
        None
    }

    fn draw(&mut self, mut canvas: Canvas, hall: &Hall) {
        let mut canvas = canvas.within(Page::area(&canvas));
        self.page.draw_title(&mut canvas, Text::new("Records", "기록"), Color::ACCENT);
        if self.coming.is_some() {
            return;
        }
        let games = hall.cabinets.iter().map(Cabinet::about);
        let tabs: Vec<_> = games.map(|about| (about.title.clone(), about.color)).collect();
        self.page.draw_tabs(&mut canvas, &tabs, self.game);
        if self.chosen().is_some() {
            return self.draw_boards(&mut canvas, hall);
        }
        let (about, poster) =
            (hall.cabinets[self.game].about(), canvas.area().centered(Canvas::POSTER_SIZE));
        let poster = poster.moved(Point::new(0, -2));
        canvas.panel(poster.inset(-2, -1), Color::SURFACE, about.color);
        draw_poster(&mut canvas, poster.corner(), about);
        let invitation = Text::new(
            "No records yet. Finish a game, and it is kept here.",
            "아직 기록이 없습니다. 한 판을 끝내면 여기에 남습니다.",
        );
        canvas.print_centered(poster.bottom() + 2, invitation, Color::DIM);
    }

    fn key_bar(&self, _: &Hall) -> KeyBar {
        let mut bar = KeyBar::default().with(&[Key::Left, Key::Right], Text::new("Game", "게임"));
        if self.chosen().is_some() {
            bar = bar
                .with(&[Key::Up, Key::Down], Text::new("Mode", "모드"))
                .with(&[Key::Enter], Text::new("History", "지난 판"));
        }
        bar.with(&[Key::Escape], Text::new("Back", "뒤로"))
    }
}
