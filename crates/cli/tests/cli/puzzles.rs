//! Puzzles that several topics use, and a judge that shares no code with the product.

use serde_json::{Value, json};

use crate::harness::repository;

/// The example of the file format: three clusters of three with sum 15, and two solutions.
pub fn open_3x3() -> Value {
    json!({
        "chilja": 1,
        "name": "open-3x3",
        "numbers": {"from": 1, "to": 9},
        "cells": [1, null, null, 2, null, null, 3, null, null],
        "groups": [
            {"cells": [0, 1, 2], "sum": 15, "center": 0},
            {"cells": [3, 4, 5], "sum": 15, "center": 3},
            {"cells": [6, 7, 8], "sum": 15, "center": 6},
        ],
    })
}

/// `puzzle` with the value at a JSON pointer replaced, or with a new key at the top.
pub fn edited(mut puzzle: Value, pointer: &str, value: Value) -> Value {
    match puzzle.pointer_mut(pointer) {
        Some(place) => *place = value,
        None => puzzle[&pointer[1..]] = value,
    }
    puzzle
}

/// A puzzle that has a solution, which no search finds.
pub fn endless() -> Value {
    serde_json::from_slice(&std::fs::read(repository("fixtures/endless.json")).unwrap()).unwrap()
}

/// A printed document without the keys that describe one run.
pub fn as_saved(mut document: Value) -> Value {
    document.as_object_mut().unwrap().retain(|key, _| key != "stats" && key != "status");
    document
}

pub fn integers(list: &Value) -> Vec<i64> {
    list.as_array().unwrap().iter().map(|value| value.as_i64().unwrap()).collect()
}

/// The sum that each group of a filled puzzle has.
pub fn group_sums(solution: &Value) -> Vec<i64> {
    let cells = integers(&solution["cells"]);
    let sum = |group: &Value| integers(&group["cells"]).iter().map(|&at| cells[at as usize]).sum();
    solution["groups"].as_array().unwrap().iter().map(sum).collect()
}

/// The sums of each `span` consecutive groups, without consecutive repeats.
pub fn level_sums(solution: &Value, span: usize) -> Vec<i64> {
    let mut sums: Vec<i64> =
        group_sums(solution).chunks(span).map(|set| set.iter().sum()).collect();
    sums.dedup();
    sums
}

/// Asserts that the cells hold each of 1..=`last` once.
#[track_caller]
pub fn assert_holds_one_to(last: i64, solution: &Value) {
    let mut cells = integers(&solution["cells"]);
    cells.sort_unstable();
    assert!(cells.into_iter().eq(1..=last), "not each of 1..{last} once");
}
