//! Random puzzles that are small enough to try every filling. It shares no code with the product.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use fastrand::Rng;
use serde_json::{Value, json};

pub struct Model {
    /// Ascending, with repeats and spares in format 2.
    pub numbers: Vec<i64>,
    pub cells: Vec<Option<i64>>,
    pub groups: Vec<Group>,
    allowed: Vec<Option<Vec<i64>>>,
    /// Whether the cells are drawn in a ring. Otherwise the symmetries are the structure's.
    pub is_drawn: bool,
    pub format: u8,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub cells: Vec<usize>,
    pub sum: Sum,
    /// The modulus, and how often each class occurs at least and at most.
    residues: Option<[i64; 3]>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sum {
    Exact(i64),
    Range(i64, i64),
    /// Shared with the groups of the same name, and to be found. 0 stands for no name.
    Open(usize),
}

/// What two placements share exactly when they count as one solution.
pub type Class = Vec<(Part, Vec<(Option<Vec<i64>>, i64)>)>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The blanks that lie in exactly these groups.
    Blanks(Vec<usize>),
    /// A whole group that may be exchanged with any of the same conditions.
    Free(Sum, Option<[i64; 3]>),
}

impl Model {
    /// Most are built around a filling, so that most have a solution.
    pub fn random(format: u8, rng: &mut Rng) -> Self {
        let size = rng.usize(3..=if format == 1 { 7 } else { 6 });
        let mut sometimes = || format == 2 && rng.u8(..3) == 0;
        let [repeats, spares, names, ranges, residues, allows] = [(); 6].map(|()| sometimes());
        let is_even = format == 2 && rng.u8(..5) < 2;
        let repeats = repeats || (is_even && rng.bool());
        let mut numbers: Vec<i64> = (0..(size + 1 + rng.usize(..3)) as i64).collect();
        rng.shuffle(&mut numbers);
        numbers.truncate(size + usize::from(spares));
        for _ in 0..if repeats { rng.u8(1..=3) } else { 0 } {
            numbers[rng.usize(..size)] = numbers[rng.usize(..size)];
        }
        let (scale, shift) = rng.choice([(1, 1), (1, 1), (3, -8), (99_999_999_999, -7)]).unwrap();
        numbers.iter_mut().for_each(|number| *number = *number * scale + shift);

        let is_open = rng.u8(..3) == 0;
        let mut groups: Vec<Group> = Vec::new();
        for cells in random_sets(size, is_even, rng) {
            let planted = total(&cells, &numbers);
            let sum = match rng.u8(..4) {
                0 if is_even => Sum::Open(0),
                _ if is_even => Sum::Range(planted - 3 * scale, planted + 3 * scale),
                0..3 if names => Sum::Open(rng.usize(..3)),
                1.. if ranges => Sum::Range(planted - scale * rng.i64(0..=3), planted + scale),
                _ if is_open => Sum::Open(0),
                _ => Sum::Exact(planted + if rng.u8(..12) == 0 { scale } else { 0 }),
            };
            let residues = (residues && rng.bool())
                .then(|| rng.choice([[2, 1, 2], [3, 0, 1], [2, 0, 2], [4, 0, 1]]).unwrap());
            // Conditions that are all alike leave the puzzle some symmetry.
            groups.push(match groups.first().filter(|_| is_even) {
                Some(first) => Group { cells, ..first.clone() },
                None => Group { cells, sum, residues },
            });
        }
        let given_in_four = if is_even { rng.u8(..=3) / 3 } else { rng.u8(..=4) };
        let given = |&number: &i64| (rng.u8(..4) < given_in_four).then_some(number);
        let mut cells: Vec<_> = numbers[..size].iter().map(given).collect();
        if rng.u8(..6) == 0 {
            cells[rng.usize(..size)] = Some(numbers[0] + scale);
        }
        numbers.sort_unstable();
        let mut low = numbers.clone();
        low.dedup();
        let high = low.split_off(low.len() / 2);
        let allowed = (0..size).map(|_| {
            let half = if rng.bool() { &low } else { &high };
            (allows && !is_even && !low.is_empty() && rng.u8(..3) == 0).then(|| half.clone())
        });
        Self { allowed: allowed.collect(), numbers, cells, groups, is_drawn: rng.bool(), format }
    }

    pub fn to_json(&self) -> Value {
        let group = |group: &Group| {
            let sum = match group.sum {
                Sum::Exact(sum) => json!(sum),
                Sum::Range(from, to) => json!({"from": from, "to": to}),
                Sum::Open(name) => json!([None, Some("S"), Some("T")][name]),
            };
            let mut document = json!({"cells": group.cells, "sum": sum});
            if let Some([modulus, from, to]) = group.residues {
                document["residues"] = json!({"mod": modulus, "from": from, "to": to});
            }
            document
        };
        let groups: Vec<_> = self.groups.iter().map(group).collect();
        let mut puzzle = json!({
            "chilja": self.format, "numbers": self.numbers, "cells": self.cells, "groups": groups,
        });
        if self.allowed.iter().any(Option::is_some) {
            let allowed = self.allowed.iter().enumerate().filter(|(_, it)| it.is_some());
            puzzle["allowed"] = json!(allowed.collect::<Vec<_>>());
        }
        if self.is_drawn {
            let angles = (0..self.cells.len()).map(|at| TAU * at as f64 / self.cells.len() as f64);
            let points: Vec<_> = angles.map(|angle| [angle.cos(), angle.sin()]).collect();
            puzzle["layout"] = json!({"kind": "flat", "points": points});
        }
        puzzle
    }

    /// Every filling that meets the conditions, whatever the cells hold.
    pub fn fillings(&self) -> BTreeSet<Vec<i64>> {
        let mut orders = permutations(&self.numbers);
        orders.iter_mut().for_each(|order| order.truncate(self.cells.len()));
        orders.into_iter().filter(|filling| self.is_met_by(filling)).collect()
    }

    fn is_met_by(&self, filling: &[i64]) -> bool {
        let mut found = [None; 3];
        let mut meets = |group: &Group| {
            let total = total(&group.cells, filling);
            is_balanced(group, filling)
                && match group.sum {
                    Sum::Exact(sum) => total == sum,
                    Sum::Range(from, to) => (from..=to).contains(&total),
                    Sum::Open(name) => *found[name].get_or_insert(total) == total,
                }
        };
        let mut cells = self.allowed.iter().zip(filling);
        self.groups.iter().all(&mut meets)
            && cells.all(|(allowed, number)| allowed.as_ref().is_none_or(|it| it.contains(number)))
    }

    /// Whether no condition could be dropped or spelled more simply: each excludes something, a
    /// range is within reach, and an unknown sum is shared and has several values.
    pub fn is_canonical(&self, placements: &BTreeSet<Vec<i64>>) -> bool {
        let mut orders = permutations(&self.numbers);
        orders.retain(|order| self.keeps_givens(order));
        let is_canonical = |group: &Group| {
            let totals = |all: &mut dyn Iterator<Item = &Vec<i64>>| {
                BTreeSet::from_iter(all.map(|it| total(&group.cells, it)))
            };
            let reach = Vec::from_iter(totals(&mut orders.iter()));
            let has_sum = reach.len() > 1
                && match group.sum {
                    Sum::Exact(_) => true,
                    Sum::Range(from, to) => reach[0] < from && to < reach[reach.len() - 1],
                    Sum::Open(_) => {
                        self.groups.iter().filter(|it| it.sum == group.sum).count() > 1
                            && totals(&mut placements.iter()).len() > 1
                    }
                };
            has_sum && (group.residues.is_none() || !orders.iter().all(|it| is_balanced(group, it)))
        };
        let blanks = |group: &Group| {
            Vec::from_iter(group.cells.iter().copied().filter(|&it| self.cells[it].is_none()))
        };
        BTreeSet::from_iter(self.groups.iter().map(blanks)).len() == self.groups.len()
            && self.groups.iter().all(is_canonical)
    }

    pub fn keeps_givens(&self, filling: &[i64]) -> bool {
        self.cells.iter().zip(filling).all(|(cell, number)| cell.is_none_or(|it| it == *number))
    }

    pub fn changes(&self, filling: &[i64]) -> usize {
        self.cells.iter().zip(filling).filter(|&(cell, number)| *cell != Some(*number)).count()
    }

    pub fn class(&self, filling: &[i64]) -> Class {
        let mut parts: BTreeMap<Vec<usize>, Vec<_>> = BTreeMap::new();
        for cell in (0..filling.len()).filter(|&cell| self.cells[cell].is_none()) {
            let holders =
                (0..self.groups.len()).filter(|&at| self.groups[at].cells.contains(&cell));
            let part = parts.entry(holders.collect()).or_default();
            part.push((self.allowed[cell].clone(), filling[cell]));
            part.sort();
        }
        let label = |(holders, held): (Vec<usize>, Vec<_>)| match holders[..] {
            [only] if self.groups[only].cells.len() == held.len() => {
                (Part::Free(self.groups[only].sum, self.groups[only].residues), held)
            }
            _ => (Part::Blanks(holders), held),
        };
        let mut class: Class = parts.into_iter().map(label).collect();
        class.sort();
        class
    }

    /// The turns and reflections of the ring, or without a drawing all orders of the cells, that
    /// map the puzzle onto itself.
    pub fn symmetries(&self) -> Vec<Vec<usize>> {
        let size = self.cells.len();
        let mut images = permutations(&(0..size).collect::<Vec<_>>());
        let keeps_ring = |image: &[usize]| {
            let steps = (0..size).map(|at| (image[(at + 1) % size] + size - image[at]) % size);
            steps.into_iter().all(|step| step == 1 || step == size - 1)
        };
        let conditions = self.conditions(&(0..size).collect::<Vec<_>>());
        images.retain(|image| {
            let is_alike = |(from, &to): (usize, &usize)| {
                (self.cells[from], &self.allowed[from]) == (self.cells[to], &self.allowed[to])
            };
            (!self.is_drawn || keeps_ring(image))
                && image.iter().enumerate().all(is_alike)
                && self.conditions(image) == conditions
        });
        images
    }

    /// The groups after a move, gathered by their sums. What an open sum is called does not matter.
    fn conditions(&self, image: &[usize]) -> BTreeSet<BTreeSet<Group>> {
        let mut by_sum: BTreeMap<Sum, BTreeSet<Group>> = BTreeMap::new();
        for group in &self.groups {
            let mut cells: Vec<_> = group.cells.iter().map(|&cell| image[cell]).collect();
            cells.sort_unstable();
            let sum = if matches!(group.sum, Sum::Open(_)) { Sum::Open(0) } else { group.sum };
            by_sum.entry(group.sum).or_default().insert(Group { cells, sum, ..*group });
        }
        by_sum.into_values().collect()
    }
}

/// Separate sets that may leave cells over, a set with its turns, or sets that overlap anyhow.
fn random_sets(size: usize, is_even: bool, rng: &mut Rng) -> BTreeSet<Vec<usize>> {
    let mut cells: Vec<usize> = (0..size).collect();
    rng.shuffle(&mut cells);
    let (width, step) = (rng.usize(2..=3), rng.usize(1..=2));
    let mut sets: Vec<Vec<usize>> = match if is_even { rng.u8(..3).min(1) } else { rng.u8(..3) } {
        0 => cells.chunks_exact(width).map(<[_]>::to_vec).collect(),
        1 => {
            let turned = |by| cells[..width].iter().map(|cell| (cell + by) % size).collect();
            (0..size).step_by(step).map(turned).collect()
        }
        _ => {
            let set = |_| {
                rng.shuffle(&mut cells);
                cells[..rng.usize(2..=3)].to_vec()
            };
            (0..size / 2 + 1).map(set).collect()
        }
    };
    sets.iter_mut().for_each(|set| set.sort_unstable());
    sets.into_iter().collect()
}

pub fn total(cells: &[usize], filling: &[i64]) -> i64 {
    cells.iter().map(|&cell| filling[cell]).sum()
}

fn permutations<T: Copy>(items: &[T]) -> Vec<Vec<T>> {
    let Some((&last, rest)) = items.split_last() else { return vec![Vec::new()] };
    let insert = |shorter: Vec<T>| {
        (0..=shorter.len()).map(move |at| [&shorter[..at], &[last], &shorter[at..]].concat())
    };
    permutations(rest).into_iter().flat_map(insert).collect()
}

fn is_balanced(group: &Group, filling: &[i64]) -> bool {
    group.residues.is_none_or(|[modulus, from, to]| {
        let classes = || group.cells.iter().map(|&cell| filling[cell].rem_euclid(modulus));
        let times = |class| classes().filter(|&it| it == class).count() as i64;
        (0..modulus).all(|class| (from..=to).contains(&times(class)))
    })
}
