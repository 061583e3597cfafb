//! Solves a blank Π puzzle in linear time, by a Kotzig array.
//!
//! Cut 1..N into bands of p numbers, and give each cluster one number of each band. If the
//! offsets within the bands form rows that are permutations of 0..p with equal column sums, so
//! are the clusters' sums equal. A rising row and a falling row cancel; an odd number of rows
//! (p is then odd) needs one block of three. The centres are the first rising row.

use crate::problem::Problem;
use crate::runtime::Rng;
use model::Pi;

/// Whether the problem of a Π puzzle has a solution, and only its centres given.
pub(crate) fn is_blank(pi: Pi, problem: &Problem) -> bool {
    let is_blank = problem.sums.len() == pi.clusters()
        && problem.sums.iter().all(|sum| sum.blanks.len() == pi.peripherals())
        && problem.numbers.first() == Some(&(pi.clusters() as i64 + 1));
    pi.is_solvable() && (is_blank || pi.peripherals() == 0)
}

/// A number for each blank of the problem of `pi`. The seed decides which band takes
/// which row.
pub(crate) fn construct(pi: Pi, problem: &Problem, seed: u64) -> Vec<i64> {
    let (clusters, rows) = (pi.clusters() as i64, pi.peripherals() + 1);
    let mut bands: Vec<i64> = (1..rows as i64).collect();
    Rng::with_seed(seed).shuffle(&mut bands);
    let mut values = vec![0; problem.numbers.len()];
    for sum in &problem.sums {
        let column = pi.sum().unwrap_or_default() - sum.need - 1;
        for (row, band) in (1..rows).zip(&bands) {
            let offset = kotzig_offset(row, rows, column, clusters);
            values[sum.blanks[*band as usize - 1]] = band * clusters + offset + 1;
        }
    }
    values
}

/// An entry of the Kotzig array whose first row rises.
pub(super) fn kotzig_offset(row: usize, rows: usize, column: i64, columns: i64) -> i64 {
    let turned = || (column + columns / 2) % columns;
    match row {
        1 if rows % 2 == 1 => turned(),
        2 if rows % 2 == 1 => 3 * (columns / 2) - column - turned(),
        _ if row % 2 == 1 => columns - 1 - column,
        _ => column,
    }
}
