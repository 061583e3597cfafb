//! Making puzzles to play: the whole process, at each grade.

use anyhow::{Result, ensure};
use cover::generate::hints;
use cover::{Options, Puzzle};

use super::harness::{Bench, Table, Target, Targets, format_seconds, measure, median};

const GRADES: [&str; 4] = ["easy", "medium", "hard", "expert"];
/// Each diagram, how many seeds are tried, and the seconds that its slowest grade may take.
const DIAGRAMS: [(&str, u64, f64); 3] =
    [("gakdeuk", 9, 0.1), ("gaeryeon", 9, 0.1), ("pogun", 3, 3.0)];

pub fn run(bench: &Bench) -> Result<()> {
    let diagrams = if bench.scope.smoke { &DIAGRAMS[..1] } else { &DIAGRAMS[..] };
    let table = Table::new(&["Diagram and grade", "Median", "Slowest seed", "Blanks"]);
    let mut slowest_medians = Vec::new();
    for &(diagram, seeds, _) in diagrams {
        let mut slowest_median: f64 = 0.0;
        for grade in GRADES {
            let runs = (0..seeds).map(|seed| generate(bench, diagram, grade, seed));
            let (times, blanks): (Vec<_>, Vec<_>) = runs.collect::<Result<_>>()?;
            let typical = median(times.iter().copied());
            slowest_median = slowest_median.max(typical);
            table.row(&[
                format!("`{diagram}`, {grade}"),
                format_seconds(typical),
                format_seconds(times.into_iter().fold(0.0, f64::max)),
                median(blanks).to_string(),
            ]);
        }
        slowest_medians.push(slowest_median);
    }
    drop(table);

    let targets = Targets::start();
    for (&(diagram, _, limit), seconds) in diagrams.iter().zip(slowest_medians) {
        targets.seconds(
            &format!("`{diagram}` at its slowest grade"),
            seconds,
            Target::AtMost(limit),
        );
    }
    let mut class_set = bench.chilja(&["generate", "gakdeuk", "--difficulty", "expert"]);
    class_set.args(["--count", "30", "-o"]).arg(bench.scratch("sheets.html"));
    let seconds = measure(&mut class_set)?.succeeded()?.seconds;
    targets.seconds("Worksheets of 30 expert `gakdeuk`", seconds, Target::AtMost(3.0));
    Ok(())
}

/// The seconds that one puzzle takes and its blanks, after checking its grade.
fn generate(bench: &Bench, diagram: &str, grade: &str, seed: u64) -> Result<(f64, f64)> {
    let seed = seed.to_string();
    let args = ["generate", diagram, "--difficulty", grade, "--seed", &seed, "--json"];
    let run = measure(&mut bench.chilja(&args))?.succeeded()?;
    let puzzle = Puzzle::from_json(&run.stdout()?)?;
    let found = hints(&puzzle, &Options::default()).difficulty();
    ensure!(found.is_some_and(|found| found.to_string() == grade), "{args:?} is graded {found:?}");
    Ok((run.seconds, puzzle.cells().iter().filter(|cell| cell.is_none()).count() as f64))
}
