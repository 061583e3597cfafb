//! The shapes: their groups, sums, names and drawings.

use cover::catalogue::{self, LookupError, lookup};
use cover::{Language, Layout, Numbers, Puzzle, Target};

use crate::{filled, fixture, json, named, sums_by_cells};

fn on(name: &str, numbers: impl IntoIterator<Item = i64>) -> Puzzle {
    named(name).with_numbers(Numbers::list(numbers.into_iter().collect()).unwrap()).unwrap()
}

fn targets(puzzle: &Puzzle) -> Vec<Target<'_>> {
    let mut targets: Vec<_> = puzzle.groups().iter().map(|group| group.target()).collect();
    targets.dedup();
    targets
}

#[test]
fn published_fillings_are_valid() {
    assert!(!cover::verify(&filled(&named("triangle(3)"), &[1, 2, 3, 4, 5, 6])).is_valid());
    for (name, cells) in [
        ("hexagon(3)", &[3, 17, 18, 19, 7, 1, 11, 16, 2, 5, 6, 9, 12, 4, 8, 14, 10, 13, 15][..]),
        ("triangle(3)", &[1, 6, 2, 4, 3, 5]),
        ("circles(2)", &[5, 1, 2, 9, 8, 3, 4, 7, 6]),
        ("rectangle(2, 4)", &[1, 7, 6, 4, 8, 2, 3, 5]),
        ("square(4, most-perfect)", &[7, 12, 1, 14, 2, 13, 8, 11, 16, 3, 10, 5, 9, 6, 15, 4]),
    ] {
        assert_eq!(cover::verify(&filled(&named(name), cells)).faults, [], "{name}");
    }
}

#[test]
fn new_shapes_state_their_names_and_released_ones_stay_format_1() {
    for shape in catalogue::shapes() {
        let puzzle = named(&format!("{}({})", shape.name, shape.example));
        let is_released = ["pi", "square", "star", "tortoise", "honeycomb"].contains(&shape.name);
        assert_eq!(puzzle.format() == 1, is_released, "{}", shape.name);
        assert_eq!(puzzle.cell_names().is_none(), is_released);
        let saved = json(&puzzle.to_json());
        assert_eq!(saved, puzzle);
        assert!((0..saved.groups().len()).all(|group| saved.family_of(group).is_some()));
        for alias in shape.aliases {
            assert_eq!(named(&format!("{alias}（{}）", shape.example)), puzzle);
        }
        if shape.name != "pi" {
            assert_eq!(named(puzzle.name()), puzzle);
        }
    }
    assert_eq!(named("幻方(5, 对称, 범대각)").name(), "square(5, pandiagonal, associative)");
    assert_eq!(named("cube(3, perfect, 4)").groups().len(), (625 - 81) / 2);
    assert_eq!(named("지수귀문도").name(), "jisugwimundo");
}

#[test]
fn no_two_cells_of_a_flat_shape_collide() {
    for name in
        ["hexagon(4)", "polygon(7, 4)", "triangle(5)", "circles(5)", "tortoise(3, triangle)"]
    {
        let puzzle = named(name);
        let Some(Layout::Flat { points }) = puzzle.layout() else { panic!("{name}") };
        for (index, [x, y]) in points.iter().enumerate() {
            assert!(points[..index].iter().all(|[a, b]| (x - a).hypot(y - b) > 0.99), "{name}");
        }
    }
}

#[test]
fn a_sum_is_the_one_that_the_numbers_force_or_else_open() {
    use Target::{Common, Exact, Named};
    assert_eq!(targets(&named("hexagon(3)")), [Exact(38)]);
    assert_eq!(targets(&named("hexagon(2)")), [Common]);
    assert_eq!(targets(&named("triangle(4)")), [Common]);
    assert_eq!(targets(&named("rectangle(2, 3)")), [Named("R"), Exact(7)]);
    assert_eq!(targets(&on("star(5)", [1, 2, 3, 4, 5, 6, 8, 9, 10, 12])), [Exact(24)]);
    assert_eq!(targets(&on("square(3)", [1, 1, 1, 2, 2, 2, 3, 3, 3])), [Exact(6)]);
    assert_eq!(targets(&on("square(3, associative)", 1..=12)), [Common, Named("P")]);
    assert_eq!(targets(&on("nakseo", 2..=10)), [Exact(18)]);
    assert_eq!(targets(&on("jisugwimundo", 2..=31)), [Common]);
    assert_eq!(targets(&on("jisugwimundo", 1..=30)), [Exact(93)]);
    assert_eq!(targets(&on("pi(3,2)", 11..=19)), [Exact(45)]);
    assert_eq!(on("pi(3,2)", 11..=19).cells()[3], Some(12));

    let shifted = || Numbers::range(2, 10).unwrap();
    assert_eq!(targets(&on("pi(3,2,15)", 2..=10)), [Exact(15)]);
    let saved = json(&named("square(3)").to_json());
    assert_eq!(targets(&saved.with_numbers(shifted()).unwrap()), [Exact(15)]);
    let stated = named("square(3, associative)").with_common_sum(Some(21)).unwrap();
    assert_eq!(targets(&stated.with_numbers(shifted()).unwrap()), [Exact(21), Exact(12)]);
    assert!(named("square(4)").with_numbers(shifted()).is_err());
}

#[test]
fn yukgodo_is_the_stated_hypothesis() {
    let (listed, stated) = (named("낙서육고도"), json(&fixture("stated/yukgodo.json")));
    assert_eq!(sums_by_cells(&listed), sums_by_cells(&stated));
    assert!(listed.about().note.as_ref().unwrap().contains("gg582's hypothesis"));
    assert_eq!(catalogue::entries().iter().filter(|entry| entry.matches("六觚")).count(), 1);
}

#[test]
fn a_wrong_call_says_what_to_write() {
    for (text, cause) in [
        ("마방진", "`마방진` needs its size: write 마방진(n), such as 마방진(4)"),
        ("hexagon()", "needs its size"),
        ("rectangle(3)", "needs its rows and columns"),
        ("hexagon(3, 4)", "column 12: too many arguments"),
        ("hexagn(3)", "did you mean `hexagon(3)`"),
        ("square(5, pandiagnal)", "did you mean `pandiagonal`"),
        ("square(5, franklin)", "must be even"),
        ("cube(2, 9)", "2 to 8"),
        ("cube(272)", "20 million"),
        ("cube(18446744073709551615, 8)", "20 million"),
        ("cube(8, 8, perfect)", "64 million"),
        ("polygon(18446744073709551615, 18446744073709551615)", "20 million"),
        ("polygon(2, 3)", "3 sides"),
    ] {
        let error = lookup(text).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert!(
            error.message().worded(Language::Korean).to_owned().contains(['다', '요']),
            "{text}"
        );
    }
    assert!(matches!(lookup("Hexagon"), Err(LookupError::Bare { .. })));
}
