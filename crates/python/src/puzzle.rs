//! A puzzle, and the ways to get one.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use workbench::cover::table::Shape;
use workbench::cover::{Members, Number, Numbers, Scale, Sense, text};
use workbench::{Puzzle, Reading, Sum};

use crate::disk::Disk;
use crate::picture::{Look, form};
use crate::report::{chosen, exception, refusal};
use crate::search::Search;

/// A puzzle as it was understood.
#[pyclass(frozen, module = "chilja._native")]
pub struct Loaded(pub Arc<workbench::Loaded>);

impl From<Puzzle> for Loaded {
    fn from(puzzle: Puzzle) -> Self {
        Self(Arc::new(puzzle.into()))
    }
}

#[pymethods]
impl Loaded {
    fn name(&self) -> &str {
        self.0.puzzle.name()
    }

    fn cells(&self) -> Vec<Option<i64>> {
        self.0.puzzle.cells().to_vec()
    }

    /// The common denominator by which cells and numbers are multiplied, and whether it is written so.
    fn scale(&self) -> (i64, bool) {
        let scale = self.0.puzzle.scale();
        (scale.denominator(), scale.is_fraction())
    }

    /// `None` if they have no end.
    fn numbers(&self) -> Option<Vec<i64>> {
        let Members::Listed(numbers) = self.0.puzzle.pool().members() else { return None };
        Some(numbers.iter().collect())
    }

    fn pool(&self) -> String {
        self.0.puzzle.pool().to_string()
    }

    fn groups(&self) -> Vec<&[usize]> {
        self.0.puzzle.groups().iter().map(|group| group.cells()).collect()
    }

    fn cell_names(&self) -> Vec<String> {
        text::cell_names(&self.0.puzzle)
    }

    fn notes(&self) -> Vec<String> {
        self.0.notes.iter().map(|note| note.text.to_string()).collect()
    }

    fn equals(&self, other: &Self) -> bool {
        self.0.puzzle == other.0.puzzle
    }

    fn with_cells(&self, cells: Vec<Option<Written>>) -> PyResult<Self> {
        let number =
            |cell: &Option<Written>| cell.as_ref().map(|it| it.number("cells")).transpose();
        let cells: Vec<Option<Number>> = cells.iter().map(number).collect::<PyResult<_>>()?;
        let scale = Scale::of(cells.iter().flatten().copied());
        let built = scale.and_then(|scale| self.0.puzzle.at_scale(scale)).and_then(|puzzle| {
            let held = cells.iter().map(|cell| cell.map(|it| puzzle.scale().hold(it)).transpose());
            puzzle.edit().givens(None).cells(held.collect::<Result<_, _>>()?).build()
        });
        Ok(Self(self.0.with_puzzle(built.map_err(|error| exception(error.into()))?).into()))
    }

    fn restated(&self, settings: Settings) -> PyResult<Self> {
        Ok(Self(self.0.restated(&settings.reading()?).map_err(exception)?.into()))
    }

    /// The bytes of a file with this extension.
    fn render(&self, py: Python, extension: &str, look: Look, search: Search) -> PyResult<Vec<u8>> {
        let (loaded, form, look) = (Arc::clone(&self.0), form(extension)?, look.parsed()?);
        search.run(py, move |options| {
            Ok(workbench::render(&loaded.puzzle, form, &look, options)?.bytes)
        })
    }
}

/// A number as `chilja._numbers.written` gives it.
#[derive(FromPyObject)]
pub enum Written {
    Whole(i64),
    Text(String),
}

impl Written {
    pub fn number(&self, setting: &'static str) -> PyResult<Number> {
        match self {
            Self::Whole(whole) => Ok((*whole).into()),
            Self::Text(text) => text
                .parse::<Number>()
                .map_err(|it| refusal(setting, format!("{text}: {}", it.cause()))),
        }
    }
}

#[derive(FromPyObject)]
enum Pool {
    Written(String),
    Listed(Vec<i64>),
}

/// The dictionary that `chilja._puzzle.settings` makes.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    recorded: bool,
    numbers: Option<Pool>,
    sums: Vec<(Option<String>, Written)>,
    minimize: Option<String>,
    maximize: Option<String>,
    group: Vec<usize>,
    on: Option<String>,
    shape: Option<String>,
    shared: bool,
    sum_column: Option<bool>,
    row_names: Option<bool>,
    sheet: Option<String>,
    encoding: Option<String>,
}

impl Settings {
    pub fn reading(self) -> PyResult<Reading> {
        let numbers = self.numbers.map(|pool| match pool {
            Pool::Written(list) => {
                workbench::numbers(&list).map_err(|it| exception(it.in_setting("numbers")))
            }
            Pool::Listed(list) => {
                Numbers::list(list).map(Into::into).map_err(|error| exception(error.into()))
            }
        });
        let mut reading = Reading::default();
        reading.numbers = numbers.transpose()?;
        reading.labelling = self.shape.as_ref().and_then(|name| name.parse().ok());
        let shape = self.shape.filter(|_| reading.labelling.is_none());
        reading.shape = shape.map(|name| chosen("shape", &name, &Shape::NAMED)).transpose()?;
        let sum = |(name, value): (_, Written)| Ok(Sum { name, value: value.number("sum")? });
        reading.sums = self.sums.into_iter().map(sum).collect::<PyResult<_>>()?;
        reading.objective = match (self.minimize, self.maximize) {
            (Some(_), Some(_)) => return Err(refusal("maximize", "a puzzle has one objective")),
            (least, most) => {
                least.map(|it| (Sense::Minimize, it)).or(most.map(|it| (Sense::Maximize, it)))
            }
        };
        (reading.recorded, reading.shared) = (self.recorded, self.shared);
        (reading.group, reading.on, reading.sheet) = (self.group, self.on, self.sheet);
        (reading.sum_column, reading.row_names) = (self.sum_column, self.row_names);
        reading.encoding = self.encoding;
        Ok(reading)
    }
}

/// The puzzle that a name, an expression or a path stands for.
#[pyfunction]
pub fn load(py: Python, argument: PathBuf, settings: Settings) -> PyResult<Loaded> {
    let reading = settings.reading()?;
    let loaded = py.detach(|| workbench::load(argument, &reading, &mut Disk));
    Ok(Loaded(loaded.map_err(exception)?.into()))
}

/// The puzzle in a file's bytes. The `name`'s extension may say what kind of file it is.
#[pyfunction]
pub fn read(py: Python, name: &str, data: &[u8], settings: Settings) -> PyResult<Loaded> {
    let reading = settings.reading()?;
    let loaded = py.detach(|| workbench::read(name, data, &reading, &mut Disk));
    Ok(Loaded(loaded.map_err(exception)?.into()))
}
