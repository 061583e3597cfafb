//! What can be wrong with puzzle text, and the way out of each.

use crate::catalogue::LookupError;
use model::limits::{MAX_CELLS, MAX_NAME_CHARS, MAX_TEXT_LINES};
use model::{Language, PuzzleError, Words, words};

/// What is wrong with puzzle text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Something else must stand here.
    Expected(Expected),
    /// A cell is multiplied by a number, or stands twice in one sum.
    Weight,
    /// Cells are multiplied, divided or raised to a power.
    Product,
    /// Something is subtracted.
    Subtraction,
    /// A sum does not list all its cells.
    UnknownSize,
    /// A number stands among the cells of a sum.
    Constant,
    /// Sides are compared by `<`, `>` or `≠`.
    Comparison,
    /// A number has a fraction or a thousands separator.
    NotWhole,
    /// A range ends below its start.
    EmptyRange,
    /// A line has no cell, or more than one sum.
    NotOneSum,
    /// Two names stand alone, and it is unclear which is the sum.
    TwoNames,
    /// This name is both a sum's and a cell's.
    SumIsCell(String),
    /// This name stands alone opposite a sum, and may be a cell or the sum's name.
    CellOrSum(String),
    /// A line has the sum `?` beside a shape that has no common sum.
    NoCommonSum,
    /// A line begins with this word and a colon, and is no group.
    UnknownKey(String),
    /// The shape or the picture has no such cell.
    #[non_exhaustive]
    UnknownCell {
        /// The name.
        name: String,
        /// The most similar name that exists.
        nearest: Option<String>,
    },
    /// The picture lacks this cell.
    NotDrawn(String),
    /// No group is in this family.
    UnknownFamily(String),
    /// This was stated before.
    Twice(String),
    /// The text names no cell.
    NoCells,
    /// A name is longer than [`MAX_NAME_CHARS`].
    LongName,
    /// There are more lines than [`MAX_TEXT_LINES`].
    TooManyLines,
    /// The lists hold more numbers than [`MAX_CELLS`].
    TooManyNumbers,
    /// A number is past ±10^12, or a sum past ±10^18.
    TooLarge,
    /// The shape does not exist.
    Shape(Box<LookupError>),
    /// The lines do not fit together.
    Puzzle(Box<PuzzleError>),
}

/// What must stand at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// A cell's name.
    Name,
    /// `+` or `=`.
    Operator,
    /// A cell, a number or a sum's name.
    Side,
    /// A number or a range, in a list.
    Number,
    /// `mod M, A..B`.
    Residues,
    /// The indented lines of a picture, which hold names.
    Picture,
    /// What `show --format chilja` writes there.
    Json,
    /// The end of the line.
    End,
}

impl Cause {
    /// What is wrong, as a sentence without its full stop.
    pub fn message(&self, language: Language) -> String {
        let Words { english, korean } = match self {
            Self::Expected(expected) => expected.message(),
            Self::Weight => words!("weights cannot be stated", "가중치(배수)는 쓸 수 없습니다"),
            Self::Product => words!(
                "products, quotients and powers cannot be stated",
                "곱셈, 나눗셈, 거듭제곱은 쓸 수 없습니다",
            ),
            Self::Subtraction => words!("subtraction cannot be stated", "뺄셈은 쓸 수 없습니다"),
            Self::UnknownSize => words!(
                "a group of unknown size cannot be stated",
                "크기가 정해지지 않은 묶음은 쓸 수 없습니다",
            ),
            Self::Constant => words!("a number stands among the cells", "칸 사이에 수가 있습니다"),
            Self::Comparison => words!("inequalities cannot be stated", "부등식은 쓸 수 없습니다"),
            Self::NotWhole => words!("this is not a plain whole number", "정수가 아닙니다"),
            Self::EmptyRange => words!("this range is empty", "이 범위는 비어 있습니다"),
            Self::NotOneSum => {
                words!("a line needs cells and one sum", "한 줄에는 칸과 합 하나가 있어야 합니다")
            }
            Self::TwoNames => words!("both sides are a name alone", "양쪽 모두 이름 하나뿐입니다"),
            Self::SumIsCell(name) => words!(
                "`{name}` is the name of a sum here, and also of a cell",
                "`{name}`: 여기서는 합의 이름인데 칸의 이름이기도 합니다",
            ),
            Self::CellOrSum(name) => words!(
                "`{name}` may be a cell, or the name of this sum",
                "`{name}`: 칸인지 이 합의 이름인지 알 수 없습니다",
            ),
            Self::NoCommonSum => words!(
                "`?` is the shape's common sum, and this shape has none",
                "`?`는 모양의 공통인 합인데, 이 모양에는 그런 합이 없습니다",
            ),
            Self::UnknownKey(key) => {
                words!("no line starts with `{key}:`", "`{key}:`로 시작하는 줄은 없습니다")
            }
            Self::UnknownCell { name, .. } => words!(
                "the shape or picture has no cell `{name}`",
                "모양이나 그림에 없는 칸입니다: `{name}`",
            ),
            Self::NotDrawn(name) => {
                words!("the picture lacks `{name}`", "그림에 빠진 칸이 있습니다: `{name}`")
            }
            Self::UnknownFamily(name) => {
                words!("no group is in the family `{name}`", "`{name}` 갈래에 속한 묶음이 없습니다")
            }
            Self::Twice(what) => {
                words!("`{what}` is stated twice", "`{what}`: 두 번 적혀 있습니다")
            }
            Self::NoCells => words!("the text names no cell", "칸이 하나도 없습니다"),
            Self::LongName => words!(
                "this name is past the limit of {MAX_NAME_CHARS} characters",
                "이름이 한도({MAX_NAME_CHARS}자)보다 깁니다",
            ),
            Self::TooManyLines => words!(
                "the text is past the limit of {MAX_TEXT_LINES} lines",
                "글이 한도({MAX_TEXT_LINES}줄)보다 깁니다",
            ),
            Self::TooManyNumbers => {
                let limit = MAX_CELLS / 1_000_000;
                words!(
                    "this is past the limit of {limit} million numbers",
                    "수가 한도({MAX_CELLS}개)보다 많습니다"
                )
            }
            Self::TooLarge => words!(
                "this is past the limit: ±10^12 for a number, ±10^18 for a sum",
                "한도(수는 ±10^12, 합은 ±10^18)를 넘습니다",
            ),
            Self::Shape(error) => match &**error {
                LookupError::Expression { cause, korean, .. } => words!("{cause}", "{korean}"),
                _ => return error.worded(language),
            },
            Self::Puzzle(error) => return error.cause(language),
        };
        language.pick(english, korean)
    }

    /// A way out.
    pub fn advice(&self, language: Language) -> String {
        let (english, korean) = match self {
            Self::Expected(expected) => expected.advice(),
            Self::Weight => (
                "a group adds each of its cells once: a + b = 10",
                "묶음은 칸을 한 번씩 더합니다: a + b = 10",
            ),
            Self::Product => (
                "a group only adds its cells: a + b = 10",
                "묶음은 칸을 더하기만 합니다: a + b = 10",
            ),
            Self::Subtraction => (
                "a group only adds its cells; a range is written 1..9",
                "묶음은 칸을 더하기만 합니다. 범위는 1..9처럼 적습니다",
            ),
            Self::UnknownSize => {
                ("name every cell: a + b + c = S", "칸을 모두 적어 주세요: a + b + c = S")
            }
            Self::Constant => (
                "take it off the sum, or give it a cell: a + x = 10, then x = 3",
                "합에서 그만큼 빼거나 칸을 하나 만드세요: a + x = 10, 다음 줄에 x = 3",
            ),
            Self::Comparison => (
                "write a range: a + b = 10..20, or a in 1..5",
                "범위로 적어 주세요: a + b = 10..20 또는 a in 1..5",
            ),
            Self::NotWhole => ("write digits alone, as in 1200", "1200처럼 숫자만 적어 주세요"),
            Self::EmptyRange => {
                ("put the smaller number first: 1..9", "작은 수를 앞에 적어 주세요: 1..9")
            }
            Self::NotOneSum => {
                ("write a + b = 10, or a + b = S", "a + b = 10 또는 a + b = S처럼 적어 주세요")
            }
            Self::TwoNames => (
                "for a group of one cell, write + a = S",
                "칸 하나로 된 묶음은 + a = S처럼 적습니다",
            ),
            Self::SumIsCell(_) => (
                "rename one of them; a sum that is known is written as its number",
                "둘 중 하나의 이름을 바꾸세요. 아는 합은 수로 적습니다",
            ),
            Self::CellOrSum(name) => {
                return language.pick(
                    format!("add the line `cells: {name}`, or the line `sums: {name}`"),
                    format!("`칸: {name}` 또는 `합: {name}` 줄을 더해 주세요"),
                );
            }
            Self::NoCommonSum => (
                "write a number, or a sum's name, such as a rectangle's R or C",
                "수나 합의 이름(직사각진에서는 R, C)을 적어 주세요",
            ),
            Self::UnknownKey(_) => (
                "write name:, numbers:, shape:, picture:, or a group such as row: a + b = 10",
                "name:, numbers:, shape:, picture: 또는 가로: a + b = 10 같은 묶음을 적어 주세요",
            ),
            Self::UnknownCell { nearest: Some(name), .. } => {
                return language
                    .pick(format!("did you mean `{name}`?"), format!("혹시 `{name}`인가요?"));
            }
            Self::UnknownCell { .. } => (
                "add it to the picture or to a cells: line; `show --format chilja` prints a shape's names",
                "그림이나 cells: 줄에 넣어 주세요. 모양의 칸 이름은 `show --format chilja`로 봅니다",
            ),
            Self::NotDrawn(_) => {
                ("draw every cell, or remove the picture", "칸을 모두 그리거나 그림을 지우세요")
            }
            Self::UnknownFamily(_) => (
                "a family stands before its groups: row: a + b = 10",
                "갈래는 묶음 앞에 적습니다: 가로: a + b = 10",
            ),
            Self::Twice(_) => ("keep one of the two", "하나만 남겨 주세요"),
            Self::NoCells => (
                "write a group such as a + b = 10, or shape: square(3)",
                "a + b = 10 같은 묶음이나 shape: 마방진(3)을 적어 주세요",
            ),
            Self::LongName => ("shorten it", "짧게 줄여 주세요"),
            Self::TooManyLines | Self::TooManyNumbers | Self::TooLarge => {
                ("state a smaller puzzle", "더 작은 퍼즐로 적어 주세요")
            }
            Self::Shape(_) => {
                ("`chilja list` shows every name", "`chilja list`로 모든 이름을 볼 수 있습니다")
            }
            Self::Puzzle(error) if matches!(&**error, PuzzleError::Invalid { place, .. } if place == "cells") => {
                (
                    "list more numbers, or look for a mistyped name, which makes a new cell",
                    "수를 더 적거나, 잘못 적어 새 칸이 된 이름이 없는지 살펴보세요",
                )
            }
            Self::Puzzle(_) => ("correct this line, or remove it", "이 줄을 고치거나 지우세요"),
        };
        language.pick(english, korean).into()
    }
}

impl Expected {
    fn message(self) -> Words {
        let (english, korean) = match self {
            Self::Name => ("a cell's name", "칸의 이름이"),
            Self::Operator => ("`+` or `=`", "`+`나 `=`가"),
            Self::Side => ("cells, a number or a sum's name", "칸, 수 또는 합의 이름이"),
            Self::Number => ("a whole number", "정수가"),
            Self::Residues => ("a modulus and a range", "법과 범위가"),
            Self::Picture => ("a picture of cells' names", "칸의 이름으로 그린 그림이"),
            Self::Json => ("JSON, as in a puzzle file", "퍼즐 파일과 같은 JSON이"),
            Self::End => ("the end of the line", "줄의 끝이"),
        };
        words!("expected {english}", "여기에는 {korean} 와야 합니다")
    }

    fn advice(self) -> (&'static str, &'static str) {
        match self {
            Self::Name => (
                "a name starts with a letter, and goes on with letters, digits and _",
                "이름은 글자로 시작하고 글자, 숫자, _로 이어집니다",
            ),
            Self::Operator | Self::Side => (
                "write a + b + c = 15, a = 1 or a in 1..7; indent the lines of a picture",
                "a + b + c = 15, a = 1, a in 1..7처럼 적습니다. 그림의 줄은 들여 씁니다",
            ),
            Self::Number => {
                ("write numbers and ranges: 44, 8, 8, 1..3", "수와 범위를 적습니다: 44, 8, 8, 1..3")
            }
            Self::Residues => {
                ("write residues row: mod 5, 1..2", "residues 가로: mod 5, 1..2처럼 적습니다")
            }
            Self::Picture => (
                "put the names on indented lines below picture:, and give a number by a = 1",
                "picture: 아래에 이름을 들여 쓰고, 수는 a = 1처럼 따로 적습니다",
            ),
            Self::Json => ("correct this line, or remove it", "이 줄을 고치거나 지우세요"),
            Self::End => (
                "state one thing on a line; # starts a comment",
                "한 줄에 하나씩 적습니다. 설명은 # 뒤에 적습니다",
            ),
        }
    }
}
