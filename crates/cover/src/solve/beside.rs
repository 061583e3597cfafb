//! Lets a problem's own race take turns with races on easier problems, whose solutions may be its own.

use std::iter::{once, repeat, successors};

use super::context::Context;
use super::images::Images;
use super::lineup::entrants;
use super::outcome::Search;
use super::portfolio::Race;
use super::selection;
use super::trial::Trials;
use crate::problem::Problem;
use crate::problem::views::{ExactSums, Masked, Permutation};
use crate::runtime::{Rng, Verdict};
use crate::tuning::parts::TURN;
use crate::tuning::trial::{FIRST_TURN, LONGEST_TURN};

/// What came of a turn on the easier problems.
enum Turn {
    Settled(Verdict, Search),
    Open,
    /// They promise nothing more.
    Spent,
}

/// Gives each side the same `turns`, until one has a verdict or the context's effort is spent.
fn take_turns(
    mut own: Race,
    turns: impl Iterator<Item = u64>,
    context: &Context,
    mut easier: impl FnMut(u64) -> Turn,
) -> (Verdict, Search) {
    let mut left = context.effort;
    for turn in turns {
        let turn = turn.min(left);
        left -= turn;
        if let Some(settled) = own.go_on(&mut { turn }, context.budget) {
            return settled;
        }
        match easier(turn) {
            Turn::Settled(verdict, by) => return (verdict, by),
            Turn::Spent if own.is_over() => break,
            _ if left == 0 => break,
            _ => {}
        }
    }
    own.given_up()
}

/// An easier problem is for every search, also where only some are wanted.
fn afresh<'a>(seed: u64, context: &Context<'a>) -> Context<'a> {
    Context { seed, is_wanted: &|_| true, ..*context }
}

/// With [selections](selection) of its numbers, each turn a little longer than the last.
pub(super) fn selections(
    own: Race,
    problem: &Problem,
    total: i64,
    context: &Context,
) -> (Verdict, Search) {
    let mut rng = Rng::with_seed(context.seed);
    let turns = successors(Some(TURN / 16), |turn| Some(TURN.max(turn.saturating_add(turn / 8))));
    take_turns(own, turns, context, |mut effort| {
        while effort > 0 {
            let Some(selected) = selection::selected(problem, total, &mut rng) else {
                return Turn::Spent;
            };
            effort = effort.saturating_sub(problem.numbers.len() as u64);
            let mut race = Race::new(entrants(&selected, &afresh(rng.u64(..), context)));
            match race.go_on(&mut effort, context.budget) {
                Some((Verdict::Impossible(_), _)) | None => {}
                Some((verdict, _)) => return Turn::Settled(verdict, Search::Selection),
            }
        }
        Turn::Open
    })
}

/// With the problem `relaxed` of its domains, begun anew after each solution that has no
/// [image](super::images) within them. If there are no images, numbers are drawn for those blanks too.
pub(super) fn images(
    own: Race,
    masked: Masked,
    relaxed: Permutation,
    context: &Context,
) -> (Verdict, Search) {
    let start = |seed| Race::new(entrants(relaxed.problem(), &afresh(seed, context)));
    let (mut begun, mut seeds) = (None, (0..).map(|it| context.seed_for(it)));
    // One round settles a small problem, before a second race could be set up.
    take_turns(own, once(1).chain(repeat(TURN)), context, |_| {
        let (images, loose) = begun.get_or_insert_with(|| {
            (Images::new(masked, relaxed, context.seed), start(context.seed))
        });
        let mut effort = TURN;
        while let Some((verdict, by)) = loose.go_on(&mut effort, context.budget) {
            let Verdict::Found(values) = verdict else { return Turn::Settled(verdict, by) };
            match images.suiting(values, context.budget) {
                Ok(Some(image)) => return Turn::Settled(Verdict::Found(image), Search::Images),
                Ok(None) => {}
                Err(stop) => return Turn::Settled(Verdict::Stopped(stop), Search::Images),
            }
            let (seed, mut effort) = (seeds.next().unwrap_or_default(), 2 * loose.work());
            if let Some((pinned, mut values)) = images.pinned() {
                let context = Context { puzzle: None, ..afresh(seed, context) };
                let mut race = Race::new(entrants(&pinned, &context));
                if let Some((Verdict::Found(found), _)) = race.go_on(&mut effort, context.budget) {
                    relaxed.problem().adopt(&pinned, &found, &mut values);
                    return Turn::Settled(Verdict::Found(values), Search::Images);
                }
            }
            *loose = start(seed);
        }
        if loose.is_over() { Turn::Spent } else { Turn::Open }
    })
}

/// With [trials](super::trial) of its unknown sum, each turn twice as long as the last.
pub(super) fn trials(
    own: Race,
    view: ExactSums,
    context: &Context,
    solve: fn(&Problem, &Context) -> (Verdict, Search),
) -> (Verdict, Search) {
    let (mut rng, mut trials) = (Rng::with_seed(context.seed), None);
    let turns = successors(Some(FIRST_TURN), |turn| Some(turn.saturating_mul(2)));
    take_turns(own, turns, context, |turn| {
        let trials = trials.get_or_insert_with(|| Trials::new(view));
        if let Some(tried) = trials.as_mut().and_then(|it| it.next(&mut rng)) {
            // Beyond that length a trial seldom helps, and a proof may need the time.
            let effort = turn.min(LONGEST_TURN).max(turn / 8);
            let context = Context { effort, ..afresh(rng.u64(..), context) };
            if let (found @ Verdict::Found(_), _) = solve(&tried, &context) {
                return Turn::Settled(found, Search::TrialSums);
            }
        }
        match context.budget.check() {
            Err(stop) => Turn::Settled(Verdict::Stopped(stop), Search::TrialSums),
            Ok(()) if turn >= LONGEST_TURN => Turn::Spent,
            Ok(()) => Turn::Open,
        }
    })
}
