//! The screen of saved games.
