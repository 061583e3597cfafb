//! Splits a problem with a few domains and ranges into cases that have none.
//!
//! Each case puts one number in a blank, or one total on a group. The fastest methods take those.

use crate::problem::views::Permutation;
use crate::problem::{Interchange, Problem};
use crate::runtime::{Budget, Meter, Stop};
use crate::symmetry::{Map, Symmetry};
use crate::tuning::cases::{MOST_CASES, MOST_MAPS};
use crate::tuning::exact::MOST_SPARES_PER_BLANK;
use crate::tuning::search::WORK_ON_SYMMETRY;

/// Problems that have the placements of another between them.
pub(super) struct Cases {
    /// Each with the number of cases that it stands for.
    pub each: Vec<(Problem, usize)>,
    /// How many of them have any one placement.
    pub overlap: usize,
}

/// The cases of the first domain or range, if splitting them all leaves few [`Permutation`]s. Cases
/// that arithmetic rules out are left out.
pub(super) fn split(problem: &Problem, interchange: &Interchange) -> Option<Cases> {
    let held = || (0..problem.cells.len()).filter_map(|it| Some((it, problem.domain(it)?)));
    let ranged = || problem.sums.iter().enumerate().filter(|it| it.1.slack > 0);
    let sizes = held().map(|it| it.1.ranks(&problem.numbers).count() as f64);
    let count: f64 = sizes.chain(ranged().map(|it| it.1.slack as f64 + 1.0)).product();
    (count <= MOST_CASES).then_some(())?;
    let mut bare = Problem { domains: Default::default(), ..problem.clone() };
    bare.sums.iter_mut().for_each(|sum| sum.slack = 0);
    Permutation::of(bare.padded(MOST_SPARES_PER_BLANK).as_ref().unwrap_or(&bare))?.known()?;
    // A case keeps every exchange, so that each share of it is a whole number of solutions.
    let class_of = |blank: usize| {
        let lone = interchange.kinds.iter().filter(|kind| kind.len() == 1);
        lone.flatten().flatten().find(|class| class.contains(&blank))
    };
    let stays = held().all(|it| class_of(it.0).is_some_and(|class| class.len() == 1))
        && ranged().all(|it| it.1.blanks.iter().all(|&blank| class_of(blank).is_some()));
    stays.then_some(())?;
    let mut cases: Vec<Problem> = match held().next() {
        Some((blank, domain)) => {
            domain.ranks(&problem.numbers).filter_map(|it| problem.with_given(blank, it)).collect()
        }
        None => {
            let (index, sum) = ranged().next()?;
            let case = |need| {
                let mut case = problem.clone();
                (case.sums[index].need, case.sums[index].slack) = (need, 0);
                case
            };
            (sum.need..=sum.need + sum.slack).map(case).collect()
        }
    };
    cases.retain(|case| case.check_reach().is_ok());
    Some(Cases { each: cases.into_iter().map(|case| (case, 1)).collect(), overlap: 1 })
}

/// Every symmetry of the problem, as a map of its blanks; none if they are too many to go through.
pub(super) fn symmetries(
    problem: &Problem,
    interchange: &Interchange,
    budget: &Budget,
) -> Result<Vec<Map>, Stop> {
    let symmetry = Symmetry::of(problem, interchange, &mut Meter::new(WORK_ON_SYMMETRY), budget)?;
    Ok(if symmetry.order() <= MOST_MAPS.into() { symmetry.elements(MOST_MAPS) } else { Vec::new() })
}
