//! `chilja count`.

use std::io::{self, Write};
use std::num::NonZeroU64;

use cover::count::{self, Count, CountError, Estimate, Interval, Method, Settings};
use cover::{Puzzle, Reason, Stop};
use serde::Serialize;

use crate::console::Console;
use crate::console::style::{bold, dim, warn};
use crate::console::words::with_commas;
use crate::failure::{Exit, Failure, Result};
use crate::files::Files;
use crate::input::PuzzleArgs;
use crate::output::summary;
use crate::search::SearchArgs;

#[derive(clap::Args)]
pub struct Args {
    /// Estimate the counts, with a 95% confidence interval
    #[arg(long)]
    estimate: bool,
    /// With --estimate, how many fillings to sample; four times as many halve the interval
    #[arg(long, value_name = "N", requires = "estimate")]
    samples: Option<NonZeroU64>,
    /// The most memory for an exact count, such as 500M or 8G; a bare number is in MiB [default: most of
    /// what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes, allow_negative_numbers = true)]
    memory: Option<u64>,
    /// How to count exactly; two methods on one puzzle check each other
    #[arg(long, default_value = "auto", conflicts_with = "estimate")]
    method: MethodChoice,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodChoice {
    /// Whichever promises to be quickest
    Auto,
    /// A dynamic programme in dense arrays, for a few separate groups and close-set numbers
    Ranked,
    /// A dynamic programme over only the states that occur, for any groups and numbers
    Sweep,
    /// A search that visits one filling of each symmetric set, in little memory
    Search,
}

/// Counts are decimal strings, as they outgrow JSON's numbers.
#[derive(Serialize)]
struct CountDocument {
    solutions: String,
    placements: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sums: Vec<SumDocument>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
struct SumDocument {
    sum: i64,
    solutions: String,
    placements: String,
}

#[derive(Serialize)]
struct EstimateDocument {
    status: &'static str,
    solutions: String,
    placements: String,
    confidence: f64,
    solutions_interval: [String; 2],
    placements_interval: [String; 2],
    reliable: bool,
    samples: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub fn run(args: &Args, console: &Console, files: &mut Files) -> Result<Exit> {
    let puzzle = args.puzzle.load(console, files)?;
    let options = args.search.options(console);
    if args.estimate {
        let estimate = count::estimate(&puzzle, args.samples.map(NonZeroU64::get), &options)
            .map_err(|error| no_answer(error, &args.search))?;
        let document = EstimateDocument::from(&estimate);
        console.answer(&document, |out| write_estimate(out, &puzzle, &estimate))?;
        return Ok(Exit::Success);
    }
    let mut settings = Settings::default();
    settings.memory = args.memory;
    settings.method = match args.method {
        MethodChoice::Auto => Method::Auto,
        MethodChoice::Ranked => Method::Ranked,
        MethodChoice::Sweep => Method::Sweep,
        MethodChoice::Search => Method::Search,
    };
    let count = count::exact(&puzzle, &settings, &options).map_err(not_counted)?;
    let document = CountDocument::from(&count);
    console.answer(&document, |out| write_count(out, &puzzle, &document))?;
    Ok(Exit::Success)
}

/// The failure of an estimate, a listing or a search for sums.
pub fn no_answer(error: CountError, search: &SearchArgs) -> Failure {
    match error {
        CountError::Stopped(stop) => search.stopped(stop),
        CountError::NoCommonSum => Failure::bad_input(error),
        _ => Failure::unknown(error),
    }
}

fn not_counted(error: CountError) -> Failure {
    let remedy = match error {
        CountError::Unsuited(_) => return Failure::BadInput(format!("--method: {error}")),
        CountError::Stopped(Stop::Time) => ", or allow a longer --time-limit",
        CountError::Stopped(Stop::Memory) => ", or allow more --memory",
        _ => "",
    };
    Failure::Unknown(format!("{error}. Try --estimate for an approximate count{remedy}."))
}

impl From<&Count> for CountDocument {
    fn from(count: &Count) -> Self {
        let sums = count.by_sum.iter().map(|part| SumDocument {
            sum: part.sum,
            solutions: part.solutions.to_string(),
            placements: part.placements.to_string(),
        });
        Self {
            solutions: count.solutions.to_string(),
            placements: count.placements.to_string(),
            sums: sums.collect(),
            reason: count.reason.as_ref().map(Reason::to_string),
        }
    }
}

impl From<&Estimate> for EstimateDocument {
    fn from(estimate: &Estimate) -> Self {
        let ends = |interval: Interval| [interval.low, interval.high].map(|end| end.to_string());
        Self {
            status: "estimated",
            solutions: estimate.solutions.mean.to_string(),
            placements: estimate.placements.mean.to_string(),
            confidence: 0.95,
            solutions_interval: ends(estimate.solutions),
            placements_interval: ends(estimate.placements),
            reliable: estimate.is_reliable,
            samples: estimate.samples,
            reason: estimate.reason.as_ref().map(Reason::to_string),
        }
    }
}

fn write_count(out: &mut dyn Write, puzzle: &Puzzle, count: &CountDocument) -> io::Result<()> {
    writeln!(out, "{}", summary::title(puzzle))?;
    if let [only] = &count.sums[..] {
        writeln!(out, "  common sum  {}", only.sum)?;
    }
    writeln!(out, "  solutions   {}", bold(with_commas(&count.solutions)))?;
    writeln!(out, "  placements  {}", with_commas(&count.placements))?;
    if count.sums.len() > 1 {
        let sums = count.sums.iter().map(|part| part.sum.to_string().len());
        let sum_width = sums.max().unwrap_or(0).max("sum".len());
        let width = with_commas(&count.placements).len().max("placements".len());
        let row = |[a, b, c]: [&str; 3]| format!("  {a:>sum_width$}  {b:>width$}  {c:>width$}");
        writeln!(out, "\n{}", dim(row(["sum", "solutions", "placements"])))?;
        for SumDocument { sum, solutions, placements } in &count.sums {
            let cells = [&sum.to_string(), &with_commas(solutions), &with_commas(placements)];
            writeln!(out, "{}", row(cells.map(String::as_str)))?;
        }
    }
    match &count.reason {
        Some(reason) => writeln!(out, "There is none: {reason}."),
        None if puzzle.unsolved().is_filled() => {
            writeln!(out, "Every cell is given, so there is nothing left to choose.")
        }
        None => Ok(()),
    }
}

fn write_estimate(out: &mut dyn Write, puzzle: &Puzzle, estimate: &Estimate) -> io::Result<()> {
    writeln!(out, "{}", summary::title(puzzle))?;
    if let Some(reason) = &estimate.reason {
        return writeln!(out, "There is no solution: {reason}.");
    }
    let samples = with_commas(estimate.samples);
    if estimate.solutions.mean.log10().is_infinite() {
        let doubt = warn("Not to be trusted:");
        return writeln!(
            out,
            "{doubt} none of {samples} samples reached a solution. There may be some."
        );
    }
    for (name, interval) in
        [("solutions ", estimate.solutions), ("placements", estimate.placements)]
    {
        let Interval { mean, low, high, .. } = interval;
        writeln!(out, "  {name}  about {}, 95% interval {low} to {high}", bold(mean))?;
    }
    if estimate.is_reliable {
        return writeln!(out, "An unbiased estimate from {samples} samples.");
    }
    let doubt = warn("Not to be trusted:");
    writeln!(out, "{doubt} the {samples} samples are too uneven. More --samples may even them out.")
}

/// A size such as `512M`, `1.5 GiB` or `2gb`, in powers of 1024.
fn bytes(text: &str) -> Result<u64, &'static str> {
    const EXPECTED: &str = "expected a size such as 500M or 8G";
    /// Nobody has this many mebibytes, so a bare number from here on is in bytes.
    const SURELY_BYTES: f64 = 1e6;
    let text = text.trim().to_ascii_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let number =
        number.trim().parse::<f64>().ok().filter(|&number| number > 0.0).ok_or(EXPECTED)?;
    let power = match unit {
        "" if number >= SURELY_BYTES => 0,
        "b" => 0,
        "k" | "kb" | "kib" => 1,
        "" | "m" | "mb" | "mib" => 2,
        "g" | "gb" | "gib" => 3,
        "t" | "tb" | "tib" => 4,
        _ => return Err(EXPECTED),
    };
    Ok((number * 1024_f64.powi(power)) as u64)
}

#[cfg(test)]
mod tests {
    use super::bytes;

    #[test]
    fn sizes_are_read_as_people_type_them() {
        for text in ["1536M", "1.5 GiB", "1.5gb", "1536", "1610612736"] {
            assert_eq!(bytes(text), Ok(3 << 29), "{text}");
        }
        for text in ["", "G", "-1G", "0", "8 lots"] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }
}
