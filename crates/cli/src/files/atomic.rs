//! Replacing a file in one step: write a new one beside it, then rename that over the old.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

/// Makes `path` hold what `write` writes, or leaves it as it was.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
        // A device or a pipe must not be renamed away, and a folder gives the right error.
        return fill(&File::options().write(true).open(path)?, write);
    }
    let path = behind_links(path)?;
    let folder = path.parent().ok_or(ErrorKind::InvalidFilename)?;
    let draft = write_draft(folder, |file| {
        if let Some(earlier) = earlier {
            file.set_permissions(earlier.permissions())?;
        }
        fill(file, write)
    })?;
    Ok(draft.persist(&path)?)
}

/// Makes a file at `path`, and fails with `AlreadyExists` if another process was quicker.
pub(super) fn create(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(ErrorKind::InvalidFilename)?;
    Ok(write_draft(folder, |file| fill(file, write))?.persist_noclobber(&path)?)
}

/// A symbolic link stays, and the file that it points to is written, even if it is not there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (fs::canonicalize(&path), fs::read_link(&path)) {
        (Err(error), Ok(target)) if error.kind() == ErrorKind::NotFound => {
            behind_links(&path.with_file_name("").join(target))
        }
        (Err(error), Err(_)) if error.kind() == ErrorKind::NotFound => Ok(path),
        (found, _) => found,
    }
}

/// A finished file in `folder` under a temporary name, removed again if it is dropped.
fn write_draft(folder: &Path, write: impl FnOnce(&File) -> io::Result<()>) -> io::Result<TempPath> {
    let mut names = Builder::new();
    names.prefix(".chilja-");
    #[cfg(target_os = "linux")]
    if let Some(file) = unnamed::create(folder) {
        write(&file)?;
        return Ok(names.make_in(folder, |name| unnamed::link(&file, name))?.into_temp_path());
    }
    let draft = names.make_in(folder, |name| File::create_new(name))?;
    write(draft.as_file())?;
    Ok(draft.into_temp_path())
}

fn fill(
    file: &File,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    write(&mut out)?;
    out.flush()
}

/// Linux can write a file that has no name yet, so that Ctrl-C or a kill leaves no draft behind.
#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::{self, File};
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::Path;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    /// `None` where the file system has no such files, or they could not be named afterwards.
    pub fn create(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(open(folder, flags, Mode::from_raw_mode(0o666)).ok()?);
        fs::symlink_metadata(handle(&file)).is_ok().then_some(file)
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        Ok(linkat(CWD, handle(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }
}
