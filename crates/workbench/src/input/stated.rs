//! The lines in which a text states what a [`Reading`] would: `sum: 17` in puzzle text, and comments
//! such as `# as: square` above a table or a graph.

use std::borrow::Cow;

use cover::graph::Labelling;
use cover::table::Shape;
use cover::text;
use messages::message;

use super::reading::{Reading, Sum};
use crate::failure::{Failure, Place, Result};
use crate::spelling::shortened;

/// One such line.
struct Line<'a> {
    number: usize,
    typed: &'a str,
    setting: Setting<'a>,
}

enum Setting<'a> {
    Sums(Vec<Sum>),
    As(&'a str),
    SumColumn(bool),
    RowNames(bool),
}

/// Has `read` read the text without those lines, and with their settings where `reading` is silent.
pub(super) fn read_as_stated<T>(
    whole: &str,
    reading: &Reading,
    read: impl FnOnce(&str, &Reading) -> Result<T>,
) -> Result<T> {
    let (lines, text) = stated_lines(whole);
    let (mut reading, mut blamed) = (reading.clone(), Vec::new());
    let has_sums = !reading.sums.is_empty();
    let has_form = reading.shape.is_some() || reading.labelling.is_some();
    for Line { number, setting, .. } in lines {
        let name = match setting {
            Setting::Sums(sums) if !has_sums => {
                reading.sums.extend(sums);
                "sum"
            }
            Setting::As(form) if !has_form => {
                set_form(&mut reading, form).map_err(|failure| on_line(failure, number))?;
                "shape"
            }
            Setting::SumColumn(yes) if reading.sum_column.is_none() => {
                reading.sum_column = Some(yes);
                "sum_column"
            }
            Setting::RowNames(yes) if reading.row_names.is_none() => {
                reading.row_names = Some(yes);
                "row_names"
            }
            _ => continue,
        };
        blamed.push((name, number));
    }
    read(&text, &reading).map_err(|failure| {
        match blamed.iter().rfind(|(name, _)| failure.place().setting == Some(name)) {
            Some(&(_, number)) => on_line(failure, number),
            None => failure,
        }
    })
}

/// The lines, and the text with spaces for them, so that every place in it stays.
fn stated_lines(whole: &str) -> (Vec<Line<'_>>, Cow<'_, str>) {
    let end = if whole.contains('\n') { '\n' } else { '\r' };
    let numbered = || (1..).zip(whole.split(end).map(str::trim_end));
    let is_puzzle_text = |text: &str| text::is_puzzle_text(text) || text::opens_with_shape(text);
    let sum_line = |(number, typed): (usize, &'_ str)| {
        let value = typed.strip_prefix("sum:")?.split('#').next()?;
        Some((number, Setting::Sums(sums(value)?)))
    };
    let in_text = numbered().filter_map(|line| Some((line.1, sum_line(line)?)));
    let in_text: Vec<_> =
        in_text.map(|(typed, (number, setting))| Line { number, typed, setting }).collect();
    let rest = without(whole, &in_text);
    if !in_text.is_empty() && is_puzzle_text(&rest) {
        return (in_text, rest);
    }
    let above = numbered().take_while(|(_, line)| {
        line.is_empty() || ["#", "```", "sep="].iter().any(|it| line.starts_with(it))
    });
    let comments =
        above.filter_map(|(number, typed)| Some(Line { number, typed, setting: comment(typed)? }));
    let comments: Vec<_> = comments.collect();
    let is_kind = |form: &str| form.parse::<Labelling>().is_ok();
    let is_graph =
        comments.iter().any(|line| matches!(line.setting, Setting::As(form) if is_kind(form)));
    if comments.is_empty() || !is_graph && is_puzzle_text(whole) || whole.contains("\"chilja\":") {
        return (Vec::new(), whole.into());
    }
    let rest = without(whole, &comments);
    (comments, rest)
}

fn comment(line: &str) -> Option<Setting<'_>> {
    // A spreadsheet that saves the table again pads the line.
    let (key, value) =
        line.strip_prefix('#')?.trim_end_matches([',', ';', '\t']).split_once(':')?;
    let yes = || ["no", "yes"].iter().position(|it| *it == value.trim()).map(|it| it == 1);
    match key.trim() {
        "sum" => sums(value).map(Setting::Sums),
        "as" => Some(Setting::As(value.trim())),
        "sum-column" => yes().map(Setting::SumColumn),
        "row-names" => yes().map(Setting::RowNames),
        _ => None,
    }
}

fn sums(list: &str) -> Option<Vec<Sum>> {
    // Anything else is a group in a family that is called `sum`.
    let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let sum =
        |it: &str| it.parse().ok().filter(|sum: &Sum| sum.name.as_deref().is_none_or(is_name));
    list.split(',').map(sum).collect()
}

fn set_form(reading: &mut Reading, form: &str) -> Result<()> {
    match form {
        _ if let Some(named) = Shape::NAMED.iter().find(|it| it.0 == form) => {
            reading.shape = Some(named.1);
        }
        "shared" => reading.shared = true,
        _ => {
            let kinds = Labelling::names();
            let unknown = || message!(replies.unknown_form, form = shortened(form), kinds);
            reading.labelling = Some(form.parse().map_err(|_| Failure::bad_input(unknown()))?);
        }
    }
    Ok(())
}

fn without<'a>(whole: &'a str, lines: &[Line]) -> Cow<'a, str> {
    let mut text = Cow::Borrowed(whole);
    for Line { typed, .. } in lines {
        let start = typed.as_ptr().addr() - whole.as_ptr().addr();
        text.to_mut().replace_range(start..start + typed.len(), &" ".repeat(typed.len()));
    }
    text
}

/// The fault is then the line's, and no flag's.
fn on_line(failure: Failure, line: usize) -> Failure {
    failure.placed(Place { line: Some(line), ..Place::default() })
}
