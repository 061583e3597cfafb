//! The sums that a repair may give to the groups which state none.

use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use super::damage::Damage;
use crate::problem::{Problem, Reason};

/// A wider range is narrowed to the sums that the pool can make, if those are few enough to list.
const WIDEST_RANGE: u64 = 1 << 12;
const MOST_LISTED: usize = 1 << 20;

pub(super) struct CommonSums {
    /// The totals that open groups have as they stand, most frequent first.
    likely: Vec<i64>,
    /// Any other sum changes every open group, which takes at least so many changes.
    cost_of_others: usize,
    range: RangeInclusive<i64>,
    /// The sums of the range that the pool can make, where they were listed.
    reachable: Option<Vec<i64>>,
}

impl CommonSums {
    /// `problem` is the puzzle with only its pinned cells filled.
    pub fn new(damage: &Damage, problem: &Problem) -> Result<Self, Reason> {
        let packings = damage.packings();
        let range = match (problem.has_unknown(), forced_sum(damage, &packings)) {
            (false, _) => 0..=0,
            (true, Some(sum)) => sum..=sum,
            (true, None) => problem.sums_of(0)?,
        };
        if range.start() == range.end() {
            check_packings(&problem.with_sum(0, *range.start())?, damage)?;
            let likely = vec![*range.start()];
            return Ok(Self { likely, cost_of_others: usize::MAX, range, reachable: None });
        }
        let is_open = |group: &&usize| damage.puzzle.groups()[**group].sum().is_none();
        let open_groups = packings.iter().map(|packing| packing.iter().filter(is_open).count());
        let is_wide = range.end().abs_diff(*range.start()) > WIDEST_RANGE;
        Ok(Self {
            likely: likely_sums(damage, &range),
            cost_of_others: open_groups.max().unwrap_or(0),
            reachable: is_wide.then(|| reachable_sums(damage, &range)).flatten(),
            range,
        })
    }

    pub fn most_likely(&self) -> i64 {
        self.likely.first().copied().unwrap_or(self.middle())
    }

    /// The sums that a repair of so many changes can have.
    pub fn at_level(&self, changes: usize) -> Box<dyn Iterator<Item = i64> + '_> {
        let likely = self.likely.iter().copied();
        if changes < self.cost_of_others {
            return Box::new(likely);
        }
        let others: Box<dyn Iterator<Item = i64>> = match &self.reachable {
            Some(sums) => Box::new(sums.iter().copied()),
            // From the middle outwards, since sums near the ends are the hardest to settle.
            None => {
                let middle = self.middle();
                let distances = 0..=self.range.end().saturating_sub(middle).saturating_add(1);
                let sums = distances.flat_map(move |by| [middle - by, middle + by + 1]);
                Box::new(sums.filter(|sum| self.range.contains(sum)))
            }
        };
        Box::new(likely.chain(others.filter(|sum| !self.likely.contains(sum))))
    }

    /// The next level at which there are more sums to try than at `level`, if there is one.
    pub fn next_level_with_more(&self, level: usize) -> usize {
        if level < self.cost_of_others { self.cost_of_others } else { usize::MAX }
    }

    fn middle(&self) -> i64 {
        self.range.start().midpoint(*self.range.end())
    }
}

/// A packing that holds every cell holds the whole pool, which fixes its open groups' sum.
fn forced_sum(damage: &Damage, packings: &[Vec<usize>]) -> Option<i64> {
    packings.iter().find_map(|packing| {
        let groups = || packing.iter().map(|&group| &damage.puzzle.groups()[group]);
        let cells: usize = groups().map(|group| group.cells().len()).sum();
        let open = groups().filter(|group| group.sum().is_none()).count() as i128;
        let stated: i128 = groups().filter_map(|group| group.sum()).map(i128::from).sum();
        let sum = (damage.numbers().total() - stated).checked_div(open)?;
        // Where the division is not exact, the check of the packings finds this sum wanting.
        i64::try_from(sum).ok().filter(|_| cells == damage.cell_count())
    })
}

fn check_packings(problem: &Problem, damage: &Damage) -> Result<(), Reason> {
    let mut packings: Vec<Vec<_>> = Vec::new();
    for sum in &problem.sums {
        let Some(packing) = damage.packing[sum.group] else { continue };
        packings.resize(packings.len().max(packing + 1), Vec::new());
        packings[packing].push(sum);
    }
    Ok(packings.iter().try_for_each(|sums| problem.check_together(sums))?)
}

fn likely_sums(damage: &Damage, range: &RangeInclusive<i64>) -> Vec<i64> {
    let mut counts: FxHashMap<i64, usize> = FxHashMap::default();
    for group in damage.puzzle.groups().iter().filter(|group| group.sum().is_none()) {
        let cells = group.cells().iter().map(|&cell| damage.puzzle.cells()[cell].map(i128::from));
        let total = cells.sum::<Option<i128>>().and_then(|total| i64::try_from(total).ok());
        if let Some(total) = total.filter(|total| range.contains(total)) {
            *counts.entry(total).or_default() += 1;
        }
    }
    let mut sums: Vec<i64> = counts.keys().copied().collect();
    sums.sort_unstable_by_key(|sum| (std::cmp::Reverse(counts[sum]), *sum));
    sums
}

/// The totals of as many numbers as the smallest open group has cells.
fn reachable_sums(damage: &Damage, range: &RangeInclusive<i64>) -> Option<Vec<i64>> {
    let open = damage.puzzle.groups().iter().filter(|group| group.sum().is_none());
    let size = open.map(|group| group.cells().len()).min()?;
    let mut totals = vec![FxHashSet::<i64>::default(); size + 1];
    totals[0].insert(0);
    let mut work = 0;
    for &value in &damage.values {
        for count in (0..size).rev() {
            work += totals[count].len() + 1;
            if work > MOST_LISTED {
                return None;
            }
            let longer: Vec<i64> = totals[count].iter().map(|total| total + value).collect();
            totals[count + 1].extend(longer);
        }
    }
    let mut sums: Vec<i64> = totals.pop()?.into_iter().filter(|sum| range.contains(sum)).collect();
    sums.sort_unstable();
    Some(sums)
}
