//! Files that a task generates: either rewritten, or checked against what is committed.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::workspace;

/// The files of one run of a task.
pub struct Generated {
    task: &'static str,
    check: bool,
    stale: Vec<String>,
}

impl Generated {
    /// With `check` nothing is written, and [`Self::finish`] names `cargo xtask TASK` as the fix.
    pub fn new(task: &'static str, check: bool) -> Self {
        Self { task, check, stale: Vec::new() }
    }

    /// States that `path`, relative to the workspace's root, must hold `contents`.
    pub fn file(&mut self, path: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let file = workspace::root().join(path);
        if fs::read(&file).is_ok_and(|committed| committed == contents.as_ref()) {
            return Ok(());
        }
        if self.check {
            self.stale.push(path.to_owned());
            return Ok(());
        }
        fs::create_dir_all(file.parent().context("a generated file lies in a folder")?)?;
        fs::write(&file, contents).with_context(|| format!("cannot write {path}"))?;
        eprintln!("wrote {path}");
        Ok(())
    }

    /// Fails if a checked file differs.
    pub fn finish(self) -> Result<()> {
        ensure!(
            self.stale.is_empty(),
            "out of date: {}\nIf the change is meant, run `cargo xtask {}` and commit the result.",
            self.stale.join(", "),
            self.task
        );
        Ok(())
    }
}
