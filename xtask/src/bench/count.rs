//! Exact counting: against the plain dynamic programme, against CP-SAT, and on two threads.

use std::collections::HashMap;
use std::fs;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use cover::{Group, Numbers, Puzzle};

use super::harness::{
    Bench, Run, Table, Target, Targets, format_bytes, format_seconds, measure, median_run,
    peer_script,
};

const A_FEW_SECONDS: f64 = 3.0;
/// A peer that has not listed everything by then counts as having taken this long.
const PEER_SECONDS: f64 = 30.0;

/// One count by the whole process.
struct Counted {
    solutions: String,
    run: Run,
}

pub fn run(bench: &Bench) -> Result<()> {
    let (smoke, slow) = (bench.scope.smoke, bench.scope.slow);
    let table = Table::new(&["Count", "Solutions", "Time", "Memory"]);
    let count = |name: &str, args: &[&str], times| -> Result<Counted> {
        let run = median_run(times, &mut bench.chilja(&[&["count", "--json"], args].concat()))?;
        let solutions = run.json()?["solutions"].as_str().context("no count")?.to_owned();
        let (time, memory) = (format_seconds(run.seconds), format_bytes(run.peak_bytes));
        table.row(&[name.into(), solutions.clone(), time, memory]);
        Ok(Counted { solutions, run })
    };

    let sets = bench.scratch("three-sets-of-21.json");
    fs::write(&sets, equal_sets(3, 21)?.to_json())?;
    let mut quick = Vec::new();
    for (name, args) in [
        ("`gakdeuk`", &["gakdeuk"][..]),
        ("`tortoise(2)` at its richest sum, 51", &["tortoise(2)", "--sum", "51"]),
        ("three sets of 21", &[&sets.to_string_lossy()]),
        ("`star(9)`", &["star(9)"]),
    ] {
        quick.push((name, count(name, args, 3)?.run.seconds));
    }

    let rivalled = if smoke {
        "pi(5,4)"
    } else if slow {
        "pi(7,5)"
    } else {
        "pi(7,4)"
    };
    let ours = count(&format!("`{rivalled}`"), &[rivalled, "--threads", "2"], 3)?;
    let started = Instant::now();
    let plain = plain_programme(&cover::catalogue::lookup(rivalled)?).to_string();
    let plain_seconds = started.elapsed().as_secs_f64();
    ensure!(plain == ours.solutions, "the plain programme counts {plain} for {rivalled}");
    let name = format!("`{rivalled}`, the plain programme");
    table.row(&[name, plain, format_seconds(plain_seconds), String::new()]);

    let long = if smoke {
        "gakdeuk"
    } else if slow {
        "gaeryeon"
    } else {
        "pi(11,3)"
    };
    let one = count(&format!("`{long}`, one thread"), &[long, "--threads", "1"], 1)?;
    let two = count(&format!("`{long}`, two threads"), &[long, "--threads", "2"], 1)?;
    ensure!(one.solutions == two.solutions, "the count of {long} depends on the threads");

    let mut against_peer = Vec::new();
    for name in if smoke { ["square(3)", "pi(5,2)"] } else { ["square(4)", "pi(5,4)"] } {
        let ours = count(&format!("`{name}`"), &[name], 9)?;
        if bench.scope.peer {
            let peer = peer_seconds(bench, name, &ours.solutions, &table)?;
            against_peer.push((name, peer / ours.run.seconds));
        }
    }
    drop(table);

    let targets = Targets::start();
    let what = format!("`{rivalled}` against the plain programme");
    targets.ratio(&what, plain_seconds / ours.run.seconds, Target::AtLeast(5.0));
    if slow {
        targets.seconds("`gaeryeon` on two threads", two.run.seconds, Target::AtMost(9.0 * 60.0));
        targets.bytes(
            "`gaeryeon`, memory",
            two.run.peak_bytes,
            Target::AtMost((8_u64 << 30) as f64),
        );
    }
    for (name, seconds) in quick {
        targets.seconds(name, seconds, Target::AtMost(A_FEW_SECONDS));
    }
    for (name, ratio) in against_peer {
        targets.ratio(&format!("`{name}` against CP-SAT"), ratio, Target::AtLeast(1000.0));
    }
    let what = format!("Two threads against one, on `{long}`");
    targets.ratio(&what, one.run.seconds / two.run.seconds, Target::AtLeast(1.7));
    Ok(())
}

/// The time of the better of CP-SAT's two models to list the puzzle's `solutions`.
fn peer_seconds(bench: &Bench, name: &str, solutions: &str, table: &Table) -> Result<f64> {
    let file = bench.scratch("listed.json");
    fs::write(&file, cover::catalogue::lookup(name)?.to_json())?;
    let mut best = PEER_SECONDS;
    for model in ["int", "bool"] {
        let mut peer = peer_script("scripts/peer_count.py")?;
        let answer =
            measure(peer.arg(&file).args([model, &best.to_string()]))?.succeeded()?.json()?;
        let seconds = answer["seconds"].as_f64().context("the peer gave no time")?;
        let mut listed = answer["solutions"].to_string();
        if answer["complete"] == true {
            ensure!(listed == solutions, "CP-SAT lists {listed} solutions of {name}");
            best = best.min(seconds);
        } else {
            listed = format!("stopped at {listed}");
        }
        let name = format!("`{name}`, CP-SAT's `{model}` model");
        table.row(&[name, listed, format_seconds(seconds), String::new()]);
    }
    Ok(best)
}

fn equal_sets(sets: usize, size: usize) -> Result<Puzzle> {
    let groups = (0..sets).map(|set| Group::new(set * size..(set + 1) * size)).collect();
    Ok(Puzzle::builder("sets", Numbers::range(1, (sets * size) as i64)?).groups(groups).build()?)
}

/// The baseline for a Π puzzle: place the numbers in order, with a hash map from the sorted list
/// of each cluster's (free cells, missing sum), pruned by the least and greatest reachable sums.
fn plain_programme(puzzle: &Puzzle) -> u128 {
    let clusters = puzzle.groups().len() as i16;
    let last = puzzle.cells().len() as i16;
    let free = last / clusters - 1;
    let sum = (free + 1) * (last + 1) / 2;
    let mut start: Vec<(i16, i16)> = (1..=clusters).map(|centre| (free, sum - centre)).collect();
    start.sort_unstable();
    let mut layer = HashMap::from([(start, 1_u128)]);
    for number in clusters + 1..=last {
        let is_reachable = |&(free, missing): &(i16, i16)| {
            let stairs = free * (free - 1) / 2;
            (free * (number + 1) + stairs..=free * last - stairs).contains(&missing)
        };
        let mut next = HashMap::new();
        for (state, ways) in layer {
            for cluster in (0..state.len()).filter(|&cluster| state[cluster].0 > 0) {
                let mut child = state.clone();
                child[cluster] = (state[cluster].0 - 1, state[cluster].1 - number);
                if child.iter().all(is_reachable) {
                    child.sort_unstable();
                    *next.entry(child).or_default() += ways;
                }
            }
        }
        layer = next;
    }
    layer.values().sum()
}
