//! Solutions that are written down, not searched for, and proofs that some shapes have none.

mod bordered;
mod digits;
mod franklin;
mod lattice;
mod pi;
mod rectangle;
mod shape;
mod theorems;

pub(super) use pi::{construct, is_blank};

use super::outcome::{Engine, Outcome};
use crate::problem::{Proof, Solution, Unverified};
use messages::{Message, message};
use model::Puzzle;

use crate::tuning::construction::MOST_CELLS_SEARCHED;

/// What the engine says of a puzzle that it declines.
pub(super) fn needs() -> Message {
    message!(search.not_constructed)
}

/// Settles a square, a cube or a rectangle without a search, where that is known to be possible.
pub(super) fn settle_shape(
    puzzle: &Puzzle,
    engine: Engine,
    seed: u64,
) -> Result<Option<Outcome>, Unverified> {
    if let Some(words) = theorems::theorem(puzzle) {
        return Ok(Some(Outcome::Impossible(Proof::Theorem(words).into())));
    }
    let is_searched = engine == Engine::Auto && puzzle.cells().len() <= MOST_CELLS_SEARCHED;
    let values = if is_searched { None } else { shape::fill(puzzle, seed) };
    let solved =
        |values: Vec<i64>| Solution::verified(puzzle, values.into_iter().map(Some).collect());
    Ok(values.map(solved).transpose()?.map(Outcome::Solved))
}
