//! Meets a few wishes with a solution that was found without them.
//!
//! A solution has many images: under the figure's symmetries, with its numbers mirrored in the
//! pool, and with twins exchanged. Where only a few blanks are held to certain numbers, one of
//! those mostly suits them. So such a puzzle costs about what it does without its wishes, and a
//! proof that it has no solution even then holds too.

use crate::problem::views::{Masked, Permutation};
use crate::problem::{Interchange, Problem, Twins};
use crate::runtime::{Budget, Meter, Rng, Stop};
use crate::symmetry::{RandomSymmetries, Symmetry, effort_on_symmetry};
use crate::tuning::images::{DRAWS, LEAST_ODDS};

pub(super) struct Images<'a> {
    problem: &'a Problem,
    relaxed: &'a Problem,
    /// The blanks that have a domain.
    held: Vec<usize>,
    rng: Rng,
    /// Worked out when the first solution does not suit as it is.
    structure: Option<(Twins, Option<RandomSymmetries>)>,
}

/// The problem without its domains, if a random filling meets those often enough.
pub(super) fn relaxed(view: Masked) -> Option<Problem> {
    let problem = view.problem();
    let mut odds = 1.0;
    for domain in problem.domains.values() {
        odds *= domain.ranks(&problem.numbers).count() as f64 / problem.numbers.len() as f64;
        (odds >= LEAST_ODDS).then_some(())?;
    }
    (odds < 1.0).then(|| Problem { domains: Default::default(), ..problem.clone() })
}

impl<'a> Images<'a> {
    pub fn new(view: Masked<'a>, relaxed: Permutation<'a>, seed: u64) -> Self {
        let problem = view.problem();
        let held = (0..problem.cells.len()).filter(|&it| problem.domain(it).is_some()).collect();
        Self {
            problem,
            relaxed: relaxed.problem(),
            held,
            rng: Rng::with_seed(seed),
            structure: None,
        }
    }

    /// Where there is no symmetry to give images, the problem with an allowed number drawn for each
    /// blank that has a domain; and a filling that has those numbers.
    pub fn pinned(&mut self) -> Option<(Problem, Vec<i64>)> {
        self.structure.as_ref().filter(|it| it.1.is_none() && !self.relaxed.has_unknown())?;
        let (mut pinned, mut values) = (self.relaxed.clone(), vec![0; self.relaxed.cells.len()]);
        for &blank in self.held.iter().rev() {
            let ranks: Vec<usize> = self.problem.domain(blank)?.ranks(&pinned.numbers).collect();
            let rank = *self.rng.choice(&ranks)?;
            values[blank] = pinned.numbers[rank];
            pinned = pinned.with_given(blank, rank)?;
        }
        pinned.check_reach().ok().map(|()| (pinned, values))
    }

    /// An image of a solution of the relaxed problem that meets the domains, if one turns up.
    pub fn suiting(&mut self, values: Vec<i64>, budget: &Budget) -> Result<Option<Vec<i64>>, Stop> {
        let Self { problem, relaxed, ref held, ref mut rng, ref mut structure } = *self;
        let allows =
            |blank: usize, number| problem.domain(blank).is_none_or(|it| it.contains(number));
        if held.iter().all(|&blank| allows(blank, values[blank])) {
            return Ok(Some(values));
        }
        let meter = &mut Meter::new(effort_on_symmetry(values.len()));
        let (twins, symmetries) = match structure {
            Some(structure) => structure,
            None => {
                let symmetry = Symmetry::of(relaxed, &Interchange::widest(relaxed), meter, budget)?;
                structure.insert((relaxed.twins(), RandomSymmetries::new(&symmetry, rng, meter)))
            }
        };
        let originals: Vec<_> = mirrored(relaxed, &values).into_iter().chain([values]).collect();
        for _ in 0..if symmetries.is_some() { DRAWS } else { 1 } {
            budget.check()?;
            let map = symmetries.as_mut().map(|symmetries| symmetries.stir(rng, meter));
            for original in &originals {
                let moved = |blank: usize| original[map.map_or(blank, |map| map[blank])];
                let mut image: Vec<i64> = (0..original.len()).map(moved).collect();
                let is_mended = held.iter().all(|&blank| {
                    let mut class = twins.classes[twins.class_of[blank]].blanks.iter().copied();
                    let twin = class.find(|&it| {
                        allows(blank, image[it]) && (it == blank || allows(it, image[blank]))
                    });
                    twin.inspect(|&twin| image.swap(blank, twin)).is_some()
                });
                if is_mended {
                    return Ok(Some(image));
                }
            }
        }
        Ok(None)
    }
}

/// The solution with each number as far from the other end of the pool, if that is one too.
fn mirrored(problem: &Problem, values: &[i64]) -> Option<Vec<i64>> {
    let pair_sum = problem.numbers.first()? + problem.numbers.last()?;
    let image: Vec<i64> = values.iter().map(|value| pair_sum - value).collect();
    let mut common = None;
    let is_solution = image.iter().all(|number| problem.numbers.binary_search(number).is_ok())
        && problem.sums.iter().all(|sum| {
            let excess = sum.blanks.iter().map(|&blank| image[blank]).sum::<i64>() - sum.need;
            excess == if sum.unknown.is_some() { *common.get_or_insert(excess) } else { 0 }
        });
    is_solution.then_some(image)
}
