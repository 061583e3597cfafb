//! How promptly every search stops: at its time limit, and on Ctrl-C.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use cover::Puzzle;

use super::harness::{Bench, Table, Target, Targets, format_seconds, measure};
use crate::workspace;

/// The promise, in seconds.
const GRACE: f64 = 0.1;

/// Searches that outlast the limit: hard ones, and ones whose sheer size takes time.
const SEARCHES: [&str; 19] = [
    "solve endless.json",
    "solve endless.json --engine backtrack",
    "solve endless.json --engine local",
    "solve endless.json --engine first",
    "solve tortoise(300) --sum 543000",
    "solve pi(2000001,6) --engine backtrack",
    "solve pogun --all",
    "count gaeryeon",
    "count pogun",
    "count tortoise(3) --sum 79",
    "count pogun --estimate",
    "sums endless.json",
    "sums tortoise(20)",
    "count tortoise(4) --distinct",
    "count square(9) --estimate",
    "sums honeycomb(9)",
    "solve cube(5,perfect)",
    "repair sorted.json",
    "generate pogun-595 --difficulty expert",
];

pub fn run(bench: &Bench) -> Result<()> {
    let endless = fs::read_to_string(workspace::root().join("fixtures/endless.json"))?;
    let puzzle = Puzzle::from_json(&endless)?;
    let sorted = puzzle.edit().cells(puzzle.numbers().iter().map(Some).collect()).build()?;
    fs::write(bench.scratch("endless.json"), endless)?;
    fs::write(bench.scratch("sorted.json"), sorted.to_json())?;

    let limit = if bench.scope.smoke { 0.1 } else { 1.0 };
    let table = Table::new(&["Command", "Past its time limit", "After Ctrl-C"]);
    let (mut worst_limit, mut worst_signal) = (0.0_f64, 0.0_f64);
    for search in SEARCHES {
        let mut chilja = bench.in_scratch(&format!("{search} --json"));
        let mut interrupted = Command::new("timeout");
        interrupted.args(["--signal", "INT", &limit.to_string()]);
        interrupted
            .arg(chilja.get_program())
            .args(chilja.get_args())
            .current_dir(bench.scratch(""));
        chilja.args(["--time-limit", &limit.to_string()]);

        let lateness = |command: &mut Command| -> Result<f64> {
            let run = measure(command)?;
            ensure!(run.code != Some(2), "`{search}` was refused");
            Ok((run.seconds - limit).max(0.0))
        };
        let (past_limit, after_signal) = (lateness(&mut chilja)?, lateness(&mut interrupted)?);
        (worst_limit, worst_signal) = (worst_limit.max(past_limit), worst_signal.max(after_signal));
        table.row(&[
            format!("`{search}`"),
            format_seconds(past_limit),
            format_seconds(after_signal),
        ]);
    }
    drop(table);
    let targets = Targets::start();
    targets.seconds("Past the time limit, at worst", worst_limit, Target::AtMost(GRACE));
    targets.seconds("After Ctrl-C, at worst", worst_signal, Target::AtMost(GRACE));
    Ok(())
}
