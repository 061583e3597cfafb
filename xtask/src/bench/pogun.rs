//! The main job: the `pogun` search, the whole process, AVX2, threads and growth.

use anyhow::{Result, bail};

use super::harness::Bench;

pub fn run(_bench: &Bench) -> Result<()> {
    bail!("not written yet")
}
