//! Tables of numbers that state no puzzle, or only part of one. No verdict is given on them.

use model::words;

use crate::table::block::{Block, Row};
use crate::table::error::TableError;
use crate::table::options::{Choice, ReadOptions};

/// Refuses pairs whose numbers recur as a graph's vertices do, unless something says what they are.
pub(super) fn refuse_edges(block: &Block, options: &ReadOptions) -> Result<(), TableError> {
    let is_stated = options.shape.or(block.hints.shape).is_some()
        || options.numbers.is_some()
        || options.sum.is_some()
        || options.shared
        || block.hints.has_center;
    let rows = || block.rows.iter().filter(|row| !row.cells.is_empty());
    if is_stated
        || !rows().all(|row| matches!((&row.cells[..], row.sum), ([Some(_), Some(_)], None)))
    {
        return Ok(());
    }
    let mut ends: Vec<i64> = rows().flat_map(|row| row.cells.iter().flatten().copied()).collect();
    let count = ends.len();
    ends.sort_unstable();
    ends.dedup();
    if (count - ends.len()) * 4 <= count {
        return Ok(());
    }
    let cause = words!(
        "this looks like the edges of a graph, and not like a puzzle: its rows are pairs in which \
         the same numbers recur. To number a graph, write each sum in puzzle text, as `a + b + c \
         = S`. If the rows are groups, say so",
        "퍼즐이 아니라 그래프의 변 목록으로 보입니다. 줄마다 수가 둘이고 같은 수가 되풀이됩니다. \
         그래프에 수를 놓으려면 `a + b + c = S`처럼 합을 퍼즐 글로 쓰세요. 각 줄이 묶음이라면 \
         그렇게 정해 주세요",
    );
    Err(TableError::unclear(cause, Choice::Shape))
}

/// Refuses one column, or one row without a sum: its numbers have nothing to be compared with.
pub(super) fn refuse_list(
    rows: &[Row],
    block: &Block,
    options: &ReadOptions,
) -> Result<(), TableError> {
    // A last number that only looks like a sum must be the sum, if the row can tell.
    let has_sum = |row: &Row| {
        let (total, sum) = (Row::total(row.cells.iter().copied()), row.sum.map(i128::from));
        let is_marked =
            options.sum_column.is_some() || block.rows.iter().any(|it| it.sum.is_some());
        options.sum.is_some() || sum.is_some() && (is_marked || total.is_none() || total == sum)
    };
    let is_list = match rows {
        [row] => !has_sum(row),
        _ => rows.iter().all(|row| row.cells.len() == 1),
    };
    if !is_list || options.shape.or(block.hints.shape).is_some() {
        return Ok(());
    }
    let cause = words!(
        "this looks like a list of numbers, and not like a puzzle, whose table has a group in each \
         row. To place these numbers, name a shape or write its sums, and give them as its pool",
        "퍼즐이 아니라 수의 목록으로 보입니다. 퍼즐의 표는 한 줄이 한 묶음입니다. 이 수들을 \
         놓으려면 모양을 고르거나 합을 쓰고, 이 수들을 놓을 수로 정해 주세요",
    );
    Err(TableError::unclear(cause, Choice::Numbers))
}

/// Refuses rows that would make a square, or fill the pool, with the lines that were left out.
pub(super) fn refuse_part(
    rows: &[Row],
    block: &Block,
    options: &ReadOptions,
) -> Result<(), TableError> {
    let (Some(&line), None) = (block.lines_like_rows.first(), options.shape.or(block.hints.shape))
    else {
        return Ok(());
    };
    let (width, height) = (rows[0].cells.len(), rows.len() + block.lines_like_rows.len());
    let greatest = rows.iter().flat_map(|row| row.cells.iter().flatten()).max();
    let needs_them = match (&options.numbers, greatest.and_then(|&it| usize::try_from(it).ok())) {
        (Some(pool), _) => pool.count() == width * height,
        (None, Some(greatest)) => {
            height == width && (width * rows.len() + 1..=width * height).contains(&greatest)
        }
        (None, None) => false,
    };
    if !needs_them {
        return Ok(());
    }
    let cause = words!(
        "line {line} may be a heading, or a row of cells that the other numbers need; write ? for \
         each of its blanks, or say what the rows are",
        "{line}행은 제목일 수도 있고, 다른 수들에 필요한 칸들일 수도 있습니다. 빈칸은 ?로 쓰거나 \
         표의 모양을 정해 주세요",
    );
    Err(TableError::unclear(cause, Choice::Shape))
}
