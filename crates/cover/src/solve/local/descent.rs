//! Local search by swaps, under ranges, quotas and allowed numbers.
//!
//! Each sum, quota and set of allowed numbers has a *fault*, zero when it holds, and a weight. A
//! step samples swaps for the blanks of one that is broken, and makes the best unless it costs. If
//! it does, that condition weighs more from then on, until the weights fade (Morris, 1993).

use crate::collections::{Lists, Ranks};
use crate::problem::views::Unweighted;
use crate::problem::{Cardinality, Equation, Problem, Quota, equation};
use crate::runtime::{Meter, Rng, Searcher, Stop, Verdict};
use crate::swaps::{Arrangement, IndexSet};

const SWAPS_SAMPLED: usize = 48;
/// The fault of one residue too many or too few, where a sum that is off by one has about 1.
const RESIDUE_FAULT: f32 = 3.0;
const BARRED_FAULT: f32 = 12.0;
const WEIGHT_STEP: f32 = 0.25;
/// After so many steps up for each broken condition, weights keep this part of their excess.
const RAISES_BEFORE_FADING: usize = 30;
const WEIGHT_KEPT: f32 = 0.8;
const FADES_PER_KICK: u8 = 64;

pub(in crate::solve) struct Descent<'a> {
    problem: &'a Problem,
    rng: Rng,
    ranks: Ranks<'a>,
    /// The usual distance between neighbouring numbers.
    gap: f32,
    /// Places beyond the blanks hold the spare numbers.
    arrangement: Arrangement,
    conditions: Vec<Condition<'a>>,
    /// For each place, the conditions that hold it.
    holders: Lists,
    /// Its coefficient in each of those, in the same order.
    coefficients: Vec<Vec<i64>>,
    weights: Vec<f32>,
    broken: IndexSet,
    raises: usize,
}

struct Condition<'a> {
    /// Its blanks, and for a sum what they must add up to.
    equation: Equation,
    state: State<'a>,
}

enum State<'a> {
    /// By how much the blanks pass the least total.
    Sum(i64),
    /// How many blanks and givens have each residue, and by how many in all they miss the quota.
    Residues(&'a Quota, Vec<u32>, u32),
    IsBarred(bool),
}

impl<'a> Descent<'a> {
    pub fn new(view: Unweighted<'a>, seed: u64) -> Self {
        let problem = view.problem();
        let (numbers, mut rng) = (&problem.numbers, Rng::with_seed(seed));
        let arrangement = Arrangement::random(numbers.len(), &mut rng);
        let held = |blank: usize| numbers[arrangement.rank_of[blank]];
        let over = |blanks: &[usize]| Equation::new(blanks.iter().map(|&blank| (blank, 1)), 0);
        let sums = equation::equations(problem).into_iter().map(|equation| {
            let total: i64 = equation.terms.iter().map(|&(blank, times)| times * held(blank)).sum();
            Condition { state: State::Sum(total - equation.total), equation }
        });
        let quotas = view.cardinalities().map(|Cardinality { blanks, quota, .. }| {
            let mut counts = Vec::new();
            quota.tally_givens(&mut counts);
            blanks.iter().for_each(|&blank| counts[quota.class(held(blank))] += 1);
            let missed = counts.iter().map(|&count| miss(quota, count)).sum();
            let state = State::Residues(quota, counts, missed);
            Condition { equation: over(blanks), state }
        });
        let allowed = (0..problem.cells.len()).filter_map(|blank| {
            let state = State::IsBarred(!problem.domain(blank)?.contains(held(blank)));
            Some(Condition { equation: over(&[blank]), state })
        });
        let conditions: Vec<_> = sums.chain(quotas).chain(allowed).collect();
        let terms = || {
            let conditions = conditions.iter().enumerate();
            conditions
                .flat_map(|(index, it)| it.equation.terms.iter().map(move |&term| (term, index)))
        };
        let mut coefficients = vec![Vec::new(); problem.cells.len()];
        terms().for_each(|((blank, coefficient), _)| coefficients[blank].push(coefficient));
        let span = numbers[numbers.len() * 7 / 8] - numbers[numbers.len() / 8];
        let mut search = Self {
            problem,
            rng,
            ranks: Ranks::new(numbers),
            gap: (span as f32 / (0.75 * numbers.len() as f32)).max(1.0),
            holders: Lists::new(numbers.len(), || terms().map(|(term, index)| (term.0, index))),
            coefficients,
            weights: vec![1.0; conditions.len()],
            broken: IndexSet::new(conditions.len()),
            raises: 0,
            arrangement,
            conditions,
        };
        (0..search.conditions.len()).for_each(|index| search.note(index));
        search
    }

    fn note(&mut self, index: usize) {
        self.broken.set(index, self.conditions[index].fault(self.gap) > 0.0);
    }

    /// Puts the number of one rank in the place of another's, and gives the change in cost.
    #[inline]
    fn replace(&mut self, place: usize, old: usize, new: usize) -> f32 {
        let (old, new) = (self.problem.numbers[old], self.problem.numbers[new]);
        let mut change = 0.0;
        for (position, &index) in self.holders[place].iter().enumerate() {
            let condition = &mut self.conditions[index];
            let before = condition.fault(self.gap);
            match &mut condition.state {
                State::Sum(excess) => *excess += self.coefficients[place][position] * (new - old),
                State::Residues(quota, counts, missed) => {
                    for (number, step) in [(old, -1), (new, 1)] {
                        let count = &mut counts[quota.class(number)];
                        *missed -= miss(quota, *count);
                        *count = count.wrapping_add_signed(step);
                        *missed += miss(quota, *count);
                    }
                }
                State::IsBarred(is_barred) => {
                    *is_barred = self.problem.domain(place).is_some_and(|it| !it.contains(new));
                }
            }
            change += self.weights[index] * (condition.fault(self.gap) - before);
        }
        change
    }

    /// Exchanges the numbers of two ranks, and gives the change in cost.
    fn swap(&mut self, first: usize, second: usize) -> f32 {
        let places = [first, second].map(|rank| self.arrangement.blank_at[rank]);
        self.arrangement.swap(first, second);
        self.replace(places[0], first, second) + self.replace(places[1], second, first)
    }

    /// A blank of a broken condition, and a number that may mend it, both by rank.
    fn propose(&mut self, index: usize) -> Option<(usize, usize)> {
        let Condition { equation, state } = &self.conditions[index];
        let &(blank, coefficient) = self.rng.choice(&equation.terms)?;
        let (own, numbers) = (self.arrangement.rank_of[blank], &self.problem.numbers);
        let near = |rng: &mut Rng, rank: usize, reach: usize| {
            rng.usize(rank.saturating_sub(reach)..=(rank + reach).min(numbers.len() - 1))
        };
        let partner = match (state, self.rng.u8(..8)) {
            (_, 0) => self.rng.usize(..numbers.len()),
            (&State::Sum(excess), kind) => {
                let error = excess - excess.clamp(0, equation.slack);
                let exact = self.ranks.near(numbers[own] - coefficient * error);
                match kind {
                    1..=4 => exact,
                    5 => near(&mut self.rng, exact, 3),
                    _ => self.rng.usize(own.min(exact)..=own.max(exact)),
                }
            }
            (State::Residues(_, counts, _), _) => near(&mut self.rng, own, counts.len()),
            (State::IsBarred(_), _) => {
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
            meter.burn(20 + 25 * self.holders[self.arrangement.blank_at[own]].len());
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
        for place in [first, second].map(|rank| self.arrangement.blank_at[rank]) {
            (0..self.holders[place].len()).for_each(|at| self.note(self.holders[place][at]));
        }
    }

    fn raise(&mut self, index: usize, meter: &mut Meter) {
        self.weights[index] += WEIGHT_STEP;
        self.raises += 1;
        if self.raises > RAISES_BEFORE_FADING * self.broken.items().len() {
            self.raises = 0;
            self.weights
                .iter_mut()
                .for_each(|weight| *weight = 1.0 + (*weight - 1.0) * WEIGHT_KEPT);
            meter.burn(self.weights.len() / 4);
            // Weights that fade cannot lever the search out of every hollow, so chance helps.
            if self.rng.u8(..FADES_PER_KICK) == 0 {
                let blank = self.rng.usize(..self.problem.cells.len());
                let partner = self.rng.usize(..self.problem.numbers.len());
                self.commit(self.arrangement.rank_of[blank], partner);
            }
        }
    }
}

impl Condition<'_> {
    #[inline]
    fn fault(&self, gap: f32) -> f32 {
        match self.state {
            State::Sum(excess) => match excess - excess.clamp(0, self.equation.slack) {
                0 => 0.0,
                error => 0.5 + error.abs() as f32 / gap,
            },
            State::Residues(_, _, missed) => RESIDUE_FAULT * missed as f32,
            State::IsBarred(is_barred) => BARRED_FAULT * f32::from(is_barred),
        }
    }
}

/// By how many a residue's count misses the quota.
#[inline]
fn miss(quota: &Quota, count: u32) -> u32 {
    quota.from.saturating_sub(count) + count.saturating_sub(quota.to)
}

impl Searcher for Descent<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Option<Verdict> {
        while !self.broken.items().is_empty() {
            if meter.is_empty() {
                return None;
            }
            let index = *self.rng.choice(self.broken.items())?;
            if self.conditions[index].equation.terms.is_empty() {
                return Some(Verdict::Stopped(Stop::Effort));
            }
            meter.nodes += 1;
            meter.fewest_wrong = meter.fewest_wrong.min(self.broken.items().len());
            self.step(index, meter);
        }
        let mut values = self.arrangement.values(&self.problem.numbers);
        values.truncate(self.problem.cells.len());
        Some(Verdict::Found(values))
    }
}
