//! Which free numbers fit where: a player's pencil marks.
//!
//! A number fits a spot if each group through that spot has a fill that puts it there. A group with
//! too many fills to list rules nothing out, so the marks never omit a true placement.

use std::ops::ControlFlow;

use super::board::Board;
use super::effort::Effort;
use super::fills::{self, Confinement};
use crate::search::Stop;

/// Numbers are given by their position among the board's free ones.
pub(super) struct Survey {
    /// For each spot, the numbers that fit it, ascending.
    pub fits: Vec<Vec<usize>>,
    /// For each number, the spots that it fits, ascending.
    pub places: Vec<Vec<usize>>,
    /// One for each open group whose fills could all be listed.
    pub tallies: Vec<Tally>,
    /// Whether that is every open group.
    pub is_whole: bool,
}

pub(super) struct Tally {
    pub group: usize,
    pub fills: usize,
    /// The numbers that every fill holds.
    pub common: Vec<usize>,
}

impl Survey {
    pub fn take(board: &Board, confinement: &Confinement, effort: &Effort) -> Result<Self, Stop> {
        let numbers = board.free.len();
        let mut fits = vec![Vec::new(); board.room.len()];
        for spot in board.open_spots() {
            effort.spend(numbers / 4)?;
            fits[spot].extend((0..numbers).filter(|&number| confinement.allows(spot, number)));
        }
        let (mut tallies, mut is_whole) = (Vec::new(), true);
        for group in board.open_groups() {
            match narrow(&mut fits, group, board, confinement, effort)? {
                Some(tally) => tallies.push(tally),
                None => is_whole = false,
            }
        }
        let mut places = vec![Vec::new(); numbers];
        for (spot, fitting) in fits.iter().enumerate() {
            effort.spend(fitting.len())?;
            fitting.iter().for_each(|&number| places[number].push(spot));
        }
        Ok(Self { fits, places, tallies, is_whole })
    }
}

/// Keeps in each of the group's spots only the numbers that some fill puts there.
fn narrow(
    fits: &mut [Vec<usize>],
    group: usize,
    board: &Board,
    confinement: &Confinement,
    effort: &Effort,
) -> Result<Option<Tally>, Stop> {
    let numbers = board.free.len();
    let spots: Vec<_> = board.open_spots_of(group).collect();
    let mut is_used = vec![false; spots.len() * numbers];
    let mut tally = Tally { group, fills: 0, common: Vec::new() };
    let is_whole = fills::for_each(board, confinement, group, effort, |fill| {
        for (row, blanks) in fill.chunk_by(|a, b| a.0 == b.0).enumerate() {
            blanks.iter().for_each(|&(_, number)| is_used[row * numbers + number] = true);
        }
        if tally.fills == 0 {
            tally.common.extend(fill.iter().map(|blank| blank.1));
        }
        tally.common.retain(|&number| fill.iter().any(|blank| blank.1 == number));
        tally.fills += 1;
        ControlFlow::Continue(())
    })?;
    if !is_whole {
        return Ok(None);
    }
    for (row, &spot) in spots.iter().enumerate() {
        fits[spot].retain(|&number| is_used[row * numbers + number]);
    }
    tally.common.sort_unstable();
    Ok(Some(tally))
}
