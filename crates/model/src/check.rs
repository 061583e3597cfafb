//! Checks once that a puzzle's parts fit together and keep the limits.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::error::{PuzzleError, check_cell_count, check_number, check_sum};
use super::limits::{MAX_MODULUS, MAX_NAME_CHARS};
use super::{Group, Puzzle, Residues, Target, Words, words};

pub(super) fn check(puzzle: &Puzzle, may_spare: bool) -> Result<(), PuzzleError> {
    check_pool(puzzle, may_spare)?;
    for (index, value) in puzzle.cells.iter().enumerate() {
        check_number(value.unwrap_or(0), || format!("cells[{index}]"))?;
    }
    check_cell_names(puzzle)?;
    check_givens(puzzle)?;
    check_allowed(puzzle)?;
    check_groups(puzzle)?;
    check_tower(puzzle)?;
    puzzle.layout().map_or(Ok(()), |layout| layout.check(puzzle.cells.len(), puzzle.groups.len()))
}

pub(super) fn check_pool(puzzle: &Puzzle, may_spare: bool) -> Result<(), PuzzleError> {
    let (cells, numbers) = (puzzle.cells.len(), check_cell_count(puzzle.numbers.count() as u128)?);
    let cause = match may_spare {
        false if cells != numbers => words!(
            "there are {cells} cells for {numbers} numbers; they must be as many",
            "칸은 {cells}개인데 수는 {numbers}개입니다. 개수가 같아야 합니다",
        ),
        true if cells > numbers => words!(
            "there are {cells} cells for {numbers} numbers; each cell needs a number",
            "칸은 {cells}개인데 수는 {numbers}개입니다. 칸마다 수가 하나씩 있어야 합니다",
        ),
        true if cells == 0 => {
            words!("a puzzle needs at least one cell", "칸이 하나는 있어야 합니다")
        }
        _ => return Ok(()),
    };
    Err(PuzzleError::invalid("cells", cause))
}

fn check_name(name: &str, place: impl Fn() -> String) -> Result<(), PuzzleError> {
    let cause = if name.is_empty() {
        words!("the name is empty", "이름이 비어 있습니다")
    } else if name.len() > MAX_NAME_CHARS && name.chars().count() > MAX_NAME_CHARS {
        words!(
            "the name is past the limit of {MAX_NAME_CHARS} characters",
            "이름이 한도({MAX_NAME_CHARS}자)보다 깁니다"
        )
    } else {
        return Ok(());
    };
    Err(PuzzleError::invalid(place(), cause))
}

fn check_cell_names(puzzle: &Puzzle) -> Result<(), PuzzleError> {
    let Some(names) = puzzle.cell_names() else { return Ok(()) };
    let (count, cells) = (names.len(), puzzle.cells.len());
    if count != cells {
        let cause = words!(
            "there are {count} names for {cells} cells",
            "칸은 {cells}개인데 이름은 {count}개입니다"
        );
        return Err(PuzzleError::invalid("cell_names", cause));
    }
    let mut seen = FxHashSet::with_capacity_and_hasher(names.len(), Default::default());
    for (index, name) in names.iter().enumerate() {
        let place = || format!("cell_names[{index}]");
        check_name(name, place)?;
        if !seen.insert(name.as_str()) {
            return Err(PuzzleError::invalid(
                place(),
                words!("two cells are called `{name}`", "이름이 `{name}`인 칸이 둘입니다"),
            ));
        }
    }
    Ok(())
}

fn check_givens(puzzle: &Puzzle) -> Result<(), PuzzleError> {
    let Some(givens) = puzzle.givens() else { return Ok(()) };
    let mut members = Members::among(puzzle.cells.len());
    for (index, &(cell, value)) in givens.iter().enumerate() {
        let place = || format!("givens[{index}]");
        members.add(cell).map_err(|cause| PuzzleError::invalid(place(), cause))?;
        check_number(value, place)?;
    }
    Ok(())
}

fn check_allowed(puzzle: &Puzzle) -> Result<(), PuzzleError> {
    let mut members = Members::among(puzzle.cells.len());
    for (index, (cell, _)) in puzzle.allowed().iter().enumerate() {
        let at_entry = |cause| PuzzleError::invalid(format!("allowed[{index}]"), cause);
        members.add(*cell).map_err(at_entry)?;
    }
    Ok(())
}

fn check_groups(puzzle: &Puzzle) -> Result<(), PuzzleError> {
    let mut members = Members::among(puzzle.cells.len());
    let mut checked_extras = None;
    for (index, group) in puzzle.groups.iter().enumerate() {
        let place = |key: &str| format!("groups[{index}].{key}");
        if group.cells.is_empty() {
            return Err(PuzzleError::invalid(
                place("cells"),
                words!("a group needs at least one cell", "묶음에는 칸이 하나는 있어야 합니다"),
            ));
        }
        for (position, &cell) in group.cells.iter().enumerate() {
            let place = || place(&format!("cells[{position}]"));
            members.add(cell).map_err(|cause| PuzzleError::invalid(place(), cause))?;
        }
        members.remove(&group.cells);
        check_sum(group.sum.unwrap_or(0), || place("sum"))?;
        if let Some(center) = group.center().filter(|center| !group.cells.contains(center)) {
            let cause = words!(
                "cell {center} is not one of the group's cells",
                "{center}번 칸은 이 묶음의 칸이 아닙니다"
            );
            return Err(PuzzleError::invalid(place("center"), cause));
        }
        let extras = group.extras.as_ref().map(Arc::as_ptr);
        if std::mem::replace(&mut checked_extras, extras) != extras {
            check_extras(group, place)?;
        }
    }
    Ok(())
}

fn check_extras(group: &Group, place: impl Fn(&str) -> String) -> Result<(), PuzzleError> {
    let refuse = |key, cause| Err(PuzzleError::invalid(place(key), cause));
    match group.target() {
        Target::Named(name) if name.starts_with(|c: char| "0123456789+-. ".contains(c)) => {
            return refuse(
                "sum",
                words!(
                    "write a number without quotes, or a name such as \"S\"",
                    "따옴표 없는 수나 \"S\" 같은 이름을 적어 주세요"
                ),
            );
        }
        Target::Named(name) => check_name(name, || place("sum"))?,
        Target::Range { from, to } if to < from => {
            return refuse(
                "sum",
                words!(
                    "the range from {from} to {to} is empty",
                    "{from}부터 {to}까지의 범위는 비어 있습니다"
                ),
            );
        }
        Target::Range { from, to } => {
            check_sum(from, || place("sum.from"))?;
            check_sum(to, || place("sum.to"))?;
        }
        Target::Common | Target::Exact(_) => {}
    }
    group.family().map_or(Ok(()), |family| check_name(family, || place("family")))?;
    match group.residues() {
        Some(Residues { modulus, .. }) if !(1..=MAX_MODULUS).contains(&modulus) => {
            let cause = words!(
                "{modulus} is outside the limits of a modulus, 1 to {MAX_MODULUS}",
                "{modulus}: 법의 한도(1..{MAX_MODULUS})를 벗어납니다"
            );
            refuse("residues.mod", cause)
        }
        Some(Residues { from, to, .. }) if to < from => refuse(
            "residues",
            words!(
                "the range from {from} to {to} is empty",
                "{from}부터 {to}까지의 범위는 비어 있습니다"
            ),
        ),
        _ => Ok(()),
    }
}

fn check_tower(puzzle: &Puzzle) -> Result<(), PuzzleError> {
    let mut members = puzzle.groups.len();
    for (level, &size) in puzzle.super_groups.iter().enumerate() {
        if size == 0 || size > members || !members.is_multiple_of(size) {
            let kind = if level == 0 { "groups" } else { "super-groups" };
            let cause = words!(
                "{members} {kind} do not divide into sets of {size}",
                "묶음 {members}개는 {size}개씩 나누어지지 않습니다"
            );
            return Err(PuzzleError::invalid(format!("super_groups[{level}]"), cause));
        }
        members /= size;
    }
    Ok(())
}

/// A set of cells that refuses an index out of range or listed twice.
struct Members(Vec<bool>);

impl Members {
    fn among(cells: usize) -> Self {
        Self(vec![false; cells])
    }

    #[inline]
    fn add(&mut self, cell: usize) -> Result<(), Words> {
        let was_listed = self.0.get_mut(cell).map(|listed| std::mem::replace(listed, true));
        if was_listed == Some(false) { Ok(()) } else { Err(self.refusal(cell)) }
    }

    #[cold]
    fn refusal(&self, cell: usize) -> Words {
        let last = self.0.len() - 1;
        if cell <= last {
            return words!("cell {cell} is listed twice", "{cell}번 칸이 두 번 적혀 있습니다");
        }
        words!(
            "cell {cell} is out of range: the cells are 0 to {last}",
            "{cell}번 칸은 없습니다. 칸은 0번부터 {last}번까지입니다"
        )
    }

    fn remove(&mut self, cells: &[usize]) {
        for &cell in cells {
            self.0[cell] = false;
        }
    }
}
