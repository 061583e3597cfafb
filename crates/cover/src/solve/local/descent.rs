//! Local search by swaps, under ranges, quotas and allowed numbers.
//!
//! Each sum, quota and set of allowed numbers has a *fault*, zero when it holds, and a weight. A
//! step samples swaps for the blanks of one that is broken, and makes the best unless it costs. If
//! it does, that condition weighs more from then on, until the weights fade (Morris, 1993).

use crate::collections::Ranks;
use crate::problem::views::Unweighted;
use crate::problem::{Cardinality, Equation, Problem, Quota, equation};
use crate::runtime::{Meter, Rng, Searcher, Stop, Verdict};
use crate::swaps::Swaps;
use crate::tuning::weighted_swaps::{
    BARRED_FAULT, FADES_PER_KICK, RAISES_BEFORE_FADING, RESIDUE_FAULT, SWAPS_SAMPLED, WEIGHT_KEPT,
    WEIGHT_STEP,
};

pub(in crate::solve) struct Descent<'a> {
    problem: &'a Problem,
    rng: Rng,
    ranks: Ranks<'a>,
    /// The usual distance between neighbouring numbers.
    gap: f32,
    /// It has an error for each condition, as if that were a sum.
    state: Swaps<'a>,
    /// Each condition's blanks, and for a sum what they must add up to.
    equations: Vec<Equation>,
    conditions: Vec<Condition<'a>>,
    /// For each blank, the conditions that hold it, with its coefficient in each.
    columns: Vec<Vec<(usize, i64)>>,
    weights: Vec<f32>,
    raises: usize,
}

enum Condition<'a> {
    /// Its error is by how much the blanks pass the least total, which may be by this much.
    Sum { slack: i64 },
    /// How many blanks and givens have each residue. Its error is by how many they miss the quota.
    Residues(&'a Quota, Vec<u32>),
    /// Its error is 1 while the blank holds a number that it does not allow.
    Domain,
}

impl<'a> Descent<'a> {
    pub fn new(view: Unweighted<'a>, seed: u64) -> Self {
        let problem = view.problem();
        let (numbers, mut rng) = (&problem.numbers, Rng::with_seed(seed));
        let count = problem.sums.len() + view.cardinalities().count() + problem.domains.len();
        let mut state = Swaps::random(numbers, count, &mut rng);
        let over = |blanks: &[usize]| Equation::new(blanks.iter().map(|&blank| (blank, 1)), 0);
        let sums = equation::equations(problem).into_iter().map(|equation| {
            let error = state.total(equation.terms.iter().copied()) - equation.total;
            (Condition::Sum { slack: equation.slack }, equation, error)
        });
        let quotas = view.cardinalities().map(|Cardinality { blanks, quota, .. }| {
            let mut counts = Vec::new();
            quota.tally_givens(&mut counts);
            blanks.iter().for_each(|&blank| counts[quota.class(state.number_at(blank))] += 1);
            let missed = counts.iter().map(|&count| miss(quota, count)).sum();
            (Condition::Residues(quota, counts), over(blanks), missed)
        });
        let domains = (0..problem.cells.len()).filter_map(|blank| {
            let is_barred = !problem.domain(blank)?.contains(state.number_at(blank));
            Some((Condition::Domain, over(&[blank]), i64::from(is_barred)))
        });
        let (conditions, equations, errors): (_, Vec<_>, _) =
            sums.chain(quotas).chain(domains).collect();
        state.errors = errors;
        let span = numbers[numbers.len() * 7 / 8] - numbers[numbers.len() / 8];
        let mut search = Self {
            problem,
            rng,
            ranks: Ranks::new(numbers),
            gap: (span as f32 / (0.75 * numbers.len() as f32)).max(1.0),
            state,
            columns: equation::columns(&equations, problem.cells.len()),
            weights: vec![1.0; equations.len()],
            equations,
            conditions,
            raises: 0,
        };
        (0..search.conditions.len()).for_each(|index| search.note(index));
        search
    }

    fn note(&mut self, index: usize) {
        let fault = self.conditions[index].fault(self.state.errors[index], self.gap);
        self.state.wrong.set(index, fault > 0.0);
    }

    /// Puts one number in the place of another, and gives the change in cost.
    #[inline]
    fn replace(&mut self, place: usize, old: i64, new: i64) -> f32 {
        let mut change = 0.0;
        for &(index, coefficient) in self.columns.get(place).map_or(&[][..], Vec::as_slice) {
            let (condition, error) = (&mut self.conditions[index], &mut self.state.errors[index]);
            let before = condition.fault(*error, self.gap);
            match condition {
                Condition::Sum { .. } => *error += coefficient * (new - old),
                Condition::Residues(quota, counts) => {
                    for (number, step) in [(old, -1), (new, 1)] {
                        let count = &mut counts[quota.class(number)];
                        *error -= miss(quota, *count);
                        *count = count.wrapping_add_signed(step);
                        *error += miss(quota, *count);
                    }
                }
                Condition::Domain => {
                    *error = self.problem.domain(place).is_some_and(|it| !it.contains(new)).into();
                }
            }
            change += self.weights[index] * (condition.fault(*error, self.gap) - before);
        }
        change
    }

    /// Exchanges the numbers of two ranks, and gives the change in cost.
    fn swap(&mut self, first: usize, second: usize) -> f32 {
        let places = [first, second].map(|rank| self.state.place_of[rank]);
        let [own, other] = [first, second].map(|rank| self.state.numbers[rank]);
        self.state.exchange([first, second]);
        self.replace(places[0], own, other) + self.replace(places[1], other, own)
    }

    /// A blank of a broken condition, and a number that may mend it, both by rank.
    fn propose(&mut self, index: usize) -> Option<(usize, usize)> {
        let &(blank, coefficient) = self.rng.choice(&self.equations[index].terms)?;
        let (own, numbers) = (self.state.rank_at[blank], &self.problem.numbers);
        let near = |rng: &mut Rng, rank: usize, reach: usize| {
            rng.usize(rank.saturating_sub(reach)..=(rank + reach).min(numbers.len() - 1))
        };
        let partner = match (&self.conditions[index], self.rng.u8(..8)) {
            (_, 0) => self.rng.usize(..numbers.len()),
            (&Condition::Sum { slack }, kind) => {
                let error = beyond(self.state.errors[index], slack);
                let exact = self.ranks.near(numbers[own] - coefficient * error);
                match kind {
                    1..=4 => exact,
                    5 => near(&mut self.rng, exact, 3),
                    _ => self.rng.usize(own.min(exact)..=own.max(exact)),
                }
            }
            (Condition::Residues(_, counts), _) => near(&mut self.rng, own, counts.len()),
            (Condition::Domain, _) => {
                let &(from, to) = self.rng.choice(&self.problem.domain(blank)?.0)?;
                self.ranks.near(self.rng.i64(from..=to))
            }
        };
        (numbers[partner] != numbers[own]).then_some((own, partner))
    }

    fn step(&mut self, index: usize, meter: &mut Meter) {
        let mut best = (f32::INFINITY, 0, 0);
        for _ in 0..SWAPS_SAMPLED {
            meter.burn(15);
            let Some((own, partner)) = self.propose(index) else { continue };
            let cost = self.swap(own, partner);
            self.swap(own, partner);
            meter.burn(20 + 25 * self.columns[self.state.place_of[own]].len());
            if cost < best.0 {
                best = (cost, own, partner);
            }
            if cost < -self.weights[index] {
                break;
            }
        }
        let (cost, own, partner) = best;
        if cost <= 0.0 {
            self.commit(own, partner);
        }
        if cost >= 0.0 {
            self.raise(index, meter);
        }
    }

    fn commit(&mut self, first: usize, second: usize) {
        self.swap(first, second);
        for place in [first, second].map(|rank| self.state.place_of[rank]) {
            let held = self.columns.get(place).map_or(0, Vec::len);
            (0..held).for_each(|at| self.note(self.columns[place][at].0));
        }
    }

    fn raise(&mut self, index: usize, meter: &mut Meter) {
        self.weights[index] += WEIGHT_STEP;
        self.raises += 1;
        if self.raises > RAISES_BEFORE_FADING * self.state.wrong.items().len() {
            self.raises = 0;
            self.weights
                .iter_mut()
                .for_each(|weight| *weight = 1.0 + (*weight - 1.0) * WEIGHT_KEPT);
            meter.burn(self.weights.len() / 4);
            if self.rng.u8(..FADES_PER_KICK) == 0 {
                let blank = self.rng.usize(..self.problem.cells.len());
                let partner = self.rng.usize(..self.problem.numbers.len());
                self.commit(self.state.rank_at[blank], partner);
            }
        }
    }
}

impl Condition<'_> {
    #[inline]
    fn fault(&self, error: i64, gap: f32) -> f32 {
        match *self {
            Self::Sum { slack } => match beyond(error, slack) {
                0 => 0.0,
                error => 0.5 + error.abs() as f32 / gap,
            },
            Self::Residues(..) => RESIDUE_FAULT * error as f32,
            Self::Domain => BARRED_FAULT * error as f32,
        }
    }
}

/// By how much a sum's error lies outside what its range allows.
#[inline]
fn beyond(error: i64, slack: i64) -> i64 {
    error - error.clamp(0, slack)
}

/// By how many a residue's count misses the quota.
#[inline]
fn miss(quota: &Quota, count: u32) -> i64 {
    (quota.from.saturating_sub(count) + count.saturating_sub(quota.to)).into()
}

impl Searcher for Descent<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Option<Verdict> {
        while !self.state.wrong.items().is_empty() {
            if meter.is_empty() {
                return None;
            }
            let index = *self.rng.choice(self.state.wrong.items())?;
            if self.equations[index].terms.is_empty() {
                return Some(Verdict::Stopped(Stop::Effort));
            }
            self.state.count_step(meter);
            self.step(index, meter);
        }
        Some(Verdict::Found(self.state.values(self.problem.cells.len())))
    }
}
