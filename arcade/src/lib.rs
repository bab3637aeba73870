//! What surrounds any game.
