//! Falling blocks.
