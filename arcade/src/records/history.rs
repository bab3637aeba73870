//! Every game on one board, to watch or to race.

use std::cmp::Ordering;
use std::rc::Rc;

use oraksil_engine::{Canvas, Color, Cue, Key, Merit, Point, Replay, Stroke, Text, text};

use super::chart;
use crate::errands::Pending;
use crate::hall::Hall;
use crate::play::{Play, Raced};
use crate::screen::{Exit, Screen, is_press};
use crate::store::{Record, Standing, grouped, merit_text, ordinal};
use crate::viewer::Viewer;
use crate::widgets::page::{Column, Page, Spot};
use crate::widgets::{KeyBar, Nudge, cut};

const USES: [Use; 2] = [Use::Watch, Use::Race];
static BUTTONS: [Text; 2] = [Text::new("Watch", "보기"), Text::new("Race", "겨루기")];
const ORDERS: [Order; 2] = [Order::Latest, Order::Best];

#[derive(Clone, Copy)]
enum Use {
    Watch,
    Race,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Latest,
    Best,
}

pub(super) struct History {
    standing: Rc<Standing>,
    name: Text,
    color: Color,
    order: Order,
    /// The games from the best to the worst, and each game's place in that.
    ranking: Vec<usize>,
    places: Vec<usize>,
    page: Page,
    coming: Option<Fetch>,
    /// Why the replay on this row could not be had.
    refusal: Option<(usize, Text)>,
}

/// A replay that is being read.
struct Fetch {
    purpose: Use,
    game: usize,
    replay: Pending<Result<Replay, Text>>,
}

impl History {
    pub(super) fn new(standing: Rc<Standing>, name: Text, color: Color) -> Self {
        let games = &standing.games;
        let mut ranking: Vec<usize> = (0..games.len()).collect();
        ranking.sort_by(|&a, &b| match (games[a].merit, games[b].merit) {
            (a, b) if a.beats(b) => Ordering::Less,
            (a, b) if b.beats(a) => Ordering::Greater,
            _ => Ordering::Equal,
        });
        let mut places = vec![0; games.len()];
        for (place, &game) in ranking.iter().enumerate() {
            places[game] = place;
        }
        let (order, page) = (Order::Latest, Page::new(games.len(), &BUTTONS));
        Self { standing, name, color, order, ranking, places, page, coming: None, refusal: None }
    }

    fn game_on(&self, row: usize) -> usize {
        match self.order {
            Order::Latest => self.ranking.len() - 1 - row,
            Order::Best => self.ranking[row],
        }
    }

    fn row_of(&self, game: usize) -> usize {
        match self.order {
            Order::Latest => self.ranking.len() - 1 - game,
            Order::Best => self.places[game],
        }
    }

    fn chosen(&self) -> &Record {
        &self.standing.games[self.game_on(self.page.cursor)]
    }

    fn sort(&mut self, order: Order, hall: &mut Hall) {
        (self.order, self.page.cursor, self.refusal) = (order, 0, None);
        hall.sound.play(Cue::Select);
    }

    fn fetch(&mut self, hall: &mut Hall) {
        hall.sound.play(Cue::Confirm);
        let replay = hall.store.replay(self.chosen(), &hall.cabinets);
        self.coming = Some(Fetch {
            purpose: USES[self.page.button],
            game: self.game_on(self.page.cursor),
            replay,
        });
    }

    fn caption(&self) -> Text {
        let (number, count) = (self.game_on(self.page.cursor) + 1, self.ranking.len());
        let Record { origin, result, .. } = self.chosen();
        let (place, seed) = (
            text!("Game {number} of {count}", "{count}판 중 {number}번째"),
            origin.text(result.seed),
        );
        Text::each(|lang| format!("{}, {}", place.get(lang), seed.get(lang)))
    }

    fn draw_games(&mut self, canvas: &mut Canvas) {
        let (score, time) = (Text::new("Score", "점수"), Text::new("Time", "시간"));
        let is_timed = !matches!(self.standing.best().merit, Merit::Points(_));
        let (first, second) = if is_timed { (time, score) } else { (score, time) };
        let area = canvas.area();
        let gap = (area.width - 76) / 4;
        let columns = [
            Column::figures(Text::new("Rank", "순위"), 9),
            Column::figures(first, 22 + gap),
            Column::figures(second, 32 + 2 * gap),
            Column::words(String::new().into(), 34 + 2 * gap, 39 + 2 * gap),
            Column::words(Text::new("Played", "날짜"), 40 + 3 * gap, 56 + 3 * gap),
        ];
        let (games, places) = (&self.standing.games, &self.places);
        let on_rows: Vec<usize> = (0..games.len()).map(|row| self.game_on(row)).collect();
        let has_chart = self.standing.is_ranked();
        let bottom = if has_chart { chart::top(area, games.len()) } else { area.height - 1 } - 1;
        self.page.draw_table(canvas, bottom, self.color, &columns, |row| {
            let (game, rank) = (&games[on_rows[row]], places[on_rows[row]] + 1);
            let Record { merit, result, ended, .. } = game;
            let (place, is_ranked) = (ordinal(rank), *merit != Merit::Unranked);
            let ink = if rank == 1 && is_ranked { Color::ACCENT } else { Color::TEXT };
            let (score, time) = (grouped(result.score), game.clock().clock());
            let (first, second) = if is_timed { (time, score) } else { (score, time) };
            vec![
                (if is_ranked { text!("{place}", "{rank}위") } else { Text::new("-", "-") }, ink),
                if is_ranked {
                    (merit_text(*merit).into(), ink)
                } else {
                    (first.into(), Color::DIM)
                },
                (second.into(), Color::DIM),
                (
                    if result.won { Text::new("won", "성공") } else { Text::new("", "") },
                    Color::GOOD,
                ),
                (ended.local().into(), Color::DIM),
            ]
        });
    }
}

impl Screen for History {
    fn key(&mut self, key: Key, stroke: Stroke, hall: &mut Hall) -> Option<Exit> {
        if key == Key::Tab && is_press(stroke) {
            self.sort(if self.order == Order::Best { Order::Latest } else { Order::Best }, hall);
        } else if !self.page.steer(key, stroke, hall) {
            match Nudge::of(key, stroke)? {
                Nudge::Choose => self.fetch(hall),
                Nudge::Back => return Some(Exit::Back),
                Nudge::Quit => return Some(Exit::Quit),
                _ => {}
            }
        }
        None
    }

    fn point(&mut self, cell: Point, _: &mut Hall) {
        self.page.point(cell);
    }

    fn click(&mut self, cell: Point, hall: &mut Hall) -> Option<Exit> {
        match self.page.click(cell)? {
            Spot::Back => return Some(Exit::Back),
            Spot::Tab(order) => self.sort(ORDERS[order], hall),
            Spot::Row(_) | Spot::Button(_) => self.fetch(hall),
            Spot::Link(_) => {}
        }
        None
    }

    fn moves_on(&mut self, hall: &mut Hall) -> Option<Exit> {
        let replay = self.coming.as_ref()?.replay.take()?;
        let Fetch { purpose, game, .. } = self.coming.take()?;
        let Record { origin, merit, .. } = self.standing.games[game];
        match (purpose, replay) {
            (Use::Watch, Ok(replay)) => Some(Exit::over(Viewer::new(replay, hall))),
            (Use::Race, Ok(replay)) => {
                Some(Exit::afresh(Play::racing(Raced { replay, origin, merit }, hall)))
            }
            (_, Err(refusal)) => {
                self.refusal = Some((self.row_of(game), refusal));
                None
            }
        }
    }

    fn draw(&mut self, mut canvas: Canvas, _: &Hall) {
        let mut canvas = canvas.within(Page::area(&canvas));
        let (area, lang) = (canvas.area(), canvas.lang());
        self.page.draw_title(&mut canvas, cut(self.name.get(lang), area.width - 28), self.color);
        let tabs = [Text::new("Latest", "최근순"), Text::new("Best", "순위순")];
        self.page.draw_tabs(&mut canvas, &tabs.map(|tab| (tab, self.color)), self.order as usize);
        self.draw_games(&mut canvas);
        let marked = self.game_on(self.page.cursor);
        let (games, top) = (&self.standing.games, chart::top(area, self.ranking.len()));
        if self.standing.is_ranked() {
            for (bar, game) in chart::draw(&mut canvas, top, games, self.color, Some(marked)) {
                self.page.add_spot(bar, Spot::Link(self.row_of(game)));
            }
        }
        let (caption, ink) = match &self.refusal {
            Some((row, refusal)) if *row == self.page.cursor => (refusal.clone(), Color::WARNING),
            _ => (self.caption(), Color::DIM),
        };
        canvas.print_centered(area.height - 1, cut(caption.get(lang), area.width), ink);
    }

    fn key_bar(&self, _: &Hall) -> KeyBar {
        KeyBar::default()
            .with(&[Key::Up, Key::Down], Text::new("Choose", "고르기"))
            .with(&[Key::Left, Key::Right], Text::new("Watch or race", "보기/겨루기"))
            .with(&[Key::Tab], Text::new("Order", "정렬"))
            .with(&[Key::Enter], BUTTONS[self.page.button].clone())
            .with(&[Key::Escape], Text::new("Back", "뒤로"))
    }
}
