//! `chilja list`.

use std::io::{self, Write};

use cover::catalogue::{self, Entry, Kind};
use cover::{About, Group, Pi};
use serde::Serialize;

use crate::console::style::{bold, dim};
use crate::console::{Columns, Console};
use crate::failure::{Exit, Result};
use crate::files::Files;

#[derive(clap::Args)]
pub struct Args {
    /// Only the puzzles with this in one of their names, romanised, in hangul or in hanja
    filter: Option<String>,
    /// Only this part of the catalogue
    #[arg(long)]
    kind: Option<KindName>,
    /// Only the diagrams whose recorded filling was obtained so
    #[arg(long, value_name = "HOW", value_parser = ["transcribed", "re-read", "repaired", "solver"])]
    provenance: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum KindName {
    /// gakdeuk and its extensions
    Family,
    /// Diagrams whose groups share no cell
    Separate,
    /// Diagrams whose groups share cells
    Shared,
    /// Squares
    Square,
}

#[derive(Serialize)]
struct Item<'a> {
    name: &'a str,
    #[serde(flatten)]
    about: &'a About,
    aliases: &'a [String],
    kind: Kind,
    cells: usize,
    groups: usize,
    /// Absent where the groups' sums differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pi: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    arrangement: Option<&'a str>,
}

pub fn run(args: &Args, console: &Console, _files: &mut Files) -> Result<Exit> {
    let entries = catalogue::entries();
    let items: Vec<Item> = entries.iter().filter(|entry| args.admits(entry)).map(item).collect();
    if items.is_empty() {
        console.note("nothing in the catalogue matches; `chilja list` shows all of it");
    }
    console.answer(&items, |out| write_list(out, &items, items.len() == entries.len()))?;
    Ok(Exit::Success)
}

impl Args {
    fn admits(&self, entry: &Entry) -> bool {
        let kind = self.kind.map(|kind| match kind {
            KindName::Family => Kind::Family,
            KindName::Separate => Kind::Separate,
            KindName::Shared => Kind::Shared,
            KindName::Square => Kind::Square,
        });
        let provenance = &entry.puzzle.about().provenance;
        self.filter.as_ref().is_none_or(|text| entry.matches(text))
            && kind.is_none_or(|kind| kind == entry.kind)
            && (self.provenance.is_none() || self.provenance == *provenance)
    }
}

fn item(entry: &Entry) -> Item<'_> {
    let (puzzle, groups) = (&entry.puzzle, entry.puzzle.groups());
    let first_sum = groups.first().and_then(Group::sum);
    Item {
        name: puzzle.name(),
        about: puzzle.about(),
        aliases: &entry.aliases,
        kind: entry.kind,
        cells: puzzle.cells().len(),
        groups: groups.len(),
        sum: first_sum.filter(|_| groups.iter().all(|group| group.sum() == first_sum)),
        pi: Pi::of(puzzle).map(|pi| pi.to_string()),
        arrangement: entry.arrangement.as_deref(),
    }
}

fn write_list(out: &mut dyn Write, items: &[Item], is_whole: bool) -> io::Result<()> {
    for part in items.chunk_by(|a, b| a.kind == b.kind) {
        let heading = match part[0].kind {
            Kind::Family => "Choi's seven-each diagram and its extensions",
            Kind::Separate => "Gusuryak: separate groups",
            Kind::Shared => "Gusuryak: groups that share cells",
            _ => "Gusuryak: squares",
        };
        let mut columns = Columns::right_aligning([3, 4, 5]);
        columns.row(["name", "hangul", "hanja", "cells", "groups", "sum", "filling"].map(dim));
        for Item { name, about, cells, groups, sum, .. } in part {
            let text = |field: &Option<String>| field.clone().unwrap_or_default();
            columns.row([
                name.to_string(),
                text(&about.hangul),
                text(&about.hanja),
                cells.to_string(),
                groups.to_string(),
                sum.map_or("several".into(), |sum| sum.to_string()),
                text(&about.provenance),
            ]);
        }
        writeln!(out, "{}\n{columns}", bold(heading))?;
    }
    if is_whole {
        writeln!(out, "{}", bold("In any size"))?;
        writeln!(
            out,
            "  pi(p,q)  tortoise(n)  honeycomb(n)  square(n)  star(n)  magic(FIGURE, faces)\n"
        )?;
    }
    if items.iter().any(|item| item.about.provenance.is_some()) {
        let credit = "Fillings from gg582/gusuryak-translation, checked by program and not against the print.";
        writeln!(out, "{}", dim(credit))?;
    }
    Ok(())
}
