//! An estimated count.

use std::ops::Deref;

use cover::count::{Interval, Magnitude};
use cover::{Options, Puzzle};
use messages::{Message, message};
use serde::{Serialize, Serializer};

use crate::failure::Result;
use crate::report::{Decimal, Report, Why, with_assumed};

/// An estimated count, with its 95% confidence intervals.
#[derive(Clone, Debug)]
pub struct Estimate {
    puzzle: Puzzle,
    estimate: cover::count::Estimate,
    assumed: Option<Message>,
}

/// Estimates the puzzle's counts from about so many `samples`; by default, a few seconds' worth.
pub fn estimate(puzzle: &Puzzle, samples: Option<u64>, options: &Options) -> Result<Estimate> {
    let estimate = cover::count::estimate(puzzle, samples, options)?;
    Ok(Estimate { puzzle: puzzle.clone(), estimate, assumed: None })
}

impl Deref for Estimate {
    type Target = cover::count::Estimate;

    fn deref(&self) -> &Self::Target {
        &self.estimate
    }
}

impl Report for Estimate {
    fn assuming(self, pool: Message) -> Self {
        Self { assumed: Some(pool), ..self }
    }

    fn assumed(&self) -> Option<&Message> {
        self.assumed.as_ref()
    }

    fn finds_none(&self) -> bool {
        self.reason.is_some()
    }

    fn message(&self) -> Message {
        let Interval { mean, low, high, .. } = self.solutions;
        let [mean, low, high] = [mean, low, high].map(|it| it.to_string());
        match (&self.reason, self.is_reliable) {
            (Some(proof), _) => with_assumed(proof.message(&self.puzzle), self.assumed()),
            (None, true) => message!(jobs.estimate, mean, low, high),
            (None, false) => message!(jobs.uneven_estimate, mean),
        }
    }
}

#[derive(Serialize)]
struct Document<'a> {
    status: &'static str,
    solutions: Decimal<Magnitude>,
    placements: Decimal<Magnitude>,
    confidence: f64,
    solutions_interval: [Decimal<Magnitude>; 2],
    placements_interval: [Decimal<Magnitude>; 2],
    reliable: bool,
    samples: u64,
    #[serde(flatten)]
    why: Option<Why<'a>>,
}

impl Serialize for Estimate {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let ends = |interval: Interval| [interval.low, interval.high].map(Decimal);
        let document = Document {
            status: "estimated",
            solutions: Decimal(self.solutions.mean),
            placements: Decimal(self.placements.mean),
            confidence: 0.95,
            solutions_interval: ends(self.solutions),
            placements_interval: ends(self.placements),
            reliable: self.is_reliable,
            samples: self.samples,
            why: self
                .reason
                .as_ref()
                .map(|proof| Why::proved(proof, &self.puzzle).assuming(self.assumed())),
        };
        document.serialize(output)
    }
}
