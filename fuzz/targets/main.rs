//! A fuzz target for each parser. They share one program, and `FUZZ_TARGET` names the one to run.

#![no_main]

mod bots;
mod files;
mod games;
mod keys;

use std::sync::LazyLock;

use keys::Ending;

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("FUZZ_TARGET").unwrap_or_default().as_str() {
        "bots" => bots::messages,
        "fumen" => games::fumen,
        "keys" => keys::terminal,
        "map" => games::map,
        "replay" => games::replay,
        "settings" => files::settings,
        "store" => files::store,
        other => panic!("there is no target {other:?}: use fuzz/run"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
