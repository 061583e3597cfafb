//! `--out DIR`: a solution and its viewer, side by side and named after the puzzle.
//!
//! The user did not give these names, so only our own earlier answer to the same puzzle is replaced.

use std::path::PathBuf;

use workbench::{Answer, Form, Options, Puzzle, Result};

use super::picture::PictureArgs;
use crate::console::Console;
use crate::exit::At;
use crate::files::{Files, Occupant};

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
        search: &Options,
        console: &Console,
        files: &Files,
    ) -> Result<Vec<Saved>> {
        files.create_folder(&self.0)?;
        let [json, html] = self.save_solution(solution, console, files)?;
        let mut saved = vec![Saved { what: "solution", path: json }];
        if let Err(why) = workbench::check_drawable(solution) {
            console.note(format_args!("{why}, so the solution is saved without a viewer"));
        } else {
            let page =
                workbench::render(solution, Form::Html, &args.look(), search).at(html.display())?;
            console.notes(&page.notes);
            files.write(&html, Answer(solution).marked(&page.bytes))?;
            saved.push(Saved { what: "viewer", path: html });
        }
        Ok(saved)
    }

    /// Saves it under the first of NAME, NAME-2, … that suits both files, and gives their paths.
    fn save_solution(
        &self,
        solution: &Puzzle,
        console: &Console,
        files: &Files,
    ) -> Result<[PathBuf; 2]> {
        let paths = |stem: &str| ["json", "html"].map(|end| self.0.join(format!("{stem}.{end}")));
        let is_input = |paths: &[PathBuf; 2]| paths.iter().any(|path| files.is_input(path));
        let mut stem = workbench::file_stem(solution.name());
        while is_input(&paths(&stem)) {
            stem.push_str("-solved");
        }
        let (answer, mut number, mut first_taken) = (Answer(solution), 1, None);
        loop {
            let pair = if number == 1 { paths(&stem) } else { paths(&format!("{stem}-{number}")) };
            let [json, html] = &pair;
            let earlier = Occupant::of(json, |file| answer.replaces_solution(file));
            let is_json_taken = earlier == Occupant::Other || is_input(&pair);
            if is_json_taken
                || Occupant::of(html, |file| answer.replaces_viewer(file)) == Occupant::Other
            {
                first_taken.get_or_insert_with(|| if is_json_taken { json } else { html }.clone());
                number += 1;
                continue;
            }
            if earlier == Occupant::Ours {
                files.write_with(json, |out| solution.write_json(out))?;
            } else if !files.create_with(json, |out| solution.write_json(out))? {
                // Another run has just taken the name, so look at it again.
                continue;
            }
            if let Some(taken) = first_taken {
                console
                    .notes(&[Answer::renamed(&taken.to_string_lossy(), &json.to_string_lossy())]);
            }
            return Ok(pair);
        }
    }
}
