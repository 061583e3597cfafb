//! Makes a scene from a puzzle.

use cover::{Layout, Puzzle};

use super::board::Board;
use super::shapes::Tracer;
use super::{
    Cells, ColorKey, Fault, Frame, Group, Links, Model, Projection, Scene, Shape, Subject, Tile,
    View, group, json,
};
use crate::error::check_size;
use crate::layout::incidence::Incidence;
use crate::layout::placement::Placement;
use crate::math::Flat;
use crate::text::note;
use crate::{Arrangement, Error, Options, layout};

/// The links of a complete graph grow as the square of its size; past this a chain stands for it.
const LARGEST_COMPLETE_GRAPH: usize = 24;
/// More of a figure's edges than this would hide the clusters, and start switched off.
const MOST_EDGES_SHOWN: usize = 200;
/// A cube of more cells hides its inside, and is first shown as its layers.
const LARGEST_SOLID: usize = 81;
/// Past this many cells, names on the filled ones would be clutter.
const MOST_NAMED: usize = 40;

impl Scene {
    /// Lays out a puzzle as it stands, with its blanks and its faults.
    ///
    /// # Errors
    ///
    /// If it has more than [`MAX_NODES`](crate::MAX_NODES) cells, its layout names a figure that
    /// is unknown or too small, or layers are asked of what is no cube.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        check_size(puzzle.cells().len())?;
        let incidence = Incidence::of(puzzle);
        let wants_layers = options.arrangement == Arrangement::Layers;
        let arrangement = if wants_layers { Arrangement::Best } else { options.arrangement };
        let placement = layout::place(puzzle, &incidence, arrangement)?;
        let is_cube = placement.layers.is_some();
        if wants_layers && !is_cube {
            return Err(Error::NoLayers);
        }
        let mut scene = Self::placed(puzzle, &incidence, placement, options);
        if is_cube && scene.dim > 2 {
            let flat = layout::place(puzzle, &incidence, Arrangement::Flat)?;
            scene.layers = Some(Box::new(Self::placed(puzzle, &incidence, flat, options)));
            scene.view.apart = wants_layers || scene.node_count() > LARGEST_SOLID;
        }
        Ok(scene)
    }

    pub(crate) fn placed(
        puzzle: &Puzzle,
        incidence: &Incidence,
        placement: Placement,
        options: &Options,
    ) -> Self {
        let overlaps = incidence.overlaps();
        let report = cover::verify(puzzle);
        let has_blanks = !puzzle.is_filled();

        let tracer = Tracer::new(&placement, incidence);
        let mut traced: Vec<_> = puzzle.groups().iter().map(|group| tracer.trace(group)).collect();
        let mut board = None;
        if overlaps && placement.space.dimension == 2 {
            let points: Vec<Flat> = (0..puzzle.cells().len()).map(|cell| tracer.at(cell)).collect();
            let has_others = (0..traced.len()).any(|group| puzzle.family_of(group).is_none());
            board = Board::of(&points, &traced, puzzle.families().len() + usize::from(has_others));
        }
        if let Some(board) = &board {
            traced.iter_mut().for_each(|traced| board.retrace(traced));
        }
        let diagonals = board.as_ref().map(|board| board.diagonals(&traced)).unwrap_or_default();
        let tile = board.map(|board| board.tile);
        let (groups, families) = group::of(puzzle, traced, &report);

        let links = links(&groups, puzzle.super_groups(), &placement.anchor_of);
        let Placement { space, radius, anchor_of, offsets, origins, rings, layers } = placement;
        let coordinates =
            space.points.iter().flat_map(|point| &point.as_slice()[..space.dimension]);
        let apart = space.is_three_sphere()
            && rings.is_empty()
            && options.arrangement != Arrangement::Original
            && puzzle.super_groups().first().is_some_and(|size| (2..groups.len()).contains(size))
            && incidence.groups_of.iter().all(|groups| groups.len() == 1);
        // The cells of a shape or of a board are found by their places, whatever they are called.
        let names = puzzle.cell_names().is_some_and(|names| names.len() <= MOST_NAMED)
            && matches!(puzzle.layout(), None | Some(Layout::Picture { .. }))
            && space.dimension == 2
            && tile.is_none();
        let about = puzzle.about();
        let mut scene = Self {
            name: puzzle.name().to_owned(),
            titles: [&about.hangul, &about.hanja].into_iter().flatten().cloned().collect(),
            note: note(about).map(|note| note.to_string()),
            dim: space.dimension,
            round: space.round,
            anchors: coordinates.map(|&coordinate| rounded(coordinate, 1e4)).collect(),
            radius: rounded(radius, 1e6).max(1e-6),
            cells: Cells {
                value: puzzle.cells().to_vec(),
                anchor: anchor_of,
                offset: offsets
                    .iter()
                    .map(|offset| [offset.x, offset.y].map(|x| rounded(x, 1e2)))
                    .collect(),
                color: Vec::new(),
                given: puzzle.givens().unwrap_or_default().iter().map(|&(cell, _)| cell).collect(),
                name: puzzle.cell_names().unwrap_or_default().to_vec(),
            },
            view: View {
                projection: match space.dimension {
                    4 if !rings.is_empty() => Projection::Orthographic,
                    4 if space.round && !space.is_small_figure() => Projection::Stereographic,
                    4 => Projection::Perspective,
                    _ => Projection::Orthographic,
                },
                edges: !space.edges.is_empty()
                    && (overlaps || space.edges.len() <= MOST_EDGES_SHOWN),
                super_links: rings.is_empty(),
                coloring: ColorKey::Cluster,
                modulus: None,
                tiles: tile == Some(Tile::Square),
                honeycomb: tile == Some(Tile::Hexagon),
                names,
                apart,
                hidden_families: Vec::new(),
            },
            frames: (layers.into_iter().filter(|_| space.dimension == 2))
                .flat_map(|layers| layers.frames)
                .map(|it| Frame { low: it.low.into(), high: it.high.into(), label: it.label })
                .collect(),
            origins,
            edges: space.edges,
            rings,
            groups,
            super_groups: puzzle.super_groups().to_vec(),
            links,
            numbers: puzzle.numbers().clone(),
            model: Model::of(puzzle, &report),
            faults: report
                .faults
                .iter()
                .filter_map(|fault| Fault::shown(fault, has_blanks))
                .collect(),
            changes: Vec::new(),
            palettes: json::Palettes,
            theme: options.theme,
            subject: if overlaps { Subject::Overlaps } else { Subject::Clusters },
            about: about.clone(),
            families,
            tile,
            diagonals,
            layers: None,
            repairs: None,
            vertices: None,
        };
        (scene.view.coloring, scene.view.modulus) = scene.color_key(options.coloring);
        scene.paint();
        scene
    }

    /// Makes a change to the scene, and to its layers if it has them.
    pub(super) fn in_each_view(&mut self, change: impl Fn(&mut Self)) {
        change(self);
        self.layers.as_deref_mut().map(change);
    }
}

fn links(groups: &[Group], tower: &[usize], anchor_of: &[usize]) -> Links {
    let mut links = Links::default();
    links.cluster.extend(groups.iter().flat_map(Group::spokes));
    let Some(&size) = tower.first() else { return links };
    let reach = if size <= LARGEST_COMPLETE_GRAPH { size } else { 1 };
    for members in groups.chunks(size) {
        let hubs = members.iter().filter_map(|group| group.center.or(group.cells.first().copied()));
        let hubs: Vec<usize> = hubs.map(|cell| anchor_of[cell]).collect();
        for (i, &from) in hubs.iter().enumerate() {
            links.upper.extend(hubs[i + 1..].iter().take(reach).map(|&to| [from, to]));
        }
    }
    links
}

impl Group {
    /// The links from its centre to its other cells, where it is drawn with them.
    pub(crate) fn spokes(&self) -> impl Iterator<Item = [usize; 2]> {
        let center = self.center.filter(|_| matches!(self.shape, Shape::Star | Shape::Hull));
        let spoke = move |&cell: &usize| Some([center.filter(|&center| center != cell)?, cell]);
        self.cells.iter().filter_map(spoke)
    }
}

/// Rounding keeps pages small and the same on every platform; adding zero turns −0 into 0.
pub(super) fn rounded(value: f64, steps: f64) -> f64 {
    (value * steps).round() / steps + 0.0
}
