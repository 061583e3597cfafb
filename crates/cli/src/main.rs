//! The `chilja` command: arguments, files, progress and messages. Algorithms live in the libraries.
//!
//! [`commands`] has one module a command. Each takes its puzzle from [`input`], prints through the
//! [`console`], writes through [`files`], and ends with an exit code or a [`failure`].

mod commands;
mod console;
mod failure;
mod files;
mod input;
mod output;
mod search;

use std::process::ExitCode;

use clap::Parser;

use commands::Chilja;
use console::Console;
use files::Files;

fn main() -> ExitCode {
    failure::exit_when_out_of_memory();
    let chilja = Chilja::parse();
    let console = Console::new(chilja.json);
    let ended = chilja.command.run(&console, &mut Files::default());
    ended.unwrap_or_else(|failure| console.report(&failure)).into()
}
