//! The estimate's intervals, on counts that are known.

use cover::count::{Estimate, can_estimate, estimate};
use cover::{Group, Numbers, Options, Puzzle};
use fastrand::Rng;

use crate::{count, equal_sets, named};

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

fn holds(estimate: &Estimate, solutions: f64) -> bool {
    let interval = estimate.solutions;
    (interval.low.log10()..=interval.high.log10()).contains(&solutions.log10())
}

#[test]
fn one_large_number_does_not_mislead() {
    let groups =
        (0..5).map(|set| Group::new(4 * set..4 * set + 4).with_sum([1030, 40][set.min(1)]));
    let numbers = Numbers::list((1..20).chain([1000]).collect()).unwrap();
    let puzzle = Puzzle::builder("", numbers).groups(groups.collect()).build().unwrap();
    assert_eq!(count(&puzzle).solutions, 8903_u32.into());
    let estimates: Vec<_> = (0..10).map(|seed| estimate_with(&puzzle, 20_000, seed)).collect();
    assert!(estimates.iter().filter(|it| it.is_reliable && holds(it, 8903.0)).count() >= 8);
}

/// A planted puzzle whose pool has gaps, outliers or two clumps, with givens and unequal sums.
fn uneven_puzzle(seed: u64) -> Puzzle {
    let mut rng = Rng::with_seed(seed);
    let width = rng.usize(3..=5);
    let size = width * rng.usize(3..=18 / width);
    let mut numbers: Vec<i64> = (1..=(size + rng.usize(..2) * rng.usize(..size)) as i64).collect();
    rng.shuffle(&mut numbers);
    numbers.truncate(size);
    let (far, distance) =
        ([0, 1, 1, 2, 3, size / 2][rng.usize(..6)], [40, 1000, -1000][rng.usize(..3)]);
    for number in &mut numbers[..far] {
        *number += distance * if seed.is_multiple_of(3) { rng.i64(1..4) } else { 1 };
    }
    rng.shuffle(&mut numbers);
    let mut members: Vec<Vec<usize>> =
        (0..size / width).map(|set| (set * width..(set + 1) * width).collect()).collect();
    members.truncate(members.len() - rng.usize(..2));
    for _ in 0..rng.usize(..3) {
        members.push(rng.choose_multiple(0..size, width));
    }
    let groups = members.into_iter().map(|cells| {
        let sum: i64 = cells.iter().map(|&cell| numbers[cell]).sum();
        Group::new(cells).with_sum(sum)
    });
    let given = numbers.iter().map(|&number| (rng.usize(..10) == 0).then_some(number)).collect();
    let builder = Puzzle::builder("", Numbers::list(numbers.clone()).unwrap());
    builder.cells(given).groups(groups.collect()).build().unwrap()
}

#[test]
fn trusted_intervals_hold_on_uneven_puzzles() {
    const PUZZLES: u64 = 300;
    let (mut trusted, mut wrong) = (0, 0);
    for seed in 0..PUZZLES {
        let puzzle = uneven_puzzle(seed);
        let solutions: f64 = count(&puzzle).solutions.to_string().parse().unwrap();
        let estimate = estimate_with(&puzzle, 8000, seed);
        if estimate.is_reliable {
            trusted += 1;
            wrong += u64::from(!holds(&estimate, solutions));
            let (low, high) = (estimate.solutions.low.log10(), estimate.solutions.high.log10());
            let miss = (low - solutions.log10()).max(solutions.log10() - high);
            assert!(miss < high - low, "seed {seed} is far off: {solutions}, {estimate:?}");
        }
    }
    println!("{wrong} of {trusted} trusted intervals miss the count");
    assert!(trusted > PUZZLES / 2 && 20 * wrong <= trusted);
}

#[test]
fn an_estimate_is_advised_only_where_it_is_taken() {
    let repeats = Numbers::list(vec![1, 1, 1, 2, 2, 2, 3, 3, 3]).unwrap();
    let repeats = named("square(3)").with_numbers(repeats).unwrap();
    for (puzzle, is_taken) in
        [(named("square(6)"), true), (named("square(101)"), false), (repeats, true)]
    {
        assert_eq!(can_estimate(&puzzle), is_taken);
        assert_eq!(estimate(&puzzle, Some(40), &Options::default()).is_ok(), is_taken);
    }
}
