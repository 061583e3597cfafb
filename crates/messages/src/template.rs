//! The placeholders in a message's text. The macros share this file.

use std::iter;

/// `{name}`, or `{name|first|second}`.
pub struct Placeholder<'a> {
    pub name: &'a str,
    pub forms: Option<[&'a str; 2]>,
}

/// Each stretch of plain text, with the placeholder after it.
pub fn pieces(mut rest: &str) -> impl Iterator<Item = (&str, Option<Placeholder<'_>>)> {
    iter::from_fn(move || {
        let text = Some(rest).filter(|text| !text.is_empty())?;
        let next = text.match_indices('{').find_map(|(start, _)| {
            let (inside, after) = text[start + 1..].split_once('}')?;
            Some((&text[..start], Some(placeholder(inside)?), after))
        });
        let (plain, placeholder, after) = next.unwrap_or((text, None, ""));
        rest = after;
        Some((plain, placeholder))
    })
}

/// Braces round anything else, as in `{3,3,5}`, are plain text.
fn placeholder(inside: &str) -> Option<Placeholder<'_>> {
    let (name, forms) = match inside.split_once('|') {
        Some((name, forms)) => (name, Some(forms.split_once('|')?.into())),
        None => (inside, None),
    };
    let is_name = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_name.then_some(Placeholder { name, forms })
}
