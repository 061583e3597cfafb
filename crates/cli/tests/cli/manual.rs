//! Runs the commands that the manual and `--help` show.
//!
//! A page's commands run in order, in a folder that holds `fixtures`. Each must exit with 0 unless
//! its comment says `exit N`. The commands that the page showed in a release follow them.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::symlink;

use crate::harness::{Sandbox, chilja, repository};

/// The commands that take minutes: how each ends, a smaller job to run in its place, and that job's
/// exit code and words. With `CHILJA_SLOW=1` they run whole.
const SMALLER: [(&str, &str, i32, &str); 6] = [
    ("count gaeryeon", "count gaeryeon --memory 20M", 3, "More --memory may settle it"),
    ("count gaeryeon-5", "count gaeryeon-5 --memory 20M", 3, "More --memory may settle it"),
    ("--estimate --samples 4000000", "--estimate --samples 2000", 0, "e20"),
    ("--sum 78", "--sum 78 --shard 1/1000", 0, "1 of 1000"),
    ("--sum 93 --shard 968325/4000000", "--sum 78 --shard 968325/4000000", 0, "968325 of"),
    ("pogun --estimate", "pogun --estimate --samples 1000", 0, "e102"),
];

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
        let is_cut_short = comment.contains("slow") && std::env::var_os("CHILJA_SLOW").is_none();
        let smaller = SMALLER.iter().find(|job| is_cut_short && command.trim().ends_with(job.0));
        if let Some(&(whole, part, code, words)) = smaller {
            sandbox.shell(&command.replace(whole, part)).exits(code).says(words);
        } else {
            let code = (1..=3).find(|code| comment.contains(&format!("exit {code}")));
            sandbox.shell(&format!("set -o pipefail; {command}")).exits(code.unwrap_or(0));
        }
    }
    lines.len()
}

/// The commands of `today`, and then those that only the `released` page shows.
fn with_released(today: &str, released: &str) -> Vec<String> {
    let (mut lines, mut earlier) = (commands(today), commands(released));
    earlier.retain(|line| !lines.contains(line));
    lines.extend(earlier);
    lines
}

#[test]
fn the_commands_in_the_manual_and_in_the_released_one_run() {
    let released = fs::read_to_string(repository("fixtures/released/manual.md")).unwrap();
    let sections = released.split("\n## ").skip(1).map(|it| it.split_once('\n').unwrap());
    let mut pages: BTreeMap<_, _> = sections.map(|(name, page)| (repository(name), page)).collect();
    assert!(pages.len() >= 10, "only {} released pages were found", pages.len());
    for path in fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.entry(path).or_default();
        }
    }
    let mut ran = 0;
    for (path, released) in pages {
        println!("{}", path.display());
        // A released page may be gone.
        let today = if path.exists() { fs::read_to_string(path).unwrap() } else { String::new() };
        ran += run_in_order(with_released(&today, released));
    }
    assert!(ran >= 100, "only {ran} commands were found");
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
