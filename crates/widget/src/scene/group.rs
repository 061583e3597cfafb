//! A scene's groups, their conditions and their families.

use cover::{Puzzle, Target};
use serde::Serialize;

use super::json;
use super::shapes::{Shape, Traced};
use crate::numerals::{signed, span};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Group {
    pub(crate) cells: Vec<usize>,
    /// The sum that is stated, or else the one that the verifier held it to. This and the other
    /// stated conditions are for drawing: a page reads the scene's model.
    #[serde(skip)]
    pub(crate) sum: Option<i128>,
    #[serde(skip)]
    pub(crate) sum_name: Option<String>,
    #[serde(skip)]
    pub(crate) range: Option<[i64; 2]>,
    #[serde(skip)]
    pub(crate) residues: Option<Quota>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) center: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<String>,
    /// A place in the palette. With none, the group is grey.
    #[serde(serialize_with = "json::index")]
    pub(crate) color: Option<usize>,
    pub(crate) shape: Shape,
    /// The order in which to join the cells, where that is not their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) path: Option<Vec<usize>>,
    #[serde(skip)]
    pub(crate) family: usize,
    /// Its number within its family, from 1.
    #[serde(skip)]
    pub(crate) number: usize,
    /// Whether it is an unbroken line right across a board of tiles.
    #[serde(skip)]
    pub(crate) spans_board: bool,
}

/// How often each residue class occurs in a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Quota {
    pub(crate) modulus: u32,
    pub(crate) from: u32,
    pub(crate) to: u32,
}

/// The groups that bear one label. Each group is in exactly one.
#[derive(Clone, Debug)]
pub(crate) struct Family {
    pub(crate) name: String,
    pub(crate) groups: Vec<usize>,
}

impl Group {
    /// Whether it is drawn as a ring round a centre that is not joined to it.
    pub(crate) fn circles_its_center(&self) -> bool {
        matches!(self.shape, Shape::Ring | Shape::Circle) && self.center.is_some()
    }

    /// The sum that is asked of it: "65", "S", "S = 11" or "30–40". An open sum has no words.
    pub(crate) fn demand(&self) -> Option<String> {
        match (self.range, &self.sum_name, self.sum) {
            (Some([from, to]), ..) => Some(span(from, to)),
            (None, Some(name), Some(sum)) => Some(format!("{name} = {}", signed(sum))),
            (None, name, sum) => name.clone().or(sum.map(signed)),
        }
    }
}

/// A puzzle's groups, as yet without colour, and their families.
pub(super) fn of(
    puzzle: &Puzzle,
    traced: Vec<Traced>,
    report: &cover::Report,
) -> (Vec<Group>, Vec<Family>) {
    let stated = puzzle.families().iter();
    let mut families: Vec<Family> =
        stated.map(|it| Family { name: it.name.clone(), groups: it.groups.clone() }).collect();
    let count = puzzle.groups().len();
    let others: Vec<usize> = (0..count).filter(|&it| puzzle.family_of(it).is_none()).collect();
    if !others.is_empty() {
        families.push(Family { name: "group".into(), groups: others });
    }
    let mut family_of = vec![0; count];
    for (index, family) in families.iter().enumerate() {
        family.groups.iter().for_each(|&group| family_of[group] = index);
    }

    let group = |(index, (group, traced)): (usize, (&cover::Group, Traced))| Group {
        cells: group.cells().to_vec(),
        sum: report.sum_of(group),
        sum_name: match group.target() {
            Target::Named(name) => Some(name.to_owned()),
            _ => None,
        },
        range: match group.target() {
            Target::Range { from, to } => Some([from, to]),
            _ => None,
        },
        residues: group.residues().map(|it| Quota {
            modulus: it.modulus,
            from: it.from,
            to: it.to,
        }),
        center: traced.center,
        name: group.name().map(str::to_owned),
        color: None,
        shape: traced.shape,
        path: (traced.path != group.cells()).then_some(traced.path),
        family: family_of[index],
        number: puzzle.family_of(index).map_or(index + 1, |(_, number)| number),
        spans_board: traced.spans_board,
    };
    (puzzle.groups().iter().zip(traced).enumerate().map(group).collect(), families)
}
