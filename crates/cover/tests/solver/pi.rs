//! The Π family under each engine.

use std::collections::HashSet;

use cover::{Engine, Outcome, Pi, Simd, SolveError, TraceEnd, TraceStep};

use crate::{fixture, named, options, run, solved};

#[test]
fn first_gives_the_originals_answers() {
    for name in ["gaeryeon", "pogun"] {
        let table = std::fs::read_to_string(fixture(&format!("tables/{name}-first.txt"))).unwrap();
        let expected: Vec<i64> =
            table.split_whitespace().map(|word| word.parse().unwrap()).collect();
        assert_eq!(solved(&named(name), Engine::First, 0), expected);
    }
    let block = solved(&named("gaeryeon"), Engine::First, 0);
    let blocks: Vec<i64> =
        (0..5).flat_map(|index| block.iter().map(move |number| number + 49 * index)).collect();
    assert_eq!(solved(&named("gaeryeon-5"), Engine::First, 0), blocks);
}

#[test]
fn a_pi_puzzle_is_solved_exactly_when_its_sum_is_whole() {
    for (p, q) in (1..=17).flat_map(|p| (0..=8).map(move |q| (p, q))) {
        let puzzle = Pi::new(p, q).unwrap().puzzle().unwrap();
        let is_solvable = p == 1 || q >= 1 && (p % 2 == 1 || q % 2 == 1);
        for engine in [Engine::Auto, Engine::Backtrack, Engine::Construct] {
            match run(&puzzle, engine, p).outcome {
                Outcome::Solved(_) => assert!(is_solvable),
                Outcome::Impossible(_) => assert!(!is_solvable, "pi({p},{q}) with {engine}"),
                other => panic!("pi({p},{q}) with {engine}: {other:?}"),
            }
        }
    }
}

#[test]
fn backtrack_solves_the_named_family_alike_on_any_threads_and_lanes() {
    let names = [
        "gakdeuk",
        "saodo",
        "gaeryeon-5",
        "gaeryeon-5-even",
        "gaeryeon-35",
        "pogun",
        "pogun-595",
        "pogun-120",
    ];
    // The last is wide enough to be dealt from windows.
    let wide = named("pi(2807,6)").edit().super_groups(vec![7]).build().unwrap();
    for puzzle in names.map(named).iter().chain([&wide]) {
        let outcome = |threads, simd| {
            cover::solve(puzzle, Engine::Backtrack, &options(5, threads, simd)).unwrap().outcome
        };
        let answer = outcome(1, Simd::Off);
        assert!(matches!(answer, Outcome::Solved(_)), "{}", puzzle.name());
        assert!(answer == outcome(4, Simd::Auto), "{}", puzzle.name());
    }
}

#[test]
fn pogun_is_searched_on_threads_and_one_super_group_is_not() {
    let stats = run(&named("pogun"), Engine::Auto, 0).stats;
    assert_eq!((stats.engine, stats.threads), (Engine::Backtrack, 2));
    for name in ["gaeryeon", "pi(119,6)"] {
        assert_eq!(run(&named(name), Engine::Auto, 0).stats.threads, 1, "{name}");
    }
}

#[test]
fn seeds_give_well_mixed_solutions() {
    let companions = |seed| -> HashSet<(i64, i64)> {
        let cells = solved(&named("pogun"), Engine::Auto, seed);
        let pairs = |cluster: &[i64]| {
            cluster.iter().flat_map(|&a| cluster.iter().map(move |&b| (a, b))).collect::<Vec<_>>()
        };
        cells.chunks(7).flat_map(pairs).filter(|(a, b)| a < b).collect()
    };
    let (first, second) = (companions(1), companions(2));
    // Two unrelated partitions share about one pair in 140.
    assert!(first.intersection(&second).count() * 40 < first.len());
}

#[test]
fn an_engine_says_why_it_cannot_take_a_puzzle() {
    for (name, engine, cause) in [
        ("pogun", Engine::Dlx, "too many"),
        ("square(4)", Engine::Dlx, "share"),
        ("saodo", Engine::Construct, "Π puzzle"),
    ] {
        let error = cover::solve(&named(name), engine, &options(0, 1, Simd::Auto)).unwrap_err();
        assert!(
            matches!(error, SolveError::Unsuited { .. }) && error.to_string().contains(cause),
            "{error}"
        );
    }
    assert_eq!(solved(&named("gakdeuk"), Engine::Dlx, 0).len(), 35);
}

#[test]
fn a_trace_replays_to_the_first_solution() {
    let (puzzle, options) = (named("square(3)"), options(0, 1, Simd::Auto));
    let trace = cover::trace(&puzzle, 100_000, &options).unwrap();
    let mut cells = [0; 9];
    for step in &trace.steps {
        match *step {
            TraceStep::Place { cell, number, .. } => cells[cell] = number,
            TraceStep::Undo { cell, .. } => cells[cell] = 0,
            TraceStep::TooSmall { lacks, greatest, .. } => assert!(greatest < lacks),
            TraceStep::TooLarge { lacks, least, .. } => assert!(least > lacks),
            _ => unreachable!(),
        }
    }
    assert_eq!((trace.end, cells), (TraceEnd::Solved, [2, 7, 6, 9, 5, 1, 4, 3, 8]));
    let short = cover::trace(&puzzle, 5, &options).unwrap();
    assert_eq!((short.end, short.steps.as_slice()), (TraceEnd::CutShort, &trace.steps[..5]));
}
