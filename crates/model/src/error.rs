//! Why something is not a puzzle.

use super::limits::{MAX_CELLS, MAX_NUMBER, MAX_SUM};
use super::{Language, Words, words};

/// The newest file format that this release reads.
pub(super) const FORMAT_VERSION: u64 = 2;

/// Why a file or a set of parts is not a puzzle. Each message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The text is not JSON, or not JSON of a puzzle's shape.
    #[error("line {line}, column {column}: {cause}")]
    #[non_exhaustive]
    Syntax {
        /// The line, from 1.
        line: usize,
        /// The column, from 1.
        column: usize,
        /// What was found there.
        cause: String,
    },
    /// The file is in a format that a later release introduced.
    #[error(
        "the file is in format version {0}, which is newer than this program reads \
         (version {FORMAT_VERSION}); upgrade chilja"
    )]
    NewerFormat(u64),
    /// There are more cells or numbers than [`MAX_CELLS`].
    #[error("{0} cells are past the limit of {limit} million cells", limit = MAX_CELLS / 1_000_000)]
    TooManyCells(u128),
    /// The parts do not fit together, or one is past a limit.
    #[error("{place}: {cause}")]
    #[non_exhaustive]
    Invalid {
        /// The path of the part in the puzzle file, such as `groups[2].cells[0]`.
        place: String,
        /// What is wrong with it.
        cause: String,
        /// The same in Korean.
        korean: String,
    },
}

impl PuzzleError {
    /// The message in a language. What the JSON parser says of a file stays in English.
    pub fn worded(&self, language: Language) -> String {
        let cause = self.cause(language);
        match self {
            Self::Syntax { line, column, .. } if language == Language::Korean => {
                format!("{line}행 {column}열: {cause}")
            }
            Self::Syntax { .. } => self.to_string(),
            Self::Invalid { place, .. } => format!("{place}: {cause}"),
            Self::NewerFormat(_) | Self::TooManyCells(_) => cause,
        }
    }

    /// The message without its place.
    pub fn cause(&self, language: Language) -> String {
        match (self, language) {
            (Self::Invalid { korean, .. }, Language::Korean) => korean.clone(),
            (Self::Invalid { cause, .. } | Self::Syntax { cause, .. }, _) => cause.clone(),
            (_, Language::English) => self.to_string(),
            (Self::NewerFormat(version), _) => {
                format!(
                    "이 파일의 형식({version}판)은 이 프로그램보다 새것입니다. chilja를 새 판으로 바꿔 주세요"
                )
            }
            (Self::TooManyCells(cells), _) => format!("칸 {cells}개는 한도(2천만 개)를 넘습니다"),
        }
    }

    /// The error for a part that does not fit.
    pub fn invalid(place: impl Into<String>, cause: Words) -> Self {
        Self::Invalid { place: place.into(), cause: cause.english, korean: cause.korean }
    }
}

/// Refuses a cell count past the limit, before anything is allocated for it.
pub fn check_cell_count(count: u128) -> Result<usize, PuzzleError> {
    match usize::try_from(count) {
        Ok(count) if count <= MAX_CELLS => Ok(count),
        _ => Err(PuzzleError::TooManyCells(count)),
    }
}

pub(super) fn check_number(value: i64, place: impl Fn() -> String) -> Result<(), PuzzleError> {
    if (-MAX_NUMBER..=MAX_NUMBER).contains(&value) {
        return Ok(());
    }
    Err(PuzzleError::invalid(
        place(),
        words!(
            "{value} is past the limit of ±10^12 for a number",
            "{value}: 수의 한도(±10^12)를 넘습니다"
        ),
    ))
}

pub(super) fn check_sum(sum: i64, place: impl Fn() -> String) -> Result<(), PuzzleError> {
    if (-MAX_SUM..=MAX_SUM).contains(&sum) {
        return Ok(());
    }
    Err(PuzzleError::invalid(
        place(),
        words!(
            "{sum} is past the limit of ±10^18 for a sum",
            "{sum}: 합의 한도(±10^18)를 넘습니다"
        ),
    ))
}
