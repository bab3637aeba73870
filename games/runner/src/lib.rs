//! The T-Rex runner.
