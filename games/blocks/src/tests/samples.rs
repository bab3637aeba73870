//! A recorded game of each mode, which every later release must play to the same result.

use oraksil_engine::{Cabinet, Replay};

use crate::Blocks;

#[test]
fn every_mode_plays_its_recorded_sample_alike() {
    let cabinets = [Cabinet::of::<Blocks>()];
    for mode in cabinets[0].modes() {
        let path = format!("{}/samples/{}.replay", env!("CARGO_MANIFEST_DIR"), mode.name());
        let replay = Replay::parse(&std::fs::read_to_string(&path).unwrap(), &cabinets).unwrap();
        assert_eq!(replay.play().outcome().confirm(replay.recorded().unwrap()), Ok(()), "{path}");
    }
}
