//! Hard: groups claim certain numbers, so that no other cell can have them.
//!
//! A group claims a number that all its fills hold. Several groups together claim the numbers that
//! fit them, if those are only just enough for their blanks. Either way every solution puts the
//! numbers there. Claims rule out fills elsewhere, which may bring further claims, until a simpler
//! rule places a number.

use super::only_set::Finding;
use super::{matching, only_group, only_set};
use crate::generate::board::Board;
use crate::generate::deduction::{Claim, ClaimKind, Deduction, Rule};
use crate::generate::effort::Effort;
use crate::generate::fills::Confinement;
use crate::generate::survey::Survey;
use crate::search::Stop;

/// With `tidy`, drops each claim that the deduction can do without.
pub(super) fn find(
    board: &Board,
    survey: &Survey,
    tidy: bool,
    effort: &Effort,
) -> Result<Option<Deduction>, Stop> {
    let Some((mut claims, mut outcome)) = accumulate(board, survey, effort)? else {
        return Ok(None);
    };
    for index in (0..claims.len()).rev().filter(|_| tidy) {
        let claim = claims.remove(index);
        match replay(&claims, board, survey, effort)? {
            Some(shorter) => outcome = shorter,
            None => claims.insert(index, claim),
        }
    }
    Ok(Some(Deduction { rule: Rule::Claim { claims, then: Box::new(outcome.rule) }, ..outcome }))
}

/// Grants claims round by round, until a simpler rule applies or no claim rules anything out.
fn accumulate(
    board: &Board,
    first: &Survey,
    effort: &Effort,
) -> Result<Option<(Vec<Claim>, Deduction)>, Stop> {
    let (mut claims, mut confinement) = (Vec::new(), Confinement::default());
    let mut latest = None;
    loop {
        let survey = latest.as_ref().unwrap_or(first);
        let granted = claims.len();
        for claim in candidates(board, survey, effort)? {
            let rules_out = |&number: &i64| {
                let position = board.position(number);
                let mut others = board.open_spots().filter(|spot| !claim.spots.contains(spot));
                others.any(|spot| confinement.allows(spot, position))
            };
            if claim.numbers.iter().any(rules_out) {
                grant(&claim, board, &mut confinement);
                claims.push(claim);
            }
        }
        if claims.len() == granted {
            return Ok(None);
        }
        let survey = latest.insert(Survey::take(board, &confinement, effort)?);
        if let Some(outcome) = conclude(board, &confinement, survey, effort)? {
            return Ok(Some((claims, outcome)));
        }
    }
}

fn candidates(board: &Board, survey: &Survey, effort: &Effort) -> Result<Vec<Claim>, Stop> {
    let diagram = board.diagram;
    let claim = |kind, groups, spots: Vec<usize>, positions: &[usize]| {
        let cells = spots.iter().flat_map(|&spot| &diagram.spots[spot].cells).copied().collect();
        let numbers = positions.iter().map(|&position| board.free[position]).collect();
        Claim { kind, groups, cells, numbers, spots }
    };
    let mut claims = Vec::new();
    for tally in survey.tallies.iter().filter(|tally| !tally.common.is_empty()) {
        let groups = vec![diagram.groups[tally.group].index];
        let spots = board.open_spots_of(tally.group).collect();
        claims.push(claim(ClaimKind::EverySet, groups, spots, &tally.common));
    }
    let open_spots = board.open_spots().count();
    for spots in matching::hall_sets(board, survey, effort)? {
        if spots.len() < open_spots {
            let (groups, numbers) = (diagram.groups_through(&spots), fitting_any(&spots, survey));
            claims.push(claim(ClaimKind::Together, groups, spots, &numbers));
        }
    }
    Ok(claims)
}

fn fitting_any(spots: &[usize], survey: &Survey) -> Vec<usize> {
    let mut numbers: Vec<_> = spots.iter().flat_map(|&spot| &survey.fits[spot]).copied().collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

fn grant(claim: &Claim, board: &Board, confinement: &mut Confinement) {
    for &number in &claim.numbers {
        confinement.confine(board.position(number), &claim.spots);
    }
}

/// What a simpler rule makes of the board under some claims.
fn conclude(
    board: &Board,
    confinement: &Confinement,
    survey: &Survey,
    effort: &Effort,
) -> Result<Option<Deduction>, Stop> {
    if let Some(tally) = survey.tallies.iter().find(|tally| tally.fills == 1)
        && let Finding::Forced(outcome) =
            only_set::examine(board, confinement, tally.group, effort)?
    {
        return Ok(Some(outcome));
    }
    Ok(only_group::find(board, survey))
}

/// What follows from these claims alone, provided that each holds given those before it.
fn replay(
    claims: &[Claim],
    board: &Board,
    first: &Survey,
    effort: &Effort,
) -> Result<Option<Deduction>, Stop> {
    let mut confinement = Confinement::default();
    let mut latest = None;
    for claim in claims {
        // An older survey allows more, so what holds in it holds still.
        if !holds(claim, board, latest.as_ref().unwrap_or(first))
            && !holds(claim, board, latest.insert(Survey::take(board, &confinement, effort)?))
        {
            return Ok(None);
        }
        grant(claim, board, &mut confinement);
    }
    conclude(board, &confinement, &Survey::take(board, &confinement, effort)?, effort)
}

fn holds(claim: &Claim, board: &Board, survey: &Survey) -> bool {
    let claimed: Vec<_> = claim.numbers.iter().map(|&number| board.position(number)).collect();
    match claim.kind {
        ClaimKind::EverySet => survey.tallies.iter().any(|tally| {
            claim.groups == [board.diagram.groups[tally.group].index]
                && claimed.iter().all(|position| tally.common.contains(position))
        }),
        ClaimKind::Together => fitting_any(&claim.spots, survey) == claimed,
    }
}
