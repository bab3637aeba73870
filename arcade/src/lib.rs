//! What surrounds any oraksil game: the menus, pause, key help, results and the replay viewer.
//!
//! An [`Arcade`] is an [`App`](oraksil_engine::App), so any front end can run it. It knows games
//! only as [`Cabinet`](oraksil_engine::Cabinet)s.

mod arcade;
mod hall;
mod modes;
mod notice;
mod play;
mod screen;
mod title;
mod viewer;
mod widgets;

pub use arcade::Arcade;
