//! Runs the commands that the manual and `--help` show.
//!
//! A page's commands run in order, in a folder that holds `fixtures`. Each must exit with 0 unless
//! its comment says `exit N`; one whose comment says `slow` is only started.

use std::fs;
use std::os::unix::fs::symlink;

use crate::harness::{Sandbox, chilja, repository};

/// The lines of a page's `sh` blocks, and the prompted lines of its `console` blocks.
fn commands(markdown: &str) -> Vec<String> {
    let blocks =
        markdown.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let lines = blocks.flat_map(|(language, lines)| {
        lines.lines().filter_map(move |line| match language {
            "sh" => Some(line),
            "console" => line.strip_prefix("$ "),
            _ => None,
        })
    });
    lines.map(|line| line.trim().replace("cargo run -p cli --", "chilja")).collect()
}

fn calls_chilja(line: &str) -> bool {
    !line.starts_with(['#']) && line.split([' ', '(']).any(|word| word == "chilja")
}

/// Runs the lines that call chilja, and counts them.
fn run_in_order(lines: impl IntoIterator<Item = String>) -> usize {
    let sandbox = Sandbox::new();
    symlink(repository("fixtures"), sandbox.path("fixtures")).unwrap();
    let lines: Vec<_> = lines.into_iter().filter(|line| calls_chilja(line)).collect();
    for line in &lines {
        let (command, comment) = line.split_once(" # ").unwrap_or((line, ""));
        if comment.contains("slow") {
            let script = format!("timeout 0.3 bash -c {}", shlex::try_quote(command).unwrap());
            let ran = sandbox.shell(&script);
            const STOPPED_BY_TIMEOUT: i32 = 124;
            assert!(matches!(ran.code, Some(0 | STOPPED_BY_TIMEOUT)), "{ran}");
        } else {
            let code = (1..=3).find(|code| comment.contains(&format!("exit {code}")));
            sandbox.shell(&format!("set -o pipefail; {command}")).exits(code.unwrap_or(0));
        }
    }
    lines.len()
}

#[test]
fn the_commands_in_the_manual_run() {
    let docs = fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut ran = 0;
    for page in pages.chain([repository("README.md")]) {
        println!("{}", page.display());
        ran += run_in_order(commands(&fs::read_to_string(page).unwrap()));
    }
    assert!(ran >= 40, "only {ran} commands were found");
}

#[test]
fn every_command_has_its_description_and_examples_that_run() {
    let help = chilja("--help").stdout;
    let listed = help.split("\n\n").find(|section| section.starts_with("Commands:")).unwrap();
    let commands = listed.lines().skip(1).filter_map(|line| line.trim().split_once(' '));
    for (name, description) in commands.filter(|&(name, _)| name != "help").chain([("", "")]) {
        let help = chilja(&format!("{name} --help")).exits(0).stdout;
        assert!(help.starts_with(description.trim()), "{help}");
        let (_, examples) = help.split_once("Examples:\n").unwrap();
        assert!(run_in_order(examples.lines().map(|line| line.trim().to_owned())) > 0, "{name}");
    }
}

#[test]
fn the_reference_names_every_flag() {
    let reference = fs::read_to_string(repository("docs/commands.md")).unwrap();
    let completions = chilja("completions fish").stdout;
    let rules = completions.lines().filter(|line| line.starts_with("complete "));
    let flags =
        rules.flat_map(|rule| rule.split(" -l ").skip(1)).flat_map(|rest| rest.split(' ').next());
    let mut missing: Vec<_> =
        flags.filter(|flag| !reference.contains(&format!("--{flag}"))).collect();
    missing.sort_unstable();
    missing.dedup();
    assert!(missing.is_empty(), "docs/commands.md lacks {missing:?}");
}
