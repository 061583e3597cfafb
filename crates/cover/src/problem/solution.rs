//! A filling that the verifier has accepted.

use super::blanks::Problem;
use messages::{Message, message};
use model::Puzzle;
use model::{Fault, verify};

/// A filled puzzle that [`verify`] has accepted. There is no other way to obtain one.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    puzzle: Puzzle,
    common_sum: Option<i128>,
}

/// A search produced a filling that the verifier rejects. It is a bug in this crate.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct Unverified(Box<Fault>);

impl Unverified {
    /// What is wrong, in each language.
    pub fn message(&self) -> Message {
        message!(search.unverified, fault = self.0.named(model::Names(None)))
    }
}

impl Solution {
    /// Fills `puzzle` with `cells`, and verifies it.
    pub(crate) fn verified(puzzle: &Puzzle, cells: Vec<Option<i64>>) -> Result<Self, Unverified> {
        let puzzle = puzzle.filled_with(cells);
        let report = verify(&puzzle);
        match report.faults.into_iter().next() {
            None => Ok(Self { puzzle, common_sum: report.common_sum }),
            Some(fault) => Err(Unverified(Box::new(fault))),
        }
    }

    /// Fills the blanks of `puzzle`'s `problem` with `values`, and verifies it.
    pub(crate) fn of(
        puzzle: &Puzzle,
        problem: &Problem,
        values: &[i64],
    ) -> Result<Self, Unverified> {
        let mut cells = puzzle.fixed_cells().into_owned();
        problem.place(values, &mut cells);
        Self::verified(puzzle, cells)
    }

    /// The puzzle with every cell filled and its givens listed.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Takes the filled puzzle.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The sum that was found for the groups which state none.
    pub fn common_sum(&self) -> Option<i128> {
        self.common_sum
    }
}
