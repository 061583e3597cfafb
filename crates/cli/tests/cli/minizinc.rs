//! `--format minizinc`, run in MiniZinc: an oracle for our counts from outside the project.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::brute_force::Model;
use crate::harness::{Ran, Sandbox};

/// `CHILJA_CASES` in the environment asks for more.
const CASES: u64 = 48;

fn run_in_minizinc(sandbox: &Sandbox, puzzle: &str) -> Ran {
    let export = format!("chilja show {puzzle} --format minizinc >p.mzn");
    sandbox.shell(&format!("{export} && minizinc -a --solver gecode p.mzn"))
}

/// What MiniZinc printed for each solution of a search that came to its end.
fn solutions(ran: &Ran) -> Vec<&str> {
    let mut parts: Vec<_> = ran.stdout.split("\n----------\n").collect();
    let end = parts.pop().unwrap();
    assert!(["==========\n", "=====UNSATISFIABLE=====\n"].contains(&end), "{ran}");
    parts
}

fn holding(puzzle: &Value) -> Sandbox {
    Sandbox::new().with("p.json", puzzle.to_string())
}

#[test]
fn minizinc_finds_the_placements_that_count_counts() {
    let (mut solvable, mut refused) = (0, 0);
    for seed in 0..std::env::var("CHILJA_CASES").map_or(CASES, |cases| cases.parse().unwrap()) {
        let model = Model::random(if seed % 6 == 0 { 1 } else { 2 }, &mut Rng::with_seed(seed));
        println!("case {seed}: {}", model.to_json());
        let sandbox = holding(&model.to_json());
        let ran = run_in_minizinc(&sandbox, "p.json");
        if ran.code != Some(0) {
            assert!(model.numbers.iter().any(|&number| number > i32::MAX.into()), "{ran}");
            ran.says("32-bit");
            refused += 1;
            continue;
        }
        let number = |line: &str| line.rsplit(' ').next().unwrap().parse::<i64>().unwrap();
        let found: Vec<Vec<_>> =
            solutions(&ran).iter().map(|it| it.lines().map(number).collect()).collect();
        let counted = sandbox.run("count p.json --json").json();
        assert_eq!(counted["placements"], found.len().to_string(), "{ran}");
        solvable += usize::from(!found.is_empty());
        let mut placements = model.fillings();
        placements.retain(|filling| model.keeps_givens(filling));
        assert_eq!(BTreeSet::from_iter(found), placements);
    }
    assert!(solvable >= 12 && refused > 0, "{solvable} solvable, {refused} refused");
}

#[test]
fn a_sum_past_32_bits_is_refused_and_never_miscounted() {
    // Each number fits, and so does every sum but those of the greatest four.
    let numbers = [1, 2, 3, 4, 2_000_000_001, 2_000_000_002, 2_000_000_003, 2_000_000_004];
    let groups = json!([{"cells": [0, 1]}, {"cells": [2, 3]}]);
    let puzzle =
        json!({"chilja": 2, "numbers": numbers, "cells": vec![Value::Null; 4], "groups": groups});
    let ran = run_in_minizinc(&holding(&puzzle), "p.json").exits(1).says("32-bit");
    assert_eq!(ran.stdout, "=====ERROR=====\n");
}

#[test]
fn names_stay_text() {
    let attack = "\"]; constraint false; % \\(1 div 0) */\\";
    let names = ["var", "cell_2", attack, "사과", "x\nconstraint false;", "S"];
    let puzzle = json!({
        "chilja": 2, "name": "x\rconstraint false;\nconstraint false;", "numbers": [1, 2, 3, 4, 5, 6],
        "cells": [1, null, 2, null, 3, null], "cell_names": names,
        "groups": [
            {"cells": [0, 1], "sum": "S", "name": "x\nconstraint false;"},
            {"cells": [2, 3], "sum": "S", "family": "/* x"},
            {"cells": [4, 5], "sum": "x\nconstraint false;"},
            {"cells": [0, 1], "sum": "x\nconstraint false;"},
        ],
    });
    let ran = run_in_minizinc(&holding(&puzzle), "p.json").exits(0);
    let only =
        format!("var = 1\ncell_2 = 6\n{attack} = 2\n사과 = 5\nx constraint false; = 3\nS = 4");
    assert_eq!(solutions(&ran), [only]);
}

#[test]
fn a_model_is_pleasant_to_read() {
    let text = "name: crates\nnumbers: 1, 2, 2..5, 8\ncrate: a + b = W\ncrate: c + 사과 = W\n\
                lid: e + a = 5..9\nresidues crate: mod 2, 0..1\ne in 3..5\nb = 2";
    let sandbox = Sandbox::new().with("p.chilja", text);
    insta::assert_snapshot!(
        "crates",
        sandbox.run("show p.chilja --format minizinc").exits(0).stdout
    );
}

#[test]
fn a_solution_is_saved_as_the_model_of_its_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.run("solve 'square(3)' -o p.mzn").exits(0);
    let ran = sandbox.shell("minizinc -a --solver gecode p.mzn").exits(0);
    assert_eq!(solutions(&ran).len(), 8);
    assert!(solutions(&ran).iter().all(|solution| solution.contains("r2c2 = 5")));
}
