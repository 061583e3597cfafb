//! What every benchmark shares: the binary, a stopwatch, the peer's Python and Markdown tables.

mod measure;
mod python;
mod report;

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use crate::workspace::{Chilja, Profile};
pub use measure::{Run, geometric_mean, measure, median, median_run, median_runs, median_seconds};
pub use python::peer_script;
pub use report::{Table, Target, Targets, format_bytes, format_ratio, format_seconds};

/// How much of each section to run.
#[derive(clap::Args, Clone, Copy)]
pub struct Scope {
    /// Also run OR-Tools CP-SAT, which is installed into a virtual environment under target/
    #[arg(long)]
    pub peer: bool,
    /// Also run the measurements that take minutes
    #[arg(long)]
    pub slow: bool,
    /// Only see that the benchmark works: a dev build, the smallest cases, meaningless figures
    #[arg(long, conflicts_with = "slow")]
    pub smoke: bool,
}

/// What a section is given.
pub struct Bench {
    pub scope: Scope,
    chilja: Chilja,
    scratch: TempDir,
}

impl Bench {
    pub fn new(scope: Scope) -> Result<Self> {
        let chilja = Chilja::build(if scope.smoke { Profile::Dev } else { Profile::Release })?;
        Ok(Self { scope, chilja, scratch: TempDir::new()? })
    }

    /// `chilja ARGS` in the workspace's root, to hand to [`measure()`] or [`median_run`].
    pub fn chilja(&self, args: &[&str]) -> Command {
        self.chilja.command(args)
    }

    /// `chilja LINE`, split at its spaces, in the scratch folder.
    pub fn in_scratch(&self, line: &str) -> Command {
        let mut command = self.chilja(&line.split(' ').collect::<Vec<_>>());
        command.current_dir(self.scratch.path());
        command
    }

    /// A path in a folder that is removed after the run.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }
}
