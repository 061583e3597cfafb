//! Finds the sets of spots that have only as many fitting numbers as blanks (Hall sets).
//!
//! Give each blank a fitting number of its own, by augmenting paths. From one spot, follow each of
//! its fitting numbers to the spot that holds it, and so on. The spots so reached hold every number
//! that fits any of them, so they are the smallest such set that has the first.

use crate::generate::board::Board;
use crate::generate::effort::Effort;
use crate::generate::survey::Survey;
use crate::search::Stop;

/// Each spot's smallest Hall set, in ascending order of size and without repeats. There are none
/// if the blanks cannot all have a number.
pub(super) fn hall_sets(
    board: &Board,
    survey: &Survey,
    effort: &Effort,
) -> Result<Vec<Vec<usize>>, Stop> {
    let marks: usize = survey.fits.iter().map(Vec::len).sum();
    let mut holders = vec![None; board.free.len()];
    for spot in board.open_spots() {
        effort.spend(marks / 4)?;
        for _ in 0..board.room[spot] {
            if !augment(spot, survey, &mut holders, &mut vec![false; board.room.len()]) {
                return Ok(Vec::new());
            }
        }
    }
    let mut sets = Vec::new();
    for spot in board.open_spots() {
        effort.spend(marks / 4)?;
        sets.push(reached_from(spot, survey, &holders));
    }
    sets.sort_by(|a, b| a.len().cmp(&b.len()).then_with(|| a.cmp(b)));
    sets.dedup();
    Ok(sets)
}

/// Gives `spot` one more number, moving other spots on to other numbers where it must.
fn augment(spot: usize, survey: &Survey, holders: &mut [Option<usize>], seen: &mut [bool]) -> bool {
    seen[spot] = true;
    let fits = || survey.fits[spot].iter().copied();
    let unheld = fits().find(|&number| holders[number].is_none());
    let found = unheld.or_else(|| {
        fits().find(|&number| {
            holders[number]
                .is_some_and(|other| !seen[other] && augment(other, survey, holders, seen))
        })
    });
    found.inspect(|&number| holders[number] = Some(spot)).is_some()
}

fn reached_from(start: usize, survey: &Survey, holders: &[Option<usize>]) -> Vec<usize> {
    let mut is_reached = vec![false; survey.fits.len()];
    is_reached[start] = true;
    let mut pending = vec![start];
    while let Some(spot) = pending.pop() {
        for holder in survey.fits[spot].iter().filter_map(|&number| holders[number]) {
            if !std::mem::replace(&mut is_reached[holder], true) {
                pending.push(holder);
            }
        }
    }
    (0..is_reached.len()).filter(|&spot| is_reached[spot]).collect()
}
