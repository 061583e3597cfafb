//! Time and peak memory of whole processes and of library calls, and their averages.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Seek};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// One finished process.
pub struct Run {
    /// Wall time from its start to its end.
    pub seconds: f64,
    /// Its largest resident set.
    pub peak_bytes: u64,
    /// Its exit code, or `None` if a signal ended it.
    pub code: Option<i32>,
    command: String,
    stdout: File,
    stderr: File,
}

impl Run {
    /// Fails, quoting standard error, unless the process exited with 0.
    pub fn succeeded(self) -> Result<Self> {
        let (command, code) = (&self.command, self.code);
        ensure!(code == Some(0), "{command} ended with {code:?}\n{}", read_back(&self.stderr)?);
        Ok(self)
    }

    pub fn stdout(&self) -> Result<String> {
        read_back(&self.stdout)
    }

    /// Standard output as one JSON document.
    pub fn json(&self) -> Result<serde_json::Value> {
        let stderr = read_back(&self.stderr)?;
        serde_json::from_str(&self.stdout()?)
            .with_context(|| format!("{} printed no JSON document\n{stderr}", self.command))
    }
}

/// Runs `command` once, whatever its exit code. Its output goes to files, so no reader slows it.
pub fn measure(command: &mut Command) -> Result<Run> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    // Linux starts a child's peak at its parent's, so forget ours. Elsewhere there is no such file.
    let _ = fs::write("/proc/self/clear_refs", "5");
    let start = Instant::now();
    let ended = command.spawn().with_context(|| format!("cannot start {command:?}"))?.wait4()?;
    Ok(Run {
        seconds: start.elapsed().as_secs_f64(),
        peak_bytes: ended.rusage.maxrss,
        code: ended.status.code(),
        command: format!("{command:?}"),
        stdout,
        stderr,
    })
}

/// Runs `command` several times, each of which must succeed, and keeps the run of median time.
pub fn median_run(times: usize, command: &mut Command) -> Result<Run> {
    median_runs(times, [command]).map(|[run]| run)
}

/// The [`median_run`] of each command. They take turns, so that a slow spell of the machine falls
/// on all of them and leaves their ratios alone.
pub fn median_runs<const N: usize>(
    times: usize,
    mut commands: [&mut Command; N],
) -> Result<[Run; N]> {
    let mut runs = [(); N].map(|()| Vec::new());
    for _ in 0..times {
        for (runs, command) in runs.iter_mut().zip(&mut commands) {
            runs.push(measure(command)?.succeeded()?);
        }
    }
    Ok(runs.map(|mut runs| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(times / 2)
    }))
}

/// The median wall time of several calls of `work` in this process.
pub fn median_seconds<T>(times: usize, mut work: impl FnMut() -> T) -> f64 {
    median((0..times).map(|_| {
        let start = Instant::now();
        let _kept_until_timed = black_box(work());
        start.elapsed().as_secs_f64()
    }))
}

/// The middle value, or the upper of the two in the middle.
pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn geometric_mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let logarithms: Vec<f64> = values.into_iter().map(f64::ln).collect();
    (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
}

fn read_back(mut file: &File) -> Result<String> {
    file.rewind()?;
    Ok(io::read_to_string(file)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn averages() {
        assert_eq!(median([9.0, 1.0, 4.0]), 4.0);
        assert!((geometric_mean([10.0, 1000.0]) - 100.0).abs() < 1e-9);
    }
}
