//! The languages in which labels, faults and errors are worded.

pub use messages::Language;

/// One message in each language.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Words {
    /// In English.
    pub english: String,
    /// In Korean.
    pub korean: String,
}

/// [`Words`] from two format strings, the English first.
#[macro_export]
macro_rules! words {
    ($english:literal, $korean:literal $(,)?) => {
        $crate::Words { english: format!($english), korean: format!($korean) }
    };
}
