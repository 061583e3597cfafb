//! How far a count has come, in a form that can be stored and gone on from.
//!
//! A result is taken over only for the job that it was counted for, and pieces only if today's
//! are the very same. Version 0.1.0 saved neither digest, so its files need other evidence.

use messages::{Message, message};
use model::Puzzle;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::cut::Cut;
use super::fingerprint::{digest, fingerprint, has_fingerprint};
use super::share::Share;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The state of a count, for serde to write and read. It is small, and fits any machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    version: String,
    puzzle: String,
    share: Share,
    /// The digest of how the finished jobs were cut into shares. Version 0.1.0 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plan: Option<String>,
    /// The digest of what each finished job counted.
    #[serde(default)]
    jobs: Vec<String>,
    /// The result of each, in decimal.
    finished: Vec<String>,
    begun: Option<Begun>,
    /// A digest of the rest, as one changed digit would go unnoticed into the count.
    seal: String,
}

/// The first pieces of the job after the finished ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Begun {
    /// The digest of the job, its plan and these pieces; in version 0.1.0, of its sampled work.
    cut: String,
    pieces: u64,
    fillings: String,
}

/// Why a count cannot go on from a checkpoint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Mismatch {
    /// The numbers, givens or groups differ.
    Puzzle,
    /// It is from this other share.
    Share(Share),
    /// It is from this other version, whose cut is gone or cannot be confirmed.
    Version(String),
    /// The count was cut into other pieces then.
    Method,
    /// It is not as it was written.
    Damaged,
}

impl Mismatch {
    /// What is wrong, in each language.
    pub fn message(&self) -> Message {
        match self {
            Self::Puzzle => message!(search.of_other_puzzle),
            Self::Share(share) => message!(search.of_other_share, share = share.to_string()),
            Self::Version(version) => message!(search.of_other_version, version),
            Self::Method => message!(search.of_other_method),
            Self::Damaged => message!(search.damaged),
        }
    }
}

impl Checkpoint {
    pub(super) fn start(puzzle: &Puzzle, share: Share, plan: &str) -> Self {
        Self {
            version: VERSION.to_owned(),
            puzzle: fingerprint(puzzle),
            share,
            plan: Some(plan.to_owned()),
            jobs: Vec::new(),
            finished: Vec::new(),
            begun: None,
            seal: String::new(),
        }
    }

    /// Whether this is a checkpoint of that count, as far as can be told before it is planned.
    pub(super) fn check(&self, puzzle: &Puzzle, share: Share) -> Result<(), Mismatch> {
        if self.seal != self.expected_seal() {
            Err(Mismatch::Damaged)
        } else if !has_fingerprint(puzzle, &self.puzzle) {
            Err(Mismatch::Puzzle)
        } else if self.share != share {
            Err(Mismatch::Share(self.share))
        } else if self.plan.is_none() && share != Share::WHOLE && !self.finished.is_empty() {
            // Nothing is left to show which part of those jobs the share took.
            Err(self.other_cut())
        } else {
            Ok(())
        }
    }

    pub(super) fn sealed(&mut self) -> &Self {
        self.seal = self.expected_seal();
        self
    }

    fn expected_seal(&self) -> String {
        let counts = (&self.version, &self.puzzle, self.share, &self.finished, &self.begun);
        match &self.plan {
            Some(plan) => digest(&(counts, plan, &self.jobs)),
            None => digest(&counts),
        }
    }

    /// The refusal of a checkpoint whose jobs or pieces are not today's.
    pub(super) fn other_cut(&self) -> Mismatch {
        match self.plan.is_some() && self.version == VERSION {
            true => Mismatch::Method,
            false => Mismatch::Version(self.version.clone()),
        }
    }

    /// Whether it says which jobs its results are for. If not, they are believed only where the
    /// count ends with them, or goes on with the very job that was begun.
    pub(super) fn names_its_jobs(&self) -> bool {
        self.plan.is_some()
    }

    pub(super) fn finished_jobs(&self) -> usize {
        self.finished.len()
    }

    /// The plan of the finished jobs, if there are any.
    pub(super) fn plan(&self) -> Option<&str> {
        self.plan.as_deref().filter(|_| !self.finished.is_empty())
    }

    /// The result of the job at `index`, if it was finished.
    pub(super) fn result(&self, index: usize, job: &Cut) -> Result<Option<BigUint>, Mismatch> {
        if self.jobs.get(index).is_some_and(|saved| *saved != job.to_string()) {
            return Err(self.other_cut());
        }
        self.finished.get(index).map(|result| result.parse().or(Err(Mismatch::Damaged))).transpose()
    }

    pub(super) fn finish(&mut self, job: &Cut, result: &BigUint, plan: &str) {
        self.jobs.push(job.to_string());
        self.finished.push(result.to_string());
        (self.plan, self.begun) = (Some(plan.to_owned()), None);
    }

    /// How many pieces are done of the job after the finished ones, if it was begun.
    pub(super) fn pieces(&self) -> Option<u64> {
        self.begun.as_ref().map(|begun| begun.pieces)
    }

    /// The fillings of those pieces, if they are the ones in `cut`, of a job of so much `work`.
    pub(super) fn fillings(&self, cut: &Cut, work: f64) -> Result<u128, Mismatch> {
        let expected = if self.plan.is_some() { cut.to_string() } else { digest(&work.to_bits()) };
        let begun = self.begun.as_ref().filter(|begun| begun.cut == expected);
        begun.ok_or_else(|| self.other_cut())?.fillings.parse().or(Err(Mismatch::Damaged))
    }

    pub(super) fn advance(&mut self, cut: &Cut, pieces: u64, fillings: u128) {
        self.begun = Some(Begun { cut: cut.to_string(), pieces, fillings: fillings.to_string() });
    }
}
