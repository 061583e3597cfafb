//! Puzzle text: a puzzle as people write it on paper.
//!
//! ```
//! let triangle = cover::text::read(
//!     "side: a + b + c = S
//!      side: c + d + e = S
//!      side: e + f + a = S
//!      a = 1",
//! )?;
//! assert_eq!((triangle.cells().len(), triangle.family_of(2)), (6, Some(("side", 3))));
//! assert_eq!(cover::text::read(&cover::text::write(&triangle))?, triangle);
//! # Ok::<(), cover::text::TextError>(())
//! ```
//!
//! `tokens`, `equation` and `statement` parse a line. `cells`, `groups` and `assemble` make the lines a
//! puzzle.

mod assemble;
mod cause;
mod cells;
mod equation;
mod error;
mod groups;
mod names;
mod picture;
mod statement;
mod tokens;
mod write;

pub use cause::{Cause, Expected};
pub use error::TextError;
pub use names::cell_names;
pub use write::write;

use self::statement::Key;
use self::tokens::{fold, is_minus};
use crate::catalogue::lookup;
use model::{Numbers, Puzzle};

/// Reads puzzle text.
pub fn read(text: &str) -> Result<Puzzle, TextError> {
    read_with(text, |_| None)
}

/// Like [`read`], but `shapes` is asked first what a `shape:` line stands for.
pub fn read_with(
    text: &str,
    mut shapes: impl FnMut(&str) -> Option<Puzzle>,
) -> Result<Puzzle, TextError> {
    let mut shape = |name: &str| shapes(name).map_or_else(|| lookup(name), Ok);
    let statements = statement::statements(text);
    let puzzle = statements.and_then(|list| assemble::assemble(text, &list, &mut shape));
    puzzle.map_err(|slip| TextError::new(text, slip))
}

/// Reads a pool as a `numbers:` line has it, such as `1..6, 8, 8`.
pub fn numbers(list: &str) -> Result<Numbers, TextError> {
    statement::whole_list(list).and_then(|it| it.pool()).map_err(|slip| TextError::new(list, slip))
}

/// Whether a text is meant as puzzle text, right or wrong, and not as a table or JSON.
pub fn is_puzzle_text(text: &str) -> bool {
    const LINES_LOOKED_AT: usize = 2_000;
    let lines = tokens::lines(text).map(|line| tokens::trimmed(tokens::without_comment(line)));
    let mut states_something = false;
    for (index, line) in lines.filter(|line| !line.is_empty()).take(LINES_LOOKED_AT).enumerate() {
        let holds = |wanted: &[char]| line.chars().any(|c| wanted.contains(&fold(c)));
        let is_row = !line.contains(char::is_alphabetic) && line.contains(char::is_numeric);
        let subtracts = || {
            let mut after_minus = line.split(is_minus).skip(1);
            after_minus.any(|rest| rest.trim_start().starts_with(char::is_alphabetic))
        };
        match statement::key_of_line(line) {
            Some(Key::Shape | Key::Picture) => return true,
            Some(Key::Numbers | Key::Cells) => states_something = true,
            _ if is_row || index == 0 && line.starts_with(['{', '[']) => return false,
            _ => states_something |= holds(&['=']) && (holds(&['+', '*']) || subtracts()),
        }
    }
    states_something
}
