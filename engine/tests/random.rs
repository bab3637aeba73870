//! Every replay ever recorded depends on these numbers.

use oraksil_engine::{Rng, Seed};

#[test]
fn a_seed_gives_the_numbers_that_it_always_has() {
    let mut rng = Rng::new(Seed(7));
    let mut cards = [1, 2, 3, 4, 5, 6, 7];
    rng.shuffle(&mut cards);
    let drawn = (rng.below(1000), rng.range(-50..=50), *rng.pick(&cards), rng.chance(1, 2));
    let aside = Rng::stream(Seed(u64::MAX), 3).below(1_000_000);
    assert_eq!(
        format!("{cards:?} {drawn:?} {aside}"),
        "[6, 7, 4, 5, 1, 3, 2] (468, 30, 4, true) 223608"
    );
}

#[test]
fn neighbouring_seeds_start_evenly() {
    let mut counts = [0; 7];
    for seed in 0..7000 {
        counts[Rng::new(Seed(seed)).below(7) as usize] += 1;
    }
    assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}
