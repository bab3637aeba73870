//! The long check of the dungeon: `cargo bench -p oraksil-rogue -- [SEEDS]`. It fails on a broken
//! rule or a missed balance target. Times depend on the machine, so it only prints them.

mod games;
#[path = "../../tests/soundness/mod.rs"]
mod soundness;
mod targets;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use oraksil_engine::{Cabinet, Canvas, Frame, Lang, Millis, Playable, Rng, Seed, Session};
use oraksil_rogue::Rogue;

use games::{Run, play};
use targets::win_rate;

const AN_HOUR: Millis = Millis::seconds(3600);
const HEROES: [&str; 4] = ["keeper", "haenyeo", "mudang", "wrestler"];

fn dungeon() -> Playable {
    Cabinet::of::<Rogue>().mode("dungeon").unwrap()
}

/// Says whether each hero's win rate is on target. Each has seeds of their own: a seed fixes the
/// charms on offer, so four runs of one seed would count its luck four times for the same charms.
fn play_each_hero(bot: &str, seeds: u64, is_on_target: fn(f64) -> bool) -> (Vec<Run>, bool) {
    let (mut all, mut is_met) = (Vec::new(), true);
    for (first, hero) in (0..).step_by(seeds as usize).zip(HEROES) {
        let (start, runs) = (Instant::now(), play(bot, &[hero], 0, first..first + seeds));
        let (rate, pace) = (win_rate(&runs), seeds as f64 / start.elapsed().as_secs_f64());
        println!("{bot} {hero}: wins {rate:.1}%, {pace:.1} games a second with their replays");
        is_met &= is_on_target(rate);
        all.extend(runs);
    }
    (all, is_met)
}

/// The win rate under each vow, with the heroes taking turns at the seeds.
fn climb_ladder(no_vow: f64, seeds: u64) -> (Vec<f64>, bool) {
    let (mut rates, mut is_faultless) = (vec![no_vow], true);
    for vow in 1..=10 {
        let runs = play("skilled", &HEROES, vow, 0..seeds);
        println!("vow {vow}: wins {:.1}%", win_rate(&runs));
        is_faultless &= targets::are_faultless(&runs);
        rates.push(win_rate(&runs));
    }
    (rates, is_faultless)
}

fn at_depth(dungeon: &Playable, depth: u64) -> Playable {
    dungeon.clone().with("depth", &depth.to_string()).unwrap()
}

/// Checks every level of every seed as it is made, and one level of each after stray inputs.
fn levels_are_sound(dungeon: &Playable, seeds: u64) -> bool {
    let mut defects = Vec::new();
    for (seed, depth) in (0..seeds).flat_map(|seed| (1..=8).map(move |depth| (seed, depth))) {
        let mut session = at_depth(dungeon, depth).start(Seed(seed));
        let find_defect = |session: &Session| soundness::find_defect(session.game().unwrap());
        defects.extend(find_defect(&session).map(|defect| (seed, depth, defect)));
        if seed % 8 + 1 == depth {
            let mut rng = Rng::new(Seed(seed));
            for _ in 0..500 {
                session.input(Millis::ZERO, soundness::stray_input(dungeon, &mut rng));
            }
            defects.extend(find_defect(&session).map(|defect| (seed, depth, defect)));
        }
    }
    println!("unsound levels, of {}: {defects:?}", seeds * 8);
    defects.is_empty()
}

fn print_spread(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let (median, slow) = (times[times.len() / 2], times[times.len() * 99 / 100]);
    println!("{what}: median {median:.1?}, 99th percentile {slow:.1?}");
}

/// From an input to the finished frame, over whole games of the skilled bot.
fn answer_times(dungeon: &Playable) -> Vec<Duration> {
    let (mut times, mut frame) = (Vec::new(), Frame::default());
    for seed in 0..10 {
        let replay = dungeon.simulate(Seed(seed), None, AN_HOUR).unwrap().replay();
        let mut session = replay.start();
        // The steps of a walk share a time, and come from one key.
        for inputs in replay.inputs().chunk_by(|a, b| a.0 == b.0) {
            let (start, time) = (Instant::now(), inputs[0].0);
            for &(time, input) in inputs {
                session.input(time, input);
            }
            frame.reset(Canvas::GAME_SIZE);
            session.draw(&mut frame.canvas(Lang::Korean).at_time(time));
            times.push(start.elapsed());
        }
    }
    times
}

fn level_times(dungeon: &Playable) -> Vec<Duration> {
    let mut times = Vec::new();
    for depth in 1..=8 {
        let dungeon = at_depth(dungeon, depth);
        times.extend((0..200).map(|seed| {
            let start = Instant::now();
            std::hint::black_box(dungeon.start(Seed(seed)));
            start.elapsed()
        }));
    }
    times
}

fn main() -> ExitCode {
    let seeds = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(1000);
    let (skilled, skill_wins) =
        play_each_hero("skilled", seeds, |rate| (25.0..=50.0).contains(&rate));
    let mut checks = vec![
        ("skill wins 25-50% with each hero", skill_wins),
        ("sound games of the skilled bot", targets::are_faultless(&skilled)),
        ("waits under 10%", targets::waits_are_few(&skilled)),
        ("under half of the offers shared", targets::offers_differ(&skilled)),
        ("no cause of 20% of deaths", targets::deaths_vary(&skilled)),
        ("no charm or pair doubles wins", targets::no_charm_doubles_wins(&skilled)),
        ("every phase of every won fight", targets::bosses_use_every_phase(&skilled)),
    ];
    for bot in ["routine", "brawler"] {
        let (runs, loses) = play_each_hero(bot, seeds, |rate| rate < 3.0);
        checks.push(("routine and brawling win under 3%", loses));
        checks.push(("sound games of the simple bots", targets::are_faultless(&runs)));
    }
    let (rates, is_faultless) = climb_ladder(win_rate(&skilled), seeds);
    checks.extend([
        ("the ladder falls to 2-10%", targets::ladder_falls(&rates)),
        ("sound games under vows", is_faultless),
        ("sound levels", levels_are_sound(&dungeon(), seeds)),
    ]);
    print_spread("a key", answer_times(&dungeon()));
    print_spread("a level", level_times(&dungeon()));
    let missed: Vec<_> =
        checks.iter().filter(|(_, is_met)| !is_met).map(|(name, _)| name).collect();
    if missed.is_empty() {
        return ExitCode::SUCCESS;
    }
    eprintln!("missed: {missed:?}");
    ExitCode::FAILURE
}
