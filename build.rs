//! Links the program at a fixed address on Linux.
//!
//! A position-independent one relocates the tables of its window and sound libraries at every
//! start, also for a terminal game, which costs about 350 KiB of memory.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
