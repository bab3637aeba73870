//! The terminal front end of oraksil: keys in, frames out.
//!
//! ```no_run
//! # fn play(app: &mut dyn oraksil_engine::App) -> Result<(), oraksil_terminal::Error> {
//! oraksil_terminal::Terminal::open()?.run(app)?;
//! # Ok(())
//! # }
//! ```

mod console;
mod error;
mod findings;
mod input;
mod look;
mod output;
mod terminal;

pub use error::Error;
pub use findings::{Findings, Probe};
pub use look::{Charset, Colors, Look};
// For the export to asciicast, which paints without a terminal.
#[doc(hidden)]
pub use output::Painter;
pub use terminal::{Ending, Terminal};
