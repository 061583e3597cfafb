//! `-o FILE` for a command whose answer is a puzzle: the extension says in which form it is saved.

use std::path::{Path, PathBuf};

use cover::Puzzle;
use cover::table::{self, Format};

use super::picture::{Picture, PictureArgs};
use crate::failure::{At, Result};
use crate::files::{self, Files};

/// A file that a puzzle is about to be saved in.
pub enum PuzzleFile {
    Json(PathBuf),
    Table(PathBuf, Format),
    Picture(Picture),
}

impl PuzzleFile {
    /// Checks the extension and that the file can be written. Call it before a long search.
    pub fn at(path: &Path, files: &Files) -> Result<Self> {
        let file = match files::extension(path).as_str() {
            "json" => Self::Json(path.into()),
            "txt" => Self::Table(path.into(), Format::Table),
            "csv" => Self::Table(path.into(), Format::Csv),
            "md" => Self::Table(path.into(), Format::Markdown),
            _ => Picture::by_extension(path)
                .map(Self::Picture)
                .ok_or("the file must end in .json, .csv, .md, .txt, .html, .svg or .png")
                .at(path.display())?,
        };
        files.check_writable(path)?;
        Ok(file)
    }

    /// Saves `puzzle`. The other arguments are those of [`Picture::draw`].
    pub fn save(
        &self,
        puzzle: &Puzzle,
        args: &PictureArgs,
        search: &cover::Options,
        files: &Files,
    ) -> Result<()> {
        match self {
            Self::Json(path) => files.write_with(path, |out| puzzle.write_json(out)),
            Self::Table(path, format) => files.write(path, table::write(puzzle, *format)),
            Self::Picture(picture) => picture.draw(puzzle, args, search, files),
        }
    }
}
