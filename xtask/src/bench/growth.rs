//! How each command's time and memory grow with ten times the job.

use std::fs;
use std::process::Command;

use anyhow::Result;
use cover::Puzzle;
use cover::table::{self, Format};

use super::harness::{Bench, Table, Target, Targets};
use super::harness::{format_bytes, format_ratio, format_seconds, measure, median_runs};

/// Ten times the job may cost this much more, which leaves room for a logarithm.
const MOST_GROWTH: f64 = 12.0;

/// Each command, and the clusters of the smaller of its two jobs. See [`Job`] for the capitals.
const COMMANDS: [(&str, usize); 13] = [
    ("solve PUZZLE --json", 10_000),
    ("solve PUZZLE --out folder", 2_000),
    ("solve gaeryeon --all --limit CLUSTERS", 10_000),
    ("verify SOLUTION", 10_000),
    ("verify TABLE", 10_000),
    ("show SOLUTION", 10_000),
    ("analyze SOLUTION", 10_000),
    ("count NEARLY", 10_000),
    ("sums NEARLY", 10_000),
    ("repair NEARLY", 1_000),
    ("view SOLUTION -o picture.html", 2_000),
    ("view SOLUTION -o picture.svg", 2_000),
    ("view SOLUTION -o picture.png", 200),
];

pub fn run(bench: &Bench) -> Result<()> {
    let table = Table::new(&["Command", "Size", "Time", "Memory", "Time × 10", "Memory × 10"]);
    let times = if bench.scope.smoke { 1 } else { 9 };
    let (mut time_growth, mut memory_growth) = (0.0_f64, 0.0_f64);
    for (command, clusters) in COMMANDS {
        let clusters = if bench.scope.smoke { clusters / 100 } else { clusters };
        let jobs = [Job::new(bench, clusters)?, Job::new(bench, 10 * clusters)?];
        let [small, large] = median_runs(times, jobs.map(|job| job.command(command)).each_mut())?;
        let time = large.seconds / small.seconds;
        let memory = large.peak_bytes as f64 / small.peak_bytes as f64;
        (time_growth, memory_growth) = (time_growth.max(time), memory_growth.max(memory));
        table.row(&[
            format!("`{command}`"),
            format!("{clusters} clusters"),
            format_seconds(small.seconds),
            format_bytes(small.peak_bytes),
            format_ratio(time),
            format_ratio(memory),
        ]);
    }
    drop(table);
    let targets = Targets::start();
    targets.ratio("Ten times the job: time, at worst", time_growth, Target::AtMost(MOST_GROWTH));
    targets.ratio(
        "Ten times the job: memory, at worst",
        memory_growth,
        Target::AtMost(MOST_GROWTH),
    );
    Ok(())
}

/// A Π puzzle of some size, in each form that a command may take.
struct Job<'a> {
    bench: &'a Bench,
    clusters: usize,
}

impl<'a> Job<'a> {
    /// Writes the `SOLUTION`, the same as a `TABLE`, and `NEARLY`, in which a few cells are blank.
    fn new(bench: &'a Bench, clusters: usize) -> Result<Self> {
        // Seven numbers a cluster need an odd number of clusters.
        let job = Self { bench, clusters: clusters | 1 };
        let solved = measure(&mut job.command("solve PUZZLE --json"))?.succeeded()?;
        let solution = Puzzle::from_json(&solved.stdout()?)?;
        let mut cells = solution.cells().to_vec();
        cells.iter_mut().skip(1).step_by(3).take(8).for_each(|cell| *cell = None);
        let nearly = solution.edit().cells(cells).givens(None).build()?;
        for (file, text) in [
            ("SOLUTION", solution.to_json()),
            ("TABLE", table::write(&solution, Format::Csv)),
            ("NEARLY", nearly.to_json()),
        ] {
            fs::write(bench.scratch(&job.spell_out(file)), text)?;
        }
        Ok(job)
    }

    fn command(&self, line: &str) -> Command {
        let words: Vec<_> = line.split(' ').map(|word| self.spell_out(word)).collect();
        self.bench.in_scratch(&words.join(" "))
    }

    fn spell_out(&self, word: &str) -> String {
        match word {
            "PUZZLE" => format!("pi({},6)", self.clusters),
            "CLUSTERS" => self.clusters.to_string(),
            "SOLUTION" | "TABLE" | "NEARLY" => format!("{word}-{}", self.clusters),
            _ => word.into(),
        }
    }
}
