//! The complete search: every repair of 0 changes, then of 1, and so on until there is one.
//!
//! A *level* is a number of changed blanks. Pinned cells change alike in all repairs, and do not
//! count.

use super::ties::Ties;
use crate::runtime::{Budget, Stop};

/// The work of a stretch, between two looks at the clock, in units of about a nanosecond.
pub(super) const STRETCH: u64 = 2_000_000;
/// What it is taken to cost to weigh a repair, so that a stretch meets only so many.
pub(super) const WORK_PER_REPAIR: u64 = 20_000;

/// A search that meets each repair of one level once, given that there is no smaller one.
pub(super) trait LevelSearch {
    fn start(&mut self, level: usize);

    /// Searches on for about a [`STRETCH`]. `worked` is all the work so far.
    fn advance(&mut self, worked: u64, budget: &Budget) -> Result<Stretch, Stop>;
}

#[derive(Default)]
pub(super) struct Stretch {
    pub work: u64,
    /// The repairs that were met, as the new number of each blank that changes.
    pub repairs: Vec<Vec<(usize, i64)>>,
    /// If the level is over, the least one above it that may hold a repair.
    pub next_level: Option<usize>,
}

/// What the complete search has shown.
pub(super) struct Levels {
    /// No repair changes fewer blanks.
    pub level: usize,
    /// How many repairs of that size it has met.
    pub found: u128,
    highest: usize,
    worked: u64,
}

impl Levels {
    pub fn new(lowest: usize, highest: usize) -> Self {
        Self { level: lowest, found: 0, highest, worked: 0 }
    }

    /// Searches on for `effort` units, and says whether the search is over.
    pub fn run(
        &mut self,
        search: &mut dyn LevelSearch,
        effort: u64,
        ties: &mut Ties,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        let end = self.worked + effort;
        while self.worked < end {
            let Stretch { work, repairs, next_level } = search.advance(self.worked, budget)?;
            self.worked += work;
            for repair in repairs {
                let offered = ties.offer(repair);
                self.found = self.found.saturating_add(offered.orders);
                self.worked += offered.work;
                budget.check()?;
            }
            match next_level {
                Some(level) if self.found > 0 || level > self.highest => return Ok(true),
                Some(level) => {
                    self.level = level;
                    search.start(level);
                }
                None => {}
            }
        }
        Ok(false)
    }
}
