//! Every solution, one after another.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::task::Poll;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use cover::count::{self, CountError};
use cover::{Engine, Options, Puzzle, Solution, Stop};
use messages::{Message, message};
use serde::Serialize;

use super::symmetries::{Symmetries, time_left};
use crate::failure::{Failure, Result};
use crate::report::Report;
use crate::spelling::with_commas;

/// Which solutions to list.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    /// Gives one solution of each class that the puzzle's symmetries map onto each other.
    pub distinct: bool,
    /// Finds the first solution, from which the listing works outwards.
    pub engine: Engine,
}

/// A listing that came to its end, or was broken off.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Listed {
    /// How many solutions were given.
    pub given: u64,
    /// The symmetries under which they are distinct, if that was asked for.
    #[serde(flatten)]
    pub symmetries: Option<Symmetries>,
}

impl Report for Listed {
    fn message(&self) -> Message {
        let count = with_commas(self.given);
        match self.symmetries.as_ref().map(|it| it.message()) {
            Some(under) => message!(jobs.listed_distinct, count, under),
            None => message!(jobs.listed, count),
        }
    }
}

/// Gives `visit` each solution once, verified, until it breaks off. A puzzle without any is a
/// failure that holds the proof.
pub fn for_each_solution(
    puzzle: &Puzzle,
    listing: &Listing,
    options: &Options,
    mut visit: impl FnMut(Solution) -> ControlFlow<()>,
) -> Result<Listed> {
    let options = time_left(options);
    let symmetries = listing.distinct.then(|| Symmetries::of(puzzle, &options())).transpose()?;
    let mut request = count::Listing::default();
    request.engine = listing.engine;
    request.distinct_under = symmetries.as_ref().map(|symmetries| &symmetries.maps);
    let mut given = 0_u64;
    let listed = count::list(puzzle, &request, &options(), |solution| {
        given += 1;
        visit(solution)
    });
    match listed {
        Ok(count::Listed::Impossible(proof)) => Err(Failure::impossible(puzzle, proof)),
        Ok(_) => Ok(Listed { given, symmetries }),
        Err(CountError::Stopped(stop)) if given > 0 => {
            let count = with_commas(given);
            let cause = message!(jobs.listing_stopped, count, stop = stop.message());
            Err(Failure::unknown(cause, Some(stop)))
        }
        Err(error) => Err(error.into()),
    }
}

/// [`for_each_solution`] as an iterator. The search runs on a thread of its own, a few solutions
/// ahead, and dropping the iterator ends it.
#[derive(Debug)]
pub struct Solutions {
    found: Receiver<Result<Solution>>,
    cancel: Arc<AtomicBool>,
    search: Option<JoinHandle<()>>,
}

impl Solutions {
    /// Starts the search. Dropping the iterator takes the place of [`Options::cancel`].
    pub fn start(puzzle: Puzzle, listing: Listing, mut options: Options) -> Result<Self> {
        /// Enough that the two threads seldom wait for each other.
        const MOST_CELLS_AHEAD: usize = 1 << 12;
        let (sender, found) = mpsc::sync_channel(MOST_CELLS_AHEAD / puzzle.cells().len());
        let cancel = options.cancel.insert(Arc::default()).clone();
        let search = thread::Builder::new().spawn(move || {
            let send =
                |item| sender.send(item).map_or(ControlFlow::Break(()), ControlFlow::Continue);
            if let Err(failure) = for_each_solution(&puzzle, &listing, &options, |it| send(Ok(it)))
            {
                let _ = send(Err(failure));
            }
        });
        let search = search.map_err(|_| Failure::stopped(Stop::Memory))?;
        Ok(Self { found, cancel, search: Some(search) })
    }

    /// As [`Iterator::next`], but waits no longer than `patience`, so that the caller can look for
    /// an interrupt.
    pub fn poll(&mut self, patience: Duration) -> Poll<Option<Result<Solution>>> {
        match self.found.recv_timeout(patience) {
            Ok(item) => Poll::Ready(Some(item)),
            Err(RecvTimeoutError::Timeout) => Poll::Pending,
            Err(RecvTimeoutError::Disconnected) => Poll::Ready(self.end()),
        }
    }

    /// A search that panicked must not pass for one that has listed everything.
    fn end(&mut self) -> Option<Result<Solution>> {
        self.search.take()?.join().map_or_else(|panic| std::panic::resume_unwind(panic), |()| None)
    }
}

impl Iterator for Solutions {
    type Item = Result<Solution>;

    fn next(&mut self) -> Option<Self::Item> {
        self.found.recv().ok().or_else(|| self.end())
    }
}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}
