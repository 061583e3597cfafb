//! What makes two placements the same solution.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use crate::model::Puzzle;
use crate::search::Problem;

/// The placements of one solution: any order within each class of twin cells, and any order of
/// each family of exchangeable groups.
pub(super) struct Folding {
    /// The sizes of the classes of twin cells.
    pub(super) twins: Vec<usize>,
    /// The sizes of the families of exchangeable groups.
    pub(super) families: Vec<usize>,
}

impl Folding {
    /// The folding of a closed `problem` that was made from `puzzle`.
    pub(super) fn of(puzzle: &Puzzle, problem: &Problem) -> Self {
        Self {
            twins: problem.twin_classes().iter().map(|class| class.blanks.len()).collect(),
            families: families(puzzle, problem).iter().map(Vec::len).collect(),
        }
    }

    /// The natural logarithm of the number of placements of one solution.
    pub(super) fn ln_placements(&self) -> f64 {
        let factors = self.twins.iter().chain(&self.families).flat_map(|&size| 2..=size);
        factors.map(|factor| (factor as f64).ln()).sum()
    }
}

/// The sets of demands whose groups hold no given, share no cell, and agree in size and sum.
pub(super) fn families(puzzle: &Puzzle, problem: &Problem) -> Vec<Vec<usize>> {
    let degrees = problem.degrees();
    let mut families = BTreeMap::<_, Vec<usize>>::new();
    for (index, demand) in problem.demands.iter().enumerate() {
        let holds_no_given = demand.blanks.len() == puzzle.groups()[demand.group].cells().len();
        if holds_no_given && demand.blanks.iter().all(|&blank| degrees[blank] == 1) {
            families.entry((demand.blanks.len(), demand.need)).or_default().push(index);
        }
    }
    families.into_values().collect()
}

/// The product of the factorials of `sizes`.
pub(super) fn orderings(sizes: &[usize]) -> BigUint {
    product(&sizes.iter().flat_map(|&size| 2..=size).collect::<Vec<_>>())
}

/// Multiplies by halves, which keeps long products from taking quadratic time.
fn product(factors: &[usize]) -> BigUint {
    if factors.len() <= 32 {
        return factors.iter().product();
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    product(left) * product(right)
}
