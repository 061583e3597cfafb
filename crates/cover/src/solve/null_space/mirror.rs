//! Halves a problem by pairing its cells, to hold numbers that mirror each other in the pool.
//!
//! Suppose that every group asks for the average, and the pairs come from a symmetry of the blank
//! figure. Then a group is right whenever its image is, and one that is its own image is right
//! whatever the numbers. Givens need not be symmetric: each just settles its mate as well.
//! There may be solutions though none is of this kind, so this proves nothing.

use rustc_hash::{FxHashMap, FxHashSet};

use super::beam::Goal;
use super::iterated_beam::{IteratedBeam, Lead, Source};
use super::{Scale, without_repeats};
use crate::collections::Lists;
use crate::problem::views::Masked;
use crate::problem::{Equation, Problem, equation};
use crate::runtime::{Budget, Meter, Rng, Stop};
use crate::simd::Kernels;
use crate::solve::complement;
use crate::symmetry::{Map, RandomSymmetries, Symmetry, effort_on_symmetry, fixed_points};
use model::Puzzle;

use crate::tuning::mirror::MOST_LEADS;

/// A problem together with the givens that were taken out of it.
pub(in crate::solve) struct Figure<'a> {
    problem: &'a Problem,
    givens: Vec<Option<i64>>,
    cell_of_blank: Vec<usize>,
    groups: Vec<Vec<usize>>,
    /// What two numbers that mirror each other add up to.
    pair_sum: i64,
}

impl<'a> Figure<'a> {
    /// The figure of the `puzzle` that the problem is all of, or else of the problem alone.
    /// It gives up unless the pool is its own mirror image, and each stated sum is the average.
    pub fn of(view: Masked<'a>, puzzle: Option<&Puzzle>) -> Result<Self, Stop> {
        let problem = view.problem();
        let blanks = Some(problem.cells.len())
            .filter(|&it| it <= 2 * Goal::MOST_BLANKS)
            .ok_or(Stop::Effort)?;
        let (givens, cell_of_blank, groups): (_, _, Vec<(Option<i64>, &[usize])>) = match puzzle {
            Some(puzzle) => (
                puzzle.fixed_cells().into_owned(),
                problem.cells.clone(),
                (puzzle.lower().unit_equations())
                    .map(|it| (it.total.0.is_none().then_some(it.total.1), it.cells))
                    .collect(),
            ),
            None => {
                let sums = problem.sums.iter();
                let groups =
                    sums.map(|it| ((it.unknown.is_none()).then_some(it.need), &it.blanks[..]));
                (vec![None; blanks], (0..blanks).collect(), groups.collect())
            }
        };
        let mut pool: Vec<i64> = givens.iter().flatten().chain(&problem.numbers).copied().collect();
        pool.sort_unstable();
        let pair_sum = complement::pair_sum(&pool).ok_or(Stop::Effort)?;
        let is_average = |&(sum, cells): &(Option<i64>, &[usize])| {
            sum.is_none_or(|sum| 2 * i128::from(sum) == i128::from(pair_sum) * cells.len() as i128)
        };
        let suits = pool.len() <= 4 * Goal::MOST_BLANKS && groups.iter().all(is_average);
        let groups = suits
            .then(|| groups.iter().map(|group| group.1.to_vec()).collect())
            .ok_or(Stop::Effort)?;
        Ok(Self { problem, givens, cell_of_blank, groups, pair_sum })
    }

    /// A search of the few pairings that leave the shortest equations.
    pub fn mirrored(
        &self,
        seed: u64,
        kernels: Kernels,
        meter: &mut Meter,
        budget: &Budget,
    ) -> Result<IteratedBeam, Stop> {
        let mut rng = Rng::with_seed(seed);
        let equations = equation::equations(self.problem);
        let terms: usize = equations.iter().map(|equation| equation.terms.len()).sum();
        let mut leads = Vec::new();
        for mates in self.pairings(&mut rng, meter, budget)? {
            if meter.spend(20 * terms, budget).is_err() {
                break;
            }
            leads.extend(self.lead(&mates, &equations));
        }
        leads.sort_by_key(|lead| lead.0);
        leads.dedup_by_key(|lead| lead.0);
        let leads = leads.into_iter().take(MOST_LEADS).map(|lead| lead.1).collect();
        Ok(IteratedBeam::following(leads, rng, kernels))
    }

    /// Ways to give each cell a mate, which for one cell at most is the cell itself.
    fn pairings(
        &self,
        rng: &mut Rng,
        meter: &mut Meter,
        budget: &Budget,
    ) -> Result<Vec<Map>, Stop> {
        let cells = self.givens.len();
        // Givens that mirror each other must be mates, so the symmetries must keep them together.
        let cell_of: FxHashMap<i64, usize> =
            (0..cells).filter_map(|cell| Some((self.givens[cell]?, cell))).collect();
        let given_pairs = (0..cells).filter_map(|cell| {
            let mate = *cell_of.get(&(self.pair_sum - self.givens[cell]?))?;
            (cell <= mate)
                .then(|| (Some(cell), if cell < mate { vec![cell, mate] } else { vec![cell] }))
        });
        let groups = self.groups.iter().map(|group| (None, group.clone()));
        let sets: Vec<_> = groups.chain(given_pairs).collect();
        let symmetry = meter.within(effort_on_symmetry(cells), |it| {
            Symmetry::find(&vec![(); cells], &sets, it, budget)
        })?;
        let mut symmetries = RandomSymmetries::new(&symmetry, rng, meter).ok_or(Stop::Effort)?;

        let (turns, mirrors): (Vec<Map>, Vec<Map>) =
            symmetries.involutions(rng, meter).into_iter().partition(|map| fixed_points(map) <= 1);
        let holders = Lists::new(cells, || {
            let groups = self.groups.iter().enumerate();
            groups.flat_map(|(index, group)| group.iter().map(move |&cell| (cell, index)))
        });
        let mut pairings = Vec::new();
        for mirror in mirrors.iter().filter(|map| 4 * fixed_points(map) <= cells) {
            meter.burn(30 * cells);
            let slab = self.slab(mirror, &holders, rng);
            let keeps_slab = |turn: &&Map| (0..cells).all(|cell| slab[turn[cell]] == slab[cell]);
            pairings.extend(turns.iter().find(keeps_slab).map(|turn| {
                (0..cells).map(|cell| if slab[cell] { turn[cell] } else { mirror[cell] }).collect()
            }));
        }
        pairings.extend(turns);
        Ok(pairings)
    }

    /// The cells that a mirror cannot pair: those on it, and a layer to each side, which the groups
    /// across it need if they are to balance. A half turn pairs these instead.
    fn slab(&self, mirror: &Map, holders: &Lists, rng: &mut Rng) -> Vec<bool> {
        let mut slab: Vec<bool> = (0..mirror.len()).map(|cell| mirror[cell] == cell).collect();
        let mut is_done: Vec<bool> =
            self.groups.iter().map(|group| group.iter().any(|&cell| slab[cell])).collect();
        let others: Vec<usize> = (0..slab.len()).filter(|&cell| !slab[cell]).collect();
        let mut reached: Vec<usize> = rng.choice(&others).copied().into_iter().collect();
        while let Some(cell) = reached.pop() {
            (slab[cell], slab[mirror[cell]]) = (true, true);
            for &group in &holders[cell] {
                if !std::mem::replace(&mut is_done[group], true) {
                    reached.extend(&self.groups[group]);
                }
            }
        }
        slab
    }

    /// The problem with one blank for each pair, and the size of its equations. `None` if the
    /// pairs do not agree with the givens.
    fn lead(&self, mates: &Map, equations: &[Equation]) -> Option<(usize, Lead)> {
        let mut sources: Vec<Source> = Vec::with_capacity(mates.len());
        let (mut pairs, mut spent) = (0, FxHashSet::default());
        for (cell, &mate) in mates.iter().enumerate() {
            let mirrored = self.givens[mate].map(|given| self.pair_sum - given);
            sources.push(match (self.givens[cell], mirrored, sources.get(mate)) {
                (Some(given), Some(mirrored), _) if given != mirrored => return None,
                (Some(given), ..) => Source::Number(given),
                (None, ..) if mirrored.is_some() || cell == mate => {
                    let number = mirrored.unwrap_or(self.pair_sum / 2);
                    self.problem.numbers.binary_search(&number).ok()?;
                    spent.insert(number).then_some(Source::Number(number))?
                }
                (None, _, Some(&Source::Blank(pair))) => Source::Opposite(pair),
                (None, ..) => {
                    pairs += 1;
                    Source::Blank(pairs - 1)
                }
            });
        }
        let sources: Vec<Source> = self.cell_of_blank.iter().map(|&cell| sources[cell]).collect();
        let mut numbers = self.problem.numbers.clone();
        numbers.retain(|number| !spent.contains(number));
        let scale = Scale::of(&numbers, Goal::MOST_PLACES)?;
        let fold = |equation: &Equation| {
            let mut total = equation.total;
            let terms = equation.terms.iter().filter_map(|&(blank, times)| {
                let (term, known) = match sources[blank] {
                    Source::Number(number) => (None, number),
                    Source::Blank(pair) => (Some((pair, times)), 0),
                    Source::Opposite(pair) => (Some((pair, -times)), self.pair_sum),
                };
                total -= times * known;
                term
            });
            let terms: Vec<_> = terms.collect();
            scale.equation(&Equation::new(terms, total))
        };
        let folded = equations.iter().map(fold).collect::<Option<Vec<_>>>()?;
        let folded = without_repeats(folded.into_iter());
        let size = folded.iter().map(|equation| equation.terms.len()).sum();
        Some((size, Lead::new(self.problem, Goal::new(scale, pairs, folded), sources)?))
    }
}
