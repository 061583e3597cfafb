//! What every answer has: a verdict, a sentence, and one shape for "impossible".

use std::fmt::Display;

use cover::{Language, Puzzle, Reason};
use messages::Message;
use serde::{Serialize, Serializer};

/// The answer of a job. Serde writes it as the command line's `--json` prints it.
pub trait Report: Serialize {
    /// Whether the answer is yes, no, or not settled.
    fn verdict(&self) -> Verdict {
        Verdict::Yes
    }

    /// Whether it says that the puzzle has no solution, as a count of 0 does too, or that its
    /// cells are none. Either depends on the pool.
    fn finds_none(&self) -> bool {
        false
    }

    /// The same answer, which also says in these words that it rests on an assumed pool.
    #[must_use]
    fn assuming(self, _pool: Message) -> Self
    where
        Self: Sized,
    {
        self
    }

    /// What it assumed of the pool, if it rests on that.
    fn assumed(&self) -> Option<&Message> {
        None
    }

    /// The answer in a line.
    fn message(&self) -> Message;

    /// That message in one language.
    fn worded(&self, language: Language) -> String {
        self.message().worded(language).to_owned()
    }
}

/// How a job ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Solved, valid, counted.
    Yes,
    /// Proved impossible, or invalid.
    No,
    /// The input or the settings are wrong.
    BadInput,
    /// Time or memory ran out, which proves nothing.
    Unknown,
    /// The verifier rejected a search's answer.
    Bug,
}

/// An answer's line, and then what it assumed of the pool.
pub(crate) fn with_assumed(line: Message, pool: Option<&Message>) -> Message {
    pool.into_iter().fold(line, Message::and)
}

/// Why an answer is not yes. Reports flatten it into themselves.
#[derive(Serialize)]
pub(crate) struct Why<'a> {
    pub reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<&'a Reason>,
}

impl<'a> Why<'a> {
    pub fn proved(proof: &'a Reason, puzzle: &Puzzle) -> Self {
        Self { reason: proof.describe(puzzle, Language::English), proof: Some(proof) }
    }

    /// The reason, and then what was assumed of the pool.
    pub fn assuming(self, pool: Option<&Message>) -> Self {
        Self { reason: with_assumed(Message::verbatim(self.reason), pool).to_string(), ..self }
    }
}

/// A count, which is written as a decimal string since it outgrows JSON's numbers.
pub(crate) struct Decimal<T>(pub T);

impl<T: Display> Serialize for Decimal<T> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(&self.0)
    }
}
