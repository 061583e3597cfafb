//! The primitives that no stated condition lowers to. The command line's tests run the others.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};

use model::lowered::Table::{Identity, Residue};

use super::*;

fn solutions(model: &str) -> usize {
    let mut minizinc = Command::new("minizinc");
    minizinc.args(["-a", "--solver", "gecode", "-"]);
    minizinc.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut running = minizinc.spawn().unwrap();
    running.stdin.take().unwrap().write_all(model.as_bytes()).unwrap();
    let output = running.wait_with_output().unwrap();
    assert!(output.status.success(), "{model}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).lines().filter(|&line| line == "----------").count()
}

#[test]
fn weights_and_tables_mean_in_minizinc_what_they_mean_here() {
    const POOL: [i64; 7] = [-4, -4, -1, 2, 2, 3, 7];
    let numbers = Numbers::list(POOL.to_vec()).unwrap();
    let puzzle = Puzzle::builder("", numbers).spare_numbers().cells(vec![None; 4]).build().unwrap();
    let sum = |terms: [(usize, i64, Table); 2], unknown, from, to| {
        let terms = terms.map(|(cell, coefficient, table)| (cell, Weight { coefficient, table }));
        Constraint::Sum(Sum { group: 0, terms: Terms::Weighted(terms.to_vec()), unknown, from, to })
    };
    let occurs = |cells, to| {
        Constraint::Cardinality(Cardinality { group: 0, cells, table: Identity, from: 0, to })
    };
    for constraints in [
        vec![sum([(0, 2, Identity), (1, -3, Identity)], None, -5, 4)],
        vec![sum([(0, -2, Residue(3)), (1, 1, Residue(5))], None, -1, -1)],
        vec![
            sum([(0, -1, Identity), (1, 4, Residue(3))], Some(0), -3, -3),
            sum([(2, 2, Identity), (3, 1, Identity)], Some(0), 0, 0),
        ],
        vec![occurs(&[0, 1, 2], 1), occurs(&[0, 1, 2, 3], 2)],
    ] {
        let lower = || Model {
            unknowns: vec![Target::Named("합")],
            constraints: Box::new(constraints.clone().into_iter()),
            ..puzzle.lower()
        };
        let mut fillings = BTreeSet::new();
        for code in 0..POOL.len().pow(4) {
            let ranks = [0, 1, 2, 3].map(|cell| code / POOL.len().pow(cell) % POOL.len());
            let filling = ranks.map(|rank| POOL[rank]);
            if (1..4).all(|cell| !ranks[..cell].contains(&ranks[cell])) && lower().holds(&filling) {
                fillings.insert(filling);
            }
        }
        let model = Writer { puzzle: &puzzle, lower: &lower }.to_string();
        assert!(!fillings.is_empty(), "{model}");
        assert_eq!(solutions(&model), fillings.len(), "{model}");
    }
}
