//! Breaks a problem down, by blocks or subpools, and races the line-up on the parts.

use std::borrow::Cow;

use super::backtrack::{Deal, Subpools};
use super::context::Context;
use super::images::{self, Images};
use super::lineup::entrants;
use super::logarithms::Logarithms;
use super::outcome::{Engine, Search};
use super::portfolio::Race;
use super::selection;
use super::trial::Trials;
use crate::problem::Problem;
use crate::problem::views::{Clusters, ExactSums, Masked, Permutation};
use crate::runtime::{Rng, Stop, Verdict};
use crate::tuning::parts::{DEALS, EFFORT_PER_LEFTOVER, MOST_SPARES_PER_BLANK, TURN};
use crate::tuning::trial::{FIRST_TURN, LONGEST_TURN};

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
            race_with_selections(Race::new(entrants(whole, &own_context)), problem, total, context)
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

/// Lets a problem's `own` race take turns with races on [selections](selection) of its numbers,
/// each a little longer than the last.
fn race_with_selections(
    mut own: Race,
    problem: &Problem,
    total: i64,
    context: &Context,
) -> (Verdict, Search) {
    let (mut rng, budget) = (Rng::with_seed(context.seed), context.budget);
    let (mut turn, mut left) = (TURN / 16, context.effort);
    while left > 0 {
        if let Some(settled) = own.go_on(&mut { turn }, budget) {
            return settled;
        }
        let mut effort = turn;
        while effort > 0
            && let Some(selected) = selection::selected(problem, total, &mut rng)
        {
            effort = effort.saturating_sub(problem.numbers.len() as u64);
            let context = Context { seed: rng.u64(..), is_wanted: &|_| true, ..*context };
            match Race::new(entrants(&selected, &context)).go_on(&mut effort, budget) {
                Some((found @ Verdict::Found(_), _)) => return (found, Search::Selection),
                Some((stopped @ Verdict::Stopped(_), by)) => return (stopped, by),
                Some((Verdict::Impossible(_), _)) | None => {}
            }
        }
        if own.is_over() && effort > 0 {
            break;
        }
        (left, turn) = (left.saturating_sub(turn), TURN.max(turn + turn / 8));
    }
    own.given_up()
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

/// Races the line-up. Where [images](super::images) may meet the domains, it takes turns with a
/// second race that leaves those out, and starts afresh after each solution that has no such image.
fn race(problem: &Problem, context: &Context) -> (Verdict, Search) {
    let (mut own, budget) = (Race::new(entrants(problem, context)), context.budget);
    let masked = Masked::of(problem).filter(|_| context.runs(Search::Images));
    let relaxed = masked.and_then(images::relaxed);
    let Some((masked, relaxed)) = masked.zip(relaxed.as_ref().and_then(Permutation::of)) else {
        let has_trials = context.runs(Search::TrialSums) && problem.has_unknown();
        return match ExactSums::of(problem).filter(|_| has_trials) {
            Some(view) => race_with_trials(own, view, context),
            None => own.run(context),
        };
    };
    // One round settles a small problem, before a second race could be set up.
    if let Some(settled) = own.go_on(&mut 1, budget) {
        return settled;
    }
    let mut images = Images::new(masked, relaxed, context.seed);
    let start = |seed| {
        Race::new(entrants(relaxed.problem(), &Context { seed, is_wanted: &|_| true, ..*context }))
    };
    let (mut loose, mut seeds) = (start(context.seed), (0..).map(|it| context.seed_for(it)));
    for _ in 0..context.effort.div_ceil(TURN) {
        let mut effort = TURN;
        while let Some((verdict, by)) = loose.go_on(&mut effort, budget) {
            let Verdict::Found(values) = verdict else { return (verdict, by) };
            match images.suiting(values, budget) {
                Ok(Some(image)) => return (Verdict::Found(image), Search::Images),
                Ok(None) => loose = start(seeds.next().unwrap_or_default()),
                Err(stop) => return (Verdict::Stopped(stop), Search::Images),
            }
        }
        match own.go_on(&mut { TURN }, budget) {
            Some(settled) => return settled,
            None if own.is_over() && loose.is_over() => break,
            None => {}
        }
    }
    own.given_up()
}

/// Lets a problem's `own` race take turns with [trials](super::trial) of its unknown sum, each
/// twice as long as the last.
fn race_with_trials(mut own: Race, view: ExactSums, context: &Context) -> (Verdict, Search) {
    let (mut rng, mut trials) = (Rng::with_seed(context.seed), None);
    let (mut turn, mut left) = (FIRST_TURN, context.effort);
    while left > 0 {
        let effort = turn.min(left);
        if let Some(settled) = own.go_on(&mut { effort }, context.budget) {
            return settled;
        }
        (left, turn) = (left - effort, turn.saturating_mul(2));
        if own.is_over() && turn > LONGEST_TURN {
            break;
        }
        let trials = trials.get_or_insert_with(|| Trials::new(view));
        let Some(tried) = trials.as_mut().and_then(|it| it.next(&mut rng)) else { continue };
        // Beyond that length a trial seldom helps, and a proof may need the time.
        let effort = effort.min(LONGEST_TURN).max(effort / 8).min(left);
        let context = Context { seed: rng.u64(..), effort, is_wanted: &|_| true, ..*context };
        if let (found @ Verdict::Found(_), _) = solve(&tried, &context) {
            return (found, Search::TrialSums);
        } else if let Err(stop) = context.budget.check() {
            return (Verdict::Stopped(stop), Search::TrialSums);
        }
    }
    own.given_up()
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
