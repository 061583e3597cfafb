//! Complete search of a small problem whose sums leave few choices, one common sum after another.
//!
//! Of the fillings that the problem's symmetries map onto each other, it looks at one.

use std::ops::RangeInclusive;

use super::Scale;
use super::enumeration::{Enumeration, MOST_PLACES, Multiset};
use super::schedule::Schedule;
use crate::linear::{Lattice, Obstacle};
use crate::problem::views::Permutation;
use crate::problem::{Equation, Problem, Sum};
use crate::runtime::{Budget, Meter, Rng, Searcher, Stop, Verdict};
use crate::simd::Kernels;
use crate::symmetry::{Symmetry, coloured_sets};
use crate::tuning::exhaustion::{MOST_CHOICES, MOST_SUMS};

pub(in crate::solve) struct Exhaustion<'a> {
    view: Permutation<'a>,
    scale: Scale,
    sequence: Vec<usize>,
    ascending: Vec<(usize, usize)>,
    /// Those that are yet to be searched. A problem that knows its sums has one, which plays no part.
    sums: RangeInclusive<i64>,
    search: Option<Enumeration>,
}

impl<'a> Exhaustion<'a> {
    pub fn new(
        view: Permutation<'a>,
        kernels: Kernels,
        meter: &mut Meter,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let problem = view.problem();
        let blanks = problem.numbers.len();
        let scale = Scale::of(&problem.numbers, MOST_PLACES);
        let scale = scale.filter(|_| blanks <= problem.sums.len() + MOST_CHOICES + 1);
        let scale = scale.ok_or(Stop::Effort)?;
        let sums = view.unknown().map_or(Some(0..=0), |unknown| problem.sums_of(unknown).ok());
        let sums = sums.filter(|it| it.end().abs_diff(*it.start()) < MOST_SUMS);
        let (low, high) = sums.ok_or(Stop::Effort)?.into_inner();
        let sums = low..=middle_sum(problem).map_or(high, |middle| middle.min(high));

        let over =
            |blanks: &mut dyn Iterator<Item = usize>| Equation::new(blanks.map(|it| (it, 1)), 0);
        let own = problem.sums.iter().map(|sum| over(&mut sum.blanks.iter().copied()));
        let equations: Vec<Equation> = own.chain([over(&mut (0..blanks))]).collect();
        let mut schedule = Schedule::new(blanks, 0.0, &mut Rng::with_seed(0));
        if !schedule.advance(&equations, kernels, meter) || schedule.levels.len() > MOST_CHOICES {
            return Err(Stop::Effort);
        }
        let sequence = schedule.sequence(&equations);
        let positions = Lattice::new(sequence.clone()).positions;
        let sets = coloured_sets(problem, &positions, blanks);
        let symmetry = Symmetry::find(&vec![(); blanks], &sets, meter, budget)?;
        let ascending = symmetry.ascending().filter(|pair| pair.0 < pair.1).collect();
        Ok(Self { view, scale, sequence, ascending, sums, search: None })
    }

    fn search_for(&self, sum: i64, meter: &mut Meter) -> Result<Enumeration, Obstacle> {
        meter.burn(2000 + self.sequence.len().pow(2));
        let problem = self.view.problem();
        let equations = match self.view.unknown() {
            Some(unknown) => {
                problem.with_sum(unknown, sum).ok().and_then(|it| self.scale.equations(&it))
            }
            None => self.scale.equations(problem),
        };
        let equations = equations.ok_or(Obstacle::NoSolution)?;
        let lattice = Lattice::new(self.sequence.clone()).meeting(&equations, meter)?;
        let multiset = Multiset::of(self.scale.places.iter().copied());
        Ok(Enumeration::new(lattice, vec![multiset], |_| 0, &self.ascending, None))
    }
}

/// Where mirroring the numbers in their pool turns each solution into one with another common sum,
/// the sum half way between the two. Those above it need no search.
fn middle_sum(problem: &Problem) -> Option<i64> {
    let (numbers, first) = (&problem.numbers, problem.sums.first()?);
    let pair_sum = numbers.first()? + numbers.last()?;
    let is_alike = |it: &Sum| {
        it.unknown.is_some() && (it.need, it.blanks.len()) == (first.need, first.blanks.len())
    };
    let mirrors =
        numbers.iter().zip(numbers.iter().rev()).all(|(low, high)| low + high == pair_sum)
            && problem.sums.iter().all(is_alike);
    mirrors.then(|| (pair_sum * first.blanks.len() as i64).div_euclid(2) - first.need)
}

impl Searcher for Exhaustion<'_> {
    fn advance(&mut self, meter: &mut Meter) -> Option<Verdict> {
        while !meter.is_empty() {
            if let Some(search) = &mut self.search
                && let Some(places) = search.advance(meter)?
            {
                return Some(Verdict::Found(
                    places.iter().map(|&it| self.scale.number(it)).collect(),
                ));
            }
            let Some(sum) = self.sums.next() else { return Some(Verdict::exhausted()) };
            self.search = match self.search_for(sum, meter) {
                Err(Obstacle::TooLarge) => return Some(Verdict::Stopped(Stop::Effort)),
                search => search.ok(),
            };
        }
        None
    }
}
