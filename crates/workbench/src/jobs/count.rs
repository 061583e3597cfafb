//! An exact count.

use std::ops::{ControlFlow, Deref};

use cover::count::{self, BigUint, Checkpoint, CountError, Method, Mismatch, Settings, Share};
use cover::{Language, Options, Puzzle, Stop};
use serde::{Serialize, Serializer};

use super::symmetries::{Symmetries, time_left};
use crate::advice::Advice;
use crate::failure::{Failure, Result};
use crate::report::{Decimal, Report, Why, with_assumed};
use crate::sentence::{Sentence, counted, sentence, with_commas};

/// What to count, and how.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Counting {
    /// The most bytes for the process to hold; by default, most of what is free.
    pub memory: Option<u64>,
    /// The method. Two of them on one puzzle check each other.
    pub method: Method,
    /// Also counts the solutions that differ by more than a symmetry.
    pub distinct: bool,
    /// The share to count. The shares' solutions and placements add up to the whole.
    pub shard: Option<Share>,
}

/// An exact count.
#[derive(Clone, Debug)]
pub struct Count {
    /// Shares can be added up without it.
    puzzle: Option<Puzzle>,
    counts: count::Count,
    shard: Option<Share>,
    distinct: Option<Distinct>,
    assumed: Option<Sentence>,
}

/// The solutions up to symmetry.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Distinct {
    /// How many remain when those are one which a symmetry maps onto each other.
    pub solutions: BigUint,
    /// The symmetries.
    pub symmetries: Symmetries,
}

/// Counts the puzzle's solutions and placements exactly.
pub fn count(puzzle: &Puzzle, counting: &Counting, options: &Options) -> Result<Count> {
    counting.report(puzzle, options, |options| {
        count::exact(puzzle, &counting.settings(), options).map_err(|error| {
            let is_too_large = matches!(
                error,
                CountError::Stopped(Stop::Time | Stop::Memory)
                    | CountError::OutOfReach
                    | CountError::PastLimit { .. }
            );
            let is_usual =
                counting.method == Method::Auto && counting.shard.is_none() && !counting.distinct;
            let may_estimate = is_too_large && is_usual && count::can_estimate(puzzle);
            counting.failure(error).advising(may_estimate.then_some(Advice::Estimate))
        })
    })
}

/// Counts as [`count()`] does, going on `from` the checkpoint of an earlier run if there is one.
///
/// `save` is given a checkpoint on the calling thread: at the start, every ten seconds or so, and
/// at the end, also when the count is stopped. Its failure ends the count.
pub fn resume(
    puzzle: &Puzzle,
    counting: &Counting,
    options: &Options,
    from: Option<&Checkpoint>,
    mut save: impl FnMut(&Checkpoint) -> Result<()>,
) -> Result<Count> {
    counting.report(puzzle, options, |options| {
        let mut saved = Ok(());
        let counts = count::resumable(puzzle, &counting.settings(), options, from, |checkpoint| {
            saved = saved.clone().and_then(|()| save(checkpoint));
            if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        counts.or_else(|error| {
            saved?;
            let was_stopped = matches!(error, CountError::Stopped(Stop::Time | Stop::Cancelled));
            Err(counting.failure(error).advising(was_stopped.then_some(Advice::Resume)))
        })
    })
}

impl Counting {
    /// The report of the count that `exactly` makes.
    fn report(
        &self,
        puzzle: &Puzzle,
        options: &Options,
        exactly: impl FnOnce(&Options) -> Result<count::Count>,
    ) -> Result<Count> {
        if self.distinct && self.shard.is_some_and(|share| share != Share::WHOLE) {
            let cause = sentence!(
                "a symmetry maps one share's solutions into others, so only a whole count has distinct ones",
                "대칭은 한 몫의 해를 다른 몫으로 옮기므로, 서로 다른 해는 전체를 셀 때만 알 수 있습니다",
            );
            return Err(Failure::bad_input(cause).in_setting("distinct"));
        }
        let options = time_left(options);
        let symmetries = self.distinct.then(|| Symmetries::of(puzzle, &options())).transpose()?;
        let counts = exactly(&options())?;
        let distinct = symmetries.map(|symmetries| {
            count::distinct(puzzle, &symmetries.maps, &counts, &options())
                .map(|solutions| Distinct { solutions, symmetries })
        });
        Ok(Count {
            puzzle: Some(puzzle.clone()),
            distinct: distinct.transpose()?,
            counts,
            assumed: None,
            shard: self.shard,
        })
    }

    fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.memory = self.memory;
        settings.method = self.method;
        settings.share = self.shard.unwrap_or_default();
        settings
    }

    fn failure(&self, error: CountError) -> Failure {
        if let CountError::Checkpoint(mismatch) = &error {
            return refused(&error, mismatch).in_setting("checkpoint");
        }
        // Without the setting, the count already had all the memory there is.
        let had_less = error == CountError::Stopped(Stop::Memory) && self.memory.is_some();
        Failure::from(error).advising(had_less.then_some(Advice::MoreMemory))
    }
}

fn refused(error: &CountError, mismatch: &Mismatch) -> Failure {
    Failure::bad_input(match mismatch {
        Mismatch::Puzzle => {
            sentence!("{error}", "다른 퍼즐의 체크포인트라서 이어서 셀 수 없습니다")
        }
        Mismatch::Share(share) => {
            sentence!("{error}", "몫 {share}의 체크포인트라서 이어서 셀 수 없습니다")
        }
        Mismatch::Version(version) => sentence!(
            "{error}. It is left as it is: go on with that version, or name a new file to start again",
            "{version} 버전의 체크포인트인데, 지금과 같은 방식으로 나누었는지 확인할 수 없어 그대로 두었습니다. \
             그 버전으로 이어서 세거나, 새 파일을 정해 처음부터 세어 보세요",
        ),
        Mismatch::Method => sentence!(
            "{error}. It is left as it is: go on with those, or name a new file to start again",
            "다른 방법이나 빌드의 체크포인트라서 그대로 두었습니다. \
             그것으로 이어서 세거나, 새 파일을 정해 처음부터 세어 보세요",
        ),
        _ => sentence!("{error}", "체크포인트가 바뀌었거나 손상되어 이어서 셀 수 없습니다"),
    })
}

impl Count {
    /// The report of shares that were added up, with the `distinct` solutions of their puzzle if
    /// it is given.
    pub(super) fn of_total(
        total: count::Count,
        distinct: Option<&Puzzle>,
        options: &Options,
    ) -> Result<Self> {
        let Some(puzzle) = distinct else {
            return Ok(Self {
                puzzle: None,
                counts: total,
                shard: None,
                distinct: None,
                assumed: None,
            });
        };
        Counting { distinct: true, ..Counting::default() }.report(puzzle, options, |_| Ok(total))
    }

    /// For a share, the digests of its puzzle and of its plan. Shares add up only if both are equal.
    pub fn digests(&self) -> Option<(String, &str)> {
        let puzzle = self.shard.and(self.puzzle.as_ref())?;
        Some((count::fingerprint(puzzle), self.plan.as_deref().unwrap_or("whole")))
    }

    /// The solutions up to symmetry, if they were asked for.
    pub fn distinct(&self) -> Option<&Distinct> {
        self.distinct.as_ref()
    }

    /// The share that was counted, if it was not the whole.
    pub fn shard(&self) -> Option<Share> {
        self.shard
    }
}

impl Deref for Count {
    type Target = count::Count;

    fn deref(&self) -> &Self::Target {
        &self.counts
    }
}

impl Report for Count {
    fn assuming(self, pool: Sentence) -> Self {
        Self { assumed: Some(pool), ..self }
    }

    fn assumed(&self) -> Option<&Sentence> {
        self.assumed.as_ref()
    }

    fn finds_none(&self) -> bool {
        self.reason.is_some() || (self.shard.is_none() && self.solutions == BigUint::ZERO)
    }

    fn worded(&self, language: Language) -> String {
        let (count, solutions) =
            (with_commas(&self.solutions), counted(&self.solutions, "solution"));
        let mut text = sentence!("{solutions}", "해 {count}개").worded(language).to_owned();
        if let Some(Distinct { solutions, symmetries }) = &self.distinct {
            let (count, under) = (with_commas(solutions), symmetries.worded(language));
            text += sentence!(
                ", {count} distinct under {under}",
                ", {under} 아래에서 서로 다른 해 {count}개"
            )
            .worded(language);
        }
        if let (Some(proof), Some(puzzle)) = (&self.reason, &self.puzzle) {
            text += &format!(": {}", proof.describe(puzzle, language));
        }
        with_assumed(text, self.assumed(), language)
    }
}

#[derive(Serialize)]
struct Document<'a> {
    solutions: Decimal<&'a BigUint>,
    placements: Decimal<&'a BigUint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shard: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distinct: Option<Decimal<&'a BigUint>>,
    #[serde(flatten)]
    symmetries: Option<&'a Symmetries>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sums: Vec<AtSum<'a>>,
    #[serde(flatten)]
    why: Option<Why<'a>>,
}

#[derive(Serialize)]
struct AtSum<'a> {
    sum: i64,
    solutions: Decimal<&'a BigUint>,
    placements: Decimal<&'a BigUint>,
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let sums = self.by_sum.iter().map(|part| AtSum {
            sum: part.sum,
            solutions: Decimal(&part.solutions),
            placements: Decimal(&part.placements),
        });
        let (puzzle, plan) = self.digests().unzip();
        let why = self.reason.as_ref().zip(self.puzzle.as_ref());
        let document = Document {
            solutions: Decimal(&self.solutions),
            placements: Decimal(&self.placements),
            shard: self.shard.map(|share| share.to_string()),
            puzzle,
            plan,
            distinct: self.distinct().map(|distinct| Decimal(&distinct.solutions)),
            symmetries: self.distinct().map(|distinct| &distinct.symmetries),
            sums: sums.collect(),
            why: why.map(|(proof, puzzle)| Why::proved(proof, puzzle).assuming(self.assumed())),
        };
        document.serialize(output)
    }
}
