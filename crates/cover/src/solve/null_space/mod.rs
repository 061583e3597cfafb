//! Searches that never break a sum. They choose a few blanks, from which the sums derive the rest,
//! so all that can go wrong is that a derived number is taken or is not in the pool.
//!
//! A `schedule` orders the choices. The `beam` follows the most promising ones, on the problem
//! itself or on a `mirror` image that halves it. An `enumeration` follows them all, in whole
//! numbers: for a `proof`, or to find the numbers one of their `digits` at a time.

mod beam;
mod classes;
mod digits;
mod enumeration;
mod iterated_beam;
mod mirror;
mod proof;
mod schedule;
#[cfg(test)]
mod tests;
mod wishes;

use num_integer::Integer;
use rustc_hash::FxHashSet;

pub(super) use self::digits::Digits;
pub(crate) use self::enumeration::Enumeration;
pub(super) use self::iterated_beam::IteratedBeam;
pub(super) use self::mirror::Figure;
pub(crate) use self::proof::Exhaustion;
use crate::problem::{Equation, Problem, equation};

/// A pool as `least + step × place`, with the places as small as they can be.
#[derive(Clone)]
struct Scale {
    least: i64,
    step: i64,
    /// Ascending, from 0.
    places: Vec<usize>,
}

impl Scale {
    /// `None` if there is no number, or a place would reach `most_places`.
    fn of(numbers: &[i64], most_places: usize) -> Option<Self> {
        let least = *numbers.first()?;
        let step = numbers.iter().fold(0, |step: i64, number| step.gcd(&(number - least))).max(1);
        let place = |number: &i64| {
            usize::try_from((number - least) / step).ok().filter(|&place| place < most_places)
        };
        Some(Self { least, step, places: numbers.iter().map(place).collect::<Option<_>>()? })
    }

    fn number(&self, place: usize) -> i64 {
        self.least + self.step * place as i64
    }

    /// The same equation between places, unless no whole places meet it.
    fn equation(&self, equation: &Equation) -> Option<Equation> {
        let total = i128::from(equation.total) - i128::from(self.least) * weight(equation) as i128;
        let (total, remainder) = total.div_rem(&self.step.into());
        let total = i64::try_from(total).ok().filter(|_| remainder == 0)?;
        Some(Equation::new(equation.terms.iter().copied(), total))
    }

    /// A problem's equations between places, and last, if no number is spare, the one that says
    /// what all blanks add up to.
    fn equations(&self, problem: &Problem) -> Option<Vec<Equation>> {
        let all_blanks = (0..self.places.len()).map(|blank| (blank, 1));
        let total = Equation::new(all_blanks, self.places.iter().map(|&it| it as i64).sum());
        let own = equation::equations(problem);
        let total = (problem.spare() == 0).then_some(Some(total));
        own.iter().map(|it| self.equation(it)).chain(total).collect()
    }
}

/// The sum of an equation's coefficients.
fn weight(equation: &Equation) -> i64 {
    equation.terms.iter().map(|term| term.1).sum()
}

/// Leaves out the equations that say nothing, or only what an earlier one said.
fn without_repeats(equations: impl Iterator<Item = Equation>) -> Vec<Equation> {
    let mut seen = FxHashSet::default();
    let is_new = |equation: &Equation| {
        let sign = equation.terms.first().map_or(1, |term| term.1.signum());
        let terms: Vec<_> = equation.terms.iter().map(|term| (term.0, sign * term.1)).collect();
        (!terms.is_empty() || equation.total != 0) && seen.insert((terms, sign * equation.total))
    };
    equations.filter(is_new).collect()
}
