//! The one line-up: which searches race on a problem, and how the work is divided among them.
//!
//! Each enters if the problem has the [view](crate::problem::views) that it asks for.

use super::backtrack::ClusterSearch;
use super::construct::{Grid, Shuffled};
use super::context::Context;
use super::crossings::Crossings;
use super::dlx::ExactCover;
use super::first::FirstSearch;
use super::halves::Halves;
use super::local::{Descent, Followers, Tabu, Walk};
use super::null_space::{Digits, Exhaustion, Figure, IteratedBeam};
use super::outcome::{Engine, Search};
use super::portfolio::Entrant;
use crate::implied::Refutation;
use crate::problem::Problem;
use crate::problem::views::{Additive, Clusters, Equations, ExactSums, Masked, Permutation};
use crate::propagate::{Branching, Constraints};
use crate::symmetry::effort_on_symmetry;
use crate::tuning::construction::{EFFORT_ON_A_SHAPE, MOST_CELLS_SEARCHED};
use crate::tuning::exact_cover::MOST_ENTRIES;
use crate::tuning::followers::LONGEST_HEAD_START;
use crate::tuning::lineup::{EARLY, FEW_BLANKS, FEW_GROUPS, HANDFUL, MOST_ENTRIES_IN_A_RACE};

/// The entrants of the context's engine, best first.
pub(super) fn entrants<'a>(problem: &'a Problem, context: &Context<'a>) -> Vec<Entrant<'a>> {
    debug_assert!(problem.is_well_formed(), "{problem:?}");
    let Context { kernels, budget, puzzle, engine, .. } = *context;
    let [seed, second_seed] = [0, 1].map(|purpose| context.seed_for(purpose));
    let masked = Masked::of(problem);
    let permutation = masked.and_then(Masked::permutation);
    let clusters = permutation.and_then(Permutation::clusters);
    let crossing = permutation.filter(|_| clusters.is_none());
    let is_crossing = crossing.is_some() || permutation.is_none() && !problem.is_disjoint();
    let figure = masked.filter(|_| is_crossing);
    let blanks = problem.cells.len() as u64;
    // What is not found soon in a small figure is likely not there, and a large one is never proved.
    let (finding, proving) = match crossing {
        Some(_) if blanks <= FEW_BLANKS => (EARLY, u64::MAX),
        Some(_) => (u64::MAX, 5 * EARLY),
        None => (u64::MAX, u64::MAX),
    };
    let symmetry_delay = effort_on_symmetry(problem.cells.len()) / 20;
    let (for_clusters, for_walk) = if problem.sums.len() <= FEW_GROUPS { (1, 2) } else { (4, 1) };

    let first = permutation
        .filter(|_| engine == Engine::First)
        .map(|view| Entrant::new(Search::First, move || Ok(FirstSearch::new(view.problem()))));
    let first_try =
        (engine == Engine::Auto && clusters.is_none() && blanks <= HANDFUL).then(|| {
            let search =
                move || Ok(Branching::new(Constraints::new(problem)?.into()).at_random(seed));
            Entrant::new(Search::Propagation, search).only_to_find().fading_after(1)
        });
    let cluster_search = clusters.map(|view| {
        Entrant::new(Search::Clusters, move || ClusterSearch::of(view, seed, kernels))
            .with_handicap(for_clusters)
    });
    let walk = clusters.map(Clusters::permutation).map(|view| {
        Entrant::new(Search::Walk, move || Walk::<1>::new(view, seed)).with_handicap(for_walk)
    });
    let crossing_walk = crossing.map(|view| {
        Entrant::new(Search::Walk, move || Walk::<4>::new(view, seed))
            .fading_after(finding.min(EARLY + 5000 * blanks))
    });
    let followers = figure.filter(|&view| Followers::suits(view)).map(|view| {
        Entrant::new(Search::Followers, move || Followers::new(view, seed))
            .with_head_start(blanks.saturating_pow(4).min(LONGEST_HEAD_START))
            .fading_after(finding)
    });
    let exact_cover = clusters.map(|view| {
        let most = if engine == Engine::Dlx { MOST_ENTRIES } else { MOST_ENTRIES_IN_A_RACE };
        Entrant::new(Search::ExactCover, move || Ok(ExactCover::new(view, most, seed, kernels)))
    });
    let halves = clusters
        .filter(|&view| Halves::suits(view))
        .map(|view| Entrant::new(Search::Halves, move || Ok(Halves::new(view, seed))));
    let tabu = Equations::of(problem).filter(|_| blanks > 0).map(|view| {
        let tabu = Entrant::new(Search::Tabu, move || Ok(Tabu::new(view, seed, kernels)));
        let prime = EARLY + (10 * blanks).saturating_mul(blanks).min(10 * EARLY);
        match (clusters, crossing) {
            (Some(_), _) => tabu.with_handicap(4),
            (_, Some(_)) => tabu.fading_after(finding.min(prime)),
            _ => tabu,
        }
    });
    let mirror = figure.map(|view| {
        Entrant::metered(Search::Mirror, move |meter| {
            Figure::of(view, puzzle)?.mirrored(second_seed, kernels, meter, budget)
        })
        .delayed_by(symmetry_delay)
        .fading_after(finding)
    });
    let beam = figure.map(|view| {
        Entrant::new(Search::Beam, move || IteratedBeam::new(view, seed, kernels))
            .fading_after(finding)
    });
    let is_tight = problem.sums.len() >= problem.cells.len();
    let digits = figure.map(|view| {
        Entrant::new(Search::Digits, move || Digits::new(view, puzzle, seed, kernels, budget))
            .delayed_by(symmetry_delay)
            // With more sums than blanks, swaps and beams have no chance that it could hold up.
            .fading_after(if is_tight { finding } else { finding.min(30 * EARLY) })
    });
    let is_searched = crossing.is_some() && problem.cells.len() <= MOST_CELLS_SEARCHED;
    let shuffled = puzzle.filter(|it| is_searched && Grid::of(it).is_some()).map(|puzzle| {
        Entrant::metered(Search::Construction, move |it| Shuffled::new(puzzle, seed, it, budget))
            .delayed_by(EFFORT_ON_A_SHAPE)
    });
    // A Kakuro or a Sudoku yields to propagation, and hardly ever to swaps.
    let is_logical = problem.repeats_freely() && !problem.constraints.is_empty();
    let for_descent = if is_logical { 8 } else { 1 };
    // Where tabu cannot run, a second seed takes its turns.
    let seeds = [Some(seed), tabu.is_none().then_some(second_seed)].into_iter().flatten();
    let descents = seeds.filter(|_| permutation.is_none() && blanks > 0).filter_map(|seed| {
        let view = Additive::of(problem)?;
        Some(
            Entrant::new(Search::WeightedSwaps, move || Ok(Descent::new(view, seed)))
                .with_handicap(for_descent),
        )
    });
    let refutation = clusters.is_none().then(|| {
        Entrant::new(Search::ImpliedSums, move || Ok(Refutation::new(problem)))
            .with_handicap(4)
            .fading_after(5 * EARLY)
    });
    let exhaustion = ExactSums::of(problem).filter(|_| is_crossing).map(|view| {
        Entrant::metered(Search::Exhaustion, move |it| Exhaustion::new(view, kernels, it, budget))
    });
    let crossings = ExactSums::of(problem).filter(|&it| is_crossing && Crossings::suits(it));
    let crossings = crossings.map(|view| {
        Entrant::metered(Search::Crossings, move |it| Crossings::new(view, kernels, it, budget))
    });
    let propagation = (clusters.is_none() || engine == Engine::Backtrack).then(|| {
        Entrant::new(Search::Propagation, move || Branching::for_any(problem, seed))
            .with_handicap(if crossing.is_some() { 2 } else { 1 })
            .fading_after(proving)
    });

    let finders = [followers, cluster_search, walk, crossing_walk, exact_cover, tabu];
    let finders = finders
        .into_iter()
        .chain([halves, mirror, beam, digits, shuffled])
        .flatten()
        .chain(descents);
    let mut provers = [refutation, exhaustion, crossings, propagation];
    // What the first try does not solve at once, it has mostly found to have no solution.
    let early_provers = provers.each_mut().map(|it| it.take_if(|_| first_try.is_some()));
    let early = [first, first_try].into_iter().chain(early_provers).flatten();
    let all = early.chain(finders).chain(provers.into_iter().flatten());
    let entered = all.filter(|entrant| context.runs(entrant.search));
    // The handicaps weigh one engine's searches against another's.
    entered.map(|it| if engine == Engine::Auto { it } else { it.with_handicap(1) }).collect()
}
