//! Blank shapes are constructed at every order at which they exist, or refuted by name.

use cover::{Engine, Group, Numbers, Options, Outcome, Puzzle};

use crate::{json, named};

fn constructed(puzzle: &Puzzle, seed: u64) -> Option<Outcome> {
    let mut options = Options::default();
    options.seed = seed;
    cover::solve(puzzle, Engine::Construct, &options).ok().map(|run| run.outcome)
}

pub fn solution(puzzle: &Puzzle, seed: u64) -> Puzzle {
    match constructed(puzzle, seed) {
        Some(Outcome::Solved(solution)) => solution.into_puzzle(),
        other => panic!("{}: {other:?}", puzzle.name()),
    }
}

fn reason(puzzle: &Puzzle) -> String {
    match constructed(puzzle, 0) {
        Some(Outcome::Impossible(reason)) => reason.to_string(),
        _ => String::new(),
    }
}

#[test]
fn every_kind_of_square_is_constructed_at_each_of_its_orders() {
    for name in ["square(3)", "square(4)", "square(4, pandiagonal)"] {
        solution(&named(name), 1);
    }
    for n in 5..=28 {
        for (kinds, exists) in [
            ("", true),
            (", semimagic", true),
            (", bordered", true),
            (", associative", n % 4 != 2),
            (", pandiagonal", n % 4 != 2),
            (", pandiagonal, associative", n % 4 != 2),
            (", most-perfect", n % 4 == 0),
            (", franklin", n % 4 == 0 && n != 12),
            (", franklin, pandiagonal", n % 8 == 0),
            (", franklin, most-perfect", n % 8 == 0 && n > 8),
        ] {
            if exists {
                solution(&named(&format!("square({n}{kinds})")), n);
            }
        }
    }
}

#[test]
fn cubes_and_rectangles_are_constructed() {
    let cubes = (3..=12).map(|n| format!("cube({n})"));
    let more = ["cube(8, perfect)", "cube(9, perfect)", "cube(3, 5)", "cube(4, 4)", "cube(10, 4)"];
    let sides = (2..9).flat_map(|m| (2 + m % 2..14).step_by(2).map(move |n| (m, n)));
    let rectangles =
        sides.filter(|&sides| sides != (2, 2)).map(|(m, n)| format!("rectangle({m}, {n})"));
    for name in cubes.chain(more.map(String::from)).chain(rectangles) {
        solution(&named(&name), 1);
    }
}

#[test]
fn a_large_bordered_square_says_the_same_in_fewer_groups() {
    let square = solution(&named("square(66, bordered)"), 0);
    let inside = |(cell, value): (usize, &Option<i64>)| {
        [cell / 66, cell % 66].iter().all(|at| (1..65).contains(at)).then_some(*value)?
    };
    let inner: Vec<i64> = square.cells().iter().enumerate().filter_map(inside).collect();
    let nested = named("square(64, bordered)").with_numbers(Numbers::list(inner.clone()).unwrap());
    assert_eq!(cover::verify(&crate::filled(&nested.unwrap(), &inner)).faults, []);
    assert!(square.groups().iter().map(|group| group.cells().len()).sum::<usize>() < 5 * 66 * 66);
}

#[test]
fn the_seed_varies_the_answer_and_the_numbers_may_be_any_progression() {
    let evens = Numbers::list((0..100).map(|rank| 2 * rank - 7).collect()).unwrap();
    let square = json(&named("square(10)").with_numbers(evens).unwrap().to_json());
    assert_eq!(solution(&square, 1), solution(&square, 1));
    assert_ne!(solution(&square, 1), solution(&square, 2));
}

#[test]
fn a_name_is_not_trusted() {
    let square = named("square(8)");
    let extra = square.groups().iter().cloned().chain([Group::new([0, 1, 9]).with_sum(6)]);
    assert!(constructed(&square.edit().groups(extra.collect()).build().unwrap(), 0).is_none());
    let renamed = named("square(6)").edit().name("square(6, pandiagonal)").build().unwrap();
    solution(&renamed, 0);
}

#[test]
fn a_shape_is_known_with_its_cells_in_any_order() {
    for name in ["cube(7, perfect)", "square(16, franklin)", "square(9, pandiagonal)"] {
        let (shape, rng) = (named(name), &mut fastrand::Rng::with_seed(1));
        let mut places = Vec::from_iter(0..shape.cells().len());
        rng.shuffle(&mut places);
        let moved = |group: &Group| {
            Group::new(group.cells().iter().map(|&cell| places[cell])).with_target(group.target())
        };
        let mut groups: Vec<Group> = shape.groups().iter().map(moved).collect();
        rng.shuffle(&mut groups);
        let puzzle = Puzzle::builder("", shape.numbers().clone()).groups(groups).build().unwrap();
        let run =
            cover::solve_by(&puzzle, &[cover::Search::Construction], None, &Options::default());
        assert!(matches!(run.unwrap().outcome, Outcome::Solved(_)), "{name}");
    }
}

#[test]
fn a_kind_that_does_not_exist_has_a_named_reason() {
    for (name, cause) in [
        ("square(6, pandiagonal)", "no pandiagonal square of order 6"),
        ("square(10, associative)", "no associative square of order 10"),
        ("square(14, most-perfect)", "no most-perfect square of order 14"),
        ("square(10, franklin)", "no Franklin square of order 10"),
        ("square(12, associative, most-perfect)", "would hold the same number"),
    ] {
        assert!(reason(&named(name)).contains(cause), "{name}");
    }
    // Pandiagonal squares of order 6 do exist on numbers with gaps, such as these.
    let gapped = (1..=49).filter(|number| (number - 1) % 7 != 3 && (number - 1) / 7 != 3);
    let square =
        named("square(6, pandiagonal)").with_numbers(Numbers::list(gapped.collect()).unwrap());
    assert_eq!(reason(&square.unwrap()), "");
}

#[test]
fn seeds_give_ordinary_squares() {
    let puzzle = cover::catalogue::lookup("square(7)").unwrap();
    let centre = |seed| {
        let mut options = Options::default();
        options.seed = seed;
        let run = cover::solve(&puzzle, Engine::Auto, &options);
        let Outcome::Solved(solution) = run.unwrap().outcome else { panic!("seed {seed}") };
        solution.puzzle().cells()[24]
    };
    assert!(std::collections::BTreeSet::from_iter((0..20).map(centre)).len() >= 10);
}
