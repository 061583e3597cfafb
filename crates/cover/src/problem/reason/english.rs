//! Reasons in English.

use model::Names;

use super::Proof;

impl Proof {
    pub(super) fn in_english(&self, names: Names) -> String {
        match *self {
            Self::RepeatedGiven { cell, number, copies: 1 } => {
                format!("{number} is given twice, the second time in {}", names.cell(cell))
            }
            Self::RepeatedGiven { cell, number, copies } => format!(
                "the numbers have {number} only {copies} times, and {} gives it once more",
                names.cell(cell)
            ),
            Self::ForeignGiven { cell, number } => format!(
                "{number}, given in {}, is not one of the puzzle's numbers",
                names.cell(cell)
            ),
            Self::NotAllowed { cell, number } => {
                format!("{number} is given in {}, which does not allow it", names.cell(cell))
            }
            Self::FullGroup { group, total, sum } => {
                format!("{} is full and sums to {total}, not {sum}", names.group(group))
            }
            Self::OutOfReach { group, blanks, need, least, greatest } => format!(
                "{} lacks {need}, but {blanks} of the free numbers add up to between {least} and \
                 {greatest}",
                names.group(group)
            ),
            Self::Total { total, times, ref sums } => {
                format!("{}, but the groups' sums add up to {sums}", held(total, times))
            }
            Self::Indivisible { total, times, left, groups } => format!(
                "{}, and {left} / {groups} is not whole, so {groups} groups cannot share one sum",
                held(total, times)
            ),
            Self::NoCommonSum => "no common sum is within the reach of every group".into(),
            Self::JointReach { ref groups, need, least, greatest } => format!(
                "{} lack {need} together, but with each blank counted once for each of them that \
                 holds it, the free numbers reach only {least} to {greatest}",
                super::groups(names, groups)
            ),
            Self::Residue { ref groups, need, modulus, remainder } => format!(
                "{} lack {need} together, but however the free numbers are placed they give \
                 {remainder} more than a multiple of {modulus}",
                super::groups(names, groups)
            ),
            Self::NoResidues { group, modulus } => format!(
                "no residues mod {modulus} fit the quota, the size and the sum of {}",
                names.group(group)
            ),
            Self::ResidueSupply { modulus, residue, numbers, least, most } => format!(
                "{numbers} free numbers have residue {residue} mod {modulus}, but the groups' \
                 quotas and sums {}",
                match numbers > most {
                    true => format!("leave only {most} places for them"),
                    false => format!("need {least}"),
                }
            ),
            Self::NoFilling { group, blanks, need } => format!(
                "{} lacks {need}, and no {blanks} of the free numbers add up to that",
                names.group(group)
            ),
            Self::Homeless { number } => {
                format!("{number} is in no set of free numbers that would fill any group")
            }
            Self::WeightedReach { ref weights, need, side, bound } => format!(
                "weighting the groups' sums by {weights} asks {need} of the blanks, but the free \
                 numbers give {side} {bound}"
            ),
            Self::Inconsistent => {
                "the groups' sums contradict one another, or the total of the numbers".into()
            }
            Self::Fractional { need, modulus } => format!(
                "the groups' sums, added and subtracted, would make {need} a multiple of {modulus}"
            ),
            Self::ForcedEqual { cells: [a, b] } => {
                let both = format!(
                    "{} and {}",
                    super::cell_or_spare(names, a),
                    super::cell_or_spare(names, b)
                );
                let is_numbered = both == format!("cell {a} and cell {b}");
                let both = if is_numbered { format!("cells {a} and {b}") } else { both };
                format!("the groups' sums force {both} to hold the same number")
            }
            Self::Outliers { modulus, remainder, outliers } => format!(
                "all the free numbers but {outliers} leave {remainder} when divided by {modulus}, \
                 and however they are placed some group's sum has the wrong remainder"
            ),
            Self::Theorem(ref words) => words.english.clone(),
            Self::Exhausted => "a complete search found no solution".into(),
        }
    }
}

fn held(total: i128, times: usize) -> String {
    match times {
        1 => format!("the numbers add up to {total}"),
        _ => format!(
            "each cell lies in {times} groups, so all groups hold {times} × {total} = {}",
            total * times as i128
        ),
    }
}
