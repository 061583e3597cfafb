//! The puzzles to measure on: the benchmark files, larger ones of their kinds, and shuffled copies.

use anyhow::Result;
use cover::{Group, Numbers, Puzzle};
use fastrand::Rng;

use crate::workspace;

/// Puzzles of which it was not known whether they have a solution.
pub const FRONTIER: [&str; 3] = ["tortoise-8-s483", "tortoise-12-s1011", "magic-120-cell"];
/// The others have a solution, except for these.
pub const IMPOSSIBLE: [&str; 10] = [
    "shaken-12x3",
    "shaken-7x4",
    "tortoise-3-s76",
    "edge-magic-k7",
    "edge-magic-k10",
    "primes-square-7",
    "franklin-12",
    "overbalanced-35x7",
    "miscopied-cube-5-40",
    "miscopied-pandiagonal-7-35",
];

/// Every puzzle in a folder of `fixtures`, named after its file and in that order.
pub fn files_in(folder: &str) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    for entry in std::fs::read_dir(workspace::root().join("fixtures").join(folder))? {
        let path = entry?.path();
        let text = std::fs::read_to_string(&path)?;
        let puzzle = match path.extension().and_then(|extension| extension.to_str()) {
            Some("json") => Puzzle::from_json(&text)?,
            Some("chilja") => cover::text::read(&text)?,
            _ => continue,
        };
        puzzles.push(
            puzzle.edit().name(path.file_stem().unwrap_or_default().to_string_lossy()).build()?,
        );
    }
    puzzles.sort_by(|a, b| a.name().cmp(b.name()));
    Ok(puzzles)
}

/// One puzzle of each kind, large enough to take 50 ms or more.
pub fn larger_ones() -> Result<Vec<Puzzle>> {
    let named = cover::catalogue::lookup;
    let off_centre = named("tortoise(6)")?.with_common_sum(Some(284))?;
    Ok(vec![
        named("square(100)")?,
        off_centre.edit().name("tortoise(6), sum 284").build()?,
        named("honeycomb(7)")?,
        planted(12, 6, 100_000)?,
        planted(20_000, 3, 120_000)?,
    ])
}

/// Separate groups with the sums of a random filling, from a random pool below `bound`.
fn planted(groups: usize, size: usize, bound: i64) -> Result<Puzzle> {
    let mut rng = Rng::with_seed(1);
    let mut pool = rng.choose_multiple(1..bound, groups * size);
    rng.shuffle(&mut pool);
    let group = |(index, numbers): (usize, &[i64])| {
        Group::new(index * size..(index + 1) * size).with_sum(numbers.iter().sum::<i64>())
    };
    let name = format!("sparse-{groups}x{size}");
    let groups = pool.chunks(size).enumerate().map(group).collect();
    Ok(Puzzle::builder(name, Numbers::list(pool)?).groups(groups).build()?)
}

/// The same puzzle under a random name, with its cells and groups in a random order.
pub fn shuffled(puzzle: &Puzzle, rng: &mut Rng) -> Result<Puzzle> {
    let mut moved_to: Vec<usize> = (0..puzzle.cells().len()).collect();
    rng.shuffle(&mut moved_to);
    let mut cells = vec![None; moved_to.len()];
    for (&to, &value) in moved_to.iter().zip(puzzle.cells()) {
        cells[to] = value;
    }
    let relabel = |group: &Group| {
        let mut members: Vec<usize> = group.cells().iter().map(|&cell| moved_to[cell]).collect();
        rng.shuffle(&mut members);
        group.like(members)
    };
    let mut groups: Vec<Group> = puzzle.groups().iter().map(relabel).collect();
    rng.shuffle(&mut groups);
    let name: String = (0..8).map(|_| rng.lowercase()).collect();
    let allowed = puzzle.allowed().iter().map(|(cell, numbers)| (moved_to[*cell], numbers.clone()));
    let copy = Puzzle::builder(name, puzzle.numbers().clone()).spare_numbers().cells(cells);
    Ok(copy.allowed(allowed.collect()).groups(groups).build()?)
}
