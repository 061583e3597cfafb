//! Medium: a number fits only one group or, where groups cross, only one spot.
//!
//! Every free number must go somewhere, and the survey omits no place where it could.

use crate::generate::board::Board;
use crate::generate::deduction::{Deduction, Rule};
use crate::generate::survey::Survey;

pub(super) fn find(board: &Board, survey: &Survey) -> Option<Deduction> {
    survey.places.iter().zip(&board.free).find_map(|(places, &number)| {
        let [spot] = places[..] else { return None };
        Some(Deduction {
            rule: Rule::OnlyGroup,
            groups: board.diagram.groups_through(&[spot]),
            placements: vec![board.diagram.placement(spot, number)],
        })
    })
}
