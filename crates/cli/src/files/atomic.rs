//! Replacing a file in one step: write a new one beside it, then rename that over the old.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use tempfile::{Builder, TempPath};

/// Makes `path` hold what `write` writes, or leaves it as it was.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    if let Some(earlier) = &earlier {
        if !earlier.is_file() {
            // A device or a pipe must not be renamed away, and a folder gives the right error.
            return fill(&File::options().write(true).open(path)?, write);
        }
        if earlier.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
    }
    // A symbolic link stays, and the file that it points to is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(ErrorKind::InvalidFilename)?;
    let draft = write_draft(folder, |file| {
        if let Some(earlier) = earlier {
            file.set_permissions(earlier.permissions())?;
        }
        fill(file, write)
    })?;
    Ok(draft.persist(&path)?)
}

/// A finished file in `folder` under a temporary name, removed again if it is dropped.
fn write_draft(folder: &Path, write: impl FnOnce(&File) -> io::Result<()>) -> io::Result<TempPath> {
    let mut names = Builder::new();
    names.prefix(".chilja-");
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
