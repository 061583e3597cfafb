//! MiniZinc's lists, sets, strings and comments.

use std::fmt::{self, Display, Formatter};

use model::Numbers;
use model::lowered::Table;

/// A list goes on to a new line once it is this long, in bytes.
const WIDTH: usize = 64;

/// Any text as a comment, which runs to the end of the line.
pub(super) struct Comment<T>(pub(super) T);

/// Any text as a string.
pub(super) struct Quoted<T>(pub(super) T);

impl<T: Display> Display for Comment<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "% {}", one_line(&self.0))
    }
}

impl<T: Display> Display for Quoted<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", one_line(&self.0).replace('\\', r"\\").replace('"', "\\\""))
    }
}

fn one_line(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() || c.is_whitespace(), " ")
}

/// Whether a name can be part of an identifier, and cannot pass for an index there.
pub(super) fn is_word(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

pub(super) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", wrapped(items, ","))
}

pub(super) fn set(numbers: &Numbers) -> String {
    if numbers.is_consecutive() {
        return format!("{}..{}", numbers.least(), numbers.greatest());
    }
    format!("{{{}}}", wrapped(Table::Identity.values(numbers), ","))
}

/// The items, each but the last followed by `separator`, on as many lines as they need.
pub(super) fn wrapped(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for item in items {
        if text.len() - line_start > WIDTH {
            text.extend([separator, "\n  "]);
            line_start = text.len();
        } else if !text.is_empty() {
            text.extend([separator, " "]);
        }
        text += &item.to_string();
    }
    text
}
