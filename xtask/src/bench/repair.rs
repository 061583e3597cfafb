//! `repair` on really damaged transcriptions, against CP-SAT, and on larger diagrams alone.

use anyhow::{Context, Result, ensure};
use cover::{Puzzle, catalogue, table};
use serde_json::Value;

use super::harness::{
    Bench, Table, Target, Targets, format_ratio, format_seconds, geometric_mean, measure,
    median_run, peer_script,
};
use crate::workspace;

const DAMAGED: [&str; 6] = [
    "oodo-yang",
    "chiljagakdeuk-120",
    "nakseo-chilgudo",
    "junggwae-yongpaldo",
    "nakseo-palgudo",
    "baekja-jamo",
];
const PEER_SECONDS: f64 = 25.0;

pub fn run(bench: &Bench) -> Result<()> {
    let names = if bench.scope.smoke { &DAMAGED[..1] } else { &DAMAGED };
    let table = Table::new(&["Transcription", "Changes", "Ties", "chilja", "CP-SAT", "Ratio"]);
    let (mut ratios, mut proved) = (Vec::new(), 0);
    for name in names {
        let file = format!("fixtures/damaged/{name}.json");
        let ours = median_run(5, &mut bench.chilja(&["repair", &file, "--json"]))?;
        let answer = ours.json()?;
        proved +=
            usize::from(answer["complete"] == true && answer["changes"] == answer["lower_bound"]);
        let peer = bench.scope.peer.then(|| peer_seconds(&file, &answer)).transpose()?;
        ratios.extend(peer.map(|peer| peer / ours.seconds));
        table.row(&[
            format!("`{name}`"),
            answer["changes"].to_string(),
            answer["ties"].to_string(),
            format_seconds(ours.seconds),
            peer.map_or("–".into(), |peer| {
                if peer < PEER_SECONDS { format_seconds(peer) } else { "time-out".into() }
            }),
            peer.map_or("–".into(), |peer| format_ratio(peer / ours.seconds)),
        ]);
    }
    drop(table);
    larger_diagrams(bench)?;

    let targets = Targets::start();
    if !ratios.is_empty() {
        targets.ratio(
            "Against CP-SAT, geometric mean",
            geometric_mean(ratios),
            Target::AtLeast(50.0),
        );
    }
    let all = names.len();
    targets.row(
        "Minimum proved and every tie listed",
        &format!("{proved} of {all}"),
        "all",
        proved == all,
    );
    Ok(())
}

/// The better of the peer's two models, each of which must agree with `ours` as far as it gets.
fn peer_seconds(file: &str, ours: &Value) -> Result<f64> {
    let mut best = PEER_SECONDS;
    for model in ["bool", "int"] {
        // The second model matters only while it is ahead.
        let arguments = [file, model, &best.to_string()];
        let peer =
            measure(peer_script("scripts/peer_repair.py")?.args(arguments))?.succeeded()?.json()?;
        for key in ["changes", "ties"] {
            ensure!(peer[key].is_null() || peer[key] == ours[key], "{file}: the peer says {peer}");
        }
        best = best.min(peer["seconds"].as_f64().context("the peer gives its time")?);
    }
    Ok(best)
}

fn larger_diagrams(bench: &Bench) -> Result<()> {
    let pogun = std::fs::read_to_string(workspace::root().join("fixtures/tables/pogun-first.txt"))?;
    let pogun = table::read(&pogun, &table::ReadOptions::default())?.puzzle;
    let square = catalogue::recorded("baekjado")?;
    let cases = [
        ("`pogun`", &pogun, 10),
        ("`pogun`", &pogun, 15),
        ("10 × 10 square", &square, 4),
        ("10 × 10 square", &square, 6),
    ];
    let table =
        Table::new(&["Diagram", "Random swaps", "Fewest changes", "Median of five", "Slowest"]);
    for (name, puzzle, swaps) in cases.into_iter().take(if bench.scope.smoke { 1 } else { 4 }) {
        let (mut times, mut changes) = (Vec::new(), Vec::new());
        for seed in 0..5 {
            let file = bench.scratch("swapped.json");
            std::fs::write(&file, swapped(puzzle, swaps, seed)?.to_json())?;
            let run =
                measure(bench.chilja(&["repair", "--json", "--time-limit", "10"]).arg(&file))?;
            let unfinished = if run.code == Some(0) { "" } else { " (out of time)" };
            changes.push(format!("{}{unfinished}", run.json()?["changes"]));
            times.push(run.seconds);
        }
        times.sort_by(f64::total_cmp);
        let [median, slowest] = [times[2], times[4]].map(format_seconds);
        table.row(&[name.into(), swaps.to_string(), changes.join(", "), median, slowest]);
    }
    Ok(())
}

fn swapped(puzzle: &Puzzle, swaps: usize, seed: u64) -> Result<Puzzle> {
    let mut cells = puzzle.cells().to_vec();
    let mut order: Vec<usize> = (0..cells.len()).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut order);
    order.chunks(2).take(swaps).for_each(|pair| cells.swap(pair[0], pair[1]));
    Ok(puzzle.edit().cells(cells).build()?)
}
