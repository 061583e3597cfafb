//! What the page asks for, and the puzzle that its text stands for.

use std::ops::Range;
use std::time::Duration;

use messages::Message;
use serde::Deserialize;
use workbench::cover::generate::Difficulty;
use workbench::cover::table::Shape;
use workbench::cover::text;
use workbench::{Failure, Loaded, NoFiles, Options, Puzzle, Reading, Report, Result, Verdict};

use crate::edits::range;
use crate::reply::{Reply, advised};

#[derive(Deserialize)]
pub(crate) struct Request {
    #[serde(flatten)]
    pub job: Job,
    /// What the editor holds: a name, an expression, puzzle text, a table or a puzzle file.
    #[serde(default)]
    pub text: String,
    /// The file of the puzzle in the picture, where that is a result and not the text's own.
    shown: Option<String>,
    /// Its numbers, where the viewer may have turned to another of several repairs.
    filling: Option<Vec<Option<i64>>>,
    #[serde(default)]
    pub settings: Settings,
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase")]
pub(crate) enum Job {
    Read,
    Play,
    Thumbnail,
    Save { form: String },
    List,
    Open { name: String },
    Write,
    Give { cell: usize, value: Option<i64> },
    Solve,
    Another,
    Verify,
    Count,
    Distinct,
    Sums,
    Repair,
    Generate,
    Worksheet,
}

/// The fields of the page's form that are filled in.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Settings {
    seed: u64,
    seconds: Option<f64>,
    difficulty: Option<String>,
    sum: Option<String>,
    numbers: Option<String>,
    rows: Option<String>,
    sum_column: Option<String>,
    row_names: Option<String>,
}

impl Settings {
    pub fn search(&self) -> Options {
        let limit = self.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Options::default().with_seed(self.seed).with_time_limit(limit)
    }

    pub fn difficulty(&self) -> Difficulty {
        match self.difficulty.as_deref() {
            Some("medium") => Difficulty::Medium,
            Some("hard") => Difficulty::Hard,
            Some("expert") => Difficulty::Expert,
            _ => Difficulty::Easy,
        }
    }

    pub fn reading(&self) -> Result<Reading> {
        let mut reading = Reading::default();
        let sums = self.sum.iter().flat_map(|sums| sums.split(','));
        reading.sums = sums.map(str::parse).collect::<Result<_>>()?;
        if let Some(numbers) = &self.numbers {
            let blame = |failure: Failure| failure.in_setting("numbers");
            reading.numbers = Some(workbench::numbers(numbers).map_err(blame)?);
        }
        match self.rows.as_deref() {
            Some("groups") => reading.shape = Some(Shape::Clusters),
            Some("square") => reading.shape = Some(Shape::Square),
            Some("semimagic") => reading.shape = Some(Shape::Semimagic),
            rows => reading.shared = rows == Some("shared"),
        }
        reading.sum_column = self.sum_column.as_ref().map(|answer| answer == "yes");
        reading.row_names = self.row_names.as_ref().map(|answer| answer == "yes");
        Ok(reading)
    }
}

impl Request {
    /// The text's puzzle, to search in.
    pub fn blank(&self) -> Result<Loaded> {
        load(&self.text, &self.settings.reading()?)
    }

    /// The text's puzzle, with its recorded filling if it names one.
    pub fn recorded(&self) -> Result<Loaded> {
        let mut reading = self.settings.reading()?;
        reading.recorded = true;
        load(&self.text, &reading)
    }

    /// The result that the picture shows, if it shows one.
    pub fn result(&self) -> Result<Option<Puzzle>> {
        let Some(file) = &self.shown else { return Ok(None) };
        let puzzle = Puzzle::from_json(file)?;
        Ok(Some(match &self.filling {
            Some(cells) => puzzle.edit().cells(cells.clone()).build()?,
            None => puzzle,
        }))
    }

    /// The puzzle in the picture.
    pub fn shown(&self) -> Result<Puzzle> {
        self.result()?.map_or_else(|| Ok(self.recorded()?.puzzle), Ok)
    }

    pub fn failed(&self, failure: &Failure) -> Reply {
        let words = Message::from_fn(|it| failure.worded_with(it, |advice| advised(advice, it)));
        let words =
            words.map(|text| text.trim_start_matches(&format!("{AS_PUZZLE_TEXT}: ")).into());
        let mut reply = Reply::new(failure.verdict(), words);
        reply.seconds = failure.stats().map(|stats| stats.seconds);
        // The editor counts in UTF-16.
        let units =
            |bytes: usize| self.text[..self.text.floor_char_boundary(bytes)].encode_utf16().count();
        reply.mark = self.bytes_of(failure).map(|bytes| units(bytes.start)..units(bytes.end));
        reply
    }

    /// The part of the text that is at fault, as closely as it is known.
    fn bytes_of(&self, failure: &Failure) -> Option<Range<usize>> {
        let place = failure.place();
        if failure.verdict() != Verdict::BadInput || place.setting.is_some() {
            return None;
        }
        let line = place.line.and_then(|line| self.text.lines().nth(line.checked_sub(1)?));
        place
            .span
            .clone()
            .or(line.or_else(|| name_in(&self.text)).map(|part| range(&self.text, part)))
    }
}

/// A file name that makes the text puzzle text. The user gave none, so no message shows it.
const AS_PUZZLE_TEXT: &str = "puzzle.chilja";

pub(crate) fn load(text: &str, reading: &Reading) -> Result<Loaded> {
    match name_in(text) {
        // The first line of a puzzle text, half typed, deserves that reader's advice.
        Some(line) if line.contains([':', '=', '+']) => {
            workbench::read(AS_PUZZLE_TEXT, text.as_bytes(), reading, &mut NoFiles)
        }
        Some(name) => workbench::load(name, reading, &mut NoFiles),
        None => workbench::read("", text.as_bytes(), reading, &mut NoFiles),
    }
}

/// The name or expression that is all the text says, comments apart.
pub(crate) fn name_in(text: &str) -> Option<&str> {
    let lines = text.lines().filter_map(|line| line.split('#').next()).map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty());
    let line = lines.next().filter(|_| lines.next().is_none())?;
    (line.starts_with(char::is_alphabetic) && !text::is_puzzle_text(line)).then_some(line)
}
