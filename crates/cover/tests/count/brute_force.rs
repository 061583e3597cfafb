//! Random small puzzles of every kind, against trying every permutation.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroUsize;

use cover::count::{CountError, Method, sums};
use cover::{Group, Numbers, Options, Puzzle};
use fastrand::Rng;

use crate::{count_by, listed};

const PUZZLES: u64 = 1000;

/// Disjoint or overlapping groups, some cells in none, some given, sums stated, wrong or open.
pub fn random_puzzle(seed: u64) -> Puzzle {
    let mut rng = Rng::with_seed(seed);
    let size = rng.usize(2..=8).max(rng.usize(2..=8));
    let (start, step) =
        [(1, 1), (1, 1), (-4, 1), (-7, 3), (-999_999_999_999, 99_999_999_999)][rng.usize(..5)];
    let mut numbers: Vec<i64> =
        (0..(size + rng.usize(..3)) as i64).map(|n| start + n * step).collect();
    rng.shuffle(&mut numbers);
    numbers.truncate(size);
    numbers[0] += i64::from(step > 3 && rng.bool());

    let mut cells: Vec<usize> = (0..size).collect();
    let members: Vec<Vec<usize>> = if rng.bool() {
        let width = rng.usize(1..=size.min(4)).max(rng.usize(1..=size.min(3)));
        cells.chunks(width).filter(|_| rng.usize(..6) > 0).map(<[usize]>::to_vec).collect()
    } else if rng.bool() {
        let (stride, width) = (rng.usize(1..=2), rng.usize(2..=size.min(3)));
        (0..size).step_by(stride).map(|at| (at..at + width).map(|c| c % size).collect()).collect()
    } else {
        let some_cells = |_| {
            rng.shuffle(&mut cells);
            cells[..rng.usize(1..=size.min(4))].to_vec()
        };
        (0..1 + seed % 4).map(some_cells).collect()
    };
    let open_in_four = [0, 0, 2, 4][rng.usize(..4)];
    let groups = members.into_iter().map(|cells| {
        let sum =
            cells.iter().map(|&cell| numbers[cell]).sum::<i64>() + i64::from(rng.u8(..30) == 0);
        Group::new(cells).with_sum((rng.usize(..4) >= open_in_four).then_some(sum))
    });
    let groups = groups.collect();
    let given = numbers.iter().map(|&number| (rng.usize(..8) == 0).then_some(number)).collect();
    Puzzle::builder("", Numbers::list(numbers).unwrap())
        .cells(given)
        .groups(groups)
        .build()
        .unwrap()
}

/// Every placement, by its common sum if the puzzle leaves one open.
fn placements(puzzle: &Puzzle) -> BTreeMap<Option<i64>, Vec<Vec<i64>>> {
    fn permute(values: &mut [i64], at: usize, puzzle: &Puzzle, visit: &mut impl FnMut(&[i64])) {
        if at == values.len() {
            return visit(values);
        }
        for other in at..values.len() {
            values.swap(at, other);
            if puzzle.cells()[at].is_none_or(|given| given == values[at]) {
                permute(values, at + 1, puzzle, visit);
            }
            values.swap(at, other);
        }
    }
    let mut found = BTreeMap::<_, Vec<_>>::new();
    permute(&mut puzzle.numbers().iter().collect::<Vec<_>>(), 0, puzzle, &mut |values| {
        let total = |group: &Group| group.cells().iter().map(|&cell| values[cell]).sum::<i64>();
        let common = puzzle.groups().iter().find(|group| group.sum().is_none()).map(total);
        if puzzle.groups().iter().all(|group| group.sum().or(common) == Some(total(group))) {
            found.entry(common).or_default().push(values.to_vec());
        }
    });
    found
}

/// What is left of a placement when the differences that make no new solution are forgotten.
type Essence = BTreeSet<(Vec<usize>, BTreeSet<i64>)>;

fn essence(puzzle: &Puzzle, values: &[i64]) -> Essence {
    let groups = puzzle.groups();
    let holders = |cell: usize| -> Vec<usize> {
        (0..groups.len()).filter(|&group| groups[group].cells().contains(&cell)).collect()
    };
    let is_own_blank = |&cell: &usize| puzzle.cells()[cell].is_none() && holders(cell).len() == 1;
    let mut classes = BTreeMap::<_, BTreeSet<_>>::new();
    for cell in (0..values.len()).filter(|&cell| puzzle.cells()[cell].is_none()) {
        classes.entry(holders(cell)).or_default().insert(values[cell]);
    }
    // An exchangeable group loses its name: its numbers tell its size and its sum.
    let nameless = |(holders, numbers): (Vec<usize>, _)| match holders[..] {
        [group] if groups[group].cells().iter().all(is_own_blank) => (vec![usize::MAX], numbers),
        _ => (holders, numbers),
    };
    classes.into_iter().map(nameless).collect()
}

fn essences<'a>(puzzle: &Puzzle, all: impl IntoIterator<Item = &'a Vec<i64>>) -> BTreeSet<Essence> {
    all.into_iter().map(|values| essence(puzzle, values)).collect()
}

/// Whether `solutions` goes by the groups as they are written: none says nothing or repeats another,
/// and no unknown sum stands beside stated ones, which it may be forced to equal.
fn is_canonical(puzzle: &Puzzle) -> bool {
    let blanks = |cells: &[usize]| {
        BTreeSet::from_iter(cells.iter().copied().filter(|&it| puzzle.cells()[it].is_none()))
    };
    let (groups, all) = (puzzle.groups(), Vec::from_iter(0..puzzle.cells().len()));
    let scopes = groups.iter().map(|group| group.cells()).chain([&all[..]]).map(blanks);
    let scopes = Vec::from_iter(scopes.filter(|scope| !scope.is_empty()));
    let unknown = groups.iter().filter(|group| group.sum().is_none()).count();
    BTreeSet::from_iter(&scopes).len() == scopes.len()
        && (unknown == 0 || unknown == groups.len().max(2))
}

fn listing(puzzle: &Puzzle, threads: usize) -> Vec<Vec<i64>> {
    let mut options = Options::default();
    options.threads = NonZeroUsize::new(threads);
    listed(puzzle, usize::MAX, &options)
}

#[test]
fn every_method_counts_as_brute_force_does() {
    let mut solvable = 0;
    for seed in 0..PUZZLES {
        let puzzle = random_puzzle(seed);
        let tally = |all: &Vec<Vec<i64>>| (essences(&puzzle, all).len(), all.len());
        let by_sum: Vec<_> =
            placements(&puzzle).iter().map(|(&sum, all)| (sum, tally(all))).collect();
        let solutions: usize = by_sum.iter().map(|(_, tally)| tally.0).sum();
        let placements: usize = by_sum.iter().map(|(_, tally)| tally.1).sum();
        solvable += u64::from(solutions > 1 && is_canonical(&puzzle));
        for method in [Method::Auto, Method::Ranked, Method::Sweep, Method::Search, Method::Loops] {
            let count = match count_by(&puzzle, method) {
                Err(CountError::Unsuited(_))
                    if [Method::Ranked, Method::Loops].contains(&method) =>
                {
                    continue;
                }
                count => count.unwrap(),
            };
            let context = format!("seed {seed}, {method:?}");
            assert_eq!(count.placements, placements.into(), "{context}");
            if !is_canonical(&puzzle) {
                assert_eq!(count.solutions, listing(&puzzle, 1).len().into(), "{context}");
                continue;
            }
            assert_eq!(count.solutions, solutions.into(), "{context}");
            let parts =
                count.by_sum.into_iter().map(|part| (part.sum, part.solutions, part.placements));
            let expected =
                by_sum.iter().filter_map(|&(sum, (s, p))| Some((sum?, s.into(), p.into())));
            assert!(parts.eq(expected), "{context}");
        }
    }
    assert!(solvable > PUZZLES / 16, "only {solvable} puzzles have several solutions");
}

#[test]
fn a_listing_holds_each_solution_once() {
    for seed in (0..PUZZLES).filter(|&seed| is_canonical(&random_puzzle(seed))) {
        let puzzle = random_puzzle(seed);
        let expected = essences(&puzzle, placements(&puzzle).values().flatten());
        let listed = listing(&puzzle, 1);
        assert_eq!(listed.len(), expected.len(), "seed {seed}");
        assert_eq!(essences(&puzzle, &listed), expected, "seed {seed}");
        assert_eq!(listing(&puzzle, 3), listed, "seed {seed}");
    }
}

#[test]
fn the_possible_sums_are_those_that_brute_force_reaches() {
    for seed in 0..PUZZLES {
        let puzzle = random_puzzle(seed);
        if puzzle.groups().iter().any(|group| group.sum().is_none()) {
            let sums = sums(&puzzle, None, &Options::default()).unwrap();
            let possible = sums.possible.iter().map(|&(sum, _)| Some(sum));
            assert!(possible.eq(placements(&puzzle).into_keys()), "seed {seed}");
            assert_eq!(sums.unknown, [0; 0], "seed {seed}");
        }
    }
}
