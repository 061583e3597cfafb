//! What the page is told. Every sentence is there in both languages.

use std::ops::Range;

use serde::Serialize;
use workbench::{Advice, Language, Note, Report, Verdict};

/// More lines than this would bury the outcome.
const MOST_DETAILS: usize = 40;

#[derive(Default, Serialize)]
pub(crate) struct Phrase {
    en: String,
    ko: String,
}

impl Phrase {
    pub fn new(english: impl Into<String>, korean: impl Into<String>) -> Self {
        Self { en: english.into(), ko: korean.into() }
    }

    pub fn from_fn<T: Into<String>>(words: impl Fn(Language) -> T) -> Self {
        Self::new(words(Language::English), words(Language::Korean))
    }
}

/// `web/src/engine.js` describes the fields.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reply {
    verdict: &'static str,
    pub words: Phrase,
    details: Vec<Phrase>,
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
    pub fn new(verdict: Verdict, words: Phrase) -> Self {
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
        Self::new(report.verdict(), Phrase::from_fn(|language| report.worded(language)))
    }

    pub fn of_text(text: String) -> Self {
        Self { text: Some(text), ..Self::new(Verdict::Yes, Phrase::default()) }
    }

    pub fn with_details(mut self, details: impl IntoIterator<Item = Phrase>) -> Self {
        let mut details = details.into_iter();
        self.details.extend(details.by_ref().take(MOST_DETAILS));
        self.details.extend(details.next().map(|_| Phrase::new("…", "…")));
        self
    }

    /// Adds what was assumed in reading the puzzle.
    pub fn with_notes(self, notes: &[Note]) -> Self {
        self.with_details(notes.iter().map(|note| Phrase::from_fn(|it| note.text.worded(it))))
    }
}

/// The advice in terms of the page's own controls.
pub(crate) fn advised(advice: Advice, language: Language) -> String {
    let (english, korean) = match advice {
        Advice::Settle(_) => {
            ("Settings, below, can decide it.", "아래의 설정에서 정할 수 있습니다.")
        }
        Advice::List => ("The gallery has every name.", "모든 이름은 퍼즐 모음에 있습니다."),
        Advice::Estimate => {
            ("The command line can estimate it.", "명령줄에서는 어림셈을 할 수 있습니다.")
        }
        _ => return advice.worded(language),
    };
    language.pick(english, korean).to_owned()
}
