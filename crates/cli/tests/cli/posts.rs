//! One test for each thing that the original posts get wrong, as `docs/puzzles.md` lists them.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::{Sandbox, chilja};
use crate::puzzles::{assert_holds_one_to, level_sums};

fn solved(name: &str) -> Value {
    chilja(&format!("solve {name} --json")).exits(0).json()
}

fn vertices(figure: &str) -> Vec<Vec<f64>> {
    let figure = chilja(&format!("polytope {figure} --json")).exits(0).json();
    serde_json::from_value(figure["vertices"].clone()).unwrap()
}

#[test]
fn gakdeuk_sums_to_126_and_the_table_of_sum_120_repeats_four_numbers() {
    assert_eq!(level_sums(&solved("gakdeuk"), 1), [126]);
    chilja("solve pi(5,6,120)").exits(1).says("630").says("126");

    let sandbox = Sandbox::new().with_fixture("damaged/chiljagakdeuk-120.json");
    let report = sandbox.run("verify chiljagakdeuk-120.json --json").exits(1).json();
    let faults = report["faults"].as_array().unwrap().iter();
    let repeated = faults.filter(|fault| fault["kind"] == "repeated").map(|fault| &fault["number"]);
    assert_eq!(repeated.collect::<Vec<_>>(), [1, 6, 24, 34]);
}

#[test]
fn pogun_lives_on_the_600_cell_which_has_120_vertices() {
    assert_eq!(vertices("600-cell").len(), 120);
    assert_eq!(vertices("120-cell").len(), 600);
    assert!(solved("pogun")["layout"].to_string().contains("600-cell"));
}

#[test]
fn the_posts_coordinates_are_not_the_600_cell() {
    let ours = vertices("600-cell");
    let rounded = |vertex: &Vec<f64>| vertex.iter().map(|x| (x * 1e6).round() as i64).collect();
    assert_eq!(ours.iter().map(rounded).collect::<BTreeSet<Vec<i64>>>().len(), 120);

    // The posts' (2, 2, 0, 0) and (φ², φ, 1, 0) meet at an angle that no two vertices make.
    let phi = std::f64::consts::GOLDEN_RATIO;
    let cosine = (2.0 * phi * phi + 2.0 * phi) / (8.0 * (phi.powi(4) + phi * phi + 1.0)).sqrt();
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    assert!(ours.iter().all(|vertex| (dot(vertex, &ours[0]) - cosine).abs() > 1e-3));
}

#[test]
fn only_gaeryeon_5_even_has_6027_in_every_super_group() {
    assert_eq!(level_sums(&solved("gaeryeon-5"), 7), [1225, 3626, 6027, 8428, 10829]);
    assert_eq!(level_sums(&solved("gaeryeon-5-even"), 7), [6027]);
}

#[test]
fn five_hundred_and_ninety_five_clusters_are_possible() {
    let solution = solved("pi(595,6)");
    assert_holds_one_to(4165, &solution);
    assert_eq!(level_sums(&solution, 1), [14581]);
    assert_eq!(level_sums(&solution, 595), [8_675_695]);
}

#[test]
fn a_vertex_is_dropped_only_with_seven_numbers_a_cluster() {
    chilja("solve pi(120,6)").exits(1).says("pi(119,6)");
    assert_eq!(solved("pogun-120")["groups"].as_array().unwrap().len(), 120);
}

#[test]
fn a_level_written_as_a_pi_puzzle_points_to_the_puzzle_it_belongs_to() {
    for (level, puzzle) in [
        ("Π(7,6,2919)", "`pogun`"),
        ("Π(5,49,6027)", "`gaeryeon-5-even`"),
        ("Π(17,7,20433)", "`pogun`"),
        ("Π(7,245,T)", "`gaeryeon-35`"),
    ] {
        assert_ne!(chilja(&format!("solve {level}")).says(puzzle).code, Some(0));
    }
}

#[test]
fn the_originals_answer_takes_few_steps_once_the_search_is_bounded() {
    // The original lists 100,000 combinations before it tries the first one.
    let vector = chilja("solve pogun --engine first --json").exits(0).json();
    let scalar = chilja("solve pogun --engine first --json --simd off").exits(0).json();
    assert_eq!(vector["cells"], scalar["cells"]);
    assert!(vector["stats"]["nodes"].as_u64().unwrap() < 100_000);
}
