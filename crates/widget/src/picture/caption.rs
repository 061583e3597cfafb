//! The words round a diagram: its heading, its legend, and a list of its faults or changes.

use cover::Language;

use super::drawing::{Mark, Paint, Text, width_of};
use super::stage::Stage;
use super::style::Style;
use super::{nodes, wording};
use crate::math::Flat;
use crate::palette::{BLACK, Color, WHITE, category};
use crate::scene::{ColorKey, Scene};
use crate::text::{self, Caption, ColorKeyEntry, color_key};

/// A legend has room for this many families.
const MOST_FAMILIES: usize = 24;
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
    pub(super) fn heading(&mut self, scene: &Scene, caption: &Caption) {
        self.paragraph(&scene.title(), 1.9, self.style.ink);
        self.paragraph(&caption.summary, 1.0, self.style.quiet);
    }

    /// `stage` is that of the scene itself, or of its layers.
    pub(super) fn footing(&mut self, scene: &Scene, caption: &Caption, stage: &Stage) {
        self.legend(&legend_of(stage.scene, caption, self.style, self.em));
        for line in wording::shown(scene).map(|it| it.to_string()).iter().chain(&caption.rules) {
            self.paragraph(line, 0.9, self.style.ink);
        }
        for line in wording::faults(scene) {
            self.paragraph(&line.to_string(), 1.0, self.style.fault);
        }
        for line in wording::changes(scene).map(|it| it.to_string()).iter().chain(&caption.repairs)
        {
            self.paragraph(line, 1.0, self.style.change);
        }
        let notes: Vec<String> = wording::projection(stage)
            .map(|it| it.to_string())
            .into_iter()
            .chain(scene.note.clone())
            .collect();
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

fn legend_of(scene: &Scene, caption: &Caption, style: &Style, em: f64) -> Vec<(Sample, String)> {
    let by_structure = !matches!(scene.view.coloring, ColorKey::Value | ColorKey::Residue);
    // The other kinds of mark explain themselves; only the page lists them, as switches.
    let sample = |kind: &text::Sample| match kind {
        text::Sample::Centers if by_structure && !scene.groups_overlap() => {
            Some(Sample::Node(Paint::fill(WHITE).edged(BLACK, 0.08 * em)))
        }
        text::Sample::Blank => Some(Sample::Node(nodes::blank(style, None, em, false))),
        text::Sample::ClusterLinks => Some(Sample::Line(style.cluster_link)),
        text::Sample::SuperLinks if scene.view.super_links => Some(Sample::Line(style.super_link)),
        text::Sample::Origin => Some(Sample::Star),
        _ => None,
    };
    let entries =
        caption.key.iter().filter_map(|(kind, words)| Some((sample(kind)?, words.clone())));
    let mut legend: Vec<_> = entries.collect();
    if !by_structure || (scene.family_alone().is_none() && scene.tile().is_none()) {
        let key = color_key(scene, scene.view.coloring, Language::English);
        legend.extend(
            key.map(|ColorKeyEntry { swatches, words }| (Sample::Swatches(swatches), words)),
        );
    }
    if scene.families.len() > 1 && scene.family_alone().is_none() {
        let families = caption.families.iter().zip(scene.scheme_shown().families).enumerate();
        // A family with no colour need not be listed again if a rule lists it.
        let is_ruled = |words: &str| caption.rules.iter().any(|rule| rule.starts_with(words));
        let shown = families.filter(|(family, (words, colors))| {
            scene.shows_family(*family) && !(colors.is_empty() && is_ruled(&words.counted))
        });
        legend.extend(shown.take(MOST_FAMILIES).map(|(_, (words, colors))| {
            let swatches = colors
                .into_iter()
                .map(|color| (nodes::fill(scene, category(color)), String::new()));
            (Sample::Swatches(swatches.collect()), words.counted.clone())
        }));
    }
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
