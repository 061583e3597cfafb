//! What a puzzle is called and where it comes from.

use serde::{Deserialize, Serialize};

/// A puzzle's other names and its origin. None of it bears on the solutions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct About {
    /// The name in hangul.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hangul: Option<String>,
    /// The name in hanja.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hanja: Option<String>,
    /// How the recorded filling was obtained, such as `transcribed` or `repaired`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provenance: Option<String>,
    /// Where the recorded filling was taken from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// Whose work it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credit: Option<String>,
    /// Anything else that a reader should know.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// What makes a generated puzzle again: its diagram, grade and seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
}
