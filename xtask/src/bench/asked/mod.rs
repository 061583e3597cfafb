//! What people ask beyond plain sums: the cases of `fixtures/asked`, published bests, and the
//! puzzles of books.

mod books;

use std::fs;

use anyhow::{Context, Result, ensure};
use cover::Puzzle;
use fastrand::Rng;
use serde_json::Value;

use super::harness::{
    Bench, Run, Table, Target, Targets, format_seconds, geometric_mean, measure, peer_script,
};
use crate::workspace;

const LIMIT: &str = "10";
/// OEIS A164843, from order 3.
const PRIME_SUMS: [i64; 18] = [
    177, 120, 233, 432, 733, 1154, 1731, 2470, 3417, 4584, 6013, 7712, 9731, 12088, 14807, 17940,
    21501, 25530,
];
/// OEIS A114060, from order 3.
const PRODUCTS: [i64; 3] = [216, 5040, 302_400];

pub fn run(bench: &Bench) -> Result<()> {
    cases(bench)?;
    if bench.scope.smoke {
        return Ok(());
    }
    published(bench)?;
    of_books(bench)
}

/// CP-SAT's seconds, which are the limit where it did not settle the puzzle.
fn peer(bench: &Bench, job: &str, puzzle: &Puzzle) -> Result<Option<f64>> {
    if !bench.scope.peer || puzzle.pool().series().is_some() || !puzzle.scale().is_whole() {
        return Ok(None);
    }
    let path = bench.scratch("peer.json");
    fs::write(&path, puzzle.to_json())?;
    let run = measure(peer_script("scripts/peer_conditions.py")?.arg(job).arg(path).arg(LIMIT))?;
    Ok(run.succeeded()?.json()?["seconds"].as_f64())
}

fn cases(bench: &Bench) -> Result<()> {
    let folder = workspace::root().join("fixtures/asked");
    let cases: Vec<Value> = serde_json::from_slice(&fs::read(folder.join("cases.json"))?)?;
    let (table, mut slowest, mut worst) =
        (Table::new(&["Case", "Time", "CP-SAT"]), 0.0_f64, f64::INFINITY);
    for case in cases.iter().take(if bench.scope.smoke { 1 } else { usize::MAX }) {
        let line = case["run"].as_str().context("a case has no command")?;
        let quoted = line.split('\'').enumerate();
        let words: Vec<_> = quoted
            .flat_map(|(index, part)| part.split(move |c| c == ' ' && index % 2 == 0))
            .filter(|it| !it.is_empty())
            .collect();
        let ours = measure(bench.chilja(&words).current_dir(&folder))?.seconds;
        let stated =
            words[1..].iter().filter(|it| **it != "--distinct").take_while(|it| **it != "--format");
        let shown = measure(bench.chilja(&["show", "--json"]).args(stated).current_dir(&folder))?;
        let theirs = match Puzzle::from_json(&shown.stdout()?) {
            Ok(puzzle) if ["solve", "count"].contains(&words[0]) => peer(bench, words[0], &puzzle)?,
            _ => None,
        };
        table.row(&[
            format!("`{line}`"),
            format_seconds(ours),
            theirs.map(format_seconds).unwrap_or_default(),
        ]);
        slowest = slowest.max(ours);
        worst = theirs.filter(|&it| it > 1.0).map_or(worst, |it| worst.min(it / ours));
    }
    drop(table);
    let targets = Targets::start();
    targets.seconds("The slowest case", slowest, Target::AtMost(1.0));
    if worst.is_finite() {
        targets.ratio(
            "Against CP-SAT where it needs over a second, the worst",
            worst,
            Target::AtLeast(100.0),
        );
    }
    Ok(())
}

fn published(bench: &Bench) -> Result<()> {
    let solve = |shape: &str, more: &[&str], limit: &str| {
        measure(bench.chilja(&["solve", shape, "--json", "--time-limit", limit]).args(more))
    };
    let is_proved = |run: &Run, least: i64| -> Result<bool> {
        let objective = &run.json()?["objective"];
        ensure!(
            objective["optimal"] != true || objective["value"] == least,
            "the least is {least}, not {objective}"
        );
        Ok(objective["optimal"] == true)
    };
    let (targets, mut slowest) = (Targets::start(), 0.0_f64);
    for (order, least) in (3..).zip(PRIME_SUMS) {
        let run = solve(
            &format!("square({order})"),
            &["--numbers", "primes", "--minimize", "sum"],
            "20",
        )?;
        slowest = slowest.max(if is_proved(&run, least)? { run.seconds } else { f64::INFINITY });
    }
    targets.seconds(
        "Least sum of a square of primes, the slowest of orders 3 to 20",
        slowest,
        Target::AtMost(10.0),
    );
    for (order, least) in (3..).zip(PRODUCTS) {
        let run = solve(
            &format!("square({order}, multiplicative)"),
            &["--numbers", "1..", "--minimize", "sum"],
            "60",
        )?;
        let is_met = is_proved(&run, least)?;
        let measured = if is_met { format_seconds(run.seconds) } else { "not in 60 s".into() };
        targets.row(&format!("Least product of order {order}"), &measured, "≤ 60 s", is_met);
    }
    for order in [8, 9] {
        let run = solve(&format!("square({order}, bimagic)"), &[], "60")?.succeeded()?;
        targets.seconds(
            &format!("Bimagic square of order {order}"),
            run.seconds,
            Target::AtMost(60.0),
        );
    }
    let half = |name: char, power: &str| {
        (1..=16).map(|it| format!("{name}{it}{power}")).collect::<Vec<_>>().join(" + ")
    };
    let path = bench.scratch("halves.chilja");
    fs::write(
        &path,
        ["", "^2"].map(|power| format!("{} = {}\n", half('a', power), half('b', power))).concat(),
    )?;
    let run = measure(bench.chilja(&["count", "--json"]).arg(path))?;
    ensure!(run.json()?["solutions"] == "17444", "the halves of 1..32 are miscounted");
    targets.seconds(
        "Halves of 1..32 with equal sums and squares",
        run.seconds,
        Target::AtMost(0.1),
    );
    Ok(())
}

/// Both sides are timed without their start-up.
fn of_books(bench: &Bench) -> Result<()> {
    type Draw = fn(&mut Rng) -> Result<Puzzle>;
    let kinds: [(&str, u64, Draw); 4] = [
        ("Kakuro 12 × 12", 10, |rng| books::kakuro(12, 12, rng)),
        ("Kakuro 30 × 46", 3, |rng| books::kakuro(30, 46, rng)),
        ("Kakuro 30 × 46 with random sums", 3, |rng| books::planted(30, 46, rng)),
        ("Killer Sudoku", 10, books::killer),
    ];
    let (table, mut ratios) =
        (Table::new(&["Puzzles", "Cells", "Time", "Slowest", "CP-SAT"]), Vec::new());
    for (name, count, draw) in kinds {
        let (mut ours, mut theirs, mut cells) = (Vec::new(), Vec::new(), 0);
        for seed in 100..100 + count {
            let (puzzle, path) = (draw(&mut Rng::with_seed(seed))?, bench.scratch("book.json"));
            fs::write(&path, puzzle.to_json())?;
            let run = measure(bench.chilja(&["solve", "--json", "--time-limit", LIMIT]).arg(path))?;
            ours.push(run.json()?["stats"]["seconds"].as_f64().context("no time")?);
            theirs.extend(peer(bench, "solve", &puzzle)?);
            cells += puzzle.cells().len() as u64;
        }
        // The targets are for puzzles with one solution, as books print them.
        if !name.ends_with("random sums") {
            ratios.extend(theirs.iter().zip(&ours).map(|(theirs, ours)| theirs / ours));
        }
        let (slowest, peer) = (
            ours.iter().copied().fold(0.0, f64::max),
            (!theirs.is_empty()).then(|| geometric_mean(theirs)),
        );
        table.row(&[
            format!("{count} of {name}"),
            (cells / count).to_string(),
            format_seconds(geometric_mean(ours)),
            format_seconds(slowest),
            peer.map(format_seconds).unwrap_or_default(),
        ]);
    }
    drop(table);
    if let Some(worst) = ratios.iter().copied().min_by(f64::total_cmp) {
        let targets = Targets::start();
        targets.ratio(
            "Against CP-SAT, geometric mean",
            geometric_mean(ratios),
            Target::AtLeast(10.0),
        );
        targets.ratio("Against CP-SAT, the worst", worst, Target::AtLeast(1.0));
    }
    Ok(())
}
