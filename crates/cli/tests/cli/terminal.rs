//! What differs on a terminal: colour and progress. Also completions and the man page.

use crate::harness::{Ran, Sandbox, check, chilja};
use crate::puzzles::endless;

const ESCAPE: char = '\u{1b}';

/// Runs a line under `script`, which gives it a terminal and prints what appeared there.
fn on_a_terminal(sandbox: &Sandbox, line: &str) -> Ran {
    sandbox.shell(&format!("TERM=xterm script --quiet --return --command '{line}' /dev/null"))
}

#[test]
#[cfg(target_os = "linux")]
fn colour_is_for_terminals_and_yields_to_no_color() {
    let sandbox = Sandbox::new();
    for line in ["verify saodo", "solve pogum", "--help"] {
        assert!(on_a_terminal(&sandbox, &format!("chilja {line}")).stdout.contains(ESCAPE));
        let plain = on_a_terminal(&sandbox, &format!("NO_COLOR=1 chilja {line}"));
        assert!(!plain.stdout.is_empty() && !plain.stdout.contains(ESCAPE), "{plain}");
        assert!(!sandbox.run(line).to_string().contains(ESCAPE));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_that_passes_a_second_shows_progress_on_a_terminal_only() {
    let sandbox = Sandbox::new().with("p.json", endless().to_string());
    let line = "solve p.json --threads 1 --time-limit 2";
    std::thread::scope(|both| {
        both.spawn(|| {
            on_a_terminal(&sandbox, &format!("chilja {line}")).exits(3).says("searching")
        });
        assert_eq!(sandbox.run(line).exits(3).stderr.split(['\r', '\n']).count(), 2);
    });
    let short = on_a_terminal(&sandbox, "chilja solve p.json --time-limit 0.2").exits(3);
    assert!(!short.stdout.contains("searching"), "{short}");
}

#[test]
fn help_lists_the_commands_with_examples() {
    check!("help", "--help");
    check!("help_solve", "solve -h");
}

#[test]
fn bash_completes_commands_and_flags() {
    let script = "source <(chilja completions bash)
        COMP_WORDS=(chilja solve --eng) COMP_CWORD=2
        _chilja chilja --eng solve; echo \"${COMPREPLY[@]}\"";
    assert_eq!(Sandbox::new().shell(script).stdout, "--engine\n");
    chilja("completions zsh").exits(0).says("#compdef chilja");
}

#[test]
fn there_is_a_man_page_for_every_command() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.run("man").exits(0).says(".TH chilja 1").stdout.contains(ESCAPE));
    sandbox.run("man --out man1").exits(0);
    assert!(sandbox.read("man1/chilja-solve.1").contains(r"\-\-time\-limit"));
    assert!(sandbox.list("man1").contains(&"chilja-polytope.1".to_owned()));
}
