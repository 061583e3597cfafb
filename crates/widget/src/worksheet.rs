//! Puzzles as pages to print in black and white, with the answers on pages of their own.

use askama::Template;
use cover::Puzzle;
use rustc_hash::FxHashSet;

use crate::error::check_size;
use crate::layout::incidence::Incidence;
use crate::picture::drawing::Drawing;
use crate::picture::stage::Stage;
use crate::picture::style::Style;
use crate::picture::wording::signed;
use crate::scene::{Group, Shape};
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
    let mut document = Document { name: "", tasks: Vec::new(), answer_pages: Vec::new() };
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
    rule: [String; 2],
    diagram: Option<Drawing>,
    free_numbers: Vec<String>,
}

struct AnswerPage<'a> {
    is_shared: bool,
    answers: Vec<(Label<'a>, Drawing)>,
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

        let (scene, diagrams) = pages_of(puzzle)?;
        let pages = with_trays(diagrams, puzzle);
        let count = pages.len();
        for (index, (diagram, free_numbers)) in pages.into_iter().enumerate() {
            let (label, title, rule) = (label(index, count), scene.title(), rule(&scene));
            self.tasks.push(Task { label, title, rule, diagram, free_numbers });
        }

        let givens = cells.iter().enumerate().filter_map(|(cell, value)| Some((cell, (*value)?)));
        let filled =
            puzzle.edit().cells(answer.cells().to_vec()).givens(Some(givens.collect())).build()?;
        let (_, diagrams) = pages_of(&filled)?;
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

/// The puzzle's diagram, cut into pages if it has more clusters than one can hold.
fn pages_of(puzzle: &Puzzle) -> Result<(Scene, Vec<Drawing>), Error> {
    let incidence = Incidence::of(puzzle);
    let (placement, in_rows) = layout::on_paper(puzzle, &incidence, COLUMNS)?;
    let scene = Scene::placed(puzzle, &incidence, placement, &Options::default());
    let stage = Stage::new(&scene);
    let whole = picture::diagram(&stage, &Style::PENCIL);
    let pages = match stage.spots.get(COLUMNS) {
        Some(second_row) if in_rows => {
            let (top, pitch) = (stage.spots[0].at.y, second_row.at.y - stage.spots[0].at.y);
            whole.cut(top - 0.45 * pitch, pitch * ROWS as f64)
        }
        _ => vec![whole],
    };
    Ok((scene, pages))
}

/// Adds the numbers still to be placed: under the diagram, or on further pages.
fn with_trays(diagrams: Vec<Drawing>, puzzle: &Puzzle) -> Vec<(Option<Drawing>, Vec<String>)> {
    let used: FxHashSet<i64> = puzzle.cells().iter().flatten().copied().collect();
    let free: Vec<String> =
        puzzle.numbers().iter().filter(|number| !used.contains(number)).map(signed).collect();
    let mut pages: Vec<_> =
        diagrams.into_iter().map(|diagram| (Some(diagram), Vec::new())).collect();
    match &mut pages[..] {
        [(_, tray)] if free.len() <= SMALL_TRAY => *tray = free,
        _ => {
            let width = free.iter().map(String::len).max().unwrap_or(0).max(3) + 2;
            pages.extend(free.chunks(TRAY_PAGE / width).map(|numbers| (None, numbers.to_vec())));
        }
    }
    pages
}

/// What to do, in English and Korean.
fn rule(scene: &Scene) -> [String; 2] {
    let is_line = |group: &Group| group.shape == Shape::Line;
    let (what, korean_what) = match scene.groups_overlap() {
        false => ("cluster", "묶음"),
        true if scene.view.tiles && scene.cells.color.iter().any(Option::is_some) => {
            ("row, column and shaded diagonal", "가로줄, 세로줄, 색칠한 대각선")
        }
        true if scene.view.tiles => ("row and column", "가로줄과 세로줄"),
        true if scene.groups.iter().all(is_line) => ("line", "줄"),
        true if scene.groups.iter().any(Group::circles_its_center) => {
            ("line, and every ring with its centre,", "줄과 각 고리(가운데 수 포함)")
        }
        true => ("outlined group", "테두리로 이은 묶음"),
    };
    let (sum, korean_sum) = match scene.common_sum() {
        Some(sum) => (signed(sum), format!("{}입니다", signed(sum))),
        None if scene.groups.iter().all(|group| group.sum.is_none()) => {
            ("the same sum".into(), "모두 같습니다".into())
        }
        None => ("the sum beside it".into(), "옆에 적힌 수입니다".into()),
    };
    [
        format!("Write each free number in one blank, so that every {what} adds up to {sum}."),
        format!("남은 수를 빈칸에 한 번씩 넣으세요. 각 {korean_what}의 합은 {korean_sum}."),
    ]
}
