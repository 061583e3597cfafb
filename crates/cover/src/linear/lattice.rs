//! All the solutions of some equations in whole numbers: one of them, and a basis for the rest.
//!
//! The basis is in Hermite's echelon form. So the positions can be settled in order, and whatever
//! is chosen for the earlier ones, the later ones have a solution in whole numbers.

use num_integer::Integer;

use super::row::{GREATEST_ENTRY, combine};
use crate::problem::Equation;
use crate::runtime::Meter;

/// It cannot be paused, so it gives up before it could overrun a time limit.
const MOST_WORK: u64 = 40_000_000;

#[derive(Clone)]
pub(crate) struct Lattice {
    /// The blank at each position, and the position of each blank.
    pub sequence: Vec<usize>,
    pub positions: Vec<usize>,
    pub origin: Vec<i64>,
    /// In ascending order of `lead`.
    pub basis: Vec<Vector>,
}

#[derive(Clone)]
pub(crate) struct Vector {
    /// The position of its first entry that is not zero.
    pub lead: usize,
    pub entries: Vec<i64>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    NoSolution,
    TooLarge,
}

impl Lattice {
    /// Every filling with whole numbers.
    pub fn new(sequence: Vec<usize>) -> Self {
        let count = sequence.len();
        let mut positions = vec![0; count];
        sequence.iter().enumerate().for_each(|(position, &blank)| positions[blank] = position);
        let unit =
            |lead| Vector { lead, entries: (0..count).map(|at| (at == lead).into()).collect() };
        Self { sequence, positions, origin: vec![0; count], basis: (0..count).map(unit).collect() }
    }

    /// Keeps the fillings that meet the equations.
    pub fn meeting(mut self, equations: &[Equation], meter: &mut Meter) -> Result<Self, Obstacle> {
        // Taken in the order in which they close, equations keep the entries small.
        let mut equations: Vec<&Equation> = equations.iter().collect();
        equations.sort_by_cached_key(|it| {
            (it.terms.iter().map(|term| self.positions[term.0]).max(), it.terms.len())
        });
        meter.within(MOST_WORK, |it| {
            equations.iter().try_for_each(|equation| self.meet(equation, it))
        })?;
        Ok(self)
    }

    fn meet(&mut self, equation: &Equation, meter: &mut Meter) -> Result<(), Obstacle> {
        let terms: Vec<_> = equation.terms.iter().map(|it| (self.positions[it.0], it.1)).collect();
        let value = |entries: &[i64]| terms.iter().map(|&(at, times)| times * entries[at]).sum();
        meter.burn(50 + self.basis.len() * (2 + terms.len()));
        // Euclid's algorithm on the vectors leaves one that changes the sum, by the least step.
        let mut changer: Option<(Vec<i64>, i64)> = None;
        for index in (0..self.basis.len()).rev() {
            let own: i64 = value(&self.basis[index].entries);
            match &mut changer {
                _ if own == 0 => {}
                None => changer = Some((self.basis.remove(index).entries, own)),
                Some((other, step)) if own % *step == 0 => {
                    blend(&mut self.basis[index].entries, 1, other, -own / *step, meter)?;
                }
                Some((other, step)) => {
                    let (euclid, old) =
                        (step.extended_gcd(&own), self.basis[index].entries.clone());
                    let entries = &mut self.basis[index].entries;
                    blend(entries, *step / euclid.gcd, other, -own / euclid.gcd, meter)?;
                    blend(other, euclid.x, &old, euclid.y, meter)?;
                    *step = euclid.gcd;
                }
            }
        }
        let reached: i64 = value(&self.origin);
        let lack = equation.total.checked_sub(reached).ok_or(Obstacle::TooLarge)?;
        match changer {
            None if lack == 0 => return Ok(()),
            Some((other, step)) if lack % step == 0 => {
                blend(&mut self.origin, 1, &other, lack / step, meter)?;
            }
            _ => return Err(Obstacle::NoSolution),
        }
        if self.basis.iter().any(|vector| vector.entries[vector.lead].abs() > 1) {
            self.shorten(meter)?;
        }
        Ok(())
    }

    /// Makes the entries at each lead smaller than the lead's own.
    fn shorten(&mut self, meter: &mut Meter) -> Result<(), Obstacle> {
        for index in (0..=self.basis.len()).rev() {
            let (earlier, later) = self.basis.split_at_mut(index);
            let own = earlier.last_mut().map_or(&mut self.origin, |vector| &mut vector.entries);
            meter.burn(later.len());
            for Vector { lead, entries } in later {
                if own[*lead].abs() >= entries[*lead].abs() {
                    let times = own[*lead] / entries[*lead];
                    blend(own, 1, entries, -times, meter)?;
                }
            }
        }
        Ok(())
    }
}

/// [Combines](combine) two vectors, if there is room and work left for it.
fn blend(
    own: &mut [i64],
    keep: i64,
    other: &[i64],
    take: i64,
    meter: &mut Meter,
) -> Result<(), Obstacle> {
    meter.burn(5 + own.len());
    if keep.unsigned_abs().max(take.unsigned_abs()) > GREATEST_ENTRY.unsigned_abs() {
        return Err(Obstacle::TooLarge);
    }
    let is_small = combine(own, keep, other, take);
    if is_small && !meter.is_empty() { Ok(()) } else { Err(Obstacle::TooLarge) }
}
