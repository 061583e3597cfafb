//! Reasons in Korean. No particle that depends on the sound before it follows a number or a name.

use model::Names;

use super::Proof;

impl Proof {
    pub(super) fn in_korean(&self, names: Names) -> String {
        match *self {
            Self::RepeatedGiven { cell, number, copies } => format!(
                "{number}의 개수는 {copies}개뿐인데 {}에 한 번 더 주어졌습니다",
                names.cell(cell)
            ),
            Self::ForeignGiven { cell, number } => {
                format!("{}에 주어진 수({number})는 이 퍼즐의 수가 아닙니다", names.cell(cell))
            }
            Self::NotAllowed { cell, number } => {
                format!("{}에 주어진 수({number})는 그 칸에 올 수 없습니다", names.cell(cell))
            }
            Self::FullGroup { group, total, sum } => format!(
                "{}의 칸이 다 찼는데 합이 {total}입니다. 있어야 할 합은 {sum}입니다",
                names.group(group)
            ),
            Self::OutOfReach { group, blanks, need, least, greatest } => format!(
                "{}에 {need}만큼 모자라는데, 남은 수 {blanks}개의 합은 {least}부터 {greatest}까지입니다",
                names.group(group)
            ),
            Self::Total { total, times, ref sums } => {
                format!("{}인데, 묶음의 합을 모두 더하면 {sums}입니다", held(total, times))
            }
            Self::Indivisible { total, times, left, groups } => format!(
                "{}인데, {left} / {groups}의 값이 정수가 아니어서 묶음 {groups}개의 합이 같을 수 없습니다",
                held(total, times)
            ),
            Self::NoCommonSum => "모든 묶음이 함께 이를 수 있는 합이 없습니다".into(),
            Self::JointReach { ref groups, need, least, greatest } => format!(
                "{}에 모두 {need}만큼 모자라는데, 빈칸마다 그 칸이 든 묶음의 수만큼 세면 남은 수로는 \
                 {least}부터 {greatest}까지만 됩니다",
                super::groups(names, groups)
            ),
            Self::Residue { ref groups, need, modulus, remainder } => format!(
                "{}에 모두 {need}만큼 모자라는데, 남은 수를 어떻게 놓아도 {modulus}의 배수보다 \
                 {remainder}만큼 큽니다",
                super::groups(names, groups)
            ),
            Self::NoResidues { group, modulus } => format!(
                "{}의 나머지 조건(mod {modulus})과 크기와 합을 함께 맞출 수 없습니다",
                names.group(group)
            ),
            Self::ResidueSupply { modulus, residue, numbers, least, most } => format!(
                "남은 수 가운데 나머지가 {residue}인 수(mod {modulus})는 {numbers}개인데, 묶음의 나머지 \
                 조건과 합을 맞추려면 {}",
                match numbers > most {
                    true => format!("놓을 자리가 {most}개뿐입니다"),
                    false => format!("{least}개가 필요합니다"),
                }
            ),
            Self::NoFilling { group, blanks, need } => format!(
                "{}에 {need}만큼 모자라는데, 합이 그렇게 되는 남은 수 {blanks}개가 없습니다",
                names.group(group)
            ),
            Self::Homeless { number } => {
                format!("어느 묶음을 채우는 방법에도 들어가지 못하는 수가 있습니다: {number}")
            }
            Self::WeightedReach { ref weights, need, side, bound } => format!(
                "묶음의 합에 가중치 {weights}를 곱해 더하면 빈칸에 {need}만큼 필요한데, 남은 수로는 {} \
                 {bound}입니다",
                if side == "at most" { "많아야" } else { "적어도" }
            ),
            Self::Inconsistent => "묶음의 합이 서로 어긋나거나 수의 총합과 어긋납니다".into(),
            Self::Fractional { need, modulus } => {
                format!("묶음의 합을 더하고 빼면 {modulus}의 배수여야 할 값이 {need}입니다")
            }
            Self::ForcedEqual { cells: [a, b] } => format!(
                "묶음의 합을 맞추려면 두 자리({}, {})에 같은 수가 와야 합니다",
                super::cell_or_spare(names, a),
                super::cell_or_spare(names, b)
            ),
            Self::Outliers { modulus, remainder, outliers } => format!(
                "남은 수는 {outliers}개를 빼면 모두 {modulus}(으)로 나눈 나머지가 {remainder}이고, \
                 어떻게 놓아도 합의 나머지가 맞지 않는 묶음이 생깁니다"
            ),
            Self::Theorem(ref words) => words.korean.clone(),
            Self::Exhausted => "모든 경우를 찾아보았지만 해가 없습니다".into(),
        }
    }
}

fn held(total: i128, times: usize) -> String {
    match times {
        1 => format!("수의 총합은 {total}"),
        _ => format!(
            "칸마다 묶음 {times}개에 들어 있어 모든 묶음의 합은 {times} × {total} = {}",
            total * times as i128
        ),
    }
}
