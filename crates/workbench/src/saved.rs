//! Tells our own earlier answer to a puzzle from any other file. Under a name that the user did
//! not give, nothing else may be replaced.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};

use cover::Puzzle;
use messages::message;

use crate::advice::Note;

/// A solution that is about to be saved, with its viewer.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a>(pub &'a Puzzle);

impl Answer<'_> {
    /// Whether `file` is a solution of the same puzzle, byte for byte as it would be saved.
    pub fn replaces_solution(self, file: &[u8]) -> bool {
        let is_saved_as = |puzzle: &Puzzle| {
            let mut rest = Expected(file);
            puzzle.write_json(&mut rest).is_ok() && rest.0.is_empty()
        };
        let earlier = || Puzzle::from_json(str::from_utf8(file).ok()?).ok();
        is_saved_as(self.0)
            || earlier().is_some_and(|earlier| {
                let is_same_puzzle = is_saved_as(&self.0.filled_with(earlier.cells().to_vec()));
                is_same_puzzle && cover::verify(&earlier).is_valid()
            })
    }

    /// The viewer's `page`, with a mark by which [`Self::replaces_viewer`] knows it again.
    pub fn marked(self, page: &[u8]) -> Vec<u8> {
        let page = String::from_utf8_lossy(page);
        page.replacen(HEAD_END, &(self.mark(&page) + HEAD_END), 1).into_bytes()
    }

    /// Whether `file` was [`marked`](Self::marked) for the same puzzle, and not changed since.
    pub fn replaces_viewer(self, file: &[u8]) -> bool {
        let unmarked = || {
            let (before, rest) = str::from_utf8(file).ok()?.split_once(MARK_START)?;
            Some([before, rest.split_once('\n')?.1].concat())
        };
        unmarked().is_some_and(|page| self.marked(page.as_bytes()) == file)
    }

    /// Says why the answer has another name than usual.
    pub fn renamed(taken: &str, instead: &str) -> Note {
        Note::from(message!(output.saved_elsewhere, taken, instead))
    }

    fn mark(self, page: &str) -> String {
        // Should the hasher ever change, an older viewer is merely left alone.
        let mut digest = DefaultHasher::new();
        digest.write(self.0.unsolved().to_json().as_bytes());
        digest.write(page.as_bytes());
        format!("{MARK_START}{:016x}\">\n", digest.finish())
    }
}

const HEAD_END: &str = "</head>";
const MARK_START: &str = r#"<meta name="chilja-answer" content=""#;

/// Takes only these bytes, so that a large solution is compared without a second copy.
struct Expected<'a>(&'a [u8]);

impl Write for Expected<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.strip_prefix(bytes).ok_or(io::ErrorKind::InvalidData)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
