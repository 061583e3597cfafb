//! Reports as JSON, and failures as the package's exceptions.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use serde::Serialize;
use workbench::{Failure, Language, Message, Report, Verdict};

/// A report's JSON, and its sentence.
pub type Worded = (String, String);

pub fn json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

pub fn worded(report: &impl Report) -> PyResult<Worded> {
    Ok((json(report)?, report.worded(Language::English)))
}

pub fn exception(failure: Failure) -> PyErr {
    if failure.verdict() == Verdict::Bug {
        return PyRuntimeError::new_err(failure.to_string());
    }
    let made = Python::attach(|py| {
        let excerpt = failure.excerpt().map(Message::to_string);
        let errors = py.import("chilja._errors")?;
        errors.call_method1("from_report", (json(&failure)?, excerpt)).map(PyErr::from_value)
    });
    made.unwrap_or_else(|error| error)
}

/// Bad input in a keyword argument.
pub fn refusal(setting: &'static str, cause: impl Display) -> PyErr {
    exception(Failure::bad_input(Message::verbatim(cause)).in_setting(setting))
}

pub fn parsed<T: FromStr<Err: Display>>(setting: &'static str, text: &str) -> PyResult<T> {
    text.parse().map_err(|error| refusal(setting, error))
}

/// The choice that has this name.
pub fn chosen<T: Copy>(setting: &'static str, name: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let found = choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1);
    found.ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        refusal(setting, format!("{name:?} is not one of {}", names.join(", ")))
    })
}
