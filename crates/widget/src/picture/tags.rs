//! Small labels beside the numbers: sums, faults, and what a repair changed.

use std::f64::consts::TAU;

use super::drawing::{Mark, Paint, Text, width_of};
use super::stage::Stage;
use super::style::Style;
use super::wording::signed;
use crate::math::{Flat, bounds, centroid, on_circle};
use crate::palette::Color;
use crate::scene::{Fault, Group, Shape};

/// Finding a tag's place costs a look at every node, so tags times nodes is kept below this.
const MOST_LOOKS: usize = 3_000_000;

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
    marks: &'a mut Vec<Mark>,
}

/// Draws the tags, and returns the corners of the box round them and the nodes.
pub(super) fn draw(stage: &Stage, style: &Style, marks: &mut Vec<Mark>) -> (Flat, Flat) {
    let scene = stage.scene;
    let most_tags = MOST_LOOKS / scene.node_count();
    let fullness = if scene.view.tiles { 1.27 } else { 0.9 };
    let nodes = (0..scene.node_count()).map(|cell| stage.node(cell));
    let taken = nodes
        .map(|node| Taken { at: node.at, half: Flat::repeat(node.radius * fullness) })
        .collect();
    let mut tagger = Tagger { stage, style, taken, marks };

    for change in scene.changes.iter().take(most_tags) {
        let [old, new] = [change.old, scene.cells.value[change.cell]]
            .map(|value| value.map_or("?".into(), signed));
        tagger.beside_cell(change.cell, &format!("{old} → {new}"), style.change);
    }
    let mut excesses = vec![None; scene.groups.len()];
    for fault in scene.faults.iter().take(most_tags) {
        match fault {
            Fault::Sum { group, excess } => excesses[*group] = Some(*excess),
            Fault::Repeated { cells, .. } => {
                let words = format!("×{}", cells.len());
                cells
                    .iter()
                    .take(8)
                    .for_each(|&cell| tagger.beside_cell(cell, &words, style.fault));
            }
            other => other
                .cells()
                .iter()
                .take(8)
                .for_each(|&cell| tagger.beside_cell(cell, "!", style.fault)),
        }
    }
    // Where all sums agree, the heading says so once; only a small diagram repeats it.
    let few = scene.dim == 2 && scene.groups.len() <= 45;
    let all_agree = scene.common_sum().is_some();
    let show_sums = (few || !all_agree) && scene.groups.len() <= most_tags;
    for (group, excess) in scene.groups.iter().zip(excesses) {
        match (group.sum, excess) {
            (Some(sum), Some(excess)) => {
                let words = format!("{} ≠ {}", signed(sum + excess), signed(sum));
                tagger.beside_group(group, &words, Some(style.fault));
            }
            (Some(sum), None)
                if show_sums
                    && all_agree
                    && scene.groups_overlap()
                    && group.shape != Shape::Line =>
            {
                tagger.within_group(group, &signed(sum))
            }
            (Some(sum), None) if show_sums => tagger.beside_group(group, &signed(sum), None),
            _ => {}
        }
    }
    bounds(tagger.taken.iter().flat_map(|taken| [taken.at - taken.half, taken.at + taken.half]))
}

impl Tagger<'_> {
    fn beside_cell(&mut self, cell: usize, words: &str, color: Color) {
        let node = self.stage.node(cell);
        let size = node.radius * 0.56;
        let half = half_box(words, size);
        if self.stage.scene.view.tiles {
            return self.put(
                &[node.at - Flat::y() * node.radius * 1.1],
                words,
                size * 0.85,
                Some(color),
            );
        }
        let around = (0..12).map(|i| on_circle(TAU * f64::from(i + 1) / 12.0));
        let places: Vec<Flat> = around
            .map(|way| node.at + way * node.radius * 0.85 + way.component_mul(&half))
            .collect();
        self.put(&places, words, size, Some(color));
    }

    /// Repeats the common sum in an outline's middle, but only where nothing else is.
    fn within_group(&mut self, group: &Group, words: &str) {
        let nodes: Vec<_> = group.cells.iter().map(|&cell| self.stage.node(cell)).collect();
        let middle = centroid(&nodes.iter().map(|node| node.at).collect::<Vec<_>>());
        let size = nodes.first().map_or(0.0, |node| node.radius * 0.72);
        if self.hidden_by(middle, half_box(words, size)) == 0.0 {
            self.put(&[middle], words, size, None);
        }
    }

    /// The area that a box would cover of the nodes and the earlier tags.
    fn hidden_by(&self, at: Flat, half: Flat) -> f64 {
        let overlap = |other: &Taken| {
            (half + other.half - (at - other.at).abs()).sup(&Flat::zeros()).product()
        };
        self.taken.iter().map(overlap).sum()
    }

    fn beside_group(&mut self, group: &Group, words: &str, color: Option<Color>) {
        let cells = group.path.as_ref().unwrap_or(&group.cells);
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
            let gap = if self.stage.scene.view.tiles { 1.4 / way.amax() } else { 1.15 };
            places.extend([beyond(last, way, gap), beyond(first, -way, gap)]);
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
        self.put(&places, words, size, color);
    }

    /// Writes `words` at the first of the `places` that hides least, on a pill if it has a colour.
    fn put(&mut self, places: &[Flat], words: &str, size: f64, pill: Option<Color>) {
        let half = half_box(words, size);
        let hidden = |at: Flat| self.hidden_by(at, half);
        let free = places.iter().find(|&&at| hidden(at) == 0.0);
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
