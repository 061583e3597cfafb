//! Finds one solution, or proves that there is none.
//!
//! The `driver` makes a puzzle a problem, which `plan` breaks down. `lineup` names the searches
//! that suit each part, and `portfolio` races them.

mod backtrack;
mod complement;
mod construct;
mod context;
mod dlx;
mod driver;
mod first;
mod halves;
mod images;
mod lineup;
mod local;
mod null_space;
mod outcome;
mod plan;
mod portfolio;
mod selection;
mod subsets;
mod trace;
mod trial;

pub(crate) use driver::solve_problem;
pub use driver::{solve, solve_by};
pub use first::TraceStep;
pub(crate) use null_space::{Enumeration, Exhaustion};
pub use outcome::{Engine, Outcome, Run, Search, SolveError, Stats};
pub use trace::{Trace, TraceEnd, trace};
