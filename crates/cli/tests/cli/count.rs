//! `chilja count`, `chilja sums` and `chilja solve --all`.

use serde_json::json;

use crate::harness::{Sandbox, check, chilja};

#[test]
fn counts_are_decimal_strings() {
    let count = chilja("count pi(7,2) --json").exits(0).json();
    assert_eq!(count, json!({"solutions": "44", "placements": "5632"}));
}

#[test]
fn text() {
    check!("gakdeuk", "count gakdeuk");
    check!("each_sum", "count tortoise(2)");
    check!("none", "count pi(5,6,120)");
    check!("sums", "sums tortoise(2)");
}

#[test]
fn a_solution_is_counted_from_its_givens() {
    let solution = chilja("solve pi(5,2) --json").exits(0).stdout;
    let count = Sandbox::new().run_with_input("count - --json", solution).exits(0).json();
    assert_eq!(count["solutions"], "8");
}

#[test]
fn a_count_that_is_out_of_reach_points_to_the_estimate() {
    for line in ["gaeryeon --memory 20M", "gaeryeon --time-limit 0", "square(7)"] {
        let ran = chilja(&format!("count {line} --json")).exits(3).says("--estimate");
        assert_eq!(ran.json()["status"], "unknown");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_the_process_ends_a_count_before_the_system_does() {
    let script = "ulimit -v 300000; chilja count gaeryeon --method sweep --threads 2";
    Sandbox::new().shell(script).exits(3).says("out of memory");
}

#[test]
fn an_estimate_is_the_same_on_any_number_of_threads() {
    let estimate = |threads| {
        let line = format!("count pi(5,4) --estimate --samples 20000 --threads {threads} --json");
        chilja(&line).exits(0).json()
    };
    let one = estimate(1);
    assert_eq!(one, estimate(3));
    let solutions: f64 = one["solutions"].as_str().unwrap().parse().unwrap();
    assert!((solutions / 680_674.0 - 1.0).abs() < 0.1, "{one}");
    chilja("count square(5) --estimate --samples 2000").exits(0).says("Not to be trusted");
}

#[test]
fn bad_flags_name_themselves() {
    chilja("count gakdeuk --memory lots").exits(2).says("--memory");
    chilja("count square(4) --method ranked").exits(2).says("separate groups");
    chilja("sums saodo").exits(2).says("different sums");
}

#[test]
fn every_listed_line_is_a_solution_that_reads_back() {
    let listed = chilja("solve pi(7,2) --all --threads 1").exits(0);
    assert_eq!(listed.json_lines().len(), 44);
    assert_eq!(listed.stdout, chilja("solve pi(7,2) --all --threads 2").stdout);
    Sandbox::new().run_with_input("verify -", listed.stdout.lines().last().unwrap()).exits(0);
}

#[test]
fn each_line_of_a_listing_is_the_whole_solution() {
    let mut puzzle = chilja("show square(3) --json").exits(0).json();
    puzzle["name"] = json!(r#"a,"cells":[1]"#);
    let sandbox = Sandbox::new().with("p.json", puzzle.to_string());
    let lines = sandbox.run("solve p.json --all").exits(0).json_lines();
    assert_eq!(lines.len(), 8);
    puzzle["givens"] = json!([]);
    for line in lines {
        puzzle["cells"] = line["cells"].clone();
        assert_eq!(line, puzzle);
    }
}

#[test]
fn a_listing_ends_at_its_limit_or_when_the_reader_leaves() {
    assert_eq!(chilja("solve pogun --all --limit 30").exits(0).json_lines().len(), 30);
    let piped =
        Sandbox::new().shell("set -o pipefail; chilja solve gaeryeon --all | head -2").exits(0);
    assert_eq!((piped.json_lines().len(), piped.stderr.as_str()), (2, ""));
    chilja("solve star(5) --all").exits(1).says("impossible");
}

#[test]
fn sums_leave_a_stated_sum_open_unless_one_is_asked_for() {
    let sums = chilja("sums pi(5,6,120) --json").exits(0).json();
    assert_eq!((&sums["possible"], &sums["unknown"]), (&json!([126]), &json!([])));
    assert_eq!(chilja("sums tortoise(2) --sum 50 --json").exits(0).json()["possible"], json!([50]));
    assert_eq!(chilja("sums star(5) --json").exits(1).json()["status"], "impossible");
}

#[test]
fn sums_that_time_leaves_unsettled_are_unknown() {
    let sums = chilja("sums tortoise(8) --time-limit 0 --json").exits(3).json();
    let listed = |key: &str| sums[key].as_array().unwrap().iter();
    assert!(listed("unknown").len() > 0 && listed("unknown").map(|it| it.as_i64()).is_sorted());
    let tried = listed("possible").len() + listed("proofs").len() + listed("unknown").len();
    assert_eq!((tried, &sums["bounds"]), (161, &json!([403, 563])));
}
