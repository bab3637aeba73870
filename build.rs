//! Links the program on Linux so that a game in a terminal touches few of its pages, which are
//! most of its memory.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=play-first.ld");
    if !env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        return;
    }

    // A position-independent program relocates the tables of its window and sound libraries at
    // every start, which costs about 350 KiB.
    println!("cargo::rustc-link-arg-bins=-no-pie");

    // Linux maps code 64 KiB at a time, so keeping the functions of play together saves about
    // 1.7 MiB. Those of a move come first, on few pages, since each is cold when a key comes.
    // Not every linker reads such a script, so whoever chose their own goes without.
    let has_own_linker = ["RUSTC_LINKER", "CARGO_ENCODED_RUSTFLAGS", "MOLD_PATH"]
        .iter()
        .any(|name| env::var_os(name).is_some_and(|value| !value.is_empty()));
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") && !has_own_linker {
        let folder = env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it");
        println!("cargo::rustc-link-arg-bins=-T{folder}/play-first.ld");
    }
}
