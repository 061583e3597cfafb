//! Each search by itself against brute force. In a race the first to finish would hide the rest.

use cover::{Group, Numbers, Options, Outcome, Puzzle, Search, solve_by};
use fastrand::Rng;

use crate::reference;

/// Each number once, in separate groups or in a ring of them. Most have the planted solution.
fn permutation(rng: &mut Rng) -> Puzzle {
    let (size, is_even) = ([4, 6, 6][rng.usize(..3)], rng.bool());
    let mut pool: Vec<i64> =
        (1..=size as i64).map(|it| if is_even { it } else { 3 * it + rng.i64(0..3) }).collect();
    rng.shuffle(&mut pool);
    let (width, step) = [(2, 2), (size / 2, size / 2), (3, 2), (2, 1), (4, 2)][rng.usize(..5)];
    let (average, kind) = (width as i64 * (size as i64 + 1) / 2, rng.u8(..4));
    let group = |start: usize| {
        let cells: Vec<usize> = (start..start + width).map(|cell| cell % size).collect();
        let planted = cells.iter().map(|&cell| pool[cell]).sum::<i64>();
        let sum = [None, Some(average), Some(planted), Some(planted + rng.i64(-1..=1))];
        Group::new(cells).with_sum(sum[usize::from(kind)])
    };
    let groups = (0..size).step_by(step).map(group).collect();
    let wish =
        |cell: usize| (cell, Numbers::between(pool[cell], pool[cell] + rng.i64(0..4)).unwrap());
    let wishes = (0..[0, 0, 0, 1, 2][pool[0] as usize % 5]).map(wish).collect();
    let builder = Puzzle::builder("", Numbers::list(pool).unwrap());
    builder.groups(groups).allowed(wishes).build().unwrap()
}

/// A grid's rows and columns, with numbers to spare. The rows force the total of all the cells.
fn wide_pool(rng: &mut Rng) -> Puzzle {
    let (width, step) = ([2, 2, 2, 3][rng.usize(..4)], [1, 1, 2, 5][rng.usize(..4)]);
    let count = if width == 2 { rng.i64(5..10) } else { 7 };
    let mut pool: Vec<i64> = (0..count).map(|it| step * it + rng.i64(0..step)).collect();
    rng.shuffle(&mut pool);
    let rows = [0, width].map(|start| Vec::from_iter(start..start + width));
    let lines = rows.into_iter().chain((0..width).map(|column| vec![column, column + width]));
    let shift = i64::from(rng.u8(..4) == 0);
    let group = |cells: Vec<usize>| {
        let planted: i64 = cells.iter().map(|&cell| pool[cell]).sum();
        let sum = planted + shift * i64::from(cells.contains(&0));
        Group::new(cells).with_sum(sum)
    };
    let groups = lines.map(group).collect();
    let builder = Puzzle::builder("", Numbers::list(pool).unwrap()).spare_numbers();
    builder.cells(vec![None; 2 * width]).groups(groups).build().unwrap()
}

/// A small grid of numbers that lie far apart, half the time with one line's sum changed for another's.
fn scattered(rng: &mut Rng) -> Puzzle {
    let (rows, columns) = [(2, 2), (2, 3), (2, 3)][rng.usize(..3)];
    let mut pool: Vec<i64> =
        (0..rows * columns + rng.usize(..2)).map(|it| 12 * it as i64).collect();
    rng.shuffle(&mut pool);
    let across = (0..rows).map(|row| Vec::from_iter(row * columns..(row + 1) * columns));
    let down = (0..columns).map(|it| Vec::from_iter((it..rows * columns).step_by(columns)));
    let lines: Vec<Vec<usize>> = across.chain(down).chain([vec![0, columns + 1]]).collect();
    let mut sums: Vec<i64> = lines.iter().map(|it| it.iter().map(|&it| pool[it]).sum()).collect();
    if rng.bool() {
        sums.swap(rows, rng.usize(rows..lines.len()));
    }
    let groups = lines.into_iter().zip(sums).map(|(cells, sum)| Group::new(cells).with_sum(sum));
    let groups = groups.take(rows + columns + rng.usize(..2)).collect();
    let builder = Puzzle::builder("", Numbers::list(pool).unwrap()).spare_numbers();
    builder.cells(vec![None; rows * columns]).groups(groups).build().unwrap()
}

#[test]
fn crossings_alone_fill_a_square_of_scattered_numbers() {
    let (options, square) = (Options::default(), cover::catalogue::lookup("square(6)").unwrap());
    let (rng, mut pool) = (&mut Rng::with_seed(1), vec![0; 36]);
    for seed in 0..30 {
        let run = cover::solve(&square, cover::Engine::Auto, &options.clone().with_seed(seed));
        let Outcome::Solved(solution) = run.unwrap().outcome else { panic!("seed {seed}") };
        let (weight, cells) = (rng.i64(1..10_000), solution.puzzle().cells().iter().flatten());
        pool.iter_mut().zip(cells).for_each(|(number, cell)| *number += weight * cell);
    }
    let puzzle = square.with_numbers(Numbers::list(pool).unwrap()).unwrap();
    let run = solve_by(&puzzle, &[Search::Crossings], Some(100_000_000), &options).unwrap();
    assert!(matches!(run.outcome, Outcome::Solved(_)), "{run:?}");
}

#[test]
fn halves_alone_fill_large_groups_of_scattered_numbers() {
    for (seed, (count, size)) in (0..).zip([(2, 8), (2, 16), (3, 12), (2, 30), (4, 14)]) {
        let rng = &mut Rng::with_seed(seed);
        let pool: Vec<i64> = (0..count * size).map(|_| rng.i64(1..1_000_000)).collect();
        let group = |start: usize| {
            Group::new(start..start + size).with_sum(pool[start..][..size].iter().sum::<i64>())
        };
        let groups = (0..count).map(|index| group(index * size)).collect();
        let puzzle = Puzzle::builder("", Numbers::list(pool).unwrap()).groups(groups).build();
        let (effort, options) = (Some(5_000_000_000), Options::default());
        let run = solve_by(&puzzle.unwrap(), &[Search::Halves], effort, &options).unwrap();
        assert!(matches!(run.outcome, Outcome::Solved(_)), "{count} of {size}: {run:?}");
        assert_eq!(run.stats.search, Search::Halves);
    }
}

#[test]
fn each_search_alone_agrees_with_brute_force() {
    let draws = [permutation, wide_pool, scattered, reference::random_puzzle].into_iter();
    let puzzles = draws.flat_map(|draw| (0..400).map(move |seed| draw(&mut Rng::with_seed(seed))));
    let puzzles: Vec<_> = puzzles.map(|it| (reference::placements(&it).len(), it)).collect();
    // These take only puzzles too large for brute force, on which the verifier judges them.
    let for_large = [Search::Construction, Search::Dealing, Search::Halves];
    for search in Search::AUTO.into_iter().filter(|search| !for_large.contains(search)) {
        let (mut solved, mut refuted) = (0, 0);
        for (placements, puzzle) in &puzzles {
            let outcome = solve_by(puzzle, &[search], Some(1_000_000), &Options::default());
            let run = outcome.unwrap_or_else(|error| panic!("{search:?}: {error}: {puzzle:?}"));
            let is_own = usize::from(run.stats.search == search);
            match run.outcome {
                Outcome::Solved(_) if *placements > 0 => solved += is_own,
                Outcome::Impossible(_) if *placements == 0 => refuted += is_own,
                Outcome::Unknown(_) => {}
                wrong => panic!("{search:?}: {wrong:?} for {}", puzzle.to_json()),
            }
        }
        let proves = search.engine() != cover::Engine::Local;
        assert!(solved >= 10 || search == Search::ImpliedSums, "{search:?} solved {solved}");
        assert!(if proves { refuted >= 2 } else { refuted == 0 }, "{search:?} refuted {refuted}");
    }
}
