//! `chilja count --merge`.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use workbench::cover::table;
use workbench::{Failure, Files as _, Puzzle, Result, Shares};

use crate::exit::At;
use crate::files::Files;
use crate::input::PuzzleArgs;

/// The shares in these files, which must be of the `puzzle` if one is named.
pub fn read(paths: &[PathBuf], puzzle: Option<&Puzzle>, files: &mut Files) -> Result<Shares> {
    let mut shares = puzzle.map(Shares::of).unwrap_or_default();
    for path in paths {
        let source = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
        let bytes = files.read(path).at(&source)?;
        shares.add(&source, &table::decode(&bytes).map_err(Failure::from).at(&source)?)?;
    }
    Ok(shares)
}

/// The puzzle's arguments, which only `--merge` can do without.
pub struct UnlessMerged(pub Option<PuzzleArgs>);

impl FromArgMatches for UnlessMerged {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let puzzle = matches.contains_id("puzzle").then(|| PuzzleArgs::from_arg_matches(matches));
        puzzle.transpose().map(Self)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

impl Args for UnlessMerged {
    fn augment_args(command: Command) -> Command {
        let others: Vec<_> = command.get_arguments().map(|it| it.get_id().clone()).collect();
        PuzzleArgs::augment_args(command).mut_args(|it| match it.get_id() {
            id if id == "puzzle" => it.required(false).required_unless_present("merge"),
            id if others.contains(id) => it,
            _ => it.requires("puzzle"),
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}
