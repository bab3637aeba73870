//! Bots playing while nobody does.
