//! Deals one pool into shares, each with exactly the total that its clusters lack.
//!
//! A share drawn at random from a wide pool is too sparse to split into exact sums. So a share
//! is drawn in hands, one number for each cluster, and each hand from a window of nearby
//! numbers. Most hands come from the two ends of what is left, which keeps the last shares
//! close together too. A pool no wider than a window is simply dealt at random.

use fastrand::Rng;

use crate::search::Demand;
use crate::solve::bitset::RankSet;

/// Swaps tried, for each number of a share, to make its total exact.
const SWAPS_PER_NUMBER: usize = 40;

pub(super) struct Dealer<'a> {
    numbers: &'a [i64],
    /// The width of a window, in ranks.
    window: usize,
    rng: Rng,
    free: RankSet,
    /// The least and greatest ranks that were free when the current hand began.
    low: usize,
    high: usize,
    /// The ranks dealt so far, share after share.
    dealt: Vec<usize>,
}

impl<'a> Dealer<'a> {
    pub fn new(numbers: &'a [i64], window: usize, seed: u64) -> Self {
        Self {
            numbers,
            window,
            rng: Rng::with_seed(seed),
            free: RankSet::full(numbers.len()),
            low: 0,
            high: numbers.len() - 1,
            dealt: Vec::new(),
        }
    }

    /// The numbers for these clusters, or `None` if the deal has gone wrong.
    pub fn share(&mut self, clusters: &[&Demand]) -> Option<Vec<i64>> {
        let size: usize = clusters.iter().map(|demand| demand.blanks.len()).sum();
        let mut lack: i128 = clusters.iter().map(|demand| i128::from(demand.need)).sum();
        self.dealt.clear();
        for hands_left in (1..=size.div_ceil(clusters.len())).rev() {
            self.low = self.free.at_or_above(self.low)?;
            self.high = self.free.below(self.high + 1)?;
            let missing = size - self.dealt.len();
            let anchor = self.anchor((lack / missing as i128) as i64, hands_left);
            for _ in 0..missing.min(clusters.len()) {
                let rank = self.draw_near(anchor)?;
                self.free.remove(rank);
                self.dealt.push(rank);
                lack -= i128::from(self.numbers[rank]);
            }
        }
        self.settle(lack.try_into().ok()?)?;
        Some(self.dealt.iter().map(|&rank| self.numbers[rank]).collect())
    }

    /// Where to draw the next hand, when the numbers still to come must average `mean`.
    fn anchor(&mut self, mean: i64, hands_left: usize) -> usize {
        let (least, greatest) = (self.numbers[self.low], self.numbers[self.high]);
        match hands_left {
            1 => self.rank_of(mean),
            2 => {
                let room = (mean - least).min(greatest - mean).max(0);
                let offset = self.rng.i64(-room..=room);
                self.rank_of(mean + offset)
            }
            _ if mean < least.midpoint(greatest) => self.low,
            _ => self.high,
        }
    }

    fn draw_near(&mut self, anchor: usize) -> Option<usize> {
        let width = self.window.min(self.high - self.low);
        let start = anchor.saturating_sub(width / 2).clamp(self.low, self.high - width);
        let rank = start + self.rng.usize(..=width);
        // Looking outwards drains the ends.
        let (below, above) = (|| self.free.below(rank + 1), || self.free.at_or_above(rank));
        if rank < self.low.midpoint(self.high) {
            below().or_else(above)
        } else {
            above().or_else(below)
        }
    }

    /// Swaps dealt numbers for free ones until the share lacks nothing.
    fn settle(&mut self, mut lack: i64) -> Option<()> {
        for _ in 0..SWAPS_PER_NUMBER * self.dealt.len() {
            if lack == 0 {
                return Some(());
            }
            let slot = self.rng.usize(..self.dealt.len());
            let old = self.dealt[slot];
            // Short steps keep each number near its hand.
            let reach = self.window / 4;
            let wanted = self.rank_of(self.numbers[old].saturating_add(lack));
            let wanted =
                wanted.clamp(old.saturating_sub(reach), old + reach).clamp(self.low, self.high);
            let nearby = if self.rng.bool() {
                self.free.at_or_above(wanted)
            } else {
                self.free.below(wanted + 1)
            };
            if let Some(new) = nearby {
                self.free.remove(new);
                self.free.insert(old);
                (self.low, self.high) = (self.low.min(old), self.high.max(old));
                self.dealt[slot] = new;
                lack -= self.numbers[new] - self.numbers[old];
            }
        }
        (lack == 0).then_some(())
    }

    /// The rank of the least number that is at least `value`, or else the last rank.
    fn rank_of(&self, value: i64) -> usize {
        let last = self.numbers.len() - 1;
        // In a pool without gaps the rank is a subtraction away.
        let guess = value.saturating_sub(self.numbers[0]).clamp(0, last as i64) as usize;
        if self.numbers[last] - self.numbers[0] == last as i64 {
            return guess;
        }
        self.numbers.partition_point(|&number| number < value).min(last)
    }
}
