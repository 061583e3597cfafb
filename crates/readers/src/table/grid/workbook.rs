//! The sheets of `.xlsx`, `.xls` and `.ods` files.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};
use unicode_normalization::UnicodeNormalization;

use super::{Grid, Record, too_many_cells};
use crate::table::error::{TableError, quote};
use crate::table::options::Choice;
use crate::table::token::fold;
use model::limits::MAX_CELLS;

/// The most bytes that a workbook may unpack to.
pub const MAX_UNPACKED_BYTES: u64 = 256 << 20;

/// A row and a column, from 0.
type Place = (u32, u32);

pub(in crate::table) struct Workbook<'a>(Sheets<Cursor<&'a [u8]>>);

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, TableError> {
        if unpacked_size(bytes) > MAX_UNPACKED_BYTES {
            let limit = MAX_UNPACKED_BYTES >> 20;
            let cause = format!("unpacked, the workbook passes the limit of {limit} MiB");
            return Err(TableError::Workbook { cause: cause + "; save the sheet as CSV" });
        }
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map(Self).map_err(|_| {
            TableError::Foreign("a document, an archive, or a locked or damaged workbook")
        })
    }

    pub fn has_several_sheets(&self) -> bool {
        self.0.sheets_metadata().len() > 1
    }

    /// The sheet that is called `wanted`, in any letter case; without that, every visible one.
    pub fn sheets(&self, wanted: Option<&str>) -> Result<Vec<String>, TableError> {
        const MOST_NAMED: usize = 10;
        let all = self.0.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let Some(wanted) = wanted else {
            let visible = all.filter(|sheet| sheet.visible == SheetVisible::Visible);
            return Ok(visible.map(|sheet| sheet.name.clone()).collect());
        };
        let key = |name: &str| name.trim().nfc().collect::<String>().to_lowercase();
        let found = all.clone().find(|sheet| key(&sheet.name) == key(wanted));
        found.map(|sheet| vec![sheet.name.clone()]).ok_or_else(|| {
            let names: Vec<_> = all.take(MOST_NAMED).map(|sheet| quote(&sheet.name)).collect();
            let cause = format!("there is no sheet {}, only {}", quote(wanted), names.join(", "));
            TableError::Mismatch { cause, choice: Choice::Sheet }
        })
    }

    /// The sheet from `A1` on, so that a message's line and column are the sheet's own.
    pub fn grid(&mut self, name: &str) -> Result<Grid, TableError> {
        let mut cells = self.cells(name).map_err(|error| TableError::Workbook {
            cause: format!("sheet {} cannot be read: {error}", quote(name)),
        })?;
        cells.sort_by_key(|&(place, _)| place);
        let height = cells.last().map_or(0, |((row, _), _)| *row as usize + 1);
        let width = cells.iter().map(|((_, column), _)| *column as usize + 1).max().unwrap_or(0);
        if height.saturating_mul(width) > MAX_CELLS {
            return Err(too_many_cells(height));
        }
        let mut cells = cells.into_iter().peekable();
        let mut record = |row: usize| {
            let mut fields = vec![String::new(); width];
            while let Some(((_, column), value)) = cells.next_if(|((at, _), _)| *at as usize == row)
            {
                fields[column as usize] = match value {
                    Data::DateTime(_) => "date".into(),
                    value => fold(&value.to_string()).into_owned(),
                };
            }
            Record::new(row + 1, fields)
        };
        Ok(Grid { records: (0..height).map(&mut record).collect(), is_spaced: false })
    }

    fn cells(&mut self, name: &str) -> Result<Vec<(Place, Data)>, calamine::Error> {
        let mut cells = Vec::new();
        // Read cell by cell where the format allows, since a range fills in every empty one.
        if let Sheets::Xlsx(book) = &mut self.0 {
            let mut reader = book.worksheet_cells_reader(name)?;
            while let Some(cell) = reader.next_cell()? {
                let value = Data::from(cell.get_value().clone());
                cells.extend((value != Data::Empty).then(|| (cell.get_position(), value)));
            }
        } else {
            let range = self.0.worksheet_range(name)?;
            let (top, left) = range.start().unwrap_or_default();
            let placed = |(row, column, value): (usize, usize, &Data)| {
                ((top + row as u32, left + column as u32), value.clone())
            };
            cells.extend(range.used_cells().map(placed));
        }
        Ok(cells)
    }
}

/// Counts to just past the limit. It unpacks to do so, since the sizes in an archive may be false.
fn unpacked_size(bytes: &[u8]) -> u64 {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else {
        return bytes.len() as u64;
    };
    let mut left = MAX_UNPACKED_BYTES + 1;
    for index in 0..archive.len() {
        if let Ok(entry) = archive.by_index(index) {
            let mut entry = entry.take(left);
            // A damaged entry counts as far as it goes.
            let _ = io::copy(&mut entry, &mut io::sink());
            left = entry.limit();
        }
    }
    MAX_UNPACKED_BYTES + 1 - left
}
