//! The balance targets. Each prints what it measures, and says whether that is on target.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::games::Run;

/// A charm or a pair is judged once so many runs have had it.
const COMMON: usize = 30;
/// Only a run's first charms are judged, since the longer it lives the more it has.
const EARLY_CHARMS: usize = 4;

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

pub(crate) fn win_rate<'a>(runs: impl IntoIterator<Item = &'a Run>) -> f64 {
    let (wins, games) = runs
        .into_iter()
        .fold((0, 0), |(wins, games), run| (wins + usize::from(run.is_won), games + 1));
    percent(wins, games)
}

fn words(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

fn wins(runs: &[Run]) -> Vec<&Run> {
    runs.iter().filter(|run| run.is_won).collect()
}

pub(crate) fn are_faultless(runs: &[Run]) -> bool {
    for run in runs {
        if let Some(fault) = run.fault {
            println!(
                "  {fault}: {}, vow {}, seed {}",
                run.get("hero"),
                run.get("vow"),
                run.get("seed")
            );
        }
    }
    runs.iter().all(|run| run.fault.is_none())
}

pub(crate) fn waits_are_few(runs: &[Run]) -> bool {
    let wins = wins(runs);
    let total = |key| wins.iter().map(|run| run.number(key) as usize).sum::<usize>();
    let (share, turns) =
        (percent(total("waits"), total("turns")), total("turns") / wins.len().max(1));
    println!("a win takes {turns} turns, of which {share:.1}% are waits");
    share < 10.0
}

/// Compares each win with the next, as only a whole run has seen all its offers.
pub(crate) fn offers_differ(runs: &[Run]) -> bool {
    let (mut shared, mut offered) = (0, 0);
    for pair in wins(runs).windows(2) {
        let (first, second) = (words(pair[0].get("offered")), words(pair[1].get("offered")));
        shared += first.iter().filter(|charm| second.contains(charm)).count();
        offered += first.len();
    }
    println!("charms offered in both of two wins: {:.1}%", percent(shared, offered));
    percent(shared, offered) < 50.0
}

pub(crate) fn deaths_vary(runs: &[Run]) -> bool {
    let (mut by_cause, mut by_depth) = (BTreeMap::<&str, usize>::new(), [0; 8]);
    for run in runs {
        if let Some(cause) = run.get("cause").as_str() {
            *by_cause.entry(cause).or_default() += 1;
            by_depth[run.number("depth") as usize - 1] += 1;
        }
    }
    let deaths = by_depth.iter().sum();
    let mut causes = Vec::from_iter(by_cause);
    causes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let shares = causes
        .iter()
        .take(6)
        .map(|&(cause, count)| format!("{cause} {:.1}%", percent(count, deaths)));
    println!("deaths by depth: {:.1?}", by_depth.map(|count| percent(count, deaths)));
    println!("deaths by cause: {}", shares.collect::<Vec<_>>().join(", "));
    causes.iter().all(|&(_, count)| percent(count, deaths) < 20.0)
}

/// Among the runs that gained enough charms, compares those that had one or a pair with the rest.
pub(crate) fn no_charm_doubles_wins(runs: &[Run]) -> bool {
    let builds = runs
        .iter()
        .filter_map(|run| Some((words(&run.tally["gained"]).get(..EARLY_CHARMS)?.to_vec(), run)));
    let builds: Vec<(Vec<&str>, &Run)> = builds.collect();
    let mut counts = BTreeMap::<[&str; 2], usize>::new();
    for (charms, _) in &builds {
        // A charm alone is counted as a pair with itself.
        let pairs = charms.iter().flat_map(|&a| charms.iter().map(move |&b| [a, b]));
        pairs.filter(|[a, b]| a <= b).for_each(|pair| *counts.entry(pair).or_default() += 1);
    }
    let ratio = |pair: [&str; 2]| {
        let rate = |has: bool| {
            let group = builds
                .iter()
                .filter(|(charms, _)| pair.iter().all(|it| charms.contains(it)) == has);
            win_rate(group.map(|&(_, run)| run))
        };
        rate(true) / rate(false)
    };
    let common = counts.into_iter().filter(|&(_, count)| count >= COMMON);
    let mut ratios: Vec<(f64, [&str; 2])> = common.map(|(pair, _)| (ratio(pair), pair)).collect();
    ratios.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = ratios.iter().take(5).map(|(ratio, [a, b])| {
        if a == b { format!("{a} x{ratio:.2}") } else { format!("{a} and {b} x{ratio:.2}") }
    });
    println!(
        "best of {} common charms and pairs: {}",
        ratios.len(),
        best.collect::<Vec<_>>().join(", ")
    );
    ratios.iter().all(|&(ratio, _)| ratio < 2.0)
}

pub(crate) fn bosses_use_every_phase(runs: &[Run]) -> bool {
    let wins = wins(runs);
    let is_whole = |run: &&&Run| {
        let phases = words(&run.tally["boss_phases"]);
        phases.iter().filter(|&&boss| boss != "DokkaebiKing").count() == 3
    };
    let whole = wins.iter().filter(is_whole).count();
    println!("final bosses that attacked in all three phases: {whole} of {}", wins.len());
    whole == wins.len()
}

/// One rung is within the noise of the next, so each must only be below the rung three before it.
pub(crate) fn ladder_falls(rates: &[f64]) -> bool {
    rates.windows(4).all(|rungs| rungs[3] < rungs[0])
        && rates.last().is_some_and(|last| (2.0..=10.0).contains(last))
}
