//! Finds one solution, or proves that there is none.
//!
//! The `driver` makes a puzzle a problem, which `plan` breaks down. `lineup` names the searches
//! that suit each part, and `portfolio` races them. Above all that, `windows` gives the driver
//! finite parts of an endless pool, and `objective` asks for ever better solutions.

mod backtrack;
mod beside;
mod claims;
mod complement;
mod construct;
mod context;
mod crossings;
mod divisors;
mod dlx;
mod driver;
mod entry;
mod first;
mod halves;
mod images;
mod lineup;
mod local;
mod logarithms;
mod null_space;
mod objective;
mod outcome;
mod plan;
mod portfolio;
mod selection;
mod stretch;
mod subsets;
mod trace;
mod trial;
mod windows;

pub(crate) use driver::{Solver, solve_problem};
pub use entry::{Finite, finite, solve, solve_by};
pub use first::TraceStep;
pub(crate) use null_space::{Enumeration, Exhaustion};
pub(crate) use objective::restricted;
pub use outcome::{Engine, Outcome, Run, Search, SolveError, Standing, Stats};
pub(crate) use stretch::with_stretch;
pub use trace::{Trace, TraceEnd, trace};
