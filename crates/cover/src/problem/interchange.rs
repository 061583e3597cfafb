//! What makes two placements the same solution.
//!
//! Twins may stand in any order. So may *exchangeable* groups: those that hold no given, share no
//! cell and have the same conditions. Of the placements that are one solution, the *normal* one
//! has each class of twins ascending, and exchangeable groups in lexicographic order.

use std::hash::Hash;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::sums::{Problem, Sum};
use model::{Puzzle, Target};

/// An exchangeable group, or a class of twins outside those: its blanks, class by class.
pub(crate) type Unit = Vec<Vec<usize>>;

pub(crate) struct Interchange {
    /// Each kind's units may be exchanged. Most kinds have one. In order of their first blank.
    pub kinds: Vec<Vec<Unit>>,
}

impl Interchange {
    /// The interchange of a `problem` that was made from `puzzle`.
    pub fn of(puzzle: &Puzzle, problem: &Problem) -> Self {
        let is_plain = puzzle.is_plain();
        Self::by(problem, |sum| {
            let group = &puzzle.groups()[sum.group];
            // In format 1 a stated sum and a common sum that comes to the same are the same.
            let name = Some(group.target())
                .filter(|it| !is_plain && matches!(it, Target::Common | Target::Named(_)));
            (sum.blanks.len() == group.cells().len()).then_some(name)
        })
    }

    /// The widest interchange: groups that share no blank are exchanged whatever they were given.
    pub fn widest(problem: &Problem) -> Self {
        Self::by(problem, |_| Some(()))
    }

    /// Only groups with the same `mark` are exchanged, and none that has none.
    fn by<M: Hash + Eq>(problem: &Problem, mark: impl Fn(&Sum) -> Option<M>) -> Self {
        let degrees = problem.degrees();
        let is_apart = problem
            .sums
            .iter()
            .map(|sum| mark(sum).is_some() && sum.blanks.iter().all(|&blank| degrees[blank] == 1));
        let is_apart: Vec<bool> = is_apart.collect();
        let (mut units, mut unit_of) = (Vec::<(Option<usize>, Unit)>::new(), FxHashMap::default());
        for class in problem.twin_classes() {
            let group = class.sums.first().copied().filter(|&sum| is_apart[sum]);
            let index = group.map_or(units.len(), |it| *unit_of.entry(it).or_insert(units.len()));
            if index == units.len() {
                units.push((group, Vec::new()));
            }
            units[index].1.push(class.blanks);
        }
        let (mut kinds, mut kind_of) = (Vec::<Vec<Unit>>::new(), FxHashMap::default());
        for (group, mut unit) in units {
            let index = group.map_or(kinds.len(), |index| {
                let sum = &problem.sums[index];
                unit.sort_by_key(|class| problem.allowed(class[0]));
                let classes = unit.iter().map(|class| (class.len(), problem.allowed(class[0])));
                let asks = (sum.need, sum.slack, sum.unknown(), mark(sum));
                let key = (classes.collect::<Vec<_>>(), asks, problem.quota(sum));
                *kind_of.entry(key).or_insert(kinds.len())
            });
            if index == kinds.len() {
                kinds.push(Vec::new());
            }
            kinds[index].push(unit);
        }
        Self { kinds }
    }

    pub fn classes(&self) -> impl Iterator<Item = &Vec<usize>> {
        self.kinds.iter().flatten().flatten()
    }

    /// In how many orders the twins can stand, where all numbers differ.
    pub fn twin_orders(&self) -> BigUint {
        orderings(self.classes().map(Vec::len))
    }

    /// In how many orders the exchangeable groups can stand, where all numbers differ.
    pub fn group_orders(&self) -> BigUint {
        orderings(self.kinds.iter().map(Vec::len))
    }

    /// The natural logarithm of the placements of one solution, where all numbers differ.
    pub fn ln_placements(&self) -> f64 {
        let sizes = self.classes().map(Vec::len).chain(self.kinds.iter().map(Vec::len));
        sizes.flat_map(|size| 2..=size).map(|factor| (factor as f64).ln()).sum()
    }

    /// How many placements a normal filling stands for: fewer where it has equal numbers.
    pub fn placements(&self, values: &[i64]) -> BigUint {
        let (mut sizes, mut ties) = (Vec::new(), Vec::new());
        for class in self.classes() {
            sizes.push(class.len());
            ties.extend(class.chunk_by(|&a, &b| values[a] == values[b]).map(<[_]>::len));
        }
        for kind in &self.kinds {
            sizes.push(kind.len());
            let are_equal = |a: &Unit, b: &Unit| content(a, values) == content(b, values);
            ties.extend(kind.chunk_by(are_equal).map(<[_]>::len));
        }
        orderings(sizes.into_iter()) / orderings(ties.into_iter())
    }

    /// The numbers of the normal placement of the same solution, kind by kind.
    pub fn normal<'a>(&'a self, values: &'a [i64]) -> impl Iterator<Item = Vec<Vec<i64>>> + 'a {
        self.kinds.iter().map(|kind| contents(kind, values))
    }
}

/// What each of some units holds, in normal order.
pub(crate) fn contents(units: &[Unit], values: &[i64]) -> Vec<Vec<i64>> {
    let mut contents: Vec<_> = units.iter().map(|unit| content(unit, values)).collect();
    contents.sort_unstable();
    contents
}

fn content(unit: &Unit, values: &[i64]) -> Vec<i64> {
    let mut content = Vec::new();
    for class in unit {
        let start = content.len();
        content.extend(class.iter().map(|&blank| values[blank]));
        content[start..].sort_unstable();
    }
    content
}

/// The product of the factorials of `sizes`.
fn orderings(sizes: impl Iterator<Item = usize>) -> BigUint {
    product(&sizes.flat_map(|size| 2..=size).collect::<Vec<_>>())
}

/// Multiplies by halves, which keeps long products from taking quadratic time.
fn product(factors: &[usize]) -> BigUint {
    if factors.len() <= 32 {
        return factors.iter().product();
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    product(left) * product(right)
}
