//! Which searches each engine runs, on which kind of problem.

use super::backtrack::{ClusterSearch, solve_by_shares};
use super::context::Context;
use super::dlx::{self, ExactCover};
use super::first::FirstSearch;
use super::implied::Refutation;
use super::local::{Folded, Tabu, Walk};
use super::outcome::Engine;
use super::portfolio::{Entrant, race};
use super::propagate::Propagation;
use super::searcher::Verdict;
use super::system;
use crate::search::Problem;

/// In a race, exact cover drops out past so many entries: other searches do better by then.
const MOST_ENTRIES_IN_A_RACE: usize = 2_000_000;

/// Solves a problem block by block. The engine named is the one that settled the last block.
pub(super) fn solve_blocks(
    problem: &Problem,
    engine: Engine,
    context: &Context,
) -> (Verdict, Engine) {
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
                for (cell, value) in block.cells.iter().zip(found) {
                    values[problem.cells.partition_point(|other| other < cell)] = value;
                }
                settled_by = by;
            }
            Verdict::Impossible(_) => return (verdict, by),
            Verdict::Stopped(stop) => stopped = stopped.or(Some(stop)),
        }
    }
    (stopped.map_or(Verdict::Found(values), Verdict::Stopped), settled_by)
}

fn solve_block(problem: &Problem, engine: Engine, context: &Context) -> (Verdict, Engine) {
    if problem.demands.iter().all(|demand| demand.blanks.len() == problem.numbers.len())
        && !problem.is_open()
    {
        // Arithmetic has already found that such groups hold the total of all the numbers.
        return (Verdict::Found(problem.numbers.clone()), engine.or(Engine::Backtrack));
    }
    let is_separate = !problem.is_open() && problem.is_disjoint();
    if is_separate && (engine == Engine::Backtrack || engine == Engine::Auto && context.is_blank_pi)
    {
        match solve_by_shares(problem, context) {
            Ok(Some(values)) => return (Verdict::Found(values), Engine::Backtrack),
            Ok(None) => {}
            Err(stop) => return (Verdict::Stopped(stop), Engine::Backtrack),
        }
    }
    race(entrants(problem, engine, is_separate, context), context)
}

/// The searches that an engine races, best first.
fn entrants<'a>(
    problem: &'a Problem,
    engine: Engine,
    is_separate: bool,
    context: &Context,
) -> Vec<Entrant<'a>> {
    let kernels = context.kernels;
    let [seed, second_seed] = [0, 1].map(|purpose| context.seed_for(purpose));
    let clusters =
        || Entrant::new(Engine::Backtrack, move || ClusterSearch::of(problem, seed, kernels));
    let propagation = || Entrant::new(Engine::Backtrack, move || Propagation::new(problem, seed));
    let refutation = || Entrant::new(Engine::Backtrack, move || Ok(Refutation::new(problem)));
    let exact_cover = |most_entries| {
        Entrant::new(Engine::Dlx, move || Ok(ExactCover::new(problem, most_entries, seed, kernels)))
    };
    let walk = || Entrant::new(Engine::Local, move || Ok(Walk::new(problem, seed)));
    let tabu = |seed| {
        Entrant::new(Engine::Local, move || {
            Ok(Tabu::new(&problem.numbers, system::equations(problem), None, seed, kernels))
        })
    };
    let folded = || match Folded::suits(problem) {
        true => Entrant::new(Engine::Local, move || Ok(Folded::new(problem, seed, kernels))),
        false => tabu(second_seed),
    };
    match super::knob("ONLY", 0.0) as u8 {
        1 => return vec![walk()],
        2 => return vec![tabu(seed)],
        3 => return vec![folded()],
        4 => return vec![clusters()],
        5 => return vec![propagation()],
        6 => return vec![exact_cover(dlx::MOST_ENTRIES)],
        _ => {}
    }
    match (engine, is_separate) {
        (Engine::First, _) => vec![Entrant::new(engine, move || Ok(FirstSearch::new(problem)))],
        (Engine::Dlx, _) => vec![exact_cover(dlx::MOST_ENTRIES)],
        (Engine::Backtrack, true) => vec![clusters(), propagation()],
        (Engine::Backtrack, false) => vec![refutation(), propagation()],
        (Engine::Local, true) => vec![walk(), tabu(seed)],
        (Engine::Local, false) => vec![tabu(seed), folded()],
        (_, true) => vec![
            clusters().with_handicap(2),
            walk(),
            exact_cover(MOST_ENTRIES_IN_A_RACE),
            tabu(seed).with_handicap(2),
        ],
        (_, false) => vec![
            tabu(seed),
            refutation().with_handicap(4),
            folded(),
            propagation().with_handicap(4),
        ],
    }
}
