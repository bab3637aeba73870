//! Plays the bots' games, on every core.

use std::num::NonZero;
use std::ops::Range;
use std::thread;

use oraksil_engine::{Cabinet, Outcome, Playable, Replay, Seed, Status};
use oraksil_rogue::Rogue;
use serde_json::Value;

use crate::{AN_HOUR, soundness};

/// One game that a bot has played.
pub(crate) struct Run {
    pub(crate) outcome: Outcome,
    /// The counts that a saved game has, and its result does not.
    pub(crate) tally: Value,
    pub(crate) is_won: bool,
    /// What was wrong with it, whether it was won or lost.
    pub(crate) fault: Option<&'static str>,
}

impl Run {
    pub(crate) fn get(&self, key: &str) -> &Value {
        self.outcome.get(key).unwrap()
    }

    pub(crate) fn number(&self, key: &str) -> u64 {
        self.get(key).as_u64().unwrap()
    }
}

fn play_one(mode: &Playable, bot: &str, seed: u64) -> Run {
    let session = mode.simulate(Seed(seed), Some(bot), AN_HOUR).unwrap();
    let outcome = session.outcome();
    let again = Replay::parse(&session.replay().to_string(), &[Cabinet::of::<Rogue>()]).unwrap();
    let fault = (session.status() == Status::Playing)
        .then_some("stuck")
        .or_else(|| (again.play().outcome() != outcome).then_some("replayed differently"))
        .or_else(|| soundness::find_defect(session.game().unwrap()));
    let tally = session.state()["Dungeon"]["world"]["journal"]["tally"].take();
    Run { outcome, tally, is_won: session.status() == Status::Won, fault }
}

/// Plays the seeds, with each of the heroes in turn.
pub(crate) fn play(bot: &str, heroes: &[&str], vow: usize, seeds: Range<u64>) -> Vec<Run> {
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    let play_share = |first: usize| {
        let dungeon = crate::dungeon().with("vow", &vow.to_string()).unwrap();
        let games = seeds.clone().zip(heroes.iter().cycle()).skip(first).step_by(threads);
        let runs = games
            .map(|(seed, hero)| play_one(&dungeon.clone().with("hero", hero).unwrap(), bot, seed));
        runs.collect::<Vec<_>>()
    };
    let mut runs: Vec<Run> = thread::scope(|scope| {
        let shares: Vec<_> =
            (0..threads).map(|first| scope.spawn(move || play_share(first))).collect();
        shares.into_iter().flat_map(|share| share.join().unwrap()).collect()
    });
    runs.sort_by_key(|run| run.number("seed"));
    runs
}
