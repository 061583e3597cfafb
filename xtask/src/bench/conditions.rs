//! What one condition more costs, in solving and in counting.

use std::fs;

use anyhow::{Result, bail};
use cover::catalogue::lookup;
use cover::{Engine, Group, Numbers, Options, Outcome, Puzzle};
use fastrand::Rng;

use super::hard::contest::Contest;
use super::hard::puzzles::{IMPOSSIBLE, files_in};
use super::harness::{Bench, Table, Target, Targets, format_seconds, geometric_mean, measure};

const LIMIT: f64 = 10.0;

pub fn run(bench: &Bench) -> Result<()> {
    solving(bench)?;
    if bench.scope.smoke { Ok(()) } else { counting(bench) }
}

fn solving(bench: &Bench) -> Result<()> {
    let mut puzzles = files_in("classics/solve")?;
    puzzles.retain(|it| !IMPOSSIBLE.contains(&it.name()));
    puzzles.retain(|it| !bench.scope.smoke || it.name() == "grid-10-in-order");
    let contest = Contest { bench, seeds: 5, our_limit: LIMIT, peer_limit: LIMIT };
    let (table, mut ratios) = (Table::new(&["Puzzle", "As it is", "With two ranges"]), Vec::new());
    for puzzle in &puzzles {
        let plain = contest.ours(puzzle, "auto")?.seconds;
        let narrowed = contest.ours(&with_two_ranges(puzzle)?, "auto")?.seconds;
        let name = format!("`{}`", puzzle.name());
        table.row(&[name, format_seconds(plain), format_seconds(narrowed)]);
        ratios.push(narrowed / plain);
    }
    drop(table);
    let (targets, worst) = (Targets::start(), ratios.iter().copied().fold(0.0, f64::max));
    targets.ratio("With two ranges, geometric mean", geometric_mean(ratios), Target::AtMost(10.0));
    targets.ratio("With two ranges, the worst", worst, Target::AtMost(10.0));
    Ok(())
}

/// Holds two blanks to a quarter of the pool each, around what some solution has there.
fn with_two_ranges(puzzle: &Puzzle) -> Result<Puzzle> {
    let run = cover::solve(puzzle, Engine::Auto, &Options::default().with_seed(99))?;
    let Outcome::Solved(solution) = run.outcome else { bail!("{} is unsolved", puzzle.name()) };
    let (cells, reach) = (solution.puzzle().cells(), puzzle.cells().len() as i64 / 8);
    let blanks = (0..cells.len()).filter(|&cell| puzzle.cells()[cell].is_none());
    let mut allowed = Vec::new();
    for cell in Rng::with_seed(1).choose_multiple(blanks, 2) {
        let number = cells[cell].unwrap_or_default();
        allowed.push((cell, Numbers::between(number - reach, number + reach)?));
    }
    Ok(puzzle.edit().allowed(allowed).build()?)
}

fn counting(bench: &Bench) -> Result<()> {
    let star = lookup("star(10)")?.with_common_sum(Some(42))?;
    let on = |numbers, cells| Puzzle::builder("", numbers).spare_numbers().cells(vec![None; cells]);
    let star_on = |numbers| on(numbers, 20).groups(star.groups().to_vec()).build();
    let spare = star_on(Numbers::between(1, 21)?)?.with_common_sum(Some(44))?;
    let mut ranged = star.groups().to_vec();
    ranged[..2].iter_mut().for_each(|it| *it = it.clone().with_sum_range(41, 43));
    let square = lookup("square(4)")?;
    let lines = square.groups().iter().map(|it| Group::new(it.cells().to_vec())).collect();
    let digits = Numbers::list((0..160).map(|it| it % 10).collect())?;
    let series = vec![Group::new(0..20).with_sum(4010)];
    let puzzles = [
        ("`star(10)`", star.clone()),
        ("with a cell in 1..5", star.edit().allowed(vec![(0, Numbers::between(1, 5)?)]).build()?),
        ("with two lines in 41..43", star.edit().groups(ranged).build()?),
        ("from 1..21, at sum 44", spare),
        ("with 10 and 11 twice", star_on(Numbers::list((2..20).chain([10, 11]).collect())?)?),
        ("4 × 4 squares of digits that repeat", on(digits, 16).groups(lines).build()?),
        ("Magic series of order 20", on(Numbers::between(1, 400)?, 20).groups(series).build()?),
    ];
    let (table, path) = (Table::new(&["Count", "Solutions", "Time"]), bench.scratch("count.json"));
    for (name, puzzle) in puzzles {
        fs::write(&path, puzzle.to_json())?;
        let limit = LIMIT.to_string();
        let run = measure(bench.chilja(&["count", "--json", "--time-limit", &limit]).arg(&path))?;
        let solutions = run.json()?["solutions"].as_str().unwrap_or("out of time").to_owned();
        table.row(&[name.into(), solutions, format_seconds(run.seconds)]);
    }
    Ok(())
}
