//! Expert: a short contradiction.
//!
//! Take a choice with few alternatives: the fills of one group, or the places of one number. Suppose
//! each in turn and follow the easy rule for a few steps. An alternative that leaves some group
//! without a fill is in no solution, so if all but one do, that one is in every solution.

use super::only_set::{self, Finding};
use crate::generate::board::Board;
use crate::generate::deduction::{Case, Choice, DeadEnd, Deduction, Placement, Rule};
use crate::generate::fills::{self, Confinement};
use crate::generate::survey::Survey;
use crate::runtime::{Meter, Stop};

const MOST_ALTERNATIVES: usize = 4;
/// How many groups a supposition may force before the dead end. This is what "short" means.
const MOST_FORCED: usize = 3;

pub(super) fn find(
    board: &Board,
    survey: &Survey,
    meter: &mut Meter,
) -> Result<Option<Deduction>, Stop> {
    for count in 2..=MOST_ALTERNATIVES {
        for tally in survey.tallies.iter().filter(|tally| tally.fills == count) {
            let fills = fills::at_most(count, board, Confinement::NONE, tally.group, meter)?;
            if let Some((placements, cases)) = survivor(fills.unwrap_or_default(), board, meter)? {
                let group = board.index_of(tally.group);
                let rule = Rule::Contradiction { choice: Choice::Group(group), cases };
                return Ok(Some(Deduction { rule, groups: vec![group], placements }));
            }
        }
        for (classes, &number) in survey.places.iter().zip(&board.free) {
            if classes.len() != count || board.has_spares() {
                continue;
            }
            let places = classes.iter().map(|&class| vec![board.placement(class, number)]);
            if let Some((placements, cases)) = survivor(places.collect(), board, meter)? {
                let rule = Rule::Contradiction { choice: Choice::Number(number), cases };
                let groups = board.groups_through(&[placements[0].class]);
                return Ok(Some(Deduction { rule, groups, placements }));
            }
        }
    }
    Ok(None)
}

/// The alternative that stands, and the refutations of the others.
type Trial = (Vec<Placement>, Vec<Case>);

/// The one alternative that is not refuted, if there is just one.
fn survivor(
    alternatives: Vec<Vec<Placement>>,
    board: &Board,
    meter: &mut Meter,
) -> Result<Option<Trial>, Stop> {
    let (mut cases, mut standing) = (Vec::new(), None);
    for suppose in alternatives {
        match refute(&suppose, board.clone(), meter)? {
            Some(case) => cases.push(case),
            None if standing.is_some() => return Ok(None),
            None => standing = Some(suppose),
        }
    }
    Ok(standing.map(|placements| (placements, cases)))
}

/// What a supposition forces on its way to a dead end, if it soon meets one.
fn refute(
    suppose: &[Placement],
    mut board: Board,
    meter: &mut Meter,
) -> Result<Option<Case>, Stop> {
    board.apply(suppose);
    let (mut forces, mut through) = (Vec::new(), Vec::new());
    for _ in 0..=MOST_FORCED {
        let mut next = None;
        for group in board.open_groups() {
            match only_set::examine(&board, Confinement::NONE, group, meter)? {
                Finding::Forced(step) => next = next.or(Some(step)),
                Finding::Undecided => {}
                Finding::Dead => {
                    let dead_end = DeadEnd::Group(board.index_of(group));
                    return Ok(Some(Case { suppose: suppose.to_vec(), forces, through, dead_end }));
                }
            }
        }
        let Some(step) = next else { break };
        board.apply(&step.placements);
        forces.extend(step.placements);
        through.extend(step.groups);
    }
    Ok(None)
}
