//! Breaks a problem down, by blocks or subpools, and races searches on the parts.

use super::backtrack::{Deal, Subpools};
use super::conditions;
use super::context::Context;
use super::lineup::entrants;
use super::outcome::Engine;
use super::portfolio::race;
use crate::problem::Problem;
use crate::runtime::{Stop, Verdict};

/// The deals tried before the undivided pool is searched.
const DEALS: u64 = 4;
/// The work allowed, for each number, to place those that a deal's subpools left over.
const EFFORT_PER_LEFTOVER: u64 = 200_000;

/// Solves a problem block by block. The engine named is the one that settled the last block.
pub(super) fn solve_blocks(
    problem: &Problem,
    engine: Engine,
    context: &Context,
) -> (Verdict, Engine) {
    if !problem.is_plain() {
        return conditions::solve(problem, engine, context);
    }
    let mut settled_by = engine.or(Engine::Backtrack);
    let blocks = match if problem.is_open() { Ok(None) } else { problem.blocks() } {
        Ok(Some(blocks)) => blocks,
        Ok(None) => return solve_block(problem, engine, context),
        Err(reason) => return (Verdict::Impossible(reason), settled_by),
    };
    let solve = |(index, block): (u64, &Problem)| {
        solve_block(block, engine, &Context { seed: context.seed_for(index), ..*context })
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

fn solve_block(problem: &Problem, engine: Engine, context: &Context) -> (Verdict, Engine) {
    if problem.sums.iter().all(|sum| sum.blanks.len() == problem.numbers.len())
        && !problem.is_open()
    {
        // Arithmetic has already found that such groups hold the total of all the numbers.
        return (Verdict::Found(problem.numbers.clone()), engine.or(Engine::Backtrack));
    }
    let is_separate = !problem.is_open() && problem.is_disjoint();
    if is_separate && (engine == Engine::Backtrack || engine == Engine::Auto && context.is_blank_pi)
    {
        match solve_by_subpools(problem, context) {
            Ok(Some(values)) => return (Verdict::Found(values), Engine::Backtrack),
            Ok(None) => {}
            Err(stop) => return (Verdict::Stopped(stop), Engine::Backtrack),
        }
    }
    race(&mut entrants(problem, engine, is_separate, context), context)
}

/// Deals the pool into subpools until a deal works. A failed deal proves nothing.
fn solve_by_subpools(problem: &Problem, context: &Context) -> Result<Option<Vec<i64>>, Stop> {
    let Some(subpools) = Subpools::of(problem, context.super_group) else { return Ok(None) };
    for attempt in 0..DEALS {
        let context = Context { seed: context.seed_for(attempt), ..*context };
        let Deal { mut values, leftover } = subpools.deal_and_search(&context)?;
        let Some(leftover) = leftover else { return Ok(Some(values)) };
        let context =
            Context { effort: EFFORT_PER_LEFTOVER * leftover.numbers.len() as u64, ..context };
        if let (Verdict::Found(found), _) =
            race(&mut entrants(&leftover, Engine::Auto, true, &context), &context)
        {
            problem.adopt(&leftover, &found, &mut values);
            return Ok(Some(values));
        }
        context.budget.check()?;
    }
    Ok(None)
}
