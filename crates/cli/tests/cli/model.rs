//! Random small puzzles and options: every command must agree with brute force, and so with the
//! others.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::{Value, json};

use crate::harness::{Ran, Sandbox};
use crate::puzzles::integers;

const PUZZLES: u64 = 120;

/// A puzzle small enough to try every order of its numbers.
struct Model {
    numbers: Vec<i64>,
    cells: Vec<Option<i64>>,
    groups: Vec<Vec<usize>>,
    /// One sum a group, or none if they share a sum that is to be found.
    sums: Option<Vec<i64>>,
}

impl Model {
    fn random(rng: &mut Rng) -> Self {
        let size = rng.usize(3..=7);
        let mut numbers: Vec<i64> = (0..(size + rng.usize(..3)) as i64).collect();
        rng.shuffle(&mut numbers);
        numbers.truncate(size);
        let (scale, shift) = rng.choice([(1, 1), (1, 1), (3, -8), (99_999_999_999, -7)]).unwrap();
        numbers.iter_mut().for_each(|number| *number = *number * scale + shift);

        let groups = random_groups(size, rng);
        let mut sums: Vec<i64> = groups.iter().map(|group| total(group, &numbers)).collect();
        if rng.u8(..4) == 0 {
            sums[0] += scale;
            *sums.last_mut().unwrap() -= scale;
        }
        let given_in_four = rng.u8(..=4);
        let mut cells: Vec<_> =
            numbers.iter().map(|&number| (rng.u8(..4) < given_in_four).then_some(number)).collect();
        if rng.u8(..4) == 0 {
            cells[rng.usize(..size)] = Some(numbers[0] + scale);
        }
        numbers.sort_unstable();
        Self { numbers, cells, groups, sums: (rng.u8(..3) > 0).then_some(sums) }
    }

    fn to_json(&self) -> String {
        let sum = |index: usize| self.sums.as_ref().map(|sums| sums[index]);
        let group = |(index, cells)| json!({"cells": cells, "sum": sum(index)});
        let groups: Vec<_> = self.groups.iter().enumerate().map(group).collect();
        json!({"chilja": 1, "numbers": self.numbers, "cells": self.cells, "groups": groups})
            .to_string()
    }

    /// Every filling with the right sums, whatever the cells hold.
    fn fillings(&self) -> Vec<Vec<i64>> {
        let mut fillings = permutations(&self.numbers);
        fillings.retain(|filling| {
            let sums: Vec<_> = self.groups.iter().map(|group| total(group, filling)).collect();
            self.sums
                .as_ref()
                .map_or(sums.iter().all(|&sum| sum == sums[0]), |right| sums == *right)
        });
        fillings
    }

    fn keeps_givens(&self, filling: &[i64]) -> bool {
        self.cells.iter().zip(filling).all(|(cell, number)| cell.is_none_or(|it| it == *number))
    }

    fn changes(&self, filling: &[i64]) -> usize {
        self.cells.iter().zip(filling).filter(|&(cell, number)| *cell != Some(*number)).count()
    }

    /// What two placements share exactly when they count as one solution: the numbers of each
    /// set of twin blanks, with no label where the set is a whole group that may be exchanged.
    fn class(&self, filling: &[i64]) -> BTreeSet<(Option<Vec<usize>>, BTreeSet<i64>)> {
        let mut twins: BTreeMap<Vec<usize>, BTreeSet<i64>> = BTreeMap::new();
        for cell in (0..filling.len()).filter(|&cell| self.cells[cell].is_none()) {
            let holders = (0..self.groups.len()).filter(|&at| self.groups[at].contains(&cell));
            twins.entry(holders.collect()).or_default().insert(filling[cell]);
        }
        let label = |(holders, numbers): (Vec<usize>, BTreeSet<i64>)| {
            let is_free = matches!(holders[..], [only] if self.groups[only].len() == numbers.len());
            ((!is_free).then_some(holders), numbers)
        };
        twins.into_iter().map(label).collect()
    }
}

/// Separate groups that may leave cells over, or groups that overlap.
fn random_groups(size: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let mut cells: Vec<usize> = (0..size).collect();
    rng.shuffle(&mut cells);
    if rng.bool() {
        return cells.chunks_exact(rng.usize(2..=3)).map(<[_]>::to_vec).collect();
    }
    let group = |_| {
        rng.shuffle(&mut cells);
        cells[..rng.usize(2..=3)].to_vec()
    };
    (0..size / 2 + 1).map(group).collect()
}

fn total(group: &[usize], filling: &[i64]) -> i64 {
    group.iter().map(|&cell| filling[cell]).sum()
}

fn permutations(numbers: &[i64]) -> Vec<Vec<i64>> {
    let Some((&last, rest)) = numbers.split_last() else { return vec![Vec::new()] };
    let insert = |shorter: Vec<i64>| {
        (0..=shorter.len()).map(move |at| [&shorter[..at], &[last], &shorter[at..]].concat())
    };
    permutations(rest).into_iter().flat_map(insert).collect()
}

/// One random puzzle in a folder, with what brute force says about it.
struct Case {
    model: Model,
    options: String,
    sandbox: Sandbox,
    placements: Vec<Vec<i64>>,
}

impl Case {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let model = Model::random(&mut rng);
        let (threads, simd) = (rng.u8(1..=3), rng.choice(["auto", "off"]).unwrap());
        let options = format!("--seed {} --threads {threads} --simd {simd}", rng.u32(..));
        // Shown only if the test fails, where the last such line is the case that did.
        println!("case {seed}: {options} {}", model.to_json());
        let sandbox = Sandbox::new().with("p.json", model.to_json());
        let mut placements = model.fillings();
        placements.retain(|filling| model.keeps_givens(filling));
        Self { model, options, sandbox, placements }
    }

    fn search(&self, command: &str) -> Ran {
        self.sandbox.run(&format!("{command} p.json --json --time-limit 20 {}", self.options))
    }

    fn is_solvable(&self) -> bool {
        !self.placements.is_empty()
    }

    fn solutions(&self) -> usize {
        let classes = self.placements.iter().map(|filling| self.model.class(filling));
        classes.collect::<BTreeSet<_>>().len()
    }
}

fn cases() -> impl Iterator<Item = Case> {
    (0..PUZZLES).map(Case::new)
}

#[test]
fn the_cases_are_of_every_kind() {
    let kinds = cases().map(|case| (case.solutions().min(2), case.model.sums.is_some()));
    assert_eq!(kinds.collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn solve_finds_a_placement_exactly_when_there_is_one() {
    for (case, engine) in cases().zip(["auto", "backtrack"].iter().cycle()) {
        let ran = case.search(&format!("solve --engine {engine}"));
        if case.is_solvable() {
            let ran = ran.exits(0);
            assert!(case.placements.contains(&integers(&ran.json()["cells"])), "{ran}");
            case.sandbox.run_with_input("verify -", &ran.stdout).exits(0);
        } else {
            assert_eq!(ran.exits(1).json()["status"], "impossible");
        }
    }
}

#[test]
fn all_lists_each_solution_once() {
    for case in cases() {
        let ran = case.search("solve --all").exits(i32::from(!case.is_solvable()));
        let lines = ran.json_lines();
        let listed: Vec<_> =
            lines.iter().filter_map(|line| line.get("cells")).map(integers).collect();
        assert!(listed.iter().all(|filling| case.placements.contains(filling)), "{ran}");
        let classes: BTreeSet<_> = listed.iter().map(|filling| case.model.class(filling)).collect();
        assert_eq!((listed.len(), classes.len()), (case.solutions(), case.solutions()), "{ran}");
    }
}

#[test]
fn count_gives_the_solutions_and_the_placements() {
    for case in cases() {
        let counts = case.search("count").exits(0).json();
        assert_eq!(counts["placements"], case.placements.len().to_string());
        assert_eq!(counts["solutions"], case.solutions().to_string());
    }
}

#[test]
fn sums_gives_exactly_the_sums_of_the_placements() {
    let is_narrow = |model: &Model| model.numbers.iter().all(|number| number.abs() < 100);
    for case in cases().filter(|case| case.model.sums.is_none() && is_narrow(&case.model)) {
        let sum = |filling: &Vec<i64>| total(&case.model.groups[0], filling);
        let reached: BTreeSet<_> = case.placements.iter().map(sum).collect();
        let sums = case.search("sums").exits(i32::from(!case.is_solvable())).json();
        assert_eq!((&sums["possible"], &sums["unknown"]), (&json!(reached), &json!([])));
    }
}

#[test]
fn repair_lists_exactly_the_nearest_fillings() {
    for case in cases() {
        let (model, fillings) = (&case.model, case.model.fillings());
        let ran = case.search("repair --limit 6000");
        let Some(fewest) = fillings.iter().map(|filling| model.changes(filling)).min() else {
            assert_eq!(ran.exits(1).json()["status"], "impossible");
            continue;
        };
        let mut nearest: Vec<_> =
            fillings.into_iter().filter(|filling| model.changes(filling) == fewest).collect();
        let repair = ran.exits(0).json();
        let mut listed: Vec<_> =
            repair["repairs"].as_array().unwrap().iter().map(integers).collect();
        nearest.sort();
        listed.sort();
        assert_eq!((&repair["changes"], &repair["complete"]), (&json!(fewest), &Value::Bool(true)));
        assert_eq!(listed, nearest);
    }
}

#[test]
fn verify_accepts_exactly_the_filled_placements() {
    for case in cases() {
        let is_valid = case.is_solvable() && case.model.cells.iter().all(Option::is_some);
        let report = case.sandbox.run("verify p.json --json").exits(i32::from(!is_valid)).json();
        assert_eq!(report["faults"].as_array().unwrap().is_empty(), is_valid);
    }
}
