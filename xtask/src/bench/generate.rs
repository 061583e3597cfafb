//! Making puzzles to play.

use anyhow::{Result, bail};

use super::harness::Bench;

pub fn run(_bench: &Bench) -> Result<()> {
    bail!("not written yet")
}
