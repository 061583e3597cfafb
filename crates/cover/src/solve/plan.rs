//! Breaks a problem down, by blocks or subpools, and races the line-up on the parts.

use std::borrow::Cow;

use super::backtrack::{Deal, Subpools};
use super::context::Context;
use super::lineup::entrants;
use super::logarithms::Logarithms;
use super::outcome::{Engine, Search};
use super::portfolio::Race;
use super::{beside, images, selection};
use crate::problem::Problem;
use crate::problem::views::{Clusters, ExactSums, Masked, Permutation};
use crate::runtime::{Stop, Verdict};
use crate::tuning::parts::{DEALS, EFFORT_PER_LEFTOVER, MOST_SPARES_PER_BLANK};

/// Solves any problem. The search named is the one that settled it, or its last block.
pub(super) fn solve(problem: &Problem, context: &Context) -> (Verdict, Search) {
    if let Some(logarithms) = Logarithms::of(problem) {
        let Ok(logarithms) = logarithms else { return (Verdict::exhausted(), Search::Arithmetic) };
        return match solve(&logarithms.problem, &Context { puzzle: None, ..*context }) {
            (Verdict::Found(values), by) => {
                (Verdict::Found(values.into_iter().map(|it| logarithms.number(it)).collect()), by)
            }
            // Its arithmetic would be about numbers that the user never stated.
            (Verdict::Impossible(_), by) => (Verdict::exhausted(), by),
            stopped => stopped,
        };
    } else if problem.spare() == 0 {
        return solve_blocks(problem, context);
    }
    let may_narrow = !problem.has_repeats() && !problem.has_unknown() && !problem.cells.is_empty();
    let total = may_narrow.then(|| selection::forced_total(problem)).flatten();
    let narrowed =
        if may_narrow { selection::narrowed(problem, total) } else { Some(Cow::Borrowed(problem)) };
    let Some(narrowed) = narrowed else { return (Verdict::exhausted(), Search::Propagation) };
    let problem = &*narrowed;
    let padded = problem.padded(MOST_SPARES_PER_BLANK).filter(|it| Masked::of(it).is_some());
    let own_context = Context { puzzle: context.puzzle.filter(|_| padded.is_none()), ..*context };
    let whole = padded.as_ref().unwrap_or(problem);
    let is_selected =
        problem.spare() > 0 && !problem.is_disjoint() && context.runs(Search::Selection);
    let (mut verdict, by) = match total.filter(|_| is_selected) {
        Some(total) => {
            beside::selections(Race::new(entrants(whole, &own_context)), problem, total, context)
        }
        None => solve_blocks(whole, &own_context),
    };
    match &mut verdict {
        Verdict::Found(values) => values.truncate(problem.cells.len()),
        // Its arithmetic would be about a pool that the user never stated.
        Verdict::Impossible(_) if matches!(narrowed, Cow::Owned(_)) => {
            verdict = Verdict::exhausted()
        }
        Verdict::Impossible(_) | Verdict::Stopped(_) => {}
    }
    (verdict, by)
}

fn clusters_of(problem: &Problem) -> Option<Clusters<'_>> {
    Permutation::of(problem)?.clusters()
}

fn solve_blocks(problem: &Problem, context: &Context) -> (Verdict, Search) {
    let (clusters, mut settled_by) = (clusters_of(problem), Search::Arithmetic);
    let blocks = match clusters.map_or(Ok(None), Clusters::blocks) {
        Ok(Some(blocks)) => blocks,
        Ok(None) => return solve_block(problem, clusters, context),
        Err(reason) => return (Verdict::Impossible(reason), settled_by),
    };
    let solve = |(index, block): (u64, &Problem)| {
        solve_block(
            block,
            clusters_of(block),
            &Context { seed: context.seed_for(index), ..*context },
        )
    };
    let results = context.for_each_part((0..).zip(&blocks).collect(), solve);
    let mut values = vec![0; problem.numbers.len()];
    let mut stopped = None;
    for (block, (verdict, by)) in blocks.iter().zip(results) {
        match verdict {
            Verdict::Found(found) => {
                problem.adopt(block, &found, &mut values);
                settled_by = by;
            }
            Verdict::Impossible(_) => return (verdict, by),
            Verdict::Stopped(stop) => stopped = stopped.or(Some(stop)),
        }
    }
    (stopped.map_or(Verdict::Found(values), Verdict::Stopped), settled_by)
}

fn solve_block(
    problem: &Problem,
    clusters: Option<Clusters>,
    context: &Context,
) -> (Verdict, Search) {
    if problem.cells.is_empty() && context.engine != Engine::Auto {
        return solve_block(problem, clusters, &Context { engine: Engine::Auto, ..*context });
    }
    let has_all = problem.sums.iter().all(|sum| sum.blanks.len() == problem.numbers.len());
    if has_all && Permutation::of(problem).and_then(Permutation::known).is_some() {
        // Arithmetic has already found that such groups hold the total of all the numbers.
        return (Verdict::Found(problem.numbers.clone()), Search::Arithmetic);
    }
    let may_deal = context.engine == Engine::Backtrack || context.is_blank_pi;
    match clusters.filter(|_| may_deal && context.runs(Search::Dealing)).map(|it| deal(it, context))
    {
        Some(Ok(Some(values))) => (Verdict::Found(values), Search::Dealing),
        Some(Err(stop)) => (Verdict::Stopped(stop), Search::Dealing),
        Some(Ok(None)) | None => race(problem, context),
    }
}

/// Races the line-up, beside a search of easier problems if one suits.
fn race(problem: &Problem, context: &Context) -> (Verdict, Search) {
    let own = Race::new(entrants(problem, context));
    let masked = Masked::of(problem).filter(|_| context.runs(Search::Images));
    let relaxed = masked.and_then(images::relaxed);
    let has_trials = context.runs(Search::TrialSums) && problem.has_unknown();
    if let Some((masked, relaxed)) = masked.zip(relaxed.as_ref().and_then(Permutation::of)) {
        beside::images(own, masked, relaxed, context)
    } else if let Some(view) = ExactSums::of(problem).filter(|_| has_trials) {
        beside::trials(own, view, context, solve)
    } else {
        own.run(context)
    }
}

/// Deals the pool into subpools until a deal works. A failed deal proves nothing.
fn deal(clusters: Clusters, context: &Context) -> Result<Option<Vec<i64>>, Stop> {
    let Some(subpools) = Subpools::of(clusters, context.super_group) else { return Ok(None) };
    for attempt in 0..DEALS {
        let context = Context { seed: context.seed_for(attempt), ..*context };
        let Deal { mut values, leftover } = subpools.deal_and_search(&context)?;
        let Some(leftover) = leftover else { return Ok(Some(values)) };
        let effort = EFFORT_PER_LEFTOVER * leftover.numbers.len() as u64;
        let context = Context { effort, engine: Engine::Auto, ..context };
        if let (Verdict::Found(found), _) = race(&leftover, &context) {
            clusters.problem().adopt(&leftover, &found, &mut values);
            return Ok(Some(values));
        }
        context.budget.check()?;
    }
    Ok(None)
}
