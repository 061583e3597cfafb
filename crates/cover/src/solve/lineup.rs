//! Which searches each engine races, on which kind of problem.

use super::backtrack::ClusterSearch;
use super::context::Context;
use super::dlx::{self, ExactCover};
use super::first::FirstSearch;
use super::local::{Tabu, Walk};
use super::null_space::{Digits, Exhaustion, Figure, IteratedBeam, effort_on_symmetry};
use super::outcome::Engine;
use super::portfolio::Entrant;
use crate::implied::Refutation;
use crate::problem::Problem;
use crate::propagate::{Branching, Constraints};
use crate::runtime::Stop;

/// In a race, exact cover drops out past so many entries: other searches do better by then.
const MOST_ENTRIES_IN_A_RACE: usize = 2_000_000;
/// Backtracking is the stronger among so few groups, and the walk among more.
const FEW_GROUPS: usize = 16;
/// The walk suits groups that cross if they have this many blanks, most of which lie in two.
const LONG_GROUP: usize = 12;
/// Up to here a complete search of overlapping groups has a fair chance of ending.
const FEW_BLANKS: u64 = 40;
/// So few blanks are filled in less time than most searches take to set up.
const HANDFUL: u64 = 14;
/// The work in which a search that suits an easy problem finishes it.
const EARLY: u64 = 2_000_000;

/// The entrants, best first. `is_separate` says that the groups share no blank and state their sums.
pub(super) fn entrants<'a>(
    problem: &'a Problem,
    engine: Engine,
    is_separate: bool,
    context: &Context<'a>,
) -> Vec<Entrant<'a>> {
    let Context { kernels, budget, puzzle, .. } = *context;
    let [seed, second_seed] = [0, 1].map(|purpose| context.seed_for(purpose));
    let clusters =
        || Entrant::new(Engine::Backtrack, move || ClusterSearch::of(problem, seed, kernels));
    let propagation = || Entrant::new(Engine::Backtrack, move || Branching::for_any(problem, seed));
    let refutation = || Entrant::new(Engine::Backtrack, move || Ok(Refutation::new(problem)));
    let exact_cover = |most_entries| {
        Entrant::new(Engine::Dlx, move || Ok(ExactCover::new(problem, most_entries, seed, kernels)))
    };
    let walk = || Entrant::new(Engine::Local, move || Ok(Walk::<1>::new(problem, seed)));
    let crossing_walk = || {
        Entrant::new(Engine::Local, move || {
            let terms: usize = problem.sums.iter().map(|sum| sum.blanks.len()).sum();
            let suits = !problem.is_open()
                && terms >= LONG_GROUP * problem.sums.len()
                && 2 * terms <= 5 * problem.numbers.len()
                && problem.degrees().iter().all(|&degree| degree <= 4);
            suits.then(|| Walk::<4>::new(problem, seed)).ok_or(Stop::Effort)
        })
    };
    let tabu = |seed| Entrant::new(Engine::Local, move || Ok(Tabu::new(problem, seed, kernels)));
    let exhaustion = || {
        Entrant::metered(Engine::Backtrack, move |it| Exhaustion::new(problem, kernels, it, budget))
    };
    let beam = || Entrant::new(Engine::Local, move || IteratedBeam::new(problem, seed, kernels));
    let mirror = || {
        Entrant::metered(Engine::Local, move |meter| {
            let figure = Figure::of(problem, puzzle).ok_or(Stop::Effort)?;
            figure.mirrored(second_seed, kernels, meter, budget)
        })
    };
    let digits =
        || Entrant::new(Engine::Local, move || Digits::new(problem, seed, kernels, budget));
    let blanks = problem.numbers.len() as u64;
    // What is not found soon in a small problem is likely not there, and a large one is never proved.
    let (finding, proving) =
        if blanks <= FEW_BLANKS { (EARLY, u64::MAX) } else { (u64::MAX, 5 * EARLY) };
    let delay = effort_on_symmetry(problem.numbers.len()) / 20;
    let finders = || {
        [
            crossing_walk().fading_after(finding.min(EARLY + 5000 * blanks)),
            tabu(seed).fading_after(
                finding.min(EARLY + (10 * blanks).saturating_mul(blanks).min(10 * EARLY)),
            ),
            mirror().delayed_by(delay).fading_after(finding),
            beam().fading_after(finding),
            digits().delayed_by(delay).fading_after(finding.min(30 * EARLY)),
        ]
    };
    match (engine, is_separate) {
        (Engine::First, _) => vec![Entrant::new(engine, move || Ok(FirstSearch::new(problem)))],
        (Engine::Dlx, _) => vec![exact_cover(dlx::MOST_ENTRIES)],
        (Engine::Backtrack, true) => vec![clusters(), propagation()],
        (Engine::Backtrack, false) => vec![refutation(), exhaustion(), propagation()],
        (Engine::Local, true) => vec![walk(), tabu(seed)],
        (Engine::Local, false) => finders().into(),
        (_, true) => {
            let (for_clusters, for_walk) =
                if problem.sums.len() <= FEW_GROUPS { (1, 2) } else { (4, 1) };
            vec![
                clusters().with_handicap(for_clusters),
                walk().with_handicap(for_walk),
                exact_cover(MOST_ENTRIES_IN_A_RACE),
                tabu(seed).with_handicap(4),
            ]
        }
        (_, false) => {
            let provers = [
                refutation().with_handicap(4).fading_after(5 * EARLY),
                exhaustion(),
                propagation().with_handicap(2).fading_after(proving),
            ];
            let glance = (blanks <= HANDFUL).then(|| {
                let search =
                    move || Ok(Branching::new(Constraints::new(problem)?.into()).at_random(seed));
                Entrant::new(Engine::Backtrack, search).only_to_find().fading_after(1)
            });
            glance.into_iter().chain(finders()).chain(provers).collect()
        }
    }
}
