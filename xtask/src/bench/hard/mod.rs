//! The hard puzzles: against CP-SAT, with and without AVX2, and at the frontier.

mod chart;
pub mod contest;
pub mod puzzles;

use std::fs;

use anyhow::Result;
use cover::Puzzle;

use self::contest::{Contest, Entry};
use self::puzzles::FRONTIER;
use super::harness::{
    Bench, Table, Target, Targets, format_bytes, format_ratio, format_seconds, geometric_mean,
};
use crate::workspace;

const SEEDS: u64 = 5;
const PEER_LIMIT: f64 = 20.0;
const OUR_LIMIT: f64 = 60.0;

pub fn run(bench: &Bench) -> Result<()> {
    let mut files = puzzles::files_in("bench")?;
    if bench.scope.smoke {
        files.retain(|puzzle| ["open-7x7", "shaken-7x4"].contains(&puzzle.name()));
    }
    let (frontier, known): (Vec<_>, Vec<_>) =
        files.iter().partition(|it| FRONTIER.contains(&it.name()));
    against_the_peer(bench, &known)?;
    if !bench.scope.smoke {
        against_scalar(bench, &puzzles::larger_ones()?)?;
        at_the_frontier(bench, &frontier)?;
    }
    Ok(())
}

fn contest(bench: &Bench) -> Contest<'_> {
    Contest { bench, seeds: SEEDS, our_limit: OUR_LIMIT, peer_limit: PEER_LIMIT }
}

fn against_the_peer<'a>(bench: &Bench, known: &[&'a Puzzle]) -> Result<()> {
    let entries = contest(bench).hold(known.iter().copied())?;
    let pair =
        |it: &Entry<'a>| Some(chart::Pair { name: it.name, ours: it.ours.seconds, peer: it.peer? });
    let mut pairs: Vec<_> = entries.iter().filter_map(pair).collect();
    let slowest = entries.iter().map(|entry| entry.ours.seconds).fold(0.0, f64::max);
    let peak_bytes = entries.iter().map(|entry| entry.ours.peak_bytes).max().unwrap_or(0);

    let targets = Targets::start();
    if bench.scope.peer {
        let ratios = || pairs.iter().map(|pair| pair.peer / pair.ours);
        targets.ratio(
            "Against CP-SAT, geometric mean",
            geometric_mean(ratios()),
            Target::AtLeast(1000.0),
        );
        targets.ratio(
            "Against CP-SAT, the worst",
            ratios().fold(f64::INFINITY, f64::min),
            Target::AtLeast(10.0),
        );
        if !bench.scope.smoke {
            fs::write(
                workspace::root().join("docs/images/peer.svg"),
                chart::draw(&mut pairs, PEER_LIMIT),
            )?;
        }
    }
    targets.seconds("The slowest", slowest, Target::AtMost(PEER_LIMIT / 20.0));
    targets.bytes("The most memory", peak_bytes, Target::AtMost(256e6));
    Ok(())
}

fn against_scalar(bench: &Bench, larger: &[Puzzle]) -> Result<()> {
    let table = Table::new(&["Puzzle", "Search", "AVX2", "`--simd off`", "Ratio"]);
    let mut ratios = Vec::new();
    for puzzle in larger {
        let (avx2, scalar) =
            (contest(bench).ours(puzzle, "auto")?, contest(bench).ours(puzzle, "off")?);
        let ratio = scalar.seconds / avx2.seconds;
        let times = [avx2.seconds, scalar.seconds].map(format_seconds);
        table.row(
            &[
                [format!("`{}`", puzzle.name()), avx2.search].as_slice(),
                &times,
                &[format_ratio(ratio)],
            ]
            .concat(),
        );
        ratios.push(ratio);
    }
    drop(table);
    Targets::start().ratio(
        "AVX2 against `--simd off`, geometric mean",
        geometric_mean(ratios),
        Target::AtLeast(2.0),
    );
    Ok(())
}

fn at_the_frontier(bench: &Bench, frontier: &[&Puzzle]) -> Result<()> {
    let table = Table::new(&["Frontier puzzle", "Solved in", "Nodes", "Peak memory"]);
    for puzzle in frontier {
        let ours = contest(bench).ours(puzzle, "auto")?;
        let time = if ours.seconds < OUR_LIMIT {
            format_seconds(ours.seconds)
        } else {
            "not in a minute".into()
        };
        table.row(&[
            format!("`{}`", puzzle.name()),
            time,
            ours.nodes.to_string(),
            format_bytes(ours.peak_bytes),
        ]);
    }
    Ok(())
}
