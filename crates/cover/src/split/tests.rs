//! Every part against a walk over all the splits.

use super::bounds::{Extremes, Sizes};
use super::complete::Search;
use super::subsets::Window;
use super::work::Work;
use super::*;
use crate::runtime::{Budget, Options, Rng};

/// The least and the greatest total of each split.
fn every_split(numbers: &[i64], groups: usize, sizes: Sizes) -> Vec<(i64, i64)> {
    let mut splits = vec![Vec::<(i64, usize)>::new()];
    for &number in numbers {
        let grown = |split: Vec<(i64, usize)>| {
            (0..groups.min(split.len() + 1)).filter_map(move |at| {
                let mut split = split.clone();
                split.resize(split.len().max(at + 1), (0, 0));
                split[at] = (split[at].0 + number, split[at].1 + 1);
                (split[at].1 <= sizes.most).then_some(split)
            })
        };
        splits = splits.into_iter().flat_map(grown).collect();
    }
    splits.retain(|split| split.len() == groups && split.iter().all(|it| it.1 >= sizes.least));
    splits.iter().map(|it| (it.iter().min().unwrap().0, it.iter().max().unwrap().0)).collect()
}

/// Ties, signs, common residues, outliers and numbers at the limit.
fn random_numbers(rng: &mut Rng, count: usize) -> Vec<i64> {
    let kind = rng.u8(..8);
    let number = |_| match kind {
        0 => rng.i64(0..4),
        1 => rng.i64(-9..10),
        2 => rng.i64(1..20),
        3 => 1003 + 10 * rng.i64(0..30),
        4 => 1 << rng.u8(..12),
        5 => -7 - 6 * rng.i64(0..9),
        6 => rng.i64(-1_000_000_000_000..=1_000_000_000_000),
        _ => rng.i64(1..1000),
    };
    let mut numbers: Vec<i64> = (0..count).map(number).collect();
    numbers.sort_unstable_by(|one, other| other.cmp(one));
    numbers
}

fn request<'a>(numbers: &'a [i64], groups: usize, rng: &mut Rng) -> Request<'a> {
    let even = Request::new(numbers, groups);
    if rng.bool() { even } else { even.of_any_size() }
}

#[test]
fn bounds_searches_and_counts_agree_with_brute_force() {
    let (mut rng, options) = (Rng::with_seed(1), Options::default());
    let (budget, mut even_ones) = (Budget::start(&options), 0);
    for _ in 0..2500 {
        let length = rng.usize(1..=10);
        let (numbers, groups) = (random_numbers(&mut rng, length), rng.usize(1..=length.min(6)));
        let request = request(&numbers, groups, &mut rng);
        let sizes = request.sizes().unwrap();
        let splits = every_split(&numbers, groups, sizes);
        let least = splits.iter().map(|(low, high)| high - low).min().unwrap();
        let known = Extremes::of(&numbers, groups, sizes);
        assert!(splits.iter().all(|it| it.0 <= known.low && it.1 >= known.high), "{request:?}");

        let split = best(&request, &options).unwrap();
        assert_eq!((split.spread, split.bound, split.stop), (least, least, None), "{request:?}");

        // Alone, from a poor start.
        let far = 100_000_000_000_000;
        for in_fractions in [false, true] {
            let mut search = Search::new(&numbers, groups, sizes, Window { low: -far, high: far });
            search.in_fractions = in_fractions;
            search.run(least * 50 + 9, &mut Work::new(u64::MAX, &budget)).unwrap();
            assert_eq!((search.bound, search.best.is_some()), (least, true), "{request:?}");
        }

        let even = splits.iter().filter(|(low, high)| low == high).count();
        assert_eq!(count(&request, &options), Ok(even.into()), "{request:?}");
        even_ones += usize::from(even > 1);
    }
    assert!(even_ones > 25, "{even_ones}");
}

#[test]
fn fractions_change_no_spread_among_many_small_groups() {
    let (mut rng, budget) = (Rng::with_seed(6), Budget::start(&Options::default()));
    for _ in 0..150 {
        let groups = rng.usize(7..=9);
        let length = 2 * groups + rng.usize(1..5);
        let numbers = random_numbers(&mut rng, length);
        let request = request(&numbers, groups, &mut rng);
        let (sizes, far) = (request.sizes().unwrap(), 100_000_000_000_000);
        let split = best(&request, &Options::default()).unwrap();
        let mut plain = Search::new(&numbers, groups, sizes, Window { low: -far, high: far });
        plain.in_fractions = false;
        plain.run(split.spread + 1, &mut Work::new(u64::MAX, &budget)).unwrap();
        assert_eq!((plain.bound, plain.bound), (split.spread, split.bound), "{request:?}");
    }
}

#[test]
fn short_lists_find_the_same_subsets() {
    use super::subsets::{Subsets, Wanted, all, members};
    let (mut rng, budget) = (Rng::with_seed(2), Budget::start(&Options::default()));
    let mut work = Work::new(u64::MAX, &budget);
    for _ in 0..1500 {
        let (numbers, skips_ties) = (random_numbers(&mut rng, 9), rng.bool());
        let sum = |set| members(set).map(|at| numbers[at]).sum::<i64>();
        let ends = [(); 2].map(|()| sum(rng.u32(..512).into()));
        let window = Window { low: ends[0].min(ends[1]), high: ends[0].max(ends[1]) };
        let (least, held) = (rng.usize(..6), u128::from(rng.bool()));
        let sizes = least..=least + rng.usize(..5);
        let is_first = |set: u128| {
            let follows_gap =
                |at: usize| at > 0 && numbers[at] == numbers[at - 1] && set >> (at - 1) & 1 == 0;
            !skips_ties || !members(set).any(follows_gap)
        };
        let expected: Vec<u128> = (0..512)
            .filter(|&set| set & held == held && window.contains(sum(set)) && is_first(set))
            .filter(|set| sizes.contains(&(set.count_ones() as usize)))
            .collect();
        let wanted = Wanted { held, free: all(9) ^ held, sizes, highest: window.high, skips_ties };
        let subsets = Subsets::new(&numbers, wanted, rng.usize(1..40), &mut work).unwrap();
        let mut found = Vec::new();
        let keep = |set, total, _: &mut Window, _: &mut Work| {
            assert_eq!(total, sum(set));
            found.push(set);
            Ok(())
        };
        subsets.visit(window, &mut work, keep).unwrap();
        found.sort_unstable();
        assert_eq!(found, expected, "{numbers:?}");
    }
}

#[test]
fn planted_splits_are_found_and_counted() {
    let (mut rng, options) = (Rng::with_seed(3), Options::default());
    for (groups, size) in [(2, 14), (3, 9), (5, 6), (12, 4), (30, 3)] {
        let mut numbers = Vec::new();
        for _ in 0..groups {
            let some: Vec<i64> = (1..size).map(|_| rng.i64(0..100_000_000_000)).collect();
            numbers.push(700_000_000_000 - some.iter().sum::<i64>());
            numbers.extend(some);
        }
        let request = Request::new(&numbers, groups);
        assert_eq!(best(&request, &options).unwrap().spread, 0, "{groups} of {size}");
        assert_eq!(count(&request, &options), Ok(1_u32.into()), "{groups} of {size}");
    }
}

#[test]
fn long_lists_reach_their_bounds() {
    let mut rng = Rng::with_seed(4);
    for (length, groups, digits) in [(10_000, 50, 9), (1001, 7, 9), (300, 50, 3), (47, 4, 4)] {
        let numbers: Vec<i64> =
            (0..length).map(|_| rng.i64(10_i64.pow(digits - 1)..10_i64.pow(digits))).collect();
        let split = best(&request(&numbers, groups, &mut rng), &Options::default()).unwrap();
        assert!(split.is_optimal() && split.spread <= 1, "{length} into {groups}");
    }
}

#[test]
fn published_counts() {
    let counted = |last: i64, groups, any_size: bool| {
        let numbers: Vec<i64> = (1..=last).collect();
        let even = Request::new(&numbers, groups);
        let request = if any_size { even.of_any_size() } else { even };
        count(&request, &Options::default()).unwrap().to_string()
    };
    // OEIS A112972, A321230 and A104185.
    assert_eq!([17, 20, 30].map(|last| counted(last, 3, true)), ["9294", "157991", "2885383960"]);
    assert_eq!([counted(25, 5, false), counted(33, 11, false)], ["3245664", "24293"]);
}

#[test]
fn a_cancelled_search_keeps_its_split() {
    let mut rng = Rng::with_seed(5);
    let numbers: Vec<i64> = (0..100).map(|_| rng.i64(0..1_000_000_000)).collect();
    let options = Options::default().with_cancel(std::sync::Arc::new(true.into()));
    let split = best(&Request::new(&numbers, 10), &options).unwrap();
    assert!(split.bound < split.spread && split.stop == Some(crate::Stop::Cancelled));
    assert_eq!(
        best(&Request::new(&numbers, 101), &options),
        Err(SplitError::Groups { count: 100 })
    );
}
