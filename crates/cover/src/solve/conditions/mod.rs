//! Solves the problems that are not plain: repeated or spare numbers, several unknown sums, ranges,
//! allowed numbers and quotas of residues.

mod descent;

use self::descent::Descent;
use super::context::Context;
use super::local::Tabu;
use super::outcome::Engine;
use super::plan::solve_blocks;
use super::portfolio::{Entrant, race};
use crate::implied::Refutation;
use crate::problem::Problem;
use crate::propagate::Branching;
use crate::runtime::Verdict;

/// The plain engines treat each spare number as a blank, so they take only so many for each blank.
const MOST_SPARES_PER_BLANK: usize = 2;

pub(super) fn solve(problem: &Problem, engine: Engine, context: &Context) -> (Verdict, Engine) {
    let by = engine.or(Engine::Backtrack);
    match problem.with_evident_sums() {
        Ok(Some(closed)) => return solve_blocks(&closed, engine, context),
        Ok(None) => {}
        Err(reason) => return (Verdict::Impossible(reason), by),
    }
    let blanks = problem.cells.len();
    let has_few_spares = blanks > 0 && problem.spare() <= MOST_SPARES_PER_BLANK * blanks;
    let relaxed = has_few_spares.then(|| problem.relaxed()).flatten();
    if let Some(padded) = relaxed.as_ref().filter(|_| problem.is_plain_but_for_spares()) {
        let (mut verdict, by) = solve_blocks(padded, engine, context);
        if let Verdict::Found(values) = &mut verdict {
            values.truncate(blanks);
        }
        return (verdict, by);
    }
    let [seed, second_seed] = [0, 1].map(|purpose| context.seed_for(purpose));
    let descent = |seed| Entrant::new(Engine::Local, move || Ok(Descent::new(problem, seed)));
    let mut entrants = Vec::new();
    if engine != Engine::Local || blanks == 0 {
        entrants.push(Entrant::new(by, move || Branching::for_any(problem, seed)));
        entrants.extend(
            relaxed
                .iter()
                .map(|plain| Entrant::new(by, move || Ok(Refutation::new(plain))).with_handicap(4)),
        );
    }
    if engine != Engine::Backtrack && blanks > 0 {
        // Tabu reads equations alone, so it takes repeated numbers and several unknown sums.
        let is_equations = problem.spare() == 0
            && problem.conditions.is_empty()
            && problem.sums.iter().all(|sum| sum.slack == 0);
        let kernels = context.kernels;
        let tabu =
            Entrant::new(Engine::Local, move || Ok(Tabu::new(problem, second_seed, kernels)));
        entrants.extend([descent(seed), if is_equations { tabu } else { descent(second_seed) }]);
    }
    race(&mut entrants, context)
}
