//! `chilja repair`.

mod keep;
mod text;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use cover::repair::{self, Change, Outcome, Repair, RepairError, Report, Request};
use cover::{Puzzle, Reason};
use serde::Serialize;
use widget::Scene;

use crate::console::Console;
use crate::console::words::counted;
use crate::failure::{At, Exit, Failure, Result};
use crate::files::Files;
use crate::input::PuzzleArgs;
use crate::output::file::PuzzleFile;
use crate::output::format::FormatArgs;
use crate::output::picture::{Picture, PictureArgs};
use crate::search::{self, SearchArgs};
use keep::Keep;

#[derive(clap::Args)]
pub struct Args {
    /// Cells that must not change: 12 or 0..6 (from 0, as verify counts them), r2 or r2c5 (a row,
    /// or a place in it, from 1), =24 (the cell that holds 24), centres
    #[arg(long, value_name = "CELLS", value_delimiter = ',')]
    keep: Vec<Keep>,
    /// The most ties to list
    #[arg(long, value_name = "N", default_value = "100")]
    limit: NonZeroUsize,
    /// Draw the changes as .html, .svg or .png, or save the result as .json, .csv, .md or .txt
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Which of the ties -o and --format take
    #[arg(long, value_name = "N", default_value = "1")]
    tie: NonZeroUsize,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Document<'a> {
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    changes: Option<usize>,
    lower_bound: usize,
    complete: bool,
    ties: Option<u128>,
    agreed: Option<&'a [Change]>,
    repairs: Vec<&'a [i64]>,
    /// For each repair, its cells as old and new.
    changed: Vec<&'a [Change]>,
}

pub fn run(args: &Args, console: &Console, files: &mut Files) -> Result<Exit> {
    let puzzle = args.puzzle.load_recorded(console, files)?;
    let file = args.output.as_deref().map(|path| PuzzleFile::at(path, files)).transpose()?;
    let picture = args.output.as_deref().and_then(Picture::by_extension);
    if let Some(picture) = &picture {
        picture.check_size(&puzzle)?;
    }
    if let Some(givens @ [_, ..]) = puzzle.givens() {
        console.note(format_args!("the file's {} will stay", counted(givens.len(), "given")));
    }
    let report = search(args, &puzzle, console)?;

    if !report.repairs.is_empty() && (file.is_some() || args.format.is_given()) {
        let repair = chosen(args, &report)?;
        let cells = repair.cells.iter().copied().map(Some).collect();
        let repaired = puzzle.edit().cells(cells).build().at(args.puzzle.place())?;
        if let Some(picture) = picture {
            let scene = Scene::of_repair(&puzzle, &repair.cells, &args.picture.options());
            picture.write(&scene.at(args.puzzle.place())?, files)?;
        } else if let Some(file) = file {
            file.save(&repaired, &args.picture, &args.search.options(console), files)?;
        }
        if args.format.is_given() {
            console.note(text::verdict(&report));
            args.format.print(&repaired, console)?;
        }
        if let Some(path) = &args.output {
            console.note(format_args!("wrote repair {} to {}", args.tie, path.display()));
        }
    }
    if !args.format.is_given() || report.repairs.is_empty() {
        console.answer(&document(&report), |out| text::write(out, &puzzle, &report))?;
    }
    let Some(stop) = report.stop else { return Ok(Exit::Success) };
    console.note(format_args!("{stop}; a longer --time-limit, or --keep, may settle it"));
    Ok(Exit::Unknown)
}

fn search(args: &Args, puzzle: &Puzzle, console: &Console) -> Result<Report> {
    let mut request = Request::default();
    request.limit = args.limit.get();
    for keep in &args.keep {
        request.keep.extend(keep.cells(puzzle).at("--keep")?);
    }
    match repair::repair(puzzle, &request, &args.search.options(console)) {
        Ok(Outcome::Searched(report)) => Ok(report),
        Ok(Outcome::Impossible { reason, working_sum, .. }) => {
            Err(impossible(puzzle, &reason, working_sum, !request.keep.is_empty()))
        }
        Ok(_) => Err(Failure::unknown("the search gave no answer")),
        Err(RepairError::Unverified(error)) => Err(Failure::unknown(error)),
        Err(error) => Err(error).at("--keep"),
    }
}

fn impossible(puzzle: &Puzzle, reason: &Reason, working_sum: Option<i64>, keeps: bool) -> Failure {
    match working_sum {
        Some(sum) => Failure::Impossible(format!(
            "no repair can reach the stated sum: {reason}. It works with sum {sum}: add \
             --sum {sum}."
        )),
        None if keeps => Failure::Impossible(format!("no repair keeps those cells: {reason}")),
        None => search::impossible(puzzle, reason),
    }
}

fn chosen<'a>(args: &Args, report: &'a Report) -> Result<&'a Repair> {
    let listed = counted(report.repairs.len(), "repair");
    report
        .repairs
        .get(args.tie.get() - 1)
        .ok_or(format!("the list holds only {listed}"))
        .at("--tie")
}

fn document(report: &Report) -> Document<'_> {
    Document {
        status: if report.stop.is_some() { "unknown" } else { "repaired" },
        reason: report.stop.map(|stop| stop.to_string()),
        changes: report.changes(),
        lower_bound: report.lower_bound,
        complete: report.is_complete(),
        ties: report.ties,
        agreed: report.agreed.as_deref(),
        repairs: report.repairs.iter().map(|repair| &repair.cells[..]).collect(),
        changed: report.repairs.iter().map(|repair| &repair.changes[..]).collect(),
    }
}
