//! Lists the sets of so many numbers that have a given sum: the completions of a cluster.
//!
//! The larger members are picked one by one, each within the bounds that the least and greatest
//! possible rest allow. The smallest few, the tail, are looked up all at once in a table of the
//! sums of every such tail. In colexicographic order the tails below any number are a prefix of
//! that table, and the table of triples is made of shifted prefixes of the table of pairs, so
//! both building and searching run in SIMD lanes. The lanes hold sums modulo 2^16, and a match
//! is confirmed in 64 bits: numbers of any size are safe.

use std::ops::Range;

use crate::runtime::{Meter, Rng};
use crate::simd::{Kernels, SPARE_SUMS};
use crate::tuning::subsets::{MOST_SUMS, MOST_TABULATED};

const LONGEST_TAIL: usize = 4;

/// `CHOOSE[k][n]` is the number of k-sets among n numbers.
static CHOOSE: [[usize; MOST_TABULATED + 1]; LONGEST_TAIL + 1] = {
    let mut choose = [[0; MOST_TABULATED + 1]; LONGEST_TAIL + 1];
    choose[0] = [1; MOST_TABULATED + 1];
    let mut k = 1;
    while k <= LONGEST_TAIL {
        let mut n = 1;
        while n <= MOST_TABULATED {
            choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    choose
};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Next {
    /// [`Subsets::members`] has the set.
    Found,
    Done,
    Paused,
}

/// A resumable listing. Its buffers are kept from one use to the next.
pub(super) struct Subsets {
    kernels: Kernels,
    values: Vec<i64>,
    /// Running totals of `values`. They may wrap; the differences that are used do not.
    totals: Vec<i64>,
    sums: Vec<u16>,
    shorter_sums: Vec<u16>,
    /// The size of set for which `sums` was built.
    tabulated_for: Option<usize>,
    size: usize,
    tail: usize,
    picks: Vec<Pick>,
    /// What is left to scan for the current picks, and the sum that the tail must have.
    scan: Option<(Range<usize>, i64)>,
    tail_members: [usize; LONGEST_TAIL],
    owes_empty_set: bool,
}

/// One member, which runs downwards through `low..=high` from any start, wrapping round.
struct Pick {
    index: usize,
    low: usize,
    high: usize,
    untried: usize,
    /// The sum of this member and all smaller ones.
    target: i64,
}

impl Subsets {
    pub fn new(kernels: Kernels) -> Self {
        Self {
            kernels,
            values: Vec::new(),
            totals: Vec::new(),
            sums: Vec::new(),
            shorter_sums: Vec::new(),
            tabulated_for: None,
            size: 0,
            tail: 0,
            picks: Vec::new(),
            scan: None,
            tail_members: [0; LONGEST_TAIL],
            owes_empty_set: false,
        }
    }

    /// Takes the ascending numbers to choose from, and ends any listing.
    pub fn load(&mut self, values: impl Iterator<Item = i64>) {
        self.values.clear();
        self.values.extend(values);
        self.totals.clear();
        self.totals.push(0);
        let mut total = 0_i64;
        self.totals.extend(self.values.iter().map(|&value| {
            total = total.wrapping_add(value);
            total
        }));
        self.tabulated_for = None;
        self.stop();
    }

    /// Begins to list the sets of `size` numbers that add up to `target`.
    pub fn start(&mut self, size: usize, target: i64, rng: &mut Rng, meter: &mut Meter) {
        self.stop();
        self.size = size;
        if size == 0 {
            self.tail = 0;
            self.tabulated_for = None;
            self.owes_empty_set = target == 0;
        } else if size <= self.values.len() {
            self.push_pick(self.values.len(), target, rng);
            if !self.picks.is_empty() && self.tabulated_for != Some(size) {
                self.tabulate(meter);
            }
        }
    }

    pub fn next(&mut self, rng: &mut Rng, meter: &mut Meter) -> Next {
        if std::mem::take(&mut self.owes_empty_set) {
            return Next::Found;
        }
        loop {
            if self.scan_for_tail(meter) {
                return Next::Found;
            }
            if meter.is_empty() {
                return Next::Paused;
            }
            while self.picks.pop_if(|pick| pick.untried == 0).is_some() {}
            let Some(pick) = self.picks.last_mut() else { return Next::Done };
            pick.untried -= 1;
            pick.index = if pick.index == pick.low { pick.high } else { pick.index - 1 };
            let (index, rest) = (pick.index, pick.target - self.values[pick.index]);
            meter.nodes += 1;
            if self.picks.len() + self.tail < self.size {
                meter.burn(30);
                self.push_pick(index, rest, rng);
            } else if self.tail == 0 {
                // With nothing to follow, the bounds admit only the exact number.
                return Next::Found;
            } else {
                self.scan = Some((0..CHOOSE[self.tail][index], rest));
            }
        }
    }

    /// The positions, among the loaded numbers, of the set that was found last, descending.
    pub fn members(&self) -> impl Iterator<Item = usize> + '_ {
        self.picks
            .iter()
            .map(|pick| pick.index)
            .chain(self.tail_members[..self.tail].iter().rev().copied())
    }

    fn stop(&mut self) {
        self.picks.clear();
        self.scan = None;
        self.owes_empty_set = false;
    }

    /// Opens the choice of the next member among the positions under `below`, if any will do.
    fn push_pick(&mut self, below: usize, target: i64, rng: &mut Rng) {
        let others = self.size - self.picks.len() - 1;
        let most_ending_at =
            |index: usize| self.totals[index + 1].wrapping_sub(self.totals[index - others]);
        let low = first_where(others..below, |index| most_ending_at(index) >= target);
        let ceiling = target - self.totals[others];
        let end = first_where(low..below, |index| self.values[index] > ceiling);
        if low == end {
            return;
        }
        // Start about where the rest could be an average sample of the numbers below.
        let is_ample = |index: usize| {
            let rest = i128::from(target - self.values[index]);
            i128::from(self.totals[index]) * others as i128 >= rest * index as i128
        };
        let spacing = below / (others + 2);
        let first =
            (first_where(low..end, is_ample) + rng.usize(..=spacing)).saturating_sub(spacing / 2);
        let (high, untried) = (end - 1, end - low);
        let index = if first >= high { low } else { first.max(low) + 1 }.min(high);
        self.picks.push(Pick { index, low, high, untried, target });
    }

    fn tabulate(&mut self, meter: &mut Meter) {
        let count = self.values.len();
        let spare = count - self.size;
        let fits =
            |&tail: &usize| count <= MOST_TABULATED && CHOOSE[tail][spare + tail] <= MOST_SUMS;
        self.tail = (1..self.size.min(LONGEST_TAIL + 1)).rfind(fits).unwrap_or(0);
        self.tabulated_for = Some(self.size);
        if self.tail == 0 {
            return;
        }
        let entries = CHOOSE[self.tail][spare + self.tail];
        for table in [&mut self.sums, &mut self.shorter_sums] {
            table.resize(table.len().max(entries + SPARE_SUMS), 0);
        }
        for (sum, &value) in self.sums.iter_mut().zip(&self.values[..=spare]) {
            *sum = value as u16;
        }
        for (shorter, counts) in CHOOSE.iter().enumerate().take(self.tail).skip(1) {
            std::mem::swap(&mut self.sums, &mut self.shorter_sums);
            let tops = shorter..=spare + shorter;
            let (addends, run_lengths) = (&self.values[tops.clone()], &counts[tops]);
            self.kernels.extend_sums(&mut self.sums, &self.shorter_sums, addends, run_lengths);
        }
        meter.burn(40 + entries / 16);
    }

    fn scan_for_tail(&mut self, meter: &mut Meter) -> bool {
        let Some((mut range, rest)) = self.scan.take() else { return false };
        meter.burn(10 + range.len() / 64);
        while let Some(position) = self.kernels.find_sum(&self.sums, range.clone(), rest as u16) {
            range.start = position + 1;
            meter.burn(30);
            if self.read_tail(position) == rest {
                self.scan = Some((range, rest));
                return true;
            }
        }
        false
    }

    /// Finds the members of the tail at `position` in the table, and returns their true sum.
    fn read_tail(&mut self, mut position: usize) -> i64 {
        let mut sum = 0;
        let mut below = self.values.len();
        for size in (1..=self.tail).rev() {
            below = CHOOSE[size][..below].partition_point(|&before| before <= position) - 1;
            position -= CHOOSE[size][below];
            self.tail_members[size - 1] = below;
            sum += self.values[below];
        }
        sum
    }
}

/// The first index in `range` from which on `holds` is true, or the range's end.
fn first_where(range: Range<usize>, holds: impl Fn(usize) -> bool) -> usize {
    let (mut start, mut length) = (range.start, range.len());
    if length == 0 {
        return start;
    }
    while length > 1 {
        let half = length / 2;
        start = std::hint::select_unpredictable(holds(start + half - 1), start, start + half);
        length -= half;
    }
    start + usize::from(!holds(start))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::Simd;

    #[test]
    fn lists_each_set_with_the_sum_once() {
        let mut rng = Rng::with_seed(4);
        for round in 0..400 {
            // A step of 2^16 makes every narrow sum match, so the wide check must decide.
            let step = [1, 7, 1 << 16][round % 3];
            let values: Vec<i64> =
                (-10..12).filter(|_| rng.u8(..5) < 3).map(|x| x * step).collect();
            let (size, target) = (rng.usize(..8), rng.i64(-8..12) * step);
            let sum_of = |mask: u32| {
                (0..values.len())
                    .filter(move |at| mask >> at & 1 == 1)
                    .map(|at| values[at])
                    .sum::<i64>()
            };
            let expected: Vec<u32> = (0..1 << values.len())
                .filter(|&mask: &u32| mask.count_ones() as usize == size && sum_of(mask) == target)
                .collect();

            let mut subsets = Subsets::new(Kernels::detect([Simd::Auto, Simd::Off][round % 2]));
            subsets.load(values.iter().copied());
            subsets.start(size, target, &mut rng, &mut Meter::new(1));
            let mut listed: Vec<u32> = Vec::new();
            loop {
                match subsets.next(&mut rng, &mut Meter::new(50)) {
                    Next::Found => listed.push(subsets.members().map(|at| 1 << at).sum()),
                    Next::Paused => {}
                    Next::Done => break,
                }
            }
            listed.sort_unstable();
            assert_eq!(listed, expected, "{size} of {values:?} with sum {target}");
        }
    }
}
