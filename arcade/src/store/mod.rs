//! The files that hold records and saves. `docs/records.md` describes them.

mod folder;
mod format;
mod home;
mod index;
mod lock;
mod record;
mod replace;
mod run;
mod runs;
mod save;
mod scores;
mod shelf;
mod stamp;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::sync::{Arc, Mutex};

use folder::Folder;
pub use folder::cause;
pub use home::Home;
pub(crate) use lock::Lock;
use oraksil_engine::{Cabinet, Merit, Replay, Seed, Session, Status, Text};
pub(crate) use record::{Board, Placing, Record, grouped, improves, merit_text, ordinal, titles};
pub use replace::replace_file;
pub(crate) use run::{Origin, Run};
pub(crate) use save::SaveCard;
pub use scores::Scores;
pub(crate) use scores::Standing;
use scores::standings;
use shelf::Shelf;
pub use stamp::daily_seed;
pub(crate) use stamp::{Stamp, day_of};

use crate::errands::{Errands, Pending, locked};
use crate::troubles::Troubles;

/// Records and saves. No call waits for the disk, and calls take effect in their order.
pub(crate) struct Store {
    shelf: Arc<Mutex<Shelf>>,
    /// Without a home there is nothing to wait for.
    disk: Option<Errands>,
}

/// Which earlier game is wanted for a race: the best unaided one by the same rules, or none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contender {
    None,
    OfAnySeed,
    OfSeed(Seed),
}

pub(crate) struct ToBeat {
    /// Among the other games that a game is ranked with.
    pub(crate) best: Option<Merit>,
    /// The [`Contender`], if there is one.
    pub(crate) rival: Option<Replay>,
}

impl Store {
    /// Without a home, records last until the program ends, and nothing is saved.
    pub(crate) fn new(home: Option<Home>, disk: Errands, troubles: Troubles) -> Self {
        let folder = home.map(|home| Folder::new(&home, troubles));
        let disk = folder.is_some().then_some(disk);
        Self { shelf: Arc::new(Mutex::new(Shelf::new(folder))), disk }
    }

    pub(crate) fn has_a_home(&self) -> bool {
        self.disk.is_some()
    }

    fn ask<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&mut Shelf) -> T + Send + 'static,
    ) -> Pending<T> {
        let shared = Arc::clone(&self.shelf);
        let errand = move || errand(&mut locked(&shared));
        match &self.disk {
            Some(disk) => disk.run(errand),
            None => Pending::ready(errand()),
        }
    }

    /// As [`ask`](Self::ask), for a search of every record that a screen can open without.
    fn search<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&Shelf) -> T + Send + 'static,
    ) -> Pending<T> {
        let shared = Arc::clone(&self.shelf);
        let errand = move || errand(&locked(&shared));
        match &self.disk {
            Some(disk) => disk.run_after_drawing(errand),
            None => Pending::ready(errand()),
        }
    }

    /// What a game is up against.
    pub(crate) fn to_beat(
        &self,
        run: &Run,
        session: &Session,
        contender: Contender,
        cabinets: &[Cabinet],
    ) -> Pending<ToBeat> {
        let (id, board) = (run.shared().id.clone(), Board::of(run.origin(), session));
        let cabinets = if contender == Contender::None { Vec::new() } else { cabinets.to_vec() };
        self.search(move |shelf| {
            let may_race = |record: &Record| match contender {
                Contender::None => false,
                Contender::OfAnySeed => true,
                Contender::OfSeed(seed) => seed == record.result.seed,
            };
            let [best, rival] = shelf
                .bests([&|record| record.id != id && record.board() == board, &|record| {
                    may_race(record) && record.is_a_rival_on(&board)
                }]);
            let rival = rival.and_then(|rival| shelf.replay(&rival.id, &cabinets).ok());
            ToBeat { best: best.map(|best| best.merit), rival }
        })
    }

    /// The best merit on each of a game's boards that has one.
    pub(crate) fn bests(&self, game: &'static str) -> Pending<BTreeMap<Board, Merit>> {
        self.search(move |shelf| {
            shelf.fold(BTreeMap::new(), |bests, record| {
                if record.result.game == game && record.merit != Merit::Unranked {
                    improves(bests.entry(record.board()).or_insert(record.merit), record.merit);
                }
            })
        })
    }

    /// Records a game that is over, and ends its save. After an encore, the new record takes the
    /// place of the first.
    pub(crate) fn finish(&self, run: &Run, session: Session) -> Pending<Placing> {
        let run = run.shared();
        locked(&run.unsaved).take();
        self.ask(move |shelf| shelf.finish(&run, &session))
    }

    /// Saves a game that goes on. While the disk is busy, only the latest state waits for it.
    pub(crate) fn save(&self, run: &Run, session: Session) {
        let run = run.shared();
        if session.status() == Status::Playing && locked(&run.unsaved).replace(session).is_none() {
            self.ask(move |shelf| {
                let latest = locked(&run.unsaved).take();
                if let Some((runs, session)) = shelf.runs().zip(latest) {
                    runs.save(&run, &session);
                }
            });
        }
    }

    /// Whether the game could be continued.
    pub(crate) fn is_saved(&self, run: &Run) -> Pending<bool> {
        let run = run.shared();
        self.ask(move |shelf| shelf.runs().is_some_and(|runs| runs.is_saved(&run)))
    }

    /// Offers the disk the finished games that it did not take: room may have been made since.
    pub(crate) fn offer_again(&self) {
        self.ask(Shelf::offer_again);
    }

    /// Gives a game up, with no record.
    pub(crate) fn discard(&self, run: &Run) -> Pending<Result<(), Text>> {
        let run = run.shared();
        locked(&run.unsaved).take();
        self.ask(move |shelf| shelf.runs().map_or(Ok(()), |runs| runs.discard(&run)))
    }

    /// Deletes a save, unless it is being played.
    pub(crate) fn delete(&self, card: &SaveCard) -> Pending<Result<(), Text>> {
        self.discard(&Run::known(card.id.clone(), card.origin, None))
    }

    /// The saved games, the newest first.
    pub(crate) fn saves(&self) -> Pending<Vec<SaveCard>> {
        self.ask(|shelf| shelf.runs().map(|runs| runs.cards()).unwrap_or_default())
    }

    /// Takes a saved game up, unless it is being played.
    pub(crate) fn load(
        &self,
        card: &SaveCard,
        cabinets: &[Cabinet],
    ) -> Pending<Result<(Run, Session), Text>> {
        let (id, cabinets) = (card.id.clone(), cabinets.to_vec());
        self.ask(move |shelf| shelf.runs().expect("cards come from a home").load(&id, &cabinets))
    }

    /// Every finished game, on its board. The dailies of all days share one.
    pub(crate) fn standings(&self, cabinets: &[Cabinet]) -> Pending<Vec<Standing>> {
        let cabinets = cabinets.to_vec();
        self.ask(move |shelf| {
            standings(shelf.all(), |record| record.board().of_all_days(), &cabinets)
        })
    }

    pub(crate) fn replay(
        &self,
        record: &Record,
        cabinets: &[Cabinet],
    ) -> Pending<Result<Replay, Text>> {
        let (id, cabinets) = (record.id.clone(), cabinets.to_vec());
        self.ask(move |shelf| shelf.replay(&id, &cabinets))
    }

    /// Whether this word has never been asked about before, as far as the disk remembers.
    pub(crate) fn first_time(&self, word: &'static str) -> Pending<bool> {
        self.ask(move |shelf| {
            shelf.folder.as_ref().is_none_or(|folder| {
                let seen = folder.root().join("seen");
                let mark = fs::create_dir_all(&seen).map(|()| File::create_new(seen.join(word)));
                !matches!(mark, Ok(Err(error)) if error.kind() == ErrorKind::AlreadyExists)
            })
        })
    }
}
