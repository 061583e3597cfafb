//! Solves a puzzle with an endless pool, a [window](crate::endless) at a time.

use std::ops::ControlFlow::{self, Break, Continue};

use model::Puzzle;

use super::driver::Solver;
use super::outcome::{Outcome, Search, SolveError};
use crate::endless::{Reach, Window};
use crate::problem::{Refuted, Solution};
use crate::prove::Reason;
use crate::runtime::Stop;
use crate::tuning::endless::{FIRST_EFFORT, LAST_EFFORT};

impl Solver<'_> {
    /// Any one solution, whatever the pool. The objective is left aside.
    pub(crate) fn any(
        &self,
        puzzle: &Puzzle,
        seed: u64,
        effort: u64,
    ) -> Result<(Outcome, Search), SolveError> {
        let Some(series) = puzzle.pool().series() else { return self.listed(puzzle, seed, effort) };
        let corner = Reach::far_corner(puzzle, series);
        if let Some(solution) = corner.and_then(|it| Solution::verified(puzzle, it).ok()) {
            return Ok((Outcome::Solved(solution), Search::Arithmetic));
        }
        let reach = match Reach::of(puzzle, series, self.budget) {
            Ok(Some(reach)) => reach,
            Ok(None) => return Ok(no_numbers(puzzle)),
            Err(stop) => return Ok((Outcome::Unknown(stop), Search::Arithmetic)),
        };
        let has_end = effort < u64::MAX || self.budget.options().time_limit.is_none();
        let (windows, each) = (reach.windows(puzzle), FIRST_EFFORT.min(effort));
        let mut turns = Turns { puzzle, seed, effort, each, refuted: 0, last: Search::Arithmetic };
        loop {
            match turns.round(self, windows.clone())? {
                Break(outcome) => return Ok((outcome, turns.last)),
                Continue(true) if !has_end || turns.each < effort.min(LAST_EFFORT) => {
                    turns.each = turns.each.saturating_mul(2).min(effort);
                }
                _ => return Ok((Outcome::Unknown(Stop::Effort), turns.last)),
            }
        }
    }
}

fn no_numbers(puzzle: &Puzzle) -> (Outcome, Search) {
    (Outcome::Impossible(Reason::new(puzzle, Refuted::NoNumbers)), Search::Arithmetic)
}

struct Turns<'a> {
    puzzle: &'a Puzzle,
    seed: u64,
    /// The work for a window that holds every solution, once the narrower ones are ruled out.
    effort: u64,
    /// The work for any other in this round.
    each: u64,
    /// So many of the first windows hold no solution.
    refuted: usize,
    last: Search,
}

impl Turns<'_> {
    /// Gives each window a turn. Short of an outcome, says whether more work may find a solution.
    fn round(
        &mut self,
        solver: &Solver,
        windows: impl Iterator<Item = Window>,
    ) -> Result<ControlFlow<Outcome, bool>, SolveError> {
        let (mut is_open, doublings) = (false, (self.each / FIRST_EFFORT).max(1).ilog2() as usize);
        for (index, Window { puzzle: part, is_whole }) in windows.enumerate().skip(self.refuted) {
            let effort = if is_whole && !is_open { self.effort } else { self.each };
            let outcome;
            (outcome, self.last) = match &part {
                Some(part) => solver.listed(part, self.seed ^ self.each, effort)?,
                None => no_numbers(self.puzzle),
            };
            match outcome {
                Outcome::Solved(found) => {
                    let solution =
                        Solution::verified(self.puzzle, found.puzzle().cells().to_vec())?;
                    return Ok(Break(Outcome::Solved(solution)));
                }
                Outcome::Impossible(reason) if is_whole => {
                    return Ok(Break(Outcome::Impossible(reason.for_all_of(self.puzzle))));
                }
                Outcome::Impossible(_) if !is_open => self.refuted = index + 1,
                Outcome::Impossible(_) | Outcome::Unknown(Stop::Memory) => {}
                // A wider window is tried only once this one has had a longer turn.
                Outcome::Unknown(Stop::Effort)
                    if !is_whole && index - self.refuted >= doublings =>
                {
                    return Ok(Continue(true));
                }
                Outcome::Unknown(Stop::Effort) => is_open |= !is_whole,
                stopped => return Ok(Break(stopped)),
            }
        }
        Ok(Continue(is_open))
    }
}
