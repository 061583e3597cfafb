//! An error in puzzle text, with its place.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use messages::{Message, message};
use winnow::error::ParserError;
use winnow::stream::Offset;

use super::{Cause, Expected};
use model::Language;

/// A cause, at a slice of the text.
#[derive(Debug)]
pub(super) struct Slip<'a> {
    pub at: &'a str,
    pub cause: Cause,
}

impl Cause {
    pub(super) fn at(self, at: &str) -> Slip<'_> {
        Slip { at, cause: self }
    }
}

impl<'a> ParserError<&'a str> for Slip<'a> {
    type Inner = Self;

    fn from_input(input: &&'a str) -> Self {
        Cause::Expected(Expected::End).at(input)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

/// Why a text is no puzzle: where, what, and a way out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextError {
    /// The line, from 1.
    pub line: usize,
    /// The column, in characters from 1.
    pub column: usize,
    /// The bytes of the text that are at fault. It is empty where something is missing.
    pub span: Range<usize>,
    /// What is wrong.
    pub cause: Cause,
    /// The start of the line, up to a little past the span.
    excerpt: Box<str>,
    /// The span's bytes within the excerpt.
    marked: Range<usize>,
}

impl TextError {
    pub(super) fn new(text: &str, Slip { at, cause }: Slip) -> Self {
        const BYTES_PAST: usize = 200;
        let start = at.offset_from(&text);
        let started = lines(text).enumerate().take_while(|(_, it)| it.offset_from(&text) <= start);
        let (index, line) = started.last().unwrap_or((0, text));
        let from = (start - line.offset_from(&text)).min(line.len());
        let excerpt = &line[..line.floor_char_boundary(from + BYTES_PAST)];
        Self {
            line: index + 1,
            column: line[..from].chars().count() + 1,
            span: start..start + at.len(),
            cause,
            excerpt: excerpt.into(),
            marked: from..(from + at.len()).min(excerpt.len()),
        }
    }

    /// The place, the cause and the way out, on one line.
    pub fn message(&self) -> Message {
        let place = message!(common.line_and_column, line = self.line, column = self.column);
        message!(common.at, place, cause = self.cause.with_advice())
    }

    /// The error as a compiler shows one: the line with the place marked, without colours.
    pub fn diagnostic(&self, path: &str, language: Language) -> String {
        let worded = |message: Message| message.worded(language).to_owned();
        let snippet = Snippet::source(&*self.excerpt).line_start(self.line).path(path);
        let report = Level::ERROR
            .with_name(worded(message!(text.error)))
            .primary_title(worded(self.cause.message()))
            .element(snippet.annotation(AnnotationKind::Primary.span(self.marked.clone())))
            .element(
                Level::HELP
                    .with_name(worded(message!(text.help)))
                    .message(worded(self.cause.advice())),
            );
        Renderer::plain().render(&[report])
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for TextError {}

/// The lines of a text, whatever ends them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']))
}
