//! Building the largest uniform polytope, against writing and reading its lattice as JSON.

use anyhow::{Result, ensure};
use polytope::Polytope;

use super::harness::{Bench, Table, Target, Targets, format_seconds, median_seconds};

/// The lattice as plain vectors: the quickest thing for serde_json to read it into.
#[derive(serde::Deserialize)]
struct Lattice {
    vertices: Vec<[f64; 4]>,
    edges: Vec<[usize; 2]>,
    faces: Vec<Vec<usize>>,
    cells: Vec<Vec<usize>>,
}

/// Figures of growing size, the last two with a hundred times the elements between them.
const GROWING: [&str; 6] =
    ["600-cell", "x5x3o3o", "x5x3x3x", "10-cube", "50-50-duoprism", "500-500-duoprism"];

pub fn run(bench: &Bench) -> Result<()> {
    let (runs, figures) = if bench.scope.smoke { (1, &GROWING[..2]) } else { (9, &GROWING[..]) };
    let build_seconds = |name: &str| median_seconds(runs, || name.parse::<Polytope>());

    let table = Table::new(&["Figure", "Elements", "Built in", "Each element"]);
    for &name in figures {
        let elements: usize = name.parse::<Polytope>()?.counts().iter().sum();
        let seconds = build_seconds(name);
        let each = format!("{:.0} ns", seconds * 1e9 / elements as f64);
        table.row(&[format!("`{name}`"), elements.to_string(), format_seconds(seconds), each]);
    }
    drop(table);

    let largest: Polytope = "x5x3x3x".parse()?;
    let round_trip = || serde_json::from_slice::<Lattice>(&serde_json::to_vec(&largest)?);
    let Lattice { vertices, edges, faces, cells } = round_trip()?;
    let counts = [vertices.len(), edges.len(), faces.len(), cells.len()];
    ensure!(counts == [14_400, 28_800, 17_040, 2640], "x5x3x3x reads back as {counts:?}");
    largest.check()?;

    let json_seconds = median_seconds(runs, round_trip);
    let what = format!(
        "Building `x5x3x3x`, against serde_json writing it and reading it back ({})",
        format_seconds(json_seconds)
    );
    Targets::start().ratio(&what, build_seconds("x5x3x3x") / json_seconds, Target::AtMost(5.0));
    Ok(())
}
