//! Plain tables as puzzles.

use std::borrow::Cow;
use std::path::Path;

use cover::Puzzle;

use crate::console::Console;
use crate::failure::{At, Result};
use crate::files;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading a table")]
pub struct TableArgs {}

/// The text of a puzzle file or a table, in whichever encoding it was saved.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, std::str::Utf8Error> {
    std::str::from_utf8(bytes).map(Cow::Borrowed)
}

/// The puzzle that the table in the file `path` stands for. Says what it assumed.
pub fn read(
    path: &Path,
    _text: &str,
    _args: &TableArgs,
    _sum: Option<i64>,
    _console: &Console,
) -> Result<Puzzle> {
    Err("not written yet").at(files::place(path))
}
