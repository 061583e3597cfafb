//! Hard: groups claim certain numbers, so that no other cell can have them.
//!
//! A group claims a number that all its fills hold. Several groups together claim the numbers that
//! fit them, if those are only just enough for their blanks. Either way every solution puts the
//! numbers there. Claims rule out fills elsewhere, which may bring further claims, until a simpler
//! rule places a number. A number that is repeated is claimed only with all its copies.

use super::only_set::Finding;
use super::{matching, only_group, only_set};
use crate::generate::board::Board;
use crate::generate::deduction::{Claim, ClaimKind, Deduction, Rule};
use crate::generate::fills::Confinement;
use crate::generate::survey::{Survey, Tally};
use crate::runtime::{Meter, Stop};

/// With `tidy`, drops each claim that the deduction can do without.
pub(super) fn find(
    board: &Board,
    survey: &Survey,
    tidy: bool,
    meter: &mut Meter,
) -> Result<Option<Deduction>, Stop> {
    let Some((mut claims, mut outcome)) = accumulate(board, survey, meter)? else {
        return Ok(None);
    };
    for index in (0..claims.len()).rev().filter(|_| tidy) {
        let claim = claims.remove(index);
        match replay(&claims, board, survey, meter)? {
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
    meter: &mut Meter,
) -> Result<Option<(Vec<Claim>, Deduction)>, Stop> {
    let (mut claims, mut confinement) = (Vec::new(), Confinement::default());
    let mut latest = None;
    loop {
        let survey = latest.as_ref().unwrap_or(first);
        let granted = claims.len();
        for claim in candidates(board, survey, meter)? {
            let rules_out = |&number: &i64| {
                let position = board.copies(number).start;
                let mut others =
                    board.open_classes().filter(|class| !claim.classes.contains(class));
                others.any(|class| confinement.allows(class, position))
                    || (board.has_spares() && !confinement.is_claimed(position))
            };
            if claim.numbers.iter().any(rules_out) {
                grant(&claim, board, &mut confinement);
                claims.push(claim);
            }
        }
        if claims.len() == granted {
            return Ok(None);
        }
        let survey = latest.insert(Survey::take(board, &confinement, meter)?);
        if let Some(outcome) = conclude(board, &confinement, survey, meter)? {
            return Ok(Some((claims, outcome)));
        }
    }
}

/// A claim to numbers in one class alone, which places them.
pub(super) fn needed(board: &Board, survey: &Survey) -> Option<Deduction> {
    let mut in_every_set = survey.tallies.iter().filter_map(|tally| every_set(board, tally));
    let mut just_enough =
        board.open_classes().filter(|&at| survey.fits[at].len() == board.room[at]);
    let claim = in_every_set
        .find(|claim| claim.classes.len() == 1)
        .or_else(|| just_enough.next().map(|class| together(board, survey, vec![class])))?;
    let placement = |&number| board.placement(claim.classes[0], number);
    let (groups, placements) =
        (claim.groups.clone(), claim.numbers.iter().map(placement).collect());
    Some(Deduction { rule: Rule::Needed { claims: [claim] }, groups, placements })
}

fn candidates(board: &Board, survey: &Survey, meter: &mut Meter) -> Result<Vec<Claim>, Stop> {
    let mut sets = matching::hall_sets(board, survey, meter)?;
    let open_classes = board.open_classes().count();
    sets.retain(|classes| classes.len() < open_classes || board.has_spares());
    let in_every_set = survey.tallies.iter().filter_map(|tally| every_set(board, tally));
    Ok(in_every_set.chain(sets.into_iter().map(|set| together(board, survey, set))).collect())
}

fn every_set(board: &Board, tally: &Tally) -> Option<Claim> {
    let has_all = |number: &i64| board.copies(*number).all(|at| tally.common.contains(&at));
    let numbers: Vec<_> = tally.common.iter().map(|&at| board.free[at]).filter(has_all).collect();
    (!numbers.is_empty()).then(|| {
        let (groups, classes) =
            (vec![board.index_of(tally.group)], board.open_classes_of(tally.group));
        claim(board, ClaimKind::EverySet, groups, classes.collect(), numbers)
    })
}

fn together(board: &Board, survey: &Survey, classes: Vec<usize>) -> Claim {
    let (groups, numbers) = (board.groups_through(&classes), fitting_any(&classes, board, survey));
    claim(board, ClaimKind::Together, groups, classes, numbers)
}

fn claim(
    board: &Board,
    kind: ClaimKind,
    groups: Vec<usize>,
    classes: Vec<usize>,
    numbers: Vec<i64>,
) -> Claim {
    let cells = classes.iter().flat_map(|&class| board.cells_of(class)).collect();
    Claim { kind, groups, cells, numbers, classes }
}

fn fitting_any(classes: &[usize], board: &Board, survey: &Survey) -> Vec<i64> {
    let mut fitting: Vec<_> = classes.iter().flat_map(|&class| &survey.fits[class]).collect();
    fitting.sort_unstable();
    fitting.dedup();
    fitting.into_iter().map(|&position| board.free[position]).collect()
}

fn grant(claim: &Claim, board: &Board, confinement: &mut Confinement) {
    for &number in &claim.numbers {
        board.copies(number).for_each(|position| confinement.confine(position, &claim.classes));
    }
}

/// What a simpler rule makes of the board under some claims.
fn conclude(
    board: &Board,
    confinement: &Confinement,
    survey: &Survey,
    meter: &mut Meter,
) -> Result<Option<Deduction>, Stop> {
    if let Some(tally) = survey.tallies.iter().find(|tally| tally.fills == 1)
        && let Finding::Forced(outcome) = only_set::examine(board, confinement, tally.group, meter)?
    {
        return Ok(Some(outcome));
    }
    Ok(only_group::find(board, confinement, survey))
}

/// What follows from these claims alone, provided that each holds given those before it.
fn replay(
    claims: &[Claim],
    board: &Board,
    first: &Survey,
    meter: &mut Meter,
) -> Result<Option<Deduction>, Stop> {
    let mut confinement = Confinement::default();
    let mut latest = None;
    for claim in claims {
        // An older survey allows more, so what holds in it holds still.
        if !holds(claim, board, latest.as_ref().unwrap_or(first))
            && !holds(claim, board, latest.insert(Survey::take(board, &confinement, meter)?))
        {
            return Ok(None);
        }
        grant(claim, board, &mut confinement);
    }
    conclude(board, &confinement, &Survey::take(board, &confinement, meter)?, meter)
}

fn holds(claim: &Claim, board: &Board, survey: &Survey) -> bool {
    match claim.kind {
        ClaimKind::EverySet => survey.tallies.iter().any(|tally| {
            let mut claimed = claim.numbers.iter().flat_map(|&number| board.copies(number));
            claim.groups == [board.index_of(tally.group)]
                && claimed.all(|position| tally.common.contains(&position))
        }),
        ClaimKind::Together => fitting_any(&claim.classes, board, survey) == claim.numbers,
    }
}
