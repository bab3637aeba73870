//! From what a terminal sends to the engine's events.

#[cfg(unix)]
mod decoder;
mod hangul;
mod keyboard;
#[cfg(any(windows, test))]
mod records;
mod repeats;

#[cfg(unix)]
pub(crate) use decoder::Decoder;
pub(crate) use keyboard::Keyboard;
#[cfg(windows)]
pub(crate) use records::{drop_paste, prove_releases};

use crate::Ending;

/// A key or a signal that is meant for the front end, not the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    End(Ending),
    #[cfg_attr(unix, expect(dead_code, reason = "there it is the answer to a question"))]
    ExpectReleases,
    Redraw,
    Suspend,
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
    Resume,
}
