//! Repeated and spare numbers, allowed numbers, named sums, ranges and residues.

use std::collections::BTreeSet;

use cover::generate::{Difficulty, GenerateError, Uniqueness, generate, hints};
use cover::{Group, Numbers, Puzzle, Residues, Target};

use crate::{GRADES, diagram, seeded};

/// Each solution, as its numbers paired with the groups and the allowed numbers of their cells.
fn solutions(puzzle: &Puzzle) -> BTreeSet<Vec<(String, i64)>> {
    let mut free: Vec<_> = puzzle.numbers().iter().collect();
    for given in puzzle.cells().iter().flatten() {
        free.remove(free.iter().position(|number| number == given).unwrap());
    }
    let mut found = BTreeSet::new();
    fill(puzzle, &mut puzzle.cells().to_vec(), &free, &mut found);
    found
}

fn allowed(puzzle: &Puzzle, cell: usize) -> Vec<i64> {
    let stated = puzzle.allowed().iter().find(|allowed| allowed.0 == cell);
    let allows = |&number: &i64| stated.is_none_or(|allowed| allowed.1.contains(number));
    puzzle.numbers().iter().filter(allows).collect()
}

fn fill(
    puzzle: &Puzzle,
    cells: &mut Vec<Option<i64>>,
    free: &[i64],
    found: &mut BTreeSet<Vec<(String, i64)>>,
) {
    let is_broken = |group: &Group| {
        let total: Option<i64> = group.cells().iter().map(|&cell| cells[cell]).sum();
        total.is_some_and(|total| match group.target() {
            Target::Exact(sum) => total != sum,
            Target::Range { from, to } => total < from || total > to,
            _ => false,
        })
    };
    if puzzle.groups().iter().any(is_broken) {
        return;
    }
    let Some(blank) = cells.iter().position(Option::is_none) else {
        if cover::verify(&puzzle.edit().cells(cells.clone()).build().unwrap()).is_valid() {
            let entry = |cell: usize| {
                let groups = puzzle.groups().iter().map(|group| group.cells().contains(&cell));
                let kind = (groups.collect::<Vec<_>>(), allowed(puzzle, cell));
                (format!("{kind:?}"), cells[cell].unwrap())
            };
            let mut entries: Vec<_> = (0..cells.len()).map(entry).collect();
            entries.sort();
            found.insert(entries);
        }
        return;
    };
    for at in (0..free.len()).filter(|&at| at == 0 || free[at - 1] != free[at]) {
        cells[blank] = Some(free[at]);
        fill(puzzle, cells, &[&free[..at], &free[at + 1..]].concat(), found);
    }
    cells[blank] = None;
}

/// A diagram that mixes the conditions, and a solution that was planted in it.
fn random_diagram(count: usize, random: &mut fastrand::Rng) -> (Puzzle, Vec<i64>) {
    let size = count + random.usize(..5).saturating_sub(2);
    let mut values: Vec<i64> = match random.bool() {
        true => (0..size).map(|_| random.i64(-2..count as i64)).collect(),
        false => random.choose_multiple(-2..2 * count as i64, size),
    };
    let numbers = Numbers::list(values.clone()).unwrap();
    random.shuffle(&mut values);
    values.truncate(count);
    let group = |_| {
        let size = random.usize(2..5);
        let cells = random.choose_multiple(0..count, size);
        let sum: i64 = cells.iter().map(|&cell| values[cell]).sum();
        let evens = cells.iter().filter(|&&cell| values[cell] % 2 == 0).count() as u32;
        let (a, b) = (evens, size as u32 - evens);
        let residues = Residues { modulus: 2, from: a.min(b), to: a.max(b) };
        let group = Group::new(cells).with_residues((random.u8(..4) == 0).then_some(residues));
        match random.u8(..8) {
            0 => group.with_named_sum(format!("S{}", sum + 100)),
            1 | 2 => group.with_sum_range(sum - random.i64(0..2), sum + 1),
            _ => group.with_sum(sum),
        }
    };
    let groups = (0..count / 2 + 1).map(group).collect();
    let near = |cell: usize| (cell, Numbers::range(values[cell] - 2, values[cell] + 3).unwrap());
    let allowed = (0..count).filter(|_| random.u8(..6) == 0).map(near).collect();
    let builder = Puzzle::builder("random", numbers).spare_numbers().cells(vec![None; count]);
    (builder.groups(groups).allowed(allowed).build().unwrap(), values)
}

#[test]
fn verdicts_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut seen = [0; 3];
    for _ in 0..300 {
        let (diagram, mut values) = random_diagram(7, &mut random);
        if random.u8(..6) == 0 {
            values.swap(0, 1);
        }
        let cells = values.iter().map(|&value| (random.u8(..3) == 0).then_some(value)).collect();
        let puzzle = diagram.edit().cells(cells).build().unwrap();
        let count = solutions(&puzzle).len().min(2);
        let expected = [Uniqueness::None, Uniqueness::Unique, Uniqueness::Several][count];
        assert_eq!(hints(&puzzle, &seeded(0)).verdict, expected, "{}", puzzle.to_json());
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&puzzles| puzzles > 10), "{seen:?}");
}

#[test]
fn a_puzzle_under_any_mix_of_conditions_has_one_solution_and_its_grade() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut made = [0; 4];
    for seed in 0..60 {
        let (diagram, _) = random_diagram(9, &mut random);
        for (level, grade) in GRADES.into_iter().enumerate() {
            let puzzle = match generate(&diagram, grade, &seeded(seed)) {
                Err(GenerateError::TooSmall(_) | GenerateError::NotFound(_)) if level > 0 => break,
                outcome => outcome.unwrap().puzzle,
            };
            assert_eq!(solutions(&puzzle).len(), 1, "{}", puzzle.to_json());
            assert_eq!(
                hints(&puzzle, &seeded(0)).difficulty(),
                Some(grade),
                "{}",
                puzzle.to_json()
            );
            assert!(puzzle.sum_names().is_empty());
            made[level] += 1;
        }
    }
    assert!(made.iter().all(|&puzzles| puzzles > 2), "{made:?}");
}

#[test]
fn every_shape_gives_a_puzzle() {
    for shape in cover::catalogue::shapes() {
        let Ok(diagram) = cover::catalogue::lookup(shape.example) else { continue };
        let puzzle = generate(&diagram, Difficulty::Easy, &seeded(0)).unwrap().puzzle;
        assert_eq!(hints(&puzzle, &seeded(0)).verdict, Uniqueness::Unique, "{}", shape.example);
    }
}

#[test]
fn spare_numbers_leave_every_grade_to_be_had() {
    let spare = diagram("square(4)").with_numbers(Numbers::range(1, 19).unwrap()).unwrap();
    for grade in GRADES {
        let puzzle = generate(&spare, grade, &seeded(1)).unwrap().puzzle;
        assert_eq!(solutions(&puzzle).len(), 1);
        assert_eq!(hints(&puzzle, &seeded(0)).difficulty(), Some(grade));
    }
}
