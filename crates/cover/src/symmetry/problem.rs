//! The symmetries of a problem, as maps of its blanks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use model::lowered::Weight;
use rustc_hash::FxHashSet;

use super::Symmetry;
use crate::problem::{Interchange, Label, Problem};
use crate::runtime::{Budget, Meter, Stop};

/// What a symmetry must keep of a set.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Colour<'a> {
    Constraint(Label<'a>),
    /// The blanks that a constraint gives this weight, unless that is one.
    Weight(Weight),
    /// The constraints that share an unknown sum. So two unknowns may trade places.
    Unknown,
}

/// A problem's constraints as coloured sets of so many `points`, given the point of each blank.
/// The domains are not among them: they colour the points.
pub(crate) fn coloured_sets<'a>(
    problem: &'a Problem,
    point_of: &[usize],
    points: usize,
) -> Vec<(Colour<'a>, Vec<usize>)> {
    let (mut sets, mut sharers) = (Vec::new(), BTreeMap::<u32, Vec<usize>>::new());
    let mut seen = FxHashSet::default();
    for edge in problem.edges() {
        let (members, mut held) = (edge.by_weight(|blank| point_of[blank]), Vec::new());
        // Two equal sets could be exchanged, which would move no point.
        if !seen.insert((edge.label, edge.unknown, members.clone())) {
            continue;
        }
        for alike in members.chunk_by(|a, b| a.0 == b.0) {
            let own = alike.iter().map(|member| member.1);
            if alike[0].0 == Weight::ONE {
                held.extend(own);
            } else {
                held.push(points + sets.len());
                sets.push((Colour::Weight(alike[0].0), own.collect()));
            }
        }
        if let Some(unknown) = edge.unknown {
            sharers.entry(unknown).or_default().push(points + sets.len());
        }
        sets.push((Colour::Constraint(edge.label), held));
    }
    sets.extend(sharers.into_values().map(|sharers| (Colour::Unknown, sharers)));
    sets
}

impl Symmetry {
    /// The maps of the blanks that take each constraint to an equal one. Twins keep their order,
    /// and exchangeable groups stay where they are: the `interchange` has the symmetries that would
    /// move those.
    pub fn of(
        problem: &Problem,
        interchange: &Interchange,
        meter: &mut Meter,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut classes = problem.twin_classes();
        // The base starts from the most constrained blanks, where an order prunes soonest.
        classes.sort_by_key(|class| Reverse(class.sums.len()));
        let (mut point_of, mut stays) =
            (vec![0; problem.cells.len()], FxHashSet::<usize>::default());
        for (point, class) in classes.iter().enumerate() {
            class.blanks.iter().for_each(|&blank| point_of[blank] = point);
        }
        let exchangeable = interchange.kinds.iter().filter(|kind| kind.len() > 1);
        stays.extend(exchangeable.flatten().flatten().map(|class| class[0]));
        let points = classes.iter().map(|class| {
            (class.blanks.len(), problem.domain(class.blanks[0]), stays.get(&class.blanks[0]))
        });
        let sets = coloured_sets(problem, &point_of, classes.len());
        let found = Self::find(&points.collect::<Vec<_>>(), &sets, meter, budget)?;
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
