//! `--out DIR`: a solution and its viewer, side by side and named after the puzzle.

use std::path::PathBuf;

use cover::Puzzle;

use super::picture::{self, Picture, PictureArgs};
use crate::console::Console;
use crate::failure::Result;
use crate::files::Files;

/// File systems allow 255 bytes, and a letter may take four.
const LONGEST_STEM: usize = 48;

/// A folder that a solution is about to be saved in.
pub struct Folder(PathBuf);

/// A file that was written, and a word for it.
pub struct Saved {
    pub what: &'static str,
    pub path: PathBuf,
}

impl Folder {
    /// Checks that the folder can be written, but makes it only when there is something to save.
    pub fn at(path: PathBuf, files: &Files) -> Result<Self> {
        files.check_folder_writable(&path)?;
        Ok(Self(path))
    }

    /// Saves the solution and, unless it is too large to draw, its viewer.
    pub fn save(
        &self,
        solution: &Puzzle,
        args: &PictureArgs,
        search: &cover::Options,
        console: &Console,
        files: &Files,
    ) -> Result<Vec<Saved>> {
        files.create_folder(&self.0)?;
        let paths = |stem: &str| ["json", "html"].map(|end| self.0.join(format!("{stem}.{end}")));
        let mut stem = file_stem(solution.name());
        while paths(&stem).iter().any(|path| files.is_input(path)) {
            stem.push_str("-solved");
        }
        let [json, html] = paths(&stem);
        files.write_with(&json, |out| solution.write_json(out))?;
        let mut saved = vec![Saved { what: "solution", path: json }];
        if let Some(why) = picture::too_large(solution) {
            console.note(format_args!("{why}, so the solution is saved without a viewer"));
        } else {
            Picture::at(&html, files)?.draw(solution, args, search, files)?;
            saved.push(Saved { what: "viewer", path: html });
        }
        Ok(saved)
    }
}

/// The letters and digits of a name, which are safe in any file system and need no quotes.
fn file_stem(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_STEM).collect();
    if stem.is_empty() { "solution".to_owned() } else { stem }
}
