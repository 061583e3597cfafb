//! The languages in which labels, faults and errors are worded.

/// A language for sentences that people read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
}

/// The families of the shapes. Any other family is the user's word, and stays as it is.
const FAMILIES: [(&str, &str); 28] = [
    ("antidiagonal", "역대각선"),
    ("axis", "축"),
    ("bent-diagonal", "꺾인 대각선"),
    ("block", "블록"),
    ("border", "테두리"),
    ("broken-diagonal", "범대각선"),
    ("cluster", "묶음"),
    ("column", "세로줄"),
    ("diagonal", "대각선"),
    ("diameter", "지름"),
    ("face", "면"),
    ("file", "넷째 축 줄"),
    ("group", "묶음"),
    ("half-column", "세로 반줄"),
    ("half-row", "가로 반줄"),
    ("hexagon", "육각형"),
    ("inner-column", "안쪽 세로줄"),
    ("inner-diagonal", "안쪽 대각선"),
    ("inner-row", "안쪽 가로줄"),
    ("line", "줄"),
    ("pair", "짝"),
    ("pillar", "기둥"),
    ("ray", "살"),
    ("ring", "고리"),
    ("row", "가로줄"),
    ("sector", "부채꼴"),
    ("short-diagonal", "짧은 대각선"),
    ("side", "변"),
];

impl Language {
    /// One of two wordings of the same thing.
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }

    /// A family's name in this language.
    pub fn family(self, name: &str) -> &str {
        let known = FAMILIES.iter().find(|(english, _)| *english == name);
        known.map_or(name, |&(english, korean)| self.pick(english, korean))
    }
}

/// One message in each language.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Words {
    /// In English.
    pub english: String,
    /// In Korean.
    pub korean: String,
}

/// [`Words`] from two format strings, the English first.
#[macro_export]
macro_rules! words {
    ($english:literal, $korean:literal $(,)?) => {
        $crate::Words { english: format!($english), korean: format!($korean) }
    };
}
