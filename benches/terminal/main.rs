//! Drives oraksil and its peers on a pty at 80×24, in one run, and prints tables in Markdown.
//!
//! `cargo bench --bench terminal`. It reads `/proc`, and needs `vitetris`; `bastet` and
//! `tetro-tui` are measured too if they are on the `PATH` or in `/usr/games`.

#[cfg(target_os = "linux")]
mod contest;
#[cfg(target_os = "linux")]
mod driver;

#[cfg(target_os = "linux")]
fn main() {
    contest::run();
}

#[cfg(not(target_os = "linux"))]
fn main() -> Result<(), &'static str> {
    Err("this benchmark runs only on Linux")
}
