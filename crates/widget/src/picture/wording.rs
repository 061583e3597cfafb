//! A scene described in sentences.

use super::stage::{Stage, is_at_pole};
use crate::scene::{Fault, Group, Projection, Scene, Subject};

const MOST_LISTED: usize = 14;

/// What the puzzle asks, in one line.
pub(crate) fn summary(scene: &Scene) -> String {
    let groups = &scene.groups;
    if scene.subject == Subject::Figure {
        return format!("{} vertices · {} edges", scene.node_count(), scene.edges.len());
    }
    let (least, greatest) = (signed(scene.numbers.least()), signed(scene.numbers.greatest()));
    let mut parts = vec![match scene.numbers.is_consecutive() {
        true => format!("Numbers {least} to {greatest}"),
        false => format!("{} numbers from {least} to {greatest}", scene.node_count()),
    }];
    if let Some(first) = groups.first() {
        let noun =
            if scene.groups_overlap() || first.center.is_none() { "group" } else { "cluster" };
        let mut part = counted(groups.len(), noun);
        if groups.iter().all(|group| group.cells.len() == first.cells.len()) {
            part += &format!(" of {}", first.cells.len());
        }
        parts.push(match scene.common_sum() {
            Some(sum) => format!("{part}, each summing to {}", signed(sum)),
            None if groups.iter().all(|group| group.sum.is_none()) => {
                format!("{part}, all with one sum")
            }
            None => format!("{part}, each with the sum shown"),
        });
    }
    if groups.iter().any(Group::circles_its_center) {
        parts.push("a ring counts its centre".into());
    }
    let mut span = 1;
    for (level, size) in scene.super_groups.iter().enumerate() {
        span *= size;
        if span < groups.len() {
            let part = counted(
                groups.len().div_ceil(span),
                if level == 0 { "super-group" } else { "larger group" },
            );
            let total =
                scene.common_sum().map(|sum| format!(", each {}", signed(sum * span as i128)));
            parts.push(part + &total.unwrap_or_default());
        }
    }
    parts.join(" · ")
}

/// One line for each kind of fault that there is.
pub(super) fn faults(scene: &Scene) -> Vec<String> {
    let mut kinds =
        ["Wrong sums", "Repeated", "Not among the numbers", "Givens changed", "Missing"]
            .map(|heading| (heading, Vec::new()));
    for fault in &scene.faults {
        let (kind, words) = match fault {
            Fault::Sum { group, excess } => {
                let name = scene.groups[*group]
                    .name
                    .clone()
                    .unwrap_or_else(|| format!("group {}", group + 1));
                (
                    0,
                    format!(
                        "{name} is {} {}",
                        excess.abs(),
                        if *excess > 0 { "over" } else { "short" }
                    ),
                )
            }
            Fault::Repeated { value, .. } => (1, signed(value)),
            Fault::Foreign { value, .. } => (2, signed(value)),
            Fault::Given { value, .. } => (3, signed(value)),
            Fault::Missing { value } => (4, signed(value)),
        };
        kinds[kind].1.push(words);
    }
    let found = kinds.into_iter().filter(|(_, items)| !items.is_empty());
    found.map(|(heading, items)| format!("{heading}: {}", listed(&items))).collect()
}

pub(super) fn changes(scene: &Scene) -> Option<String> {
    let shown = |value: Option<i64>| value.map_or("?".into(), signed);
    let changes = scene.changes.iter();
    let items: Vec<String> = changes
        .map(|change| format!("{} → {}", shown(change.old), shown(scene.cells.value[change.cell])))
        .collect();
    (!items.is_empty()).then(|| format!("{}: {}", counted(items.len(), "change"), listed(&items)))
}

/// How a solid scene came to lie on the sheet.
pub(super) fn projection(stage: &Stage) -> Option<String> {
    let scene = stage.scene;
    let at_rim = |&origin: &usize| is_at_pole(scene, scene.anchor(origin));
    if !stage.islands.is_empty() {
        let star = if scene.origins.is_empty() { "" } else { " from the origin" };
        return Some(format!(
            "Each disc is a compact patch of the 3-sphere, moved clear of the others from \
             where it falls in stereographic projection{star}."
        ));
    }
    let how = match (scene.dim, scene.view.projection) {
        (2, _) => return None,
        (3, _) => "Far things are smaller and paler.",
        (_, Projection::Stereographic) if scene.origins.iter().any(at_rim) => {
            "Stereographic projection from the origin, which lies at infinity and is shown at the rim."
        }
        (_, Projection::Stereographic) => {
            "Stereographic projection, with its far parts drawn closer in."
        }
        (_, Projection::Orthographic) => {
            "Orthographic projection of the 3-sphere, in which great circles are ellipses."
        }
        (_, Projection::Perspective) => "Projected in perspective.",
    };
    let moved =
        if stage.moved { " Numbers that would hide each other are moved apart." } else { "" };
    Some(format!("{how}{moved}"))
}

/// A number with a true minus sign.
pub(crate) fn signed(number: impl ToString) -> String {
    number.to_string().replace('-', "−")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn listed(items: &[String]) -> String {
    match items.split_at_checked(MOST_LISTED) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => items.join(", "),
    }
}
