//! Replays as pictures.
