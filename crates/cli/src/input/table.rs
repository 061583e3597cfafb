//! Plain tables as puzzles: the flags that settle a reading, and the notes on what was assumed.

use std::path::Path;

pub use cover::table::decode;
use cover::table::{self, Choice, ReadOptions, Shape};
use cover::{Numbers, Puzzle};

use crate::console::Console;
use crate::failure::{At, Result};
use crate::files;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading a table")]
pub struct TableArgs {
    /// What the rows are
    #[arg(long = "as", value_name = "SHAPE", ignore_case = true)]
    shape: Option<ShapeName>,
    /// Read a number that stands in several rows as one cell
    #[arg(long)]
    shared: bool,
    /// The pool, such as 9..33 or 1,2,4..9 [default: 1..N]
    #[arg(long, value_name = "POOL", value_parser = pool, allow_hyphen_values = true)]
    numbers: Option<Numbers>,
    /// Whether the last column holds the rows' sums
    #[arg(long, value_name = "YES|NO", hide_possible_values = true)]
    sum_column: Option<Answer>,
    /// Whether a first column of numbers only names the rows
    #[arg(long, value_name = "YES|NO", hide_possible_values = true)]
    row_names: Option<Answer>,
}

impl TableArgs {
    /// Says which of these flags were given for a puzzle that is no table.
    pub fn note_unused(&self, console: &Console) {
        let flags = [
            ("--as", self.shape.is_some()),
            ("--shared", self.shared),
            ("--numbers", self.numbers.is_some()),
            ("--sum-column", self.sum_column.is_some()),
            ("--row-names", self.row_names.is_some()),
        ];
        for (flag, _) in flags.iter().filter(|(_, is_given)| *is_given) {
            console.note(format_args!("{flag} is unused: it says how to read a table"));
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ShapeName {
    /// A cluster a row, centre first
    #[value(alias = "rows")]
    Clusters,
    /// A magic square: rows, columns and both diagonals
    Square,
    /// A square without its diagonals
    Semimagic,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Answer {
    Yes,
    No,
}

/// The puzzle that the table in the file `path` stands for. Says what it assumed.
pub fn read(
    path: &Path,
    text: &str,
    args: &TableArgs,
    sum: Option<i64>,
    console: &Console,
) -> Result<Puzzle> {
    let mut options = ReadOptions::default();
    let stem = path.file_stem().filter(|stem| *stem != "-");
    options.name = stem.map_or("table".into(), |stem| stem.to_string_lossy().into());
    options.shape = args.shape.map(|shape| match shape {
        ShapeName::Clusters => Shape::Clusters,
        ShapeName::Square => Shape::Square,
        ShapeName::Semimagic => Shape::Semimagic,
    });
    options.shared = args.shared;
    options.numbers = args.numbers.clone();
    options.sum = sum;
    options.sum_column = args.sum_column.map(|answer| answer == Answer::Yes);
    options.row_names = args.row_names.map(|answer| answer == Answer::Yes);

    let table = table::read(text, &options)
        .map_err(|error| with_flag(&error, error.choice()))
        .at(files::place(path))?;
    for assumption in &table.assumptions {
        console.note(with_flag(assumption, assumption.choice()));
    }
    if table.is_valid_if_shared {
        console.note(
            "a repeated number is a fault in a table, but this one is valid with --shared, which \
             reads a number that stands in several rows as one cell",
        );
    }
    Ok(table.puzzle)
}

fn with_flag(message: &impl std::fmt::Display, choice: Option<Choice>) -> String {
    let flag = match choice {
        Some(Choice::Shape) => "--as clusters, --as square or --as semimagic settles it",
        Some(Choice::Numbers) => "--numbers sets the pool",
        Some(Choice::Sum) => "--sum sets it",
        Some(Choice::SumColumn) => "--sum-column yes or no settles it",
        Some(Choice::RowNames) => "--row-names yes or no settles it",
        _ => return message.to_string(),
    };
    format!("{message} ({flag})")
}

/// Numbers and ranges between commas.
fn pool(text: &str) -> Result<Numbers, String> {
    let number = |text: &str| {
        let wrong = |_| format!("`{text}` is not a whole number; write 9..33 or 1,2,4..9");
        text.trim().parse::<i64>().map_err(wrong)
    };
    let range = |part: &str| {
        let (from, to) = part.split_once("..").unwrap_or((part, part));
        Numbers::range(number(from)?, number(to)?).map_err(|error| error.to_string())
    };
    let mut ranges = text.split(',').map(range).collect::<Result<Vec<_>, _>>()?;
    let count: usize = ranges.iter().map(Numbers::count).sum();
    if count > cover::limits::MAX_CELLS {
        return Err(cover::PuzzleError::TooManyCells(count as u128).to_string());
    }
    if ranges.len() == 1 {
        return Ok(ranges.remove(0));
    }
    Numbers::list(ranges.iter().flat_map(Numbers::iter).collect())
        .map_err(|error| error.to_string())
}
