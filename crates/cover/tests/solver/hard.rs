//! The benchmark puzzles and the shapes.

use std::time::Duration;

use cover::{Engine, Outcome, Puzzle, Simd, Stop};

use crate::{fixture, is_solvable, named, options, run};

const IMPOSSIBLE: [&str; 3] = ["shaken-12x3", "shaken-7x4", "tortoise-3-s76"];

fn read(name: &str) -> Puzzle {
    Puzzle::from_json(&std::fs::read_to_string(fixture(&format!("bench/{name}.json"))).unwrap())
        .unwrap()
}

#[test]
fn auto_settles_the_benchmark_puzzles_alike_on_any_threads_and_lanes() {
    let files = std::fs::read_dir(fixture("bench")).unwrap().map(|entry| entry.unwrap().path());
    let names: Vec<String> = files
        .filter(|path| path.extension().is_some_and(|extension| extension == "json"))
        .map(|path| path.file_stem().unwrap().to_string_lossy().into_owned())
        .collect();
    assert_eq!(names.len(), 27);
    for name in names {
        let puzzle = read(&name);
        let outcome = run(&puzzle, Engine::Auto, 3).outcome;
        match outcome {
            Outcome::Impossible(_) => assert!(IMPOSSIBLE.contains(&name.as_str()), "{name}"),
            Outcome::Solved(_) => assert!(!IMPOSSIBLE.contains(&name.as_str()), "{name}"),
            _ => panic!("{name}: {outcome:?}"),
        }
        let alone = cover::solve(&puzzle, Engine::Auto, &options(3, 1, Simd::Off)).unwrap();
        assert!(alone.outcome == outcome, "{name}");
    }
}

#[test]
fn a_common_sum_is_found_where_none_is_stated() {
    let Outcome::Solved(solution) = run(&named("tortoise(3)"), Engine::Auto, 0).outcome else {
        panic!()
    };
    assert!((77..=109).contains(&solution.common_sum().unwrap()));
}

#[test]
fn the_complete_search_finds_exactly_the_sums_of_the_small_tortoise() {
    let is_reached =
        |&sum: &i64| is_solvable(&named("tortoise(2)").with_common_sum(Some(sum)).unwrap());
    assert!((30..75).filter(is_reached).eq(40..=62));
}

#[test]
fn running_out_of_time_ends_the_work_and_is_not_impossible() {
    let options = options(0, 2, Simd::Auto).with_time_limit(Duration::ZERO);
    let large = read("magic-120-cell");
    for (puzzle, engine) in [
        (&named("star(5)"), Engine::Local),
        (&large, Engine::Backtrack),
        (&named("square(12)"), Engine::First),
    ] {
        let run = cover::solve(puzzle, engine, &options).unwrap();
        assert_eq!(run.outcome, Outcome::Unknown(Stop::Time), "{engine}");
        assert!(run.stats.nodes < 1_000_000, "{engine} took {} steps", run.stats.nodes);
    }
}
