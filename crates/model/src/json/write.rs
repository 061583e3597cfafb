//! Writes a puzzle file: a key a line, and a group a line.

use std::io;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::ser::Formatter;

use crate::numbers::Form;
use crate::{About, Group, Numbers, Puzzle, Target};

impl Puzzle {
    /// Writes the puzzle file, in many small pieces: pass a buffered writer.
    pub fn write_json(&self, mut output: impl io::Write) -> io::Result<()> {
        let lines = Lines::default();
        self.serialize(&mut serde_json::Serializer::with_formatter(&mut output, lines))?;
        output.write_all(b"\n")
    }

    /// The puzzle file as a string.
    pub fn to_json(&self) -> String {
        let mut bytes = Vec::new();
        self.write_json(&mut bytes).expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("JSON is UTF-8")
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let mut map = output.serialize_map(None)?;
        map.serialize_entry("chilja", &self.format())?;
        map.serialize_entry("name", &self.name)?;
        optional(&mut map, "about", Some(&self.about).filter(|&it| *it != About::default()))?;
        map.serialize_entry("numbers", &self.numbers)?;
        map.serialize_entry("cells", self.cells())?;
        optional(&mut map, "cell_names", self.cell_names())?;
        optional(&mut map, "givens", self.givens())?;
        optional(&mut map, "allowed", Some(self.allowed()).filter(|it| !it.is_empty()))?;
        map.serialize_entry("groups", self.groups())?;
        optional(&mut map, "super_groups", Some(&self.super_groups).filter(|it| !it.is_empty()))?;
        optional(&mut map, "layout", self.layout())?;
        for (key, value) in &self.own_keys {
            map.serialize_entry(key, value)?;
        }
        map.end()
    }
}

impl Serialize for Numbers {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            &Form::Range { from, to } => Range { from, to }.serialize(output),
            Form::List { written, .. } => output.collect_seq(written.iter()),
        }
    }
}

impl Serialize for Group {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let mut map = output.serialize_map(None)?;
        map.serialize_entry("cells", self.cells())?;
        match self.target() {
            Target::Common => {}
            Target::Exact(sum) => map.serialize_entry("sum", &sum)?,
            Target::Named(name) => map.serialize_entry("sum", name)?,
            Target::Range { from, to } => map.serialize_entry("sum", &Range { from, to })?,
        }
        optional(&mut map, "center", self.center())?;
        optional(&mut map, "name", self.name())?;
        optional(&mut map, "family", self.family())?;
        optional(&mut map, "residues", self.residues())?;
        map.end()
    }
}

#[derive(serde::Serialize)]
struct Range {
    from: i64,
    to: i64,
}

fn optional<M: SerializeMap>(
    map: &mut M,
    key: &str,
    value: Option<impl Serialize>,
) -> Result<(), M::Error> {
    value.map_or(Ok(()), |value| map.serialize_entry(key, &value))
}

/// Starts a line for each key of the document, and for each object in one of its lists.
#[derive(Default)]
struct Lines {
    depth: usize,
    list_holds_objects: bool,
}

impl Formatter for Lines {
    fn begin_object<W: ?Sized + io::Write>(&mut self, output: &mut W) -> io::Result<()> {
        self.depth += 1;
        let is_listed = self.depth == 3;
        self.list_holds_objects |= is_listed;
        output.write_all(if is_listed { b"\n    {" } else { b"{" })
    }

    fn end_object<W: ?Sized + io::Write>(&mut self, output: &mut W) -> io::Result<()> {
        self.depth -= 1;
        output.write_all(if self.depth == 0 { b"\n}" } else { b"}" })
    }

    fn begin_array<W: ?Sized + io::Write>(&mut self, output: &mut W) -> io::Result<()> {
        self.depth += 1;
        output.write_all(b"[")
    }

    fn end_array<W: ?Sized + io::Write>(&mut self, output: &mut W) -> io::Result<()> {
        self.depth -= 1;
        let ends_lines = self.depth == 1 && std::mem::take(&mut self.list_holds_objects);
        output.write_all(if ends_lines { b"\n  ]" } else { b"]" })
    }

    fn begin_object_key<W: ?Sized + io::Write>(
        &mut self,
        output: &mut W,
        first: bool,
    ) -> io::Result<()> {
        output.write_all(match (self.depth, first) {
            (1, true) => b"\n  ",
            (1, false) => b",\n  ",
            (_, true) => b"",
            (_, false) => b", ",
        })
    }

    fn begin_object_value<W: ?Sized + io::Write>(&mut self, output: &mut W) -> io::Result<()> {
        output.write_all(b": ")
    }
}
