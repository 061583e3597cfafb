//! Runs the real binary in a scratch folder. Every test goes through here.

use std::fmt::{self, Display};
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// Runs `chilja LINE` in an empty folder and compares its exit code and output with the snapshot
/// `snapshots/cli__TOPIC__NAME.snap`. `INSTA_UPDATE=always` rewrites the snapshots.
macro_rules! check {
    ($name:expr, $line:expr) => {
        $crate::harness::check!($name, $crate::harness::Sandbox::new(), $line)
    };
    ($name:expr, $sandbox:expr, $line:expr) => {
        insta::with_settings!({ omit_expression => true }, {
            insta::assert_snapshot!($name, $sandbox.run($line).to_string())
        })
    };
}
pub(crate) use check;

/// Runs `chilja LINE` in an empty folder.
pub fn chilja(line: &str) -> Ran {
    Sandbox::new().run(line)
}

/// A path in the repository, such as `fixtures/tables`.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A scratch folder to run commands in.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Puts a file in the folder.
    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Copies `fixtures/PATH` into the folder, under its bare file name.
    pub fn with_fixture(self, path: &str) -> Self {
        let contents = fs::read(repository("fixtures").join(path)).unwrap();
        self.with(path.rsplit('/').next().unwrap(), contents)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The sorted names in one of the sandbox's folders, hidden ones too.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `chilja LINE`, not yet started. The line is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_chilja"));
        command.args(shlex::split(line).unwrap());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::new(line, self.command(line).output().unwrap())
    }

    pub fn run_with_input(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        Ran::new(line, self.command(line).stdin(file).output().unwrap())
    }

    /// Runs a bash script that has `chilja` on its path.
    pub fn shell(&self, script: &str) -> Ran {
        let binaries = Path::new(env!("CARGO_BIN_EXE_chilja")).parent().unwrap();
        let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
        Ran::new(
            script,
            self.program("bash").args(["-c", script]).env("PATH", path).output().unwrap(),
        )
    }

    fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).stdin(Stdio::null());
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").env("COLUMNS", "100");
        command
    }
}

/// A finished command. It displays as a transcript, which is what snapshots and failures show.
pub struct Ran {
    line: String,
    /// The exit code, or `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn new(line: &str, output: Output) -> Self {
        Self {
            line: line.to_owned(),
            code: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{self}");
        self
    }

    /// Asserts that standard output or standard error holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stdout.contains(text) || self.stderr.contains(text), "no {text:?} in\n{self}");
        self
    }

    /// Standard output, which must be one JSON document.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in\n{self}"))
    }

    /// Standard output, which must be JSON Lines.
    #[track_caller]
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Display for Ran {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "$ chilja {}", self.line)?;
        for line in self.stdout.lines() {
            writeln!(f, "{}", steady(line))?;
        }
        for line in self.stderr.lines() {
            writeln!(f, "stderr: {}", steady(line))?;
        }
        write!(f, "exit: {}", self.code.map_or("by a signal".to_owned(), |code| code.to_string()))
    }
}

/// A line without what depends on the machine or on tuning: times, SIMD, threads and nodes.
fn steady(line: &str) -> String {
    let mut words: Vec<String> = Vec::new();
    for word in line.split(' ') {
        let bare = word.trim_end_matches([',', '.', ')', ':']);
        let punctuation = &word[bare.len()..];
        let follows_a_number =
            words.last().is_some_and(|last| last.replace(',', "").parse::<f64>().is_ok());
        let (placeholder, takes_the_number) = match bare {
            "ms" | "s" if follows_a_number => ("[time]", true),
            "thread" | "threads" if follows_a_number => ("[threads]", true),
            "nodes" if follows_a_number => ("[nodes]", true),
            "AVX2" | "scalar" => ("[simd]", false),
            _ => (bare, false),
        };
        if takes_the_number {
            words.pop();
        }
        words.push(format!("{placeholder}{punctuation}"));
    }
    words.join(" ")
}
