//! The page's size, and its script time for one frame in headless Chromium.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::harness::{Bench, Table, Target, Targets, format_seconds};
use crate::workspace::{capture, root};

const FRAME_AT_60_HZ: f64 = 1.0 / 60.0;
const SMALL: &[&str] = &["pogun", "pogun-595"];
/// About 10,000 and 100,000 nodes.
const LARGE: &[&str] = &["pi(1435,6)", "pi(14287,6)"];

/// One page with one renderer, as `web/tools/frames.js` reports it. Times are in seconds.
#[derive(Deserialize)]
struct Frames {
    nodes: usize,
    renderer: String,
    open: f64,
    /// A frame of zooming the view in which the page opens.
    zoom: f64,
    /// A frame of turning in 4D.
    turn: f64,
}

pub fn run(bench: &Bench) -> Result<()> {
    let web = root().join("crates/widget/web");
    if !web.join("node_modules").exists() {
        capture(Command::new("npm").arg("ci").current_dir(&web))?;
    }
    let (puzzles, frames) =
        if bench.scope.smoke { (SMALL.to_vec(), "4") } else { ([SMALL, LARGE].concat(), "100") };

    let mut pages = Vec::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        let page = bench.scratch(&format!("page-{index}.html"));
        let mut view = bench.chilja(&["view", puzzle]);
        if LARGE.contains(puzzle) {
            view.args(["--group", "7", "--layout", "3-sphere"]);
        }
        capture(view.arg("-o").arg(&page))?;
        pages.push(page);
    }
    let mut node = Command::new("node");
    node.args(["tools/frames.js", frames]).args(&pages).current_dir(&web);
    let measured: Vec<Frames> = serde_json::from_str(&capture(&mut node)?)?;
    let by_puzzle: Vec<&[Frames]> = measured.chunks(measured.len() / puzzles.len()).collect();

    let table = Table::new(&["Page", "Nodes", "Renderer", "Opens", "Zoom frame", "Turn frame"]);
    for (puzzle, runs) in puzzles.iter().zip(&by_puzzle) {
        for run in *runs {
            let names = [format!("`{puzzle}`"), run.nodes.to_string(), run.renderer.clone()];
            table.row(&[names, [run.open, run.zoom, run.turn].map(format_seconds)].concat());
        }
    }
    drop(table);

    let targets = Targets::start();
    for ((puzzle, runs), share) in SMALL.iter().zip(&by_puzzle).zip([0.25, 1.0]) {
        for run in *runs {
            let what = format!("The slower frame of `{puzzle}`, {}", run.renderer);
            targets.seconds(&what, run.zoom.max(run.turn), Target::AtMost(share * FRAME_AT_60_HZ));
        }
    }
    if let [.., small, large] = by_puzzle[SMALL.len()..] {
        for (small, large) in small.iter().zip(large) {
            let what = format!("A turn frame of ten times the nodes, {}", large.renderer);
            targets.ratio(&what, large.turn / small.turn, Target::AtMost(12.0));
        }
    }
    let size = fs::metadata(&pages[0]).context("the page of pogun")?.len();
    targets.bytes("The page of `pogun`", size, Target::AtMost(250e3));
    Ok(())
}
