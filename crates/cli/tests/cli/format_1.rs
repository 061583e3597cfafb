//! The files that the first release saved still open whole.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{Sandbox, repository};
use crate::puzzles::as_saved;

fn with_file(name: &str) -> Sandbox {
    Sandbox::new().with_fixture(&format!("format-1/{name}"))
}

#[test]
fn every_puzzle_and_solution_keeps_all_its_keys_and_can_be_solved_and_drawn() {
    let entries = fs::read_dir(repository("fixtures/format-1")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = names.filter(|name| name.ends_with(".json")).collect();
    assert_eq!(names.len(), 11);
    for name in names {
        let sandbox = with_file(&name);
        let saved: Value = serde_json::from_str(&sandbox.read(&name)).unwrap();
        assert_eq!(sandbox.run(&format!("show {name} --json")).exits(0).json(), as_saved(saved));
        sandbox.run(&format!("verify {name}")).exits(i32::from(name.starts_with("puzzle")));
        sandbox.run(&format!("solve {name} -o picture.svg")).exits(0);
    }
}

#[test]
fn every_line_of_a_listing_is_a_solution() {
    let sandbox = with_file("solutions.jsonl");
    let listing = sandbox.read("solutions.jsonl");
    assert_eq!(listing.lines().count(), 2);
    for line in listing.lines() {
        sandbox.run_with_input("verify -", line).exits(0);
    }
}

#[test]
fn every_table_holds_the_cells_of_its_solution() {
    let cells =
        |name: &str| with_file(name).run(&format!("show {name} --json")).json()["cells"].take();
    for table in ["table.txt", "table.csv", "table.md"] {
        assert_eq!(cells(table), cells("solution-cross.json"), "{table}");
    }
    assert_eq!(cells("table-square.csv"), cells("solution-grid.json"));
}

#[test]
fn every_figure_has_all_its_elements() {
    for (name, counts) in
        [("tetrahedron.off", json!([4, 6, 4])), ("5-cell.off", json!([5, 10, 10]))]
    {
        let figure = with_file(name).run(&format!("polytope {name} --json")).exits(0).json();
        let count = |rank| figure[rank].as_array().unwrap().len();
        assert_eq!(json!(["vertices", "edges", "faces"].map(count)), counts);
    }
}
