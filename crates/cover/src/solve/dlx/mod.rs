//! Exact cover: list every way to fill each group, then choose fillings that use each number once.

mod candidates;
mod dancing_cells;

use self::candidates::Listing;
use self::dancing_cells::DancingCells;
use crate::problem::views::Clusters;
use crate::runtime::{Meter, Rng, Searcher, Verdict};
use crate::simd::Kernels;

/// The search of a closed problem with separate groups. Past its cap it stops for memory.
pub(super) enum ExactCover<'a> {
    Listing(Box<Listing<'a>>),
    Covering(Box<DancingCells<'a>>),
}

impl<'a> ExactCover<'a> {
    pub fn new(view: Clusters<'a>, most_entries: usize, seed: u64, kernels: Kernels) -> Self {
        let problem = view.problem();
        Self::Listing(Box::new(Listing::new(problem, most_entries, Rng::with_seed(seed), kernels)))
    }
}

impl Searcher for ExactCover<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Option<Verdict> {
        match self {
            Self::Covering(cells) => cells.advance(meter),
            Self::Listing(listing) => match listing.advance(meter)? {
                Ok(candidates) => {
                    *self = Self::Covering(Box::new(DancingCells::new(candidates)));
                    self.advance(meter)
                }
                Err(verdict) => Some(verdict),
            },
        }
    }
}
