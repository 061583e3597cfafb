//! What to try when a Π puzzle is impossible.

use crate::model::{Pi, Puzzle};

/// The posts write these as Π(p, q, T), though each is a level of a larger puzzle.
const LEVELS: [((usize, usize, i64), &str); 4] = [
    ((7, 6, 2919), "one super-group of `pogun`, whose numbers come from 1..833"),
    ((17, 7, 20433), "the 17 super-groups of `pogun`"),
    ((5, 49, 6027), "the five super-groups of `gaeryeon-5-even`"),
    ((7, 245, 210210), "the top level of `gaeryeon-35`"),
];

/// For an impossible Π puzzle, a sentence that names the nearest puzzle that works.
pub fn advice(puzzle: &Puzzle) -> Option<String> {
    let pi = Pi::of(puzzle).filter(|pi| !pi.is_solvable())?;
    let (p, q) = (pi.clusters() as u64, pi.peripherals() as u64);
    let solvable = |&(p, q): &(u64, u64)| {
        let sum = Pi::new(p, q).ok().filter(|pi| pi.is_solvable())?.sum()?;
        Some(format!("pi({p},{q}) with sum {sum}"))
    };
    let neighbours = || {
        let shapes = [(p - 1, q), (p + 1, q), (p, q + 1)];
        shapes.iter().filter_map(solvable).collect::<Vec<_>>().join(", or ")
    };
    let nearest = solvable(&(p, q)).unwrap_or_else(neighbours);
    let level = level_named(pi.clusters(), pi.peripherals(), pi.sum());
    let level = level.map(|level| format!("{pi} is no Π puzzle: it names {level}. "));
    Some(format!("{}The nearest puzzle that works is {nearest}.", level.unwrap_or_default()))
}

/// The level of a named puzzle that the posts call Π(p, q, sum), or Π(p, q, T) with the letter.
pub(super) fn level_named(p: usize, q: usize, sum: Option<i64>) -> Option<&'static str> {
    // Only the last is written with the letter; Π(7, 6, T) is plain `gaeryeon`.
    let written = (p, q, sum.unwrap_or(LEVELS[3].0.2));
    LEVELS.iter().find(|(form, _)| *form == written).map(|(_, level)| *level)
}
