//! Writes a table only if it reads back as the puzzle that it was written from.

use model::{Group, Numbers, Puzzle, Target, verify};

use super::caption::Caption;
use super::omission::{Omission, omissions};
use super::options::{ReadOptions, Shape};
use super::read::read;
use super::write::{Format, center_first, grid_shape, rows, shape_caption};
use crate::catalogue::pool_gives_sums;

/// The table that [`write`](super::write()) gives, below the comment lines that it needs to read
/// back as the same puzzle, such as `# numbers: 0..8`. The error is what no table can hold.
///
/// A solution may meet conditions that a table does not state. It reads back as a valid table of
/// the same rows and pool.
///
/// ```
/// use cover::table::{Format, Omission, export};
/// use cover::{Numbers, catalogue::lookup};
///
/// let from_zero = lookup("square(3)")?.with_numbers(Numbers::range(0, 8)?)?;
/// assert!(export(&from_zero, Format::Csv).unwrap().starts_with("# square\n# numbers: 0..8\n"));
/// assert_eq!(export(&lookup("star(6)")?, Format::Csv), Err(vec![Omission::SharedBlanks]));
/// # Ok::<(), cover::catalogue::LookupError>(())
/// ```
pub fn export(puzzle: &Puzzle, format: Format) -> Result<String, Vec<Omission>> {
    let is_solution = verify(puzzle).is_valid();
    let mut lost = omissions(puzzle);
    lost.retain(|&kind| kind != Omission::Pool);
    if !is_solution && !lost.is_empty() {
        return Err(lost);
    }
    let (shape, pool) = (grid_shape(puzzle), puzzle.numbers());
    let is_usual = pool.is_consecutive() && pool.least() == 1 && !puzzle.has_spare_numbers();
    let shared = shape.is_none() && puzzle.has_shared_cells();
    // The large puzzles are of these kinds, and reading one back would take longer than solving it.
    let is_plainly_read = match shape {
        Some(shape) => shape == Shape::Square && is_solution,
        None => !shared && states_everything(puzzle),
    };
    if is_usual && is_plainly_read {
        return Ok(rows(puzzle, format));
    }
    // A solution shows its pool. With blanks, even a right guess at it would stay a guess.
    let needed = Caption {
        numbers: (!is_solution && !is_usual).then(|| pool.clone()),
        shared,
        ..shape_caption(puzzle)
    };
    let with_pool = Caption { shape, numbers: Some(pool.clone()), ..needed.clone() };
    let sum = puzzle.groups().first().and_then(Group::sum).filter(|_| shape.is_some());
    let captions = [
        needed.clone(),
        Caption { shape, sum, ..needed },
        with_pool.clone(),
        Caption { sum, ..with_pool },
    ];
    let rows = rows(puzzle, format);
    let reads_back = |text: &String| {
        read(text, &ReadOptions::default())
            .is_ok_and(|again| is_same(puzzle, &again.puzzle, is_solution))
    };
    let mut texts = captions.iter().map(|caption| caption.lines() + &rows);
    texts.find(reads_back).ok_or(vec![Omission::Structure])
}

/// Whether groups that share no cell hold all the cells, only the pool's numbers, and a sum each.
fn states_everything(puzzle: &Puzzle) -> bool {
    let groups = puzzle.groups();
    groups.iter().all(|group| group.sum().is_some())
        && groups.iter().map(|group| group.cells().len()).sum::<usize>() == puzzle.cells().len()
        && puzzle.cells().iter().flatten().all(|&number| puzzle.numbers().contains(number))
        && pool_gives_sums(puzzle) == Some(true)
}

fn is_same(puzzle: &Puzzle, again: &Puzzle, is_solution: bool) -> bool {
    let pool = |numbers: &Numbers| numbers.iter().collect::<Vec<_>>();
    // A square's lines may come in another order, and all have one sum.
    let has_same_cells = match grid_shape(puzzle) {
        Some(shape) => grid_shape(again) == Some(shape) && puzzle.cells() == again.cells(),
        None => {
            let sizes = |puzzle: &Puzzle| -> Vec<_> {
                puzzle.groups().iter().map(|group| group.cells().len()).collect()
            };
            sizes(puzzle) == sizes(again) && places(puzzle) == places(again)
        }
    };
    let has_same_conditions = || match is_solution {
        true => verify(again).is_valid(),
        false => puzzle.cells().len() == again.cells().len() && sums(puzzle) == sums(again),
    };
    has_same_cells && pool(puzzle.numbers()) == pool(again.numbers()) && has_same_conditions()
}

/// Row after row, each number and the place at which its cell first stands.
fn places(puzzle: &Puzzle) -> Vec<(Option<i64>, usize)> {
    let mut firsts = vec![None; puzzle.cells().len()];
    let cells = puzzle.groups().iter().flat_map(center_first).enumerate();
    cells.map(|(place, cell)| (puzzle.cells()[cell], *firsts[cell].get_or_insert(place))).collect()
}

/// Each group's sum, where it is stated or follows from the pool or from a full group.
fn sums(puzzle: &Puzzle) -> Vec<Option<i128>> {
    let open: Vec<&Group> =
        puzzle.groups().iter().filter(|group| group.target() == Target::Common).collect();
    let forced = || model::forced_sum(&open, &[], puzzle.cells().len(), puzzle.numbers().total());
    let can_force = !open.is_empty() && !puzzle.has_spare_numbers();
    let common = verify(puzzle).common_sum.or_else(|| can_force.then(forced).flatten());
    puzzle.groups().iter().map(|group| group.sum().map(i128::from).or(common)).collect()
}
