//! The records, sorted onto their boards.

use std::borrow::Borrow;
use std::collections::BTreeMap;

use oraksil_engine::{Cabinet, Lang, Merit, Text, width};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::folder::Folder;
use super::shelf::Shelf;
use super::{Board, Home, Record, grouped, merit_text, titles};
use crate::troubles::Troubles;

/// A board and its games, of which there is at least one, the oldest first.
pub(crate) struct Standing<Game = Record> {
    pub(crate) board: Board,
    pub(crate) games: Vec<Game>,
}

/// The boards in the order of the menus, with each game's single days after its other boards.
pub(super) fn standings<Game: Borrow<Record>>(
    records: impl IntoIterator<Item = Game>,
    board_of: fn(&Record) -> Board,
    cabinets: &[Cabinet],
) -> Vec<Standing<Game>> {
    let mut boards: BTreeMap<Board, Vec<Game>> = BTreeMap::new();
    for record in records {
        boards.entry(board_of(record.borrow())).or_default().push(record);
    }
    let mut standings: Vec<_> =
        boards.into_iter().map(|(board, games)| Standing { board, games }).collect();
    standings.sort_by_cached_key(|Standing { board, .. }| {
        let game = cabinets.iter().position(|cabinet| cabinet.about().name == board.game);
        let modes = game.map(|game| cabinets[game].modes()).unwrap_or_default();
        let mode = modes.iter().position(|mode| mode.name() == board.mode);
        (game.unwrap_or(usize::MAX), board.day(), mode.unwrap_or(usize::MAX))
    });
    standings
}

impl<Game: Borrow<Record>> Standing<Game> {
    /// The first game to be as good as any.
    pub(crate) fn best(&self) -> &Record {
        let games = self.games.iter().map(Game::borrow);
        let best =
            games.reduce(|best, game| if game.merit.beats(best.merit) { game } else { best });
        best.expect("a board has a game")
    }

    /// Whether any of its games has a rank.
    pub(crate) fn is_ranked(&self) -> bool {
        self.games.iter().any(|game| game.borrow().merit != Merit::Unranked)
    }
}

/// Every finished game that a [`Home`] holds.
pub struct Scores {
    records: Vec<Record>,
    troubles: Vec<Text>,
}

impl Scores {
    /// Reads the records, and mends them as an arcade would.
    pub fn read(home: &Home) -> Self {
        let troubles = Troubles::default();
        let records = Shelf::new(Some(Folder::new(home, troubles.clone()))).all();
        Self { records, troubles: troubles.all() }
    }

    /// What was damaged, from a newer version, or could not be read.
    pub fn troubles(&self) -> &[Text] {
        &self.troubles
    }

    /// Each game's [`Outcome`](oraksil_engine::Outcome) as a line of JSON, the oldest first.
    pub fn results(&self) -> impl Iterator<Item = &str> {
        #[derive(Deserialize)]
        struct Line<'a> {
            #[serde(borrow)]
            result: &'a RawValue,
        }
        let lines = self.records.iter().map(|record| serde_json::from_str::<Line>(&record.line));
        lines.flatten().map(|line| line.result.get())
    }

    /// The lines of a table of the best game on each board. With no games there are none.
    pub fn table(&self, cabinets: &[Cabinet], lang: Lang) -> Vec<String> {
        const HEADINGS: [Text; 6] = [
            Text::new("Game", "게임"),
            Text::new("Mode", "모드"),
            Text::new("Best", "최고 기록"),
            Text::new("Games", "판 수"),
            Text::new("Set on", "달성일"),
            Text::new("Ranked apart", "구분"),
        ];
        const FIGURES: [usize; 2] = [2, 3];
        if self.records.is_empty() {
            return Vec::new();
        }
        let mut rows = vec![HEADINGS.map(|heading| heading.get(lang).to_owned())];
        for standing in standings(&self.records, Record::board, cabinets) {
            let (board, best) = (&standing.board, standing.best());
            let (game, mode) = titles(&board.game, &board.mode, cabinets);
            rows.push([
                game.get(lang).to_owned(),
                mode.get(lang).to_owned(),
                merit_text(best.merit),
                grouped(standing.games.len() as u64),
                if standing.is_ranked() { best.ended.local() } else { String::new() },
                board.distinction(cabinets).get(lang).to_owned(),
            ]);
        }
        if rows[1..].iter().all(|[.., apart]| apart.is_empty()) {
            let [.., heading] = &mut rows[0];
            heading.clear();
        }
        let widths: [i32; 6] =
            std::array::from_fn(|at| rows.iter().map(|row| width(&row[at])).max().unwrap_or(0));
        let line = |row: &[String; 6]| {
            let cells = row.iter().enumerate().map(|(at, cell)| {
                let room = " ".repeat((widths[at] - width(cell)) as usize);
                if FIGURES.contains(&at) { room + cell } else { format!("{cell}{room}") }
            });
            cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
        };
        rows.iter().map(line).collect()
    }
}
