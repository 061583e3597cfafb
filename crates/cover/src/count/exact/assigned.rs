//! Splits a problem whose totals lie close together into cases in which each total is stated.
//!
//! An antimagic square is then a few thousand squares with known sums, which the fastest methods
//! take. Of the cases that a symmetry maps onto one another, one is counted for all.

use model::lowered::are_kept;

use super::cases::{Cases, symmetries};
use crate::problem::views::Permutation;
use crate::problem::{Constraint, Interchange, Problem, Sum, Total, Totals};
use crate::runtime::{Budget, Meter, Stop};
use crate::tuning::cases::{FEWEST_BLANKS_ASSIGNED, MOST_ASSIGNED, WORK_ON_ASSIGNING};

/// `None` if the cases are too many, or the problem asks more than its sums and one set of plain totals.
pub(super) fn split(
    problem: &Problem,
    interchange: &Interchange,
    budget: &Budget,
) -> Result<Option<Cases>, Stop> {
    let [Constraint::Totals(totals)] = &problem.constraints[..] else { return Ok(None) };
    let bare = Problem { constraints: Vec::new(), ..problem.clone() };
    let each = totals.bounds_in(&problem.numbers, problem.cells.len());
    // A case keeps every exchange, so that each share of it is a whole number of solutions.
    let suits = problem.cells.len() >= FEWEST_BLANKS_ASSIGNED
        && Permutation::of(&bare).and_then(Permutation::known).is_some()
        && totals.totals.iter().all(|total| total.is_unit() && !total.blanks.is_empty())
        && interchange.kinds.iter().all(|kind| kind.len() == 1);
    let (true, (Some(from), Some(to))) = (suits, each.ends()) else { return Ok(None) };
    let maps = symmetries(problem, interchange, budget)?;
    let mut search = Assigner {
        totals,
        range: (from.into(), to.into()),
        all: problem.numbers.iter().map(|&number| i128::from(number)).sum(),
        partitions: totals.partitions(problem.cells.len()),
        maps: maps
            .iter()
            .map(|map| of_totals(&totals.totals, map))
            .collect::<Option<_>>()
            .unwrap_or_default(),
        values: Vec::new(),
        found: Vec::new(),
        meter: Meter::new(WORK_ON_ASSIGNING),
    };
    match search.extend(budget) {
        Err(Stop::Effort) => return Ok(None),
        done => done?,
    }
    let case = |(values, copies): (Vec<i128>, usize)| {
        let stated = |(total, value): (&Total, i128)| {
            Sum::new(totals.group, total.blanks.clone(), (value - total.base) as i64)
        };
        let mut case = bare.clone();
        case.sums.extend(totals.totals.iter().zip(values).map(stated));
        case.check_reach().is_ok().then_some((case, copies))
    };
    Ok(Some(Cases { each: search.found.into_iter().filter_map(case).collect(), overlap: 1 }))
}

/// A map of the blanks as one of the totals, unless two totals are alike.
fn of_totals(totals: &[Total], map: &[usize]) -> Option<Vec<usize>> {
    let image = |own: &Total| {
        let is_image = |other: &Total| {
            other.base == own.base
                && other.blanks.len() == own.blanks.len()
                && own.blanks.iter().all(|&it| other.blanks.contains(&map[it]))
        };
        let mut images = (0..totals.len()).filter(|&index| is_image(&totals[index]));
        images.next().filter(|_| images.next().is_none())
    };
    totals.iter().map(image).collect()
}

struct Assigner<'a> {
    totals: &'a Totals,
    range: (i128, i128),
    /// What all the numbers add up to.
    all: i128,
    partitions: Vec<Vec<usize>>,
    maps: Vec<Vec<usize>>,
    values: Vec<i128>,
    found: Vec<(Vec<i128>, usize)>,
    meter: Meter,
}

impl Assigner<'_> {
    fn extend(&mut self, budget: &Budget) -> Result<(), Stop> {
        let (Totals { totals, asks, .. }, next) = (self.totals, self.values.len());
        if next == totals.len() {
            self.meter.spend(10 * next * self.maps.len(), budget)?;
            let against =
                |map: &Vec<usize>| map.iter().map(|&it| &self.values[it]).cmp(&self.values);
            if are_kept(self.values.clone(), asks.each, asks.spread, asks.differ)
                && self.maps.iter().all(|map| against(map).is_ge())
            {
                let keepers = self.maps.iter().filter(|map| against(map).is_eq()).count();
                self.found.push((self.values.clone(), self.maps.len().max(1) / keepers.max(1)));
            }
            return if self.found.len() > MOST_ASSIGNED { Err(Stop::Effort) } else { Ok(()) };
        }
        let widest = i128::from(asks.spread.to);
        let (mut from, mut to) = self
            .values
            .iter()
            .fold(self.range, |(from, to), it| (from.max(it - widest), to.min(it + widest)));
        for set in self.partitions.iter().filter(|set| set.last() == Some(&next)) {
            let left = self.all
                + set
                    .iter()
                    .map(|&it| totals[it].base - self.values.get(it).unwrap_or(&0))
                    .sum::<i128>();
            (from, to) = (from.max(left), to.min(left));
        }
        for value in from..=to {
            self.meter.spend(10 + next, budget)?;
            if !asks.differ || !self.values.contains(&value) {
                self.values.push(value);
                self.extend(budget)?;
                self.values.pop();
            }
        }
        Ok(())
    }
}
