//! Generated puzzles: unique, of their grade, reproducible.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::time::Duration;

use cover::generate::{Difficulty, GenerateError, generate, generate_many, hints};
use cover::{Puzzle, Stop};

use crate::hints::assert_each_step_follows;
use crate::reference::Position;
use crate::{GRADES, diagram, seeded};

#[test]
fn puzzles_are_unique_and_need_exactly_their_grade() {
    for name in ["gakdeuk", "gaeryeon", "saodo", "square(4)", "star(6)", "tortoise(2)"] {
        for (level, grade) in GRADES.into_iter().enumerate() {
            for made in generate_many(&diagram(name), grade, 3, &seeded(1)).unwrap() {
                let (start, id) = (Position::new(&made.puzzle), &made.puzzle.about().id);
                assert_eq!(start.count_solutions(), 1, "{id:?}");
                assert!(grade == Difficulty::Expert || start.is_solved_by(grade), "{id:?}");
                assert!(level == 0 || !start.is_solved_by(GRADES[level - 1]), "{id:?}");

                let hints = hints(&made.puzzle, &seeded(0));
                assert_eq!(hints.difficulty(), Some(grade), "{id:?}");
                assert_each_step_follows(&made.puzzle, &hints);
            }
        }
    }
}

#[test]
fn a_large_diagram_gets_a_puzzle_of_its_grade() {
    let made = generate(&diagram("pogun"), Difficulty::Medium, &seeded(1)).unwrap();
    assert_eq!(hints(&made.puzzle, &seeded(0)).difficulty(), Some(Difficulty::Medium));
    assert_eq!(made.solution.puzzle().unsolved(), made.puzzle);
}

#[test]
fn a_puzzle_keeps_its_name_layout_and_givens_and_holds_no_answer() {
    let gakdeuk = diagram("gakdeuk");
    let puzzle = generate(&gakdeuk, Difficulty::Hard, &seeded(7)).unwrap().puzzle;
    assert_eq!((puzzle.name(), puzzle.layout()), (gakdeuk.name(), gakdeuk.layout()));
    assert_eq!(puzzle.about().id.as_deref(), Some("gakdeuk:hard#7"));
    assert!(
        gakdeuk.cells().iter().zip(puzzle.cells()).all(|(old, new)| old.is_none() || old == new)
    );
    assert!(puzzle.givens().is_none() && !puzzle.is_filled());
    assert_eq!(Puzzle::from_json(&puzzle.to_json()).unwrap(), puzzle);
}

#[test]
fn a_seed_gives_one_puzzle_on_any_number_of_threads() {
    let gaeryeon = diagram("gaeryeon");
    let mut options = seeded(10);
    options.threads = NonZeroUsize::new(3);
    let set = generate_many(&gaeryeon, Difficulty::Hard, 6, &options).unwrap();
    for (made, seed) in set.iter().zip(10..) {
        assert_eq!(*made, generate(&gaeryeon, Difficulty::Hard, &seeded(seed)).unwrap());
    }
    let answers: BTreeSet<_> = set.iter().map(|made| made.solution.puzzle().cells()).collect();
    assert_eq!(answers.len(), 6);
}

#[test]
fn a_full_table_is_its_own_answer_and_a_solution_file_is_solved_afresh() {
    let solved = generate(&diagram("gakdeuk"), Difficulty::Easy, &seeded(1)).unwrap().solution;
    let table = solved.puzzle().edit().givens(None).build().unwrap();
    let made = generate(&table, Difficulty::Medium, &seeded(2)).unwrap();
    assert_eq!(made.solution.puzzle().cells(), table.cells());

    let centres = table.groups().iter().filter_map(|group| group.center());
    let givens = centres.map(|cell| (cell, table.cells()[cell].unwrap())).collect();
    let file = table.edit().givens(Some(givens)).build().unwrap();
    let made = generate(&file, Difficulty::Medium, &seeded(2)).unwrap();
    assert_ne!(made.solution.puzzle().cells(), table.cells());
}

#[test]
fn what_cannot_be_made_is_told_apart() {
    let error = |name, grade| generate(&diagram(name), grade, &seeded(0)).unwrap_err();
    assert!(matches!(error("pi(3,2)", Difficulty::Medium), GenerateError::TooSmall(_)));
    assert!(matches!(error("pi(2,9)", Difficulty::Hard), GenerateError::TooSmall(_)));
    assert!(matches!(error("square(3)", Difficulty::Expert), GenerateError::TooSmall(_)));
    assert!(matches!(error("pi(4,2)", Difficulty::Easy), GenerateError::Impossible(_)));
    assert!(matches!(error("pi(1001,6)", Difficulty::Easy), GenerateError::TooLarge(6006)));

    let mut hurried = seeded(0);
    hurried.time_limit = Some(Duration::ZERO);
    let stopped = generate(&diagram("pogun"), Difficulty::Expert, &hurried);
    assert!(matches!(stopped, Err(GenerateError::Stopped(Stop::Time))));
}
