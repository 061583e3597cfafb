//! Finds one solution, or proves that there is none.
//!
//! A puzzle becomes a problem (`prepare`), which `plan` breaks down. `lineup` names the searches
//! that suit each part, and `portfolio` races them.

mod backtrack;
mod conditions;
mod construct;
mod context;
mod dlx;
mod first;
mod lineup;
mod local;
mod null_space;
mod outcome;
mod plan;
mod portfolio;
mod prepare;
mod subsets;

pub use first::{Trace, TraceEnd, TraceStep, trace};
pub use outcome::{Engine, Outcome, Run, SolveError, Stats};

use self::context::Context;
use crate::problem::{Problem, Solution};
use crate::runtime::{Budget, Options, Stop, Verdict};
use model::Puzzle;

/// `auto` searches a blank Π puzzle for a well-mixed solution, and constructs one past this size
/// or this effort.
const MOST_BLANKS_SEARCHED: usize = 50_000;
const EFFORT_BEFORE_CONSTRUCTING: u64 = 50_000_000;

/// Solves a puzzle, holding its givens fixed. A solution has passed [`verify`](model::verify).
///
/// The same puzzle, engine and seed give the same answer on any number of threads, with or
/// without AVX2. Without a time limit, [`Engine::Local`] may never return from an impossible
/// puzzle.
///
/// ```
/// use cover::{Engine, Options, Outcome};
///
/// let puzzle = cover::catalogue::lookup("pi(5,6,120)")?;
/// let run = cover::solve(&puzzle, Engine::Auto, &Options::default())?;
/// let Outcome::Impossible(reason) = run.outcome else { unreachable!() };
/// assert!(reason.to_string().contains("630"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Puzzle, engine: Engine, options: &Options) -> Result<Run, SolveError> {
    let budget = Budget::start(options);
    let mut context = Context::new(&budget, options.seed, u64::MAX);
    context.super_group =
        puzzle.super_groups().first().copied().filter(|&size| size < puzzle.groups().len());
    let stats = |engine| Stats {
        elapsed: budget.elapsed(),
        nodes: budget.nodes(),
        engine,
        simd: context.kernels.name(),
        threads: budget.threads_used(),
        fewest_wrong: None,
    };
    if let Some(outcome) = construct::settle_shape(puzzle, engine, options.seed)? {
        return Ok(Run { outcome, stats: stats(Engine::Construct) });
    }
    let mut problem = match prepare::prepare(puzzle) {
        Ok(problem) => problem,
        Err(reason) => {
            let stats = stats(engine.or(Engine::Backtrack));
            return Ok(Run { outcome: Outcome::Impossible(reason), stats });
        }
    };
    if engine == Engine::First {
        prepare::in_original_order(puzzle, &mut problem);
    }
    let whole = Context { puzzle: problem.is_plain().then_some(puzzle), ..context };
    let (verdict, engine) = run_engine(puzzle, &problem, engine, whole)?;
    let mut stats = stats(engine);
    let outcome = match verdict {
        Verdict::Found(values) => Outcome::Solved(Solution::of(puzzle, &problem, &values)?),
        Verdict::Impossible(reason) => Outcome::Impossible(reason),
        Verdict::Stopped(stop) => {
            stats.fewest_wrong = budget.fewest_wrong();
            Outcome::Unknown(stop)
        }
    };
    Ok(Run { outcome, stats })
}

fn run_engine(
    puzzle: &Puzzle,
    problem: &Problem,
    engine: Engine,
    context: Context,
) -> Result<(Verdict, Engine), SolveError> {
    let unsuited = |why: &str| Err(SolveError::Unsuited { engine, why: why.into() });
    prepare::check_width(problem, engine)?;
    let may_construct = matches!(engine, Engine::Auto | Engine::Construct) && problem.is_plain();
    let blank_pi = may_construct.then(|| construct::blank_pi(puzzle, problem)).flatten();
    let constructed =
        |pi| (Verdict::Found(construct::construct(pi, problem, context.seed)), Engine::Construct);
    match (engine, blank_pi) {
        (Engine::Construct, Some(pi)) => Ok(constructed(pi)),
        (Engine::Construct, None) => unsuited(construct::NEEDS),
        (Engine::Auto, Some(pi)) if problem.numbers.len() > MOST_BLANKS_SEARCHED => {
            Ok(constructed(pi))
        }
        (Engine::Auto, Some(pi)) => {
            let context =
                Context { effort: EFFORT_BEFORE_CONSTRUCTING, is_blank_pi: true, ..context };
            match plan::solve_blocks(problem, engine, &context) {
                (Verdict::Stopped(Stop::Effort | Stop::Memory), _) => Ok(constructed(pi)),
                settled => Ok(settled),
            }
        }
        (Engine::Dlx, _) if !problem.is_plain() => unsuited(prepare::BEYOND_FORMAT_1),
        (Engine::Dlx, _) if !problem.is_disjoint() => unsuited("its groups share blank cells"),
        (Engine::Dlx, _) if problem.is_open() => unsuited("it needs the common sum to be stated"),
        _ => match plan::solve_blocks(problem, engine, &context) {
            (Verdict::Stopped(Stop::Memory), _) if engine == Engine::Dlx => unsuited(
                "its groups have too many candidate fillings to list, over a million or so",
            ),
            settled => Ok(settled),
        },
    }
}

/// Solves a problem, open or closed, as [`Engine::Auto`] would, within `effort` units of work.
///
/// A unit is roughly a nanosecond, but is counted and not timed: the verdict is reproducible.
pub(crate) fn solve_problem(problem: &Problem, seed: u64, effort: u64, budget: &Budget) -> Verdict {
    if !prepare::fits_in_64_bits(problem) {
        return Verdict::Stopped(Stop::Memory);
    }
    prepare::with_forced_sums(problem).map_or_else(Verdict::Impossible, |closed| {
        let context = Context::new(budget, seed, effort);
        plan::solve_blocks(closed.as_ref().unwrap_or(problem), Engine::Auto, &context).0
    })
}
