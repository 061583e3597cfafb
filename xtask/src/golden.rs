//! The golden files: what the product answers today, committed so that any drift shows.

use anyhow::{Result, bail};
use cover::{Engine, Outcome, Puzzle};
use polytope::Polytope;
use widget::Scene;

use crate::generated::Generated;

const SOLUTIONS: [(&str, Engine); 9] = [
    ("gakdeuk", Engine::Auto),
    ("saodo", Engine::Auto),
    ("gaeryeon-5", Engine::Auto),
    ("pogun", Engine::Auto),
    ("gaeryeon", Engine::First),
    ("pogun", Engine::First),
    ("gaeryeon", Engine::Construct),
    ("gaeryeon", Engine::Local),
    ("saodo", Engine::Dlx),
];

const FIGURES: [&str; 6] = ["5-cell", "tesseract", "16-cell", "24-cell", "600-cell", "120-cell"];

/// One of each layout: the cross, the sphere, a figure's vertices and the Hopf rings.
const SCENES: [&str; 4] = ["gakdeuk", "gaeryeon-5", "pogun", "pogun-120"];

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if a file would change
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut golden = Generated::new("golden", args.check);
    for (name, engine) in SOLUTIONS {
        let path = format!("fixtures/golden/solutions/{name}.{engine}.json");
        golden.file(&path, solved(name, engine)?.to_json())?;
    }
    for name in FIGURES {
        golden.file(&format!("fixtures/golden/vertices/{name}.txt"), vertices(&name.parse()?))?;
    }
    for name in SCENES {
        // `first` is fixed by its definition, so tuning a search does not disturb the scenes.
        let scene = Scene::new(&solved(name, Engine::First)?, &widget::Options::default())?;
        golden.file(&format!("fixtures/golden/scenes/{name}.json"), scene.to_json() + "\n")?;
    }
    golden.finish()
}

fn solved(name: &str, engine: Engine) -> Result<Puzzle> {
    let puzzle = cover::catalogue::lookup(name)?;
    match cover::solve(&puzzle, engine, &cover::Options::default())?.outcome {
        Outcome::Solved(solution) => Ok(solution.into_puzzle()),
        other => bail!("{engine} did not solve {name}: {other:?}"),
    }
}

/// A vertex a line, rounded so that a platform's last bits do not count as drift.
fn vertices(figure: &Polytope) -> String {
    // Adding zero turns -0 into 0.
    let rounded = |x: &f64| format!("{:13.9}", (x * 1e9).round() / 1e9 + 0.0);
    figure.vertices().map(|vertex| vertex.iter().map(rounded).collect::<String>() + "\n").collect()
}
