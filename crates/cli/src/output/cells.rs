//! A puzzle's cells for a person: as its figure, or group by group.

use workbench::cover::table::{self, Format};
use workbench::cover::{Group, Target};
use workbench::{Puzzle, widget};

use crate::console::style::dim;
use crate::console::{self, Columns, printable};

const INDENT: &str = "  ";

/// The numbers where the puzzle's drawing has them, if that fits the terminal.
pub fn figure(puzzle: &Puzzle) -> Option<String> {
    let figure = widget::text_figure(puzzle, console::width().saturating_sub(INDENT.len()))?;
    Some(indented(&figure))
}

/// A group a line: as a table where one says it all, and otherwise as equations.
pub fn groups(puzzle: &Puzzle) -> String {
    let is_even =
        puzzle.groups().windows(2).all(|two| two[0].cells().len() == two[1].cells().len());
    // Rows of question marks would hide which cells the groups share.
    let hides_cells = puzzle.cells().iter().all(Option::is_none) && puzzle.has_shared_cells();
    if is_even
        && !hides_cells
        && puzzle.cell_names().is_none()
        && table::omissions(puzzle).is_empty()
    {
        return indented(&table::write(puzzle, Format::Table));
    }
    let mut lines = Columns::default();
    for (index, group) in puzzle.groups().iter().enumerate() {
        let terms = |term: &dyn Fn(usize) -> String| {
            printable(&group.cells().iter().map(|&cell| term(cell)).collect::<Vec<_>>().join(" + "))
        };
        let name = |cell| puzzle.cell_name(cell).map_or_else(|| format!("#{cell}"), Into::into);
        let value =
            |cell: usize| puzzle.cells()[cell].map_or_else(|| name(cell), |it| it.to_string());
        let has_numbers = group.cells().iter().any(|&cell| puzzle.cells()[cell].is_some());
        let names =
            (has_numbers && puzzle.cell_names().is_some()).then(|| dim(terms(&name)).to_string());
        let equation = [
            printable(&puzzle.group_label(index).to_string()),
            terms(&value),
            format!("= {}", sum(puzzle, group)),
        ];
        lines.row(equation.into_iter().chain(names));
    }
    lines.to_string()
}

/// What a full group adds up to, or else what it is to add up to.
fn sum(puzzle: &Puzzle, group: &Group) -> String {
    let numbers = group.cells().iter().map(|&cell| puzzle.cells()[cell].map(i128::from));
    match (numbers.sum::<Option<i128>>(), group.target()) {
        (Some(total), _) => total.to_string(),
        (None, Target::Exact(sum)) => sum.to_string(),
        (None, Target::Named(name)) => printable(name),
        (None, Target::Range { from, to }) => format!("{from}..{to}"),
        (None, _) => "?".to_owned(),
    }
}

fn indented(text: &str) -> String {
    let lines = text.lines().map(str::trim_end);
    lines.flat_map(|line| [if line.is_empty() { "" } else { INDENT }, line, "\n"]).collect()
}
