//! The `chilja` command: arguments, files, progress and messages. Algorithms live in the libraries.
//!
//! [`commands`] has one module a command. Each takes its puzzle from [`input`], prints through the
//! [`console`], writes through [`files`], and ends with an exit code or a [`failure`].

mod backstop;
mod commands;
mod console;
mod failure;
mod files;
mod input;
mod output;
mod search;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use commands::Chilja;
use console::{Console, Floor};
use files::Files;

fn main() -> ExitCode {
    failure::exit_when_out_of_memory();
    let matches = Chilja::command().get_matches();
    let chilja = Chilja::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let floor = Floor::default();
    let console = Console::new(chilja.json, floor.clone());
    backstop::arm(&matches, &console);
    let ended = chilja.command.run(&console, &mut Files::new(floor));
    ended.unwrap_or_else(|failure| console.report(&failure)).into()
}
