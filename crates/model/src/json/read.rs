//! Reads a puzzle file.

use std::fmt;

use messages::{area, message};
use serde::Deserialize;
use serde::de::{Deserializer, Error, IgnoredAny, MapAccess, Visitor};

use super::groups::ReadGroup;
use super::meant::{check_own_keys, is_near};
use super::own::{FORMAT_2_KEYS, OwnKeys, OwnValue};
use super::values::{Index, List, Object, Pool, Whole};
use crate::error::FORMAT_VERSION;
use crate::{About, Group, Layout, Numbers, Puzzle, PuzzleError, Target};

struct Document {
    chilja: Whole,
    name: Option<String>,
    numbers: Pool,
    cells: List<Option<Whole>>,
    givens: Option<List<(Index, Whole)>>,
    groups: List<ReadGroup>,
    super_groups: Option<Vec<Index>>,
    layout: Option<Object<Layout>>,
    about: Option<Object<About>>,
    own_keys: OwnKeys,
}

/// What these keys mean depends on the version, which may stand after them: they are read apart.
#[derive(Default, Deserialize)]
struct Format2Keys {
    cell_names: Option<List<String>>,
    allowed: Option<List<(Index, Pool)>>,
}

#[derive(Deserialize)]
struct VersionOnly {
    chilja: u64,
}

impl Puzzle {
    /// Reads a puzzle file.
    pub fn from_json(text: &str) -> Result<Self, PuzzleError> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        match serde_json::from_str::<Document>(text) {
            Ok(document) => document.into_puzzle(text),
            // A newer format may have any shape, so its version is the better message.
            Err(error) => Err(match serde_json::from_str(text) {
                Ok(Object(VersionOnly { chilja })) if chilja > FORMAT_VERSION => {
                    PuzzleError::NewerFormat(chilja)
                }
                _ => syntax_error(error),
            }),
        }
    }
}

impl Document {
    fn into_puzzle(mut self, text: &str) -> Result<Puzzle, PuzzleError> {
        let is_format_2 = check_version(self.chilja)? == 2;
        let (groups, layout) = (self.groups.map(|it| it.0), self.layout.map(|it| it.0));
        let mut added = Format2Keys::default();
        if !is_format_2 {
            check_format_1(&groups, layout.as_ref())?;
        } else if FORMAT_2_KEYS.iter().filter_map(|key| self.own_keys.remove(*key)).count() > 0 {
            added = serde_json::from_str(text).map_err(syntax_error)?;
        }
        let numbers = match self.numbers {
            Pool::Range(range) => Numbers::range(range.from.0, range.to.0)?,
            Pool::List(list) if is_format_2 => Numbers::list(list.map(|value| value.0))?,
            Pool::List(list) => Numbers::list(list.map(|value| value.0))?.without_repeats()?,
        };
        let allowed = added.allowed.into_iter().flat_map(|list| list.0).enumerate();
        let mut builder = Puzzle::builder(self.name.unwrap_or_default(), numbers)
            .cells(self.cells.map(|cell| cell.map(|value| value.0)))
            .cell_names(added.cell_names.map(|names| names.0))
            .givens(self.givens.map(|list| list.map(|(cell, value)| (cell.0, value.0))))
            .allowed(allowed.map(allowed_entry).collect::<Result<_, _>>()?)
            .groups(groups)
            .super_groups(self.super_groups.into_iter().flatten().map(|size| size.0).collect())
            .layout(layout)
            .about(self.about.map(|it| it.0).unwrap_or_default());
        builder.draft.own_keys = self.own_keys;
        let puzzle = if is_format_2 { builder.spare_numbers() } else { builder }.build()?;
        check_own_keys(&puzzle)?;
        Ok(puzzle)
    }
}

fn allowed_entry(
    (index, (cell, numbers)): (usize, (Index, Pool)),
) -> Result<(usize, Numbers), PuzzleError> {
    let numbers = match numbers {
        Pool::Range(range) => Numbers::between(range.from.0, range.to.0),
        Pool::List(list) => Numbers::list(list.map(|value| value.0)),
    };
    numbers.map(|numbers| (cell.0, numbers)).map_err(|error| match error {
        PuzzleError::Invalid { cause, .. } => {
            PuzzleError::Invalid { place: format!("allowed[{index}]"), cause }
        }
        other => other,
    })
}

fn check_format_1(groups: &[Group], layout: Option<&Layout>) -> Result<(), PuzzleError> {
    let place = match groups.iter().position(|group| group.extras.is_some()) {
        Some(index) => match (groups[index].target(), groups[index].family()) {
            (Target::Named(_) | Target::Range { .. }, _) => format!("groups[{index}].sum"),
            (_, Some(_)) => format!("groups[{index}].family"),
            (_, None) => format!("groups[{index}].residues"),
        },
        None if layout.is_some_and(Layout::needs_format_2) => "layout".into(),
        None => return Ok(()),
    };
    Err(PuzzleError::invalid(place, message!(puzzle.needs_format_2)))
}

fn check_version(Whole(version): Whole) -> Result<u64, PuzzleError> {
    match u64::try_from(version) {
        Ok(known @ 1..=FORMAT_VERSION) => Ok(known),
        Ok(newer @ 1..) => Err(PuzzleError::NewerFormat(newer)),
        _ => Err(PuzzleError::invalid("chilja", message!(puzzle.not_format_version, version))),
    }
}

fn syntax_error(error: serde_json::Error) -> PuzzleError {
    let (line, column) = (error.line(), error.column());
    let message = error.to_string();
    let cause = message.trim_end_matches(&format!(" at line {line} column {column}"));
    let cause = cause.replace("EOF while parsing", "the file ends in the middle of");
    PuzzleError::Syntax { line, column: column.max(1), cause: area!(json).translate(&cause) }
}

// Not derived, since `#[serde(flatten)]` parses the numbers under the user's keys.
impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(DocumentVisitor)
    }
}

struct DocumentVisitor;

impl<'de> Visitor<'de> for DocumentVisitor {
    type Value = Document;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a puzzle: an object in curly brackets")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Document, A::Error> {
        let (mut chilja, mut numbers, mut cells, mut groups) = (None, None, None, None);
        let (mut name, mut givens, mut tower, mut layout, mut about) = Default::default();
        let mut own_keys = OwnKeys::new();
        while let Some(key) = input.next_key::<String>()? {
            match key.as_str() {
                "chilja" => read_once(&mut input, &key, &mut chilja)?,
                "name" => read_once(&mut input, &key, &mut name)?,
                "numbers" => read_once(&mut input, &key, &mut numbers)?,
                "cells" => read_once(&mut input, &key, &mut cells)?,
                "givens" => read_once(&mut input, &key, &mut givens)?,
                "groups" => read_once(&mut input, &key, &mut groups)?,
                "super_groups" => read_once(&mut input, &key, &mut tower)?,
                "layout" => read_once(&mut input, &key, &mut layout)?,
                "about" => read_once(&mut input, &key, &mut about)?,
                // `solve --json` adds these. They describe one run, so the next does not carry them.
                "status" | "stats" => _ = input.next_value::<IgnoredAny>()?,
                _ => {
                    let value = OwnValue::new(input.next_value()?).map_err(Error::custom)?;
                    own_keys.insert(key, value);
                }
            }
        }
        let missing = |key: &'static str| match own_keys.keys().find(|it| is_near(it, key)) {
            Some(typed) => Error::custom(format!("missing field `{key}`; write it for `{typed}`")),
            None => Error::missing_field(key),
        };
        Ok(Document {
            chilja: chilja.ok_or_else(|| missing("chilja"))?,
            name: name.flatten(),
            numbers: numbers.ok_or_else(|| missing("numbers"))?,
            cells: cells.ok_or_else(|| missing("cells"))?,
            givens: givens.flatten(),
            groups: groups.ok_or_else(|| missing("groups"))?,
            super_groups: tower.flatten(),
            layout: layout.flatten(),
            about: about.flatten(),
            own_keys,
        })
    }
}

fn read_once<'de, A: MapAccess<'de>, T: Deserialize<'de>>(
    input: &mut A,
    key: &str,
    slot: &mut Option<T>,
) -> Result<(), A::Error> {
    if slot.is_some() {
        return Err(Error::custom(format!("duplicate field `{key}`")));
    }
    *slot = Some(input.next_value()?);
    Ok(())
}
