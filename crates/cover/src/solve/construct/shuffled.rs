//! Fills a blank square or cube whose cells lie in any order.
//!
//! It is set beside a shape of the catalogue. If some symmetry of the two together exchanges them,
//! they are one figure, and that symmetry says where each cell lies.

use model::Puzzle;
use readers::catalogue::lookup;

use super::shape::{Grid, fill_as};
use crate::runtime::{Budget, Meter, Searcher, Stop, Verdict};
use crate::symmetry::{Map, Symmetry, effort_on_symmetry};

/// The squares that the searches may fail on.
const SQUARES: [&str; 8] = [
    "associative",
    "bordered",
    "pandiagonal",
    "pandiagonal, associative",
    "most-perfect",
    "franklin",
    "franklin, pandiagonal",
    "franklin, most-perfect",
];

/// A number for each cell.
pub(in crate::solve) struct Shuffled(Vec<i64>);

impl Shuffled {
    pub fn new(
        puzzle: &Puzzle,
        seed: u64,
        meter: &mut Meter,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let grid = Grid::of(puzzle).ok_or(Stop::Effort)?;
        let (side, dimension) = (grid.side, grid.dimension.ok_or(Stop::Effort)?);
        let names: Vec<String> = match dimension {
            2 => SQUARES.map(|kinds| format!("square({side}, {kinds})")).into(),
            _ => ["", ", perfect"].map(|kind| format!("cube({side}, {dimension}{kind})")).into(),
        };
        for shape in names.iter().filter_map(|name| lookup(name).ok()) {
            let places = places_in(&shape, puzzle, meter, budget)?;
            if let Some(values) = places.and_then(|it| fill_as(puzzle, grid, |cell| it[cell], seed))
            {
                return Ok(Self(values));
            }
        }
        Err(Stop::Effort)
    }
}

impl Searcher for Shuffled {
    fn advance(&mut self, _: &mut Meter) -> Option<Verdict> {
        Some(Verdict::Found(self.0.clone()))
    }
}

/// The shape's cell for each of the puzzle's, if they have the same groups.
fn places_in(
    shape: &Puzzle,
    puzzle: &Puzzle,
    meter: &mut Meter,
    budget: &Budget,
) -> Result<Option<Map>, Stop> {
    if shape.groups().len() != puzzle.groups().len() {
        return Ok(None);
    }
    let cells = puzzle.cells().len();
    let sets = [(puzzle, 0), (shape, cells)].into_iter().flat_map(|(figure, start)| {
        let groups = figure.groups().iter();
        groups.map(move |group| ((), group.cells().iter().map(|cell| start + cell).collect()))
    });
    let (points, sets) = (vec![(); 2 * cells], Vec::from_iter(sets));
    let both = meter.within(effort_on_symmetry(points.len()), |meter| {
        Symmetry::find(&points, &sets, meter, budget)
    })?;
    let mut halves = both.generators().map(|map| &map[..cells]);
    Ok(halves.find_map(|half| half.iter().map(|cell| cell.checked_sub(cells)).collect()))
}
