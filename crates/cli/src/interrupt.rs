//! Lets a search put its work away before Ctrl-C or SIGTERM ends the process.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use workbench::Options;

/// Runs `search` with options that either signal cancels. The signal then ends the process as it
/// would have, so that a shell's loop or a scheduler sees it, once `before_ending` has run.
pub fn deferred<T>(
    options: &Options,
    search: impl FnOnce(&Options) -> T,
    before_ending: impl FnOnce(&T),
) -> T {
    let (cancel, is_over) = (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
    let received = Arc::<AtomicUsize>::default();
    for signal in [SIGINT, SIGTERM] {
        // A second signal is no more urgent than the first: `timeout` sends each twice.
        // If the system refuses a handler, the signal simply ends the process at once.
        let _ = flag::register_conditional_default(signal, Arc::clone(&is_over))
            .and_then(|_| flag::register_usize(signal, Arc::clone(&received), signal as usize))
            .and_then(|_| flag::register(signal, Arc::clone(&cancel)));
    }
    let outcome = search(&options.clone().with_cancel(cancel));
    is_over.store(true, Ordering::SeqCst);
    if let signal @ 1.. = received.load(Ordering::SeqCst) {
        before_ending(&outcome);
        let _ = low_level::emulate_default_handler(signal as i32);
    }
    outcome
}
