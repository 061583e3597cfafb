//! Folders of puzzles against CP-SAT, the frontiers, and large blank shapes.

use anyhow::Result;

use super::hard::contest::{Contest, Entry};
use super::hard::puzzles::files_in;
use super::harness::{
    Bench, Table, Target, Targets, format_bytes, format_seconds, geometric_mean, measure,
};

const LIMIT: f64 = 10.0;
/// Each with about a quarter of the cells, and then with about a million.
const SHAPES: [[&str; 2]; 8] = [
    ["square(500)", "square(1000)"],
    ["square(502)", "square(1002)"],
    ["cube(64)", "cube(100)"],
    ["square(501,pandiagonal)", "square(999,pandiagonal)"],
    ["square(500,associative)", "square(1000,associative)"],
    ["square(500,bordered)", "square(1000,bordered)"],
    ["square(500,most-perfect)", "square(1000,most-perfect)"],
    ["square(504,franklin)", "square(1000,franklin)"],
];

fn contest(bench: &Bench) -> Contest<'_> {
    let seeds = if bench.scope.smoke { 1 } else { 5 };
    Contest { bench, seeds, our_limit: LIMIT, peer_limit: LIMIT }
}

pub fn run(bench: &Bench) -> Result<()> {
    let mut puzzles = files_in("classics/solve")?;
    puzzles.retain(|puzzle| !bench.scope.smoke || puzzle.name() == "grid-10-in-order");
    let entries = contest(bench).hold(&puzzles)?;
    let targets = against(&entries, LIMIT);
    if bench.scope.peer {
        let ratios = || entries.iter().filter_map(Entry::ratio);
        let (mean, worst) = (geometric_mean(ratios()), ratios().fold(f64::INFINITY, f64::min));
        targets.ratio("Against CP-SAT, geometric mean", mean, Target::AtLeast(100.0));
        targets.ratio("Against CP-SAT, the worst", worst, Target::AtLeast(1.0));
    }
    drop(targets);
    if !bench.scope.smoke {
        at_the_frontier(bench, "classics/frontier")?;
        blank_shapes(bench)?;
    }
    Ok(())
}

pub fn run_stated(bench: &Bench) -> Result<()> {
    let mut puzzles = files_in("stated")?;
    puzzles.retain(|puzzle| !bench.scope.smoke || puzzle.name() == "triangle");
    let entries = contest(bench).hold(&puzzles)?;
    let targets = against(&entries, 1.0);
    let slow_for_the_peer = entries.iter().filter(|entry| entry.peer > Some(1.0));
    if let Some(worst) = slow_for_the_peer.filter_map(Entry::ratio).min_by(f64::total_cmp) {
        let what = "Against CP-SAT where it needs over a second, the worst";
        targets.ratio(what, worst, Target::AtLeast(100.0));
    }
    Ok(())
}

pub fn run_variations(bench: &Bench) -> Result<()> {
    let mut puzzles = files_in("variations")?;
    puzzles.retain(|puzzle| !bench.scope.smoke || puzzle.name() == "range-cube-4");
    let entries = contest(bench).hold(&puzzles)?;
    let targets = against(&entries, LIMIT);
    if bench.scope.peer {
        let mean = geometric_mean(entries.iter().filter_map(Entry::ratio));
        targets.ratio("Against CP-SAT, geometric mean", mean, Target::AtLeast(300.0));
        let slow_for_the_peer = entries.iter().filter(|entry| entry.peer > Some(0.02));
        let worst = slow_for_the_peer.filter_map(Entry::ratio).fold(f64::INFINITY, f64::min);
        let what = "Against CP-SAT where it needs over 20 ms, the worst";
        targets.ratio(what, worst, Target::AtLeast(1.0));
    }
    Ok(())
}

pub fn run_records(bench: &Bench) -> Result<()> {
    let mut puzzles = files_in("records/solve")?;
    puzzles.retain(|puzzle| !bench.scope.smoke || puzzle.name() == "primes-square-4-s120");
    drop(against(&contest(bench).hold(&puzzles)?, LIMIT));
    if bench.scope.smoke { Ok(()) } else { at_the_frontier(bench, "records/frontier") }
}

/// Starts the table of targets with those that need no peer.
fn against(entries: &[Entry], most_seconds: f64) -> Targets {
    let targets = Targets::start();
    let slowest = entries.iter().map(|entry| entry.ours.slowest).fold(0.0, f64::max);
    targets.seconds("The slowest run", slowest, Target::AtMost(most_seconds));
    let peak_bytes = entries.iter().map(|entry| entry.ours.peak_bytes).max().unwrap_or(0);
    targets.bytes("The most memory", peak_bytes, Target::AtMost(256e6));
    targets
}

/// One run of each, for a minute if the benchmark is to be slow.
fn at_the_frontier(bench: &Bench, folder: &str) -> Result<()> {
    let our_limit = if bench.scope.slow { 60.0 } else { LIMIT };
    let contest = Contest { seeds: 1, our_limit, ..contest(bench) };
    let table = Table::new(&["Frontier puzzle", "Settled in", "Fewest wrong sums", "Peak memory"]);
    for puzzle in files_in(folder)? {
        let ours = contest.ours(&puzzle, "auto")?;
        let is_settled = ours.seconds < our_limit;
        table.row(&[
            format!("`{}`", puzzle.name()),
            if is_settled { format_seconds(ours.seconds) } else { format!("not in {our_limit} s") },
            ours.fewest_wrong.map(|wrong| wrong.to_string()).unwrap_or_default(),
            format_bytes(ours.peak_bytes),
        ]);
    }
    Ok(())
}

fn blank_shapes(bench: &Bench) -> Result<()> {
    let table = Table::new(&["Blank shape", "Time", "With a quarter of the cells", "Peak memory"]);
    for [quarter, whole] in SHAPES {
        let solve = |shape| measure(&mut bench.chilja(&["solve", shape, "--json"]))?.succeeded();
        let (quarter, run) = (solve(quarter)?, solve(whole)?);
        table.row(&[
            format!("`{whole}`"),
            format_seconds(run.seconds),
            format_seconds(quarter.seconds),
            format_bytes(run.peak_bytes),
        ]);
    }
    Ok(())
}
