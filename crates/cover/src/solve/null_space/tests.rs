//! The searches against brute force, each by itself: in a race another might hide its faults.

use super::*;
use crate::implied::tests::{budget, problems, solutions};
use crate::problem::views::{ExactSums, Masked};
use crate::runtime::{Meter, Searcher, Simd, Verdict};
use crate::simd::Kernels;

const EFFORT: u64 = 2_000_000;

#[test]
fn exhaustion_finds_a_solution_or_proves_that_there_is_none() {
    let (budget, mut verdicts) = (budget(), [0, 0]);
    for problem in problems(1).take(600) {
        let (all, meter) = (solutions(&problem), &mut Meter::new(u64::MAX));
        let Ok(mut search) = Exhaustion::new(
            ExactSums::of(&problem).unwrap(),
            Kernels::detect(Simd::Auto),
            meter,
            &budget,
        ) else {
            continue;
        };
        match search.advance(meter) {
            Some(Verdict::Found(values)) => assert!(all.contains(&values), "{problem:?}"),
            Some(Verdict::Impossible(_)) => assert!(all.is_empty(), "{problem:?}"),
            other => panic!("{other:?} for {problem:?}"),
        }
        verdicts[usize::from(all.is_empty())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 150), "too lopsided: {verdicts:?}");
}

#[test]
fn the_beam_finds_the_solutions_of_small_problems_and_nothing_else() {
    for (problem, seed) in problems(2).zip(0..200) {
        let all = solutions(&problem);
        let search =
            IteratedBeam::new(Masked::of(&problem).unwrap(), seed, Kernels::detect(Simd::Auto));
        let effort = if all.is_empty() { EFFORT / 100 } else { EFFORT };
        match search.ok().and_then(|mut search| search.advance(&mut Meter::new(effort))) {
            Some(Verdict::Found(values)) => assert!(all.contains(&values), "{problem:?}"),
            Some(Verdict::Impossible(_)) => panic!("a beam proves nothing: {problem:?}"),
            _ => assert!(all.is_empty(), "{problem:?}"),
        }
    }
}
