//! The records screen.
