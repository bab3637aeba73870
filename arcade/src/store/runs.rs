//! The `saves/` folder: games that go on, and the steps by which one ends.
//!
//! A game has ended once its replay is written there. Filing it takes three more steps, each of
//! which can be done twice, so whoever finds such a replay after a kill simply does them all.

use std::fs;
use std::io::{self, ErrorKind};
use std::sync::atomic::Ordering;
use std::time::Duration;

use oraksil_engine::{Cabinet, Session, Text};

use super::folder::{self, Folder, cause, is_missing};
use super::format::Flaw;
use super::index::Index;
use super::lock::Lock;
use super::run::Shared;
use super::{Record, Run, SaveCard, replace_file, save};
use crate::errands::locked;

/// Another arcade holds a claim this long only if it is playing that game.
const PATIENCE: Duration = Duration::from_millis(250);
const NOT_READ: Text = Text::new("Saved game not read", "저장된 게임을 읽지 못했습니다");
const NOT_DELETED: Text = Text::new("Saved game not deleted", "저장된 게임을 지우지 못했습니다");
const NOT_KEPT: Text = Text::new("Record not kept", "기록을 남기지 못했습니다");
const NOT_FILED: Text = Text::new("Record kept, to be filed later", "기록은 나중에 정리합니다");

pub(super) struct Runs<'a>(pub(super) &'a Folder);

impl Runs<'_> {
    fn claim(&self, run: &Shared) -> io::Result<()> {
        let mut claim = locked(&run.claim);
        if claim.is_none() {
            *claim = Some(Lock::take(self.0.claim(&run.id), PATIENCE)?);
        }
        Ok(())
    }

    fn fail(&self, what: &Text, error: &io::Error) -> Text {
        self.0.report(what, &cause(error), self.0.root())
    }

    pub(super) fn save(&self, run: &Shared, session: &Session) {
        let text = save::write(run.origin, session);
        let write = |()| replace_file(&self.0.save(&run.id), text.as_bytes());
        let written = self.claim(run).and_then(write);
        let had_failed = run.last_save_failed.swap(written.is_err(), Ordering::SeqCst);
        if let Err(error) = written {
            self.fail(&Text::new("Game not saved", "게임을 저장하지 못했습니다"), &error);
        } else if had_failed {
            self.0.tell(Text::new("Game saved after all", "게임을 뒤늦게 저장했습니다"));
        }
    }

    /// Whether the disk has the game as it was last saved.
    pub(super) fn is_saved(&self, run: &Shared) -> bool {
        !run.last_save_failed.load(Ordering::SeqCst) && self.0.save(&run.id).exists()
    }

    pub(super) fn discard(&self, run: &Shared) -> Result<(), Text> {
        let path = self.0.save(&run.id);
        if path.exists() {
            let removed = self.claim(run).and_then(|()| folder::remove(&path));
            removed.map_err(|error| self.refusal(&NOT_DELETED, &error))?;
        }
        self.release(run);
        Ok(())
    }

    /// That a game is open elsewhere is an answer, not a trouble to be told again at the exit.
    fn refusal(&self, what: &Text, error: &io::Error) -> Text {
        if error.kind() != ErrorKind::WouldBlock {
            return self.fail(what, error);
        }
        Text::new("This game is open in another oraksil.", "다른 oraksil에서 하고 있는 게임입니다.")
    }

    fn release(&self, run: &Shared) {
        if let Some(claim) = locked(&run.claim).take_if(|_| !self.0.save(&run.id).exists()) {
            claim.remove();
        }
    }

    /// Ends a run, and says whether its record is on the disk.
    pub(super) fn finish(&self, run: &Shared, record: &Record, replay: &str) -> bool {
        let text = record.written_into(replay);
        let write = || {
            self.claim(run).and_then(|()| replace_file(&self.0.unfiled(&run.id), text.as_bytes()))
        };
        // A death ends the save even if it cannot be recorded, and that may make room for it.
        let written = write().or_else(|_| self.end_save(record).and_then(|()| write()));
        let is_kept = written.is_ok();
        if let Err(error) = written.and_then(|()| self.file(record)) {
            self.fail(&if is_kept { NOT_FILED } else { NOT_KEPT }, &error);
        }
        self.release(run);
        is_kept
    }

    /// Tries again to keep a game that the disk did not take, and says whether it now has.
    pub(super) fn finish_late(&self, record: &Record, replay: &str) -> bool {
        let run = Run::known(record.id.clone(), record.origin, None);
        let is_kept = self.finish(&run.shared(), record, replay);
        if is_kept {
            self.0.tell(Text::new("Record kept after all", "기록을 뒤늦게 남겼습니다"));
        }
        is_kept
    }

    fn file(&self, record: &Record) -> io::Result<()> {
        self.end_save(record)?;
        Index(self.0).put(record)?;
        fs::create_dir_all(self.0.replays())?;
        folder::rename(&self.0.unfiled(&record.id), &self.0.replay(&record.id))
    }

    fn end_save(&self, record: &Record) -> io::Result<()> {
        match self.card(&record.id) {
            Ok(card) if is_ended_by(&card, record) => folder::remove(&self.0.save(&record.id)),
            _ => Ok(()),
        }
    }

    fn card(&self, id: &str) -> Result<SaveCard, Flaw> {
        let path = self.0.save(id);
        match SaveCard::read(id, &folder::read(&path, SaveCard::REACH)?) {
            Err(Flaw::Damaged) => {
                SaveCard::salvage(id, &folder::read_whole(&path)?).ok_or(Flaw::Damaged)
            }
            card => card,
        }
    }

    fn unfiled(&self, id: &str) -> Option<Record> {
        let path = self.0.unfiled(id);
        let text = folder::read_whole(&path).ok()?;
        Record::in_replay(id, &text).map_err(|flaw| self.0.reject(&NOT_KEPT, &path, &flaw)).ok()?
    }

    /// Clears up after killed arcades. Returns the games that have ended but are still not filed.
    pub(super) fn tidy(&self) -> Vec<Record> {
        let mut waiting = Vec::new();
        for name in self.0.list(&self.0.saves()) {
            let draft = folder::draft_of(&name);
            let Some((id, kind)) = draft.unwrap_or(&name).rsplit_once('.') else { continue };
            let has_save = || self.0.save(id).exists();
            let is_left_over = match kind {
                "save" => draft.is_some(),
                "replay" => !id.starts_with('.'),
                "lock" => !has_save(),
                _ => false,
            };
            if !is_left_over {
                continue;
            }
            let claim = Lock::take(self.0.claim(id), Duration::ZERO).ok();
            if draft.is_some() && claim.is_some() {
                // It is tried again the next time.
                let _ = folder::remove(&self.0.saves().join(&name));
            } else if draft.is_none() && kind == "replay" {
                let is_filed = |record: &Record| claim.is_some() && self.file(record).is_ok();
                waiting.extend(self.unfiled(id).filter(|record| !is_filed(record)));
            }
            if let Some(claim) = claim.filter(|_| !has_save()) {
                claim.remove();
            }
        }
        waiting
    }

    /// The newest first.
    pub(super) fn cards(&self) -> Vec<SaveCard> {
        let waiting = self.tidy();
        let mut cards = Vec::new();
        let names = self.0.list(&self.0.saves());
        let ids = names.iter().filter_map(|name| name.strip_suffix(".save"));
        for id in ids.filter(|id| !id.starts_with('.')) {
            match self.card(id) {
                Ok(card) if waiting.iter().any(|record| is_ended_by(&card, record)) => {}
                Ok(card) => cards.push(card),
                Err(Flaw::Unreadable(error)) if is_missing(&error) => {}
                Err(flaw) => drop(self.0.reject(&NOT_READ, &self.0.save(id), &flaw)),
            }
        }
        cards.sort_by_key(|card| std::cmp::Reverse(card.saved));
        cards
    }

    pub(super) fn load(&self, id: &str, cabinets: &[Cabinet]) -> Result<(Run, Session), Text> {
        let claim = match Lock::take(self.0.claim(id), PATIENCE) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                return Err(self.refusal(&NOT_READ, &error));
            }
            // A home that cannot be written still plays, and the first save says so.
            claim => claim.ok(),
        };
        let gone = Text::new("This game has ended meanwhile.", "그사이에 끝난 게임입니다.");
        let path = self.0.save(id);
        let text = folder::read_whole(&path).map_err(Flaw::from);
        let resumed = match text.and_then(|text| save::resume(id, &text, cabinets)) {
            Ok(resumed) => resumed,
            Err(Flaw::Unreadable(error)) if is_missing(&error) => return Err(gone),
            Err(flaw) => return Err(self.0.reject(&NOT_READ, &path, &flaw)),
        };
        if self.unfiled(id).is_some_and(|record| is_ended_by(&resumed.card, &record)) {
            return Err(gone);
        }
        if !resumed.was_whole {
            let what = Text::new("Saved game mended", "저장된 게임을 복구했습니다");
            self.0.report_damage(&what, &path, self.0.copy_aside(&path).ok().as_deref());
        }
        Ok((Run::known(id.to_owned(), resumed.card.origin, claim), resumed.session))
    }
}

/// A save that has come further than its game's record is of an encore, which lives on.
fn is_ended_by(card: &SaveCard, record: &Record) -> bool {
    card.id == record.id && (card.time_ms, card.inputs) <= (record.result.time_ms, record.inputs)
}
