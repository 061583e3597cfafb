//! Why a puzzle has no solution, as data.

mod english;
mod korean;

use std::fmt;

use serde::Serialize;

use model::{Language, Names, Puzzle, Words};

/// Why a puzzle has no solution. It displays as a sentence, and serialises as its `kind` with the
/// figures of that argument, in which groups and cells count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reason(Box<Proof>);

impl Reason {
    /// A sentence that calls groups and cells as the puzzle does: "ring 3 lacks 140, …".
    pub fn describe(&self, puzzle: &Puzzle, language: Language) -> String {
        let names = Names { puzzle: Some(puzzle), language };
        match language {
            Language::English => self.0.in_english(names),
            Language::Korean => self.0.in_korean(names),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.in_english(Names { puzzle: None, language: Language::English }))
    }
}

impl std::error::Error for Reason {}

impl From<Proof> for Reason {
    fn from(proof: Proof) -> Self {
        Self(Box::new(proof))
    }
}

/// The arguments that may say "impossible".
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Proof {
    RepeatedGiven { cell: usize, number: i64, copies: usize },
    ForeignGiven { cell: usize, number: i64 },
    NotAllowed { cell: usize, number: i64 },
    FullGroup { group: usize, total: i128, sum: Amount },
    OutOfReach { group: usize, blanks: usize, need: Amount, least: i128, greatest: i128 },
    Total { total: i128, times: usize, sums: Sums },
    Indivisible { total: i128, times: usize, left: i128, groups: usize },
    NoCommonSum,
    JointReach { groups: Vec<usize>, need: Amount, least: i128, greatest: i128 },
    Residue { groups: Vec<usize>, need: Amount, modulus: i128, remainder: i128 },
    NoResidues { group: usize, modulus: u32 },
    ResidueSupply { modulus: u32, residue: usize, numbers: usize, least: usize, most: usize },
    NoFilling { group: usize, blanks: usize, need: i64 },
    Homeless { number: i64 },
    WeightedReach { weights: Weights, need: i128, side: &'static str, bound: i128 },
    Inconsistent,
    Fractional { need: i128, modulus: i64 },
    ForcedEqual { cells: [usize; 2] },
    Outliers { modulus: i64, remainder: i64, outliers: usize },
    Exhausted,
    Theorem(Words),
}

/// A number, or any in a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Amount {
    pub from: i128,
    pub to: i128,
}

impl Amount {
    pub fn up_from(from: i128, slack: i128) -> Self {
        Self { from, to: from + slack }
    }

    /// Whether one of these lies from `least` to `greatest`.
    pub fn meets(self, least: i128, greatest: i128) -> bool {
        self.from <= greatest && least <= self.to
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to } = self;
        if from == to { write!(f, "{from}") } else { write!(f, "{from}..{to}") }
    }
}

/// The total of some groups' sums, shown as a product where they are equal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
pub(crate) enum Sums {
    #[error("{groups} × {sum} = {}", *.groups as i128 * i128::from(*.sum))]
    Equal { groups: usize, sum: i64 },
    #[error("{0}")]
    Mixed(i128),
}

/// A weight for each group, listed if the groups are few.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Weights(pub Vec<i64>);

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_LISTED: usize = 30;
        let shown = self.0.iter().take(MOST_LISTED).map(i64::to_string);
        let rest = (self.0.len() > MOST_LISTED).then(|| "…".into());
        write!(f, "({})", shown.chain(rest).collect::<Vec<_>>().join(", "))
    }
}

/// Lists some groups if they are few.
fn groups(names: Names, groups: &[usize]) -> String {
    const MOST_LISTED: usize = 12;
    let mut groups = groups.to_vec();
    groups.sort_unstable();
    let listed = |name: &dyn Fn(usize) -> String| {
        groups.iter().map(|&group| name(group)).collect::<Vec<_>>().join(", ")
    };
    match (groups.len(), names.puzzle) {
        (count, _) if count > MOST_LISTED => {
            names.language.pick(format!("{count} groups"), format!("묶음 {count}개"))
        }
        (_, Some(_)) => listed(&|group| names.group(group)),
        (_, None) => format!("groups {}", listed(&|group| (group + 1).to_string())),
    }
}

/// The place of a spare number counts as a cell beyond the puzzle's.
fn cell_or_spare(names: Names, cell: usize) -> String {
    match cell < model::limits::MAX_CELLS {
        true => names.cell(cell),
        false => names.language.pick("the number left over", "남는 수").into(),
    }
}
