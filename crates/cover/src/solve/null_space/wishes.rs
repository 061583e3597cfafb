//! A few givens and domains, kept apart from the blank figure for the search by digits.

use std::collections::BTreeMap;

use model::Puzzle;

use super::classes::Classes;
use crate::problem::views::Masked;
use crate::problem::{Equation, Problem, Sum};
use crate::runtime::Rng;
use crate::tuning::digits::MOST_WISHES;

pub(super) struct Wishes {
    /// The figure's cell for each blank of the problem.
    pub blanks: Vec<usize>,
    /// Some cells, each with the ranks that it may take, ascending.
    wishes: Vec<(usize, Vec<usize>)>,
}

impl Wishes {
    /// The figure of the `puzzle` that the problem is all of, or else of the problem alone, with
    /// every cell blank; and what was taken out of it. `None` if that is too much.
    pub fn split(view: Masked, puzzle: Option<&Puzzle>) -> Option<(Problem, Self)> {
        let problem = view.problem();
        let (givens, blanks) = match puzzle {
            Some(puzzle) => (puzzle.fixed_cells().into_owned(), problem.cells.clone()),
            None => (vec![None; problem.cells.len()], (0..problem.cells.len()).collect()),
        };
        if givens.len() - blanks.len() + problem.domains.len() > MOST_WISHES {
            return None;
        }
        let mut pool: Vec<i64> = givens.iter().flatten().chain(&problem.numbers).copied().collect();
        pool.sort_unstable();
        let whole = |sum: &Sum| {
            let group = puzzle.map_or(&[][..], |puzzle| puzzle.groups()[sum.group].cells());
            let given = || group.iter().filter_map(|&cell| Some((cell, givens[cell]?)));
            let cells = sum.blanks.iter().map(|&blank| blanks[blank]).chain(given().map(|it| it.0));
            let need = sum.need + given().map(|it| it.1).sum::<i64>();
            Sum { blanks: cells.collect(), need, ..*sum }
        };
        let sums = problem.sums.iter().map(whole).collect();
        let given = |cell: usize| Some((cell, vec![pool.binary_search(&givens[cell]?).ok()?]));
        let held =
            |blank: usize| Some((blanks[blank], problem.domain(blank)?.ranks(&pool).collect()));
        let wishes = (0..givens.len()).filter_map(given).chain((0..blanks.len()).filter_map(held));
        let wishes = wishes.collect();
        let figure = Problem::of_sums(pool, (0..givens.len()).collect(), sums);
        (!figure.has_repeats()).then_some((figure, Self { blanks, wishes }))
    }

    /// The next digit of each orbit whose wishes rule some out, drawn from those that are left.
    /// `None` if one has none left. Each cell's digits `so_far` make one of `count` numbers.
    pub fn pins(
        &self,
        orbits: &Classes,
        so_far: impl Fn(usize) -> usize,
        count: usize,
        base: usize,
        rng: &mut Rng,
    ) -> Option<Vec<Equation>> {
        let ranks_per_digit = orbits.of.len() / (count * base);
        let mut left = BTreeMap::<usize, Vec<usize>>::new();
        for (cell, ranks) in &self.wishes {
            let digits = left.entry(orbits.of[*cell]).or_insert_with(|| (0..base).collect());
            digits.retain(|digit| {
                let from = (so_far(*cell) * base + digit) * ranks_per_digit;
                let next = ranks.get(ranks.partition_point(|&rank| rank < from));
                next.is_some_and(|&rank| rank < from + ranks_per_digit)
            });
        }
        let narrowed = left.into_iter().filter(|it| it.1.len() < base);
        narrowed.map(|it| Some(Equation::new([(it.0, 1)], *rng.choice(&it.1)? as i64))).collect()
    }
}
