//! What every command promises: the same answer anywhere, a prompt stop, and output it can read.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::{Ran, Sandbox, chilja};
use crate::puzzles::{as_saved, edited, endless};

/// Every kind of search, on a puzzle that it cannot finish.
const ENDLESS_SEARCHES: [&str; 9] = [
    "solve endless.json",
    "solve endless.json --engine backtrack",
    "solve endless.json --engine local",
    "solve endless.json --engine first",
    "solve endless.json --all",
    "count endless.json",
    "sums endless.json",
    "repair sorted.json",
    "generate endless.json",
];

fn with_endless_puzzles() -> Sandbox {
    let sorted = edited(endless(), "/cells", endless()["numbers"].clone());
    Sandbox::new()
        .with("endless.json", endless().to_string())
        .with("sorted.json", sorted.to_string())
}

#[test]
fn threads_and_simd_never_change_an_answer() {
    let sandbox = Sandbox::new()
        .with_fixture("bench/fill-35-b3.json")
        .with_fixture("bench/targets-30x3.json")
        .with_fixture("damaged/nakseo-chilgudo.json");
    for line in [
        "solve pogun",
        "solve fill-35-b3.json",
        "solve targets-30x3.json",
        "solve tortoise(3) --sum 80",
        "solve square(6) --engine local",
        "solve pi(5,4) --all --limit 2000",
        "count pi(5,4)",
        "count pi(9,6) --estimate",
        "sums tortoise(2)",
        "repair nakseo-chilgudo.json",
        "generate gaeryeon --difficulty hard",
    ] {
        let answer = |machine: &str| -> Vec<Value> {
            let ran = sandbox.run(&format!("{line} --json --seed 3 {machine}")).exits(0);
            let documents = serde_json::Deserializer::from_str(&ran.stdout).into_iter();
            documents.map(|document| as_saved(document.unwrap())).collect()
        };
        assert!(answer("--threads 1 --simd off") == answer("--threads 3"), "{line}");
    }
}

#[test]
fn saved_files_are_the_same_byte_for_byte() {
    let sandbox = Sandbox::new();
    sandbox.run("solve --out one --threads 1 --simd off").exits(0);
    sandbox.run("solve --out other --threads 3").exits(0);
    sandbox.shell("diff -rq one other").exits(0);
}

/// Runs a job under a time limit. One that takes no notice of it is killed, and has no exit code.
/// How promptly the others stop is for `cargo xtask bench` to measure.
fn limited(sandbox: &Sandbox, line: &str, seconds: f64) -> Ran {
    sandbox.shell(&format!("ulimit -t 30; exec chilja {line} --json --time-limit {seconds}"))
}

#[test]
fn every_search_keeps_its_time_limit_and_never_calls_that_impossible() {
    let sandbox = with_endless_puzzles();
    for line in ENDLESS_SEARCHES {
        let ran = limited(&sandbox, line, 0.1).exits(3);
        assert_eq!(ran.json()["status"], "unknown", "{line}");
        assert!(!ran.stdout.contains("\"impossible\""), "{ran}");
    }
}

/// The limits fall in building, in the arithmetic, in finding symmetries, in planning and in the
/// search. Each of these puzzles has solutions.
#[test]
fn a_time_limit_in_any_phase_of_a_job_is_no_verdict() {
    let open = chilja("show cube(3,4) --json").stdout.replace(", \"sum\": 123", "");
    let sandbox = Sandbox::new().with("open.json", open);
    for line in [
        "count open.json",
        "count 'tortoise(4)' --distinct",
        "count 'square(9)' --estimate",
        "sums 'honeycomb(9)'",
        "solve 'cube(5, perfect)'",
        "solve 'cube(9, 4)' --all --distinct --limit 1 --engine backtrack",
        "solve 'pi(1000001,6)'",
    ] {
        for limit in [0.01, 0.05, 0.25] {
            let ran = limited(&sandbox, &format!("{line} --threads 1"), limit);
            assert!(matches!(ran.code, Some(0 | 3)), "{line}: {:?} {}", ran.code, ran.stderr);
        }
    }
}

#[test]
fn the_time_limit_holds_while_the_puzzle_is_still_being_read() {
    // The pipe stays open, so the command would wait for ever.
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("count - --json --time-limit 0.1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let _open_pipe = child.stdin.take();
    let ran = Ran::new("count -", child.wait_with_output().unwrap()).exits(3);
    assert_eq!(ran.json()["status"], "unknown");
}

#[test]
fn ctrl_c_stops_every_search_and_leaves_no_file() {
    const INTERRUPTED: i32 = 128 + 2;
    let sandbox = with_endless_puzzles();
    for line in ENDLESS_SEARCHES {
        let script = format!("timeout --preserve-status --signal INT -k 5 0.1 chilja {line}");
        sandbox.shell(&script).exits(INTERRUPTED);
    }
    assert_eq!(sandbox.list("."), ["endless.json", "sorted.json"]);
}

#[test]
fn what_is_printed_as_json_reads_back_whole() {
    for line in [
        "solve gaeryeon-35",
        "solve pi(12,3) --on icosahedron",
        "solve 'magic(cube, faces)'",
        "solve tortoise(2)",
        "solve pi(3,2) --all --limit 1",
        "show 지수귀문도",
        "generate gakdeuk",
    ] {
        let printed = chilja(&format!("{line} --json")).exits(0);
        let read_back = Sandbox::new().run_with_input("show - --json", &printed.stdout).exits(0);
        assert_eq!(read_back.json(), as_saved(printed.json()), "{line}");
    }
}

#[test]
fn what_is_printed_as_a_table_reads_back_as_the_same_rows() {
    let rows = |puzzle: Value| -> Vec<Vec<Value>> {
        let cell = |at: &Value| puzzle["cells"][at.as_u64().unwrap() as usize].clone();
        let row = |group: &Value| group["cells"].as_array().unwrap().iter().map(cell).collect();
        puzzle["groups"].as_array().unwrap().iter().map(row).collect()
    };
    for line in ["solve pogun", "solve saodo", "show pi(7,6)", "solve tortoise(2)"] {
        let expected = rows(chilja(&format!("{line} --json")).json());
        for format in ["table", "csv", "markdown"] {
            let table = chilja(&format!("{line} --format {format}")).exits(0).stdout;
            let read_back = Sandbox::new().run_with_input("show - --json", table).exits(0);
            assert_eq!(json!(rows(read_back.json())), json!(expected), "{line} as {format}");
        }
    }
}
