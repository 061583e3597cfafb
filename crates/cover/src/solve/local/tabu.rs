//! Tabu search over swaps, for any equations.
//!
//! The cost is the sum of the squared errors. Swapping two numbers δ apart changes it by δ times
//! the difference of the two blanks' slopes, plus δ² times a curvature that depends only on which
//! equations hold them. Both are kept by rank of number, so one pass of SIMD lanes scores a blank
//! against every partner. Scores are floats and only steer: the errors are exact.
//!
//! Where no swap gains, each wrong equation is made to look a little more wrong than it is. These
//! biases, which are Lagrange multipliers, fade again; they lever the search out of a hollow.

use crate::problem::views::Equations;
use crate::problem::{Equation, equation};
use crate::runtime::{Meter, Rng, Searcher, Stop, Verdict};
use crate::simd::{Kernels, Mover, Partners, SWAP_LANES};
use crate::swaps::Swaps;
use crate::tuning::tabu::{
    BIAS_KEPT, BIAS_STEP, FEWEST_MOVERS, MOST_SWAPS_SCORED, MOVED_EQUATIONS, NOISE, NOISE_OFFSETS,
    STEPS_BETWEEN_REFRESHES,
};

pub(in crate::solve) struct Tabu<'a> {
    kernels: Kernels,
    rng: Rng,
    equations: Vec<Equation>,
    columns: Vec<Vec<(usize, i64)>>,
    state: Swaps<'a>,
    biases: Vec<f32>,
    /// The usual distance between neighbouring numbers.
    gap: f32,
    lanes: Lanes,
    now: i32,
}

/// What the swap kernel reads, by rank, padded with places that are frozen for ever.
struct Lanes {
    values: Vec<f32>,
    slopes: Vec<f32>,
    curvatures: Vec<f32>,
    frozen_until: Vec<i32>,
    noise: Vec<f32>,
}

impl<'a> Tabu<'a> {
    pub fn new(view: Equations<'a>, seed: u64, kernels: Kernels) -> Self {
        let problem = view.problem();
        let mut rng = Rng::with_seed(seed);
        let (numbers, equations) = (&problem.numbers[..], equation::equations(problem));
        let columns = equation::columns(&equations, numbers.len());
        let mut state = Swaps::random(numbers, equations.len(), &mut rng);
        for (index, equation) in equations.iter().enumerate() {
            state.add_error(index, state.total(equation.terms.iter().copied()) - equation.total);
        }
        let padded = numbers.len().next_multiple_of(SWAP_LANES);
        let pad = |entries: &mut dyn Iterator<Item = f32>| {
            entries.chain(std::iter::repeat(0.0)).take(padded).collect()
        };
        let middle = numbers[numbers.len() / 2];
        let middle_half = numbers[numbers.len() * 3 / 4] - numbers[numbers.len() / 4];
        let gap = (middle_half as f32 * 2.0 / numbers.len() as f32).max(1.0);
        let lanes = Lanes {
            values: pad(&mut numbers.iter().map(|number| (number - middle) as f32)),
            slopes: vec![0.0; padded],
            curvatures: pad(&mut state.place_of.iter().map(|&it| columns[it].len() as f32)),
            frozen_until: vec![i32::MAX; padded],
            noise: (0..padded + NOISE_OFFSETS)
                .map(|_| -NOISE * gap * gap * long_tailed(&mut rng))
                .collect(),
        };
        let biases = vec![0.0; equations.len()];
        let mut search =
            Self { kernels, rng, biases, gap, equations, columns, state, lanes, now: 0 };
        search.refresh();
        search
    }

    fn refresh(&mut self) {
        self.biases.iter_mut().for_each(|bias| *bias *= BIAS_KEPT);
        for (rank, &blank) in self.state.place_of.iter().enumerate() {
            let pull = |&(equation, coefficient): &(usize, i64)| {
                coefficient as f32 * (self.state.errors[equation] as f32 + self.biases[equation])
            };
            self.lanes.slopes[rank] = 2.0 * self.columns[blank].iter().map(pull).sum::<f32>();
        }
        self.lanes.frozen_until[..self.columns.len()].fill(0);
        self.now = 0;
    }

    /// Makes the best swap of some blanks of wrong equations, even if it costs.
    fn step(&mut self, meter: &mut Meter) {
        let wrong = self.state.wrong.items();
        let first = self.rng.usize(..wrong.len());
        let moved = wrong.len().min(MOVED_EQUATIONS);
        // Each equation with the term to start from.
        let sources: [_; MOVED_EQUATIONS] = std::array::from_fn(|turn| {
            let equation = wrong[(first + turn) % wrong.len()];
            (equation, self.rng.usize(..=self.equations[equation].terms.len()))
        });
        let longest =
            sources.iter().map(|source| self.equations[source.0].terms.len()).max().unwrap_or(0);
        let mut best = (f32::INFINITY, None);
        for turn in 0..longest.min(1 + MOST_SWAPS_SCORED / MOVED_EQUATIONS / self.columns.len()) {
            if turn * moved >= FEWEST_MOVERS && best.0 <= 0.0 {
                break;
            }
            for &(equation, start) in &sources[..moved] {
                let terms = &self.equations[equation].terms;
                if turn >= terms.len() {
                    continue;
                }
                let rank = self.state.rank_at[terms[(start + turn) % terms.len()].0];
                if let Some((score, partner)) =
                    self.best_partner(rank, meter).filter(|it| it.0 < best.0)
                {
                    best = (score, Some((rank, partner)));
                }
            }
        }
        if best.0 > 0.0 {
            self.raise_biases(meter);
        }
        let Some((rank, partner)) = best.1 else { return };
        self.swap(rank, partner, meter);
    }

    fn raise_biases(&mut self, meter: &mut Meter) {
        for &equation in self.state.wrong.items() {
            let step = BIAS_STEP * self.gap * self.state.errors[equation].signum() as f32;
            let terms = &self.equations[equation].terms;
            self.biases[equation] += step;
            spread(&mut self.lanes.slopes, terms, &self.state, 2.0 * step);
            meter.burn(4 + terms.len());
        }
    }

    fn best_partner(&mut self, rank: usize, meter: &mut Meter) -> Option<(f32, usize)> {
        let Lanes { values, slopes, curvatures, frozen_until, .. } = &self.lanes;
        if frozen_until[rank] > self.now {
            return None;
        }
        let mover = Mover {
            value: values[rank],
            slope: slopes[rank],
            curvature: curvatures[rank],
            now: self.now,
        };
        let visited = self.discount_common(rank, -2.0);
        let Lanes { values, slopes, curvatures, frozen_until, noise } = &self.lanes;
        let noise = &noise[self.rng.usize(..NOISE_OFFSETS)..];
        let best = self
            .kernels
            .best_swap(mover, Partners { values, slopes, curvatures, noise, frozen_until });
        meter.burn(20 + 2 * visited + values.len() / 5);
        self.discount_common(rank, 2.0);
        best
    }

    /// A swap within an equation leaves that equation alone, so it comes off the curvature for
    /// as long as this blank is the mover. Returns the terms visited.
    fn discount_common(&mut self, rank: usize, factor: f32) -> usize {
        let mut visited = 0;
        for &(equation, coefficient) in &self.columns[self.state.place_of[rank]] {
            let terms = &self.equations[equation].terms;
            spread(&mut self.lanes.curvatures, terms, &self.state, factor * coefficient as f32);
            visited += terms.len();
        }
        visited
    }

    fn swap(&mut self, first: usize, second: usize, meter: &mut Meter) {
        let gain = self.state.numbers[second] - self.state.numbers[first];
        let [own, other] = [first, second].map(|rank| &self.columns[self.state.place_of[rank]]);
        let changed = own.iter().copied().chain(other.iter().map(|&(at, times)| (at, -times)));
        changed.clone().for_each(|(equation, times)| {
            let terms = &self.equations[equation].terms;
            spread(&mut self.lanes.slopes, terms, &self.state, 2.0 * (times * gain) as f32);
            meter.burn(8 + terms.len());
        });
        for rank in [first, second] {
            self.lanes.frozen_until[rank] = self.now + self.rng.i32(1..=2);
        }
        self.state.swap([first, second], changed);
        self.lanes.slopes.swap(first, second);
        self.lanes.curvatures.swap(first, second);
    }
}

/// Adds `amount` times its coefficient, which is 1 or -1, to each term's entry.
fn spread(by_rank: &mut [f32], terms: &[(usize, i64)], state: &Swaps, amount: f32) {
    let signed = [-amount, amount];
    for &(blank, coefficient) in terms {
        by_rank[state.rank_at[blank]] += signed[usize::from(coefficient > 0)];
    }
}

/// About exponentially distributed, so that a swap's chance falls off steadily with its cost.
fn long_tailed(rng: &mut Rng) -> f32 {
    (rng.u32(..).leading_zeros() as f32 + rng.f32()) * std::f32::consts::LN_2
}

impl Searcher for Tabu<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Option<Verdict> {
        while let Some(&equation) = self.state.wrong.items().first() {
            if self.equations[equation].terms.is_empty() {
                return Some(Verdict::Stopped(Stop::Effort));
            } else if meter.is_empty() {
                return None;
            }
            self.state.count_step(meter);
            meter.burn(40);
            self.step(meter);
            self.now += 1;
            if self.now == STEPS_BETWEEN_REFRESHES {
                self.refresh();
                meter.burn(5 * self.columns.len());
            }
        }
        Some(Verdict::Found(self.state.values(self.columns.len())))
    }
}
