//! Fills blanks whose numbers are known, leaving a smaller problem.

use crate::search::{Demand, Problem};

/// For each blank the number that it must hold, as the last blank of some group, if there is one.
/// `None` if such a number is not free.
pub(super) fn forced_numbers(problem: &Problem) -> Option<Vec<Option<i64>>> {
    let holders = problem.holders();
    let mut lacks: Vec<_> = problem.demands.iter().map(|d| (d.blanks.len(), d.need)).collect();
    let mut ready: Vec<usize> = (0..lacks.len()).filter(|&index| lacks[index].0 == 1).collect();
    let mut values = vec![None; problem.cells.len()];
    let mut is_taken = vec![false; problem.numbers.len()];
    while let Some(index) = ready.pop() {
        let mut blanks = problem.demands[index].blanks.iter();
        let Some(&blank) = blanks.find(|&&blank| values[blank].is_none()) else { continue };
        let number = lacks[index].1;
        if std::mem::replace(&mut is_taken[problem.numbers.binary_search(&number).ok()?], true) {
            return None;
        }
        values[blank] = Some(number);
        for &holder in &holders[blank] {
            let (blanks, need) = &mut lacks[holder];
            (*blanks, *need) = (*blanks - 1, need.saturating_sub(number));
            match blanks {
                0 if *need != 0 => return None,
                1 => ready.push(holder),
                _ => {}
            }
        }
    }
    Some(values)
}

/// What is left of a closed problem when some blanks hold `values`, which break no sum.
pub(super) fn remainder(problem: &Problem, values: &[Option<i64>]) -> Problem {
    let mut taken: Vec<i64> = values.iter().flatten().copied().collect();
    taken.sort_unstable();
    let mut taken = taken.into_iter().peekable();
    let numbers = problem.numbers.iter().filter(|&number| taken.next_if_eq(number).is_none());

    let (mut cells, mut renumbered) = (Vec::new(), Vec::with_capacity(values.len()));
    for (&cell, value) in problem.cells.iter().zip(values) {
        renumbered.push(cells.len());
        if value.is_none() {
            cells.push(cell);
        }
    }
    let reduce = |demand: &Demand| {
        let filled = demand.blanks.iter().filter_map(|&blank| values[blank]);
        let open = demand.blanks.iter().filter(|&&blank| values[blank].is_none());
        let blanks: Vec<usize> = open.map(|&blank| renumbered[blank]).collect();
        let need = filled.fold(demand.need, i64::saturating_sub);
        (!blanks.is_empty()).then_some(Demand { blanks, need, ..*demand })
    };
    let demands = problem.demands.iter().filter_map(reduce).collect();
    Problem { numbers: numbers.copied().collect(), cells, demands }
}
