//! Small labels beside the numbers: sums, faults, and what a repair changed.

use std::f64::consts::TAU;

use super::drawing::{Mark, Paint, Text, width_of};
use super::stage::Stage;
use super::style::Style;
use super::{nodes, wording};
use crate::math::{Flat, bounds, centroid, on_circle};
use crate::numerals::signed;
use crate::palette::Color;
use crate::scene::{Fault, Group, Shape, Tile};

/// Finding a tag's place costs a look at every node, so tags times nodes is kept below this.
const MOST_LOOKS: usize = 3_000_000;

/// Where all sums agree, the heading says so once; only a diagram of few groups repeats it.
const MOST_SUMS_REPEATED: usize = 45;

/// A box that a tag should keep clear of.
#[derive(Clone, Copy)]
struct Taken {
    at: Flat,
    half: Flat,
}

struct Tagger<'a> {
    stage: &'a Stage<'a>,
    style: &'a Style,
    taken: Vec<Taken>,
    /// The straight strokes of the diagram, which would strike a bare sum through.
    strokes: Vec<[Flat; 2]>,
    marks: &'a mut Vec<Mark>,
}

/// Draws the tags, and returns the corners of the box round them and the nodes.
pub(super) fn draw(stage: &Stage, style: &Style, marks: &mut Vec<Mark>) -> (Flat, Flat) {
    let scene = stage.scene;
    let most_tags = MOST_LOOKS / scene.node_count();
    let fullness = match scene.tile() {
        Some(Tile::Square) => nodes::TILE_REACH,
        Some(Tile::Hexagon) => 0.8 * nodes::TILE_REACH,
        None => 0.9,
    };
    let cells = (0..scene.node_count()).map(|cell| stage.node(cell));
    let labels = stage.frame_labels().map(|(at, size, it)| Taken { at, half: half_box(&it, size) });
    let taken = cells
        .map(|node| Taken { at: node.at, half: Flat::repeat(node.radius * fullness) })
        .chain(labels)
        .collect();
    let few = scene.dim == 2 && scene.shown_groups().count() <= MOST_SUMS_REPEATED;
    let paths = marks.iter().filter(|_| few).filter_map(|mark| match mark {
        Mark::Path { outline, .. } => Some(outline.strokes()),
        _ => None,
    });
    let strokes = paths.flatten().collect();
    let mut tagger = Tagger { stage, style, taken, strokes, marks };

    for change in scene.changes.iter().take(most_tags) {
        let color = if change.disputed { style.quiet } else { style.change };
        tagger.beside_cell(change.cell, &wording::change(change), Some(color));
    }
    let mut wrong_residues = vec![false; scene.groups.len()];
    let mut excesses = vec![None; scene.groups.len()];
    for fault in scene.faults.iter().take(most_tags) {
        match fault {
            Fault::Sum { group, excess } => excesses[*group] = Some(*excess),
            Fault::Residue { group, .. } => wrong_residues[*group] = true,
            Fault::Repeated { cells, .. } => {
                let words = format!("×{}", cells.len());
                cells
                    .iter()
                    .take(8)
                    .for_each(|&cell| tagger.beside_cell(cell, &words, Some(style.fault)));
            }
            other => other
                .cells()
                .iter()
                .take(8)
                .for_each(|&cell| tagger.beside_cell(cell, "!", Some(style.fault))),
        }
    }
    if !style.for_pencil {
        tagger.label_cells(most_tags);
    }
    let first = scene.groups.first().and_then(Group::demand);
    let all_agree = scene.groups.iter().all(|group| group.demand() == first);
    let show_sums =
        (few || !(all_agree || scene.view.honeycomb)) && scene.groups.len() <= most_tags;
    let groups = scene.groups.iter().zip(excesses).zip(wrong_residues);
    let (mut faulty, mut sound) = (Vec::new(), Vec::new());
    for ((group, excess), residues) in groups.filter(|it| scene.shows_family(it.0.0.family)) {
        match complaint(group, excess, residues) {
            Some(words) => faulty.push((group, words)),
            None if show_sums => sound.extend(group.demand().map(|words| (group, words))),
            None => {}
        }
    }
    faulty.iter().for_each(|(group, words)| tagger.beside_group(group, words, Some(style.fault)));
    // Beside a board, a sum reads as that of the line which ends there.
    let has_place = |group: &Group| match scene.tile() {
        Some(_) => {
            group.spans_board || (group.shape == Shape::Line && scene.family_alone().is_some())
        }
        None => group.shape != Shape::Pieces && (scene.dim == 2 || !scene.groups_overlap()),
    };
    for (group, words) in sound.iter().filter(|(group, _)| has_place(group)) {
        match all_agree && scene.groups_overlap() && group.shape != Shape::Line {
            true => tagger.within_group(group, words),
            false => tagger.beside_group(group, words, None),
        }
    }
    bounds(tagger.taken.iter().flat_map(|taken| [taken.at - taken.half, taken.at + taken.half]))
}

/// What is wrong with a group, as its tag says it.
fn complaint(group: &Group, excess: Option<i128>, wrong_residues: bool) -> Option<String> {
    let sum = excess.and_then(|excess| {
        let (bound, sign) = match group.range {
            Some([_, to]) if excess > 0 => (to.into(), '>'),
            Some([from, _]) => (from.into(), '<'),
            None => (group.sum?, '≠'),
        };
        Some(format!("{} {sign} {}", signed(bound + excess), signed(bound)))
    });
    let residues = group.residues.filter(|_| wrong_residues);
    sum.or(residues.map(|quota| format!("mod {} !", quota.modulus)))
}

impl Tagger<'_> {
    /// The numbers that a blank allows, and the names that are too long for their cells.
    fn label_cells(&mut self, most_tags: usize) {
        let scene = self.stage.scene;
        let blanks = scene.model.allowed().filter(|it| scene.cells.value[it.cell].is_none());
        blanks
            .take(most_tags)
            .for_each(|it| self.beside_cell(it.cell, &it.words, Some(self.style.quiet)));
        let names = scene.cells.name.iter().enumerate().filter(|_| scene.view.names);
        for (cell, name) in names {
            if scene.cells.value[cell].is_some() && !nodes::fits_above(name) {
                self.beside_cell(cell, &name.chars().take(24).collect::<String>(), None);
            }
        }
    }

    fn beside_cell(&mut self, cell: usize, words: &str, color: Option<Color>) {
        let node = self.stage.node(cell);
        let size = node.radius * 0.56;
        let half = half_box(words, size);
        if self.stage.scene.tile().is_some() {
            return self.put(&[node.at - Flat::y() * node.radius * 1.1], words, size * 0.85, color);
        }
        let around = (0..12).map(|i| on_circle(TAU * f64::from(i + 1) / 12.0));
        let places: Vec<Flat> = around
            .map(|way| node.at + way * node.radius * 0.85 + way.component_mul(&half))
            .collect();
        self.put(&places, words, size, color);
    }

    /// Repeats the common sum in an outline's middle, but only where nothing else is.
    fn within_group(&mut self, group: &Group, words: &str) {
        let nodes: Vec<_> = group.cells.iter().map(|&cell| self.stage.node(cell)).collect();
        let middle = centroid(&nodes.iter().map(|node| node.at).collect::<Vec<_>>());
        let size = nodes.first().map_or(0.0, |node| node.radius * 0.72);
        if self.is_clear(middle, half_box(words, size)) {
            self.put(&[middle], words, size, None);
        }
    }

    /// Whether a box meets no node, no tag and no stroke.
    fn is_clear(&self, at: Flat, half: Flat) -> bool {
        // The box has a margin round its words, which a stroke may touch.
        let inner = half * 0.8;
        let crosses = |&[from, to]: &[Flat; 2]| {
            let (middle, way) = ((from + to) / 2.0 - at, (to - from) / 2.0);
            (middle.abs() - way.abs() - inner).max() < 0.0
                && middle.perp(&way).abs() < inner.dot(&way.yx().abs())
        };
        self.hidden_by(at, half) == 0.0 && !self.strokes.iter().any(crosses)
    }

    /// The area that a box would cover of the nodes and the earlier tags.
    fn hidden_by(&self, at: Flat, half: Flat) -> f64 {
        let overlap = |other: &Taken| {
            (half + other.half - (at - other.at).abs()).sup(&Flat::zeros()).product()
        };
        self.taken.iter().map(overlap).sum()
    }

    fn beside_group(&mut self, group: &Group, words: &str, color: Option<Color>) {
        let path = group.path.as_ref().filter(|_| group.shape != Shape::Pieces);
        let cells = path.unwrap_or(&group.cells);
        let points: Vec<Flat> = cells.iter().map(|&cell| self.stage.node(cell).at).collect();
        let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return };
        let radius = self.stage.node(cells[0]).radius;
        let size = radius * if color.is_some() { 0.62 } else { 0.72 };
        let half = half_box(words, size);
        let beyond = |end: Flat, way: Flat, gap: f64| {
            end + way * radius * gap + (way / way.amax()).component_mul(&half)
        };
        let middle = centroid(&points);
        let mut places = Vec::new();
        if group.shape == Shape::Line
            && let Some(way) = (last - first).try_normalize(1e-9)
        {
            let gap = match self.stage.scene.tile() {
                Some(Tile::Square) => 1.4 / way.amax(),
                Some(Tile::Hexagon) => 1.45,
                None => 1.15,
            };
            places.extend([beyond(last, way, gap), beyond(first, -way, gap)]);
            // Each of a honeycomb's three directions has two sides of the board to itself.
            if self.stage.scene.tile() == Some(Tile::Hexagon) && way.min() > 0.1 {
                places.reverse();
            }
        } else {
            // Inside an outline comes first, lest the tag be read as a neighbour's.
            let inside = [0.0, 1.0, 3.0, 5.0, 7.0]
                .map(|eighth| on_circle(TAU * eighth / 8.0) * eighth.min(1.0));
            if !group.circles_its_center() {
                let tried = if self.stage.scene.groups_overlap() { 5 } else { 1 };
                places.extend(inside[..tried].iter().map(|way| middle + way * radius * 1.7));
            }
            for eighth in [4.0, 3.0, 5.0, 1.0, 7.0, 2.0, 6.0, 0.0] {
                let way = on_circle(TAU * eighth / 8.0);
                let reach =
                    points.iter().map(|point| (point - middle).dot(&way)).fold(0.0, f64::max);
                places.push(beyond(middle + way * reach, way, 1.1));
            }
        }
        // A board has no gaps, so a tag there would hide a number. The caption has its words too.
        if self.stage.scene.tile().is_some() {
            let is_line = group.shape == Shape::Line && group.cells.len() > 1;
            places.retain(|&at| is_line && self.hidden_by(at, half) == 0.0);
        }
        self.put(&places, words, size, color);
    }

    /// Writes `words` at the first of the `places` that hides least, on a pill if it has a colour.
    fn put(&mut self, places: &[Flat], words: &str, size: f64, pill: Option<Color>) {
        let half = half_box(words, size);
        let hidden = |at: Flat| self.hidden_by(at, half);
        let clear = places.iter().find(|&&at| pill.is_none() && self.is_clear(at, half));
        let free = clear.or_else(|| places.iter().find(|&&at| hidden(at) == 0.0));
        let Some(&at) =
            free.or_else(|| places.iter().min_by(|a, b| hidden(**a).total_cmp(&hidden(**b))))
        else {
            return;
        };
        self.taken.push(Taken { at, half });
        let Some(color) = pill else {
            return self.marks.push(Mark::Text(Text::new(at, words, size, self.style.quiet)));
        };
        let paint = Paint::fill(color).edged(self.style.paper, size * 0.1);
        self.marks.push(Mark::Tile { at, size: half * 2.0, rounding: half.y, paint });
        self.marks.push(Mark::Text(Text::new(at, words, size, color.ink()).bold()));
    }
}

fn half_box(words: &str, size: f64) -> Flat {
    Flat::new((width_of(words) / 2.0 + 0.35).max(0.7), 0.7) * size
}
