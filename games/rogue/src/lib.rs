//! The roguelike.
