//! `chilja sums`.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use workbench::cover::Stop;
use workbench::{Puzzle, Report, Result, Sums, Verdict};

use crate::console::Console;
use crate::console::style::{bad, good, warn};
use crate::console::words::{self, runs};
use crate::files::Files;
use crate::input::PuzzleArgs;
use crate::output::summary;
use crate::search::SearchArgs;

/// The text shows so many proofs; `--json` has them all.
const MOST_PROOFS_SHOWN: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The sum to look for, where a puzzle names several
    #[arg(long, value_name = "NAME")]
    of: Option<String>,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, console: &Console, files: &mut Files) -> Result<Verdict> {
    let loaded = args.puzzle.load(console, files)?;
    let question = args.puzzle.reading().question(args.of.as_deref());
    let sums =
        loaded.run(|puzzle| workbench::sums(puzzle, question, &args.search.options(console)))?;
    console.verdict(&sums, |out| write_sums(out, &loaded.puzzle, &sums))?;
    Ok(sums.verdict())
}

fn write_sums(out: &mut dyn Write, puzzle: &Puzzle, sums: &Sums) -> io::Result<()> {
    writeln!(out, "{}", summary::title(puzzle))?;
    if let Some(reason) = &sums.reason {
        return writeln!(out, "{} {}.", bad("Impossible:"), words::proof(reason, puzzle));
    }
    if !sums.possible.is_empty() {
        let possible = runs(&sums.reached());
        writeln!(out, "  {}    {possible}: a filling was found and verified", good("possible"))?;
    }
    if !sums.unknown.is_empty() {
        writeln!(out, "  {}     {}", warn("unknown"), runs(&sums.unknown))?;
    }
    let mut by_reason: Vec<(String, Vec<i64>)> = Vec::new();
    let mut not_shown = 0;
    for (sum, proof) in &sums.impossible {
        let reason = words::proof(proof, puzzle);
        match by_reason.iter().position(|(known, _)| *known == reason) {
            Some(index) => by_reason[index].1.push(*sum),
            None if by_reason.len() < MOST_PROOFS_SHOWN => by_reason.push((reason, vec![*sum])),
            None => not_shown += 1,
        }
    }
    let impossible = bad("impossible");
    for (reason, sums) in by_reason {
        writeln!(out, "  {impossible}  {}: {reason}", runs(&sums))?;
    }
    if not_shown > 0 {
        writeln!(out, "  {impossible}  {not_shown} more, whose proofs --json lists")?;
    }
    if let Some((low, high)) = sums.bounds.clone().map(RangeInclusive::into_inner) {
        writeln!(
            out,
            "  {impossible}  below {low} and above {high}: adding up the groups shows it"
        )?;
    }
    match sums.stop {
        Some(Stop::Effort) => writeln!(out, "With --time-limit, the search goes on for that long."),
        Some(Stop::Time) => writeln!(out, "A longer --time-limit may settle the rest."),
        _ => Ok(()),
    }
}
