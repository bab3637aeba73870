//! A finished game, and the games that it is ranked with.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use oraksil_engine::{Cabinet, Merit, Millis, Playable, Seed, Session, Text, text};
use serde::Deserialize;
use serde_json::json;

use super::folder::checksum;
use super::format::{Flaw, Versioned, format_of, split_line};
use super::run::Shared;
use super::{Origin, Stamp, daily_seed, day_of};

/// In a kept replay, the comment that holds its record begins so.
const NOTE: &str = "# record ";

type Variant = BTreeMap<String, String>;

/// One line of `records.jsonl`.
#[derive(Clone, Deserialize)]
pub(crate) struct Record {
    format: u64,
    pub(crate) id: String,
    pub(crate) ended: Stamp,
    pub(crate) origin: Origin,
    variant: Variant,
    assisted: bool,
    pub(crate) merit: Merit,
    pub(super) inputs: usize,
    clock_ms: Option<Millis>,
    pub(crate) result: Gist,
    /// As it was written, with whatever this version does not read.
    #[serde(skip)]
    pub(super) line: String,
}

/// What the result of every game has.
#[derive(Clone, Deserialize)]
pub(crate) struct Gist {
    pub(crate) game: String,
    pub(crate) mode: String,
    pub(crate) seed: Seed,
    pub(super) time_ms: Millis,
    pub(crate) score: u64,
    pub(crate) won: bool,
}

impl Versioned for Record {
    const FORMAT: u64 = 1;

    fn format(&self) -> u64 {
        self.format
    }
}

impl Record {
    pub(super) fn new(run: &Shared, session: &Session, inputs: usize) -> Self {
        let mut line = json!({
            "format": Self::FORMAT,
            "id": run.id,
            "ended": Stamp::now(),
            "origin": run.origin,
            "variant": variant_of(session.playable()),
            "assisted": session.is_assisted(),
            "merit": session.merit(),
            "inputs": inputs,
            "clock_ms": session.clock(),
        });
        line["result"] = serde_json::from_str(&session.outcome().to_string()).unwrap_or_default();
        let line = line.to_string().replace('\u{fffd}', "\\ufffd");
        Self::read(&line).ok().expect("every outcome has what a record needs")
    }

    pub(super) fn read(line: &str) -> Result<Self, Flaw> {
        let record = Self::parse(line)?;
        let is_a_file_name = !record.id.contains(['/', '\\', ':']);
        is_a_file_name.then(|| Self { line: line.to_owned(), ..record }).ok_or(Flaw::Damaged)
    }

    /// The text of a replay, with this record as its second line.
    pub(super) fn written_into(&self, replay: &str) -> String {
        let (header, rest) = split_line(replay);
        format!("{header}\n{NOTE}{}\n{rest}", self.line)
    }

    /// The record in the replay that is kept under `id`. A replay from elsewhere has none.
    pub(super) fn in_replay(id: &str, replay: &str) -> Result<Option<Self>, Flaw> {
        let Some(line) = replay.lines().find_map(|line| line.trim().strip_prefix(NOTE)) else {
            let has_header = replay.lines().any(|line| format_of(line).is_some());
            return if has_header { Ok(None) } else { Err(Flaw::Damaged) };
        };
        let record = Self::read(line)?;
        if record.id == id {
            return Ok(Some(record));
        }
        let mut renamed: serde_json::Value = serde_json::from_str(line).or(Err(Flaw::Damaged))?;
        renamed["id"] = id.into();
        Self::read(&renamed.to_string()).map(Some)
    }

    /// How long it took by the game's own clock, where that was kept.
    pub(crate) fn clock(&self) -> Millis {
        self.clock_ms.unwrap_or(self.result.time_ms)
    }

    pub(crate) fn board(&self) -> Board {
        let Gist { game, mode, seed, .. } = &self.result;
        Board {
            game: game.clone(),
            mode: mode.clone(),
            league: League::of(self.origin, *seed),
            assisted: self.assisted,
            variant: self.variant.clone(),
        }
    }

    /// Whether it was played on its own merits by the rules of `board`, on whichever day.
    pub(super) fn is_a_rival_on(&self, board: &Board) -> bool {
        let is_earned = !self.assisted && self.origin != Origin::Practice;
        let Gist { game, mode, .. } = &self.result;
        is_earned && (game, mode, &self.variant) == (&board.game, &board.mode, &board.variant)
    }
}

fn variant_of(mode: &Playable) -> Variant {
    mode.variant().into_iter().collect()
}

/// The games that are ranked together.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Board {
    pub(crate) game: String,
    pub(crate) mode: String,
    league: League,
    assisted: bool,
    variant: Variant,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum League {
    Open,
    Practice,
    /// The dailies of all days, which are only shown together.
    Dailies,
    /// The latest day sorts first.
    Daily(Reverse<u64>),
}

impl League {
    fn of(origin: Origin, seed: Seed) -> Self {
        match origin {
            Origin::Fresh | Origin::Seeded => Self::Open,
            Origin::Practice => Self::Practice,
            Origin::Daily => Self::Daily(Reverse(seed.0)),
        }
    }
}

impl Board {
    /// The board of the mode's unaided games.
    pub(crate) fn open(mode: &Playable) -> Self {
        Self {
            game: mode.about().name.to_owned(),
            mode: mode.name().to_owned(),
            league: League::Open,
            assisted: false,
            variant: variant_of(mode),
        }
    }

    pub(crate) fn of(origin: Origin, session: &Session) -> Self {
        let league = League::of(origin, session.seed());
        Self { league, assisted: session.is_assisted(), ..Self::open(session.playable()) }
    }

    /// The board of today's daily by the same rules.
    pub(crate) fn today(self) -> Self {
        Self { league: League::of(Origin::Daily, daily_seed()), ..self }
    }

    pub(super) fn of_all_days(self) -> Self {
        if self.day().is_some() { Self { league: League::Dailies, ..self } } else { self }
    }

    pub(super) fn day(&self) -> Option<Reverse<u64>> {
        match self.league {
            League::Daily(day) => Some(day),
            League::Open | League::Practice | League::Dailies => None,
        }
    }

    /// Its mode, and what sets it apart.
    pub(crate) fn name(&self, cabinets: &[Cabinet]) -> Text {
        let ((_, mode), apart) =
            (titles(&self.game, &self.mode, cabinets), self.distinction(cabinets));
        Text::each(|lang| match apart.get(lang) {
            "" => mode.get(lang).to_owned(),
            apart => format!("{} ({apart})", mode.get(lang)),
        })
    }

    /// What sets it apart from the mode's own board, which has nothing here.
    pub(super) fn distinction(&self, cabinets: &[Cabinet]) -> Text {
        let league = match self.league {
            League::Open => None,
            League::Practice => Some(Text::new("practice", "연습")),
            League::Dailies => Some(Text::new("daily", "오늘의 도전")),
            League::Daily(day) => {
                let day = day_of(Seed(day.0));
                Some(text!("daily {day}", "오늘의 도전 {day}"))
            }
        };
        let assisted = self.assisted.then_some(Text::new("assisted", "도움 받음"));
        let mode = find_mode(&self.game, &self.mode, cabinets);
        let rules = self.variant.iter().map(|(name, value)| rule_text(name, value, mode));
        let parts: Vec<Text> = league.into_iter().chain(assisted).chain(rules).collect();
        Text::each(|lang| parts.iter().map(|part| part.get(lang)).collect::<Vec<_>>().join(", "))
    }
}

/// A changed rule in the words of the mode menu, or else of the command line.
fn rule_text(name: &str, value: &str, mode: Option<&Playable>) -> Text {
    const LONGEST_VALUE: usize = 16;
    let flag = mode.and_then(|mode| mode.flag(name));
    if let Some(choice) = flag.and_then(|flag| flag.choice.as_ref()) {
        let shown = choice.values.iter().find(|(offered, _)| offered == value);
        return Text::each(|lang| {
            let shown = shown.map_or(value, |(_, shown)| shown.get(lang));
            format!("{} {shown}", choice.label.get(lang)).to_lowercase()
        });
    }
    let hyphens = if flag.is_some() { "--" } else { "" };
    if value.chars().count() > LONGEST_VALUE {
        // A whole map has only to be told from the others.
        return format!("{hyphens}{name} #{}", &checksum(value.as_bytes())[..4]).into();
    }
    format!("{hyphens}{name} {value}").into()
}

/// Where a game that has just ended stands on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placing {
    merit: Merit,
    pub(crate) is_record: bool,
    /// From 1. Of two equal games the earlier stands higher.
    pub(crate) rank: Option<usize>,
    /// How many games are ranked there, with this one.
    pub(crate) of: usize,
    /// The best before it.
    pub(crate) previous: Option<Merit>,
}

impl Placing {
    /// On an empty board. Scoring nothing is no record, even there.
    pub(super) fn alone(merit: Merit) -> Self {
        let is_ranked = merit != Merit::Unranked;
        Self {
            merit,
            is_record: merit.beats(Merit::Points(0)),
            rank: is_ranked.then_some(1),
            of: is_ranked.into(),
            previous: None,
        }
    }

    /// As in "3rd of 12, best 1:02.300". A first game has nothing to be compared with.
    pub(crate) fn text(self) -> Option<Text> {
        let (best, of) = (merit_text(self.previous?), self.of);
        Some(match self.rank {
            _ if self.is_record => text!("previous best {best}", "이전 최고 기록 {best}"),
            Some(rank) => {
                let place = ordinal(rank);
                let tie = if self.previous == Some(self.merit) {
                    Text::new(" (a tie)", " (동점)")
                } else {
                    Text::new("", "")
                };
                let text =
                    text!("{place} of {of}, best {best}", "{of}판 중 {rank}위, 최고 기록 {best}");
                Text::each(|lang| [text.get(lang), tie.get(lang)].concat())
            }
            None => text!("best {best}", "최고 기록 {best}"),
        })
    }

    /// Takes an earlier game into account.
    pub(super) fn compare(&mut self, earlier: Merit) {
        self.of += usize::from(earlier != Merit::Unranked);
        if earlier.beats(self.previous.unwrap_or(Merit::Unranked)) {
            self.previous = Some(earlier);
        }
        if !self.merit.beats(earlier) {
            self.is_record = false;
            self.rank = self.rank.map(|rank| rank + 1);
        }
    }
}

/// Raises `best` to a merit that beats it, and says whether it did.
pub(crate) fn improves(best: &mut Merit, merit: Merit) -> bool {
    let is_better = merit.beats(*best);
    if is_better {
        *best = merit;
    }
    is_better
}

pub(crate) fn ordinal(rank: usize) -> String {
    let ending = match (rank % 100, rank % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        _ => "rd",
    };
    format!("{rank}{ending}")
}

/// As in `12,400` or `1:02.350`.
pub(crate) fn merit_text(merit: Merit) -> String {
    match merit {
        Merit::Points(points) => grouped(points),
        Merit::Time(time) => time.stopwatch(),
        _ => "-".to_owned(),
    }
}

/// A number with commas between its thousands.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The titles of a stored game and mode, or their bare names if this arcade lacks them.
pub(crate) fn titles(game: &str, mode: &str, cabinets: &[Cabinet]) -> (Text, Text) {
    let cabinet = cabinets.iter().find(|cabinet| cabinet.about().name == game);
    let playable = find_mode(game, mode, cabinets);
    (
        cabinet.map_or_else(|| game.to_owned().into(), |cabinet| cabinet.about().title.clone()),
        playable.map_or_else(|| mode.to_owned().into(), |playable| playable.title().clone()),
    )
}

fn find_mode<'a>(game: &str, mode: &str, cabinets: &'a [Cabinet]) -> Option<&'a Playable> {
    let cabinet = cabinets.iter().find(|cabinet| cabinet.about().name == game)?;
    cabinet.modes().iter().find(|known| known.name() == mode)
}
