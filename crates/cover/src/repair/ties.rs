//! The smallest repairs met so far, of which the likeliest are kept.

use std::collections::BTreeSet;

use super::damage::Damage;
use super::slips::{self, Change};

/// Beyond what the list needs, so many orders of one repair are weighed for their slips.
const EXTRA_ORDERS: usize = 1000;
const WORK_PER_CHANGE: u64 = 150;

pub(super) struct Ties<'a> {
    damage: &'a Damage<'a>,
    limit: usize,
    /// One more than the limit, so that it shows whether any were left out.
    best: BTreeSet<((usize, usize), Vec<Change>)>,
    /// The changes that every repair of this size has made.
    agreed: Vec<Change>,
}

/// What became of one offer.
pub(super) struct Offered {
    /// How many repairs it stood for.
    pub orders: u128,
    pub work: u64,
}

impl<'a> Ties<'a> {
    pub fn new(damage: &'a Damage<'a>, limit: usize) -> Self {
        Self { damage, limit, best: BTreeSet::new(), agreed: Vec::new() }
    }

    /// The number of changes in each repair that is held.
    pub fn size(&self) -> Option<usize> {
        self.best.first().map(|(_, changes)| changes.len())
    }

    pub fn overflows(&self) -> bool {
        self.best.len() > self.limit
    }

    /// Takes a whole filling, as a rank for each cell.
    pub fn offer_filling(&mut self, ranks: impl Iterator<Item = usize>) {
        let written = &self.damage.written;
        self.offer(ranks.enumerate().filter(|&(cell, rank)| written[cell] != Some(rank)).collect());
    }

    /// Takes a repair, as `(cell, rank)` pairs, in every order of the numbers among its twins.
    pub fn offer(&mut self, mut filled: Vec<(usize, usize)>) -> Offered {
        let class = &self.damage.class;
        filled.sort_unstable_by_key(|&(cell, rank)| (class[cell], rank));
        let (cells, mut ranks): (Vec<usize>, Vec<usize>) = filled.into_iter().unzip();
        let sizes: Vec<usize> =
            cells.chunk_by(|&a, &b| class[a] == class[b]).map(<[_]>::len).collect();
        let orders = sizes.iter().flat_map(|&size| 1..=size as u128).fold(1, u128::saturating_mul);

        let extra = EXTRA_ORDERS.min(EXTRA_ORDERS * 20 / cells.len().max(1));
        let mut work = 0;
        for _ in 0..=self.limit.saturating_add(extra) {
            self.consider(&cells, &ranks);
            work += WORK_PER_CHANGE * cells.len() as u64;
            if !next_order(&mut ranks, &sizes) {
                break;
            }
        }
        // Twins can trade places, so no repair of theirs is agreed, weighed or not.
        let twins = cells.chunk_by(|&a, &b| class[a] == class[b]).filter(|twins| twins.len() > 1);
        if self.size() == Some(cells.len()) {
            let twins: BTreeSet<usize> = twins.flatten().copied().collect();
            self.agreed.retain(|change| !twins.contains(&change.cell));
        }
        Offered { orders, work }
    }

    fn consider(&mut self, cells: &[usize], ranks: &[usize]) {
        let Damage { puzzle, values, .. } = self.damage;
        let change = |(&cell, &rank): (&usize, &usize)| {
            let (old, new) = (puzzle.cells()[cell], values[rank]);
            (old != Some(new)).then_some(Change { cell, old, new, slip: None })
        };
        let mut changes: Vec<Change> = cells.iter().zip(ranks).filter_map(change).collect();
        changes.sort_unstable();
        match self.size() {
            Some(size) if size < changes.len() => return,
            Some(size) if size == changes.len() => {
                self.agreed.retain(|change| changes.binary_search(change).is_ok());
            }
            _ => (self.best, self.agreed) = (BTreeSet::new(), changes.clone()),
        }
        slips::explain(&mut changes);
        self.best.insert((slips::unlikeliness(&changes), changes));
        if self.best.len() - 1 > self.limit {
            self.best.pop_last();
        }
    }

    /// The likeliest repairs, and the changes that all which were met have in common.
    pub fn finish(mut self) -> (Vec<Vec<Change>>, Vec<Change>) {
        slips::explain(&mut self.agreed);
        (self.best.into_iter().take(self.limit).map(|(_, changes)| changes).collect(), self.agreed)
    }
}

/// Steps through the permutations of each run of `ranks` like an odometer. False after the last.
fn next_order(mut ranks: &mut [usize], sizes: &[usize]) -> bool {
    for &size in sizes {
        let (run, rest) = ranks.split_at_mut(size);
        if let Some(pivot) = run.windows(2).rposition(|pair| pair[0] < pair[1]) {
            run[pivot + 1..].reverse();
            let successor = pivot + 1 + run[pivot + 1..].partition_point(|&rank| rank < run[pivot]);
            run.swap(pivot, successor);
            return true;
        }
        run.reverse();
        ranks = rest;
    }
    false
}
