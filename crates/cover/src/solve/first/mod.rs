//! The lexicographically first solution, as the original programs find it.

mod order;
mod search;

pub(super) use order::in_original_order;
pub(super) use search::FirstSearch;
pub use search::TraceStep;
