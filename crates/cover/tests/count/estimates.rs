//! The estimate's intervals, on counts that are known.

use cover::count::{Estimate, estimate};
use cover::{Options, Puzzle};

use crate::{equal_sets, named};

fn estimate_with(puzzle: &Puzzle, samples: u64, seed: u64) -> Estimate {
    let mut options = Options::default();
    options.seed = seed;
    estimate(puzzle, Some(samples), &options).unwrap()
}

#[test]
fn intervals_cover_as_often_as_they_claim() {
    const SEEDS: u64 = 75;
    let cases = [
        (named("pi(5,4)"), 680_674.0),
        (named("gakdeuk"), 301_694_295_766.0),
        (equal_sets(4, 4), 392.0),
        (named("tortoise(2)").with_common_sum(Some(51)).unwrap(), 90_135_936.0 / 144.0),
    ];
    let mut covered = 0;
    for (puzzle, solutions) in &cases {
        let (truth, mut total) = (f64::log10(*solutions), 0.0);
        for seed in 0..SEEDS {
            let interval = estimate_with(puzzle, 2400, seed).solutions;
            covered += u32::from((interval.low.log10()..=interval.high.log10()).contains(&truth));
            total += 10_f64.powf(interval.mean.log10() - truth);
        }
        let bias = total / SEEDS as f64 - 1.0;
        assert!(bias.abs() < 0.04, "{}: off by {bias}", puzzle.name());
    }
    println!("{covered} of 300 intervals hold the count");
    // 95% of 300 is 285, with a standard deviation of 4.
    assert!((273..=297).contains(&covered));
}

#[test]
fn an_open_sum_is_estimated_over_all_sums() {
    let estimate = estimate_with(&named("tortoise(2)"), 100_000, 0);
    assert!(estimate.is_reliable);
    assert!((estimate.placements.mean.log10() - 687_851_136_f64.log10()).abs() < 0.02);
}

#[test]
fn uneven_samples_are_not_trusted() {
    assert!(!estimate_with(&named("square(5)"), 2000, 0).is_reliable);
    assert!(!estimate_with(&named("star(5)"), 2000, 0).is_reliable);
}
