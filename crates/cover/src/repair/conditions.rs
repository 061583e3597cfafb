//! Repairs a puzzle that is not plain, with the shared propagator: every placement within 0
//! changes of the copy, then within 1, and so on until there is one.

use std::sync::Arc;

use super::damage::Damage;
use super::ties::Ties;
use super::{End, FIRST_TURN, LONGEST_TURN, Proved, WORK_BEYOND_LIMIT};
use crate::problem::Problem;
use crate::propagate::{Branching, Constraints};
use crate::runtime::{Budget, Meter, Stop, Verdict};
use crate::solve::solve_problem;

/// `problem` is the puzzle with only its pinned cells filled.
pub(super) fn search(
    damage: &Damage,
    problem: &Problem,
    proved: &mut Proved,
    ties: &mut Ties,
    budget: &Budget,
) -> Result<End, Stop> {
    let offer = |ties: &mut Ties, values: &[i64]| {
        let mut ranks = damage.pinned.clone();
        for (&cell, &value) in problem.cells.iter().zip(values) {
            ranks[cell] = damage.numbers().rank(value);
        }
        ties.offer_filling(ranks.into_iter().flatten());
    };
    // Any solution is a best so far, and a puzzle without one has no repair.
    let solve = |ties: &mut Ties, effort| {
        match solve_problem(problem, budget.options().seed, effort, budget) {
            Verdict::Found(values) => offer(ties, &values),
            Verdict::Impossible(reason) => return Ok(Some(End::Impossible(reason))),
            Verdict::Stopped(_) => budget.check()?,
        }
        Ok::<_, Stop>(None)
    };
    if let Some(end) = solve(ties, FIRST_TURN)? {
        return Ok(end);
    }
    let constraints = Constraints::new(problem)?;
    let written: Vec<_> = problem.cells.iter().map(|&cell| damage.puzzle.cells()[cell]).collect();
    let pins = damage.pinned.iter().zip(&damage.written);
    let changed_pins = pins.filter(|(pin, written)| pin.is_some() && pin != written).count();
    let mut turn = FIRST_TURN;
    let mut meter = Meter::new(turn);
    for level in 0..=written.len() {
        proved.lower_bound = level + changed_pins;
        let mut search = Branching::new(Arc::new(constraints.clone().within(level, &written)));
        let mut is_full = false;
        loop {
            match meter.run(budget, |meter| search.next_filling(meter)) {
                Ok(false) => break,
                Ok(true) => {
                    offer(ties, &search.values());
                    meter.burn(50 * written.len());
                    proved.found += 1;
                    if !is_full && ties.overflows() {
                        (is_full, meter) = (true, Meter::new(WORK_BEYOND_LIMIT));
                    }
                }
                Err(Stop::Effort | Stop::Time) if is_full => return Ok(End::Enough),
                Err(Stop::Effort) => {
                    turn = (2 * turn).min(LONGEST_TURN);
                    if ties.size().is_none()
                        && let Some(end) = solve(ties, turn)?
                    {
                        return Ok(end);
                    }
                    meter = Meter::new(turn);
                }
                Err(stop) => return Err(stop),
            }
        }
        if proved.found > 0 {
            break;
        }
    }
    Ok(End::Exhausted)
}
