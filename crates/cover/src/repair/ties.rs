//! The smallest repairs met so far, of which the likeliest are kept.

use std::collections::BTreeSet;

use super::damage::Damage;
use super::slips::{self, Change};

/// Beyond what the list needs, so many orders of one repair are weighed for their slips.
const EXTRA_ORDERS: usize = 1000;
/// The work of weighing one change of one order, in about nanoseconds.
const WORK_PER_CHANGE: u64 = 150;

pub(super) struct Ties<'a> {
    damage: &'a Damage<'a>,
    /// For each blank its class of twins, if the search meets only one order of those.
    class: Option<&'a [usize]>,
    /// The changes of pinned cells, which every repair makes.
    pub pinned: Vec<Change>,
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
    pub fn new(damage: &'a Damage<'a>, class: Option<&'a [usize]>, limit: usize) -> Self {
        let pins = damage.pins.iter().enumerate();
        let pinned = pins.filter_map(|(cell, &pin)| damage.change(cell, pin?)).collect();
        Self { damage, class, pinned, limit, best: BTreeSet::new(), agreed: Vec::new() }
    }

    /// The number of blanks that each repair which is held changes.
    pub fn size(&self) -> Option<usize> {
        self.best.first().map(|(_, changes)| changes.len() - self.pinned.len())
    }

    pub fn overflows(&self) -> bool {
        self.best.len() > self.limit
    }

    /// Takes a repair, as `(blank, number)` pairs, in every order of the numbers among its twins.
    pub fn offer(&mut self, mut filled: Vec<(usize, i64)>) -> Offered {
        let class = |blank: usize| self.class.map_or(blank, |class| class[blank]);
        filled.sort_unstable_by_key(|&(blank, number)| (class(blank), number));
        let sizes: Vec<usize> =
            filled.chunk_by(|a, b| class(a.0) == class(b.0)).map(<[_]>::len).collect();
        let (cells, mut numbers): (Vec<usize>, Vec<i64>) =
            filled.into_iter().map(|it| (self.damage.problem.cells[it.0], it.1)).unzip();
        let orders = sizes.iter().flat_map(|&size| 1..=size as u128).fold(1, u128::saturating_mul);

        let extra = EXTRA_ORDERS.min(EXTRA_ORDERS * 20 / cells.len().max(1));
        let mut work = 0;
        for _ in 0..=self.limit.saturating_add(extra) {
            self.consider(&cells, &numbers);
            work += WORK_PER_CHANGE * cells.len() as u64;
            if !next_order(&mut numbers, &sizes) {
                break;
            }
        }
        // Twins can trade places, so no repair of theirs is agreed, weighed or not.
        if self.size() == Some(cells.len()) {
            let sizes = sizes.iter().flat_map(|&size| std::iter::repeat_n(size, size));
            let twins: BTreeSet<_> =
                cells.iter().zip(sizes).filter(|it| it.1 > 1).map(|it| it.0).collect();
            self.agreed.retain(|change| !twins.contains(&change.cell));
        }
        Offered { orders, work }
    }

    fn consider(&mut self, cells: &[usize], numbers: &[i64]) {
        let own = cells.iter().zip(numbers).filter_map(|it| self.damage.change(*it.0, *it.1));
        let mut changes: Vec<Change> = own.chain(self.pinned.iter().copied()).collect();
        changes.sort_unstable();
        match self.size().map(|size| size + self.pinned.len()) {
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

/// Steps through the permutations of each run of `numbers` like an odometer. False after the last.
fn next_order(mut numbers: &mut [i64], sizes: &[usize]) -> bool {
    for &size in sizes {
        let (run, rest) = numbers.split_at_mut(size);
        if let Some(pivot) = run.windows(2).rposition(|pair| pair[0] < pair[1]) {
            run[pivot + 1..].reverse();
            let successor = pivot + 1 + run[pivot + 1..].partition_point(|&it| it < run[pivot]);
            run.swap(pivot, successor);
            return true;
        }
        run.reverse();
        numbers = rest;
    }
    false
}
