//! The `oraksil` command.

fn main() {}
