//! `records.jsonl`: a line for each finished game.
//!
//! Every kept replay holds its own line as well, so whatever this file loses is found again.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::time::Duration;

use oraksil_engine::Text;

use super::folder::{self, Folder, is_missing};
use super::format::{Flaw, Versioned};
use super::{Lock, Record, replace_file};

const NAME: &str = "records.jsonl";
const PATIENCE: Duration = Duration::from_secs(2);
const NOT_READ: Text = Text::new("Records not read", "기록을 읽지 못했습니다");

pub(super) struct Index<'a>(pub(super) &'a Folder);

/// Every record that could be found, and the state that the file was in.
#[derive(Default)]
struct Survey {
    records: Vec<Record>,
    /// It lacks records that the replays have.
    is_behind: bool,
    is_damaged: bool,
    /// It must not be written, since it holds what this version cannot read.
    is_foreign: bool,
}

impl Index<'_> {
    fn path(&self) -> PathBuf {
        self.0.root().join(NAME)
    }

    fn lock(&self) -> io::Result<Lock> {
        Lock::take(self.0.root().join("records.lock"), PATIENCE)
    }

    /// Visits the records with one line in memory at a time. `None` if the file needs more care
    /// than that, which [`all`](Self::all) takes.
    pub(super) fn skim(&self, mut visit: impl FnMut(&Record)) -> Option<()> {
        let mut file = BufReader::new(folder::open(&self.path()).ok()?);
        let (mut line, mut is_empty) = (String::new(), true);
        while file.read_line(&mut line).ok()? > 0 {
            if !line.trim().is_empty() {
                visit(&Record::parse(&line).ok()?);
                is_empty = false;
            }
            line.clear();
        }
        (!is_empty).then_some(())
    }

    /// Every record. The file is mended on the way, if it can be.
    pub(super) fn all(&self) -> Vec<Record> {
        let survey = self.survey();
        if survey.is_foreign || !(survey.is_damaged || survey.is_behind) {
            return survey.records;
        }
        // What looked like damage may have been another arcade in the middle of a line.
        let lock = self.lock();
        let survey = if lock.is_ok() { self.survey() } else { survey };
        if lock.and_then(|_held| self.rewrite(&survey)).is_err() && survey.is_damaged {
            self.0.report_damage(&Text::new("Records", "기록"), &self.path(), None);
        }
        survey.records
    }

    /// Adds a record, in place of an earlier one of the same game.
    pub(super) fn put(&self, record: &Record) -> io::Result<()> {
        let _held = self.lock()?;
        let mut is_new = true;
        if self.skim(|other| is_new &= other.id != record.id).is_some() && is_new {
            return self.append(&record.line);
        }
        let mut survey = self.survey();
        survey.records.retain(|other| other.id != record.id);
        survey.records.push(record.clone());
        self.rewrite(&survey)
    }

    fn append(&self, line: &str) -> io::Result<()> {
        let mut file = File::options().read(true).write(true).open(self.path())?;
        let mut last = [0];
        let length = file.seek(SeekFrom::End(-1))? + 1;
        file.read_exact(&mut last)?;
        let start = if last == *b"\n" { "" } else { "\n" };
        let written = file.write_all(format!("{start}{line}\n").as_bytes());
        written.and_then(|()| file.sync_data()).inspect_err(|_| {
            // If half a line stays after all, it is kept aside as damage.
            let _ = file.set_len(length);
        })
    }

    fn rewrite(&self, survey: &Survey) -> io::Result<()> {
        if survey.is_foreign {
            return Ok(());
        }
        let (folder, path) = (self.0, self.path());
        for name in folder.list(folder.root()) {
            if folder::draft_of(&name) == Some(NAME) {
                folder::remove(&folder.root().join(name))?;
            }
        }
        let copy = survey.is_damaged.then(|| folder.copy_aside(&path)).transpose()?;
        let text: String = survey.records.iter().flat_map(|record| [&record.line, "\n"]).collect();
        replace_file(&path, text.as_bytes())?;
        if copy.is_some() {
            let what = Text::new("Records mended", "기록을 복구했습니다");
            folder.report_damage(&what, &path, copy.as_deref());
        }
        Ok(())
    }

    fn survey(&self) -> Survey {
        // Listed first: a game that another arcade files meanwhile is then not taken for lost.
        let replays = self.0.list(&self.0.replays());
        let mut survey = Survey::default();
        let mut foreign = None;
        let text = folder::read_whole(&self.path()).unwrap_or_else(|error| {
            foreign = (!is_missing(&error)).then(|| error.into());
            String::new()
        });
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            match Record::read(line) {
                Ok(record) => survey.records.push(record),
                Err(Flaw::Damaged) => survey.is_damaged = true,
                Err(flaw) => foreign = Some(flaw),
            }
        }
        if let Some(flaw) = foreign {
            survey.is_foreign = true;
            self.0.reject(&NOT_READ, &self.path(), &flaw);
        }

        let known: HashSet<&str> = survey.records.iter().map(|record| record.id.as_str()).collect();
        let ids = replays.iter().filter_map(|name| name.strip_suffix(".replay"));
        let found = self.recover(ids.filter(|id| !known.contains(id) && !id.starts_with('.')));
        survey.is_behind = !found.is_empty();
        survey.records.extend(found);
        survey
    }

    /// The records in these replays, the oldest first.
    fn recover<'a>(&self, ids: impl Iterator<Item = &'a str>) -> Vec<Record> {
        let mut found = Vec::new();
        for id in ids {
            let path = self.0.replay(id);
            let text = folder::read_whole(&path).map_err(Flaw::from);
            match text.and_then(|text| Record::in_replay(id, &text)) {
                Ok(record) => found.extend(record),
                Err(Flaw::Damaged) => drop(self.0.reject(&NOT_READ, &path, &Flaw::Damaged)),
                // There may be thousands of these, so they are told as one.
                Err(flaw) => drop(self.0.reject(&NOT_READ, &self.0.replays(), &flaw)),
            }
        }
        found.sort_by_key(|record| record.ended);
        found
    }
}
