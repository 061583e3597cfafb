//! The first solutions of a large figure, where they may lie too far apart for a walk of the tree.
//!
//! Each is an image of an earlier one under a symmetry, or else the solver's answer at a new seed.
//! So the second costs no more than the first. They are remembered, for the walk to pass over.

use rustc_hash::FxHashSet;

use crate::problem::{Interchange, Problem};
use crate::runtime::{Budget, Meter, Rng, Stop, Verdict};
use crate::solve::solve_problem;
use crate::symmetry::{RandomSymmetries, Symmetry, effort_on_symmetry};
use crate::tuning::sampling::{BLANKS, IMAGES_IN_VAIN, MOST_NUMBERS_KEPT, SEEDS_IN_VAIN};

pub(super) struct Sampler<'a> {
    problem: &'a Problem,
    interchange: Interchange,
    symmetries: Option<RandomSymmetries>,
    rng: Rng,
    last: Vec<i64>,
    /// The normal form of each solution that was given.
    seen: FxHashSet<Vec<i64>>,
}

impl<'a> Sampler<'a> {
    /// `None` if the walk will do: for a small figure, separate groups, or one too large to solve often.
    pub fn new(problem: &'a Problem, first: &[i64], budget: &Budget) -> Result<Option<Self>, Stop> {
        if !BLANKS.contains(&first.len()) || problem.is_disjoint() {
            return Ok(None);
        }
        let (interchange, mut rng) =
            (Interchange::of(problem), Rng::with_seed(budget.options().seed));
        let meter = &mut Meter::new(effort_on_symmetry(first.len()));
        let symmetry = Symmetry::of(problem, &interchange, meter, budget)?;
        let symmetries = RandomSymmetries::new(&symmetry, &mut rng, meter);
        let seen = FxHashSet::default();
        Ok(Some(Self { problem, interchange, symmetries, rng, last: first.to_vec(), seen }))
    }

    /// A solution that has not been given, as `shown` would give it; `None` once they seem to be few
    /// or there is no room to remember more.
    pub fn next(
        &mut self,
        shown: impl Fn(Vec<i64>) -> Vec<i64>,
        budget: &Budget,
    ) -> Result<Option<Vec<i64>>, Stop> {
        if self.seen.len() * self.last.len() > MOST_NUMBERS_KEPT {
            return Ok(None);
        }
        for _ in 0..SEEDS_IN_VAIN {
            for draw in 0..IMAGES_IN_VAIN {
                let image = match &mut self.symmetries {
                    _ if draw == 0 => self.last.clone(),
                    Some(symmetries) => {
                        let map = symmetries.stir(&mut self.rng, &mut Meter::new(u64::MAX));
                        map.iter().map(|&blank| self.last[blank]).collect()
                    }
                    None => break,
                };
                let image = shown(image);
                if self.seen.insert(self.normal(&image)) {
                    return Ok(Some(image));
                }
            }
            match solve_problem(self.problem, self.rng.u64(..), u64::MAX, budget) {
                Verdict::Found(values) => self.last = values,
                Verdict::Stopped(Stop::Effort | Stop::Memory) | Verdict::Impossible(_) => break,
                Verdict::Stopped(stop) => return Err(stop),
            }
        }
        Ok(None)
    }

    pub fn has_given(&self, values: &[i64]) -> bool {
        self.seen.contains(&self.normal(values))
    }

    fn normal(&self, values: &[i64]) -> Vec<i64> {
        self.interchange.normal(values).flatten().flatten().collect()
    }
}
