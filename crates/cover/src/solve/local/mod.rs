//! Local search: every number is always placed, and swaps mend the sums. It proves nothing.

mod errors;
mod folding;
mod halving;
mod pairing;
mod tabu;
mod walk;

pub(super) use folding::Folded;
pub(super) use halving::Half;
pub(super) use tabu::Tabu;
pub(super) use walk::Walk;
