//! A puzzle's conditions in words.

use std::collections::BTreeMap;

use messages::{Message, message};
use rustc_hash::FxHashMap;

use super::{counted, family_name, group_name, listed};
use crate::numerals::signed;
use crate::scene::{Group, Scene};

/// A picture has no room for more lines of one kind.
const MOST_OF_A_KIND: usize = 12;
/// A larger pool has too many spare numbers to be worth a list.
const LARGEST_POOL: usize = 10_000;

pub(super) fn all(scene: &Scene) -> Vec<Message> {
    let mut rules = cut_short(sums(scene));
    rules.extend(cut_short(residues(scene)));
    if scene.model.allowed().next().is_some() {
        let cells = scene.model.allowed().map(|allowed| {
            let name = scene.cells.name.get(allowed.cell).map(Message::verbatim);
            let name = name.unwrap_or_else(|| message!(viewer.cell, index = allowed.cell));
            message!(picture.remarked, subject = name, remark = allowed.words)
        });
        rules.push(message!(picture.allowed_cells, list = listed(cells)));
    }
    rules.extend(unused(scene));
    rules
}

/// `subject` with the sum that all these groups are held to, if they are held to the same.
pub(super) fn shared_sum(subject: &Message, groups: &[&Group]) -> Option<Message> {
    let (first, count) = (groups.first()?, groups.len());
    let demand = first.demand();
    if groups.iter().any(|group| group.demand() != demand) {
        return None;
    }
    Some(match (first.range, demand) {
        (Some(range), _) => {
            let [low, high] = range.map(signed);
            message!(picture.each_within, groups = subject, count, low, high)
        }
        (None, Some(sum)) => message!(picture.each_sums, groups = subject, count, sum),
        (None, None) => message!(picture.one_sum, groups = subject),
    })
}

/// Each family's sums, unless one sum serves the whole puzzle.
fn sums(scene: &Scene) -> Vec<Message> {
    if shared_sum(&Message::default(), &scene.groups.iter().collect::<Vec<_>>()).is_some() {
        return Vec::new();
    }
    let rule = |family: &crate::scene::Family| {
        let groups: Vec<&Group> = family.groups.iter().map(|&group| &scene.groups[group]).collect();
        shared_sum(&counted(family), &groups).unwrap_or_else(|| {
            let sums = groups.chunk_by(|a, b| a.demand() == b.demand()).map(|alike| {
                let sum = alike[0].demand().unwrap_or_else(|| "?".into());
                if alike.len() == 1 { sum } else { format!("{sum} (×{})", alike.len()) }
            });
            message!(picture.own_sums, groups = counted(family), sums = listed(sums))
        })
    };
    scene.families.iter().map(rule).collect()
}

fn residues(scene: &Scene) -> Vec<Message> {
    let mut holders: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, group) in scene.groups.iter().enumerate() {
        if let Some(quota) = group.residues {
            holders.entry(quota).or_default().push(index);
        }
    }
    let rule = |(quota, groups): (crate::scene::Quota, Vec<usize>)| {
        let family = &scene.families[scene.groups[groups[0]].family];
        let groups = if groups.len() == scene.groups.len() {
            message!(picture.every_group)
        } else if groups == family.groups {
            message!(picture.every_of, family = family_name(&family.name))
        } else {
            listed(groups.iter().map(|&group| group_name(scene, group)))
        };
        let (modulus, low, high) = (quota.modulus, quota.from, quota.to);
        match low == high {
            true => message!(picture.residues_exactly, groups, modulus, count = low),
            false => message!(picture.residues_within, groups, modulus, low, high),
        }
    };
    holders.into_iter().map(rule).collect()
}

/// The spare numbers that a filling leaves over. Tied repairs may each leave others.
fn unused(scene: &Scene) -> Option<Message> {
    let has_few_spare = (scene.node_count() + 1..=LARGEST_POOL).contains(&scene.numbers.count());
    if !has_few_spare || scene.repairs.is_some() {
        return None;
    }
    let mut used = FxHashMap::<i64, usize>::default();
    for &value in &scene.cells.value {
        *used.entry(value?).or_default() += 1;
    }
    let is_left = |number: &i64| {
        let uses = used.get_mut(number).filter(|uses| **uses > 0);
        uses.map(|uses| *uses -= 1).is_none()
    };
    let left = scene.numbers.iter().filter(is_left).map(signed);
    Some(message!(picture.unused, list = listed(left)))
}

fn cut_short(mut rules: Vec<Message>) -> Vec<Message> {
    if rules.len() > MOST_OF_A_KIND {
        let more = rules.split_off(MOST_OF_A_KIND).len();
        rules.push(message!(viewer.andMore, count = more));
    }
    rules
}
