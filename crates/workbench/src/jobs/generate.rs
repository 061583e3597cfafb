//! Puzzles to play.

use std::ops::Deref;

use cover::generate::{Difficulty, GenerateError, Generated, generate_many};
use cover::{Options, Puzzle};
use messages::{Message, message};
use serde::{Serialize, Serializer};

use crate::advice::Advice;
use crate::failure::{Failure, Result};
use crate::report::{Report, Verdict};
use crate::spelling::with_commas;

/// Puzzles to play, each with its answer. Serde writes the puzzles alone.
#[derive(Clone, Debug)]
pub struct Puzzles(Vec<Generated>);

/// Makes `count` puzzles with one solution each, from consecutive seeds.
pub fn generate(
    diagram: &Puzzle,
    difficulty: Difficulty,
    count: usize,
    options: &Options,
) -> Result<Puzzles> {
    generate_many(diagram, difficulty, count, options).map(Puzzles).map_err(|error| match error {
        GenerateError::Impossible(proof) => Failure::impossible(diagram, proof),
        GenerateError::TooSmall(_) => {
            let cause = error.message();
            Failure::new(Verdict::No, cause).advising([Advice::OtherDifficulty])
        }
        GenerateError::NotFound(_) => {
            let cause = error.message();
            Failure::unknown(cause, None).advising([Advice::OtherDifficulty])
        }
        GenerateError::Stopped(stop) => Failure::stopped(stop),
        GenerateError::Invalid(error) => error.into(),
        GenerateError::Unverified(error) => error.into(),
        _ => Failure::bad_input(error.message()),
    })
}

impl Deref for Puzzles {
    type Target = [Generated];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Report for Puzzles {
    fn message(&self) -> Message {
        message!(jobs.made, count = with_commas(self.len()))
    }
}

impl Serialize for Puzzles {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_seq(self.iter().map(|generated| &generated.puzzle))
    }
}
