//! Easy: only one set of free numbers fits a group. A last blank is the simplest case.
//!
//! Every solution completes the group with one of its fills, so a sole fill is in every solution.
//! Where groups cross, the fill must also leave no doubt about which number goes where.

use crate::generate::board::Board;
use crate::generate::deduction::{Deduction, Rule};
use crate::generate::fills::{self, Confinement};
use crate::runtime::{Meter, Stop};

/// What one group's fills say.
pub(super) enum Finding {
    Forced(Deduction),
    Undecided,
    /// No set fits, so the board has no solution.
    Dead,
}

pub(super) fn examine(
    board: &Board,
    confinement: &Confinement,
    group: usize,
    meter: &mut Meter,
) -> Result<Finding, Stop> {
    let Some(mut fills) = fills::at_most(1, board, confinement, group, meter)? else {
        return Ok(Finding::Undecided);
    };
    Ok(match fills.pop() {
        None => Finding::Dead,
        // Crossing groups have completed this one already.
        Some(placements) if placements.is_empty() => Finding::Undecided,
        Some(placements) => {
            let groups = vec![board.index_of(group)];
            Finding::Forced(Deduction { rule: Rule::OnlySet, groups, placements })
        }
    })
}

/// Applies the rule for as long as it can, to groups with few blanks first. Says `false` if it
/// meets a group that no set fits.
pub(super) fn exhaust(
    board: &mut Board,
    deductions: &mut Vec<Deduction>,
    meter: &mut Meter,
) -> Result<bool, Stop> {
    loop {
        board.spend(board.blanks.len() / 4, meter)?;
        let mut easiest = None;
        for group in board.open_groups() {
            let blanks = board.blanks[group];
            if easiest.is_some_and(|easiest| blanks > easiest) {
                break;
            }
            match examine(board, Confinement::NONE, group, meter)? {
                Finding::Forced(deduction) => {
                    board.apply(&deduction.placements);
                    deductions.push(deduction);
                    easiest = Some(blanks);
                }
                Finding::Undecided => {}
                Finding::Dead => return Ok(false),
            }
        }
        if easiest.is_none() {
            return Ok(true);
        }
    }
}
