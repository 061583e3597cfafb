//! The kinds of condition that a puzzle can state, one to a file.
//!
//! Each file has the kind's scope, its `lower`ing for the searches, its `check` for the verifier,
//! and the messages for its faults. A check never calls a lowering.

pub(crate) mod allowed;
pub(crate) mod givens;
pub(crate) mod pool;
pub(crate) mod residues;
pub(crate) mod sum;

use crate::lowered::Model;
use crate::puzzle::Puzzle;

impl Puzzle {
    /// All that the puzzle asks, as the primitives that searches and exports read.
    pub fn lower(&self) -> Model<'_> {
        let (unknowns, sums) = sum::lower(self);
        let constraints = Box::new(sums.chain(residues::lower(self)).chain(allowed::lower(self)));
        Model { numbers: pool::lower(self), givens: givens::lower(self), unknowns, constraints }
    }
}
