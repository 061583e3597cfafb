//! How each command's time and memory grow with ten times the job.

use anyhow::{Result, bail};

use super::harness::Bench;

pub fn run(_bench: &Bench) -> Result<()> {
    bail!("not written yet")
}
