//! Faults as sentences.

use std::fmt;

use super::Fault;
use crate::{Language, Puzzle};

impl Fault {
    /// A sentence that calls groups and cells as the puzzle does: "ring 3 sums to 140, …".
    pub fn describe(&self, puzzle: &Puzzle, language: Language) -> String {
        let group = |group| puzzle.group_label(group, language);
        let cells = |cells: &[usize]| {
            if puzzle.cell_name(0).is_none() {
                return numbered(cells, language);
            }
            cells
                .iter()
                .map(|&cell| puzzle.cell_label(cell, language))
                .collect::<Vec<_>>()
                .join(", ")
        };
        match language {
            Language::English => self.in_english(group, cells),
            Language::Korean => self.in_korean(group, cells),
        }
    }

    fn in_english(
        &self,
        label: impl Fn(usize) -> String,
        at: impl Fn(&[usize]) -> String,
    ) -> String {
        match *self {
            Self::WrongSum { level, group, expected, actual, difference } => {
                let subject = match level {
                    0 => label(group),
                    1 => format!("super-group {}", group + 1),
                    _ => format!("level-{level} super-group {}", group + 1),
                };
                let side = if difference > 0 { "over" } else { "short" };
                format!("{subject} sums to {actual}, not {expected}: {} {side}", difference.abs())
            }
            Self::SumOutOfRange { group, from, to, actual } => {
                format!("{} sums to {actual}, outside {from}..{to}", label(group))
            }
            Self::Residue { group, modulus, residue, count, from, to } => {
                let (bound, limit) = if count > to { ("at most", to) } else { ("at least", from) };
                let numbers = if count == 1 { "number" } else { "numbers" };
                let held = format!("{count} {numbers} of residue {residue} mod {modulus}");
                format!("{} holds {held}, and must hold {bound} {limit}", label(group))
            }
            Self::Repeated { number, ref cells } => {
                format!("{number} is repeated, in {}", at(cells))
            }
            Self::Overused { number, ref cells, copies } => {
                format!("{number} is listed {copies} times but stands in {}", at(cells))
            }
            Self::Missing { number } => format!("{number} is missing"),
            Self::Foreign { cell, number } => {
                format!("{number}, in {}, is not one of the puzzle's numbers", at(&[cell]))
            }
            Self::NotAllowed { cell, number } => format!("{} does not allow {number}", at(&[cell])),
            Self::ChangedGiven { cell, given, found } => {
                let now = found.map_or("is blank".into(), |found| format!("holds {found}"));
                format!("{} was given as {given} but {now}", at(&[cell]))
            }
            Self::Blank { cell } => format!("{} is blank", at(&[cell])),
        }
    }

    /// No particle follows a number or a name, since its form would depend on how that is read.
    fn in_korean(
        &self,
        label: impl Fn(usize) -> String,
        at: impl Fn(&[usize]) -> String,
    ) -> String {
        match *self {
            Self::WrongSum { level, group, expected, actual, difference } => {
                let subject = match level {
                    0 => label(group),
                    1 => format!("큰 묶음 {}", group + 1),
                    _ => format!("{level}단계 큰 묶음 {}", group + 1),
                };
                let side = if difference > 0 { "큽니다" } else { "작습니다" };
                format!(
                    "{subject}의 합은 {actual}입니다. {expected}보다 {}만큼 {side}",
                    difference.abs()
                )
            }
            Self::SumOutOfRange { group, from, to, actual } => {
                format!("{}의 합은 {actual}입니다. {from}..{to} 범위를 벗어납니다", label(group))
            }
            Self::Residue { group, modulus, residue, count, from, to } => {
                let (bound, limit) =
                    if count > to { ("이하여야", to) } else { ("이상이어야", from) };
                let held = format!("나머지가 {residue}인 수(법 {modulus})가 {count}개");
                format!("{}에 {held} 있습니다. {limit}개 {bound} 합니다", label(group))
            }
            Self::Repeated { number, ref cells } => {
                format!("같은 수({number})가 {}에 거듭 놓였습니다", at(cells))
            }
            Self::Overused { number, ref cells, copies } => {
                format!("{copies}개뿐인 수({number})가 {}에 놓였습니다", at(cells))
            }
            Self::Missing { number } => format!("빠진 수가 있습니다: {number}"),
            Self::Foreign { cell, number } => {
                format!("{}의 수({number})는 이 퍼즐의 수가 아닙니다", at(&[cell]))
            }
            Self::NotAllowed { cell, number } => {
                format!("{}에는 이 수({number})를 놓을 수 없습니다", at(&[cell]))
            }
            Self::ChangedGiven { cell, given, found } => {
                let now =
                    found.map_or("비어 있습니다".into(), |found| format!("{found}입니다"));
                format!("{}에 주어진 수는 {given}인데 지금은 {now}", at(&[cell]))
            }
            Self::Blank { cell } => format!("{}에 수가 없습니다", at(&[cell])),
        }
    }
}

/// A sentence for people, who count groups from 1 like the rows of a table. With the puzzle at
/// hand, [`Fault::describe`] says it better.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group = |group| format!("group {}", group + 1);
        f.write_str(&self.in_english(group, |cells| numbered(cells, Language::English)))
    }
}

fn numbered(cells: &[usize], language: Language) -> String {
    let noun = language.pick(if cells.len() == 1 { "cell" } else { "cells" }, "칸");
    format!("{noun} {}", cells.iter().map(usize::to_string).collect::<Vec<_>>().join(", "))
}
