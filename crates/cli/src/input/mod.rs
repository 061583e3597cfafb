//! From the `PUZZLE` argument to a puzzle: a name, an expression, a file or standard input.

mod figure;
mod table;

use std::path::{Path, PathBuf};

use cover::catalogue::{self, LookupError};
use cover::{Puzzle, PuzzleError};

use crate::console::Console;
use crate::failure::{At, Failure, Result};
use crate::files::{self, Files};
pub use figure::Figure;

// The arguments that say which puzzle is meant.
#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A name from `chilja list`, an expression such as 'pi(7,6)' or 'tortoise(3)', a puzzle file
    /// or table, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    puzzle: PathBuf,
    /// The sum that the groups share
    #[arg(long, value_name = "S", allow_negative_numbers = true, help_heading = "Puzzle")]
    sum: Option<i64>,
    /// Join every N groups into a super-group; 7,5 joins every five of those again
    #[arg(long, value_name = "N", value_delimiter = ',', help_heading = "Puzzle")]
    group: Vec<usize>,
    #[command(flatten)]
    figure: figure::FigureArgs,
    #[command(flatten)]
    table: table::TableArgs,
}

impl PuzzleArgs {
    /// The puzzle to search: a file as it stands, and a name without its recorded filling.
    pub fn load(&self, console: &Console, files: &mut Files) -> Result<Puzzle> {
        self.load_with(catalogue::lookup, console, files)
    }

    /// The puzzle to examine: a file as it stands, and a name with its recorded filling, if any.
    pub fn load_recorded(&self, console: &Console, files: &mut Files) -> Result<Puzzle> {
        self.load_with(catalogue::recorded, console, files)
    }

    /// What `--sum` was given as.
    pub fn sum(&self) -> Option<i64> {
        self.sum
    }

    /// What messages call the puzzle: its file or its name, as it was typed.
    pub fn place(&self) -> String {
        files::place(&self.puzzle)
    }

    /// Whether the argument means a file. A catalogue name stays a name, whatever the folder holds.
    pub fn is_file(&self) -> bool {
        let text = self.puzzle.to_string_lossy();
        let is_call = text.trim_end().ends_with([')', '）']);
        let looks_like_a_path = text.contains(['.', '/', std::path::MAIN_SEPARATOR]);
        let is_name = || !looks_like_a_path && catalogue::lookup(&text).is_ok();
        text == "-" || (looks_like_a_path && !is_call) || (self.puzzle.exists() && !is_name())
    }

    fn load_with(
        &self,
        lookup: fn(&str) -> Result<Puzzle, LookupError>,
        console: &Console,
        files: &mut Files,
    ) -> Result<Puzzle> {
        let mut puzzle = if self.is_file() {
            self.read_file(console, files)?
        } else {
            self.table.note_unused(console);
            self.look_up(lookup, console, files)?
        };
        if let Some(sum) = self.sum {
            puzzle = puzzle.with_common_sum(Some(sum)).map_err(without_place).at("--sum")?;
        }
        if !self.group.is_empty() {
            let grouped = puzzle.edit().super_groups(self.group.clone()).build();
            puzzle = grouped.map_err(without_place).at("--group")?;
        }
        figure::lay_on(puzzle, &self.figure, files)
    }

    fn read_file(&self, console: &Console, files: &mut Files) -> Result<Puzzle> {
        let bytes = files.read(&self.puzzle)?;
        let text = table::decode(&bytes).at(self.place())?;
        match puzzle_file(&text) {
            Some(json) => {
                self.table.note_unused(console);
                Puzzle::from_json(json).at(self.place())
            }
            None => table::read(&self.puzzle, &text, &self.table, self.sum, console),
        }
    }

    fn look_up(
        &self,
        lookup: fn(&str) -> Result<Puzzle, LookupError>,
        console: &Console,
        files: &mut Files,
    ) -> Result<Puzzle> {
        let text = self.puzzle.to_string_lossy();
        if let Some(puzzle) = figure::magic(&text, files)? {
            return Ok(puzzle);
        }
        if Path::new(&*text).is_file() {
            console.note(format_args!("`{text}` is a catalogue name; write ./{text} for the file"));
        }
        match lookup(&text) {
            Err(error @ LookupError::Unknown { .. }) => Err(Failure::BadInput(format!(
                "{}\nThere is no such file either. `chilja list` shows every name.",
                error.to_string().replacen(&*text, &shortened(&text), 1)
            ))),
            found => found.at(shortened(&text)),
        }
    }
}

/// The JSON of a text that is meant as a puzzle file and not as a table. It may still stand in
/// the code fence that it was copied with; the line numbers stay those of the whole text.
fn puzzle_file(text: &str) -> Option<&str> {
    let inside_fence = text.strip_prefix("```").and_then(|fenced| {
        fenced.trim_start_matches(char::is_alphanumeric).trim_end().strip_suffix("```")
    });
    let json = inside_fence.unwrap_or(text);
    (json.trim_start().starts_with('{') || json.contains("\"chilja\":")).then_some(json)
}

/// The cause alone, where the place is a flag and not a key of the puzzle file.
fn without_place(error: PuzzleError) -> String {
    match error {
        PuzzleError::Invalid { cause, .. } => cause,
        other => other.to_string(),
    }
}

/// An expression short enough to quote.
fn shortened(text: &str) -> String {
    const LONGEST_QUOTED: usize = 60;
    match text.char_indices().nth(LONGEST_QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
