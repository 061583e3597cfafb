//! Solves a large puzzle by dealing its pool into shares and searching each share on its own.
//!
//! This finds solutions and never proves anything: a share can fail where the puzzle would not.

use super::clusters::ClusterSearch;
use super::deal::Dealer;
use crate::search::{Demand, Problem, Stop};
use crate::solve::context::Context;
use crate::solve::searcher::Fuel;

const DEALS: u32 = 4;
/// The clusters in a share: its super-group's if that is within these bounds, else the usual.
const SHARE_SIZES: std::ops::RangeInclusive<usize> = 5..=12;
const USUAL_SHARE_SIZE: usize = 7;
/// Smaller clusters have too few completions within a share.
const FEWEST_BLANKS: usize = 4;
/// The shares dealt before they are searched, and the most tasks that they are split into.
const BATCH: usize = 4096;
const TASKS: usize = 64;
/// A share gets so many slices of work before the pool is dealt again.
const SLICES: u32 = 200;
const SLICE_WORK: u64 = 1_000_000;

/// A number for each blank, or `None` if the problem does not lend itself or every deal failed.
///
/// The groups must be separate.
pub(in crate::solve) fn solve_by_shares(
    problem: &Problem,
    context: &Context,
) -> Result<Option<Vec<i64>>, Stop> {
    let sizes = || problem.demands.iter().map(|demand| demand.blanks.len());
    let share_size = context.super_group.filter(|size| SHARE_SIZES.contains(size));
    let mut clusters: Vec<&Demand> = problem.demands.iter().collect();
    if share_size.is_none() {
        clusters.sort_by(|a, b| a.cmp_by_mean(b));
    }
    let share_size = share_size.unwrap_or(USUAL_SHARE_SIZE);
    let count = clusters.len() / share_size;
    let fewest_blanks = sizes().min().unwrap_or(0);
    if count < 2 || fewest_blanks < FEWEST_BLANKS || sizes().sum::<usize>() < problem.numbers.len()
    {
        return Ok(None);
    }
    let (even, last) = clusters.split_at((count - 1) * share_size);
    let shares: Vec<&[&Demand]> = even.chunks(share_size).chain([last]).collect();
    for attempt in 0..DEALS {
        let window = widest_window(fewest_blanks) >> attempt;
        let dealer = Dealer::new(&problem.numbers, window, context.seed_for(attempt.into()));
        match deal_and_search(problem, &shares, dealer, context) {
            Err(Stop::Effort) => {}
            other => return other.map(Some),
        }
    }
    Ok(None)
}

/// Wider windows mix the numbers better. These are about as wide as leaves a share many
/// solutions: its last three clusters can then still be completed in about one way.
fn widest_window(blanks: usize) -> usize {
    match blanks {
        ..=4 => 48,
        5 => 320,
        _ => crate::solve::knob("WINDOW", 2048.0) as usize,
    }
}

fn deal_and_search(
    problem: &Problem,
    shares: &[&[&Demand]],
    mut dealer: Dealer<'_>,
    context: &Context,
) -> Result<Vec<i64>, Stop> {
    let mut values = vec![0; problem.numbers.len()];
    for (index, batch) in shares.chunks(BATCH).enumerate() {
        context.budget.set_fraction((index * BATCH) as f64 / shares.len() as f64);
        let mut dealt = Vec::with_capacity(batch.len());
        for &clusters in batch {
            context.budget.check()?;
            dealt.push((clusters, dealer.share(clusters).ok_or(Stop::Effort)?));
        }
        let tasks: Vec<_> = dealt.chunks(batch.len().div_ceil(TASKS)).collect();
        for placements in context.for_each_part(tasks, |task| search_shares(task, context)) {
            for (blank, value) in placements? {
                values[blank] = value;
            }
        }
    }
    Ok(values)
}

fn search_shares(
    shares: &[(&[&Demand], Vec<i64>)],
    context: &Context,
) -> Result<Vec<(usize, i64)>, Stop> {
    let mut search = ClusterSearch::new(context.kernels);
    let mut placements = Vec::new();
    for (clusters, numbers) in shares {
        let seed = context.seed_for(clusters[0].group as u64);
        search.load(numbers.iter().copied(), clusters.iter().copied(), seed);
        if !is_solved_in_time(&mut search, context)? {
            return Err(Stop::Effort);
        }
        placements.extend(search.placements());
    }
    Ok(placements)
}

fn is_solved_in_time(search: &mut ClusterSearch<'_>, context: &Context) -> Result<bool, Stop> {
    for _ in 0..SLICES {
        let mut fuel = Fuel::new(SLICE_WORK);
        let is_solved = search.run(&mut fuel);
        context.budget.spend(fuel.nodes)?;
        if let Some(is_solved) = is_solved {
            return Ok(is_solved);
        }
    }
    Ok(false)
}
