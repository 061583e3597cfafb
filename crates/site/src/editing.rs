//! New text for the editor: from a file, from a result, or with one cell changed.

use messages::Message;
use workbench::cover::table::{self, Format};
use workbench::cover::{Group, text};
use workbench::{Failure, Loaded, NoFiles, Puzzle, Reading, Result};

use crate::edits::{Change, comments, range, replaced};
use crate::reply::Reply;
use crate::request::{Request, load, name_in};

/// A text file as it is, faults and all, and a workbook as the puzzle that it holds.
pub(crate) fn open(name: &str, bytes: &[u8]) -> Result<Reply> {
    if let Ok(text) = table::decode(bytes) {
        return Ok(Reply::of_text(text.into()));
    }
    let puzzle = workbench::read(name, bytes, &Reading::default(), &mut NoFiles)?.puzzle;
    Ok(Reply::of_text(written(&puzzle, [table::write(&puzzle, Format::Table)])))
}

/// The puzzle in the picture, with every number that it shows as a given.
pub(crate) fn write(request: &Request) -> Result<Reply> {
    let puzzle = request.shown()?.edit().givens(None).build()?;
    Ok(Reply::of_text(written(&puzzle, [])))
}

/// The text with `value` in `cell`, and otherwise as it was typed. Where no small edit says that,
/// the puzzle is written anew, below the text's comments.
pub(crate) fn give(request: &Request, cell: usize, value: Option<i64>) -> Result<Reply> {
    let mut reading = request.settings.reading()?;
    reading.recorded = request.result()?.is_none();
    let before = load(&request.text, &reading)?.puzzle;
    let mut cells = before.cells().to_vec();
    let no_such_cell = || Failure::bad_input(Message::verbatim(cell)).in_setting("cell");
    let old = std::mem::replace(cells.get_mut(cell).ok_or_else(no_such_cell)?, value);
    let givens = before.givens().map(|givens| {
        let others = givens.iter().copied().filter(|&(given, _)| given != cell);
        others.chain(value.map(|value| (cell, value))).collect()
    });
    let after = before.edit().cells(cells).givens(givens).build()?;

    let is_right = |text: &String| reads_as(text, &reading, &after);
    let change = Change {
        name: &text::cell_names(&before)[cell],
        old,
        new: value,
        like_before: before.cells()[..cell].iter().filter(|&&other| other == old).count(),
        joins_givens: before.givens().is_some_and(|all| all.iter().all(|given| given.0 != cell)),
    };
    let typed = &request.text;
    let edited = if is_right(typed) {
        Some(typed.clone())
    } else if let Some(name) = name_in(typed) {
        let shape = replaced(typed, range(typed, name), &format!("shape: {name}"));
        change.in_puzzle_text(&shape).into_iter().find(is_right)
    } else if text::is_puzzle_text(typed) {
        change.in_puzzle_text(typed).into_iter().find(is_right)
    } else {
        change.in_table(typed).find(is_right)
    };
    if let Some(edited) = edited {
        let mut reply = Reply::of_text(edited);
        reply.is_edit = true;
        return Ok(reply);
    }
    let anew = if typed.trim_start().starts_with('{') {
        vec![after.to_json()]
    } else {
        let is_table = name_in(typed).is_none() && !text::is_puzzle_text(typed);
        let table = is_table.then(|| table::write(&after, Format::Table));
        table.into_iter().chain([text::write(&after)]).map(|it| comments(typed) + &it).collect()
    };
    Ok(Reply::of_text(written(&after, anew)))
}

/// The first of `texts` that reads as the puzzle, or else puzzle text, or else its file.
fn written(puzzle: &Puzzle, texts: impl IntoIterator<Item = String>) -> String {
    let mut texts = texts.into_iter().chain(std::iter::once_with(|| text::write(puzzle)));
    texts.find(|it| reads_as(it, &Reading::default(), puzzle)).unwrap_or_else(|| puzzle.to_json())
}

fn reads_as(text: &str, reading: &Reading, puzzle: &Puzzle) -> bool {
    let Ok(Loaded { puzzle: read, .. }) = load(text, reading) else { return false };
    let is_same = |(a, b): (&Group, &Group)| a.cells() == b.cells() && a.sum() == b.sum();
    (read.cells(), read.numbers(), read.layout(), read.groups().len())
        == (puzzle.cells(), puzzle.numbers(), puzzle.layout(), puzzle.groups().len())
        && read.groups().iter().zip(puzzle.groups()).all(is_same)
        && read.unsolved().cells() == puzzle.unsolved().cells()
}
