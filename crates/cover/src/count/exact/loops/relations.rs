//! Checks that a count can do without, but may be faster with.

use rustc_hash::FxHashMap;

use super::checks::{Check, Divisor, Reach, Term};
use super::figure::Figure;
use super::forms::{Form, Forms};
use super::lanes::Mask;
use crate::runtime::Rng;
use crate::tuning::relations::MAX_GROUPS;

/// Keeps a reach's totals within 32 bits.
const MAX_WEIGHT: i64 = 1 << 9;

/// Groups added and subtracted: a weight for each cell, and what the weighted cells must make.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Relation {
    pub weights: Vec<i64>,
    total: i64,
}

impl Relation {
    /// Each group, and each group's negative.
    pub fn of_groups(figure: &Figure) -> Vec<Self> {
        let none = Self { weights: vec![0; figure.cells()], total: 0 };
        (0..2 * figure.groups.len()).map(|change| none.changed(figure, change)).collect()
    }

    /// With one group more or less.
    fn changed(&self, figure: &Figure, change: usize) -> Self {
        let (mut changed, group, sign) = (self.clone(), change / 2, [1, -1][change % 2]);
        figure.groups[group].iter().for_each(|&cell| changed.weights[cell] += sign);
        changed.total += sign * figure.system.groups[group].sum;
        changed
    }

    pub fn varied(&self, figure: &Figure, rng: &mut Rng) -> Self {
        self.changed(figure, rng.usize(..2 * figure.groups.len()))
    }

    /// Where the total lies, from 0 at that of an average filling to 1 at the least possible.
    pub fn tightness(&self, figure: &Figure) -> f64 {
        let (numbers, mut weights) = (&figure.system.numbers, self.weights.clone());
        weights.sort_unstable();
        let least: i64 =
            weights.iter().rev().zip(numbers).map(|(weight, number)| weight * number).sum();
        let mean = (weights.iter().sum::<i64>() * numbers.iter().sum::<i64>()) as f64
            / numbers.len() as f64;
        (mean - self.total as f64) / (mean - least as f64).max(1.0)
    }

    /// This relation and ever tighter ones, each with one group more or less than the one before.
    pub fn tightened(&self, figure: &Figure) -> Vec<Self> {
        let tighter = |last: &Self| {
            let changed = (0..2 * figure.groups.len()).map(|change| last.changed(figure, change));
            let scored = changed.map(|relation| (relation.tightness(figure), relation));
            let (tightness, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
            (tightness > last.tightness(figure)).then_some(best)
        };
        std::iter::successors(Some(self.clone()), tighter).take(MAX_GROUPS).collect()
    }

    /// What the relation asks of the `open` cells, of which the first is chosen next.
    pub fn reach<M: Mask>(&self, forms: &Forms, open: &[usize]) -> Option<(Form, Check)> {
        let mut weights: Vec<i64> = open.iter().map(|&cell| self.weights[cell]).collect();
        let next = weights[0];
        weights.sort_unstable();
        // The open cells' total is known, so the commonest weight can be taken from all.
        let runs: Vec<_> = weights.chunk_by(i64::eq).map(|run| (run[0], run.len())).collect();
        let (middle, &(base, _)) = runs.iter().enumerate().max_by_key(|(_, run)| run.1)?;
        if runs.len() == 1 {
            return None;
        }
        let mut form = forms.total(0, open.iter().map(|&cell| (cell, self.weights[cell] - base)));
        let scale = form.reduce(forms.scale);
        let mut reach = Reach { terms: Vec::new(), next: None };
        let light = runs[..=middle].windows(2).map(|pair| (pair[0], pair[1].0));
        let heavy = runs[middle..].windows(2).rev().map(|pair| (pair[1], pair[0].0));
        let mut held = [0, 0];
        for ((outer, count), inner) in light.chain(heavy) {
            let (from_top, weight) = (outer < inner, (outer - inner).abs() * scale);
            if weight > MAX_WEIGHT {
                return None;
            }
            held[usize::from(from_top)] += count;
            let term = Term { from_top, cells: held[usize::from(from_top)], weight: weight as i32 };
            if from_top {
                form.0[0] += weight * term.cells as i64 * i64::from(M::TOP);
            }
            if outer == next {
                reach.next = Divisor::new(weight).map(|divisor| (term, divisor));
            }
            reach.terms.push(term);
        }
        Some((form, Check::Reach(reach)))
    }
}

/// For cells after `step` whose sum or difference is known before it: that two numbers fit.
pub(super) fn pairs(forms: &Forms, open: &[usize], step: usize) -> Vec<(Form, Check)> {
    let (mut firsts, mut checks) = (FxHashMap::default(), Vec::new());
    for &cell in open.iter().filter(|&&cell| forms.cells[cell].step() > step) {
        let own = &forms.cells[cell];
        let sign = own.0[own.step()].signum();
        let direction: Vec<i64> = own.0[step..].iter().map(|term| term * sign).collect();
        let (first, its_sign) = *firsts.entry(direction).or_insert((cell, sign));
        let mut form = forms.total(0, [(cell, 1), (first, -sign * its_sign)]);
        if first != cell && form.reduce(forms.scale) == 1 {
            checks.push((form, Check::Pair { opposed: sign != its_sign }));
        }
    }
    checks
}
