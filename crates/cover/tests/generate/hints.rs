//! Hints: the verdict on any puzzle, and that each deduction's stated reason is true.

use cover::generate::{
    Case, Claim, ClaimKind, DeadEnd, Deduction, Difficulty, Hints, Rule, Uniqueness, generate,
    hints,
};
use cover::{Group, Numbers, Puzzle};

use crate::reference::{Position, fitting};
use crate::{diagram, seeded};

pub fn assert_each_step_follows(puzzle: &Puzzle, hints: &Hints) {
    let mut position = Position::new(puzzle);
    for step in &hints.deductions {
        assert_follows(&step.rule, step, &position);
        position = position.after(&step.placements);
    }
    assert!(
        cover::verify(&puzzle.edit().cells(position.cells.clone()).build().unwrap()).is_valid()
    );
    assert_eq!(position.cells.into_iter().collect::<Option<Vec<_>>>(), hints.solution);
}

fn assert_follows(rule: &Rule, step: &Deduction, position: &Position) {
    let places = || position.places(step.placements[0].number, &position.marks()).len();
    match rule {
        Rule::OnlySet => assert_eq!(position.sets(step.groups[0]).len(), 1),
        Rule::OnlyGroup => assert_eq!(places(), 1),
        Rule::Claim { claims, then, .. } => {
            let mut granted = position.clone();
            claims.iter().for_each(|claim| grant_if_true(claim, &mut granted));
            assert_follows(then, step, &granted);
        }
        Rule::Contradiction { cases, .. } => {
            let sets = step.groups.first().map(|&group| position.sets(group).len());
            assert!(sets == Some(cases.len() + 1) || places() == cases.len() + 1);
            for Case { suppose, forces, dead_end, .. } in cases {
                let DeadEnd::Group(group) = *dead_end else { panic!("{dead_end:?}") };
                assert_eq!(position.after(suppose).count_solutions(), 0);
                assert!(position.after(suppose).after(forces).fills(group).is_empty());
            }
        }
        _ => assert_eq!(position.after(&step.placements).count_solutions(), 1),
    }
}

fn grant_if_true(claim: &Claim, position: &mut Position) {
    let cells: Vec<_> = position.blanks().into_iter().filter(|c| claim.cells.contains(c)).collect();
    if claim.kind == ClaimKind::Together {
        assert_eq!(fitting(&cells, &position.marks()), claim.numbers);
        assert_eq!(cells.len(), claim.numbers.len());
    } else {
        for fill in position.fills(claim.groups[0]) {
            assert!(claim.numbers.iter().all(|&n| fill.iter().any(|blank| blank.1 == n)));
        }
    }
    position.grant(&cells, &claim.numbers);
}

/// A few random groups over a sparse pool, with a planted solution that is sometimes spoilt.
fn random_puzzle(random: &mut fastrand::Rng) -> Puzzle {
    let scale = *random.choice(&[1, 1, 50_000_000_000]).unwrap();
    let count = random.usize(5..11);
    let mut values: Vec<i64> = random.choose_multiple((-6..9).map(|n| n * scale), count);
    let numbers = Numbers::list(values.clone()).unwrap();
    random.shuffle(&mut values);
    let group = |_| {
        let size = random.usize(2..5);
        let cells = random.choose_multiple(0..count, size);
        let sum: i64 = cells.iter().map(|&cell| values[cell]).sum();
        Group::new(cells).with_sum(sum + scale * i64::from(random.usize(..12) == 0))
    };
    let groups = (0..count / 2).map(group).collect();
    let cells = values.iter().map(|&value| (random.usize(..4) == 0).then_some(value)).collect();
    Puzzle::builder("random", numbers).cells(cells).groups(groups).build().unwrap()
}

#[test]
fn verdicts_and_deductions_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(8);
    let mut seen = [0; 3];
    for _ in 0..400 {
        let puzzle = random_puzzle(&mut random);
        let count = Position::new(&puzzle).count_solutions().min(2);
        let hints = hints(&puzzle, &seeded(0));
        let expected = [Uniqueness::None, Uniqueness::Unique, Uniqueness::Several][count];
        assert_eq!(hints.verdict, expected, "{}", puzzle.to_json());
        if count == 1 {
            assert_each_step_follows(&puzzle, &hints);
        } else {
            assert!(hints.deductions.is_empty() && hints.solution.is_none());
        }
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&puzzles| puzzles > 20), "{seen:?}");
}

#[test]
fn a_puzzle_beyond_the_rules_is_finished_by_search() {
    let beyond_the_rules = |seed| {
        let made = generate(&diagram("square(4)"), Difficulty::Expert, &seeded(seed)).unwrap();
        (0..16).find_map(|cell| {
            let mut cells = made.puzzle.cells().to_vec();
            cells[cell] = None;
            let puzzle = made.puzzle.edit().cells(cells).build().unwrap();
            let hints = hints(&puzzle, &seeded(0));
            hints.deductions.iter().any(|step| step.rule == Rule::Search).then_some((puzzle, hints))
        })
    };
    let (puzzle, hints) = (0..20).find_map(beyond_the_rules).unwrap();
    assert_eq!((hints.verdict, hints.difficulty()), (Uniqueness::Unique, None));
    assert_each_step_follows(&puzzle, &hints);
}

#[test]
fn blank_diagrams_have_several_solutions_or_none() {
    for name in ["pi(3,2)", "pogun", "tortoise(3)", "square(3)"] {
        assert_eq!(hints(&diagram(name), &seeded(0)).verdict, Uniqueness::Several, "{name}");
    }
    assert_eq!(hints(&diagram("star(5)"), &seeded(0)).verdict, Uniqueness::None);
}

#[test]
fn a_common_sum_that_is_not_stated_is_found() {
    let made = generate(&diagram("square(3)"), Difficulty::Easy, &seeded(0)).unwrap();
    let open = hints(&made.puzzle.with_common_sum(None).unwrap(), &seeded(0));
    assert_eq!(open, hints(&made.puzzle, &seeded(0)));
}

#[test]
fn deductions_serialise_as_the_page_reads_them() {
    let last_blank = Puzzle::builder("pair", Numbers::range(1, 2).unwrap())
        .cells(vec![Some(1), None])
        .groups(vec![Group::new([0, 1]).with_sum(3)]);
    let json = serde_json::to_value(hints(&last_blank.build().unwrap(), &seeded(0))).unwrap();
    let step = serde_json::json!({
        "rule": "only-set", "groups": [0], "placements": [{"number": 2, "cells": [1]}]
    });
    assert_eq!(
        json,
        serde_json::json!({"verdict": "unique", "solution": [1, 2], "deductions": [step]})
    );
}
