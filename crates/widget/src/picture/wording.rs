//! A scene described in sentences.

use messages::{Message, message};

use super::stage::{Stage, is_at_pole};
use crate::numerals::signed;
use crate::scene::{Change, Fault, Projection, Scene};
use crate::text::{family_name, group_name, listed};

/// One line for each kind of fault that there is.
pub(super) fn faults(scene: &Scene) -> Vec<Message> {
    let mut kinds = [
        message!(picture.wrong_sums),
        message!(picture.wrong_remainders),
        message!(picture.repeated),
        message!(picture.foreign),
        message!(picture.disallowed),
        message!(picture.givens_changed),
        message!(picture.missing),
    ]
    .map(|heading| (heading, Vec::new()));
    let of_group = |group, remark: Message| {
        message!(picture.remarked, subject = group_name(scene, group), remark)
    };
    let number = |value| Message::verbatim(signed(value));
    for fault in &scene.faults {
        let (kind, words) = match *fault {
            Fault::Sum { group, excess: amount @ 1.. } => {
                (0, of_group(group, message!(viewer.over, amount)))
            }
            Fault::Sum { group, excess } => {
                (0, of_group(group, message!(viewer.under, amount = -excess)))
            }
            Fault::Residue { group, residue, count } => {
                let modulus = scene.groups[group].residues.map_or(0, |quota| quota.modulus);
                let words = message!(viewer.wrongResidue, residue, modulus, count);
                (1, of_group(group, words))
            }
            Fault::Repeated { value, .. } => (2, number(value)),
            Fault::Foreign { value, .. } => (3, number(value)),
            Fault::Disallowed { value, .. } => (4, number(value)),
            Fault::Given { value, .. } => (5, number(value)),
            Fault::Missing { value } => (6, number(value)),
        };
        kinds[kind].1.push(words);
    }
    let found = kinds.into_iter().filter(|(_, items)| !items.is_empty());
    found
        .map(|(heading, items)| message!(picture.headed, heading, list = listed(items.into_iter())))
        .collect()
}

/// Such as "2 → 9", and "2 → 9 ?" if another repair may not make it.
pub(super) fn change(change: &Change) -> String {
    let old = change.old.map_or("?".into(), signed);
    format!("{old} → {}{}", signed(change.new), if change.disputed { " ?" } else { "" })
}

pub(super) fn changes(scene: &Scene) -> Option<Message> {
    let count = Some(scene.changes.len()).filter(|&count| count > 0)?;
    let list = listed(scene.changes.iter().map(change));
    let among = scene.repairs.iter().filter(|repairs| repairs.listed.len() > 1).map(|repairs| {
        message!(viewer.repairOf, index = repairs.chosen + 1, count = repairs.listed.len())
    });
    let heading = Message::join(among.chain([message!(viewer.changes, count)]), " · ");
    Some(message!(picture.headed, heading, list))
}

/// The families that are drawn, if some are not.
pub(super) fn shown(scene: &Scene) -> Option<Message> {
    let shown = (0..scene.families.len()).filter(|&family| scene.shows_family(family));
    let list = listed(shown.map(|family| family_name(&scene.families[family].name)));
    (!scene.view.hidden_families.is_empty()).then(|| message!(picture.only, list))
}

/// How a solid scene came to lie on the sheet.
pub(super) fn projection(stage: &Stage) -> Option<Message> {
    let scene = stage.scene;
    let at_rim = |&origin: &usize| is_at_pole(scene, scene.anchor(origin));
    if !stage.islands.is_empty() {
        return Some(match scene.origins.is_empty() {
            true => message!(picture.islands),
            false => message!(picture.islands_from_origin),
        });
    }
    let how = match (scene.dim, scene.view.projection) {
        (2, _) => return None,
        (3, _) => message!(picture.depth),
        (_, Projection::Stereographic) if scene.origins.iter().any(at_rim) => {
            message!(picture.stereographic_from_origin)
        }
        (_, Projection::Stereographic) => message!(picture.stereographic),
        (_, Projection::Orthographic) => message!(picture.orthographic),
        (_, Projection::Perspective) => message!(picture.perspective),
    };
    let moved = stage.moved.then(|| message!(picture.moved_apart));
    Some(Message::join([how].into_iter().chain(moved), " "))
}
