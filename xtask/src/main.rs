//! Golden files and benchmarks.

fn main() {}
