//! The words round a diagram: its heading, its legend, and a list of its faults or changes.

use super::drawing::{Mark, Paint, Text, width_of};
use super::nodes;
use super::stage::Stage;
use super::style::Style;
use super::wording::{self, signed};
use crate::math::Flat;
use crate::palette::{BLACK, CATEGORIES, Color, RAMP, WHITE, category};
use crate::scene::{ColorKey, Scene};

const MOST_LINES: usize = 4;

/// A column of text that grows downwards.
pub(super) struct Column<'a> {
    pub(super) style: &'a Style,
    pub(super) marks: &'a mut Vec<Mark>,
    /// The top left of what comes next.
    pub(super) at: Flat,
    pub(super) width: f64,
    /// The size of ordinary text.
    pub(super) em: f64,
}

/// The sample that a legend shows beside its words.
enum Sample {
    Node(Paint),
    Line(Color),
    Star,
    /// A row of colours, each with a label or none.
    Swatches(Vec<(Color, String)>),
}

impl Column<'_> {
    pub(super) fn heading(&mut self, scene: &Scene) {
        self.paragraph(&scene.title(), 1.9, self.style.ink);
        self.paragraph(&wording::summary(scene), 1.0, self.style.quiet);
    }

    pub(super) fn footing(&mut self, stage: &Stage) {
        let scene = stage.scene;
        self.legend(&legend_of(scene, self.style, self.em));
        for line in wording::faults(scene) {
            self.paragraph(&line, 1.0, self.style.fault);
        }
        if let Some(line) = wording::changes(scene) {
            self.paragraph(&line, 1.0, self.style.change);
        }
        let notes: Vec<String> =
            wording::projection(stage).into_iter().chain(scene.note.clone()).collect();
        self.paragraph(&notes.join(" "), 0.8, self.style.quiet);
    }

    fn paragraph(&mut self, words: &str, scale: f64, color: Color) {
        let size = self.em * scale;
        for line in wrap(words, self.width / size) {
            let middle = self.at + Flat::y() * size * 0.75;
            self.marks.push(Mark::Text(Text::new(middle, &line, size, color).flush_left()));
            self.at.y += size * 1.5;
        }
    }

    fn legend(&mut self, entries: &[(Sample, String)]) {
        let em = self.em;
        let mut x = 0.0;
        for (sample, words) in entries {
            let sample_width = match sample {
                Sample::Swatches(swatches) => 1.4 * em * swatches.len() as f64,
                _ => 1.4 * em,
            };
            let width = sample_width + (0.4 + 0.9 * width_of(words)) * em;
            if x > 0.0 && x + width > self.width {
                (x, self.at.y) = (0.0, self.at.y + 2.0 * em);
            }
            let left = self.at + Flat::new(x, em);
            self.sample(sample, left + Flat::x() * 0.7 * em);
            let text = Text::new(
                left + Flat::x() * (sample_width + 0.4 * em),
                words,
                0.9 * em,
                self.style.ink,
            );
            self.marks.push(Mark::Text(text.flush_left()));
            x += width + 1.3 * em;
        }
        if !entries.is_empty() {
            self.at.y += 2.4 * em;
        }
    }

    fn sample(&mut self, sample: &Sample, at: Flat) {
        let radius = 0.62 * self.em;
        let across = Flat::x() * radius;
        match sample {
            Sample::Node(paint) => self.marks.push(Mark::Disc { at, radius, paint: *paint }),
            Sample::Line(color) => {
                self.marks.push(Mark::line(
                    vec![at - across, at + across],
                    Paint::stroke(*color, 0.3 * radius),
                ));
            }
            Sample::Star => self.marks.push(nodes::star(at, 1.2 * radius)),
            Sample::Swatches(swatches) => {
                for (i, (color, label)) in swatches.iter().enumerate() {
                    let at = at + Flat::x() * 1.4 * self.em * i as f64;
                    self.marks.push(Mark::Disc { at, radius, paint: Paint::fill(*color) });
                    if !label.is_empty() {
                        self.marks.push(Mark::Text(Text::new(
                            at,
                            label,
                            1.1 * radius,
                            color.ink(),
                        )));
                    }
                }
            }
        }
    }
}

fn legend_of(scene: &Scene, style: &Style, em: f64) -> Vec<(Sample, String)> {
    let numbered = |count: usize, first: usize| {
        let shown = 0..count.min(CATEGORIES.len());
        let label = |i: usize| {
            if count > CATEGORIES.len() { String::new() } else { (first + i).to_string() }
        };
        Sample::Swatches(shown.map(|i| (category(i), label(i))).collect())
    };
    let by_structure = matches!(scene.view.coloring, ColorKey::Cluster | ColorKey::SuperGroup);
    let has_centres =
        !scene.groups_overlap() && scene.groups.iter().any(|group| group.center.is_some());
    let blank = nodes::blank(style, None, em, false);
    let entries = [
        (
            has_centres && by_structure,
            Sample::Node(Paint::fill(WHITE).edged(BLACK, 0.08 * em)),
            "centre",
        ),
        (scene.cells.value.contains(&None), Sample::Node(blank), "blank"),
        (!scene.links.cluster.is_empty(), Sample::Line(style.cluster_link), "cluster"),
        (
            scene.view.super_links && !scene.links.upper.is_empty(),
            Sample::Line(style.super_link),
            "super-group",
        ),
        (!scene.origins.is_empty(), Sample::Star, "origin"),
    ];
    let shown = entries.into_iter().filter(|entry| entry.0);
    let mut legend: Vec<_> = shown.map(|(_, sample, words)| (sample, words.to_owned())).collect();
    let (least, greatest) = (scene.numbers.least(), scene.numbers.greatest());
    legend.extend(match scene.view.coloring {
        ColorKey::Cluster => None,
        ColorKey::SuperGroup => {
            let words = if scene.rings.is_empty() {
                "super-groups"
            } else {
                "super-groups, a Hopf ring each"
            };
            Some((numbered(scene.super_group_count(), 1), words.to_owned()))
        }
        ColorKey::Value => {
            let steps = Sample::Swatches(RAMP.map(|color| (color, String::new())).into());
            Some((steps, format!("{} to {}", signed(least), signed(greatest))))
        }
        ColorKey::Residue => scene
            .view
            .modulus
            .map(|modulus| (numbered(modulus as usize, 0), format!("remainder mod {modulus}"))),
    });
    legend
}

/// Breaks `words` into a few lines of at most `ems`, and cuts short what is left.
fn wrap(words: &str, ems: f64) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = words.trim();
    while !rest.is_empty() {
        let mut width = 0.0;
        let overflow = rest.char_indices().skip(1).find(|&(_, letter)| {
            width += width_of(letter.encode_utf8(&mut [0; 4]));
            width > ems - 1.0
        });
        let end = overflow.map_or(rest.len(), |(end, _)| rest[..end].rfind(' ').unwrap_or(end));
        let (line, after) = rest.split_at(end);
        rest = after.trim_start();
        if lines.len() + 1 == MOST_LINES && !rest.is_empty() {
            lines.push(format!("{line}…"));
            break;
        }
        lines.push(line.to_owned());
    }
    lines
}
