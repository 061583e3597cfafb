//! Makes a problem of products one of sums, which far more searches take.
//!
//! A number's *logarithm* has a digit for each prime, which is that prime's exponent. The digits are
//! so wide that products are equal just where their logarithms add up alike.

use std::collections::{BTreeMap, BTreeSet};

use model::limits::MAX_NUMBER;
use model::lowered::Bounds;

use super::divisors::usable;
use crate::factors::factors;
use crate::presolve::with_forced_sums;
use crate::problem::{Constraint, Domain, Problem, Refuted, Sum, Totals};

/// Each number is factored by trial, so only so many are.
const MOST_NUMBERS: usize = 5000;

pub(super) struct Logarithms {
    pub problem: Problem,
    /// The number of each of the problem's logarithms.
    numbers: Vec<i64>,
}

impl Logarithms {
    /// `None` unless products are all that is asked, each is stated or equal to others, and the
    /// logarithms are within the limit of a number.
    pub fn of(problem: &Problem) -> Option<Result<Self, Refuted>> {
        let products = problem.constraints.iter().map(|constraint| match constraint {
            Constraint::Totals(it)
                if it.totals.iter().all(|total| total.is_product) && !it.asks.differ =>
            {
                Some(it)
            }
            _ => None,
        });
        let products: Vec<&Totals> =
            products.collect::<Option<_>>().filter(|_| problem.sums.is_empty())?;
        (!products.is_empty()).then_some(())?;
        let each_stated = products.iter().filter_map(|it| Some((&it.totals, stated(it)?)));
        let each_stated =
            each_stated.flat_map(|(all, stated)| all.iter().map(move |it| (it, stated)));
        let usable = usable(&problem.numbers, problem.cells.len(), &Vec::from_iter(each_stated));
        if usable.len() < problem.cells.len() {
            return Some(Err(Refuted::Search));
        }
        (usable.len() <= MOST_NUMBERS).then_some(())?;

        let places = places(&usable, &products)?;
        let logarithm = |number: i64| {
            Some(factors(number)?.iter().map(|it| places[&it.0] * i64::from(it.1)).sum::<i64>())
        };

        let mut sums = Vec::new();
        for (unknown, product) in (0..).zip(&products) {
            let asks = product.asks;
            let are_equal = (asks.each, asks.spread) == (Bounds::ANY, Bounds::at_most(0));
            let wanted = if are_equal {
                0
            } else {
                logarithm(stated(product).filter(|_| asks.spread.contains(0))?)?
            };
            for total in &product.totals {
                let sum = Sum::new(
                    product.group,
                    total.blanks.clone(),
                    wanted - logarithm(total.base as i64)?,
                );
                (are_equal || !total.blanks.is_empty()).then_some(())?;
                sums.push(Sum { unknown: are_equal.then_some(unknown), ..sum });
            }
        }
        let mut pairs =
            usable.iter().map(|&it| Some((logarithm(it)?, it))).collect::<Option<Vec<_>>>()?;
        pairs.sort_unstable();
        let (logarithms, numbers) = pairs.iter().copied().unzip();
        let mut added = Problem::of_sums(logarithms, problem.cells.clone(), sums);
        for (&cell, domain) in &problem.domains {
            let mut allowed: Vec<_> =
                pairs.iter().filter(|it| domain.contains(it.1)).map(|it| (it.0, it.0)).collect();
            allowed.dedup();
            added.domains.insert(cell, Domain(allowed));
        }
        // Arithmetic on the logarithms would be about numbers that the user never stated.
        let stated = added.check_reach().and_then(|()| with_forced_sums(&added));
        let stated = stated.map_err(|_| Refuted::Search);
        Some(stated.map(|(stated, _)| Self { problem: stated.unwrap_or(added), numbers }))
    }

    pub fn number(&self, logarithm: i64) -> i64 {
        self.numbers[self.problem.numbers.partition_point(|&smaller| smaller < logarithm)]
    }
}

/// The one product that these must all have, if it is stated.
fn stated(Totals { asks, .. }: &Totals) -> Option<i64> {
    Some(asks.each.from).filter(|&it| it == asks.each.to && it > 0)
}

/// The place of each prime's digit. The closer the logarithms lie, the more searches take them, so
/// a digit is just wider than the most by which a product's exponent can be wrong.
fn places(numbers: &[i64], products: &[&Totals]) -> Option<BTreeMap<i64, i64>> {
    let mut exponents = BTreeMap::<i64, Vec<u32>>::new();
    for &number in numbers {
        factors(number)?.into_iter().for_each(|it| exponents.entry(it.0).or_default().push(it.1));
    }
    // Each product's count of blanks, the factors of its givens, and those that it must have.
    let mut asked = BTreeSet::new();
    for product in products {
        let wanted = factors(stated(product).unwrap_or(1))?;
        for total in &product.totals {
            let given = factors(total.base.try_into().ok()?)?;
            given.iter().chain(&wanted).for_each(|it| _ = exponents.entry(it.0).or_default());
            asked.insert((total.blanks.len(), given, wanted.clone()));
        }
    }
    let (mut places, mut place) = (BTreeMap::new(), 1_i64);
    for (prime, mut exponents) in exponents {
        exponents.sort_unstable();
        let own = |all: &[(i64, u32)]| all.iter().find(|it| it.0 == prime).map_or(0, |it| it.1);
        let errors = asked.iter().map(|(blanks, given, wanted)| {
            let most = own(given) + exponents.iter().rev().take(*blanks).sum::<u32>();
            own(wanted).max(most.saturating_sub(own(wanted)))
        });
        places.insert(prime, place);
        let width = errors.chain(exponents.last().copied()).max()? + 1;
        place = place.checked_mul(width.into()).filter(|&it| it <= MAX_NUMBER)?;
    }
    Some(places)
}
