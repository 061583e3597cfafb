//! Finds the sets of classes that have only as many fitting numbers as blanks (Hall sets).
//!
//! Give each blank a fitting number of its own, by augmenting paths. From one class, follow each of
//! its fitting numbers to the class that holds it, and so on. The classes so reached hold every number
//! that fits any of them, so they are the smallest such set that has the first. If the way leads
//! to a spare number, there is no such set.

use crate::generate::board::Board;
use crate::generate::survey::Survey;
use crate::runtime::{Meter, Stop};

/// Each class's smallest Hall set, in ascending order of size and without repeats. There are none
/// if the blanks cannot all have a number.
pub(super) fn hall_sets(
    board: &Board,
    survey: &Survey,
    meter: &mut Meter,
) -> Result<Vec<Vec<usize>>, Stop> {
    let marks: usize = survey.fits.iter().map(Vec::len).sum();
    let mut holders = vec![None; board.free.len()];
    for class in board.open_classes() {
        board.spend(marks / 4, meter)?;
        for _ in 0..board.room[class] {
            if !augment(class, survey, &mut holders, &mut vec![false; board.room.len()]) {
                return Ok(Vec::new());
            }
        }
    }
    let mut sets = Vec::new();
    for class in board.open_classes() {
        board.spend(marks / 4, meter)?;
        sets.extend(reached_from(class, survey, &holders));
    }
    sets.sort_by(|a, b| a.len().cmp(&b.len()).then_with(|| a.cmp(b)));
    sets.dedup();
    Ok(sets)
}

/// Gives `class` one more number, moving other classes on to other numbers where it must.
fn augment(
    class: usize,
    survey: &Survey,
    holders: &mut [Option<usize>],
    seen: &mut [bool],
) -> bool {
    seen[class] = true;
    let fits = || survey.fits[class].iter().copied();
    let unheld = fits().find(|&number| holders[number].is_none());
    let found = unheld.or_else(|| {
        fits().find(|&number| {
            holders[number]
                .is_some_and(|other| !seen[other] && augment(other, survey, holders, seen))
        })
    });
    found.inspect(|&number| holders[number] = Some(class)).is_some()
}

fn reached_from(start: usize, survey: &Survey, holders: &[Option<usize>]) -> Option<Vec<usize>> {
    let mut is_reached = vec![false; survey.fits.len()];
    is_reached[start] = true;
    let mut pending = vec![start];
    while let Some(class) = pending.pop() {
        for &number in &survey.fits[class] {
            let holder = holders[number]?;
            if !std::mem::replace(&mut is_reached[holder], true) {
                pending.push(holder);
            }
        }
    }
    Some((0..is_reached.len()).filter(|&class| is_reached[class]).collect())
}
