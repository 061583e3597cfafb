//! The smallest parts of puzzle text, as people type them. Each parser skips the blanks before it.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfkc};
use winnow::combinator::{alt, not, opt, peek, preceded, repeat, terminated};
use winnow::error::ErrMode;
use winnow::token::{one_of, take_while};
use winnow::{ModalResult, Parser};

use super::error::Slip;
pub(super) use super::error::lines;
use super::{Cause, Expected};
use model::Numbers;
use model::limits::{MAX_CELLS, MAX_NAME_CHARS, MAX_NUMBER};

pub(super) type Parsed<'a, T> = ModalResult<T, Slip<'a>>;
pub(super) type Error<'a> = ErrMode<Slip<'a>>;

/// The ASCII character for which a full-width or typographic one stands.
pub(super) fn fold(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '−' | '–' | '‐' | '‑' | '—' => '-',
        '×' | '✕' | '·' | '⋅' | '∗' => '*',
        '÷' => '/',
        '、' => ',',
        '〜' | '∼' => '~',
        '≤' | '≦' | '≥' | '≧' | '≠' => '<',
        '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' => '^',
        _ => c,
    }
}

pub(super) fn is_minus(c: char) -> bool {
    fold(c) == '-'
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

pub(super) fn continues_name(c: char) -> bool {
    fold(c) == '_' || c.is_alphanumeric() && fold(c) != '^' || is_combining_mark(c)
}

pub(super) fn trimmed(text: &str) -> &str {
    text.trim_matches(is_blank)
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split(['#', '＃']).next().unwrap_or(line)
}

/// The one form of a name, however a keyboard or a system encoded it.
pub(super) fn normal(name: &str) -> Cow<'_, str> {
    if name.is_ascii() || is_nfkc(name) { name.into() } else { name.nfkc().collect() }
}

pub(super) fn refuse<T>(cause: Cause, at: &str) -> Parsed<'_, T> {
    Err(ErrMode::Cut(cause.at(at)))
}

/// The word or the character that comes next.
pub(super) fn next_token(input: &str) -> &str {
    let rest = input.trim_start_matches(is_blank);
    let word = rest.find(|c| !continues_name(c)).unwrap_or(rest.len());
    &rest[..word.max(rest.ceil_char_boundary(1))]
}

/// Makes it an error that `parser` does not match.
pub(super) fn required<'a, T>(
    expected: Expected,
    mut parser: impl Parser<&'a str, T, Error<'a>>,
) -> impl Parser<&'a str, T, Error<'a>> {
    move |input: &mut &'a str| match opt(parser.by_ref()).parse_next(input)? {
        Some(found) => Ok(found),
        None => refuse(Cause::Expected(expected), next_token(input)),
    }
}

pub(super) fn blanks<'a>(input: &mut &'a str) -> Parsed<'a, ()> {
    take_while(0.., is_blank).void().parse_next(input)
}

/// One of these characters, in any width.
pub(super) fn sign<'a>(signs: &'static str) -> impl Parser<&'a str, &'a str, Error<'a>> {
    preceded(blanks, one_of(move |c| signs.contains(fold(c))).take())
}

/// A name, as it was typed.
pub(super) fn name<'a>(input: &mut &'a str) -> Parsed<'a, &'a str> {
    let letters = (one_of(char::is_alphabetic), take_while(0.., continues_name));
    let name = preceded(blanks, letters.take()).parse_next(input)?;
    short_enough(name)
}

pub(super) fn short_enough(name: &str) -> Parsed<'_, &str> {
    if name.len() > MAX_NAME_CHARS / 8 && normal(name).chars().count() > MAX_NAME_CHARS {
        return refuse(Cause::LongName, name);
    }
    Ok(name)
}

pub(super) fn keyword<'a>(words: &'static [&str]) -> impl Parser<&'a str, &'a str, Error<'a>> {
    let letters = preceded(blanks, take_while(1.., char::is_alphabetic));
    letters.verify(move |word: &str| words.iter().any(|it| normal(word).eq_ignore_ascii_case(it)))
}

/// The `..` of a range.
pub(super) fn dots<'a>(input: &mut &'a str) -> Parsed<'a, &'a str> {
    let dots = take_while(2..=3, |c| fold(c) == '.');
    preceded(blanks, alt((dots, sign("~…‥⋯")))).parse_next(input)
}

/// A whole number of magnitude up to `limit`.
pub(super) fn number<'a>(limit: i64) -> impl Parser<&'a str, i64, Error<'a>> {
    let digits = || take_while(1.., |c| fold(c).is_ascii_digit());
    move |input: &mut &'a str| {
        let fraction = opt((one_of(|c| fold(c) == '.'), digits()));
        let whole = (opt(sign("+-")), digits(), fraction).with_taken();
        let ((sign, digits, fraction), typed) = preceded(blanks, whole).parse_next(input)?;
        if fraction.is_some() {
            return refuse(Cause::NotWhole, typed);
        }
        let mut digits = digits.chars().map(|digit| i64::from(fold(digit) as u8 - b'0'));
        match digits.try_fold(0_i64, |value, digit| value.checked_mul(10)?.checked_add(digit)) {
            Some(value) if value <= limit => {
                Ok(if sign.is_some_and(|sign| sign.starts_with(is_minus)) { -value } else { value })
            }
            _ => refuse(Cause::TooLarge, typed),
        }
    }
}

/// A number, and the end of its range if it starts one.
pub(super) fn run<'a>(limit: i64) -> impl Parser<&'a str, (i64, Option<i64>), Error<'a>> {
    move |input: &mut &'a str| {
        let end = opt(preceded(dots, required(Expected::Number, number(limit))));
        match preceded(blanks, (number(limit), end).with_taken()).parse_next(input)? {
            ((from, Some(to)), typed) if to < from => refuse(Cause::EmptyRange, typed),
            (run, _) => Ok(run),
        }
    }
}

/// Numbers and ranges, as in `44, 8, 8, 1..3`.
pub(super) struct List<'a> {
    pub runs: Vec<(i64, Option<i64>)>,
    pub typed: &'a str,
}

pub(super) fn list<'a>(input: &mut &'a str) -> Parsed<'a, List<'a>> {
    let items = (
        opt(sign("[{(")),
        peek(required(Expected::Number, run(MAX_NUMBER))),
        repeat(1.., terminated(run(MAX_NUMBER), separator)),
        opt(sign("]})")),
        required(Expected::Number, not(preceded(blanks, one_of(|c| fold(c) != '#')))),
    );
    let ((_, _, runs, ..), typed) = preceded(blanks, items.with_taken()).parse_next(input)?;
    Ok(List { runs, typed })
}

/// A comma or blanks. `1-9` and `1,000` would each pass for two numbers, and are refused.
fn separator<'a>(input: &mut &'a str) -> Parsed<'a, ()> {
    let next: Vec<char> = input.chars().take(3).map(fold).collect();
    match next[..] {
        ['-' | '+', ..] => refuse(Cause::Subtraction, next_token(input)),
        [',', '0', digit] if digit.is_ascii_digit() => refuse(Cause::NotWhole, next_token(input)),
        _ => opt(sign(",")).void().parse_next(input),
    }
}

impl<'a> List<'a> {
    /// How many numbers must be stored one by one: none of a lone range.
    pub fn listed(&self) -> u64 {
        let length = |&(from, to): &(i64, Option<i64>)| to.unwrap_or(from).abs_diff(from) + 1;
        match self.runs[..] {
            [(_, Some(_))] => 0,
            _ => self.runs.iter().map(length).fold(0, u64::saturating_add),
        }
    }

    /// The numbers, of which a lone range may be of any width.
    pub fn numbers(&self) -> Result<Numbers, Slip<'a>> {
        let each = |&(from, to): &(i64, Option<i64>)| from..=to.unwrap_or(from);
        let numbers = match self.runs[..] {
            [(from, Some(to))] => Numbers::between(from, to),
            _ if self.listed() > MAX_CELLS as u64 => {
                return Err(Cause::TooManyNumbers.at(self.typed));
            }
            _ => Numbers::list(self.runs.iter().flat_map(each).collect()),
        };
        numbers.map_err(|error| Cause::Puzzle(error.into()).at(self.typed))
    }

    pub fn pool(&self) -> Result<Numbers, Slip<'a>> {
        let pool = Some(self.numbers()?).filter(|numbers| numbers.count() <= MAX_CELLS);
        pool.ok_or(Cause::TooManyNumbers.at(self.typed))
    }
}

/// A value in JSON, which quotes what the text has no way to say.
pub(super) fn json<'a, T: serde::de::DeserializeOwned>(input: &mut &'a str) -> Parsed<'a, T> {
    blanks(input)?;
    let mut values = serde_json::Deserializer::from_str(input).into_iter();
    let Some(Ok(value)) = values.next() else {
        return refuse(Cause::Expected(Expected::Json), input);
    };
    *input = &input[values.byte_offset()..];
    Ok(value)
}
