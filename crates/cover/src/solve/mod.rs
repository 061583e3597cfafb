//! Finds one solution, or proves that there is none.

mod outcome;

pub use outcome::{Engine, Outcome, Run, SolveError, Stats};

use crate::model::Puzzle;
use crate::search::{Budget, Options, Problem, Reason, Solution, Stop};

/// Solves a puzzle.
pub fn solve(puzzle: &Puzzle, engine: Engine, options: &Options) -> Result<Run, SolveError> {
    let _ = engine;
    let budget = Budget::start(options);
    let verdict = match Problem::new(puzzle) {
        Ok(problem) => (solve_problem(&problem, options.seed, u64::MAX, &budget), Some(problem)),
        Err(reason) => (Verdict::Impossible(reason), None),
    };
    let outcome = match verdict {
        (Verdict::Found(values), problem) => {
            let mut cells = puzzle.fixed_cells().into_owned();
            problem.inspect(|problem| problem.place(&values, &mut cells));
            Outcome::Solved(Solution::verified(puzzle, cells)?)
        }
        (Verdict::Impossible(reason), _) => Outcome::Impossible(reason),
        (Verdict::Stopped(stop), _) => Outcome::Unknown(stop),
    };
    let (elapsed, nodes) = (budget.elapsed(), budget.nodes());
    Ok(Run {
        outcome,
        stats: Stats { elapsed, nodes, engine: Engine::Local, avx2: false, threads: 1 },
    })
}

/// What a search made of a [`Problem`].
#[derive(Debug)]
pub(crate) enum Verdict {
    /// A number for each blank, not yet verified.
    Found(Vec<i64>),
    Impossible(Reason),
    Stopped(Stop),
}

/// Solves a problem, open or closed, as [`Engine::Auto`] would, within `effort` units of work.
///
/// A unit is roughly a nanosecond, but is counted and not timed: the verdict is reproducible.
pub(crate) fn solve_problem(problem: &Problem, seed: u64, effort: u64, budget: &Budget) -> Verdict {
    if problem.is_open() {
        let closed = problem
            .common_sums()
            .and_then(|sums| problem.with_common_sum(sums.start().midpoint(*sums.end())));
        return closed.map_or_else(Verdict::Impossible, |closed| {
            solve_problem(&closed, seed, effort, budget)
        });
    }
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut values = problem.numbers.clone();
    rng.shuffle(&mut values);
    let mut holders = vec![Vec::new(); values.len()];
    let mut errors = Vec::new();
    for (index, demand) in problem.demands.iter().enumerate() {
        demand.blanks.iter().for_each(|&blank| holders[blank].push(index));
        errors.push(demand.blanks.iter().map(|&blank| values[blank]).sum::<i64>() - demand.need);
    }
    let mut cost: i64 = errors.iter().map(|error| error.abs()).sum();
    let mut shift = |blank: usize, by: i64| -> i64 {
        holders[blank]
            .iter()
            .map(|&index| {
                errors[index] += by;
                errors[index].abs() - (errors[index] - by).abs()
            })
            .sum()
    };
    for step in 0..effort / 30 {
        if cost == 0 {
            return Verdict::Found(values);
        }
        if step % 4096 == 0
            && let Err(stop) = budget.spend(4096)
        {
            return Verdict::Stopped(stop);
        }
        let (a, b) = (rng.usize(..values.len()), rng.usize(..values.len()));
        let by = values[b] - values[a];
        let change = shift(a, by) + shift(b, -by);
        if change <= 0
            || rng.f64() < (-change as f64 * if values.len() < 20 { 1.0 } else { 2.2 }).exp()
        {
            values.swap(a, b);
            cost += change;
        } else {
            shift(a, -by);
            shift(b, by);
        }
    }
    Verdict::Stopped(Stop::Effort)
}
