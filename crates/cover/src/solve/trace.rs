//! Records the plain backtracking search, to be replayed step by step.

use serde::Serialize;

use super::driver::{check_engine, permutation_for, prepare};
use super::first::{FirstSearch, TraceStep, in_original_order};
use super::outcome::{Engine, SolveError};
use crate::problem::Solution;
use crate::runtime::{Budget, Meter, Options, Searcher, Verdict};
use model::Puzzle;

/// The steps of a search, from the puzzle's givens on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Trace {
    /// Every number tried, taken back or pruned, in order.
    pub steps: Vec<TraceStep>,
    /// How the record ends.
    pub end: TraceEnd,
}

/// How a [`Trace`] ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TraceEnd {
    /// The numbers left standing are a verified solution.
    Solved,
    /// There is no solution.
    Impossible,
    /// The search had not ended when the steps or the time ran out.
    CutShort,
}

/// Records at most `max_steps` steps of the search that [`Engine::First`] makes.
///
/// ```
/// let puzzle = cover::catalogue::lookup("pi(3,2)")?;
/// let trace = cover::trace(&puzzle, 1000, &cover::Options::default())?;
/// assert_eq!(trace.end, cover::TraceEnd::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn trace(puzzle: &Puzzle, max_steps: usize, options: &Options) -> Result<Trace, SolveError> {
    let budget = Budget::start(options);
    let Ok(mut problem) = prepare(puzzle, true) else {
        return Ok(Trace { steps: Vec::new(), end: TraceEnd::Impossible });
    };
    check_engine(&problem, Engine::First)?;
    in_original_order(puzzle, &mut problem);
    let mut search = FirstSearch::new(permutation_for(&problem, Engine::First)?);
    search.record = Some(Vec::new());
    let mut verdict = None;
    while verdict.is_none()
        && search.record.as_ref().is_some_and(|steps| steps.len() <= max_steps)
        && budget.check().is_ok()
    {
        verdict = search.advance(&mut Meter::new(1));
    }
    let mut steps = search.record.unwrap_or_default();
    let end = match verdict.filter(|_| steps.len() <= max_steps) {
        Some(Verdict::Found(values)) => {
            Solution::of(puzzle, &problem, &values)?;
            TraceEnd::Solved
        }
        Some(Verdict::Impossible(_)) => TraceEnd::Impossible,
        Some(Verdict::Stopped(_)) | None => TraceEnd::CutShort,
    };
    steps.truncate(max_steps);
    Ok(Trace { steps, end })
}
