//! The player's settings.

/// The player's settings.
#[derive(Default)]
pub struct Settings;
