//! Counts by the solver's enumeration, where the sums leave few choices.
//!
//! It takes the spares, repeats and domains that the loops do not, at a small part of what a step
//! of propagation costs. A piece is named by its first choices.

use std::hash::Hash;

use num_bigint::BigUint;

use super::cut::Cut;
use super::ledger::{Divisible, pieces_wanted};
use super::share::Share;
use crate::problem::views::ExactSums;
use crate::problem::{Interchange, Problem, Unit};
use crate::runtime::{Budget, Meter, Rng, Stop};
use crate::simd::Kernels;
use crate::solve::{Enumeration, Exhaustion};
use crate::tuning::enumerated::{MOST_PIECES, PROBES};
use crate::tuning::search::WORK_ON_SYMMETRY;

pub(super) struct Enumerated {
    root: Enumeration,
    multiplicity: BigUint,
    work: f64,
}

impl Enumerated {
    /// `None` unless the choices are few and each placement is a solution of its own.
    pub fn plan(
        problem: &Problem,
        interchange: &Interchange,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let is_lone = |kind: &Vec<Unit>| kind.len() == 1;
        let is_rigid = interchange.kinds.iter().all(is_lone)
            && interchange.classes().all(|class| class.len() == 1);
        let Some(view) = ExactSums::of(problem).filter(|_| is_rigid) else { return Ok(None) };
        let (kernels, meter) = (Kernels::detect(budget.options().simd), &mut Meter::new(u64::MAX));
        let exhaustion =
            match meter.within(WORK_ON_SYMMETRY, |it| Exhaustion::new(view, kernels, it, budget)) {
                Err(Stop::Effort) => return Ok(None),
                exhaustion => exhaustion?,
            };
        Ok(exhaustion.for_counting(meter).map(|(root, multiplicity)| {
            let rng = &mut Rng::with_seed(0);
            let work = (0..PROBES).map(|_| probe(root.clone(), rng)).sum::<f64>() / PROBES as f64;
            Self { root, multiplicity, work }
        }))
    }

    fn follow(&self, path: &[usize], meter: &mut Meter) -> Enumeration {
        let mut search = self.root.clone();
        path.iter().for_each(|&choice| search.assume(choice, meter));
        search
    }
}

/// An unbiased estimate of the whole tree's work, from one random descent (Knuth, 1975).
fn probe(mut node: Enumeration, rng: &mut Rng) -> f64 {
    let (mut work, mut peers, meter) = (1.0, 1.0, &mut Meter::new(u64::MAX));
    loop {
        let before = meter.left();
        let choices = node.choices(meter);
        work += peers * (before - meter.left()) as f64;
        peers *= choices.len() as f64;
        match rng.choice(&choices) {
            Some(&choice) => node.assume(choice, meter),
            None => return work,
        }
    }
}

impl Divisible for Enumerated {
    type Piece = Vec<usize>;

    fn outline(&self) -> impl Hash {
        (self.root.outline(), &self.multiplicity)
    }

    fn work(&self) -> f64 {
        self.work
    }

    fn multiplicity(&self) -> &BigUint {
        &self.multiplicity
    }

    fn pieces<'a>(
        &'a self,
        share: Share,
        cut: &'a Cut,
        budget: &'a Budget,
    ) -> Result<(f64, impl Iterator<Item = Result<Vec<usize>, Stop>>), Stop> {
        let wanted = pieces_wanted(self.work, share, MOST_PIECES);
        let (mut paths, meter) = (vec![Vec::new()], &mut Meter::new(u64::MAX));
        for _ in 0..self.root.levels() {
            if paths.len() >= wanted {
                break;
            }
            let mut left = std::mem::take(&mut paths).into_iter();
            // The last level is cut only in part, since one choice can have thousands of values.
            while paths.len() + left.len() < 4 * wanted
                && let Some(path) = left.next()
            {
                budget.check()?;
                let choices = self.follow(&path, meter).choices(meter);
                paths.extend(choices.into_iter().map(|choice| [&path, &[choice][..]].concat()));
            }
            paths.extend(left);
        }
        cut.note(&paths);
        Ok((paths.len() as f64 / f64::from(share.of()), share.pick(paths.into_iter().map(Ok))))
    }

    fn fillings(&self, path: Vec<usize>, budget: &Budget) -> Result<u128, Stop> {
        let (mut fillings, mut meter) = (0, Meter::new(u64::MAX));
        let mut search = self.follow(&path, &mut meter);
        meter.run(budget, |meter| search.count(&mut fillings, meter))?;
        budget.spend(meter.nodes).map(|()| fillings)
    }
}
