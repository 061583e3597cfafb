//! Changes, and which of them undo a copyist's usual slips.

use serde::Serialize;

/// One cell of a repair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The cell's index.
    pub cell: usize,
    /// What the copy has; `None` for a blank.
    pub old: Option<i64>,
    /// What it should have.
    pub new: i64,
    /// The slip that would explain it.
    pub slip: Option<Slip>,
}

/// A mistake that copyists make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Slip {
    /// Two numbers stand in each other's places.
    Swap,
    /// One digit is wrong, lost or added.
    Digit,
    /// Two neighbouring digits are exchanged.
    Transposition,
}

/// Names the slip behind each change.
pub(super) fn explain(changes: &mut [Change]) {
    let mut moves: Vec<(i64, i64)> =
        changes.iter().filter_map(|change| Some((change.old?, change.new))).collect();
    moves.sort_unstable();
    for change in changes {
        change.slip = change.old.and_then(|old| match moves.binary_search(&(change.new, old)) {
            Ok(_) => Some(Slip::Swap),
            Err(_) => digit_slip(old, change.new),
        });
    }
}

/// Orders repairs of one size: fewest unexplained changes, then fewest slips, a swap being one.
pub(super) fn unlikeliness(changes: &[Change]) -> (usize, usize) {
    let count = |test: fn(&Change) -> bool| changes.iter().filter(|change| test(change)).count();
    let unexplained = count(|change| change.old.is_some() && change.slip.is_none());
    (unexplained, count(|change| change.slip.is_some_and(|slip| slip != Slip::Swap)))
}

fn digit_slip(old: i64, new: i64) -> Option<Slip> {
    let (old, new) = (old.to_string().into_bytes(), new.to_string().into_bytes());
    let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[same_start..], &new[same_start..]);
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&old[..old.len() - same_end], &new[..new.len() - same_end]) {
        ([] | [_], [] | [_]) => Some(Slip::Digit),
        ([a, b], [c, d]) if a == d && b == c => Some(Slip::Transposition),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_of_the_pen() {
        for (old, new) in [(15, 16), (12, 22), (2, 12), (118, 18), (7, 9)] {
            assert_eq!(digit_slip(old, new), Some(Slip::Digit), "{old} for {new}");
        }
        assert_eq!(digit_slip(132, 123), Some(Slip::Transposition));
        assert_eq!(digit_slip(19, 20), None);
        assert_eq!(digit_slip(1, 25), None);
    }
}
