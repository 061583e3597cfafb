//! Tries an unknown sum at a likely value, which ties the groups together far more tightly.
//!
//! Solutions are thickest where the sum is near what a random filling would make it. A value that
//! fails proves nothing about the others.

use std::collections::BTreeMap;

use crate::problem::views::ExactSums;
use crate::problem::{Domain, Problem};
use crate::runtime::Rng;
use crate::tuning::trial::VALUES_DRAWN;

pub(super) struct Trials {
    problem: Problem,
    unknown: u32,
    likeliest: i64,
    count: i64,
}

impl Trials {
    /// `None` if no sum is unknown.
    pub fn new(view: ExactSums) -> Option<Self> {
        let (unknown, problem) = (view.unknown()?, without_claimed(view.problem()));
        let mean_of = |ranks: &mut dyn Iterator<Item = usize>| {
            let add =
                |(total, count), rank: usize| (total + problem.numbers[rank] as f64, count + 1.0);
            let (total, count) = ranks.fold((0.0, 0.0), add);
            total / count
        };
        let (any, mut means) = (mean_of(&mut (0..problem.numbers.len())), BTreeMap::new());
        let mut mean = |blank: &usize| match problem.domain(*blank) {
            Some(it) => {
                *means.entry(it).or_insert_with(|| mean_of(&mut it.ranks(&problem.numbers)))
            }
            None => any,
        };
        let sharers = problem.sums.iter().filter(|sum| sum.unknown.is_some());
        let totals: Vec<f64> = sharers
            .map(|it| it.blanks.iter().map(&mut mean).sum::<f64>() - it.need as f64)
            .collect();
        let likeliest = (totals.iter().sum::<f64>() / totals.len() as f64).round() as i64;
        Some(Self { problem, unknown, likeliest, count: 0 })
    }

    /// The problem at the likeliest value first, and then at values ever farther from it.
    pub fn next(&mut self, rng: &mut Rng) -> Option<Problem> {
        (0..VALUES_DRAWN).find_map(|_| {
            self.count += 1;
            let value = self.likeliest.saturating_add(rng.i64(-self.count / 2..=self.count / 2));
            self.problem.with_sum(self.unknown, value).ok()
        })
    }
}

/// Blanks that share a domain, and are as many as its numbers, leave none of those to the others.
fn without_claimed(problem: &Problem) -> Problem {
    let (pool, mut claimants) = (&problem.numbers, BTreeMap::<&Domain, usize>::new());
    problem.domains.values().for_each(|domain| *claimants.entry(domain).or_default() += 1);
    claimants.retain(|domain, count| domain.ranks(pool).count() == *count);
    let mut narrowed = problem.clone();
    if claimants.is_empty() {
        return narrowed;
    }
    let mut is_claimed = vec![false; pool.len()];
    claimants.keys().flat_map(|domain| domain.ranks(pool)).for_each(|it| is_claimed[it] = true);
    let runs = Vec::from_iter(0..pool.len());
    let runs =
        runs.chunk_by(|&a, &b| is_claimed[a] == is_claimed[b]).filter(|it| !is_claimed[it[0]]);
    let rest = Domain(runs.map(|run| (pool[run[0]], pool[run[run.len() - 1]])).collect());
    for &cell in problem.cells.iter().filter(|_| !rest.0.is_empty()) {
        narrowed.domains.entry(cell).or_insert_with(|| rest.clone());
    }
    narrowed
}
