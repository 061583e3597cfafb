//! Files are written whole or not at all, and neither an input nor a stranger is overwritten.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::harness::Sandbox;
use crate::puzzles::open_3x3;

/// A folder in which `chilja solve` has run once, and what it saved.
fn after_a_first_run() -> (Sandbox, String) {
    let sandbox = Sandbox::new();
    sandbox.run("solve").exits(0);
    let saved = sandbox.read("chilja-out/pogun.json");
    (sandbox, saved)
}

#[track_caller]
fn assert_untouched(sandbox: &Sandbox, saved: &str) {
    assert_eq!(sandbox.list("chilja-out"), ["pogun.html", "pogun.json"]);
    assert!(sandbox.read("chilja-out/pogun.json") == saved, "the earlier solution changed");
}

#[test]
fn a_full_disk_loses_no_earlier_file() {
    let (sandbox, saved) = after_a_first_run();
    // With the signal ignored, a limit on file size fails a write midway as a full disk does.
    let full = "trap '' XFSZ; ulimit -f 4; chilja solve --seed 1";
    sandbox.shell(full).exits(2).says("cannot write chilja-out/pogun.json");
    assert_untouched(&sandbox, &saved);
}

#[test]
#[cfg(target_os = "linux")]
fn a_kill_during_a_write_loses_no_earlier_file_and_leaves_no_draft() {
    let (sandbox, saved) = after_a_first_run();
    // The signal for passing the limit kills the process in the middle of its write.
    assert_eq!(sandbox.shell("ulimit -c 0 -f 4; exec chilja solve --seed 1").code, None);
    assert_untouched(&sandbox, &saved);
}

#[test]
fn a_read_only_file_or_folder_is_left_alone() {
    let (sandbox, saved) = after_a_first_run();
    let set_mode =
        |name, mode| fs::set_permissions(sandbox.path(name), Permissions::from_mode(mode));
    set_mode("chilja-out/pogun.json", 0o444).unwrap();
    sandbox.run("solve --seed 1").exits(2).says("read-only");
    set_mode("chilja-out/pogun.json", 0o644).unwrap();

    set_mode("chilja-out", 0o555).unwrap();
    sandbox.run("solve --seed 1").exits(2).says("chilja-out");
    set_mode("chilja-out", 0o755).unwrap();
    assert_untouched(&sandbox, &saved);
}

#[test]
fn a_place_that_cannot_be_written_is_named_before_the_search() {
    let sandbox = Sandbox::new().with("p.json", crate::puzzles::endless().to_string());
    sandbox.run("solve p.json --time-limit 5 --out p.json/out").exits(2).says("p.json/out");
    sandbox.run("solve p.json --time-limit 5 -o missing/p.svg").exits(2).says("missing/p.svg");
    assert_eq!(sandbox.list("."), ["p.json"]);
}

#[test]
fn an_input_is_never_overwritten_under_any_of_its_names() {
    let puzzle = open_3x3().to_string();
    let sandbox = Sandbox::new().with("p.json", &puzzle).with("p.svg", &puzzle);
    symlink("p.json", sandbox.path("link.json")).unwrap();
    for script in [
        "chilja solve p.json -o p.json",
        "chilja solve p.json -o \"$PWD/./p.json\"",
        "chilja solve p.json -o link.json",
        "chilja solve link.json -o p.json",
        "chilja solve - -o p.json < p.json",
        "chilja view p.svg -o p.svg",
        "chilja repair p.svg -o p.svg",
        "chilja generate p.json -o p.json",
    ] {
        sandbox.shell(script).exits(2).says("never overwritten");
    }
    assert_eq!((sandbox.read("p.json"), sandbox.read("p.svg")), (puzzle.clone(), puzzle));
}

#[test]
fn solving_a_saved_solution_saves_beside_it() {
    let (sandbox, saved) = after_a_first_run();
    sandbox.run("solve chilja-out/pogun.json --seed 1").exits(0).says("pogun-solved.json");
    assert!(sandbox.read("chilja-out/pogun.json") == saved);
}

#[test]
fn puzzles_with_one_title_each_keep_their_own_answer() {
    let puzzle = |pool| format!("name: mine\nshape: square(3)\nnumbers: {pool}\n");
    let sandbox = Sandbox::new().with("a.chilja", puzzle("1..9")).with("b.chilja", puzzle("2..10"));
    sandbox.run("solve a.chilja").exits(0).says("chilja-out/mine.json");
    let first = ["json", "html"].map(|end| sandbox.read(&format!("chilja-out/mine.{end}")));
    for seed in 0..4 {
        sandbox
            .run(&format!("solve b.chilja --seed {seed}"))
            .exits(0)
            .says("chilja-out/mine-2.html");
    }
    assert!(first == ["json", "html"].map(|end| sandbox.read(&format!("chilja-out/mine.{end}"))));
    assert_eq!(sandbox.list("chilja-out").len(), 4);
}

#[test]
fn an_earlier_answer_to_the_same_puzzle_is_replaced() {
    let sandbox = Sandbox::new();
    let answer = |line: &str| {
        assert_eq!(sandbox.run(&format!("solve tortoise(2) {line}")).exits(0).stderr, "");
        assert_eq!(sandbox.list("chilja-out"), ["tortoise-2.html", "tortoise-2.json"]);
        ["json", "html"].map(|end| sandbox.read(&format!("chilja-out/tortoise-2.{end}")))
    };
    let (first, second) = (answer(""), answer("--seed 5 --color value"));
    assert!(first[0] != second[0] && first[1] != second[1]);
}

#[test]
fn a_file_that_is_not_our_answer_is_left_alone() {
    for (file, making) in [
        ("star-6.json", "echo mine > star-6.json"),
        ("star-6.html", "echo mine > star-6.html"),
        ("star-6.json", "chilja show 'star(6)' --json > star-6.json"),
        ("star-6.html", "chilja view 'star(6)' -o star-6.html"),
        (
            "star-6.json",
            "chilja solve 'star(6)' --out . && sed -i 's/{/{\"note\":1,/;q' star-6.json",
        ),
        ("star-6.html", "chilja solve 'star(6)' --out . && echo mine >> star-6.html"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.shell(making).exits(0);
        let before = sandbox.read(file);
        let ran = sandbox.run("solve star(6) --out .").exits(0);
        ran.says(&format!("{file} is left alone")).says("star-6-2.json");
        assert!(sandbox.read(file) == before, "{making}");
    }
    for making in ["mkfifo star-6.json", "mkdir star-6.html", "ln -s elsewhere star-6.json"] {
        let script = format!("{making} && chilja solve 'star(6)' --out .");
        Sandbox::new().shell(&script).exits(0).says("star-6-2.html");
    }
}

#[test]
fn runs_at_one_time_do_not_take_each_others_names() {
    let sandbox = Sandbox::new();
    let script =
        "for i in $(seq 8); do chilja solve 'square(3)' --numbers $i..$((i + 8)) & done; wait";
    sandbox.shell(script).exits(0);
    assert_eq!(sandbox.list("chilja-out").len(), 16);
}

#[test]
fn man_pages_replace_only_man_pages() {
    let sandbox = Sandbox::new().with("mine/chilja-solve.1", "mine");
    sandbox.shell("chilja man --out man && chilja man --out man").exits(0);
    sandbox.run("man --out mine").exits(2).says("mine/chilja-solve.1");
    assert_eq!(
        (sandbox.list("mine").len(), sandbox.read("mine/chilja-solve.1")),
        (1, "mine".into())
    );
}

#[test]
fn a_replaced_file_keeps_its_permissions_and_its_links() {
    let sandbox = Sandbox::new().with("private.json", "earlier");
    fs::set_permissions(sandbox.path("private.json"), Permissions::from_mode(0o600)).unwrap();
    symlink("private.json", sandbox.path("link.json")).unwrap();
    sandbox.shell("umask 022; chilja solve -o link.json && chilja solve -o new.json").exits(0);

    let mode = |name| fs::metadata(sandbox.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("private.json"), mode("new.json")), (0o600, 0o644));
    assert!(sandbox.path("link.json").is_symlink());
    assert!(sandbox.read("private.json") == sandbox.read("new.json"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly_and_keeps_its_verdict() {
    for (line, code) in [
        ("solve --all", 0),
        ("solve 'pi(10001,6)' --json", 0),
        ("show 'pi(10001,6)' --format csv", 0),
        ("verify 'pi(10001,6)'", 1),
    ] {
        let script = format!("set -o pipefail; chilja {line} | head -c 1");
        assert_eq!(Sandbox::new().shell(&script).exits(code).stderr, "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_standard_output_is_an_error() {
    Sandbox::new().shell("chilja solve --json > /dev/full").exits(2).says("No space left");
}
