//! How each command's time and memory grow with ten times the job.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use super::harness::{Bench, Table, Target, Targets};
use super::harness::{format_bytes, format_ratio, format_seconds, median_runs};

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
    ///
    /// None of them passes through this process, whose size would count in every child's peak.
    fn new(bench: &'a Bench, clusters: usize) -> Result<Self> {
        // Seven numbers a cluster need an odd number of clusters.
        let job = Self { bench, clusters: clusters | 1 };
        job.save("solve PUZZLE --json", "SOLUTION")?;
        job.save("solve PUZZLE --format csv", "TABLE")?;
        let mut worn = BufWriter::new(File::create(job.path("WORN"))?);
        for (row, line) in BufReader::new(File::open(job.path("TABLE"))?).lines().enumerate() {
            let line = line?;
            let mut fields: Vec<_> = line.split(',').collect();
            if (1..=4).contains(&row) {
                fields[1..3].fill("?");
            }
            writeln!(worn, "{}", fields.join(","))?;
        }
        worn.flush()?;
        job.save("show WORN --json", "NEARLY")?;
        Ok(job)
    }

    fn save(&self, line: &str, file: &str) -> Result<()> {
        let ended = self.command(line).stdout(File::create(self.path(file))?).output()?;
        ensure!(ended.status.success(), "{line}: {}", String::from_utf8_lossy(&ended.stderr));
        Ok(())
    }

    fn path(&self, file: &str) -> PathBuf {
        self.bench.scratch(&self.spell_out(file))
    }

    fn command(&self, line: &str) -> Command {
        let words: Vec<_> = line.split(' ').map(|word| self.spell_out(word)).collect();
        self.bench.in_scratch(&words.join(" "))
    }

    fn spell_out(&self, word: &str) -> String {
        match word {
            "PUZZLE" => format!("pi({},6)", self.clusters),
            "CLUSTERS" => self.clusters.to_string(),
            "SOLUTION" | "TABLE" | "WORN" | "NEARLY" => format!("{word}-{}", self.clusters),
            _ => word.into(),
        }
    }
}
