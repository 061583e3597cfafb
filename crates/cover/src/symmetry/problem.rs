//! The symmetries of a problem, as maps of its blanks.

use std::cmp::Reverse;

use super::Symmetry;
use crate::problem::Problem;
use crate::runtime::{Budget, Meter, Stop};

impl Symmetry {
    /// The maps of the blanks that take each sum to an equal one. Twins keep their order, and
    /// groups that share no blank stay where they are: a [`Interchange`](crate::problem::Interchange) has
    /// the symmetries that would move those.
    pub fn of(problem: &Problem, meter: &mut Meter, budget: &Budget) -> Result<Self, Stop> {
        let mut classes = problem.twin_classes();
        // The base starts from the most constrained blanks, where an order prunes soonest.
        classes.sort_by_key(|class| Reverse(class.sums.len()));
        let mut held = vec![Vec::new(); problem.sums.len()];
        let mut is_linked = vec![false; held.len()];
        for (index, class) in classes.iter().enumerate() {
            for &sum in &class.sums {
                held[sum].push(index);
                is_linked[sum] |= class.sums.len() > 1;
            }
        }
        let points = classes.iter().map(|it| (it.blanks.len(), problem.allowed(it.blanks[0])));
        let sets = problem.sums.iter().zip(held).zip(is_linked).map(|((it, held), is_linked)| {
            let apart = (!is_linked).then_some(it.group);
            ((it.need, it.slack, it.unknown(), problem.quota(it), apart), held)
        });
        let found =
            Self::find(&points.collect::<Vec<_>>(), &sets.collect::<Vec<_>>(), meter, budget)?;
        let blanks: Vec<_> = classes.into_iter().map(|class| class.blanks).collect();
        Ok(found.spread(&blanks, problem.cells.len()))
    }

    /// The same symmetries on so many finer `points`, of which each old point stands for a list.
    /// Lists go to lists in order, and an orbit keeps the first of each.
    pub fn spread(&self, lists: &[Vec<usize>], points: usize) -> Self {
        let spread = |map: &Vec<usize>| {
            let mut finer: Vec<usize> = (0..points).collect();
            for (list, &image) in lists.iter().zip(map) {
                list.iter().zip(&lists[image]).for_each(|(&from, &to)| finer[from] = to);
            }
            finer
        };
        let firsts = |orbit: &Vec<usize>| orbit.iter().map(|&point| lists[point][0]).collect();
        Self {
            points,
            orbits: self.orbits.iter().map(firsts).collect(),
            generators: self.generators.iter().map(|it| it.iter().map(spread).collect()).collect(),
            is_whole: self.is_whole,
        }
    }
}
