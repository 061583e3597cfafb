//! Turns a puzzle into the problem that the engines see.

use super::outcome::{Engine, SolveError};
use crate::implied::forced_sum;
use crate::problem::{Problem, Reason};
use model::limits::MAX_SUM;
use model::{Pi, Puzzle};

pub(super) const BEYOND_FORMAT_1: &str = "it takes only puzzles that format 1 can state";

/// Takes out the givens, and fixes the common sum if arithmetic leaves only one.
pub(super) fn prepare(puzzle: &Puzzle) -> Result<Problem, Reason> {
    let problem = Problem::new(puzzle)?;
    Ok(with_forced_sums(&problem)?.unwrap_or(problem))
}

/// The problem with the sums closed that arithmetic or elimination settles, if there are any.
pub(super) fn with_forced_sums(problem: &Problem) -> Result<Option<Problem>, Reason> {
    let evident = problem.with_evident_sums()?;
    if evident.is_some() || !problem.is_open() || !problem.is_plain() || !fits_in_64_bits(problem) {
        return Ok(evident);
    }
    forced_sum(problem).map(|sum| problem.with_common_sum(sum)).transpose()
}

/// Whether the engines' 64-bit sums have room for every group, several times over.
pub(super) fn fits_in_64_bits(problem: &Problem) -> bool {
    let ends = problem.numbers.first().into_iter().chain(problem.numbers.last());
    let magnitude = ends.map(|number| number.unsigned_abs()).max().unwrap_or(0);
    problem.sums.iter().all(|sum| {
        let reach = magnitude.saturating_mul(sum.blanks.len() as u64);
        reach.max(sum.need.unsigned_abs()) <= MAX_SUM.unsigned_abs()
    })
}

pub(super) fn check_width(problem: &Problem, engine: Engine) -> Result<(), SolveError> {
    if engine == Engine::First && !problem.is_plain() {
        return Err(SolveError::Unsuited { engine, why: BEYOND_FORMAT_1.into() });
    }
    let why = || "a group's blanks could add up to more than the limit of ±10^18 for a sum".into();
    fits_in_64_bits(problem)
        .then_some(())
        .ok_or_else(|| SolveError::Unsuited { engine, why: why() })
}

/// Orders a Π puzzle's clusters as the original programs take them: from centre 1 upwards,
/// except in `pogun`, which goes from centre 119 downwards.
pub(super) fn in_original_order(puzzle: &Puzzle, problem: &mut Problem) {
    let Some(pi) = Pi::of(puzzle) else { return };
    let is_pogun = (pi.clusters(), pi.peripherals(), puzzle.super_groups()) == (119, 6, &[7]);
    let fixed = puzzle.fixed_cells();
    problem.sums.sort_by_cached_key(|sum| {
        let center =
            puzzle.groups()[sum.group].cells().iter().filter_map(|&cell| fixed[cell]).min();
        center.map(|center| if is_pogun { -center } else { center })
    });
}
