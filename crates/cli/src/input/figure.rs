//! Figures as arguments, and puzzles on them: `magic(FIGURE, faces)` and `--on FIGURE`.

use std::path::Path;

use cover::{Group, Layout, Numbers, Puzzle};
use polytope::{Elements, Error, Polytope};

use super::{shortened, table};
use crate::console::words::{counted, with_commas};
use crate::failure::{At, Result};
use crate::files::{self, Files};

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct FigureArgs {
    /// Lay the clusters on a figure's vertices: a name, a Coxeter diagram or an OFF file
    #[arg(long, value_name = "FIGURE", value_hint = clap::ValueHint::FilePath)]
    on: Option<String>,
}

/// A figure, and what the user called it.
pub struct Figure {
    pub polytope: Polytope,
    /// The name or diagram as it was typed, or a file's name without its folder.
    pub name: String,
    is_from_file: bool,
}

impl Figure {
    /// Builds or reads the figure. A name stays a name, whatever the folder holds.
    pub fn load(text: &str, files: &mut Files) -> Result<Self> {
        let path = Path::new(text);
        let error = match text.parse() {
            Ok(polytope) => {
                return Ok(Self { polytope, name: text.trim().to_owned(), is_from_file: false });
            }
            Err(error) => error,
        };
        let has_separator = text.contains(['/', std::path::MAIN_SEPARATOR]) && error != Error::Star;
        if !(text == "-" || text.contains('.') || has_separator || path.is_file()) {
            return Err(error).at(shortened(text));
        }
        let (bytes, place) = (files.read(path)?, files::place(path));
        let polytope = Polytope::from_off(&table::decode(&bytes).at(&place)?).at(&place)?;
        let name = path.file_name().filter(|name| *name != "-");
        let name = name.map_or(place, |name| name.to_string_lossy().into());
        Ok(Self { polytope, name, is_from_file: true })
    }

    /// The layout that `by_name` makes. A file's figure goes into the puzzle whole instead, so that
    /// the puzzle can be drawn without that file.
    fn layout(&self, by_name: fn(String) -> Layout) -> Layout {
        if !self.is_from_file {
            return by_name(self.name.clone());
        }
        let vertices = self.polytope.vertices().map(<[f64]>::to_vec).collect();
        Layout::Mesh { vertices, edges: self.polytope.edges().to_vec() }
    }
}

/// The puzzle that `text` describes, or `None` if it is no `magic(..)` expression.
pub fn magic(text: &str, files: &mut Files) -> Result<Option<Puzzle>> {
    const USAGE: &str = "write magic(FIGURE, faces) or magic(FIGURE, cells)";
    let call = text.split_once(['(', '（']);
    let Some((_, rest)) = call.filter(|(name, _)| name.trim().eq_ignore_ascii_case("magic")) else {
        return Ok(None);
    };
    let place = shortened(text);
    let arguments = rest.trim_end().strip_suffix([')', '）']).ok_or(USAGE).at(&place)?;
    let (figure, part) = arguments.rsplit_once([',', '，']).ok_or(USAGE).at(&place)?;
    let (rank, part) = match part.trim().to_lowercase().as_str() {
        "faces" | "face" => (2, "faces"),
        "cells" | "cell" => (3, "cells"),
        _ => return Err(USAGE).at(&place),
    };
    let figure = Figure::load(figure.trim(), files)?;
    let (dimensions, vertices) = (figure.polytope.dimension(), figure.polytope.vertex_count());
    let sets = figure.polytope.vertex_sets(rank);
    if sets.is_empty() {
        let dimensions = counted(dimensions, "dimension");
        return Err(format!("a figure of {dimensions} has no {part}")).at(&place);
    }

    let sum = forced_sum(&sets, vertices);
    let groups = sets.iter().map(|set| Group::new(set.iter().copied()).with_sum(sum)).collect();
    let numbers = Numbers::range(1, vertices as i64).at(&place)?;
    let puzzle = Puzzle::builder(format!("magic({}, {part})", figure.name), numbers)
        .groups(groups)
        .layout(figure.layout(|figure| Layout::Vertices { figure }));
    puzzle.build().map(Some).at(&place)
}

/// The one sum that can work when every vertex lies in equally many sets, if it is whole.
fn forced_sum(sets: &Elements, vertices: usize) -> Option<i64> {
    let mut degrees = vec![0_i64; vertices];
    sets.iter().flatten().for_each(|&vertex| degrees[vertex] += 1);
    let (vertices, sets) = (vertices as i64, sets.len() as i64);
    let total = degrees[0].checked_mul(vertices * (vertices + 1) / 2)?;
    (degrees.iter().all(|&degree| degree == degrees[0]) && total % sets == 0).then(|| total / sets)
}

/// The puzzle laid on the figure that `--on` names, or as it is without that flag.
pub fn lay_on(puzzle: Puzzle, args: &FigureArgs, files: &mut Files) -> Result<Puzzle> {
    let Some(text) = &args.on else { return Ok(puzzle) };
    let figure = Figure::load(text, files)?;
    let (needed, noun) = if puzzle.has_shared_cells() {
        (puzzle.cells().len(), "cell")
    } else {
        (puzzle.groups().len(), "cluster")
    };
    let vertices = figure.polytope.vertex_count();
    if vertices < needed {
        let (needed, name) = (counted(needed, noun), shortened(&figure.name));
        let mut cause =
            format!("{needed} need a vertex each, but {name} has only {}", with_commas(vertices));
        if figure.polytope.counts() == [120, 720, 1200, 600] {
            cause.push_str("; it is the 120-cell that has 600 vertices");
        }
        return Err(cause).at("--on");
    }
    puzzle.edit().layout(figure.layout(|figure| Layout::Figure { figure })).build().at("--on")
}
