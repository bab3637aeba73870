//! A fuzz target for each parser. They share one program, and `FUZZ_TARGET` names the one to run.

#![no_main]

mod bots;
mod files;
mod games;
mod home;
mod http;
mod keys;
mod online_screens;
mod protocol;
mod sharing;
mod study;

use std::sync::LazyLock;

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("FUZZ_TARGET").unwrap_or_default().as_str() {
        "backup" => sharing::backup,
        "bots" => bots::messages,
        "client" => protocol::client,
        "fumen" => games::fumen,
        "http" => http::request,
        "keys" => keys::terminal,
        "link" => sharing::link,
        "map" => games::map,
        "mode" => games::mode,
        "online" => online_screens::messages_and_keys,
        "pattern" => study::pattern,
        "position" => study::position,
        "replay" => games::replay,
        "room" => protocol::room,
        "settings" => files::settings,
        "store" => files::store,
        other => panic!("there is no target {other:?}: use fuzz/run"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
