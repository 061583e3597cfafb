//! Rows that label their own parts, as programs print them: `center=2, ring=[7, 24], sum=33`.

use super::header::{Label, label};

const RING_WORDS: [&str; 7] =
    ["peripheral", "peripherals", "ring", "others", "numbers", "주변", "주변수"];

/// The labels that stand before a number in every row. One row alone may be named `middle`.
pub(super) struct Labels<'a>(Vec<&'a str>);

impl<'a> Labels<'a> {
    pub fn of(mut rows: impl Iterator<Item = &'a str>) -> Self {
        const MOST: usize = 4;
        let first = rows.next().unwrap_or_default();
        let is_label = |word: &&str| {
            matches!(label(word), Some(Label::Center | Label::Sum))
                || RING_WORDS.iter().any(|ring| ring.eq_ignore_ascii_case(word))
        };
        let words = first.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let mut words: Vec<&str> = words.filter(is_label).take(MOST).collect();
        for row in std::iter::once(first).chain(rows) {
            words.retain(|word| around(row, word).is_some());
        }
        Self(words)
    }

    /// The row without its labels, and with `=` for a sum's label or an arrow.
    pub fn remove(&self, row: &str) -> Option<String> {
        let has_arrow = row.contains("->") || row.contains("=>") || row.contains('→');
        if self.0.is_empty() && !has_arrow {
            return None;
        }
        let mut row = row.replace("->", "=").replace("=>", "=").replace('→', "=");
        for word in &self.0 {
            let Some((before, after)) = around(&row, word) else { continue };
            let follows_numbers = before.contains(|c: char| c.is_ascii_digit());
            row = match label(word) {
                Some(Label::Sum) if follows_numbers => {
                    let before = before.trim_end_matches([' ', ',', ';', '(', '=']);
                    format!("{before} = {}", after.trim_end_matches([')', ' ']))
                }
                Some(Label::Sum) => continue,
                _ => format!("{before}{after}"),
            };
        }
        Some(row)
    }
}

/// The text on both sides of `word` and its `:` or `=`, if a number or a list follows it.
fn around<'a>(row: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let (before, after) = row.split_once(word)?;
    let after = after.trim_start_matches([' ', ':', '=']);
    let is_labelled = after.starts_with(|c: char| c.is_ascii_digit() || "[({?".contains(c));
    is_labelled.then_some((before, after))
}
