//! `a in 1..7`: a cell takes one of these numbers. Its scope is that cell.

use crate::fault::Fault;
use crate::language::Words;
use crate::lowered::Constraint;
use crate::puzzle::Puzzle;
use crate::words;

pub(super) fn lower(puzzle: &Puzzle) -> impl Iterator<Item = Constraint<'_>> {
    puzzle.allowed().iter().map(|&(cell, ref numbers)| Constraint::Domain { cell, numbers })
}

pub(crate) fn check(puzzle: &Puzzle, faults: &mut Vec<Fault>) {
    for &(cell, ref allowed) in puzzle.allowed() {
        if let Some(number) = puzzle.cells()[cell].filter(|&number| !allowed.contains(number)) {
            faults.push(Fault::NotAllowed { cell, number });
        }
    }
}

pub(crate) fn refused(cell: String, number: i64) -> Words {
    words!("{cell} does not allow {number}", "{cell}에는 이 수({number})를 놓을 수 없습니다")
}
