//! Where a puzzle's pool comes from, and whether a verdict may rest on it.

use cover::catalogue::{pool_for_sums, pool_gives_sums};
use cover::{Group, Language, Numbers, Puzzle};

use crate::sentence::{Sentence, counted, sentence};

/// Who chose the pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pool {
    /// The user.
    Stated,
    /// It comes with a name or a shape.
    OfShape,
    /// It is 1..N, since a puzzle text has no `numbers:` line.
    OfText,
    /// It was worked out from a table.
    OfTable,
}

impl Pool {
    /// Why "no solution" or "invalid" would say nothing of the puzzle that the user means.
    ///
    /// A figure bears a pool out if it is nearly full of its numbers, as a miscopied one is. Any
    /// other has 1..N by custom, for as long as nothing in it speaks against that.
    pub fn doubt(self, puzzle: &Puzzle) -> Option<Sentence> {
        if matches!(self, Self::Stated | Self::OfShape) {
            return None;
        }
        let (pool, is_table) = (puzzle.numbers(), self == Self::OfTable);
        let mut written: Vec<i64> = puzzle.cells().iter().flatten().copied().collect();
        let count = written.len();
        let stranger = written.iter().copied().find(|&number| !pool.contains(number));
        written.retain(|&number| pool.contains(number));
        written.sort_unstable();
        written.dedup();
        let (span, fitting) = (span(pool), written.len());

        let objection = if !pool.is_consecutive() {
            sentence!(
                "its own numbers were only a guess",
                "적힌 수 그대로라는 것은 짐작일 뿐입니다"
            )
        } else if is_nearly_all(fitting, puzzle.cells().len()) {
            return None;
        } else if let Some(stranger) = stranger {
            sentence!("{stranger} is not in {span}", "{stranger}은(는) {span}에 없습니다")
        } else if is_table && !is_nearly_all(fitting, count) {
            let (repeats, numbers) = (count - fitting, counted(count, "number"));
            sentence!(
                "it repeats {repeats} of its {numbers}",
                "적힌 수 {count}개 가운데 {repeats}개가 되풀이됩니다",
            )
        } else if pool.least() != 1 {
            sentence!("{span} was only a guess", "{span}은(는) 짐작일 뿐입니다")
        } else if puzzle.groups().iter().any(|group| is_out_of_reach(group, pool))
            || is_table && pool_gives_sums(puzzle) == Some(false)
        {
            sentence!("{span} cannot give the stated sum", "{span}(으)로는 적힌 합이 되지 않습니다")
        } else {
            return None;
        };
        let [english, korean] =
            [Language::English, Language::Korean].map(|it| objection.worded(it));
        Some(match is_table {
            true => sentence!(
                "the table does not say which numbers are to be placed, and {english}",
                "표에는 어떤 수를 놓을지 적혀 있지 않고, {korean}",
            ),
            false => sentence!(
                "no `numbers:` line says which numbers are to be placed, and {english}",
                "어떤 수를 놓을지 정하는 `numbers:` 줄이 없고, {korean}",
            ),
        })
    }
}

/// What a verdict adds where it rests on a pool that nobody stated.
pub(super) fn assumed(puzzle: &Puzzle) -> Sentence {
    let span = span(puzzle.numbers());
    sentence!("The numbers were assumed to be {span}.", "놓을 수는 {span}(으)로 가정했습니다.")
}

/// The pool that the stated sums ask for, if it is another.
pub(super) fn offer(puzzle: &Puzzle) -> Option<Sentence> {
    let span = span(&pool_for_sums(puzzle)?);
    Some(sentence!("The stated sum would fit {span}.", "적힌 합에는 {span}이(가) 맞습니다."))
}

fn is_nearly_all(part: usize, whole: usize) -> bool {
    4 * part >= 3 * whole
}

/// Whether no cells of so many could have the group's sum. The pool is consecutive.
fn is_out_of_reach(group: &Group, pool: &Numbers) -> bool {
    let size = group.cells().len() as i128;
    let steps = size * (size - 1) / 2;
    let reach =
        size * i128::from(pool.least()) + steps..=size * i128::from(pool.greatest()) - steps;
    group.sum().is_some_and(|sum| !reach.contains(&sum.into()))
}

fn span(pool: &Numbers) -> String {
    const MOST_NAMED: usize = 6;
    if pool.is_consecutive() {
        return format!("{}..{}", pool.least(), pool.greatest());
    }
    let start: Vec<i64> = pool.iter().take(MOST_NAMED).collect();
    crate::runs(&start) + if pool.count() > MOST_NAMED { ", …" } else { "" }
}
