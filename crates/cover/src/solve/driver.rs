//! From a puzzle, through a construction or a search, to a verified answer.

use messages::message;
use model::{Group, Pi, Puzzle};

use super::context::Context;
use super::outcome::{Engine, Outcome, Search, SolveError, Stats};
use super::{construct, first, plan};
use crate::presolve::with_forced_sums;
use crate::problem::views::Permutation;
use crate::problem::{Problem, Refuted, Solution};
use crate::prove::Reason;
use crate::runtime::{Budget, Stop, Verdict};
use crate::simd::Kernels;
use crate::tuning::blank_pi::{EFFORT_BEFORE_CONSTRUCTING, MOST_BLANKS_SEARCHED};
use crate::tuning::construction::{EFFORT_ON_A_SHAPE, MOST_CELLS_SEARCHED};

/// What all the searches of one call have in common.
#[derive(Clone, Copy)]
pub(crate) struct Solver<'a> {
    pub engine: Engine,
    pub is_wanted: &'a (dyn Fn(Search) -> bool + Sync),
    pub budget: &'a Budget,
}

impl<'a> Solver<'a> {
    pub fn auto(budget: &'a Budget) -> Self {
        Self { engine: Engine::Auto, is_wanted: &|_| true, budget }
    }

    pub(super) fn stats(&self, outcome: &Outcome, search: Search) -> Stats {
        let Self { engine, budget, .. } = *self;
        Stats {
            elapsed: budget.elapsed(),
            nodes: budget.nodes(),
            engine: if engine == Engine::Auto { search.engine() } else { engine },
            search,
            simd: Kernels::detect(budget.options().simd).name(),
            threads: budget.threads_used(),
            fewest_wrong: budget.fewest_wrong().filter(|_| matches!(outcome, Outcome::Unknown(_))),
        }
    }

    /// Any one solution among the puzzle's [listed numbers](Puzzle::numbers).
    pub(super) fn listed(
        &self,
        puzzle: &Puzzle,
        seed: u64,
        effort: u64,
    ) -> Result<(Outcome, Search), SolveError> {
        let Self { engine, is_wanted, budget } = *self;
        let super_group =
            puzzle.super_groups().first().copied().filter(|&size| size < puzzle.groups().len());
        let has_plain_sums =
            puzzle.conditions().is_empty() && puzzle.groups().iter().all(Group::is_added);
        let base = Context::new(budget, seed, effort);
        let context = Context {
            engine,
            is_wanted,
            super_group,
            puzzle: Some(puzzle).filter(|_| has_plain_sums),
            ..base
        };
        let may_construct = context.runs(Search::Construction);
        if may_construct && let Some(theorem) = construct::theorem(puzzle) {
            let outcome =
                Outcome::Impossible(Reason::new(puzzle, Refuted::Theorem(theorem.into())));
            return Ok((outcome, Search::Construction));
        }
        let mut shape = may_construct.then(|| construct::fill(puzzle, seed)).flatten();
        let is_searched = engine == Engine::Auto && puzzle.cells().len() <= MOST_CELLS_SEARCHED;
        if let Some(values) = shape.take_if(|_| !is_searched) {
            let solution = Solution::verified(puzzle, values.into_iter().map(Some).collect())?;
            return Ok((Outcome::Solved(solution), Search::Construction));
        }
        let pi = may_construct.then(|| Pi::of(puzzle)).flatten();
        // The first solution and a Kotzig array go by the groups as they were stated.
        let mut problem = match prepare(puzzle, engine == Engine::First || pi.is_some()) {
            Ok(problem) => problem,
            Err(refuted) => {
                return Ok((Outcome::Impossible(Reason::new(puzzle, refuted)), Search::Arithmetic));
            }
        };
        check_engine(&problem, engine)?;
        if engine == Engine::First {
            first::in_original_order(puzzle, &mut problem);
        }
        let before = budget.nodes();
        let (verdict, search) = match shape {
            Some(values) => {
                search_or(|| values, &problem, Context { effort: EFFORT_ON_A_SHAPE, ..context })
            }
            None => run(&problem, pi.filter(|&it| construct::is_blank(it, &problem)), context)?,
        };
        let outcome = match verdict {
            Verdict::Found(values) => Outcome::Solved(Solution::of(puzzle, &problem, &values)?),
            Verdict::Impossible(refuted) => {
                Outcome::Impossible(Reason::after(puzzle, refuted, budget.nodes() - before))
            }
            Verdict::Stopped(stop) => Outcome::Unknown(stop),
        };
        Ok((outcome, search))
    }
}

/// The puzzle's problem with its forced sums stated, and without the conditions that exclude
/// nothing unless it `keeps_all`.
pub(super) fn prepare(puzzle: &Puzzle, keeps_all: bool) -> Result<Problem, Refuted> {
    let model = || if keeps_all { puzzle.lower() } else { puzzle.lower().without_idle() };
    let mut problem = Problem::of(model)?;
    if !keeps_all {
        problem.drop_lone_unknowns();
    }
    problem.check_differences()?;
    Ok(with_forced_sums(&problem)?.0.unwrap_or(problem))
}

/// Refuses a problem that none of an engine's searches takes.
pub(super) fn check_engine(problem: &Problem, engine: Engine) -> Result<(), SolveError> {
    let why = match engine {
        _ if !problem.fits_in_64_bits() => {
            message!(search.sum_may_overflow)
        }
        Engine::First => return permutation_for(problem, engine).map(drop),
        Engine::Dlx => match permutation_for(problem, engine)?.unknown() {
            _ if !problem.is_disjoint() => message!(search.shared_blanks),
            Some(_) => message!(search.needs_stated_sum),
            None => return Ok(()),
        },
        _ => return Ok(()),
    };
    Err(SolveError::Unsuited { engine, why })
}

pub(super) fn permutation_for(
    problem: &Problem,
    engine: Engine,
) -> Result<Permutation<'_>, SolveError> {
    let why = message!(search.needs_permutation);
    Permutation::of(problem).ok_or(SolveError::Unsuited { engine, why })
}

/// `blank_pi` is the problem's Π form, if only its centres are given.
fn run(
    problem: &Problem,
    blank_pi: Option<Pi>,
    context: Context,
) -> Result<(Verdict, Search), SolveError> {
    let engine = context.engine;
    let unsuited = |why| Err(SolveError::Unsuited { engine, why });
    let constructed = |pi| construct::construct(pi, problem, context.seed);
    match blank_pi {
        Some(pi) if engine == Engine::Construct || problem.numbers.len() > MOST_BLANKS_SEARCHED => {
            Ok((Verdict::Found(constructed(pi)), Search::Construction))
        }
        Some(pi) => {
            let context =
                Context { effort: EFFORT_BEFORE_CONSTRUCTING, is_blank_pi: true, ..context };
            Ok(search_or(|| constructed(pi), problem, context))
        }
        None if engine == Engine::Construct => unsuited(construct::needs()),
        None => match plan::solve(problem, &context) {
            (Verdict::Stopped(Stop::Memory), _) if engine == Engine::Dlx => {
                unsuited(message!(search.too_many_fillings))
            }
            settled => Ok(settled),
        },
    }
}

/// Searches for a well-mixed solution, and failing that takes the `constructed` one.
fn search_or(
    constructed: impl FnOnce() -> Vec<i64>,
    problem: &Problem,
    context: Context,
) -> (Verdict, Search) {
    match plan::solve(problem, &context) {
        (Verdict::Stopped(Stop::Effort | Stop::Memory), _) => {
            (Verdict::Found(constructed()), Search::Construction)
        }
        settled => settled,
    }
}

/// Solves a problem as [`Engine::Auto`] would, within `effort` units of work.
///
/// A unit is roughly a nanosecond, but is counted and not timed: the verdict is reproducible.
pub(crate) fn solve_problem(problem: &Problem, seed: u64, effort: u64, budget: &Budget) -> Verdict {
    if !problem.fits_in_64_bits() {
        return Verdict::Stopped(Stop::Memory);
    }
    with_forced_sums(problem).map_or_else(Verdict::Impossible, |(stated, _)| {
        plan::solve(stated.as_ref().unwrap_or(problem), &Context::new(budget, seed, effort)).0
    })
}
