//! Why a puzzle has no solution.

/// Why a puzzle has no solution, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Reason(Box<Proof>);

impl From<Proof> for Reason {
    fn from(proof: Proof) -> Self {
        Self(Box::new(proof))
    }
}

/// The arguments that may say "impossible". Sentences count groups from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Proof {
    #[error("{number} is given twice, the second time in cell {cell}")]
    RepeatedGiven { cell: usize, number: i64 },
    #[error("{number}, given in cell {cell}, is not one of the puzzle's numbers")]
    ForeignGiven { cell: usize, number: i64 },
    #[error("group {} is full and sums to {total}, not {sum}", group + 1)]
    FullGroup { group: usize, total: i128, sum: i128 },
    #[error(
        "group {} lacks {need}, but {blanks} of the free numbers add up to between {least} and \
         {greatest}", group + 1
    )]
    OutOfReach { group: usize, blanks: usize, need: i128, least: i128, greatest: i128 },
    #[error("{}, but the groups' sums add up to {sums}", total_clause(*.total, *.times))]
    Total { total: i128, times: usize, sums: Sums },
    #[error(
        "{}, and {left} / {groups} is not whole, so {groups} groups cannot share one sum",
        total_clause(*.total, *.times)
    )]
    Indivisible { total: i128, times: usize, left: i128, groups: usize },
    #[error("no common sum is within the reach of every group")]
    NoCommonSum,
    #[error(
        "{groups} lack {need} together, but with each blank counted once for each of them that \
         holds it, the free numbers reach only {least} to {greatest}"
    )]
    JointReach { groups: GroupSet, need: i128, least: i128, greatest: i128 },
    #[error(
        "{groups} lack {need} together, but however the free numbers are placed they give \
         {remainder} more than a multiple of {modulus}"
    )]
    Residue { groups: GroupSet, need: i128, modulus: i128, remainder: i128 },
    #[error("group {} lacks {need}, and no {blanks} of the free numbers add up to that", group + 1)]
    NoFilling { group: usize, blanks: usize, need: i64 },
    #[error("{number} is in no set of free numbers that would fill any group")]
    Homeless { number: i64 },
    #[error(
        "weighting the groups' sums by {weights} asks {need} of the blanks, but the free numbers \
         give {side} {bound}"
    )]
    WeightedReach { weights: Weights, need: i128, side: &'static str, bound: i128 },
    #[error("the groups' sums contradict one another, or the total of the numbers")]
    Inconsistent,
    #[error("the groups' sums, added and subtracted, would make {need} a multiple of {modulus}")]
    Fractional { need: i128, modulus: i64 },
    #[error("the groups' sums force cells {} and {} to hold the same number", cells[0], cells[1])]
    ForcedEqual { cells: [usize; 2] },
    #[error("a complete search found no solution")]
    Exhausted,
}

fn total_clause(total: i128, times: usize) -> String {
    match times {
        1 => format!("the numbers add up to {total}"),
        _ => format!(
            "each cell lies in {times} groups, so all groups hold {times} × {total} = {}",
            total * times as i128
        ),
    }
}

/// The total of some groups' sums, shown as a product where they are equal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Sums {
    #[error("{groups} × {sum} = {}", *.groups as i128 * i128::from(*.sum))]
    Equal { groups: usize, sum: i64 },
    #[error("{0}")]
    Mixed(i128),
}

/// Some groups, listed if they are few.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GroupSet(pub Vec<usize>);

impl std::fmt::Display for GroupSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        const MOST_LISTED: usize = 12;
        if self.0.len() > MOST_LISTED {
            return write!(f, "{} groups", self.0.len());
        }
        let mut groups = self.0.clone();
        groups.sort_unstable();
        let names: Vec<_> = groups.iter().map(|group| (group + 1).to_string()).collect();
        write!(f, "groups {}", names.join(", "))
    }
}

/// A weight for each group, listed if the groups are few.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights(pub Vec<i64>);

impl std::fmt::Display for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        const MOST_LISTED: usize = 30;
        let shown = self.0.iter().take(MOST_LISTED).map(i64::to_string);
        let rest = (self.0.len() > MOST_LISTED).then(|| "…".into());
        write!(f, "({})", shown.chain(rest).collect::<Vec<_>>().join(", "))
    }
}
