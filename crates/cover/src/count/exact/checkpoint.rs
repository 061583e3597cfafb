//! How far a count has come, in a form that can be stored and gone on from.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::share::Share;
use crate::runtime::mix;
use model::Puzzle;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The state of a count, for serde to write and read. It is small, and fits any machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    version: String,
    puzzle: String,
    share: Share,
    /// The result of each job that is done, in decimal. A count's jobs come in a fixed order.
    finished: Vec<String>,
    begun: Option<Begun>,
    /// A digest of the rest, as one changed digit would go unnoticed into the count.
    seal: String,
}

/// The first pieces of the job after the finished ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Begun {
    /// Tells one way of cutting the job from another.
    cut: String,
    pieces: u64,
    fillings: String,
}

/// Why a count cannot go on from a checkpoint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// The numbers, givens or groups differ.
    #[error("it is from another puzzle")]
    Puzzle,
    /// It is from this other share.
    #[error("it is from share {0}")]
    Share(Share),
    /// It is from this other version.
    #[error("it is from version {0}")]
    Version(String),
    /// The count was cut into other pieces then.
    #[error("it is from another method or build")]
    Method,
    /// It is not as it was written.
    #[error("it has been changed or damaged")]
    Damaged,
}

/// Names a count: shares belong together only if their fingerprints are equal.
///
/// It depends on this library's version and on the puzzle's numbers, givens and conditions, in
/// their order, and not on its name or drawing.
pub fn fingerprint(puzzle: &Puzzle) -> String {
    let file: Value = serde_json::from_str(&puzzle.to_json()).unwrap_or_default();
    let allowed = if puzzle.allowed().is_empty() { &Value::Null } else { &file["allowed"] };
    let groups: Vec<_> = (file["groups"].as_array().into_iter().flatten())
        .zip(puzzle.groups())
        .map(|(written, group)| {
            (group.cells(), &written["sum"], group.residues().map(|_| &written["residues"]))
        })
        .collect();
    digest(&(VERSION, &file["numbers"], puzzle.fixed_cells(), groups, allowed))
}

fn digest(value: &impl Serialize) -> String {
    let bytes = serde_json::to_vec(value).unwrap_or_default();
    format!("{:016x}", bytes.iter().fold(0, |state, &byte| mix(state ^ u64::from(byte))))
}

impl Checkpoint {
    pub(super) fn start(puzzle: &Puzzle, share: Share) -> Self {
        let (version, puzzle) = (VERSION.to_owned(), fingerprint(puzzle));
        Self { version, puzzle, share, finished: Vec::new(), begun: None, seal: String::new() }
    }

    /// Whether a count that is at its `start` may go on from here.
    pub(super) fn continues(&self, start: &Self) -> Result<(), Mismatch> {
        if self.version != start.version {
            Err(Mismatch::Version(self.version.clone()))
        } else if self.seal != self.expected_seal() {
            Err(Mismatch::Damaged)
        } else if self.puzzle != start.puzzle {
            Err(Mismatch::Puzzle)
        } else if self.share != start.share {
            Err(Mismatch::Share(self.share))
        } else {
            Ok(())
        }
    }

    pub(super) fn sealed(&mut self) -> &Self {
        self.seal = self.expected_seal();
        self
    }

    fn expected_seal(&self) -> String {
        digest(&(&self.version, &self.puzzle, self.share, &self.finished, &self.begun))
    }

    pub(super) fn result(&self, job: usize) -> Result<Option<BigUint>, Mismatch> {
        self.finished.get(job).map(|result| result.parse().or(Err(Mismatch::Damaged))).transpose()
    }

    pub(super) fn finish(&mut self, result: &BigUint) {
        self.finished.push(result.to_string());
        self.begun = None;
    }

    pub(super) fn is_begun(&self) -> bool {
        self.begun.is_some()
    }

    /// How many pieces of the current job are done, and their fillings.
    pub(super) fn progress(&self, cut: u64) -> Result<(u64, u128), Mismatch> {
        match &self.begun {
            None => Ok((0, 0)),
            Some(begun) if begun.cut != digest(&cut) => Err(Mismatch::Method),
            Some(begun) => Ok((begun.pieces, begun.fillings.parse().or(Err(Mismatch::Damaged))?)),
        }
    }

    pub(super) fn advance(&mut self, cut: u64, pieces: u64, fillings: u128) {
        self.begun = Some(Begun { cut: digest(&cut), pieces, fillings: fillings.to_string() });
    }
}
