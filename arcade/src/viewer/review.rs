//! Finding the steps of a replay that cost most.

use std::cmp::Reverse;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use oraksil_engine::{Replay, Verdict};

use super::tape::{Place, Tape};
use crate::errands::Errands;

/// As many as a player will look at, and as a short timeline can tell apart.
const MOST_MISTAKES: usize = 10;

/// It is made on a thread of its own, which stops when it is dropped.
pub(super) struct Review {
    /// In the order of the replay.
    mistakes: Vec<Mistake>,
    percent: usize,
    /// `None` once the last report is in.
    reports: Option<Receiver<Report>>,
}

pub(super) struct Mistake {
    /// Where its step began.
    pub(super) place: Place,
    pub(super) verdict: Verdict,
}

struct Report {
    percent: usize,
    mistake: Option<Mistake>,
}

impl Review {
    pub(super) fn of(replay: Replay, errands: &Errands) -> Self {
        let (sender, reports) = mpsc::channel();
        errands.run(move || judge(&replay, &sender));
        Self { mistakes: Vec::new(), percent: 0, reports: Some(reports) }
    }

    /// A mistake at the place that is `shown` stays for as long as it is, even among worse ones.
    pub(super) fn catch_up(&mut self, shown: Place) {
        while let Some(reports) = &self.reports {
            match reports.try_recv() {
                Ok(Report { percent, mistake }) => {
                    self.percent = percent;
                    self.mistakes.extend(mistake);
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.reports = None,
            }
        }
        let rank = |mistake: &Mistake| (Reverse(mistake.verdict.cost()), mistake.place);
        let mut ranks: Vec<_> = self.mistakes.iter().map(rank).collect();
        ranks.sort_unstable();
        if let Some(&too_slight) = ranks.get(MOST_MISTAKES) {
            self.mistakes.retain(|mistake| rank(mistake) < too_slight || mistake.place == shown);
        }
    }

    /// How far it has come, until it is done.
    pub(super) fn percent(&self) -> Option<usize> {
        self.reports.as_ref().map(|_| self.percent)
    }

    pub(super) fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The first mistake after `place`, going round to the start.
    pub(super) fn after(&self, place: Place) -> Option<Place> {
        let mut places = self.mistakes.iter().map(|mistake| mistake.place);
        places.clone().find(|&other| other > place).or(places.next())
    }

    /// The last mistake before `place`, going round to the end.
    pub(super) fn before(&self, place: Place) -> Option<Place> {
        let mut places = self.mistakes.iter().map(|mistake| mistake.place).rev();
        places.clone().find(|&other| other < place).or(places.next())
    }
}

fn judge(replay: &Replay, reports: &Sender<Report>) {
    let (mut before, mut after) = (Tape::new(replay), Tape::new(replay));
    let (end, mut worst) = (Place::end(replay), [0; MOST_MISTAKES]);
    while after.tick(end, replay) {
        if after.step() == before.place() {
            continue;
        }
        // A verdict holds a whole game, so only one that is among the worst so far is sent.
        let verdict = before.session.review(&after.session).filter(|it| it.cost() > worst[0]);
        if let Some(verdict) = &verdict {
            worst[0] = verdict.cost();
            worst.sort_unstable();
        }
        let mistake = verdict.map(|verdict| Mistake { place: before.place(), verdict });
        let percent = (after.place().time.0 * 100 / (end.time.0 + 1)) as usize;
        if reports.send(Report { percent, mistake }).is_err() {
            return;
        }
        before.run_to(after.place(), replay);
    }
}
