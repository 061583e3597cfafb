//! Text in aligned columns. Hangul and hanja take two terminal cells each, and styles none.

use std::fmt::{self, Display};

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

/// Rows of text, displayed indented and with every column as wide as its widest entry.
#[derive(Default)]
pub struct Columns {
    rows: Vec<Vec<String>>,
    right_aligned: Vec<usize>,
}

impl Columns {
    /// Columns of which those at these indices hold numbers and so line up on the right.
    pub fn right_aligning(columns: impl IntoIterator<Item = usize>) -> Self {
        Self { rows: Vec::new(), right_aligned: columns.into_iter().collect() }
    }

    pub fn row(&mut self, entries: impl IntoIterator<Item = impl Display>) {
        self.rows.push(entries.into_iter().map(|entry| entry.to_string()).collect());
    }

    fn widths(&self) -> Vec<usize> {
        let mut widths = vec![0; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &self.rows {
            for (widest, entry) in widths.iter_mut().zip(row) {
                *widest = width(entry).max(*widest);
            }
        }
        widths
    }
}

impl Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths = self.widths();
        for row in &self.rows {
            let mut line = String::new();
            for (column, entry) in row.iter().enumerate() {
                let padding = " ".repeat(widths[column] - width(entry));
                let on_the_right = self.right_aligned.contains(&column);
                let (left, right) =
                    if on_the_right { (&padding, entry) } else { (entry, &padding) };
                line.extend(["  ", left, right]);
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

fn width(entry: &str) -> usize {
    strip_str(entry).map(str::width).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_and_numbers_line_up() {
        let mut columns = Columns::right_aligning([1]);
        columns.row(["칠자", "7"]);
        columns.row(["pi", "833"]);
        assert_eq!(columns.to_string(), "  칠자    7\n  pi    833\n");
    }
}
