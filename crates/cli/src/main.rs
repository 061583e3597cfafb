//! The `chilja` command.

fn main() {}
