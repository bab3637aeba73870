//! Finished games, wherever they are: filed, waiting to be, or only in memory.

use oraksil_engine::{Cabinet, Merit, Replay, Session, Text};

use super::folder::{self, Folder, is_missing};
use super::format::{Flaw, parse_replay};
use super::index::Index;
use super::run::Shared;
use super::runs::Runs;
use super::{Placing, Record};

pub(super) struct Shelf {
    pub(super) folder: Option<Folder>,
    /// Games that the disk did not take. They count all the same, and it is offered them again.
    unkept: Vec<(Record, Replay)>,
}

impl Shelf {
    pub(super) fn new(folder: Option<Folder>) -> Self {
        Self { folder, unkept: Vec::new() }
    }

    pub(super) fn runs(&self) -> Option<Runs<'_>> {
        self.folder.as_ref().map(Runs)
    }

    /// The records that the index lacks, or has an older form of.
    fn unlisted(&self) -> Vec<Record> {
        let mut records = self.runs().map(|runs| runs.tidy()).unwrap_or_default();
        records.retain(|record| self.unkept.iter().all(|(later, _)| later.id != record.id));
        records.extend(self.unkept.iter().map(|(record, _)| record.clone()));
        records
    }

    /// Every record, the oldest first.
    pub(super) fn all(&self) -> Vec<Record> {
        let unlisted = self.unlisted();
        let mut records = self.folder.as_ref().map(|it| Index(it).all()).unwrap_or_default();
        records.retain(|record| unlisted.iter().all(|later| later.id != record.id));
        records.extend(unlisted);
        if !records.is_sorted_by_key(|record| record.ended) {
            records.sort_by_cached_key(|record| record.ended);
        }
        records
    }

    /// Goes through every record, in the same little memory however many there are.
    pub(super) fn fold<T: Clone>(&self, start: T, step: impl Fn(&mut T, &Record)) -> T {
        let (unlisted, mut sum) = (self.unlisted(), start.clone());
        let visit = |sum: &mut T, record: &Record| {
            if unlisted.iter().all(|later| later.id != record.id) {
                step(sum, record);
            }
        };
        if let Some(index) = self.folder.as_ref().map(Index)
            && index.skim(|record| visit(&mut sum, record)).is_none()
        {
            sum = start;
            index.all().iter().for_each(|record| visit(&mut sum, record));
        }
        for record in &unlisted {
            step(&mut sum, record);
        }
        sum
    }

    /// For each test, the first to be the best among the records that pass it.
    pub(super) fn bests<const N: usize>(
        &self,
        tests: [&dyn Fn(&Record) -> bool; N],
    ) -> [Option<Record>; N] {
        self.fold([const { None::<Record> }; N], |bests, record| {
            for (best, passes) in bests.iter_mut().zip(tests) {
                let to_beat = best.as_ref().map_or(Merit::Unranked, |best| best.merit);
                if record.merit.beats(to_beat) && passes(record) {
                    *best = Some(record.clone());
                }
            }
        })
    }

    pub(super) fn finish(&mut self, run: &Shared, session: &Session) -> Placing {
        let replay = session.replay();
        let record = Record::new(run, session, replay.inputs().len());
        self.unkept.retain(|(earlier, _)| earlier.id != record.id);
        let is_kept =
            self.runs().is_some_and(|runs| runs.finish(run, &record, &replay.to_string()));
        let board = record.board();
        let placing = self.fold(Placing::alone(record.merit), |placing, other| {
            if other.id != record.id && other.board() == board {
                placing.compare(other.merit);
            }
        });
        if is_kept {
            self.offer_again();
        } else {
            self.unkept.push((record, replay));
        }
        placing
    }

    pub(super) fn offer_again(&mut self) {
        if let Some(runs) = self.folder.as_ref().map(Runs) {
            self.unkept.retain(|(record, replay)| !runs.finish_late(record, &replay.to_string()));
        }
    }

    pub(super) fn replay(&self, id: &str, cabinets: &[Cabinet]) -> Result<Replay, Text> {
        if let Some((_, replay)) = self.unkept.iter().find(|(record, _)| record.id == id) {
            return Ok(replay.clone());
        }
        let gone = Text::new("This game's replay is gone.", "이 게임의 리플레이가 없습니다.");
        let Some(folder) = &self.folder else { return Err(gone) };
        let unfiled = Some(folder.unfiled(id)).filter(|path| path.exists());
        let path = unfiled.unwrap_or_else(|| folder.replay(id));
        let text = folder::read_whole(&path).map_err(Flaw::from);
        text.and_then(|text| parse_replay(&text, cabinets)).map_err(|flaw| match flaw {
            Flaw::Unreadable(error) if is_missing(&error) => gone,
            _ => folder.reject(
                &Text::new("Replay not read", "리플레이를 읽지 못했습니다"),
                &path,
                &flaw,
            ),
        })
    }
}
