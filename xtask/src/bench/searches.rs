//! Whether each search earns its place: the puzzles that it wins, solved again without it.

use std::time::{Duration, Instant};

use anyhow::Result;
use cover::{Options, Outcome, Puzzle, Search};
use fastrand::Rng;

use super::hard::puzzles::{files_in, larger_ones, shuffled};
use super::harness::{Bench, Table, format_ratio, geometric_mean};

/// A run that settles nothing counts as this long.
const LIMIT: Duration = Duration::from_secs(2);
const SEEDS: u64 = 3;

/// One puzzle at one seed, with every search.
struct Race {
    name: String,
    puzzle: Puzzle,
    seed: u64,
    seconds: f64,
    winner: Search,
}

pub fn run(bench: &Bench) -> Result<()> {
    let mut races = Vec::new();
    for (name, puzzle, seed) in entries(bench)? {
        if let (seconds, Some(winner)) = solve(&puzzle, seed, &Search::AUTO)? {
            races.push(Race { name, puzzle, seed, seconds, winner });
        }
    }
    let header = ["Left out", "Races won", "Lost without it", "Slower by", "At worst", "On"];
    let table = Table::new(&header);
    for search in Search::AUTO {
        let others: Vec<Search> = Search::AUTO.into_iter().filter(|&it| it != search).collect();
        let (mut ratios, mut lost) = (Vec::new(), 0);
        for race in races.iter().filter(|race| race.winner == search) {
            let (seconds, winner) = solve(&race.puzzle, race.seed, &others)?;
            lost += usize::from(winner.is_none());
            ratios.push((seconds / race.seconds, &race.name));
        }
        let worst = ratios.iter().max_by(|a, b| a.0.total_cmp(&b.0));
        let mean = worst.map(|_| geometric_mean(ratios.iter().map(|ratio| ratio.0)));
        table.row(&[
            serde_json::to_string(&search)?.replace('"', "`"),
            ratios.len().to_string(),
            lost.to_string(),
            mean.map(format_ratio).unwrap_or_default(),
            worst.map(|worst| format_ratio(worst.0)).unwrap_or_default(),
            worst.map(|worst| format!("`{}`", worst.1)).unwrap_or_default(),
        ]);
    }
    Ok(())
}

/// Shuffled copies of the benchmark files, and some named puzzles as they stand: a construction
/// and a deal go by the order of the cells.
fn entries(bench: &Bench) -> Result<Vec<(String, Puzzle, u64)>> {
    let (mut files, mut entries) = (files_in("stated")?, Vec::new());
    if !bench.scope.smoke {
        for folder in ["bench", "classics/solve", "variations", "records/solve"] {
            files.extend(files_in(folder)?);
        }
        files.extend(larger_ones()?);
    }
    for seed in 1..=SEEDS {
        for file in &files {
            entries.push((file.name().into(), shuffled(file, &mut Rng::with_seed(seed))?, seed));
        }
        for name in ["pogun", "pogun-595", "square(300)", "cube(9)"] {
            entries.push((name.into(), cover::catalogue::lookup(name)?, seed));
        }
    }
    Ok(entries)
}

/// The time that some searches take, and which of them settled the puzzle.
fn solve(puzzle: &Puzzle, seed: u64, searches: &[Search]) -> Result<(f64, Option<Search>)> {
    let (options, start) =
        (Options::default().with_seed(seed).with_time_limit(LIMIT), Instant::now());
    let run = cover::solve_by(puzzle, searches, None, &options)?;
    Ok(match run.outcome {
        Outcome::Unknown(_) => (LIMIT.as_secs_f64(), None),
        _ => (start.elapsed().as_secs_f64(), Some(run.stats.search)),
    })
}
