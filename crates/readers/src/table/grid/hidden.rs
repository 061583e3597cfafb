//! The rows and columns that a sheet hides. `calamine` reads their cells, but does not tell them.

use std::io::{BufReader, Cursor};
use std::ops::RangeInclusive;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// Runs of rows and of columns, from 1.
#[derive(Default)]
pub(super) struct Hidden {
    pub rows: Vec<RangeInclusive<u32>>,
    pub columns: Vec<RangeInclusive<u32>>,
}

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

impl Hidden {
    /// What an `.xlsx` or `.ods` file hides of a sheet.
    pub fn of(workbook: &[u8], sheet: &str) -> Self {
        let mut hidden = Self::default();
        if let Ok(mut archive) = ZipArchive::new(Cursor::new(workbook)) {
            hidden.add_xlsx(&mut archive, sheet);
            hidden.add_ods(&mut archive, sheet);
        }
        hidden
    }

    fn add_xlsx(&mut self, archive: &mut Archive, sheet: &str) -> Option<()> {
        let mut look_up = |part, (key, value): (&str, &str), wanted| {
            let mut found = None;
            for_each_tag(archive, part, |tag| {
                if found.is_none() && attribute(tag, key).as_deref() == Some(value) {
                    found = attribute(tag, wanted);
                }
            });
            found
        };
        let id = look_up("xl/workbook.xml", ("name", sheet), "id")?;
        let target = look_up("xl/_rels/workbook.xml.rels", ("Id", &id), "Target")?;
        let part = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), Into::into);
        let mut row: u32 = 0;
        for_each_tag(archive, &part, |tag| {
            let is_hidden = || matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"));
            match tag.local_name().as_ref() {
                "row" => {
                    row = number(tag, "r").unwrap_or(row.saturating_add(1));
                    self.rows.extend(is_hidden().then_some(row..=row));
                }
                "col" if is_hidden() => {
                    let ends = number(tag, "min").zip(number(tag, "max"));
                    self.columns.extend(ends.map(|(first, last)| first..=last));
                }
                _ => {}
            }
        })
    }

    fn add_ods(&mut self, archive: &mut Archive, sheet: &str) -> Option<()> {
        let (mut is_wanted, mut rows, mut columns) = (false, 0_u32, 0_u32);
        for_each_tag(archive, "content.xml", |tag| {
            let (runs, passed, repeats) = match tag.local_name().as_ref() {
                "table" => return is_wanted = attribute(tag, "name").as_deref() == Some(sheet),
                "table-row" if is_wanted => (&mut self.rows, &mut rows, "number-rows-repeated"),
                "table-column" if is_wanted => {
                    (&mut self.columns, &mut columns, "number-columns-repeated")
                }
                _ => return,
            };
            let first = passed.saturating_add(1);
            *passed = passed.saturating_add(number(tag, repeats).unwrap_or(1));
            let is_hidden = attribute(tag, "visibility").is_some_and(|it| it != "visible");
            runs.extend(is_hidden.then_some(first..=*passed));
        })
    }
}

fn for_each_tag(
    archive: &mut Archive,
    part: &str,
    mut visit: impl FnMut(&BytesStart),
) -> Option<()> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(archive.by_name(part).ok()?));
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) | Event::Empty(tag) => visit(&tag),
            Event::Eof => return Some(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|it| it.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn number(tag: &BytesStart, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}
