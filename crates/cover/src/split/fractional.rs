//! Covers the numbers with fractions of the listed groups, by the dual simplex method.
//!
//! Where groups hold two to four numbers, a cover in fractions nearly always means one in whole
//! groups, and points to it. Floats only steer: that there is none is checked in whole numbers.

use super::subsets::{Candidate, Set, members};
use super::work::Work;
use crate::runtime::{Stop, mix};
use crate::tuning::split::fractional::{COLUMN_WORK, PIVOTS_PER_ROW};

const TINY: f64 = 1e-7;

/// There is a row for each number, and a last one that counts the groups. A basis stays a good start
/// when numbers and groups are taken away, which is all that the search does.
#[derive(Clone)]
pub(super) struct Basis {
    /// A row without a group must come to nothing.
    groups: Vec<Option<Candidate>>,
    inverse: Vec<f64>,
    prices: Vec<f64>,
    /// A group costs the square of its distance from this total, in units of the spread.
    mean: i64,
    spread: f64,
}

impl Basis {
    pub fn new(numbers: usize, mean: i64, spread: i64) -> Self {
        let rows = numbers + 1;
        let inverse = (0..rows * rows).map(|at| f64::from(at % (rows + 1) == 0)).collect();
        let (groups, prices) = (vec![None; rows], vec![0.0; rows]);
        Self { groups, inverse, prices, mean, spread: spread as f64 + 1.0 }
    }

    /// Fractions of the `listed` groups that make `count` groups, and hold each number of `set` once.
    /// `None` proves that whole groups cannot do so either. The list is empty if that stays unclear.
    pub fn cover(
        &mut self,
        (set, count): (Set, usize),
        listed: &[Candidate],
        is_listed: impl Fn(&Candidate) -> bool,
        work: &mut Work,
    ) -> Result<Option<Vec<(Candidate, f64)>>, Stop> {
        let rows = self.groups.len();
        let mut shares: Vec<f64> =
            self.inverse.chunks(rows).map(|row| times(row, set, count)).collect();
        let mut columns = None;
        for _ in 0..PIVOTS_PER_ROW * rows {
            work.spend(rows * rows / 2 + COLUMN_WORK * listed.len())?;
            let Some(leaving) = self.most_wrong(&shares, &is_listed) else {
                let used = self.groups.iter().zip(shares).filter(|it| it.1 > TINY);
                return Ok(Some(used.filter_map(|(group, it)| Some(((*group)?, it))).collect()));
            };
            let sign = shares[leaving].signum();
            let row: Vec<f64> = self.row(leaving).iter().map(|entry| sign * entry).collect();
            let columns = columns.get_or_insert_with(|| Columns::new(listed, self));
            let Some((entering, step)) = columns.take_cheapest(&row) else {
                return Ok((!is_outweighed(&row, set, count, listed)).then(Vec::new));
            };
            self.prices.iter_mut().zip(&row).for_each(|(price, entry)| *price += step * entry);
            self.pivot(leaving, entering, &mut shares);
        }
        Ok(Some(Vec::new()))
    }

    fn row(&self, index: usize) -> &[f64] {
        &self.inverse[index * self.groups.len()..][..self.groups.len()]
    }

    /// The row whose share is farthest from one that is allowed, for the row's length.
    fn most_wrong(&self, shares: &[f64], is_listed: impl Fn(&Candidate) -> bool) -> Option<usize> {
        let is_wrong = |&at: &usize| {
            shares[at] < -TINY || shares[at] > TINY && !self.groups[at].iter().any(&is_listed)
        };
        let length = |at: usize| self.row(at).iter().map(|entry| entry * entry).sum::<f64>();
        let wrong = (0..shares.len()).filter(is_wrong);
        let wrong = wrong.map(|at| (shares[at] * shares[at] / length(at), at));
        Some(wrong.max_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    /// What a group costs beyond the prices of its numbers.
    fn cost(&self, (set, sum): Candidate) -> f64 {
        // The noise keeps groups with equal totals from taking turns for ever.
        let noise = (mix(set as u64 ^ mix((set >> 64) as u64)) >> 48) as f64 * 1e-7;
        let distance = (sum - self.mean) as f64 / self.spread;
        distance * distance + noise - times(&self.prices, set, 1)
    }

    fn pivot(&mut self, leaving: usize, entering: Candidate, shares: &mut [f64]) {
        let pivot = times(self.row(leaving), entering.0, 1);
        let own: Vec<f64> = self.row(leaving).iter().map(|entry| entry / pivot).collect();
        let own_share = shares[leaving] / pivot;
        for (at, row) in self.inverse.chunks_mut(own.len()).enumerate() {
            let multiple = times(row, entering.0, 1) - f64::from(at == leaving);
            if multiple.abs() > TINY * TINY {
                row.iter_mut().zip(&own).for_each(|(entry, own)| *entry -= multiple * own);
                shares[at] -= multiple * own_share;
            }
        }
        self.groups[leaving] = Some(entering);
    }
}

/// The listed groups, laid out for a quick pass over them all.
struct Columns {
    /// By size, so that the processor foresees where each one's members end.
    groups: Vec<Candidate>,
    sizes: Vec<u8>,
    members: Vec<u8>,
    costs: Vec<f64>,
    gains: Vec<f64>,
}

impl Columns {
    fn new(listed: &[Candidate], basis: &Basis) -> Self {
        let mut groups = listed.to_vec();
        groups.sort_by_cached_key(|group| group.0.count_ones());
        Self {
            sizes: groups.iter().map(|group| group.0.count_ones() as u8).collect(),
            members: groups.iter().flat_map(|it| members(it.0)).map(|it| it as u8).collect(),
            costs: groups.iter().map(|&group| basis.cost(group)).collect(),
            gains: vec![0.0; groups.len()],
            groups,
        }
    }

    /// The group that mends a row at the least cost, and that cost, which all the others then bear.
    fn take_cheapest(&mut self, row: &[f64]) -> Option<(Candidate, f64)> {
        let (mut members, mut best, mut step) = (self.members.iter(), None, f64::MAX);
        for (at, (gain, cost)) in self.gains.iter_mut().zip(&self.costs).enumerate() {
            let own = members.by_ref().take(self.sizes[at].into());
            *gain = own.fold(row[row.len() - 1], |sum, &member| sum + row[usize::from(member)]);
            if cost.max(0.0) < step * (*gain - TINY) {
                (best, step) = (Some(at), cost.max(0.0) / *gain);
            }
        }
        let best = self.groups[best?];
        self.costs.iter_mut().zip(&self.gains).for_each(|(cost, gain)| *cost -= step * gain);
        Some((best, step))
    }
}

/// A row times the column of so many groups that hold these numbers.
#[inline]
fn times(row: &[f64], set: Set, groups: usize) -> f64 {
    members(set).fold(row[row.len() - 1] * groups as f64, |sum, member| sum + row[member])
}

/// Whether the numbers, with these weights, weigh more than `count` of the heaviest group.
fn is_outweighed(weights: &[f64], set: Set, count: usize, listed: &[Candidate]) -> bool {
    let whole: Vec<i128> = weights.iter().map(|weight| i128::from((weight * 1e9) as i64)).collect();
    let weight = |set: Set| members(set).map(|member| whole[member]).sum::<i128>();
    listed.iter().all(|group| weight(group.0) * (count as i128) < weight(set))
}
