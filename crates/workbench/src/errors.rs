//! The libraries' errors as failures: each with its verdict, its place and its cause.

use cover::catalogue::LookupError;
use cover::count::CountError;
use cover::table::{DecodeError, TableError};
use cover::text::TextError;
use cover::{PuzzleError, SolveError, Unverified};
use messages::{Message, area};

use crate::advice::Advice;
use crate::failure::{Failure, Place};
use crate::korean;
use crate::report::Verdict;
use crate::spelling::shortened;

fn bad_input(english: impl ToString, korean: String) -> Failure {
    Failure::bad_input(Message::from_fn(|it| it.pick(english.to_string(), korean.clone())))
}

fn position(line: impl Into<Option<usize>>, column: impl Into<Option<usize>>) -> Place {
    Place { line: line.into(), column: column.into(), ..Place::default() }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        let failure = Self::bad_input(Message::from_fn(|language| error.cause(language)));
        failure.placed(match error {
            PuzzleError::Syntax { line, column, .. } => position(line, column),
            PuzzleError::Invalid { place, .. } => Place { key: Some(place), ..Place::default() },
            _ => Place::default(),
        })
    }
}

impl From<LookupError> for Failure {
    fn from(mut error: LookupError) -> Self {
        let advice = match error {
            LookupError::Expression { column, cause, korean, .. } => {
                return bad_input(cause, korean).placed(position(None, column));
            }
            LookupError::Puzzle(error) => return error.into(),
            LookupError::Unknown { ref mut name, .. } => {
                *name = shortened(name);
                Some(Advice::List)
            }
            _ => None,
        };
        Self::bad_input(Message::from_fn(|language| error.worded(language))).advising(advice)
    }
}

impl From<&TextError> for Failure {
    fn from(error: &TextError) -> Self {
        Self::bad_input(Message::from_fn(|language| {
            let (message, way_out) = (error.cause.message(language), error.cause.advice(language));
            format!("{message}{} {way_out}", language.pick(';', '.'))
        }))
    }
}

impl From<DecodeError> for Failure {
    fn from(error: DecodeError) -> Self {
        let failure = Self::bad_input(error.message());
        match error {
            DecodeError::UnknownEncoding => failure.in_setting("encoding"),
            DecodeError::Binary { .. } | DecodeError::Malformed { .. } => {
                failure.advising([Advice::Encoding])
            }
            _ => failure,
        }
    }
}

impl From<TableError> for Failure {
    fn from(error: TableError) -> Self {
        match error {
            TableError::Puzzle(error) => error.into(),
            TableError::Empty => Self::bad_input(error.message()),
            _ => {
                let (line, column) = error.place();
                let failure = Self::bad_input(error.cause()).placed(position(line, column));
                failure.advising(error.choice().map(Advice::Settle))
            }
        }
    }
}

impl From<polytope::Error> for Failure {
    fn from(error: polytope::Error) -> Self {
        let (cause, line) = match error {
            polytope::Error::Off { line, cause, .. } => (cause, Some(line)),
            _ => (error.to_string(), None),
        };
        Self::bad_input(area!(figure).translate(&cause)).placed(position(line, None))
    }
}

impl From<widget::Error> for Failure {
    fn from(error: widget::Error) -> Self {
        Self::bad_input(error.message())
    }
}

impl From<Unverified> for Failure {
    fn from(error: Unverified) -> Self {
        Self::new(Verdict::Bug, Message::verbatim(error))
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Unverified(error) => error.into(),
            _ => bad_input(error, "이 엔진으로는 이 퍼즐을 풀 수 없습니다".into())
                .advising([Advice::AnyEngine]),
        }
    }
}

impl From<CountError> for Failure {
    fn from(error: CountError) -> Self {
        let cause = Message::from_fn(|it| it.pick(error.to_string(), korean::of_count(&error)));
        match error {
            CountError::Stopped(stop) => Self::stopped(stop),
            CountError::OutOfReach | CountError::PastLimit { .. } => Self::unknown(cause, None),
            CountError::Unsuited(_) => Self::bad_input(cause).in_setting("method"),
            CountError::Indivisible => Self::bad_input(cause).advising([Advice::CountWhole]),
            CountError::Checkpoint(_) => Self::bad_input(cause).in_setting("checkpoint"),
            CountError::Solve(error) => error.into(),
            _ => Self::bad_input(cause),
        }
    }
}
