//! `solve --all`: the whole process, with its lines written to a file.

use anyhow::{Result, ensure};

use super::harness::{Bench, Table, format_seconds, median_run};

/// The arguments, and how many lines they give.
const LISTINGS: [(&str, usize); 9] = [
    ("square(4)", 7040),
    ("star(9)", 54_252),
    ("square(5) --limit 20000", 20_000),
    ("square(6) --limit 20000", 20_000),
    ("tortoise(3) --limit 20000", 20_000),
    ("tortoise(3) --sum 77 --limit 5000", 5000),
    ("square(10) --limit 5000", 5000),
    ("cube(5) --limit 2", 2),
    ("square(7,pandiagonal) --limit 2", 2),
];

pub fn run(bench: &Bench) -> Result<()> {
    let listings = if bench.scope.smoke { &LISTINGS[..1] } else { &LISTINGS[..] };
    let table = Table::new(&["`solve --all`", "Solutions", "Time"]);
    for &(args, lines) in listings {
        let run = median_run(3, bench.chilja(&["solve", "--all"]).args(args.split(' ')))?;
        ensure!(run.stdout()?.lines().count() == lines, "{args} does not give {lines} lines");
        table.row(&[format!("`{args}`"), lines.to_string(), format_seconds(run.seconds)]);
    }
    Ok(())
}
