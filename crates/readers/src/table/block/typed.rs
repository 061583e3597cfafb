//! Rows that were typed without a header: gives a name and a remark one field each.

use super::Hints;
use crate::table::grid::Record;
use crate::table::label::inline_label;
use crate::table::token::{Tally, lone_number, pieces};

pub(super) fn tidy(rows: &[&Record], is_spaced: bool, hints: &mut Hints) -> Vec<Record> {
    let tidy = |row: &&Record| {
        let text = without_bullet(without_comment(&row.text));
        match opening_name(text, is_spaced) {
            Some((name, rest)) => join_words(row.line, Some(name), rest, is_spaced),
            None => join_words(row.line, None, text, is_spaced),
        }
    };
    let mut tidied: Vec<Record> = rows.iter().map(tidy).collect();
    if !rows.iter().any(|row| row.text.contains(':')) && part_last_number(&mut tidied).is_some() {
        hints.first_is_name = true;
    }
    tidied
}

fn without_comment(text: &str) -> &str {
    let is_apart = |at: usize| {
        text[..at].ends_with(char::is_whitespace) && text[at + 1..].starts_with(char::is_whitespace)
    };
    match text.find('#') {
        Some(at) if is_apart(at) && Tally::of(&text[..at]).numbers > 1 => text[..at].trim_end(),
        _ => text,
    }
}

/// Before a number, `-` and `*` may be blanks, and are left for the numbers to tell.
fn without_bullet(text: &str) -> &str {
    let starts_with_word =
        |rest| pieces(rest).next().is_some_and(|first| Tally::of(first).words > 0);
    match text.split_once(char::is_whitespace) {
        Some(("•" | ">", rest)) => rest,
        Some(("-" | "*", rest)) if starts_with_word(rest) => rest,
        _ => text,
    }
}

/// What stands before the colon of `Cluster 1: 2 4 9`, and the rest.
fn opening_name(text: &str, is_spaced: bool) -> Option<(&str, &str)> {
    let (name, rest) = text.split_once(':')?;
    let is_one_field = is_spaced || !name.trim_start().contains('\n');
    let ends_in_label = pieces(name).skip(1).last().and_then(inline_label).is_some();
    let is_name = is_one_field && !ends_in_label && Tally::of(name).numbers <= 1;
    is_name.then(|| (name, rest.strip_prefix('\n').unwrap_or(rest)))
}

/// Between spaces, the words before the numbers are one name, and those after them one remark.
fn join_words(line: usize, name: Option<&str>, text: &str, is_spaced: bool) -> Record {
    let fields: Vec<&str> = text.split('\n').collect();
    let is_word = |field: &&&str| {
        is_spaced && matches!(Tally::of(field), Tally { numbers: 0, words: 1.., .. })
    };
    let (before, rest) = fields.split_at(fields.iter().take_while(is_word).count());
    let (numbers, after) =
        rest.split_at(rest.len() - rest.iter().rev().take_while(is_word).count());
    let [before, after] = [before, after].map(|words| (!words.is_empty()).then(|| words.join(" ")));
    let names = name.into_iter().chain(before.as_deref());
    Record::new(line, names.chain(numbers.iter().copied()).chain(after.as_deref()))
}

/// In `top 1, 5, 9` the 1 may belong to the name or to the row, so it gets a field of its own.
fn part_last_number(rows: &mut [Record]) -> Option<()> {
    let space = |row: &Record| {
        let (name, number) = row.fields().next()?.rsplit_once(' ')?;
        (lone_number(number).is_some() && Tally::of(name).is_text()).then_some(name.len())
    };
    let spaces: Vec<usize> = rows.iter().map(space).collect::<Option<_>>()?;
    // `Cluster 1` and `Cluster 2` differ by their numbers alone, which then are their names.
    rows.iter().zip(&spaces).find(|(row, at)| row.text[..**at] != rows[0].text[..spaces[0]])?;
    rows.iter_mut().zip(spaces).for_each(|(row, at)| row.text.replace_range(at..=at, "\n"));
    Some(())
}
