//! Which free numbers fit where: a player's pencil marks.
//!
//! A number fits a class if each group through that class has a fill that puts it there. A group with
//! too many fills to list rules nothing out, so the marks never omit a true placement.

use std::ops::ControlFlow;

use super::board::Board;
use super::fills::{self, Confinement};
use crate::runtime::{Meter, Stop};

/// Numbers are given by their position among the board's free ones. Equal numbers fit alike.
pub(super) struct Survey {
    /// For each class, the numbers that fit it, ascending.
    pub fits: Vec<Vec<usize>>,
    /// For each number, the classes that it fits, ascending.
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
    pub fn take(board: &Board, confinement: &Confinement, meter: &mut Meter) -> Result<Self, Stop> {
        let numbers = board.free.len();
        let mut fits = vec![Vec::new(); board.room.len()];
        for class in board.open_classes() {
            board.spend(numbers / 4, meter)?;
            let allows = board.allows(class);
            let is_open = |&at: &usize| confinement.allows(class, at) && allows(board.free[at]);
            fits[class].extend((0..numbers).filter(is_open));
        }
        let (mut tallies, mut is_whole) = (Vec::new(), true);
        for group in board.open_groups() {
            match narrow(&mut fits, group, board, confinement, meter)? {
                Some(tally) => tallies.push(tally),
                None => is_whole = false,
            }
        }
        let mut places = vec![Vec::new(); numbers];
        for (class, fitting) in fits.iter().enumerate() {
            board.spend(fitting.len(), meter)?;
            fitting.iter().for_each(|&number| places[number].push(class));
        }
        Ok(Self { fits, places, tallies, is_whole })
    }
}

/// Keeps in each of the group's classes only the numbers that some fill puts there.
fn narrow(
    fits: &mut [Vec<usize>],
    group: usize,
    board: &Board,
    confinement: &Confinement,
    meter: &mut Meter,
) -> Result<Option<Tally>, Stop> {
    let numbers = board.free.len();
    let classes: Vec<_> = board.open_classes_of(group).collect();
    let mut is_used = vec![false; classes.len() * numbers];
    let mut tally = Tally { group, fills: 0, common: Vec::new() };
    let is_whole = fills::for_each(board, confinement, group, meter, |fill| {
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
    let has_repeats = board.free.windows(2).any(|pair| pair[0] == pair[1]);
    for (row, &class) in classes.iter().enumerate() {
        let is_used = &is_used[row * numbers..][..numbers];
        fits[class].retain(|&at| {
            is_used[at] || (has_repeats && is_used[board.copies(board.free[at])].contains(&true))
        });
    }
    tally.common.sort_unstable();
    Ok(Some(tally))
}
