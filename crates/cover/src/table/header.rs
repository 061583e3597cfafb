//! What a column's heading says about it, in English, Korean or hanja.

use unicode_normalization::UnicodeNormalization;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Center,
    Sum,
    /// How many numbers the row holds, which lets rows differ in length.
    Size,
    /// The row's name or number.
    Name,
    /// Anything else that is said about the row.
    Remark,
}

const VOCABULARY: [(Label, &str); 5] = [
    (
        Label::Center,
        "center centre centers centres central middle hub core centervalue centrevalue \
         centernumber centrenumber 중심 중심수 중심값 중심숫자 중앙 중앙값 가운데 센터 中心 中央",
    ),
    (
        Label::Sum,
        "sum sums total totals target targetsum rowsum rowtotal clustersum groupsum σ ∑ = \
         합 합계 계 총합 총계 소계 합산 합산값 목표 목표합 각득 和 合 合計 計 共 積",
    ),
    (Label::Size, "size count 개수 크기"),
    (
        Label::Name,
        "name names label id no nr index row line group cluster groupname clustername groupid \
         clusterid unnamed # № 이름 명칭 번호 순번 연번 행 그룹 클러스터 묶음 무리 군 구분 궁 名",
    ),
    (
        Label::Remark,
        "note notes comment comments remark remarks source page date direction position \
         supergroup block diff difference error check 비고 메모 설명 출처 쪽 날짜 방향 위치 \
         상위그룹 슈퍼그룹 차이 오차 확인",
    ),
];

/// Ignores letter case, spaces, punctuation, digits and a gloss in brackets: `합계 (Sum)`.
pub(super) fn label(heading: &str) -> Option<Label> {
    let heading = heading.nfc().collect::<String>().to_lowercase();
    heading.split(['(', '[', '/']).find_map(|part| {
        let key: String =
            part.chars().filter(|&c| c.is_alphabetic() || "#=∑№".contains(c)).collect();
        let knows = |words: &str| words.split_whitespace().any(|word| word == key);
        let (label, _) = VOCABULARY.iter().find(|(_, words)| knows(words))?;
        // `No. 3` and `Group 2` are members of a series of number columns.
        let numbered = part.contains(|c: char| c.is_ascii_digit()) && key != "unnamed";
        (!numbered || *label != Label::Name).then_some(*label)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_in_any_case_and_language() {
        for heading in ["SUM", " Total ", "**합**", "합계(Sum)", "row_sum", "Σ"] {
            assert_eq!(label(heading), Some(Label::Sum), "{heading}");
        }
        assert_eq!(label("Centre"), Some(Label::Center));
        assert_eq!(label("Unnamed: 0"), Some(Label::Name));
        for heading in ["n1", "주변 슬롯", "No. 3", ""] {
            assert_eq!(label(heading), None, "{heading}");
        }
    }
}
