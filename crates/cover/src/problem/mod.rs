//! What a search runs on: a puzzle's lowered model with its givens taken out.

mod arithmetic;
mod blocks;
mod conditions;
pub(crate) mod equation;
mod interchange;
mod reason;
mod reduce;
mod residues;
mod solution;
mod sums;
mod twins;

pub(crate) use conditions::Quota;
pub(crate) use equation::Equation;
pub(crate) use interchange::{Interchange, Unit, contents};
pub use reason::Reason;
pub(crate) use reason::{Proof, Weights};
pub use solution::{Solution, Unverified};
pub(crate) use sums::{Problem, Sum, TwinClass};
pub(crate) use twins::Twins;
