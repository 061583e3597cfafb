//! The workbench for a web page: one function from a request to a reply, both in JSON.
//!
//! The page is in `web/`, and `cargo xtask site` builds the two into one file. Nothing is kept
//! between requests, so the page can stop a search by ending its worker.

#[cfg(target_arch = "wasm32")]
mod bindings;
mod editing;
mod edits;
mod jobs;
mod reply;
mod request;
mod showing;

use messages::Message;
use workbench::Failure;
use workbench::cover::Progress;

use crate::reply::Reply;
use crate::request::{Job, Request};

/// Does what `request` asks. `file` holds the bytes of a file that is to be opened.
pub fn answer(request: &str, file: &[u8], on_progress: fn(Progress)) -> String {
    let reply = match serde_json::from_str::<Request>(request) {
        Ok(request) => {
            run(&request, file, on_progress).unwrap_or_else(|failure| request.failed(&failure))
        }
        Err(error) => Reply::of(&Failure::bad_input(Message::verbatim(error))),
    };
    serde_json::to_string(&reply).expect("a reply has only string keys and writes to memory")
}

fn run(request: &Request, file: &[u8], on_progress: fn(Progress)) -> workbench::Result<Reply> {
    let options = request.settings.search().with_progress(on_progress);
    match &request.job {
        Job::Read => showing::read(request),
        Job::Play => showing::play(request, &options),
        Job::Thumbnail => showing::thumbnail(request),
        Job::Save { form } => showing::save(request, form, &options),
        Job::List => Ok(showing::list()),
        Job::Open { name } => editing::open(name, file),
        Job::Write => editing::write(request),
        &Job::Give { cell, value } => editing::give(request, cell, value),
        Job::Solve => jobs::solve(request, &options),
        Job::Another => jobs::another(request, &options),
        Job::Verify => jobs::verify(request),
        Job::Count => jobs::count(request, false, &options),
        Job::Distinct => jobs::count(request, true, &options),
        Job::Sums => jobs::sums(request, &options),
        Job::Repair => jobs::repair(request, &options),
        Job::Generate => jobs::generate(request, &options),
        Job::Worksheet => jobs::worksheet(request, &options),
    }
}
