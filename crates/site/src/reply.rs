//! What the page is told. Every sentence is there in both languages.

use std::ops::Range;

use messages::{Message, message};
use serde::Serialize;
use workbench::{Advice, Language, Note, Report, Verdict};

/// More lines than this would bury the outcome.
const MOST_DETAILS: usize = 40;

/// `web/src/engine.js` describes the fields.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reply {
    verdict: &'static str,
    pub words: Message,
    details: Vec<Message>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Range<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Cells>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    pub is_edit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    pub entries: Vec<Entry>,
}

#[derive(Serialize)]
pub(crate) struct Cells {
    pub names: Vec<String>,
    pub values: Vec<Option<i64>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Entry {
    pub name: String,
    pub hangul: Option<String>,
    pub is_classic: bool,
}

impl Reply {
    pub fn new(verdict: Verdict, words: Message) -> Self {
        let verdict = match verdict {
            Verdict::Yes => "yes",
            Verdict::No => "no",
            Verdict::BadInput => "bad-input",
            Verdict::Bug => "bug",
            _ => "unknown",
        };
        Self { verdict, words, ..Self::default() }
    }

    pub fn of(report: &impl Report) -> Self {
        Self::new(report.verdict(), report.message())
    }

    pub fn of_text(text: String) -> Self {
        Self { text: Some(text), ..Self::new(Verdict::Yes, Message::default()) }
    }

    pub fn with_details(mut self, details: impl IntoIterator<Item = Message>) -> Self {
        let mut details = details.into_iter();
        self.details.extend(details.by_ref().take(MOST_DETAILS));
        self.details.extend(details.next().map(|_| Message::verbatim("…")));
        self
    }

    /// Adds what was assumed in reading the puzzle.
    pub fn with_notes(self, notes: &[Note]) -> Self {
        self.with_details(notes.iter().map(|note| note.text.clone()))
    }
}

/// The advice in terms of the page's own controls.
pub(crate) fn advised(advice: Advice, language: Language) -> String {
    let message = match advice {
        Advice::Settle(_) => message!(replies.see_settings),
        Advice::List => message!(replies.see_gallery),
        Advice::Estimate => message!(replies.see_command_line),
        _ => return advice.worded(language),
    };
    message.worded(language).to_owned()
}
