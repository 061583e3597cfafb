//! The complete search: every repair of 0 changes, then of 1, and so on until there is one.
//!
//! A long level is shared among a fixed number of walks, which advance by equal work and report in
//! order. Threads only decide how many of them run at once.

use super::damage::Damage;
use super::state::State;
use super::sums::CommonSums;
use super::ties::Ties;
use super::walk::Walk;
use crate::runtime::{Budget, Stop};

/// The work of one walk between two looks at the clock, in units of about a nanosecond.
const STRETCH: u64 = 2_000_000;
const SETUP_PER_CELL: u64 = 20;

/// A search that ends within this much work starts no thread.
const WORK_ALONE: u64 = 10_000_000;
const MOST_WALKS: usize = 8;

/// Each walk has its own copy of the cells, so a huge puzzle has fewer walks.
const MOST_CELLS_COPIED: usize = 1_000_000;

pub(super) struct Exact<'a> {
    damage: &'a Damage<'a>,
    sums: &'a CommonSums,
    /// No repair has fewer changes than this.
    level: usize,
    /// The least level above this one that may hold a repair.
    next_level: usize,
    /// The common sums that are still to be tried at this level.
    pending: Box<dyn Iterator<Item = i64> + 'a>,
    walks: Vec<Walk<'a>>,
    /// What the last walk learnt, for the next.
    failures: Vec<u32>,
    /// How many repairs this level has given.
    found: u128,
    work: u64,
}

impl<'a> Exact<'a> {
    pub fn new(damage: &'a Damage<'a>, sums: &'a CommonSums) -> Self {
        let level = damage.blank_count();
        Self {
            damage,
            sums,
            level,
            next_level: sums.next_level_with_more(level),
            pending: sums.at_level(level),
            walks: Vec::new(),
            failures: vec![0; damage.group_count()],
            found: 0,
            work: 0,
        }
    }

    pub fn lower_bound(&self) -> usize {
        self.level
    }

    pub fn found(&self) -> u128 {
        self.found
    }

    /// Searches on for `effort` units, and says whether the search is over.
    pub fn run(&mut self, effort: u64, ties: &mut Ties, budget: &Budget) -> Result<bool, Stop> {
        let end = self.work + effort;
        while self.work < end {
            if self.walks.is_empty() && !self.start_walk() {
                return Ok(true);
            }
            let spent = budget.map(self.walks.iter_mut().collect(), |walk| walk.run(STRETCH));
            self.work += spent.iter().map(|spent| spent.work).sum::<u64>();
            self.collect(ties, budget)?;
            budget.spend(spent.iter().map(|spent| spent.nodes).sum())?;
            self.share_out();
        }
        Ok(false)
    }

    /// Takes up the next common sum, at the next level if need be. False if there is none.
    fn start_walk(&mut self) -> bool {
        self.work += SETUP_PER_CELL * self.damage.cell_count() as u64;
        if let Some(sum) = self.pending.next() {
            if let Ok(state) = State::new(self.damage, sum) {
                let (walk, next_level) = Walk::new(state, self.level, self.failures.clone());
                self.next_level = self.next_level.min(next_level);
                self.walks.push(walk);
            }
            return true;
        }
        if self.found > 0 || self.next_level > self.damage.cell_count() {
            return false;
        }
        self.level = self.next_level;
        self.next_level = self.sums.next_level_with_more(self.level);
        self.pending = self.sums.at_level(self.level);
        true
    }

    fn collect(&mut self, ties: &mut Ties, budget: &Budget) -> Result<(), Stop> {
        for repair in self.walks.iter_mut().flat_map(|walk| walk.found.drain(..)) {
            let offered = ties.offer(repair);
            self.found = self.found.saturating_add(offered.orders);
            self.work += offered.work;
            budget.check()?;
        }
        if let Some(walk) = self.walks.extract_if(.., |walk| walk.is_over()).last() {
            self.failures = walk.failures;
        }
        Ok(())
    }

    fn share_out(&mut self) {
        let most = MOST_WALKS.min(MOST_CELLS_COPIED / self.damage.cell_count());
        let mut index = 0;
        while self.work > WORK_ALONE && self.walks.len() < most && index < self.walks.len() {
            match self.walks[index].split() {
                Some(walk) => self.walks.push(walk),
                None => index += 1,
            }
        }
    }
}
