//! Deals one pool into subpools, each with exactly the total that its clusters lack.
//!
//! A narrow pool is dealt at random. From a wide one that would give subpools too sparse to split
//! into exact sums, so a subpool is then drawn in hands, one number for each cluster, and each
//! hand from a window of nearby numbers. Most hands come from the two ends of what is left,
//! which narrows the pool until the rest can be dealt at random.

use std::ops::RangeInclusive;

use crate::collections::{BitSet, Ranks};
use crate::problem::Sum;
use crate::runtime::Rng;
use crate::tuning::deal::{DRAWS, DRAWS_AT_AN_END, SWAPS_PER_NUMBER, WIDEST_RANDOM_DEAL, WINDOW};

type Window = RangeInclusive<usize>;

pub(super) struct Dealer<'a> {
    numbers: &'a [i64],
    ranks: Ranks<'a>,
    rng: Rng,
    free: BitSet,
    /// The least and greatest free ranks, as of the last subpool.
    low: usize,
    high: usize,
    /// The subpool so far: each rank, and the window that it was drawn from.
    dealt: Vec<(usize, Window)>,
}

impl<'a> Dealer<'a> {
    pub fn new(numbers: &'a [i64], seed: u64) -> Self {
        Self {
            numbers,
            ranks: Ranks::new(numbers),
            rng: Rng::with_seed(seed),
            free: BitSet::full(numbers.len()),
            low: 0,
            high: numbers.len() - 1,
            dealt: Vec::new(),
        }
    }

    /// The numbers for these clusters, or `None` if none with their total were found.
    pub fn subpool(&mut self, clusters: &[&Sum]) -> Option<Vec<i64>> {
        let size: usize = clusters.iter().map(|sum| sum.blanks.len()).sum();
        let mut lack: i128 = clusters.iter().map(|sum| i128::from(sum.need)).sum();
        self.low = self.free.at_or_above(self.low)?;
        self.high = self.free.below(self.high + 1)?;
        self.dealt.clear();
        for hands_left in (1..=size.div_ceil(clusters.len())).rev() {
            let missing = size - self.dealt.len();
            let window = self.window((lack / missing as i128) as i64, hands_left);
            for _ in 0..missing.min(clusters.len()) {
                let rank = self.draw(&window)?;
                self.free.remove(rank);
                self.dealt.push((rank, window.clone()));
                lack -= i128::from(self.numbers[rank]);
            }
        }
        self.settle(lack.try_into().ok()?)?;
        Some(self.dealt.iter().map(|(rank, _)| self.numbers[*rank]).collect())
    }

    /// Where to draw the next hand, when the numbers still to come must average `mean`.
    fn window(&mut self, mean: i64, hands_left: usize) -> Window {
        if self.high - self.low <= WIDEST_RANDOM_DEAL {
            return self.low..=self.high;
        }
        let (least, greatest) = (self.numbers[self.low], self.numbers[self.high]);
        let anchor = match hands_left {
            1 => self.ranks.near(mean),
            2 => {
                let room = (mean - least).min(greatest - mean).max(0);
                let offset = self.rng.i64(-room..=room);
                self.ranks.near(mean + offset * 7 / 8)
            }
            _ if mean < least.midpoint(greatest) => self.low,
            _ => self.high,
        };
        let start = anchor.saturating_sub(WINDOW / 2).clamp(self.low, self.high - WINDOW);
        start..=start + WINDOW
    }

    fn draw(&mut self, window: &Window) -> Option<usize> {
        let is_at_an_end = window.contains(&self.low) != window.contains(&self.high);
        let mut rank = self.low;
        for _ in 0..if is_at_an_end { DRAWS_AT_AN_END } else { DRAWS } {
            rank = self.rng.usize(window.clone());
            if self.free.contains(rank) {
                return Some(rank);
            }
        }
        let (below, above) = (|| self.free.below(rank + 1), || self.free.at_or_above(rank));
        if rank < self.low.midpoint(self.high) {
            below().or_else(above)
        } else {
            above().or_else(below)
        }
    }

    /// Swaps dealt numbers for free ones of the same window until the subpool lacks nothing.
    fn settle(&mut self, mut lack: i64) -> Option<()> {
        for _ in 0..SWAPS_PER_NUMBER * self.dealt.len() {
            if lack == 0 {
                return Some(());
            }
            let slot = self.rng.usize(..self.dealt.len());
            let (old, window) = self.dealt[slot].clone();
            let exact = self.ranks.near(self.numbers[old].saturating_add(lack));
            let is_exact = window.contains(&exact) && self.free.contains(exact);
            let new = if is_exact { exact } else { self.rng.usize(window.clone()) };
            let left = lack - (self.numbers[new] - self.numbers[old]);
            // A small step back is allowed, so that the search never sticks.
            let leeway = (self.numbers[*window.end()] - self.numbers[*window.start()]) / 4;
            if self.free.contains(new) && left.abs() <= lack.abs().max(leeway) {
                self.free.remove(new);
                self.free.insert(old);
                self.dealt[slot].0 = new;
                lack = left;
            }
        }
        (lack == 0).then_some(())
    }
}
