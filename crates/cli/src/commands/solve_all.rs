//! `chilja solve --all`.

use cover::Puzzle;

use crate::console::Console;
use crate::failure::{Exit, Failure, Result};
use crate::search::SearchArgs;

/// Prints each solution as a line of JSON, at most `limit` of them.
pub fn run(
    _puzzle: &Puzzle,
    _limit: Option<u64>,
    _search: &SearchArgs,
    _console: &Console,
) -> Result<Exit> {
    Err(Failure::bad_input("not written yet"))
}
