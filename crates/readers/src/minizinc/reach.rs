//! How large a model's numbers can get.

use model::lowered::{Constraint, Sum, Table, Terms, Weight};
use model::{Numbers, Puzzle};

/// The greatest magnitude of Gecode's integers.
const GECODE_LIMIT: i128 = i32::MAX as i128 - 1;

/// Whether Gecode, the solver that comes with MiniZinc, is sure to hold the numbers of the puzzle's
/// model in its 32 bits. If not, it may refuse the model, and CP-SAT is the solver to use.
pub fn fits_gecode(puzzle: &Puzzle) -> bool {
    let mut model = puzzle.lower();
    let pool = model.numbers;
    let fits = |ends: [i128; 2]| ends.iter().all(|end| end.abs() <= GECODE_LIMIT);
    fits([pool.least().into(), pool.greatest().into()])
        && model.constraints.all(|constraint| match constraint {
            Constraint::Sum(Sum { group: _, terms, unknown: _, from, to }) => {
                fits(reach(&terms, pool)) && fits([from.into(), to.into()])
            }
            // These only count the pool's numbers, or pick among them.
            Constraint::Cardinality(_) | Constraint::Domain { .. } => true,
        })
}

/// Bounds on what the terms add up to.
pub(super) fn reach(terms: &Terms, pool: &Numbers) -> [i128; 2] {
    let ends = |Weight { coefficient, table }| {
        let values = match table {
            Table::Identity => [pool.least(), pool.greatest()],
            Table::Residue(modulus) => [0, i64::from(modulus) - 1],
        };
        let [first, last] = values.map(|value| i128::from(coefficient) * i128::from(value));
        [first.min(last), first.max(last)]
    };
    match terms {
        Terms::Unit(cells) => ends(Weight::ONE).map(|end| end * cells.len() as i128),
        Terms::Weighted(terms) => {
            [0, 1].map(|end| terms.iter().map(|&(_, weight)| ends(weight)[end]).sum())
        }
    }
}
