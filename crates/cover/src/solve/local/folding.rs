//! Local search under a symmetry: paired blanks hold numbers that mirror each other in the pool.

use fastrand::Rng;

use super::pairing::Pairing;
use super::tabu::Tabu;
use crate::search::Problem;
use crate::simd::Kernels;
use crate::solve::knob;
use crate::solve::searcher::{Fuel, Restarts, Searcher, Verdict};
use crate::solve::system::Equation;

pub(in crate::solve) struct Folded<'a> {
    problem: &'a Problem,
    kernels: Kernels,
    rng: Rng,
    pairing: Pairing<'a>,
    search: Option<Tabu<'a>>,
    restarts: Restarts,
}

impl<'a> Folded<'a> {
    /// Whether the pool is symmetric, and every group asks for exactly the average.
    pub fn suits(problem: &Problem) -> bool {
        let numbers = &problem.numbers;
        let pair_sum = numbers[0] + numbers[numbers.len() - 1];
        let excess = |demand: &crate::search::Demand| {
            2 * demand.need - pair_sum * demand.blanks.len() as i64
        };
        let common = problem.demands.iter().find(|demand| demand.is_open).map_or(0, excess);
        numbers.len().is_multiple_of(2)
            && numbers.iter().zip(numbers.iter().rev()).all(|(low, high)| low + high == pair_sum)
            && problem
                .demands
                .iter()
                .all(|demand| excess(demand) == if demand.is_open { common } else { 0 })
    }

    pub fn new(problem: &'a Problem, seed: u64, kernels: Kernels) -> Self {
        let pairing =
            Pairing::new(problem, problem.numbers.len() * knob("PSTEPS", 1000.0) as usize);
        let restarts =
            Restarts::every(problem.numbers.len() as u64 * knob("FWORK", 300000.0) as u64);
        Self { problem, kernels, rng: Rng::with_seed(seed), pairing, search: None, restarts }
    }

    fn fold(&mut self) -> Tabu<'a> {
        let mates = &self.pairing.mates;
        let equations = self.problem.demands.iter().map(|demand| {
            Equation::new(
                demand.blanks.iter().flat_map(|&blank| [(blank, 1), (mates[blank], -1)]),
                0,
            )
        });
        Tabu::new(
            &self.problem.numbers,
            equations.collect(),
            Some(mates),
            self.rng.u64(..),
            self.kernels,
        )
    }
}

impl Searcher for Folded<'_> {
    fn advance(&mut self, fuel: &mut Fuel) -> Option<Verdict> {
        if self.search.is_none() && self.pairing.advance(&mut self.rng, fuel) {
            self.search = Some(self.fold());
        }
        let before = fuel.left();
        let verdict = self.search.as_mut()?.advance(fuel);
        if self.restarts.is_due_after(before.abs_diff(fuel.left())) {
            if knob("V", 0.0) > 0.0 {
                eprintln!("best {}", self.search.as_ref()?.best)
            }
            self.search = None;
            self.pairing = Pairing::new(
                self.problem,
                self.problem.numbers.len() * knob("PSTEPS", 1000.0) as usize,
            );
        }
        verdict
    }
}
