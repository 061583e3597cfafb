//! One unbiased estimate for any problem, by sequential Monte Carlo on the propagator.
//!
//! Each member of a population forks on its most urgent blank. Of all their children, as many as the
//! population holds are drawn, and stand for the rest. Nothing steers them, so it needs more samples
//! than [`particles`](super::particles).

use std::sync::Arc;

use super::interval::ln_sum;
use crate::problem::{Interchange, Problem};
use crate::propagate::{Branching, Constraints, Fork};
use crate::runtime::{Budget, Meter, Rng, Stop};
use crate::tuning::estimate::MAX_POPULATION_BYTES;

/// The natural logarithms of the solutions and of the placements, from a population of `size`.
pub(super) fn run(
    problem: &Problem,
    size: usize,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<(f64, f64), Stop> {
    let (interchange, mut meter) = (Interchange::of(problem), Meter::new(u64::MAX));
    let mut constraints = Constraints::new(problem)?.with_implied_sums(problem, &mut meter);
    // Without repeats every solution has as many placements, and those are the evener to sample.
    let ln_each = (!problem.has_repeats()).then(|| interchange.ln_placements());
    if ln_each.is_none() {
        constraints = constraints.normal(&interchange);
    }
    let size = size.min((MAX_POPULATION_BYTES / constraints.search_bytes().max(1)) as usize + 1);
    let mut root = Branching::new(Arc::new(constraints));
    meter.run(budget, |meter| root.fork(meter))?;
    let (mut population, mut ln_weight) = (vec![root], 0.0);
    let (mut solutions, mut placements) = (Vec::new(), Vec::new());
    while !population.is_empty() {
        budget.spend(population.len() as u64)?;
        let mut forks = Vec::new();
        for mut node in population.drain(..) {
            match (meter.run(budget, |meter| node.fork(meter))?, ln_each) {
                (Fork::Dead, _) => {}
                (Fork::On(blank, ranks), _) => forks.push((node, blank, ranks)),
                (Fork::Filled, Some(ln_each)) => {
                    solutions.push(ln_weight - ln_each);
                    placements.push(ln_weight);
                }
                (Fork::Filled, None) => {
                    let count = interchange.placements(&node.values());
                    let shift = count.bits().saturating_sub(u64::BITS.into());
                    let leading = u64::try_from(count >> shift).unwrap_or(u64::MAX) as f64;
                    solutions.push(ln_weight);
                    placements.push(ln_weight + leading.ln() + shift as f64 * 2_f64.ln());
                }
            }
        }
        // Every child has the same chance to be drawn, so all keep one weight.
        let children: usize = forks.iter().map(|fork| fork.2.len()).sum();
        let stride = (children as f64 / size as f64).max(1.0);
        let mut next = rng.f64() * stride;
        ln_weight += stride.ln();
        for (node, blank, mut ranks) in forks {
            rng.shuffle(&mut ranks);
            while let Some(&rank) = ranks.get(next as usize) {
                let mut child = node.clone();
                child.assume((blank, rank));
                population.push(child);
                next += stride;
            }
            next -= ranks.len() as f64;
        }
    }
    Ok((ln_sum(solutions.into_iter()), ln_sum(placements.into_iter())))
}
