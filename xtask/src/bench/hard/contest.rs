//! `chilja solve` and CP-SAT on shuffled copies of the same puzzles, with every answer checked.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use cover::Puzzle;
use fastrand::Rng;

use super::puzzles::{self, IMPOSSIBLE};
use crate::bench::harness::{Bench, Table, format_ratio, format_seconds, measure, peer_script};
use crate::workspace;

/// Limits are in seconds, and a run that settles nothing counts as its limit.
#[derive(Clone, Copy)]
pub struct Contest<'a> {
    pub bench: &'a Bench,
    pub seeds: u64,
    pub our_limit: f64,
    pub peer_limit: f64,
}

/// The run of median time among the seeds, and the worst of all of them.
pub struct Measured {
    pub seconds: f64,
    pub nodes: u64,
    pub search: String,
    /// Of the closest filling, if nothing was settled and local search has seen one.
    pub fewest_wrong: Option<u64>,
    pub slowest: f64,
    pub peak_bytes: u64,
}

pub struct Entry<'a> {
    pub name: &'a str,
    pub ours: Measured,
    /// CP-SAT's seconds, if it ran.
    pub peer: Option<f64>,
}

impl Entry<'_> {
    pub fn ratio(&self) -> Option<f64> {
        Some(self.peer? / self.ours.seconds)
    }
}

impl Contest<'_> {
    /// Measures the puzzles, and prints a row for each.
    pub fn hold<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Result<Vec<Entry<'a>>> {
        let table = Table::new(&["Puzzle", "chilja", "Nodes", "Search", "CP-SAT", "Ratio"]);
        let time = |seconds, limit| {
            if seconds < limit { format_seconds(seconds) } else { "out of time".into() }
        };
        let mut entries = Vec::new();
        for puzzle in puzzles {
            let (name, ours) = (puzzle.name(), self.ours(puzzle, "auto")?);
            let peer = self.bench.scope.peer.then(|| self.peer_seconds(puzzle)).transpose()?;
            let entry = Entry { name, ours, peer };
            table.row(&[
                format!("`{name}`"),
                time(entry.ours.seconds, self.our_limit),
                entry.ours.nodes.to_string(),
                entry.ours.search.clone(),
                peer.map(|peer| time(peer, self.peer_limit)).unwrap_or_default(),
                entry.ratio().map(format_ratio).unwrap_or_default(),
            ]);
            entries.push(entry);
        }
        Ok(entries)
    }

    /// Solves a freshly shuffled copy with each seed.
    pub fn ours(&self, puzzle: &Puzzle, simd: &str) -> Result<Measured> {
        let mut runs = Vec::new();
        for seed in 1..=self.seeds {
            let (question, answer) = (self.copy(puzzle, seed)?, self.bench.scratch("answer.json"));
            let (seed, limit) = (seed.to_string(), self.our_limit.to_string());
            let flags =
                ["solve", "--json", "--seed", &seed, "--simd", simd, "--time-limit", &limit];
            let run = measure(self.bench.chilja(&flags).arg(&question))?;
            let document = run.json()?;
            match (document["status"].as_str(), IMPOSSIBLE.contains(&puzzle.name())) {
                (Some("solved"), false) => {
                    fs::write(&answer, run.stdout()?)?;
                    let judge = workspace::root().join("scripts/judge.py");
                    measure(Command::new("python3").arg(judge).args([&question, &answer]))?
                        .succeeded()?;
                }
                (Some("impossible"), true) | (Some("unknown"), _) => {}
                (status, _) => bail!("{} came out as {status:?}", puzzle.name()),
            }
            let stats = &document["stats"];
            runs.push(Measured {
                seconds: run.seconds,
                nodes: stats["nodes"].as_u64().context("no stats.nodes")?,
                search: stats["search"].as_str().context("no stats.search")?.into(),
                fewest_wrong: stats["fewest_wrong"].as_u64(),
                slowest: run.seconds,
                peak_bytes: run.peak_bytes,
            });
        }
        let peak_bytes = runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0);
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let slowest = runs.last().context("no seeds")?.seconds;
        Ok(Measured { slowest, peak_bytes, ..runs.swap_remove(runs.len() / 2) })
    }

    /// The better of the peer's two models. The second gets only as long as the first took.
    fn peer_seconds(&self, puzzle: &Puzzle) -> Result<f64> {
        let (name, question, mut best) = (puzzle.name(), self.copy(puzzle, 1)?, self.peer_limit);
        for model in ["int", "bool"] {
            let mut peer = peer_script("scripts/peer_cpsat.py")?;
            peer.arg(&question).args([model, &best.to_string(), "2"]);
            let answer = measure(&mut peer)?.succeeded()?.json()?;
            if answer["result"] != "unknown" {
                let expected = if IMPOSSIBLE.contains(&name) { "impossible" } else { "solved" };
                ensure!(answer["result"] == expected, "the peer says of {name}: {answer}");
                best = best.min(answer["seconds"].as_f64().context("the peer gave no time")?);
            }
        }
        Ok(best)
    }

    fn copy(&self, puzzle: &Puzzle, seed: u64) -> Result<PathBuf> {
        let copy = puzzles::shuffled(puzzle, &mut Rng::with_seed(seed))?;
        let path = self.bench.scratch(&format!("{}.json", copy.name()));
        fs::write(&path, copy.to_json())?;
        Ok(path)
    }
}
