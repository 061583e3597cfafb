//! How pictures look, and bare figures.

use pyo3::prelude::*;
use workbench::Form;

use crate::disk::Disk;
use crate::report::{exception, parsed, refusal};

/// The layout, colours, theme and families of `chilja._picture.look`.
#[derive(FromPyObject)]
pub struct Look(String, String, String, Vec<String>);

impl Look {
    pub fn parsed(self) -> PyResult<workbench::Look> {
        let mut look = workbench::Look::default();
        look.options.arrangement = parsed("layout", &self.0)?;
        look.options.coloring = parsed("color", &self.1)?;
        look.options.theme = parsed("theme", &self.2)?;
        look.show = self.3;
        Ok(look)
    }
}

pub fn form(extension: &str) -> PyResult<Form> {
    Form::from_extension(extension).ok_or_else(|| {
        let known = "json, chilja, mzn, txt, csv, md, off, html, svg or png";
        refusal("path", format!("the extension {extension:?} is not {known}"))
    })
}

/// A figure by its name, its Coxeter diagram or the path of an OFF file.
#[pyclass(frozen, module = "chilja._native")]
pub struct Figure(workbench::Figure);

#[pymethods]
impl Figure {
    #[new]
    fn new(py: Python, name: &str, dual: bool) -> PyResult<Self> {
        let figure = py.detach(|| {
            let figure = workbench::Figure::load(name, &mut Disk)?;
            if dual { figure.dual() } else { Ok(figure) }
        });
        figure.map(Self).map_err(exception)
    }

    fn render(&self, py: Python, extension: &str, look: Look) -> PyResult<Vec<u8>> {
        let (form, look) = (form(extension)?, look.parsed()?);
        Ok(py.detach(|| self.0.render(form, &look)).map_err(exception)?.bytes)
    }
}
