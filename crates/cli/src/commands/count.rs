//! `chilja count`.

use crate::console::Console;
use crate::failure::{Exit, Failure, Result};
use crate::files::Files;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args, _console: &Console, _files: &mut Files) -> Result<Exit> {
    Err(Failure::bad_input("not written yet"))
}
