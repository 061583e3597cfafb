//! The classic figures, with their cells and groups shuffled so that only their structure is left.

use cover::{Engine, Group, Numbers, Outcome, Puzzle, Simd};
use fastrand::Rng;

use crate::{fixture, is_solvable, named, options, run};

const IMPOSSIBLE: [&str; 3] = ["edge-magic-k7", "edge-magic-k10", "primes-square-7"];

fn shuffled(puzzle: &Puzzle, seed: u64) -> Puzzle {
    let mut rng = Rng::with_seed(seed);
    let mut moved_to: Vec<usize> = (0..puzzle.cells().len()).collect();
    rng.shuffle(&mut moved_to);
    let mut cells = vec![None; moved_to.len()];
    moved_to.iter().zip(puzzle.cells()).for_each(|(&to, &value)| cells[to] = value);
    let moved = |group: &Group| {
        Group::new(group.cells().iter().map(|&cell| moved_to[cell])).with_sum(group.sum())
    };
    let mut groups: Vec<Group> = puzzle.groups().iter().map(moved).collect();
    rng.shuffle(&mut groups);
    Puzzle::builder("", puzzle.numbers().clone()).cells(cells).groups(groups).build().unwrap()
}

fn read(path: &std::path::Path) -> Puzzle {
    let puzzle = Puzzle::from_json(&std::fs::read_to_string(path).unwrap()).unwrap();
    puzzle.edit().name(path.file_stem().unwrap().to_string_lossy()).build().unwrap()
}

#[test]
fn every_classic_is_settled_alike_on_any_threads_and_lanes() {
    let files = std::fs::read_dir(fixture("classics/solve")).unwrap();
    let puzzles: Vec<Puzzle> = files.map(|entry| read(&entry.unwrap().path())).collect();
    assert_eq!(puzzles.len(), 26);
    for puzzle in puzzles {
        let (name, copy) = (puzzle.name(), shuffled(&puzzle, 1));
        let outcome = run(&copy, Engine::Auto, 1).outcome;
        match outcome {
            Outcome::Impossible(_) => assert!(IMPOSSIBLE.contains(&name), "{name}"),
            Outcome::Solved(_) => assert!(!IMPOSSIBLE.contains(&name), "{name}"),
            _ => panic!("{name}: {outcome:?}"),
        }
        let alone = cover::solve(&copy, Engine::Auto, &options(1, 1, Simd::Off)).unwrap();
        assert!(alone.outcome == outcome, "{name}");
    }
}

#[test]
fn other_sizes_and_kinds_are_solved_from_their_structure() {
    let frontier = ["hexagon-9-from-108", "square-15-given70"]
        .map(|name| read(&fixture(&format!("classics/frontier/{name}.json"))));
    let shapes = [
        "cube(8)",
        "cube(5,4)",
        "square(13,pandiagonal)",
        "square(8,franklin)",
        "square(16,most-perfect)",
        "square(9,bordered)",
        "square(8,associative)",
    ];
    for (index, puzzle) in frontier.into_iter().chain(shapes.map(named)).enumerate() {
        let outcome = run(&shuffled(&puzzle, index as u64), Engine::Local, 0).outcome;
        assert!(matches!(outcome, Outcome::Solved(_)), "{}: {outcome:?}", puzzle.name());
    }
}

/// Kotzig and Rosa showed that the complete graphs stop at six vertices. The sums are Wallis's.
#[test]
fn complete_graphs_have_edge_magic_labellings_for_just_the_known_sums() {
    let complete = |vertices: usize, sum: Option<i64>| {
        let edges = (0..vertices).flat_map(|a| (0..a).map(move |b| [a, b]));
        let groups =
            edges.zip(vertices..).map(|([a, b], edge)| Group::new([a, b, edge]).with_sum(sum));
        let numbers = Numbers::list((1..=(vertices * (vertices + 1) / 2) as i64).collect());
        let puzzle = Puzzle::builder("", numbers.unwrap()).groups(groups.collect()).build();
        is_solvable(&puzzle.unwrap())
    };
    assert!((2..10).filter(|&vertices| complete(vertices, None)).eq([2, 3, 5, 6]));
    assert!((6..43).filter(|&sum| complete(5, Some(sum))).eq([18, 24, 30]));
    assert!((6..61).filter(|&sum| complete(6, Some(sum))).eq([25, 29, 37, 41]));
}
