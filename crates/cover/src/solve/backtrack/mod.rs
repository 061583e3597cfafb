//! Complete search for separate groups, a whole cluster at a step.

mod clusters;
mod deal;
mod subpools;

pub(super) use clusters::ClusterSearch;
pub(super) use subpools::{Deal, Subpools};
