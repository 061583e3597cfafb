//! Each refutation against brute force, on random problems that other modules' tests share.

use super::*;
use crate::problem::Sum;
use crate::runtime::{Budget, Options, Rng};

pub(crate) fn budget() -> Budget {
    Budget::start(&Options::default())
}

/// Permutations of up to seven blanks. Some are symmetric, some open, and about half solvable.
pub(crate) fn problems(seed: u64) -> impl Iterator<Item = Problem> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        let (count, step, widest_gap) = (rng.usize(4..=7), rng.i64(1..=3), rng.i64(1..=2));
        let next = |last: &i64| Some(last + step * rng.i64(1..=widest_gap));
        let mut numbers: Vec<i64> = std::iter::successors(Some(-3), next).take(count).collect();
        numbers[0] -= rng.i64(0..=1);
        let (mut planted, mut blanks) = (numbers.clone(), (0..count).collect::<Vec<_>>());
        rng.shuffle(&mut planted);
        let (size, is_ring, open_chance) = (rng.usize(2..=3), rng.u8(..3) == 0, rng.u8(..3));
        let stride = if count % 2 == 0 { 2 } else { 1 };
        let groups = if is_ring { count / stride } else { rng.usize(2..count) };
        let ring_sum = planted[..size].iter().sum();
        let draw = |group: usize| {
            rng.shuffle(&mut blanks);
            let ring = (0..size).map(|at| (group * stride + at) % count);
            let members: Vec<usize> = if is_ring { ring.collect() } else { blanks[..size].into() };
            let sum: i64 = members.iter().map(|&blank| planted[blank]).sum();
            let need = if is_ring { ring_sum } else { sum + i64::from(rng.u8(..8) == 0) };
            let is_open = open_chance == 2 || open_chance == 1 && !is_ring && rng.bool();
            let need = if is_open && is_ring { 0 } else { need };
            Sum { unknown: is_open.then_some(0), ..Sum::new(group, members, need) }
        };
        Problem::of_sums(numbers, (0..count).collect(), (0..groups).map(draw).collect())
    })
}

pub(crate) fn solutions(problem: &Problem) -> Vec<Vec<i64>> {
    fn extend(problem: &Problem, values: &mut Vec<i64>, found: &mut Vec<Vec<i64>>) {
        let mut common = None;
        let holds = |sum: &Sum| {
            excess(sum, values).is_none_or(|it| {
                it == if sum.unknown.is_some() { *common.get_or_insert(it) } else { 0 }
            })
        };
        if !problem.sums.iter().all(holds) {
            return;
        } else if values.len() == problem.numbers.len() {
            found.push(values.clone());
        }
        for number in &problem.numbers {
            if !values.contains(number) {
                values.push(*number);
                extend(problem, values, found);
                values.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(problem, &mut Vec::new(), &mut found);
    found
}

/// By how much a sum's blanks pass its need, once they all have values.
fn excess(sum: &Sum, values: &[i64]) -> Option<i64> {
    Some(sum.blanks.iter().map(|&blank| values.get(blank)).sum::<Option<i64>>()? - sum.need)
}

#[test]
fn only_problems_without_solutions_are_refuted() {
    let mut refuted = [0, 0];
    for problem in problems(3).take(500) {
        let meter = &mut Meter::new(100_000);
        let by_outliers = outliers::refute(&problem.numbers, &equation::equations(&problem), meter);
        let by_any = Refutation::new(&problem).advance(meter);
        let by_any = by_any.filter(|verdict| matches!(verdict, Verdict::Impossible(_)));
        if by_outliers.is_some() || by_any.is_some() {
            assert!(solutions(&problem).is_empty(), "{by_outliers:?} {by_any:?}: {problem:?}");
        }
        refuted[0] +=
            usize::from(matches!(by_outliers, Some(Proof::Outliers { outliers: 1.., .. })));
        refuted[1] += usize::from(by_any.is_some());
    }
    assert!(refuted.iter().all(|&count| count > 20), "too few: {refuted:?}");
}

#[test]
fn a_forced_sum_is_that_of_every_solution() {
    let mut checked = 0;
    for problem in problems(4).take(1500) {
        let Some(open) = problem.sums.iter().find(|sum| sum.unknown.is_some()) else { continue };
        let Some(sum) = problem.sums_of(0).ok().and_then(|range| forced_sum(&problem, 0, range))
        else {
            continue;
        };
        for values in solutions(&problem) {
            assert_eq!(excess(open, &values), Some(sum), "{problem:?}");
            checked += 1;
        }
    }
    assert!(checked > 50, "too few: {checked}");
}
