//! Repairing damaged diagrams, against CP-SAT.

use anyhow::{Result, bail};

use super::harness::Bench;

pub fn run(_bench: &Bench) -> Result<()> {
    bail!("not written yet")
}
