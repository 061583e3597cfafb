//! The rule that an equation holds: bounds first, then the sums that are really reachable.

use num_integer::Integer;

use crate::problem::Equation;
use crate::propagate::constraints::Constraints;
use crate::propagate::domains::{Conflict, Domains};
use crate::runtime::Meter;
use crate::tuning::sum_rule::{MOST_PAIRS, MOST_TERMS_REACHED};

/// One equation's blanks that are not yet settled, and what they must add up to.
#[derive(Clone, Default)]
pub(in crate::propagate) struct Remainder {
    pub terms: Vec<(usize, i64)>,
    pub total: i64,
    /// How much more than `total` they may add up to.
    pub slack: i64,
}

impl Remainder {
    pub fn load(&mut self, equation: &Equation, domains: &Domains, numbers: &[i64]) {
        self.terms.clear();
        (self.total, self.slack) = (equation.total, equation.slack);
        for &(blank, coefficient) in &equation.terms {
            if domains.size(blank) == 1 {
                self.total -= coefficient * numbers[domains.lowest(blank)];
            } else {
                self.terms.push((blank, coefficient));
            }
        }
    }

    /// Removes numbers with which the total cannot be met. Unless it `is_thorough`, it judges three
    /// or more close-set numbers by their bounds alone.
    pub fn prune(
        &self,
        is_thorough: bool,
        domains: &mut Domains,
        constraints: &Constraints,
        meter: &mut Meter,
    ) -> Result<(), Conflict> {
        let numbers = &constraints.numbers;
        let (above_least, below_greatest) = self.room(domains, numbers);
        if above_least < 0 || below_greatest < 0 {
            return Err(Conflict);
        }
        let candidates = || self.terms.iter().map(|term| domains.size(term.0)).sum::<usize>();
        match self.terms[..] {
            [] => Ok(()),
            _ if self.slack > 0 => {
                self.prune_by_bounds(above_least, below_greatest, domains, constraints)
            }
            [term] => {
                let rank = completion(term, self.total, domains, constraints).ok_or(Conflict)?;
                domains.keep_range(term.0, rank..rank + 1)
            }
            [first, second] => {
                meter.burn(8 * candidates());
                let is_in_order = domains.size(first.0) <= domains.size(second.0);
                let (few, many) = if is_in_order { (first, second) } else { (second, first) };
                self.prune_pair(few, many, domains, constraints)?;
                // Each number that is left has a mate of its own, so equal sets are all mates.
                if domains.size(few.0) == domains.size(many.0) {
                    return Ok(());
                }
                self.prune_pair(many, few, domains, constraints)
            }
            _ if is_thorough
                && self.terms.len() <= MOST_TERMS_REACHED
                && above_least.min(below_greatest) < i64::from(u128::BITS) =>
            {
                meter.burn(6 * candidates());
                let sign = if above_least <= below_greatest { 1 } else { -1 };
                self.prune_unreachable(sign, above_least.min(below_greatest), domains, numbers)
            }
            // Among scattered numbers, bounds say little about three blanks.
            [a, b, c]
                if is_sparse(numbers) && domains.size(a.0) * domains.size(b.0) <= MOST_PAIRS =>
            {
                meter.burn(8 * domains.size(a.0) * domains.size(b.0));
                self.prune_triple([a, b, c], domains, constraints)
            }
            _ => self.prune_by_bounds(above_least, below_greatest, domains, constraints),
        }
    }

    /// How far the total lies above the least possible sum, and below the greatest.
    fn room(&self, domains: &Domains, numbers: &[i64]) -> (i64, i64) {
        self.terms.iter().fold((self.total + self.slack, -self.total), |(above, below), &term| {
            let (least, greatest) = extremes(term, domains, numbers);
            (above - least, below + greatest)
        })
    }

    /// No term can rise above its least, or fall below its greatest, by more than the slack.
    fn prune_by_bounds(
        &self,
        above_least: i64,
        below_greatest: i64,
        domains: &mut Domains,
        constraints: &Constraints,
    ) -> Result<(), Conflict> {
        let numbers = &constraints.numbers;
        for &(blank, coefficient) in &self.terms {
            let (low, high) = (numbers[domains.lowest(blank)], numbers[domains.highest(blank)]);
            if coefficient.abs() * (high - low) > above_least.min(below_greatest) {
                let (rise, fall) = if coefficient > 0 {
                    (above_least, below_greatest)
                } else {
                    (below_greatest, above_least)
                };
                let share =
                    |room| if coefficient.abs() == 1 { room } else { room / coefficient.abs() };
                let (floor, ceiling) = (high - share(fall), low + share(rise));
                let below = |number| constraints.ranks.below(number);
                domains.keep_range(blank, below(floor)..below(ceiling.min(high) + 1))?;
            }
        }
        Ok(())
    }

    /// Each number of `own` needs another in `other` that makes up the total.
    fn prune_pair(
        &self,
        own: (usize, i64),
        other: (usize, i64),
        domains: &mut Domains,
        constraints: &Constraints,
    ) -> Result<(), Conflict> {
        domains.retain(own.0, |domains, rank| {
            let rest = self.total - own.1 * constraints.numbers[rank];
            completion(other, rest, domains, constraints)
                .is_some_and(|mate| mate != rank || constraints.is_repeated(rank))
        })
    }

    /// Tries every pair of numbers in the first two blanks.
    fn prune_triple(
        &self,
        [a, b, c]: [(usize, i64); 3],
        domains: &mut Domains,
        constraints: &Constraints,
    ) -> Result<(), Conflict> {
        let numbers = &constraints.numbers;
        let differ = |x: usize, y: usize| x != y || constraints.is_repeated(x);
        let mut supported = [(); 3].map(|()| vec![0_u64; domains.width()]);
        for first in domains.ranks(a.0) {
            for second in domains.ranks(b.0).filter(|&second| differ(first, second)) {
                let rest = self.total - a.1 * numbers[first] - b.1 * numbers[second];
                if let Some(third) = completion(c, rest, domains, constraints)
                    && differ(first, third)
                    && differ(second, third)
                {
                    for (words, rank) in supported.iter_mut().zip([first, second, third]) {
                        words[rank / 64] |= 1 << (rank % 64);
                    }
                }
            }
        }
        for ((blank, _), words) in [a, b, c].into_iter().zip(supported) {
            (0..words.len()).try_for_each(|at| domains.remove_bits(blank, at, !words[at]))?;
        }
        Ok(())
    }

    /// Counts each term from its least (or with a `sign` of -1, from its greatest), so that the
    /// terms must add up to `slack`, which is under 128. A number stays if it leads from a sum
    /// that the earlier terms can reach to one that the later terms can complete.
    fn prune_unreachable(
        &self,
        sign: i64,
        slack: i64,
        domains: &mut Domains,
        numbers: &[i64],
    ) -> Result<(), Conflict> {
        let mut bases = [0; MOST_TERMS_REACHED];
        let mut reached = [1_u128; MOST_TERMS_REACHED + 1];
        let rise = |coefficient: i64, base: i64, rank: usize| {
            (sign * coefficient * numbers[rank] - base).min(u128::BITS.into()) as u32
        };
        for (index, &(blank, coefficient)) in self.terms.iter().enumerate() {
            bases[index] = extremes((blank, sign * coefficient), domains, numbers).0;
            let shifted =
                |rank| reached[index].unbounded_shl(rise(coefficient, bases[index], rank));
            reached[index + 1] = domains.ranks(blank).fold(0, |sums, rank| sums | shifted(rank));
        }
        let mut completable = 1_u128 << slack;
        for (index, &(blank, coefficient)) in self.terms.iter().enumerate().rev() {
            let later = std::mem::take(&mut completable);
            domains.retain(blank, |_, rank| {
                let bridged =
                    later.unbounded_shr(rise(coefficient, bases[index], rank)) & reached[index];
                completable |= bridged;
                bridged != 0
            })?;
        }
        Ok(())
    }
}

/// The least and greatest value of a term.
fn extremes((blank, coefficient): (usize, i64), domains: &Domains, numbers: &[i64]) -> (i64, i64) {
    let ends =
        [domains.lowest(blank), domains.highest(blank)].map(|rank| coefficient * numbers[rank]);
    (ends[0].min(ends[1]), ends[0].max(ends[1]))
}

/// The rank with which a term comes to `rest`, if its blank may take that.
#[inline]
fn completion(
    (blank, coefficient): (usize, i64),
    rest: i64,
    domains: &Domains,
    constraints: &Constraints,
) -> Option<usize> {
    let (wanted, remainder) = if coefficient == 1 { (rest, 0) } else { rest.div_rem(&coefficient) };
    constraints.ranks.of(wanted).filter(|&rank| remainder == 0 && domains.contains(blank, rank))
}

fn is_sparse(numbers: &[i64]) -> bool {
    numbers[numbers.len() - 1] - numbers[0] > 2 * numbers.len() as i64
}
