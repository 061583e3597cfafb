//! The files that an argument may name.

use std::path::Path;

use workbench::cover::limits::MAX_FILE_BYTES;
use workbench::{Failure, Files, Message, Result};

/// The files of the process's working folder.
pub struct Disk;

impl Files for Disk {
    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&mut self, path: &Path) -> Result<Vec<u8>> {
        let read = path.metadata().and_then(|file| match file.len() {
            _ if !file.is_file() => Err(std::io::Error::other("it is not a file")),
            ..=MAX_FILE_BYTES => std::fs::read(path),
            _ => Err(std::io::Error::other("it is past the limit of 1 GiB for a file")),
        });
        read.map_err(|error| Failure::bad_input(Message::verbatim(error)))
    }
}
