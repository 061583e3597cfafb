//! `count --shard`, `--merge` and `--checkpoint`.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::harness::{Sandbox, chilja};

fn number(count: &Value, key: &str) -> u64 {
    count[key].as_str().unwrap().parse().unwrap()
}

#[test]
fn the_shares_add_up_to_the_whole() {
    for puzzle in ["square(4)", "triangle(4)", "pi(7,2)"] {
        let whole = chilja(&format!("count {puzzle} --json")).exits(0).json();
        let share = |index| {
            let line = format!("count {puzzle} --shard {index}/3 --threads {index} --json");
            chilja(&line).exits(0).json()
        };
        let shares = [1, 2, 3].map(share);
        assert_eq!(shares[1]["shard"], "2/3");
        for key in ["solutions", "placements"] {
            let total: u64 = shares.iter().map(|share| number(share, key)).sum();
            assert_eq!(total, number(&whole, key), "{key} of {puzzle}");
        }
    }
    for shard in ["0/3", "4/3", "3", "1/0"] {
        chilja(&format!("count square(4) --shard {shard}")).exits(2).says("--shard");
    }
}

/// A folder with the files 1, 2 and 3, which hold the three shares of a count.
fn with_shares(count: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .shell(&format!("for i in 1 2 3; do chilja count {count} --shard $i/3 --json > $i; done"))
        .exits(0);
    sandbox
}

#[test]
fn merged_shares_are_the_whole_count() {
    for puzzle in [
        "'square(4)'",
        "'tortoise(2)'",
        "gakdeuk",
        "'pi(4,2)'",
        "'square(3)' --numbers 1,1,2,2,2,3,3,4,5",
    ] {
        let (sandbox, whole) =
            (with_shares(puzzle), chilja(&format!("count {puzzle} --json")).json());
        assert_eq!(sandbox.run("count --merge 3 1 2 --json").exits(0).json(), whole);
        assert_eq!(
            sandbox.shell("cat 1 2 3 | chilja count --merge - --json").exits(0).json(),
            whole
        );
    }
    let sandbox = with_shares("'square(4)'");
    sandbox.run("count --merge 1 2 3").exits(0).says("7,040").says("3 shares");
    sandbox.run("count square(4) --distinct --merge 1 2 3").exits(0).says("880");
}

#[test]
fn a_missing_doubled_empty_or_foreign_share_is_refused_by_name() {
    let sandbox = with_shares("'star(8)'").with("empty", "");
    let others = "
        chilja count 'star(7)' --shard 3/3 --json > puzzle
        chilja count 'star(8)' --shard 3/3 --json --method search > plan
        chilja count 'star(8)' --shard 3/4 --json > quarter
        chilja count 'star(8)' --shard 3/3 --json --time-limit 0 > stopped
        chilja count 'star(8)' --shard 3/3 > text
        chilja count 'star(8)' --json > whole
        head -c 40 3 > torn; cp 2 copy";
    sandbox.shell(others).exits(0);
    let sandbox = sandbox.with("old", r#"{"solutions":"592","placements":"592","shard":"3/3"}"#);
    for (arguments, cause) in [
        ("1 3", "share 2 of 3 is missing"),
        ("1", "2 of the 3 shares are missing: 2-3"),
        ("1 2 3 copy", "copy: share 2/3 is given twice, here and in 2"),
        ("1 2 empty", "empty: it is empty"),
        ("1 2 puzzle", "puzzle: share 3/3 is of another puzzle than 1"),
        ("1 2 plan", "plan: share 3/3 was cut by another plan than 1"),
        ("1 2 quarter", "quarter: it is share 3/4, but 1 is one of 3"),
        ("1 2 stopped", "stopped: this run did not finish"),
        ("1 2 text", "text: this is not a share"),
        ("1 2 torn", "torn: this is not a share"),
        ("1 2 whole", "whole: this is not a share"),
        ("1 2 old", "old: share 3/3 is from version 0.1.0"),
        ("1 2 nowhere", "nowhere: No such file"),
        ("1 2 3 --distinct", "name the puzzle too"),
        ("1 2 3 --sum 34", "<PUZZLE>"),
        ("1 2 3 -- star(7)", "1: share 1/3 is of another puzzle"),
    ] {
        sandbox.run(&format!("count --merge {arguments}")).exits(2).says(cause);
    }
}

#[test]
fn a_stopped_count_goes_on_from_its_checkpoint() {
    let sandbox = Sandbox::new().with_fixture("counts-0.1.0/begun.checkpoint");
    let whole = chilja("count star(11) --json").json();
    for file in ["new.checkpoint", "begun.checkpoint"] {
        let line = format!("count star(11) --checkpoint {file} --json");
        sandbox.run(&format!("{line} --time-limit 0")).exits(3).says("goes on from the checkpoint");
        assert_eq!(sandbox.run(&line).exits(0).json(), whole);
    }
    assert_eq!(sandbox.list("."), ["begun.checkpoint", "new.checkpoint"]);
}

#[test]
fn a_signal_saves_the_checkpoint_and_then_ends_the_process() {
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command("count square(6) --shard 1/1000000 --checkpoint c.json");
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        while !sandbox.path("c.json").exists() {
            assert!(child.try_wait().unwrap().is_none());
            thread::sleep(Duration::from_millis(1));
        }
        // Only a save after the signal brings it back.
        std::fs::remove_file(sandbox.path("c.json")).unwrap();
        sandbox.shell(&format!("kill -{name} {}", child.id())).exits(0);
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.signal(), Some(number));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("goes on from the checkpoint"));
        assert!(sandbox.read("c.json").contains("1/1000000"));
    }
}

#[test]
fn an_older_checkpoint_whose_cut_is_unknown_is_refused_by_name() {
    let sandbox = Sandbox::new().with_fixture("counts-0.1.0/share.checkpoint");
    let saved = sandbox.read("share.checkpoint");
    let ran = sandbox.run("count star(9) --shard 2/3 --checkpoint share.checkpoint").exits(2);
    ran.says("share.checkpoint: cannot go on").says("version 0.1.0");
    assert_eq!(sandbox.read("share.checkpoint"), saved);
}

#[test]
fn any_other_file_is_refused_as_a_checkpoint_and_left_alone() {
    let sandbox = Sandbox::new().with("notes.txt", "mine").with("c.json", "");
    sandbox.run("count star(6) --shard 1/2 --checkpoint c.json").exits(0);
    let saved = sandbox.read("c.json");
    for (line, cause) in [
        ("star(7) --shard 1/2 --checkpoint c.json", "c.json: cannot go on"),
        ("star(6) --shard 2/2 --checkpoint c.json", "share 1/2"),
        ("star(6) --checkpoint notes.txt", "notes.txt: this is not a checkpoint"),
        ("star(6) --checkpoint missing/c.json", "cannot write missing/c.json"),
    ] {
        sandbox.run(&format!("count {line}")).exits(2).says(cause);
    }
    assert_eq!((sandbox.read("c.json"), sandbox.read("notes.txt")), (saved, "mine".to_owned()));
}
