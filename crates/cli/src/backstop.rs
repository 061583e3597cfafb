//! Keeps the time limit where a search cannot: reading, building and freeing millions of cells
//! takes seconds in which nothing looks at the clock.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgMatches;

use crate::console::Console;
use crate::console::words::duration;
use crate::failure::Failure;

/// Time for a search that stopped by itself to give its own, better answer. Half the promise.
const LEAST_GRACE: Duration = Duration::from_millis(50);

/// A smaller file is read in a few milliseconds.
const LARGE_FILE_BYTES: u64 = 1 << 18;

/// Ends the command shortly after its time limit, if it has one and has not begun to answer.
pub fn arm(matches: &ArgMatches, console: &Console) {
    let Some((_, flags)) = matches.subcommand() else { return };
    let (Ok(Some(&limit)), Ok(Some(puzzle))) =
        (flags.try_get_one::<Duration>("time_limit"), flags.try_get_one::<PathBuf>("puzzle"))
    else {
        return;
    };
    if may_be_large(puzzle) {
        let why = format!("out of time after {}; nothing is proved either way.", duration(limit));
        let wait = limit.saturating_add(LEAST_GRACE.max(limit / 100));
        console.fail_after(wait, Failure::Unknown(why));
    }
}

/// A small puzzle needs no backstop, and so starts no thread for one.
fn may_be_large(puzzle: &Path) -> bool {
    if let Ok(file) = puzzle.metadata() {
        return !file.is_file() || file.len() > LARGE_FILE_BYTES;
    }
    let text = puzzle.to_string_lossy();
    text == "-" || text.split(|c: char| !c.is_numeric()).any(|number| number.len() >= 3)
}
