//! What lies behind the numbers: the globe, the figure's edges, outlines, rings and long links.

use std::f64::consts::{PI, TAU};

use super::drawing::{Mark, Paint, Text};
use super::stage::{Stage, is_at_pole};
use super::style::Style;
use crate::math::{Flat, convex_hull, on_circle};
use crate::palette::category;
use crate::scene::{ColorKey, Group, Shape};

pub(super) fn draw(stage: &Stage, style: &Style, marks: &mut Vec<Mark>) {
    let scene = stage.scene;
    if scene.has_globe() {
        globe(stage.scale, style, marks);
    }
    islands(stage, style, marks);
    if !scene.view.tiles {
        for group in &scene.groups {
            outline(stage, style, group, marks);
        }
    }
    if scene.view.edges && stage.islands.is_empty() {
        edges(stage, style, marks);
    }
    rings(stage, style, marks);
    if scene.view.super_links && !style.for_pencil {
        let opacity =
            if scene.links.upper.len() > 120 && stage.islands.is_empty() { 0.5 } else { 0.9 };
        for &[from, to] in &scene.links.upper {
            let (from, to) = (stage.spots[from], stage.spots[to]);
            let paint = Paint::stroke(style.super_link, (from.radius + to.radius) * 0.05);
            marks.push(Mark::line(
                vec![from.at, to.at],
                paint.faded(opacity * (1.0 - 0.25 * (from.fog + to.fog))),
            ));
        }
    }
}

/// A sphere, seen from a little above, with the near half of its parallels and meridians.
fn globe(radius: f64, style: &Style, marks: &mut Vec<Mark>) {
    let tint = |share| style.paper.towards(style.cluster_link, share);
    marks.push(Mark::Disc {
        at: Flat::zeros(),
        radius,
        paint: Paint::fill(tint(0.05)).edged(tint(0.35), 1.5),
    });
    let (sin_tilt, cos_tilt) = 0.35_f64.sin_cos();
    let seen = |latitude: f64, longitude: f64| {
        let (x, up, z) =
            (latitude.cos() * longitude.sin(), latitude.sin(), latitude.cos() * longitude.cos());
        let near = z * cos_tilt + up * sin_tilt >= 0.0;
        near.then(|| Flat::new(x, z * sin_tilt - up * cos_tilt) * radius)
    };
    let round = || (0..=120).map(|step| TAU * f64::from(step) / 120.0 - PI);
    let parallels =
        (-2..=2).map(|i| round().map(|angle| seen(f64::from(i) * PI / 6.0, angle)).collect());
    let meridians = (0..12)
        .map(|i| round().map(|angle| seen(angle / 2.0, (f64::from(i) + 0.4) * PI / 6.0)).collect());
    for circle in parallels.chain(meridians) {
        let circle: Vec<Option<Flat>> = circle;
        marks.push(Mark::line(
            circle.into_iter().flatten().collect(),
            Paint::stroke(tint(0.17), 1.0),
        ));
    }
}

fn islands(stage: &Stage, style: &Style, marks: &mut Vec<Mark>) {
    let tinted = stage.scene.view.coloring == ColorKey::SuperGroup;
    for (level, islands) in stage.islands.iter().enumerate().rev() {
        for (index, island) in islands.iter().enumerate() {
            let color = if tinted && level == 0 { category(index) } else { style.quiet };
            let fill = style.paper.towards(color, if level == 0 { 0.11 } else { 0.04 });
            let paint = Paint::fill(fill).edged(style.paper.towards(color, 0.5), 1.5);
            marks.push(Mark::Disc { at: island.at, radius: island.radius, paint });
            if level == 0 {
                // A rosette leaves a notch free here, between two of its clusters.
                let at = island.at + on_circle(-PI / 6.0) * island.radius * 0.86;
                let ink = color.towards(style.ink, 0.45);
                marks.push(Mark::Text(
                    Text::new(at, &(index + 1).to_string(), island.radius * 0.13, ink).bold(),
                ));
            }
        }
    }
}

fn edges(stage: &Stage, style: &Style, marks: &mut Vec<Mark>) {
    let scene = stage.scene;
    let shown = |anchor: &usize| !is_at_pole(scene, scene.anchor(*anchor));
    let mut edges: Vec<_> = scene.edges.iter().filter(|edge| edge.iter().all(shown)).collect();
    let fog = |&[from, to]: &[usize; 2]| (stage.spots[from].fog + stage.spots[to].fog) / 2.0;
    edges.sort_by(|a, b| fog(b).total_cmp(&fog(a)));
    let ink = if scene.groups.is_empty() { style.cluster_link } else { style.quiet };
    let crowding = if edges.len() > 200 { 0.25 } else { 0.0 };
    for edge @ &[from, to] in edges {
        let width = (stage.spots[from].radius + stage.spots[to].radius) * 0.05;
        let color = ink.towards(style.paper, crowding + 0.55 * fog(edge));
        marks.push(Mark::line(stage.way(from, to), Paint::stroke(color, width.max(0.3))));
    }
}

fn outline(stage: &Stage, style: &Style, group: &Group, marks: &mut Vec<Mark>) {
    let scene = stage.scene;
    let cells = group.path.as_ref().unwrap_or(&group.cells);
    let Some(&first) = cells.first() else { return };
    // A flower's own ring is drawn with its numbers, in front of what lies behind it.
    if group.shape == Shape::Star || !scene.groups_overlap() {
        return;
    }
    let radius = stage.node(first).radius;
    let color = if style.for_pencil { style.quiet } else { category(group.color) };
    let mut points: Vec<Flat> = cells.iter().map(|&cell| stage.node(cell).at).collect();
    if group.shape == Shape::Line {
        let width = if style.for_pencil { 0.1 } else { 0.42 };
        return marks.push(Mark::line(points, Paint::stroke(color, radius * width)));
    }
    if group.shape == Shape::Hull {
        points = convex_hull(&points).into_iter().map(|corner| points[corner]).collect();
    }
    if scene.dim > 2 {
        if group.shape == Shape::Ring {
            let next = cells.iter().cycle().skip(1);
            let anchor = |cell: &usize| scene.cells.anchor[*cell];
            points =
                cells.iter().zip(next).flat_map(|(a, b)| stage.way(anchor(a), anchor(b))).collect();
        }
        let opacity = (0.7 / (scene.groups.len() as f64).sqrt()).clamp(0.03, 0.25);
        // Every line of sight crosses many groups of a 4D figure, and their tints add up.
        let opacity = if scene.dim == 4 { opacity * 0.35 } else { opacity };
        marks.push(Mark::polygon(points.clone(), Paint::fill(color).faded(opacity)));
        if !scene.view.edges {
            marks.push(Mark::polygon(points, Paint::stroke(color, radius * 0.1)));
        }
        return;
    }
    if group.circles_its_center() {
        // Such rings lie one within another, and their tints would add up to mud.
        return marks.push(Mark::polygon(points, Paint::stroke(style.quiet, radius * 0.1)));
    }
    let opacity = if style.for_pencil { 0.06 } else { 0.3 };
    marks.push(Mark::polygon(points.clone(), Paint::fill(color).faded(opacity)));
    // Polygons that meet edge to edge would each paint over the other's border.
    let sides = points.iter().zip(points.iter().cycle().skip(1));
    let is_tile =
        group.center.is_none() && sides.into_iter().all(|(a, b)| (a - b).norm() < 4.4 * radius);
    let border = if is_tile { style.ink.towards(style.paper, 0.2) } else { color };
    marks.push(Mark::polygon(points, Paint::stroke(border, radius * 0.12)));
}

/// The Hopf rings, arc by arc from far to near, so that they pass over and under each other.
fn rings(stage: &Stage, style: &Style, marks: &mut Vec<Mark>) {
    let scene = stage.scene;
    let mut arcs = Vec::new();
    for (index, ring) in scene.rings.iter().enumerate() {
        arcs.extend(
            ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| (index, from, to)),
        );
    }
    let depth = |&(_, from, to): &(usize, usize, usize)| scene.anchor(from).z + scene.anchor(to).z;
    arcs.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
    for (index, from, to) in arcs {
        let (way, width) =
            (stage.way(from, to), (stage.spots[from].radius + stage.spots[to].radius) * 0.25);
        marks.push(Mark::line(way.clone(), Paint::stroke(style.paper, width * 1.9)));
        marks.push(Mark::line(way, Paint::stroke(category(index), width)));
    }
}
