//! All the messages of one file.

use serde::{Serialize, Serializer};

use crate::Message;
use crate::message::Value;
use crate::template::pieces;

/// An area's keys, each with its English and its Korean. Serde writes it as a page's script reads it.
#[derive(Clone, Copy, Debug)]
pub struct Area(#[doc(hidden)] pub &'static [(&'static str, [&'static str; 2])]);

impl Area {
    /// The message that reads like this in English, for words that come from a file or from a
    /// library that knows no other language. Any other text stays as it is.
    ///
    /// So does what stands for a placeholder, unless the placeholder's name ends in `term`.
    pub fn translate(self, text: &str) -> Message {
        let matches =
            self.0.iter().filter_map(|&(_, pair)| Some((pair, values_in(text, pair[0])?)));
        // The closest match leaves the least to its placeholders.
        let left = |values: &[(&str, &str)]| values.iter().map(|it| it.1.len()).sum::<usize>();
        let Some((pair, values)) = matches.min_by_key(|(_, values)| left(values)) else {
            return Message::verbatim(text);
        };
        let value = |&(name, text): &(&'static str, &str)| match name.ends_with("term") {
            true => (name, self.translate(text)),
            false => (name, Message::verbatim(text)),
        };
        let values: Vec<_> = values.iter().map(value).collect();
        Message::fill(
            pair,
            &values.iter().map(|(name, it)| (*name, it as &dyn Value)).collect::<Vec<_>>(),
        )
    }

    /// The same for a text that is made of several such messages, and perhaps of other words.
    pub fn translate_within(self, text: &str) -> Message {
        Message::from_fn(|language| {
            let replace = |text: String, (_, pair): &(_, [&str; 2])| {
                text.replace(pair[0], pair[language as usize])
            };
            self.0.iter().fold(text.to_owned(), replace)
        })
    }
}

/// What each placeholder stands for, if the text is the template filled in.
fn values_in<'a>(
    mut text: &'a str,
    template: &'static str,
) -> Option<Vec<(&'static str, &'a str)>> {
    let (mut values, mut waiting) = (Vec::new(), None);
    for (plain, placeholder) in pieces(template) {
        let (value, rest) = match (waiting, &placeholder) {
            (None, _) => ("", text.strip_prefix(plain)?),
            (Some(_), Some(_)) => text.split_once(plain)?,
            (Some(_), None) => (text.strip_suffix(plain)?, ""),
        };
        values.extend(waiting.map(|name| (name, value)));
        (text, waiting) = (rest, placeholder.map(|it| it.name));
    }
    values.extend(waiting.map(|name| (name, text)));
    (waiting.is_some() || text.is_empty()).then_some(values)
}

impl Serialize for Area {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_map(self.0.iter().copied())
    }
}
