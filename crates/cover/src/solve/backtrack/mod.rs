//! Complete search for separate groups, a whole cluster at a step.

mod clusters;
mod deal;
mod shares;

pub(super) use clusters::ClusterSearch;
pub(super) use shares::{Deal, Shares};
