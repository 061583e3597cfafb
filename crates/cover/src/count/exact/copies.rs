//! Splits a problem whose pool repeats a few numbers into cases that repeat one fewer.
//!
//! Each case puts one copy in a blank, and stands for all the blanks that a symmetry maps that one
//! to. A placement with m copies is met in m cases. In the end no number repeats, and the fastest
//! methods take the cases.

use std::collections::BTreeSet;

use num_bigint::BigUint;

use super::cases::{Cases, symmetries};
use crate::problem::views::Equations;
use crate::problem::{Interchange, Problem};
use crate::runtime::{Budget, Stop};
use crate::tuning::cases::{MOST_ASSIGNED, MOST_MAPS, WORK_PER_CASE};

/// `None` unless planning all the cases costs less than the `rival` work of counting it whole.
pub(super) fn split(
    problem: &Problem,
    interchange: &Interchange,
    rival: f64,
    budget: &Budget,
) -> Result<Option<Cases>, Stop> {
    let (numbers, blanks) = (&problem.numbers, problem.cells.len());
    let Some(run) = numbers.chunk_by(i64::eq).find(|run| run.len() > 1) else { return Ok(None) };
    let surplus = numbers.len() - numbers.chunk_by(i64::eq).count();
    let all = (blanks as f64).powi(surplus as i32);
    let most = (rival / WORK_PER_CASE).min(MOST_ASSIGNED as f64);
    // With twins, a placement's copies would not tell how many solutions it stands for.
    let suits = Equations::of(problem).is_some()
        && !problem.has_unknown()
        && interchange.twin_orders() * interchange.group_orders() == BigUint::ONE;
    if !suits || all / MOST_MAPS as f64 > most || most < 1.0 {
        return Ok(None);
    }
    let maps = symmetries(problem, interchange, budget)?;
    if all / maps.len().max(1) as f64 > most {
        return Ok(None);
    }
    let rank = numbers.partition_point(|&number| number < run[0]);
    let case = |blank: usize| {
        let orbit: BTreeSet<usize> = maps.iter().map(|map| map[blank]).chain([blank]).collect();
        (orbit.first() == Some(&blank)).then_some(())?;
        let case = problem.with_given(blank, rank).filter(|it| it.check_reach().is_ok())?;
        Some((case, orbit.len()))
    };
    Ok(Some(Cases { each: (0..blanks).filter_map(case).collect(), overlap: run.len() }))
}
