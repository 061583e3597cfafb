//! A walk of exact swaps, for groups that are separate, or long and seldom cross.
//!
//! What counts is how many groups are wrong, not by how much. A wrong group either swaps for the
//! very number that makes it right, handing its error to that number's group, or trades at random
//! with another wrong group, which gives both new errors to try. No step may add a wrong
//! group, so where groups cross the two numbers must mostly lie in one. Two errors that meet become
//! one. A long stall breaks one more group, to make room.

use std::cmp::Ordering;

use crate::collections::Ranks;
use crate::problem::Problem;
use crate::problem::views::Permutation;
use crate::runtime::{Meter, Rng, Searcher, Stop, Verdict};
use crate::swaps::{Swaps, accepts};
use crate::tuning::walk::{
    EXACT_STEPS, GROWTH_PENALTY, LONG_GROUP, LONGEST_STALL, MOST_HEAVY, PATIENCE,
};

const NO_SUM: u32 = u32::MAX;

/// A walk on a problem in which no blank lies in more than `DEGREE` sums.
pub(in crate::solve) struct Walk<'a, const DEGREE: usize> {
    problem: &'a Problem,
    rng: Rng,
    ranks: Ranks<'a>,
    /// The width of the pool, were its outliers left out.
    span: f32,
    holders: Vec<[u32; DEGREE]>,
    /// What it counts for that a sum is wrong.
    weights: Vec<i32>,
    /// The few sums that outweigh others. They are seen to first, while that breaks nothing.
    heavy: Vec<usize>,
    state: Swaps<'a>,
    /// Steps since the number of wrong groups last changed.
    stalled: u64,
}

impl<'a, const DEGREE: usize> Walk<'a, DEGREE> {
    pub fn new(view: Permutation<'a>, seed: u64) -> Result<Self, Stop> {
        let problem = view.known().ok_or(Stop::Effort)?.problem();
        let terms: usize = problem.sums.iter().map(|sum| sum.blanks.len()).sum();
        let seldom_cross =
            terms >= LONG_GROUP * problem.sums.len() && 2 * terms <= 5 * problem.numbers.len();
        if DEGREE > 1
            && !(seldom_cross && problem.degrees().iter().all(|&it| it as usize <= DEGREE))
        {
            return Err(Stop::Effort);
        }
        let numbers = &problem.numbers;
        let mut rng = Rng::with_seed(seed);
        let mut state = Swaps::random(numbers, problem.sums.len(), &mut rng);
        let mut holders = vec![[NO_SUM; DEGREE]; numbers.len()];
        for (sum, index) in problem.sums.iter().zip(0..) {
            for &blank in &sum.blanks {
                holders[blank].rotate_right(1);
                holders[blank][0] = index;
            }
            let total = state.total(sum.blanks.iter().map(|&blank| (blank, 1)));
            state.add_error(index as usize, total - sum.need);
        }
        // A group all of whose blanks lie in many, such as a diagonal, cannot be righted without
        // wronging several others. So it outweighs them.
        let degree = |&blank: &usize| holders[blank].iter().filter(|&&it| it != NO_SUM).count();
        let least_degrees = problem.sums.iter().map(|it| it.blanks.iter().map(degree).min());
        let weights: Vec<_> = least_degrees.map(|it| (it.unwrap_or(1) as i32).pow(4)).collect();
        let lightest = weights.iter().min();
        let heavy = (0..weights.len()).filter(|&it| Some(&weights[it]) > lightest);
        let middle_half = numbers[numbers.len() * 3 / 4] - numbers[numbers.len() / 4];
        let span = 2.0 * middle_half.max(1) as f32;
        Ok(Self {
            problem,
            rng,
            ranks: Ranks::new(numbers),
            span,
            holders,
            heavy: heavy.take(MOST_HEAVY).collect(),
            weights,
            state,
            stalled: 0,
        })
    }

    /// A wrong group, at random unless one is `preferred`, and the rank of one of its numbers.
    fn pick(&mut self, preferred: Option<usize>) -> (usize, usize) {
        let wrong = self.state.wrong.items();
        let sum = preferred.unwrap_or_else(|| wrong[self.rng.usize(..wrong.len())]);
        let blanks = &self.problem.sums[sum].blanks;
        (sum, self.state.rank_at[blanks[self.rng.usize(..blanks.len())]])
    }

    fn step(&mut self) {
        let numbers = &self.problem.numbers;
        self.stalled += 1;
        let is_stalled = (self.stalled * self.state.wrong.items().len() as u64) as f32
            > (PATIENCE * self.span).min(LONGEST_STALL) * (DEGREE * DEGREE) as f32;
        let heavy = self.heavy.iter().copied().find(|&sum| self.state.errors[sum] != 0);
        let heavy = heavy.filter(|_| self.rng.bool());
        let (sum, rank) = self.pick(heavy);
        let error = self.state.errors[sum];
        let partner = if is_stalled {
            let near = self.ranks.near(numbers[rank] - error) + self.rng.usize(..5);
            near.saturating_sub(2).min(numbers.len() - 1)
        } else if self.rng.f32() < EXACT_STEPS {
            self.ranks.near(numbers[rank] - error)
        } else {
            self.pick(None).1
        };
        let [own, other] = [rank, partner].map(|it| self.holders[self.state.place_of[it]]);
        if other.contains(&(sum as u32)) {
            return;
        }
        let change = numbers[partner] - numbers[rank];
        let (mut more_wrong, mut growth) = (0, 0.0);
        for_each_changed(own, other, change, |sum, change| {
            let before = self.state.errors[sum];
            let weight = if DEGREE == 1 { 1 } else { self.weights[sum] };
            more_wrong += weight * (i32::from(before + change != 0) - i32::from(before != 0));
            growth += weight as f32 * ((before + change).abs() - before.abs()) as f32;
        });
        let is_taken = match more_wrong.cmp(&0) {
            Ordering::Less => true,
            Ordering::Equal => {
                accepts(GROWTH_PENALTY * growth / (DEGREE as f32 * self.span), &mut self.rng)
            }
            Ordering::Greater => is_stalled,
        };
        if is_taken {
            if more_wrong != 0 {
                self.stalled = 0;
            }
            for_each_changed(own, other, change, |sum, change| self.state.add_error(sum, change));
            self.state.exchange([rank, partner]);
        }
    }
}

/// Visits the sums that hold just one of two blanks, when the first gains what the other loses.
#[inline(always)]
fn for_each_changed<const DEGREE: usize>(
    own: [u32; DEGREE],
    other: [u32; DEGREE],
    change: i64,
    mut visit: impl FnMut(usize, i64),
) {
    for (own, other, change) in [(own, other, change), (other, own, -change)] {
        for sum in own.into_iter().take_while(|&it| it != NO_SUM) {
            if !other.contains(&sum) {
                visit(sum as usize, change);
            }
        }
    }
}

impl<const DEGREE: usize> Searcher for Walk<'_, DEGREE> {
    fn advance(&mut self, meter: &mut Meter) -> Option<Verdict> {
        while !self.state.wrong.items().is_empty() {
            if meter.is_empty() {
                return None;
            }
            self.state.count_step(meter);
            meter.burn(20 + 5 * DEGREE);
            self.step();
        }
        Some(Verdict::Found(self.state.values(self.problem.cells.len())))
    }
}
