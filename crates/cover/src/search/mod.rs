//! What every search shares: its options, its budget, and the puzzle with its givens taken out.

mod arithmetic;
mod blocks;
mod budget;
mod options;
mod problem;
mod ranks;
mod reason;
mod solution;
mod swaps;

pub(crate) use budget::Budget;
pub use budget::Stop;
pub use options::{Options, Progress, Simd};
pub(crate) use problem::{Demand, Problem, TwinClass};
pub(crate) use ranks::Ranks;
pub use reason::Reason;
pub(crate) use reason::{Proof, Weights};
pub use solution::{Solution, Unverified};
pub(crate) use swaps::{Arrangement, IndexSet, accepts};
