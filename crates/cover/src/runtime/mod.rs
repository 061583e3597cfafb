//! What every search runs on: its options, its budget, counted work and random numbers.

mod budget;
mod memory;
mod meter;
mod options;
mod random;
mod searcher;

pub(crate) use budget::Budget;
pub use budget::Stop;
pub use memory::Memory;
pub(crate) use meter::Meter;
pub use options::{Options, Progress, Simd};
pub(crate) use random::{Rng, mix};
pub(crate) use searcher::{Restarts, Searcher, Verdict, with_leftovers};
