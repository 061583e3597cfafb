//! `a = 1`: a cell keeps the number that it was given. In a solution every cell has a number.

use std::borrow::Cow;

use crate::fault::Fault;
use crate::language::Words;
use crate::puzzle::Puzzle;
use crate::words;

pub(super) fn lower(puzzle: &Puzzle) -> Cow<'_, [Option<i64>]> {
    puzzle.fixed_cells()
}

pub(crate) fn check(puzzle: &Puzzle, faults: &mut Vec<Fault>) {
    for &(cell, given) in puzzle.givens().unwrap_or_default() {
        let found = puzzle.cells()[cell];
        if found != Some(given) {
            faults.push(Fault::ChangedGiven { cell, given, found });
        }
    }
    let blanks = puzzle.cells().iter().enumerate().filter(|(_, value)| value.is_none());
    faults.extend(blanks.map(|(cell, _)| Fault::Blank { cell }));
}

pub(crate) fn changed(cell: String, given: i64, found: Option<i64>) -> Words {
    match found {
        Some(found) => words!(
            "{cell} was given as {given} but holds {found}",
            "{cell}에 주어진 수는 {given}인데 지금은 {found}입니다"
        ),
        None => words!(
            "{cell} was given as {given} but is blank",
            "{cell}에 주어진 수는 {given}인데 지금은 비어 있습니다"
        ),
    }
}

pub(crate) fn blank(cell: String) -> Words {
    words!("{cell} is blank", "{cell}에 수가 없습니다")
}
