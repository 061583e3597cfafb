//! Which common sums a puzzle can have.
//!
//! Each sum that arithmetic leaves possible goes to the solver, in rounds of growing effort, so
//! that a hard sum does not hold up the easy ones. Effort is counted and not timed.

use std::ops::RangeInclusive;

use super::candidates::{candidate_sums, middle_first};
use super::error::CountError;
use crate::problem::{Problem, Reason, Solution};
use crate::runtime::{Budget, Options, Stop, Verdict};
use crate::solve::solve_problem;
use model::Puzzle;

/// What each sum gets in the first round, in units of about a nanosecond.
const FIRST_EFFORT: u64 = 20_000_000;
/// What all the undecided sums share in the last round, where no time limit is set.
const LAST_ROUND_EFFORT: u64 = 30_000_000_000;

/// The common sums of a puzzle. Arithmetic rules out every sum that is not listed here.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Sums {
    /// The sums that are reached, ascending, each with a verified filling.
    pub possible: Vec<(i64, Solution)>,
    /// The sums that were tried and are not, ascending, each with its proof.
    pub impossible: Vec<(i64, Reason)>,
    /// The sums that are not settled, ascending.
    pub unknown: Vec<i64>,
    /// The least and greatest sums that adding up the groups allows, where all were asked for.
    pub bounds: Option<RangeInclusive<i64>>,
    /// Why no sum that was asked for is reached, where arithmetic alone shows it.
    pub reason: Option<Reason>,
    /// Why some sums are not settled.
    pub stop: Option<Stop>,
}

/// Settles as many common sums as a fixed amount of work does or, given one, as the time limit
/// does. A puzzle whose groups all state one sum is asked with that sum left open. With `only`,
/// no other sum is looked at.
///
/// ```
/// let puzzle = cover::catalogue::lookup("square(3)")?;
/// let sums = cover::count::sums(&puzzle, None, &cover::Options::default())?;
/// assert!(matches!(sums.possible[..], [(15, _)]) && sums.unknown.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sums(puzzle: &Puzzle, only: Option<i64>, options: &Options) -> Result<Sums, CountError> {
    let budget = Budget::start(options);
    let states_only = puzzle.groups().iter().any(|group| group.sum() == only);
    let puzzle = match puzzle.with_common_sum(only) {
        Ok(puzzle) if !puzzle.groups().is_empty() => puzzle,
        Err(_) if states_only => puzzle.clone(),
        _ => return Err(CountError::NoCommonSum),
    };
    let opened = Problem::new(&puzzle).and_then(|problem| {
        Ok((problem.is_open().then(|| problem.common_sums()).transpose()?, problem))
    });
    let (bounds, problem) = match opened {
        Ok(opened) => opened,
        Err(reason) => return Ok(Sums { reason: Some(reason), ..Sums::default() }),
    };
    let unknown = match bounds.clone() {
        Some(bounds) => middle_first(candidate_sums(&problem, bounds, &budget)?),
        None => only.into_iter().collect(),
    };
    let candidates = unknown.len();
    let mut sums = Sums { unknown, bounds, ..Sums::default() };
    let mut effort = FIRST_EFFORT;
    while !sums.unknown.is_empty() && sums.stop.is_none() {
        let share = LAST_ROUND_EFFORT / sums.unknown.len() as u64;
        let is_last = options.time_limit.is_none() && effort >= share / 2;
        effort = if is_last { share } else { effort };
        sums.run_round(&puzzle, &problem, effort, &budget)?;
        budget.set_fraction(1.0 - sums.unknown.len() as f64 / candidates as f64);
        if is_last && !sums.unknown.is_empty() {
            sums.stop.get_or_insert(Stop::Effort);
        }
        effort = effort.saturating_mul(8);
    }
    sums.possible.sort_by_key(|&(sum, _)| sum);
    sums.impossible.sort_by_key(|&(sum, _)| sum);
    sums.unknown.sort_unstable();
    Ok(sums)
}

impl Sums {
    fn run_round(
        &mut self,
        puzzle: &Puzzle,
        problem: &Problem,
        effort: u64,
        budget: &Budget,
    ) -> Result<(), CountError> {
        let attempt = |sum| match budget.check().map(|()| problem.with_common_sum(sum)) {
            Ok(Ok(closed)) => solve_problem(&closed, budget.options().seed, effort, budget),
            Ok(Err(reason)) => Verdict::Impossible(reason),
            Err(stop) => Verdict::Stopped(stop),
        };
        let tried = std::mem::take(&mut self.unknown);
        for (&sum, verdict) in tried.iter().zip(budget.map(tried.clone(), attempt)) {
            match verdict {
                Verdict::Found(values) => {
                    // Stating the sum lets the verifier check that too.
                    let stated =
                        puzzle.with_common_sum(Some(sum)).unwrap_or_else(|_| puzzle.clone());
                    self.possible.push((sum, Solution::of(&stated, problem, &values)?));
                }
                Verdict::Impossible(reason) => self.impossible.push((sum, reason)),
                Verdict::Stopped(stop) => {
                    self.unknown.push(sum);
                    self.stop = self.stop.or((stop != Stop::Effort).then_some(stop));
                }
            }
        }
        Ok(())
    }
}
