//! The search of a level for a [`Permutation`](crate::problem::views::Permutation). It decides
//! which blanks change before what they become, and looks only at the sums that are wrong or
//! touched.
//!
//! A long level is divided among a fixed number of walks, which advance by equal work and report in
//! order. Threads only decide how many of them run at once.

mod branch;
mod index;
mod state;
mod sums;
mod walk;

pub(super) use self::index::Index;
use self::state::State;
pub(super) use self::sums::CommonSums;
use self::walk::Walk;
use super::damage::Damage;
use super::levels::{LevelSearch, STRETCH, Stretch};
use crate::runtime::{Budget, Stop};

/// The work of setting a walk up, for each blank.
const SETUP_PER_BLANK: u64 = 20;
/// A search that ends within this much work starts no thread.
const WORK_ALONE: u64 = 10_000_000;
/// As many as a usual machine has cores. It is fixed, so that the answer does not depend on those.
const MOST_WALKS: usize = 8;
/// Each walk has its own copy of the blanks, so a huge puzzle has fewer walks.
const MOST_BLANKS_COPIED: usize = 1_000_000;

pub(super) struct Tuned<'a> {
    damage: &'a Damage<'a>,
    index: &'a Index<'a>,
    sums: &'a CommonSums,
    level: usize,
    /// The least level above this one that may hold a repair.
    next_level: usize,
    /// The common sums that are still to be tried at this level.
    pending: Box<dyn Iterator<Item = i64> + 'a>,
    walks: Vec<Walk<'a>>,
    /// What the last walk learnt, for the next.
    failures: Vec<u32>,
}

impl<'a> Tuned<'a> {
    pub fn new(damage: &'a Damage<'a>, index: &'a Index<'a>, sums: &'a CommonSums) -> Self {
        let (pending, failures) = (Box::new(std::iter::empty()), vec![0; index.packing.len()]);
        Self { damage, index, sums, level: 0, next_level: 0, pending, walks: Vec::new(), failures }
    }

    fn split_walks(&mut self) {
        let most = MOST_WALKS.min(MOST_BLANKS_COPIED / self.damage.blanks().max(1));
        let mut index = 0;
        while self.walks.len() < most && index < self.walks.len() {
            match self.walks[index].split() {
                Some(walk) => self.walks.push(walk),
                None => index += 1,
            }
        }
    }
}

impl LevelSearch for Tuned<'_> {
    fn start(&mut self, level: usize) {
        (self.level, self.next_level) = (level, self.sums.next_level_with_more(level));
        self.pending = self.sums.at_level(level);
    }

    fn advance(&mut self, worked: u64, budget: &Budget) -> Result<Stretch, Stop> {
        let mut stretch = Stretch::default();
        if self.walks.is_empty() {
            stretch.work = SETUP_PER_BLANK * self.damage.blanks() as u64;
            let Some(sum) = self.pending.next() else {
                return Ok(Stretch { next_level: Some(self.next_level), ..stretch });
            };
            if let Ok(state) = State::new(self.damage, self.index, sum) {
                let (walk, next_level) = Walk::new(state, self.level, self.failures.clone());
                self.next_level = self.next_level.min(next_level);
                self.walks.push(walk);
            }
        } else if worked > WORK_ALONE {
            self.split_walks();
        }
        let spent = budget.map(self.walks.iter_mut().collect(), |walk| walk.run(STRETCH));
        budget.spend(spent.iter().map(|spent| spent.nodes).sum())?;
        stretch.work += spent.iter().map(|spent| spent.work).sum::<u64>();
        stretch.repairs = self.walks.iter_mut().flat_map(|walk| walk.found.drain(..)).collect();
        if let Some(walk) = self.walks.extract_if(.., |walk| walk.is_over()).last() {
            self.failures = walk.failures;
        }
        Ok(stretch)
    }
}
