//! A puzzle in a few lines: its names, its numbers, and the sums at each level.

use std::io::{self, Write};

use cover::table::{self, Format};
use cover::{About, Group, Numbers, Pi, Puzzle};

use crate::console::Columns;
use crate::console::style::{bold, dim};
use crate::console::words::counted;

/// More different values than this are given as a span.
const MOST_LISTED: usize = 8;

/// Writes the summary. `common_sum` is the one found for the groups that state none.
pub fn write(out: &mut dyn Write, puzzle: &Puzzle, common_sum: Option<i128>) -> io::Result<()> {
    writeln!(out, "{}", title(puzzle))?;
    let mut lines = Columns::default();
    lines.row([counted(puzzle.cells().len(), "number"), numbers(puzzle)]);
    let mut sums: Option<Vec<i128>> =
        puzzle.groups().iter().map(|group| group.sum().map(i128::from).or(common_sum)).collect();
    lines.row([groups(puzzle.groups()), sums_text(sums.as_deref())]);
    let mut count = puzzle.groups().len();
    for (level, &size) in puzzle.super_groups().iter().enumerate() {
        count /= size;
        sums = sums.map(|below| below.chunks(size).map(|set| set.iter().sum()).collect());
        let noun = match level {
            0 => "super-group".to_owned(),
            _ => format!("level-{} super-group", level + 1),
        };
        lines.row([format!("{} of {size}", counted(count, &noun)), sums_text(sums.as_deref())]);
    }
    if !puzzle.super_groups().is_empty() && count > 1 {
        lines.row(["in all".to_owned(), format!("sum {}", puzzle.numbers().total())]);
    }
    write!(out, "{lines}")
}

/// Writes the groups' numbers and sums, a group a line.
pub fn write_rows(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    let rows = table::write(puzzle, Format::Table);
    rows.lines().try_for_each(|row| writeln!(out, "  {}", printable(row)))
}

/// Writes where the puzzle comes from, as far as it says.
pub fn write_origin(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    let About { provenance, source, credit, note, id, .. } = puzzle.about();
    let labels = ["credit", "source", "filling", "note", "id"];
    for (label, text) in labels.iter().zip([credit, source, provenance, note, id]) {
        if let Some(text) = text {
            writeln!(out, "  {} {}", dim(format_args!("{label}:")), printable(text))?;
        }
    }
    Ok(())
}

/// The puzzle's names, and its Π form if it has one.
pub fn title(puzzle: &Puzzle) -> String {
    let name = if puzzle.name().is_empty() { "(unnamed)" } else { puzzle.name() };
    let mut parts = vec![bold(printable(name)).to_string()];
    let about = puzzle.about();
    parts.extend([&about.hangul, &about.hanja].into_iter().flatten().map(|name| printable(name)));
    parts.extend(Pi::of(puzzle).map(|pi| dim(pi).to_string()));
    parts.join("  ")
}

/// Text from a file, which must not be able to steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn numbers(puzzle: &Puzzle) -> String {
    let filled = || puzzle.cells().iter().flatten().count();
    match puzzle.givens().map_or_else(filled, <[_]>::len) {
        given if given == 0 || given == puzzle.cells().len() => pool(puzzle.numbers()),
        given => format!("{}, of which {given} given", pool(puzzle.numbers())),
    }
}

fn pool(numbers: &Numbers) -> String {
    let (least, greatest) = (numbers.least(), numbers.greatest());
    if numbers.is_consecutive() {
        format!("{least}..{greatest}")
    } else {
        format!("a list from {least} to {greatest}")
    }
}

fn groups(groups: &[Group]) -> String {
    let noun =
        if groups.iter().all(|group| group.center().is_some()) { "cluster" } else { "group" };
    let sizes = || groups.iter().map(|group| group.cells().len());
    let count = counted(groups.len(), noun);
    match (sizes().min(), sizes().max()) {
        (Some(least), Some(most)) if least < most => format!("{count} of {least} to {most}"),
        (Some(size), _) => format!("{count} of {size}"),
        (None, _) => "no groups".to_owned(),
    }
}

fn sums_text(sums: Option<&[i128]>) -> String {
    let Some(sums) = sums else { return "sum to be found".to_owned() };
    let mut distinct = Vec::new();
    for sum in sums {
        if distinct.len() <= MOST_LISTED && !distinct.contains(sum) {
            distinct.push(*sum);
        }
    }
    match (distinct.as_slice(), sums.iter().min().zip(sums.iter().max())) {
        (_, None) => String::new(),
        ([sum], _) => format!("sum {}{}", bold(sum), if sums.len() > 1 { " each" } else { "" }),
        (many, Some((least, greatest))) if many.len() > MOST_LISTED => {
            format!("sums from {} to {}", bold(least), bold(greatest))
        }
        (few, _) => {
            let listed: Vec<_> = few.iter().map(|sum| bold(sum).to_string()).collect();
            format!("sums {}", listed.join(", "))
        }
    }
}
