//! Expert: a short contradiction.
//!
//! Take a choice with few alternatives: the fills of one group, or the places of one number. Suppose
//! each in turn and follow the easy rule for a few steps. An alternative that leaves some group
//! without a fill is in no solution, so if all but one do, that one is in every solution.

use super::only_set::{self, Finding};
use crate::generate::board::Board;
use crate::generate::deduction::{Case, DeadEnd, Deduction, Placement, Rule};
use crate::generate::effort::Effort;
use crate::generate::fills::{self, Confinement};
use crate::generate::survey::Survey;
use crate::search::Stop;

const MOST_ALTERNATIVES: usize = 4;
/// How many groups a supposition may force before the dead end. This is what "short" means.
const MOST_FORCED: usize = 3;

pub(super) fn find(
    board: &Board,
    survey: &Survey,
    effort: &Effort,
) -> Result<Option<Deduction>, Stop> {
    for count in 2..=MOST_ALTERNATIVES {
        for tally in survey.tallies.iter().filter(|tally| tally.fills == count) {
            let fills = fills::at_most(count, board, Confinement::NONE, tally.group, effort)?;
            if let Some((placements, rule)) = survivor(fills.unwrap_or_default(), board, effort)? {
                let groups = vec![board.diagram.groups[tally.group].index];
                return Ok(Some(Deduction { rule, groups, placements }));
            }
        }
        for (spots, &number) in survey.places.iter().zip(&board.free) {
            if spots.len() != count {
                continue;
            }
            let places = spots.iter().map(|&spot| vec![board.diagram.placement(spot, number)]);
            if let Some((placements, rule)) = survivor(places.collect(), board, effort)? {
                let groups = board.diagram.groups_through(&[placements[0].spot]);
                return Ok(Some(Deduction { rule, groups, placements }));
            }
        }
    }
    Ok(None)
}

/// The one alternative that is not refuted, if there is just one, and the refutations.
fn survivor(
    alternatives: Vec<Vec<Placement>>,
    board: &Board,
    effort: &Effort,
) -> Result<Option<(Vec<Placement>, Rule)>, Stop> {
    let (mut cases, mut standing) = (Vec::new(), None);
    for suppose in alternatives {
        match refute(&suppose, board.clone(), effort)? {
            Some((forces, dead_end)) => cases.push(Case { suppose, forces, dead_end }),
            None if standing.is_some() => return Ok(None),
            None => standing = Some(suppose),
        }
    }
    Ok(standing.map(|placements| (placements, Rule::Contradiction { cases })))
}

/// What a supposition forces on its way to a dead end, if it soon meets one.
fn refute(
    suppose: &[Placement],
    mut board: Board,
    effort: &Effort,
) -> Result<Option<(Vec<Placement>, DeadEnd)>, Stop> {
    board.apply(suppose);
    let mut forces = Vec::new();
    for _ in 0..=MOST_FORCED {
        let mut next = None;
        for group in board.open_groups() {
            match only_set::examine(&board, Confinement::NONE, group, effort)? {
                Finding::Forced(step) => next = next.or(Some(step.placements)),
                Finding::Undecided => {}
                Finding::Dead => {
                    return Ok(Some((forces, DeadEnd::Group(board.diagram.groups[group].index))));
                }
            }
        }
        let Some(placements) = next else { break };
        board.apply(&placements);
        forces.extend(placements);
    }
    Ok(None)
}
