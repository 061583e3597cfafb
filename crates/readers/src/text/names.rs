//! The names by which puzzle text calls a puzzle's cells, sums and families.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::statement::Key;
use super::tokens::{continues_name, normal, trimmed};
use model::Puzzle;
use model::limits::MAX_NAME_CHARS;

/// Each cell's name in puzzle text: its own, made fit if it is no name there; in a grid its row
/// and column, as in `r2c3`; and otherwise `c0`, `c1` and so on.
pub fn cell_names(puzzle: &Puzzle) -> Vec<String> {
    let name = |cell| puzzle.cell_name(cell).map_or_else(|| format!("c{cell}"), Cow::into_owned);
    match puzzle.cell_names() {
        Some(names) => fitted(names.iter().map(String::as_str), 'c', is_name, &[]),
        None => (0..puzzle.cells().len()).map(name).collect(),
    }
}

/// Each sum's name in puzzle text, by its name in the puzzle.
pub(super) fn sum_names<'a>(puzzle: &'a Puzzle, cells: &[String]) -> FxHashMap<&'a str, String> {
    let names = puzzle.sum_names();
    let taken = if names.is_empty() { &[] } else { cells };
    names.iter().copied().zip(fitted(names.iter().copied(), 'S', is_name, taken)).collect()
}

/// Each family's name in puzzle text, by its name in the puzzle.
pub(super) fn family_names(puzzle: &Puzzle) -> FxHashMap<&str, String> {
    let names = puzzle.families().iter().map(|family| family.name.as_str());
    names.clone().zip(fitted(names, 'f', is_family, &[])).collect()
}

fn is_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().all(continues_name)
        && normal(name) == name
}

fn is_family(name: &str) -> bool {
    is_name(&name.replace(['-', ' '], "_"))
        && trimmed(name) == name
        && Key::of(name) != Some(Key::Title)
}

/// Distinct names, of which those that fit and are not taken stay as they are.
fn fitted<'a>(
    names: impl Iterator<Item = &'a str> + Clone,
    initial: char,
    fits: fn(&str) -> bool,
    taken: &[String],
) -> Vec<String> {
    /// Leaves room for the initial and a number.
    const LONGEST_STEM: usize = MAX_NAME_CHARS - 20;
    let taken: FxHashSet<&str> = taken.iter().map(String::as_str).collect();
    let stays = |name: &&str| fits(name) && !taken.contains(name);
    if names.clone().all(|name| stays(&name)) {
        return names.map(String::from).collect();
    }
    let mut used: FxHashSet<String> = names.clone().filter(stays).map(String::from).collect();
    let mut suffix = 1_u64;
    let fit = |name: &str| {
        if stays(&name) {
            return name.to_owned();
        }
        let kept = |c| if continues_name(c) { c } else { '_' };
        let letters: String = normal(name).chars().take(LONGEST_STEM).map(kept).collect();
        let stems = [letters.clone(), format!("{initial}{letters}")];
        let stem = stems.into_iter().find(|stem| fits(stem)).unwrap_or(initial.into());
        let mut fitted = stem.clone();
        while taken.contains(fitted.as_str()) || !used.insert(fitted.clone()) {
            suffix += 1;
            fitted = format!("{stem}_{suffix}");
        }
        fitted
    };
    names.map(fit).collect()
}
