//! Seeded random puzzles, planted and shaken, on which every engine must agree with brute force.

use cover::limits::MAX_NUMBER;
use cover::{Engine, Group, Numbers, Outcome, Puzzle, Simd, SolveError};
use fastrand::Rng;

use crate::options;

fn random_pool(count: usize, rng: &mut Rng) -> Vec<i64> {
    let (start, step, widest_gap) = match rng.u8(..6) {
        0 => (-9, 1, 3),
        1 => (MAX_NUMBER - 100, 1, 4),
        2 => (-MAX_NUMBER, MAX_NUMBER / 20, 3),
        3 => (0, 1 << 16, 2),
        _ => (1, 1, 1),
    };
    let next = |last: &i64| Some(last + step * rng.i64(1..=widest_gap));
    std::iter::successors(Some(start), next).take(count).collect()
}

/// A puzzle around a planted filling. Most of the time its sums are then disturbed.
fn random_puzzle(rng: &mut Rng) -> Puzzle {
    let pool = random_pool(rng.usize(1..=9), rng);
    let mut planted = pool.clone();
    rng.shuffle(&mut planted);
    let mut cells: Vec<usize> = (0..pool.len()).collect();
    let size = rng.usize(1..=4);
    let members: Vec<Vec<usize>> = if rng.bool() {
        cells.truncate(pool.len() - rng.usize(..2));
        cells.chunks(size).map(<[usize]>::to_vec).collect()
    } else {
        let draw = |_| {
            rng.shuffle(&mut cells);
            cells.iter().copied().take(size + rng.usize(..2)).collect()
        };
        (0..pool.len() / 2 + 1).map(draw).collect()
    };
    let mut sums: Vec<i64> =
        members.iter().map(|cells| cells.iter().map(|&cell| planted[cell]).sum()).collect();
    if let ([first, .., last], true) = (sums.as_mut_slice(), rng.u8(..3) > 0) {
        // Moving some of one sum to another keeps the total, so arithmetic seldom notices.
        let moved = pool[1] - pool[0];
        (*first, *last) = (*first + moved, *last - moved);
    }
    let open_chance = [0, 0, 2, 4][rng.usize(..4)];
    let group = |(cells, sum): (Vec<usize>, i64)| {
        Group::new(cells).with_sum((rng.u8(..4) >= open_chance).then_some(sum))
    };
    let groups = members.into_iter().zip(sums).map(group).collect();
    let givens = planted.iter().map(|&value| (rng.u8(..6) == 0).then_some(value)).collect();
    Puzzle::builder("random", Numbers::list(pool).unwrap())
        .cells(givens)
        .groups(groups)
        .build()
        .unwrap()
}

/// Tries every number in every cell, checking a group only once it is full.
fn has_solution(puzzle: &Puzzle, filled: &mut Vec<i64>) -> bool {
    let mut common = None;
    for group in puzzle.groups() {
        let total: Option<i64> = group.cells().iter().map(|&cell| filled.get(cell)).sum();
        if total.is_some_and(|total| {
            total != group.sum().unwrap_or_else(|| *common.get_or_insert(total))
        }) {
            return false;
        }
    }
    let Some(given) = puzzle.cells().get(filled.len()) else { return true };
    puzzle.numbers().iter().filter(|&number| given.is_none_or(|given| given == number)).any(
        |number| {
            if filled.contains(&number) {
                return false;
            }
            filled.push(number);
            let found = has_solution(puzzle, filled);
            filled.pop();
            found
        },
    )
}

#[test]
fn every_engine_agrees_with_brute_force_on_any_threads_and_lanes() {
    let mut rng = Rng::with_seed(11);
    let mut verdicts = [0, 0];
    for seed in 0..1200 {
        let puzzle = random_puzzle(&mut rng);
        let is_solvable = has_solution(&puzzle, &mut Vec::new());
        verdicts[usize::from(is_solvable)] += 1;
        let local = is_solvable.then_some(Engine::Local);
        for engine in
            [Engine::Auto, Engine::Backtrack, Engine::Dlx, Engine::First].into_iter().chain(local)
        {
            let outcome = |threads, simd| {
                cover::solve(&puzzle, engine, &options(seed, threads, simd)).map(|run| run.outcome)
            };
            let answer = outcome(1, Simd::Auto);
            let context = format!("{engine}, seed {seed}: {answer:?}\n{}", puzzle.to_json());
            match &answer {
                Ok(Outcome::Solved(_)) => assert!(is_solvable, "{context}"),
                Ok(Outcome::Impossible(_)) => assert!(!is_solvable, "{context}"),
                Err(SolveError::Unsuited { .. }) => assert_eq!(engine, Engine::Dlx, "{context}"),
                _ => panic!("{context}"),
            }
            assert_eq!(answer, outcome(3, Simd::Off), "{context}");
        }
    }
    assert!(verdicts.iter().all(|&count| count > 300), "too lopsided: {verdicts:?}");
}

/// Too large for brute force, and large enough for restarts, implied sums and several words.
#[test]
fn the_complete_engines_agree_on_larger_puzzles() {
    let mut rng = Rng::with_seed(12);
    let mut verdicts = [0, 0];
    for seed in 0..120 {
        let (size, count) = (rng.usize(2..=4), rng.usize(4..=6));
        let mut pool = rng.choose_multiple(-60..[0, 60, 400][size - 2], size * count);
        rng.shuffle(&mut pool);
        let shake = |index: usize| [1, -1].get(index).unwrap_or(&0) * (seed as i64 % 3);
        let group = |(index, numbers): (usize, &[i64])| {
            Group::new(index * size..(index + 1) * size)
                .with_sum(numbers.iter().sum::<i64>() + shake(index))
        };
        let mut groups: Vec<Group> = pool.chunks(size).enumerate().map(group).collect();
        let build = |groups| {
            Puzzle::builder("shaken", Numbers::list(pool.clone()).unwrap())
                .groups(groups)
                .build()
                .unwrap()
        };
        let separate = build(groups.clone());
        // Listing a group twice changes nothing, but sends the puzzle to the general search.
        groups.push(groups[0].clone());
        let searches = [
            (&separate, Engine::Dlx),
            (&separate, Engine::Backtrack),
            (&build(groups), Engine::Backtrack),
        ];
        let answers =
            searches.map(|(puzzle, engine)| match crate::run(puzzle, engine, seed).outcome {
                Outcome::Unknown(stop) => panic!("{stop}"),
                outcome => matches!(outcome, Outcome::Solved(_)),
            });
        assert_eq!(answers, [answers[0] || seed % 3 == 0; 3], "{}", separate.to_json());
        verdicts[usize::from(answers[0])] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 20), "too lopsided: {verdicts:?}");
}
