//! Decides where each cell of a puzzle goes.

mod auto;
mod clusters;
pub(crate) mod flower;
mod hopf;
pub(crate) mod incidence;
pub(crate) mod placement;
pub(crate) mod space;

use cover::{Layout, Puzzle};
use polytope::Polytope;

use self::clusters::{FLAT_PITCH, Flowers, SOLID_PITCH};
use self::incidence::Incidence;
use self::placement::Placement;
use self::space::Space;
use crate::error::check_size;
use crate::math::Flat;
use crate::{Arrangement, Error};

pub(crate) fn place(
    puzzle: &Puzzle,
    incidence: &Incidence,
    arrangement: Arrangement,
) -> Result<Placement, Error> {
    let layout = match (arrangement, puzzle.layout()) {
        (Arrangement::Sphere, _) => Some(&Layout::Sphere),
        (Arrangement::Hypersphere, _) => Some(&Layout::ThreeSphere),
        (Arrangement::Flat, layout) => layout.filter(|layout| is_flat(layout)),
        (_, layout) => layout,
    };
    let cells = incidence.cell_count();
    match layout {
        Some(Layout::Flat { points }) => {
            Ok(Placement::flat(&points.iter().map(|&at| at.into()).collect::<Vec<_>>()))
        }
        Some(&Layout::Grid { columns }) => {
            let place = |cell: usize| Flat::new((cell % columns) as f64, (cell / columns) as f64);
            Ok(Placement::flat(&(0..cells).map(place).collect::<Vec<_>>()))
        }
        Some(Layout::Vertices { figure }) => cells_on(named(figure)?, cells),
        _ if incidence.overlaps() => place_shared(puzzle, incidence, layout, arrangement),
        _ => place_clusters(puzzle, layout, arrangement),
    }
}

fn is_flat(layout: &Layout) -> bool {
    matches!(layout, Layout::Cross { .. } | Layout::Grid { .. } | Layout::Flat { .. })
}

/// A layout to write on, and whether it is plain rows of `columns` clusters, as many clusters get.
pub(crate) fn on_paper(
    puzzle: &Puzzle,
    incidence: &Incidence,
    columns: usize,
) -> Result<(Placement, bool), Error> {
    if incidence.overlaps() {
        return Ok((place(puzzle, incidence, Arrangement::Best)?, false));
    }
    if puzzle.groups().len() <= 9 || puzzle.layout().is_some_and(is_flat) {
        return Ok((place(puzzle, incidence, Arrangement::Flat)?, false));
    }
    Ok((Flowers::new(puzzle, SOLID_PITCH).rows(columns), true))
}

/// Cell i on vertex i.
pub(crate) fn cells_on(mut space: Space, cells: usize) -> Result<Placement, Error> {
    if space.points.len() < cells {
        return Err(Error::TooFewVertices { vertices: space.points.len(), needed: cells });
    }
    space.turn_home(None);
    // A solid whose vertices are the cells is drawn as itself, with straight edges.
    space.round &= space.dimension == 4 || space.edges.is_empty();
    Ok(Placement::cell_to_a_point(space, cells))
}

fn place_clusters(
    puzzle: &Puzzle,
    layout: Option<&Layout>,
    arrangement: Arrangement,
) -> Result<Placement, Error> {
    let original = arrangement == Arrangement::Original;
    let flowers =
        Flowers::new(puzzle, if layout.is_none_or(is_flat) { FLAT_PITCH } else { SOLID_PITCH });
    let space = match layout {
        Some(&Layout::Cross { order }) => return Ok(flowers.cross(order)),
        Some(Layout::Sphere) if original => return Ok(flowers.on_original_sphere()),
        Some(Layout::HopfRings) if !original => return flowers.on_hopf_rings(),
        Some(Layout::HopfRings) => named("600-cell")?,
        Some(Layout::Sphere) => Space::sphere(flowers.count()),
        Some(Layout::ThreeSphere) => Space::three_sphere(flowers.count()),
        Some(Layout::Figure { figure }) => named(figure)?,
        Some(Layout::Mesh { vertices, edges }) => mesh(vertices, edges)?,
        _ => return Ok(flowers.array()),
    };
    if original { flowers.by_index(space) } else { flowers.on(space) }
}

/// A cell of several groups cannot be a petal of each, so these cells get a point apiece.
fn place_shared(
    puzzle: &Puzzle,
    incidence: &Incidence,
    layout: Option<&Layout>,
    arrangement: Arrangement,
) -> Result<Placement, Error> {
    let cells = incidence.cell_count();
    match layout {
        Some(Layout::Figure { figure }) => return cells_on(named(figure)?, cells),
        Some(Layout::Mesh { vertices, edges }) => return cells_on(mesh(vertices, edges)?, cells),
        Some(Layout::Sphere) => return cells_on(Space::sphere(cells), cells),
        Some(Layout::ThreeSphere) => return cells_on(Space::three_sphere(cells), cells),
        _ => {}
    }
    if arrangement != Arrangement::Flat
        && auto::recognise(incidence).is_none()
        && let Some(space) = auto::spectral::recognise(incidence)
    {
        return cells_on(space, cells);
    }
    let centers: Vec<_> = puzzle.groups().iter().map(cover::Group::center).collect();
    Ok(Placement::flat(&auto::flat(incidence, &centers)))
}

fn named(figure: &str) -> Result<Space, Error> {
    let figure: Polytope = figure.parse()?;
    check_size(figure.vertex_count())?;
    Ok(Space::of_figure(&figure))
}

fn mesh(vertices: &[Vec<f64>], edges: &[[usize; 2]]) -> Result<Space, Error> {
    check_size(vertices.len())?;
    Ok(Space::of_mesh(vertices.iter().map(Vec::as_slice), edges))
}
