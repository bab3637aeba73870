//! `oraksil scores`.
