//! What a heading or a label says about its numbers, in English, Korean or hanja.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    Center,
    /// The numbers round the centre.
    Ring,
    Sum,
    /// How many numbers the row holds, which lets rows differ in length.
    Size,
    /// The row's name, whatever it looks like.
    Name,
    /// The row's name or number, unless the column plainly holds its cells.
    Group,
    /// Anything else that is said about the row.
    Remark,
}

const VOCABULARY: [(Label, &str); 7] = [
    (
        Label::Center,
        "center centre centers centres central middle hub core centervalue centrevalue \
         centernumber centrenumber 중심 중심수 중심값 중심숫자 중앙 중앙값 가운데 센터 中心 中央",
    ),
    (Label::Ring, "peripheral peripherals ring others numbers 주변 주변수"),
    (
        Label::Sum,
        "sum sums total totals target targetsum rowsum rowtotal clustersum groupsum σ ∑ = \
         합 합계 계 총합 총계 소계 합산 합산값 목표 목표합 각득 和 合 合計 計 共 積",
    ),
    (Label::Size, "size count 개수 크기"),
    (Label::Name, "name names label groupname clustername 이름 명칭 名"),
    (
        Label::Group,
        "id no nr index row line group cluster groupid clusterid unnamed # № \
         번호 순번 연번 행 그룹 클러스터 묶음 무리 군 구분 궁",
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
    static LABELS: LazyLock<FxHashMap<&str, Label>> = LazyLock::new(|| {
        let entries = |(label, words): (Label, &'static str)| {
            words.split_whitespace().map(move |word| (word, label))
        };
        VOCABULARY.into_iter().flat_map(entries).collect()
    });
    let heading = heading.nfc().collect::<String>().to_lowercase();
    heading.split(['(', '[', '/']).find_map(|part| {
        let key: String =
            part.chars().filter(|&c| c.is_alphabetic() || "#=∑№".contains(c)).collect();
        let label = LABELS.get(key.as_str())?;
        // `No. 3` and `Group 2` are members of a series of number columns.
        let numbered = part.contains(|c: char| c.is_ascii_digit()) && key != "unnamed";
        (!numbered || *label != Label::Group).then_some(*label)
    })
}

/// A word that labels the next number inside a row, as in `center=2` or `(합: 126)`.
pub(super) fn inline_label(word: &str) -> Option<Label> {
    let is_inline = |label: &Label| matches!(label, Label::Center | Label::Ring | Label::Sum);
    if word.contains(|c: char| c.is_ascii_digit()) { None } else { label(word).filter(is_inline) }
}

/// Whether these are the headings that [`write`](super::write()) gives a table.
pub(super) fn is_our_own<'a>(headings: impl Iterator<Item = &'a str>) -> bool {
    let headings: Vec<&str> = headings.collect();
    let headings = headings.strip_prefix(&["name"]).unwrap_or(&headings);
    let headings = headings.strip_suffix(&["sum"]).unwrap_or(headings);
    let series = headings.strip_prefix(&["centre"]).unwrap_or(headings);
    let counts_up = series.iter().zip(1..).all(|(heading, n)| *heading == format!("n{n}"));
    headings == ["numbers", "size"] || (counts_up && !headings.is_empty())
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
        assert_eq!(label("Unnamed: 0"), Some(Label::Group));
        for heading in ["n1", "주변 슬롯", "No. 3", ""] {
            assert_eq!(label(heading), None, "{heading}");
        }
    }
}
