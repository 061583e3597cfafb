//! The page's time per frame in headless Chromium.

use anyhow::{Result, bail};

use super::harness::Bench;

pub fn run(_bench: &Bench) -> Result<()> {
    bail!("not written yet")
}
