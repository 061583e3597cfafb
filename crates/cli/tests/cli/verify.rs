//! `chilja verify`.

use serde_json::{Value, json};

use crate::harness::{Sandbox, check};
use crate::puzzles::{edited, open_3x3};

fn filled(cells: Value) -> Sandbox {
    let puzzle = edited(open_3x3(), "/cells", cells);
    let puzzle = edited(puzzle, "/givens", json!([[0, 1], [3, 2], [6, 3]]));
    Sandbox::new().with("copy.json", edited(puzzle, "/super_groups", json!([3])).to_string())
}

#[test]
fn a_solution_is_valid() {
    let sandbox = filled(json!([1, 5, 9, 2, 6, 7, 3, 4, 8]));
    check!("valid", sandbox, "verify copy.json");
    let document = sandbox.run("verify copy.json --json").exits(0).json();
    assert_eq!(document, json!({"valid": true, "faults": []}));
}

#[test]
fn every_kind_of_fault_is_listed() {
    let sandbox = filled(json!([1, 5, 9, 4, 6, 7, 3, 4, 18]));
    check!("faults", sandbox, "verify copy.json");
    check!("faults_json", sandbox, "verify copy.json --json");
}

#[test]
fn an_unfinished_puzzle_is_not_valid() {
    check!("unfinished", "verify pi(5,3)");
}
