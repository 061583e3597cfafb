//! The main job: the `pogun` search, the whole process, AVX2, threads and growth.

mod baseline;

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use cover::{Engine, Options, Outcome};

use super::harness::{
    Bench, Run, Table, Target, Targets, format_bytes, format_seconds, median, median_runs,
};

/// Large enough for `backtrack` to take about a second, with or without AVX2.
const LARGE: &str = "pi(98007,6)";
const GIB: f64 = (1 << 30) as f64;

pub fn run(bench: &Bench) -> Result<()> {
    let is_smoke = bench.scope.smoke;
    let (many, few) = if is_smoke { (1, 1) } else { (51, 11) };
    let table = Table::new(&["Run", "Time", "Peak memory"]);

    let search = search_seconds(many)?;
    table.row(&["The `pogun` search alone".into(), format_seconds(search), String::new()]);
    let original = bench.scope.slow.then(original_seconds).transpose()?;
    if let Some(seconds) = original {
        table.row(&["The original's method".into(), format_seconds(seconds), String::new()]);
    }
    let [version, whole] = in_turns(bench, &table, many, ["--version", "solve"].map(String::from))?;

    let large = if is_smoke { "pi(707,6)" } else { LARGE };
    let backtrack = [(1, "off"), (1, "auto"), (2, "auto")].map(|(threads, simd)| {
        format!(
            "solve {large} --group 7 --engine backtrack --threads {threads} --simd {simd} --json"
        )
    });
    let [scalar, one_thread, two_threads] = in_turns(bench, &table, few, backtrack)?;

    let scale = if is_smoke { 1000 } else { 1 };
    let blank = [100_001, 1_000_001, 1_428_573]
        .map(|clusters| format!("solve pi({},6) --json", (clusters / scale) | 1));
    let [small, big, ten_million] = in_turns(bench, &table, few, blank)?;
    drop(table);

    let targets = Targets::start();
    if let Some(original) = original {
        targets.ratio(
            "The `pogun` search against the original's method",
            original / search,
            Target::AtLeast(1e5),
        );
    }
    targets.seconds(
        "`chilja solve` beyond `--version`",
        whole.seconds - version.seconds,
        Target::AtMost(0.020),
    );
    targets.bytes("Its memory", whole.peak_bytes, Target::AtMost(30e6));
    for (what, slower, faster, least) in [
        ("AVX2 against `--simd off`", &scalar, &one_thread, 2.0),
        ("Two threads against one", &one_thread, &two_threads, 1.6),
    ] {
        let search =
            |run: &Run| run.json()?["stats"]["seconds"].as_f64().context("no stats.seconds");
        targets.ratio(
            &format!("{what}, the search"),
            search(slower)? / search(faster)?,
            Target::AtLeast(least),
        );
        targets.ratio(
            &format!("{what}, the whole process"),
            slower.seconds / faster.seconds,
            Target::AtLeast(least),
        );
    }
    targets.ratio(
        "Ten times the clusters: time",
        big.seconds / small.seconds,
        Target::AtMost(12.0),
    );
    targets.ratio(
        "Ten times the clusters: memory",
        big.peak_bytes as f64 / small.peak_bytes as f64,
        Target::AtMost(12.0),
    );
    targets.bytes("Ten million cells", ten_million.peak_bytes, Target::AtMost(2.0 * GIB));
    Ok(())
}

/// Measures some command lines in the scratch folder, and gives each its row.
fn in_turns<const N: usize>(
    bench: &Bench,
    table: &Table,
    times: usize,
    lines: [String; N],
) -> Result<[Run; N]> {
    let runs = median_runs(times, lines.each_ref().map(|line| bench.in_scratch(line)).each_mut())?;
    for (line, run) in lines.iter().zip(&runs) {
        table.row(&[
            format!("`{line}`"),
            format_seconds(run.seconds),
            format_bytes(run.peak_bytes),
        ]);
    }
    Ok(runs)
}

/// The median over so many seeds, with the start of its threads.
fn search_seconds(seeds: usize) -> Result<f64> {
    let pogun = cover::catalogue::lookup("pogun")?;
    let search = |seed| -> Result<f64> {
        let mut options = Options::default();
        options.seed = seed;
        let run = cover::solve(&pogun, Engine::Auto, &options)?;
        ensure!(matches!(run.outcome, Outcome::Solved(_)), "pogun was not solved");
        Ok(run.stats.elapsed.as_secs_f64())
    };
    Ok(median((0..seeds as u64).map(search).collect::<Result<Vec<_>>>()?))
}

fn original_seconds() -> Result<f64> {
    let start = Instant::now();
    let clusters = baseline::solve(119).context("the original's method found no solution")?;
    let seconds = start.elapsed().as_secs_f64();

    let first =
        cover::solve(&cover::catalogue::lookup("pogun")?, Engine::First, &Options::default())?;
    let Outcome::Solved(first) = first.outcome else {
        anyhow::bail!("`first` did not solve pogun")
    };
    let cells = (1..).zip(clusters).flat_map(|(center, six)| [center].into_iter().chain(six));
    ensure!(
        cells.map(Some).eq(first.puzzle().cells().iter().copied()),
        "the baseline is not the original"
    );
    Ok(seconds)
}
