//! Everything that chilja says, in English and Korean.
//!
//! The folder `text` has a JSON file for each area, in which a key holds the English and then the
//! Korean. `{count}` stands for a value, and `{count|a|b}` for the form that suits it: in English
//! the singular or the plural, and in Korean the particle after a consonant or after a vowel.
//!
//! ```json
//! "faults": ["{count} {count|fault|faults}", "오류 {count}개"]
//! ```
//!
//! The files are read while a crate is compiled, and only by the crates that name them. The pages
//! fill in the same placeholders, in `widget/web/src/text/messages.js`.

mod area;
mod language;
mod message;
mod template;

pub use area::Area;
pub use language::Language;
pub use message::{Message, Value};
#[doc(hidden)]
pub use messages_macros::{entries, templates};

/// The [`Message`] `area.key`, with a [`Value`] for each placeholder. A name alone stands for the
/// variable of that name.
///
/// ```
/// use messages::{Language, message};
/// let count = 2;
/// assert_eq!(message!(viewer.faults, count).to_string(), "2 faults");
/// assert_eq!(message!(viewer.faults, count = 1).worded(Language::Korean), "오류 1개");
/// ```
///
/// A wrong key does not compile, nor does a value too few or too many.
///
/// ```compile_fail
/// messages::message!(viewer.fautls, count = 1);
/// ```
///
/// ```compile_fail
/// messages::message!(viewer.faults);
/// ```
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($area:ident . $key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::fill(
            $crate::templates!($area $key $($name)*),
            &[$((stringify!($name), &$crate::message!(@value $name $($value)?))),*],
        )
    };
}

/// The [`Area`] of this name.
#[macro_export]
macro_rules! area {
    ($area:ident) => {
        $crate::Area($crate::entries!($area))
    };
}
