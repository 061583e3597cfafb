//! Why a text names no puzzle.

use std::fmt;

use super::Shape;
use model::{Language, PuzzleError};

/// Why a text names no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LookupError {
    /// No puzzle has this name.
    #[non_exhaustive]
    Unknown {
        /// The name as it was typed.
        name: String,
        /// The nearest name that exists.
        suggestion: Option<String>,
    },
    /// Several diagrams have this name.
    #[non_exhaustive]
    Ambiguous {
        /// The name that is each one's alone.
        names: Vec<String>,
    },
    /// An expression is malformed.
    #[non_exhaustive]
    Expression {
        /// Where in the text, in characters from 1.
        column: usize,
        /// What is wrong there.
        cause: String,
        /// The same in Korean.
        korean: String,
    },
    /// A shape is named without its arguments.
    #[non_exhaustive]
    Bare {
        /// The name as it was typed.
        name: String,
        /// How the shape is written.
        shape: &'static Shape,
    },
    /// The puzzle would be past a limit.
    Puzzle(PuzzleError),
}

impl LookupError {
    /// The message in a language.
    pub fn worded(&self, language: Language) -> String {
        match self {
            Self::Unknown { name, suggestion } => {
                let hint = did_you_mean(suggestion.as_deref(), language);
                language.pick(
                    format!("no puzzle is called `{name}`{hint}"),
                    format!("이런 이름의 퍼즐은 없습니다: `{name}`{hint}"),
                )
            }
            Self::Ambiguous { names } => language.pick(
                format!("this name belongs to `{}`; which is meant?", names.join("` and to `")),
                format!(
                    "이 이름의 퍼즐이 여럿입니다. 하나를 골라 주세요: `{}`",
                    names.join("`, `")
                ),
            ),
            Self::Expression { column, cause, korean } => language
                .pick(format!("column {column}: {cause}"), format!("{column}번째 글자: {korean}")),
            Self::Bare { name, shape } => shape.needs(name, language),
            Self::Puzzle(error) => error.worded(language),
        }
    }
}

impl fmt::Display for LookupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Language::English))
    }
}

impl std::error::Error for LookupError {}

impl From<PuzzleError> for LookupError {
    fn from(error: PuzzleError) -> Self {
        Self::Puzzle(error)
    }
}

pub(super) fn did_you_mean(suggestion: Option<&str>, language: Language) -> String {
    let ask = |name| {
        language.pick(format!("; did you mean `{name}`?"), format!(". 혹시 `{name}`인가요?"))
    };
    suggestion.map(ask).unwrap_or_default()
}
