//! A problem as linear equations over its blanks.
//!
//! A sum that is still to be found is eliminated: each group that shares it is set equal to one of
//! them, the reference. Engines that work on equations therefore need no special case for it.

use super::Problem;

/// The blanks' numbers, each times its coefficient, add up to `total`, or up to `slack` more.
#[derive(Clone, Debug)]
pub(crate) struct Equation {
    /// `(blank, coefficient)`, with no blank twice and no coefficient zero.
    pub terms: Vec<(usize, i64)>,
    pub total: i64,
    /// Zero in a plain problem.
    pub slack: i64,
}

impl Equation {
    /// Gathers like terms.
    pub fn new(terms: impl IntoIterator<Item = (usize, i64)>, total: i64) -> Self {
        let mut terms: Vec<_> = terms.into_iter().collect();
        terms.sort_unstable();
        terms.dedup_by(|later, earlier| {
            let is_alike = later.0 == earlier.0;
            earlier.1 += if is_alike { later.1 } else { 0 };
            is_alike
        });
        terms.retain(|&(_, coefficient)| coefficient != 0);
        Self { terms, total, slack: 0 }
    }
}

/// For each unknown sum, the sum that the others are set equal to: that with the fewest blanks.
pub(crate) fn references(problem: &Problem) -> Vec<usize> {
    let mut references = vec![(usize::MAX, 0); problem.unknowns() as usize];
    for (index, sum) in problem.sums.iter().enumerate().filter(|(_, it)| it.is_open) {
        let reference = &mut references[sum.shares as usize];
        *reference = (sum.blanks.len(), index).min(*reference);
    }
    references.into_iter().map(|reference| reference.1).collect()
}

/// The reference of the common sum.
pub(crate) fn reference(problem: &Problem) -> Option<usize> {
    references(problem).first().copied()
}

/// One equation for each sum, in order. That of the reference has no terms.
pub(crate) fn equations(problem: &Problem) -> Vec<Equation> {
    let references = references(problem);
    let equations = problem.sums.iter().map(|sum| {
        let own = sum.blanks.iter().map(|&blank| (blank, 1));
        match sum.unknown().map(|unknown| &problem.sums[references[unknown as usize]]) {
            Some(other) => {
                let subtracted = other.blanks.iter().map(|&blank| (blank, -1));
                Equation::new(own.chain(subtracted), sum.need - other.need)
            }
            None => Equation { slack: sum.slack, ..Equation::new(own, sum.need) },
        }
    });
    equations.collect()
}

/// For each blank, the equations that hold it, with its coefficient in each.
pub(crate) fn columns(equations: &[Equation], blanks: usize) -> Vec<Vec<(usize, i64)>> {
    let mut columns = vec![Vec::new(); blanks];
    for (index, equation) in equations.iter().enumerate() {
        for &(blank, coefficient) in &equation.terms {
            columns[blank].push((index, coefficient));
        }
    }
    columns
}
