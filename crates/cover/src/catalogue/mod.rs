//! Puzzles by name: the named family, Π expressions and shapes.

mod advice;
mod expression;
mod family;
mod shapes;

use unicode_normalization::UnicodeNormalization;

pub use advice::advice;

use crate::model::{Puzzle, PuzzleError};

/// Why a text names no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LookupError {
    /// No puzzle has this name.
    #[error("no puzzle is called `{name}`{}", did_you_mean(suggestion.as_deref()))]
    #[non_exhaustive]
    Unknown {
        /// The name as it was typed.
        name: String,
        /// The nearest name that exists.
        suggestion: Option<String>,
    },
    /// An expression is malformed.
    #[error("column {column}: {cause}")]
    #[non_exhaustive]
    Expression {
        /// Where in the text, in characters from 1.
        column: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The puzzle would be past a limit.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

fn did_you_mean(suggestion: Option<&str>) -> String {
    suggestion.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}

/// The puzzle that a name, a Π expression or a shape stands for.
///
/// ```
/// use cover::catalogue::lookup;
///
/// assert_eq!(lookup("칠자포군")?.cells().len(), 833);
/// assert_eq!(lookup("Π(7, 6, 175)")?.groups().len(), 7);
/// assert_eq!(lookup("tortoise(3)")?.cells().len(), 30);
/// # Ok::<(), cover::catalogue::LookupError>(())
/// ```
pub fn lookup(text: &str) -> Result<Puzzle, LookupError> {
    let key = spelling_key(text);
    if let Some(member) = family::MEMBERS.iter().find(|member| member.answers_to(&key)) {
        return Ok(member.puzzle()?);
    }
    if let Some(puzzle) = expression::evaluate(text) {
        return puzzle;
    }
    let names = family::MEMBERS.iter().flat_map(family::Member::spellings);
    let suggestion = nearest(text, names.chain(expression::EXAMPLES.map(String::from)));
    Err(LookupError::Unknown { name: text.into(), suggestion })
}

/// What is left of a name without its case, spacing and Unicode form.
fn spelling_key(name: &str) -> String {
    let is_spacing = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '–');
    name.nfkc().filter(|&c| !is_spacing(c)).flat_map(char::to_lowercase).collect()
}

/// The name most like `typed`, if any is much like it.
fn nearest(typed: &str, names: impl Iterator<Item = String>) -> Option<String> {
    const LEAST_LIKENESS: f64 = 0.5;
    const LONGEST_COMPARED: usize = 64;
    // Hangul is compared letter by letter, not by syllable.
    let letters = |name: &str| -> String {
        let stem = name.split('(').next().unwrap_or(name);
        spelling_key(stem).nfd().take(LONGEST_COMPARED).collect()
    };
    let typed = letters(typed);
    names
        .map(|name| (strsim::normalized_damerau_levenshtein(&typed, &letters(&name)), name))
        .filter(|(likeness, _)| *likeness >= LEAST_LIKENESS)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, name)| name)
}
