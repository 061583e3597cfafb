//! What to try when a Π puzzle is impossible.

use messages::{Message, message};
use model::{Pi, Puzzle};

/// For an impossible Π puzzle, a sentence that names the nearest puzzle that works.
pub fn advice(puzzle: &Puzzle) -> Option<Message> {
    let pi = Pi::of(puzzle).filter(|pi| !pi.is_solvable())?;
    let (p, q) = (pi.clusters() as u64, pi.peripherals() as u64);
    let solvable = |&(p, q): &(u64, u64)| {
        let sum = Pi::new(p, q).ok().filter(|pi| pi.is_solvable())?.sum()?;
        Some(message!(catalogue.pi_with_sum, p, q, sum))
    };
    let neighbours = || {
        let shapes = [(p - 1, q), (p + 1, q), (p, q + 1)];
        Message::join(shapes.iter().filter_map(solvable), message!(common.or))
    };
    let nearest = solvable(&(p, q)).unwrap_or_else(neighbours);
    let nearest = message!(catalogue.nearest, nearest);
    Some(match level_named(pi.clusters(), pi.peripherals(), pi.sum()) {
        Some(level) => message!(catalogue.names_a_level, level, pi = pi.to_string()).and(&nearest),
        None => nearest,
    })
}

/// The level of a named puzzle that the posts call Π(p, q, sum), or Π(p, q, T) with the letter.
pub(super) fn level_named(p: usize, q: usize, sum: Option<i64>) -> Option<Message> {
    Some(match (p, q, sum) {
        (7, 6, Some(2919)) => message!(catalogue.pogun_super_group),
        (17, 7, Some(20433)) => message!(catalogue.pogun_top),
        (5, 49, Some(6027)) => message!(catalogue.gaeryeon_5_top),
        // Only this one is written with the letter; Π(7, 6, T) is plain `gaeryeon`.
        (7, 245, Some(210210) | None) => message!(catalogue.gaeryeon_35_top),
        _ => return None,
    })
}
