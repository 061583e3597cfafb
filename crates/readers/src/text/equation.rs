//! Parses a line with `=` or `in`, and refuses by name what is no sum of cells.

use messages::message;
use winnow::Parser;
use winnow::combinator::{alt, opt, peek, preceded, repeat};

use super::tokens::{
    List, Parsed, blanks, dots, fold, json, keyword, list, name, next_token, number, refuse,
    required, run, sign,
};
use super::{Cause, Expected};
use model::PuzzleError;
use model::Residues;
use model::limits::{MAX_CELLS, MAX_MODULUS, MAX_SUM};

/// What stands between the `=` signs of a line.
pub(super) enum Side<'a> {
    /// Names joined by `+`.
    Cells(Vec<&'a str>),
    /// A name alone: a sum's, or a cell's.
    Name(&'a str),
    /// A number or a range.
    Run(i64, Option<i64>),
    /// `?`, the sum of all groups that state none.
    Common,
}

/// What may follow a group, after a comma.
pub(super) enum Remark<'a> {
    Residues(Residues),
    Center(&'a str),
    Name(String),
}

pub(super) struct Equation<'a> {
    pub family: Option<&'a str>,
    /// At least two.
    pub sides: Vec<Side<'a>>,
    pub remarks: Vec<Remark<'a>>,
}

pub(super) enum Relation<'a> {
    Equation(Equation<'a>),
    Allowed(&'a str, List<'a>),
}

pub(super) fn relation<'a>(
    input: &mut &'a str,
    family: Option<&'a str>,
) -> Parsed<'a, Relation<'a>> {
    let mut sides = vec![side(input)?];
    if opt(alt((keyword(&["in"]), sign("∈")))).parse_next(input)?.is_some() {
        if let [Side::Name(cell)] = sides[..] {
            return Ok(Relation::Allowed(cell, list(input)?));
        }
        let (from, to) = required(Expected::Number, run(MAX_SUM)).parse_next(input)?;
        sides.push(Side::Run(from, to));
    } else {
        let equals = || (sign("="), opt(sign("=")));
        required(Expected::Operator, peek(equals())).parse_next(input)?;
        sides
            .extend(repeat::<_, _, Vec<_>, _, _>(1.., preceded(equals(), side)).parse_next(input)?);
    }
    let remarks = repeat(0.., preceded(sign(","), remark)).parse_next(input)?;
    Ok(Relation::Equation(Equation { family, sides, remarks }))
}

fn side<'a>(input: &mut &'a str) -> Parsed<'a, Side<'a>> {
    blanks(input)?;
    if opt(sign("?")).parse_next(input)?.is_some() {
        return Ok(Side::Common);
    }
    if let Some(((from, to), typed)) = opt(run(MAX_SUM).with_taken()).parse_next(input)? {
        return match after_number(input) {
            Some(cause) => refuse(cause, typed),
            None => Ok(Side::Run(from, to)),
        };
    }
    let has_plus = opt(sign("+")).parse_next(input)?.is_some();
    let mut cells = vec![cell(input, if has_plus { Expected::Name } else { Expected::Side })?];
    while opt(sign("+")).parse_next(input)?.is_some() {
        cells.push(cell(input, Expected::Name)?);
    }
    Ok(if cells.len() == 1 && !has_plus { Side::Name(cells[0]) } else { Side::Cells(cells) })
}

/// A name in a sum, and nothing but `+`, `=`, `in` or the end after it.
fn cell<'a>(input: &mut &'a str, expected: Expected) -> Parsed<'a, &'a str> {
    let Some(cell) = opt(name).parse_next(input)? else {
        let (at, mut rest) = (next_token(input), *input);
        let cause = match first_sign(input) {
            _ if opt(dots).parse_next(input)?.is_some() => Cause::UnknownSize,
            Some('-') => Cause::Subtraction,
            Some('?' | '∑') => Cause::UnknownSize,
            Some('<' | '>') => Cause::Comparison,
            _ if opt(number(i64::MAX)).parse_next(&mut rest)?.is_some() => {
                after_number(rest).unwrap_or(Cause::Constant)
            }
            _ => Cause::Expected(expected),
        };
        return refuse(cause, at);
    };
    let at = next_token(input);
    let is_gathering = ["Σ", "sum", "some", "any", "all"].contains(&cell);
    match first_sign(input) {
        Some('-') => refuse(Cause::Subtraction, at),
        Some('*') if opt((sign("*"), blanks, number(i64::MAX))).parse_next(input)?.is_some() => {
            refuse(Cause::Weight, at)
        }
        Some('*' | '/' | '^') => refuse(Cause::Product, at),
        Some('<' | '>' | '!') => refuse(Cause::Comparison, at),
        Some(c) if is_gathering && (c.is_alphanumeric() && at != "in" || "([{".contains(c)) => {
            refuse(Cause::UnknownSize, cell)
        }
        _ if opt(dots).parse_next(input)?.is_some() => refuse(Cause::UnknownSize, at),
        _ => Ok(cell),
    }
}

/// What a number is meant as, if more than an `=` follows it.
fn after_number(rest: &str) -> Option<Cause> {
    match first_sign(rest)? {
        '*' | '(' => Some(Cause::Weight),
        c if c.is_alphabetic() => Some(Cause::Weight),
        '/' | '^' => Some(Cause::Product),
        '+' => Some(Cause::Constant),
        '-' => Some(Cause::Subtraction),
        '<' | '>' => Some(Cause::Comparison),
        _ => None,
    }
}

fn first_sign(rest: &str) -> Option<char> {
    next_token(rest).chars().next().map(fold)
}

fn remark<'a>(input: &mut &'a str) -> Parsed<'a, Remark<'a>> {
    alt((
        preceded(keyword(&["center", "centre"]), required(Expected::Name, name))
            .map(Remark::Center),
        preceded(keyword(&["name"]), json).map(Remark::Name),
        residues.map(Remark::Residues),
    ))
    .parse_next(input)
}

/// `mod 5, 1..2`.
pub(super) fn residues<'a>(input: &mut &'a str) -> Parsed<'a, Residues> {
    keyword(&["mod", "법"]).parse_next(input)?;
    let (modulus, typed) =
        preceded(blanks, required(Expected::Residues, number(MAX_SUM)).with_taken())
            .parse_next(input)?;
    let Some(modulus) = u32::try_from(modulus).ok().filter(|it| (1..=MAX_MODULUS).contains(it))
    else {
        let cause = message!(puzzle.modulus_outside_limits, modulus, max_modulus = MAX_MODULUS);
        return refuse(Cause::Puzzle(PuzzleError::invalid("residues", cause).into()), typed);
    };
    let counts =
        run(MAX_SUM).verify(|&(from, to)| from >= 0 && to.unwrap_or(from) <= MAX_CELLS as i64);
    let (from, to) =
        preceded(opt(sign(",")), required(Expected::Residues, counts)).parse_next(input)?;
    Ok(Residues { modulus, from: from as u32, to: to.unwrap_or(from) as u32 })
}
