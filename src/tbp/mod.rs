//! Bots in other programs.
