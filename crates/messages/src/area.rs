//! All the messages of one file.

use serde::{Serialize, Serializer};

use crate::Message;

/// An area's keys, each with its English and its Korean. Serde writes it as a page's script reads it.
#[derive(Clone, Copy, Debug)]
pub struct Area(#[doc(hidden)] pub &'static [(&'static str, [&'static str; 2])]);

impl Area {
    /// The message whose English is this text, for words that files keep in English. Any other
    /// text is the user's, and stays as it is.
    pub fn translate(self, text: &str) -> Message {
        let known = self.0.iter().find(|(_, [english, _])| *english == text);
        Message::from_fn(|language| known.map_or(text, |(_, pair)| pair[language as usize]))
    }
}

impl Serialize for Area {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_map(self.0.iter().copied())
    }
}
