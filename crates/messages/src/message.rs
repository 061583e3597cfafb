//! One thing said in each language, and the values that can go into it.

use std::borrow::Cow;
use std::fmt::{self, Display};

use crate::Language;
use crate::template::pieces;

/// Something said, in English and in Korean. It is displayed in English.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Message {
    #[serde(rename = "en")]
    english: String,
    #[serde(rename = "ko")]
    korean: String,
}

impl Message {
    /// Text that is the same in each language, such as a user's name for a cell.
    pub fn verbatim(text: impl Display) -> Self {
        Self::from_fn(|_| text.to_string())
    }

    /// A library's or the system's own account of an error, which Korean leaves out.
    pub fn english_only(detail: impl Display) -> Self {
        Self { english: detail.to_string(), korean: String::new() }
    }

    /// What `words` gives for each language.
    pub fn from_fn<T: Into<String>>(words: impl Fn(Language) -> T) -> Self {
        Self { english: words(Language::English).into(), korean: words(Language::Korean).into() }
    }

    /// The parts in a row, with `separator` between them.
    pub fn join<T: Value>(parts: impl IntoIterator<Item = T>, separator: impl Value) -> Self {
        let parts: Vec<T> = parts.into_iter().collect();
        Self::from_fn(|language| {
            let parts: Vec<_> = parts.iter().map(|part| part.text(language)).collect();
            parts.join(&separator.text(language))
        })
    }

    /// The message with the same change made in each language.
    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self::from_fn(|language| change(self.worded(language)))
    }

    /// This and then another sentence, with a full stop between them if it lacks one.
    #[must_use]
    pub fn and(self, next: &Self) -> Self {
        let stop = |text: &str| if text.ends_with(['.', '?']) { "" } else { "." };
        Self::join([&self.map(|text| format!("{text}{}", stop(text))), next], " ")
    }

    /// The message in a language.
    pub fn worded(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Korean => &self.korean,
        }
    }

    /// What [`message!`](crate::message!) expands to. A value is never read as a template.
    #[doc(hidden)]
    pub fn fill(templates: [&str; 2], values: &[(&str, &dyn Value)]) -> Self {
        Self::from_fn(|language| {
            let mut text = String::new();
            for (plain, placeholder) in pieces(templates[language as usize]) {
                text += plain;
                let Some(placeholder) = placeholder else { continue };
                let named = values.iter().find(|(name, _)| *name == placeholder.name);
                let value = named.map(|(_, value)| value.text(language)).unwrap_or_default();
                text += placeholder.forms.map_or(&value, |forms| language.form(&value, forms));
            }
            text
        })
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.english)
    }
}

/// What can stand for a placeholder: a number, text, or another message.
///
/// Not everything that can be displayed is one, so that an error's English cannot slip into a
/// Korean sentence unnoticed.
pub trait Value {
    /// The value as a sentence in this language writes it.
    fn text(&self, language: Language) -> Cow<'_, str>;
}

impl Value for Message {
    fn text(&self, language: Language) -> Cow<'_, str> {
        self.worded(language).into()
    }
}

impl<T: Value + ?Sized> Value for &T {
    fn text(&self, language: Language) -> Cow<'_, str> {
        (**self).text(language)
    }
}

/// Nothing is written for `None`.
impl<T: Value> Value for Option<T> {
    fn text(&self, language: Language) -> Cow<'_, str> {
        self.as_ref().map(|value| value.text(language)).unwrap_or_default()
    }
}

macro_rules! same_in_each_language {
    ($($kind:ty),*) => {$(
        impl Value for $kind {
            fn text(&self, _: Language) -> Cow<'_, str> {
                self.to_string().into()
            }
        }
    )*};
}

same_in_each_language!(str, String, Box<str>, Cow<'_, str>, char);
same_in_each_language!(u8, u16, u32, u64, u128, usize, i32, i64, i128, f64);
