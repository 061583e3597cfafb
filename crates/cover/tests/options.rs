//! The options that every search shares.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use cover::catalogue::lookup;
use cover::count::{self, CountError, Settings};
use cover::{Engine, Options, Outcome, Stop};

/// Options that cancel the search from its own first report of progress.
fn cancelling() -> Options {
    let flag = Arc::new(AtomicBool::new(false));
    Options::default()
        .with_cancel(Arc::clone(&flag))
        .with_progress(move |_| flag.store(true, Relaxed))
}

#[test]
fn cancelling_ends_searches_that_would_run_for_days() {
    let cancelled = Some(CountError::Stopped(Stop::Cancelled));
    let run = cover::solve(&lookup("square(12)").unwrap(), Engine::First, &cancelling()).unwrap();
    assert_eq!(run.outcome, Outcome::Unknown(Stop::Cancelled));
    let square = lookup("square(5)").unwrap();
    assert_eq!(count::exact(&square, &Settings::default(), &cancelling()).err(), cancelled);
    let listed =
        count::list(&square, &Default::default(), &cancelling(), |_| ControlFlow::Continue(()));
    assert_eq!(listed.err(), cancelled);
}

#[test]
fn a_search_runs_in_the_callers_pool_unless_threads_are_asked_for() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let pogun = lookup("pogun").unwrap();
    let threads = |options: Options| {
        pool.install(|| cover::solve(&pogun, Engine::Backtrack, &options).unwrap().stats.threads)
    };
    assert_eq!(threads(Options::default()), 3);
    assert_eq!(threads(Options::default().with_threads(2)), 2);
    assert_eq!(threads(Options::default().with_threads(1)), 1);
}
