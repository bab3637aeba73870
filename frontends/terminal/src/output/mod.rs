//! From a frame to the fewest bytes that show it.
//!
//! ```text
//! Frame → spots (what each column of this terminal should hold) → those that changed → bytes
//! ```

mod braille;
mod link;
mod painter;
mod pen;
pub(crate) mod sequence;
mod spots;

pub(crate) use link::Link;
pub use painter::Painter;
