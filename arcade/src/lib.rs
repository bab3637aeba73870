//! What surrounds any oraksil game: the menus, pause, key help, results and the replay viewer.
//!
//! An [`Arcade`] is an [`App`](oraksil_engine::App), so any front end can run it. It knows games
//! only as [`Cabinet`](oraksil_engine::Cabinet)s.

mod arcade;
mod attract;
mod errands;
mod hall;
mod modes;
mod notice;
mod play;
mod records;
mod saves;
mod screen;
mod settings;
mod store;
mod title;
mod troubles;
mod viewer;
mod widgets;

pub use arcade::Arcade;
pub use settings::Settings;
pub use store::{Home, Scores, daily_seed};
// For the files that the command reads and writes itself.
#[doc(hidden)]
pub use store::{cause, replace_file};
// For the export of replays.
#[doc(hidden)]
pub use viewer::{Film, Speed};
