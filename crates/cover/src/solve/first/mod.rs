//! The lexicographically first solution, as the original programs find it, and a record of that
//! search to teach with.

mod search;
mod trace;

pub(super) use search::FirstSearch;
pub use search::TraceStep;
pub use trace::{Trace, TraceEnd, trace};
