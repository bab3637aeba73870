//! Leaves a second of `perft`, by processor time, and the ratio to another move generator.
//!
//! ```text
//! PERFT_PEER=/path/to/program cargo bench -p oraksil-blocks --bench perft -- IOLJSZ
//! ```
//!
//! The peer gets the queue as its argument, and must print the count somewhere in its output.
//! Both sides run as child processes, by turns, so that they meet the same machine.

use std::env;
use std::process::Command;

const USUAL_QUEUE: &str = "IOLJSZ";
const ROUNDS: usize = 9;
/// Makes this program count a queue and exit.
const COUNT: &str = "--count";

fn main() {
    let mut queues: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if env::args().any(|word| word == COUNT) {
        return println!("{}", leaves(&queues[0]));
    }
    if queues.is_empty() {
        queues.push(USUAL_QUEUE.to_owned());
    }
    for queue in queues {
        compare(&queue);
    }
}

fn leaves(queue: &str) -> u64 {
    oraksil_blocks::perft(queue).unwrap_or_else(|problem| panic!("{problem}"))
}

fn compare(queue: &str) {
    let leaves = leaves(queue);
    let mut ours = Command::new(env::current_exe().expect("the benchmark has a path"));
    ours.arg(COUNT);
    let peer = env::var_os("PERFT_PEER").map(Command::new);
    let mut sides: Vec<_> = [ours].into_iter().chain(peer).map(|side| (side, Vec::new())).collect();
    for (program, _) in &mut sides {
        program.arg(queue);
    }
    for _ in 0..ROUNDS {
        for (program, times) in &mut sides {
            times.push(seconds_to_count(program, leaves));
        }
    }
    let rates: Vec<_> = sides.iter_mut().map(|(_, times)| leaves as f64 / median(times)).collect();
    print!("{queue}: {leaves} leaves, {:.0} M a second", rates[0] / 1e6);
    if let [ours, peer] = rates[..] {
        print!("; the peer {:.0} M a second; ratio {:.2}", peer / 1e6, ours / peer);
    }
    println!();
}

fn seconds_to_count(program: &mut Command, leaves: u64) -> f64 {
    let before = seconds_of_children();
    let output = program.output().unwrap_or_else(|error| panic!("{program:?}: {error}"));
    let printed = String::from_utf8_lossy(&output.stdout);
    let agrees = printed.split_whitespace().any(|word| word.parse() == Ok(leaves));
    assert!(agrees, "{program:?} did not count {leaves}: {printed}");
    seconds_of_children() - before
}

#[cfg(unix)]
fn seconds_of_children() -> f64 {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the system keeps processor time");
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
}

/// Elsewhere the clock on the wall has to do.
#[cfg(not(unix))]
fn seconds_of_children() -> f64 {
    std::time::UNIX_EPOCH.elapsed().expect("the clock is set").as_secs_f64()
}

fn median(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
