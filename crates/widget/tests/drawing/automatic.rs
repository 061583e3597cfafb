//! Files that name no layout.

use cover::{Group, Numbers, Puzzle};
use serde_json::Value;

use crate::support::{anchors, distance, json, list, named, scene, shuffled, texts};

/// Each group's shape, and the lengths of the steps along its outline.
fn outlines(scene: &Value) -> Vec<(String, Vec<f64>)> {
    let points = anchors(scene);
    let outline = |group: &Value| {
        let path = list::<usize>(group.get("path").unwrap_or(&group["cells"]));
        let steps = path.windows(2).map(|pair| distance(&points[pair[0]], &points[pair[1]]));
        (group["shape"].as_str().unwrap().to_owned(), steps.collect())
    };
    scene["groups"].as_array().unwrap().iter().map(outline).collect()
}

#[test]
fn hexagons_are_regular_in_any_order_of_cells() {
    for (seed, name) in
        (0..).zip(["tortoise(2)", "tortoise(3)", "tortoise(8)", "honeycomb(3)", "jisu-yongyukdo"])
    {
        for (shape, steps) in outlines(&json(&scene(&shuffled(&named(name), seed)))) {
            assert_eq!(shape, "ring", "{name}");
            assert!(steps.iter().all(|step| (step - 1.0).abs() < 1e-3), "{name}: {steps:?}");
        }
    }
}

#[test]
fn squares_and_stars_have_straight_lines_in_any_order_of_cells() {
    let squares = ["square(3)", "square(4)", "square(5)", "square(10)", "baekjado"];
    let stars = ["star(5)", "star(6)", "star(7)", "star(12)"];
    for name in squares.into_iter().chain(stars) {
        for seed in 0..5 {
            let scene = json(&scene(&shuffled(&named(name), seed)));
            assert!(
                outlines(&scene).iter().all(|(shape, _)| shape == "line"),
                "{name}, seed {seed}"
            );
            assert_eq!(scene["view"]["tiles"], squares.contains(&name), "{name}");
        }
    }
}

#[test]
fn a_square_typed_row_by_row_stays_so() {
    for side in 3..=6 {
        let square = named(&format!("square({side})"));
        let bare = square.edit().layout(None).build().unwrap();
        assert_eq!(anchors(&json(&scene(&bare))), anchors(&json(&scene(&square))));
    }
}

#[test]
fn a_regular_figure_is_found_from_its_faces_or_cells() {
    for (name, rank) in
        [("cube", 2), ("dodecahedron", 2), ("tesseract", 2), ("tesseract", 3), ("24-cell", 3)]
    {
        let figure: polytope::Polytope = name.parse().unwrap();
        let groups =
            figure.vertex_sets(rank).iter().map(|set| Group::new(set.iter().copied())).collect();
        let numbers = Numbers::range(1, figure.vertex_count() as i64).unwrap();
        let puzzle = Puzzle::builder(name, numbers).groups(groups).build().unwrap();
        let scene = json(&scene(&shuffled(&puzzle, 1)));
        assert_eq!(scene["dim"], figure.dimension(), "{name}");
        assert_eq!(list::<usize>(&scene["edges"]).len(), 2 * figure.edges().len(), "{name}");
    }
}

#[test]
fn any_groups_at_all_get_a_picture_in_which_no_cells_collide() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..60 {
        let cells = random.usize(1..30);
        let mut groups = Vec::new();
        for _ in 0..random.usize(0..8) {
            let size = random.usize(1..7);
            let members = random.choose_multiple(0..cells, size);
            let group = Group::new(members.iter().copied()).with_sum(random.i64(-50..50));
            groups.push(if random.bool() { group.with_center(members[0]) } else { group });
        }
        let values = (0..cells as i64).map(|cell| Some(1000 + cell)).collect();
        let numbers = Numbers::range(1000, 999 + cells as i64).unwrap();
        let scene =
            scene(&Puzzle::builder("", numbers).cells(values).groups(groups).build().unwrap());

        let svg = scene.to_svg();
        assert!(!svg.contains("NaN") && !svg.contains("inf"));
        let texts = texts(&svg);
        assert!((1000..1000 + cells).all(|value| texts.contains(&value.to_string())));
        let points = anchors(&json(&scene));
        for (i, a) in points.iter().enumerate() {
            assert!(points[..i].iter().all(|b| distance(a, b) > 0.99));
        }
    }
}
