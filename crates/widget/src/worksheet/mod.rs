//! Puzzles as pages to print in black and white, with the answers on pages of their own.

mod rules;

use askama::Template;
use cover::Puzzle;
use messages::{Message, message};
use rustc_hash::FxHashMap;

use self::rules::Rules;
use crate::error::check_size;
use crate::layout::incidence::Incidence;
use crate::math::Flat;
use crate::numerals::signed;
use crate::picture::drawing::{Drawing, Mark, Text, width_of};
use crate::picture::stage::Stage;
use crate::picture::style::Style;
use crate::{Error, Options, Scene, layout, picture};

/// A page holds this many columns and rows of clusters, with cells large enough to write in.
const COLUMNS: usize = 5;
const ROWS: usize = 5;
/// The answers to puzzles of up to this many cells go four to a page.
const SMALL_ANSWER: usize = 100;
/// More free numbers than fit under a diagram get pages of their own.
const SMALL_TRAY: usize = 60;
/// How many characters' worth of free numbers fill such a page.
const TRAY_PAGE: usize = 2_200;
/// The same two limits for sums that are written out, both in characters.
const FEW_SUMS: usize = 1_100;
const SUMS_PAGE: usize = 2_800;

/// One puzzle of a set of [`worksheets`].
#[derive(Clone, Debug)]
pub struct Sheet {
    id: String,
    puzzle: Puzzle,
    answer: Puzzle,
}

impl Sheet {
    /// A puzzle with blanks, and the same puzzle filled in. Both are printed under `id`.
    pub fn new(id: impl Into<String>, puzzle: Puzzle, answer: Puzzle) -> Self {
        Self { id: id.into(), puzzle, answer }
    }
}

/// One HTML document that prints on A4 or Letter: a page for each puzzle, then the answers.
///
/// ```
/// let answer = cover::catalogue::recorded("nakseo")?;
/// let mut cells = answer.cells().to_vec();
/// cells[..3].fill(None);
/// let puzzle = answer.edit().cells(cells).build()?;
/// let html = widget::worksheets(&[widget::Sheet::new("top-row", puzzle, answer)])?;
/// assert!(html.contains("top-row"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As [`Scene::new`], and if an answer has more or fewer cells than its puzzle.
pub fn worksheets(sheets: &[Sheet]) -> Result<String, Error> {
    let headings = Headings {
        name: message!(worksheet.name),
        free_numbers: message!(worksheet.free_numbers),
        answers: message!(worksheet.answers),
        answer_key: message!(worksheet.answer_key),
    };
    let mut document = Document { name: "", headings, tasks: Vec::new(), answer_pages: Vec::new() };
    for (index, sheet) in sheets.iter().enumerate() {
        document.name = sheet.puzzle.name();
        document.add(index + 1, sheet)?;
    }
    document.render().map_err(|error| Error::Render(error.to_string()))
}

#[derive(Template)]
#[template(path = "worksheets.html")]
struct Document<'a> {
    name: &'a str,
    headings: Headings,
    tasks: Vec<Task<'a>>,
    answer_pages: Vec<AnswerPage<'a>>,
}

/// Which sheet a page belongs to.
struct Label<'a> {
    number: usize,
    id: &'a str,
    /// Such as `2/5`, or empty where the sheet is one page.
    part: String,
}

/// One page for a pupil.
struct Task<'a> {
    label: Label<'a>,
    title: String,
    instruction: Message,
    content: Content,
}

#[derive(Default)]
struct Content {
    diagram: Option<Drawing>,
    sums: Vec<String>,
    free_numbers: Vec<String>,
}

struct AnswerPage<'a> {
    is_shared: bool,
    answers: Vec<(Label<'a>, Drawing)>,
}

/// The words that every sheet has.
struct Headings {
    name: Message,
    free_numbers: Message,
    answers: Message,
    answer_key: Message,
}

impl<'a> Document<'a> {
    fn add(&mut self, number: usize, sheet: &'a Sheet) -> Result<(), Error> {
        let Sheet { id, puzzle, answer } = sheet;
        let cells = puzzle.cells();
        check_size(cells.len())?;
        if answer.cells().len() != cells.len() {
            return Err(Error::WrongLength { numbers: answer.cells().len(), cells: cells.len() });
        }
        let label = |index: usize, count: usize| {
            let part = if count > 1 { format!("{}/{count}", index + 1) } else { String::new() };
            Label { number, id, part }
        };

        let (scene, in_rows) = on_paper(puzzle)?;
        let Rules { instruction, lines, labels } = Rules::of(puzzle, &scene);
        let pages = paginate(diagrams(&scene, in_rows, &labels), lines, free_numbers(puzzle));
        let count = pages.len();
        for (index, content) in pages.into_iter().enumerate() {
            let (label, instruction) = (label(index, count), instruction.clone());
            self.tasks.push(Task { label, title: scene.title(), instruction, content });
        }

        let givens = cells.iter().enumerate().filter_map(|(cell, value)| Some((cell, (*value)?)));
        let filled =
            puzzle.edit().cells(answer.cells().to_vec()).givens(Some(givens.collect())).build()?;
        let diagrams = diagrams(&on_paper(&filled)?.0, in_rows, &[]);
        let (count, is_shared) = (diagrams.len(), cells.len() <= SMALL_ANSWER);
        for (index, diagram) in diagrams.into_iter().enumerate() {
            let answer = (label(index, count), diagram);
            match self.answer_pages.last_mut() {
                Some(page) if is_shared && page.is_shared && page.answers.len() < 4 => {
                    page.answers.push(answer)
                }
                _ => self.answer_pages.push(AnswerPage { is_shared, answers: vec![answer] }),
            }
        }
        Ok(())
    }
}

/// The puzzle laid out to be written on, and whether that is in plain rows of clusters.
fn on_paper(puzzle: &Puzzle) -> Result<(Scene, bool), Error> {
    let incidence = Incidence::of(puzzle);
    let (placement, in_rows) = layout::on_paper(puzzle, &incidence, COLUMNS)?;
    Ok((Scene::placed(puzzle, &incidence, placement, &Options::default()), in_rows))
}

/// The diagram with small labels in its blanks, cut into pages if one cannot hold its clusters.
fn diagrams(scene: &Scene, in_rows: bool, labels: &[(usize, String)]) -> Vec<Drawing> {
    let stage = Stage::new(scene);
    let mut whole = picture::diagram(&stage, &Style::PENCIL);
    for (cell, label) in labels {
        let node = stage.node(*cell);
        let size = node.radius * (1.1 / width_of(label)).min(0.42);
        let at = node.at - Flat::y() * node.radius * if scene.view.tiles { 0.9 } else { 0.6 };
        whole.marks.push(Mark::Text(Text::new(at, label, size, Style::PENCIL.quiet)));
    }
    match stage.spots.get(COLUMNS) {
        Some(second_row) if in_rows => {
            let (top, pitch) = (stage.spots[0].at.y, second_row.at.y - stage.spots[0].at.y);
            whole.cut(top - 0.45 * pitch, pitch * ROWS as f64)
        }
        _ => vec![whole],
    }
}

/// The numbers still to be placed, each as often as it is left.
fn free_numbers(puzzle: &Puzzle) -> Vec<String> {
    let mut used = FxHashMap::<i64, isize>::default();
    puzzle.cells().iter().flatten().for_each(|&number| *used.entry(number).or_default() += 1);
    let is_free = |number: &i64| {
        used.get_mut(number).is_none_or(|copies| {
            *copies -= 1;
            *copies < 0
        })
    };
    puzzle.numbers().iter().filter(is_free).map(signed).collect()
}

/// Puts the sums and the free numbers under the diagram, or on further pages.
fn paginate(diagrams: Vec<Drawing>, mut sums: Vec<String>, mut free: Vec<String>) -> Vec<Content> {
    let width = |items: &[String], gap| {
        items.iter().map(|item| item.chars().count()).max().unwrap_or(0).max(3) + gap
    };
    let (sum_width, number_width) = (width(&sums, 6), width(&free, 2));
    let page = |diagram| Content { diagram: Some(diagram), ..Content::default() };
    let mut pages: Vec<_> = diagrams.into_iter().map(page).collect();
    if let [only] = &mut pages[..] {
        if sums.len() * sum_width <= FEW_SUMS {
            only.sums = std::mem::take(&mut sums);
        }
        if free.len() <= SMALL_TRAY {
            only.free_numbers = std::mem::take(&mut free);
        }
    }
    let of_sums = |sums: &[String]| Content { sums: sums.to_vec(), ..Content::default() };
    let of_free = |free: &[String]| Content { free_numbers: free.to_vec(), ..Content::default() };
    pages.extend(sums.chunks(SUMS_PAGE.div_ceil(sum_width)).map(of_sums));
    pages.extend(free.chunks(TRAY_PAGE / number_width).map(of_free));
    pages
}
