//! The layouts that puzzles name.

use cover::{Layout, Puzzle};
use serde_json::Value;
use widget::{Arrangement, Error, MAX_NODES, Options, Scene};

use crate::support::{anchors, distance, json, list, named, scene};

/// Each group's anchor.
fn middles(scene: &Value) -> Vec<Vec<f64>> {
    let (anchors, anchor_of) = (anchors(scene), list::<usize>(&scene["cells"]["anchor"]));
    let first_cell = |group: &Value| group["cells"][0].as_u64().unwrap() as usize;
    let groups = scene["groups"].as_array().unwrap();
    groups.iter().map(|group| anchors[anchor_of[first_cell(group)]].clone()).collect()
}

/// The mean distance between the clusters of one super-group of seven.
fn looseness(scene: &Value) -> f64 {
    let middles = middles(scene);
    let within = |seven: &[Vec<f64>]| {
        seven.iter().flat_map(|a| seven.iter().map(|b| distance(a, b))).sum::<f64>()
    };
    middles.chunks(7).map(within).sum::<f64>() / (6 * middles.len()) as f64
}

fn original(puzzle: &Puzzle) -> Value {
    let mut options = Options::default();
    options.arrangement = Arrangement::Original;
    json(&Scene::new(puzzle, &options).unwrap())
}

#[test]
fn pogun_is_projected_from_its_origin() {
    let pogun = scene(&named("pogun"));
    assert_eq!((pogun.node_count(), pogun.link_count()), (833, 1071));
    assert!(pogun.to_json().len() < 50_000);
    let pogun = json(&pogun);
    let [origin] = list::<usize>(&pogun["origins"])[..] else { panic!("one origin") };
    assert_eq!(anchors(&pogun)[origin], [0.0, 0.0, 0.0, 1.0]);
    assert!(middles(&pogun).iter().all(|middle| middle[3] < 0.81));
    assert_eq!(list::<usize>(&pogun["edges"]).len(), 2 * 720);
}

#[test]
fn super_groups_are_compact_unless_the_original_is_asked_for() {
    let pogun = named("pogun");
    let (compact, by_index) = (looseness(&json(&scene(&pogun))), looseness(&original(&pogun)));
    // An edge of the 600-cell is 0.618 long, and points at random lie 1.36 apart.
    assert!(compact < 0.85 && compact < by_index, "{compact} against {by_index}");
    assert!(looseness(&json(&scene(&named("gaeryeon-35")))) < 0.7);
}

#[test]
fn each_super_group_of_pogun_120_is_a_decagon_of_edges() {
    let scene = json(&scene(&named("pogun-120")));
    assert_eq!(list::<Vec<usize>>(&scene["rings"]).len(), 12);
    let middles = middles(&scene);
    for ring in middles.chunks(10) {
        for i in 0..10 {
            assert!((distance(&ring[i], &ring[(i + 1) % 10]) - 0.618).abs() < 1e-3);
            assert!((distance(&ring[i], &ring[(i + 5) % 10]) - 2.0).abs() < 1e-3);
        }
    }
    for (i, a) in middles.iter().enumerate() {
        assert!(
            middles[..i].iter().all(|b| distance(&a[..2], &b[..2]) > 0.1),
            "the home view hides {i}"
        );
    }
}

#[test]
fn clusters_never_interleave() {
    for name in ["gakdeuk", "saodo", "gaeryeon", "gaeryeon-5", "pogun", "pogun-120", "pi(9,40)"] {
        let scene = json(&scene(&named(name)));
        let offsets = list::<f64>(&scene["cells"]["offset"]);
        let reach =
            offsets.chunks(2).map(|offset| offset[0].hypot(offset[1]) + 1.0).fold(0.0, f64::max);
        let across = 2.0 * reach * scene["radius"].as_f64().unwrap();
        let middles = middles(&scene);
        for (i, a) in middles.iter().enumerate() {
            assert!(middles[..i].iter().all(|b| distance(a, b) > across), "{name}");
        }
    }
}

#[test]
fn the_cross_has_its_centres_in_their_places() {
    let places = middles(&json(&scene(&cover::catalogue::lookup("gakdeuk").unwrap())));
    assert_eq!(places, [[0.0, 1.0], [0.0, -1.0], [-1.0, 0.0], [1.0, 0.0], [0.0, 0.0]]);
}

#[test]
fn the_original_sphere_has_its_pole_and_rings() {
    let heights: Vec<f64> = middles(&original(&named("gaeryeon"))).iter().map(|at| at[2]).collect();
    assert_eq!(heights, [1.0, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]);

    // The second super-group's first centre lies along 2 × (72° from the pole) + 0.5 × the pole.
    let (sin, cos) = 72_f64.to_radians().sin_cos();
    let expected = (2.0 * cos + 0.5) / (2.0 * sin).hypot(2.0 * cos + 0.5);
    assert!((middles(&original(&named("gaeryeon-5")))[7][2] - expected).abs() < 1e-3);
}

#[test]
fn spare_vertices_are_origins_and_too_few_is_an_error() {
    let on = |figure: &str| {
        let puzzle = named("pi(7,6)").edit().layout(Layout::Figure { figure: figure.into() });
        Scene::new(&puzzle.build().unwrap(), &Options::default())
    };
    assert_eq!(list::<usize>(&json(&on("icosahedron").unwrap())["origins"]).len(), 5);
    let message = on("tetrahedron").unwrap_err().to_string();
    assert!(message.contains("4 vertices") && message.contains("needs 7"), "{message}");
    assert!(matches!(on("no such figure"), Err(Error::Figure(_))));
}

#[test]
fn a_bare_figure_keeps_its_vertices_apart_in_any_dimension() {
    for name in ["{5}", "cube", "24-cell", "5-cube", "6-orthoplex"] {
        let figure: polytope::Polytope = name.parse().unwrap();
        let scene = json(&Scene::of_figure(&figure, name, &Options::default()).unwrap());
        assert_eq!(list::<usize>(&scene["edges"]), figure.edges().as_flattened());
        let points = anchors(&scene);
        assert_eq!(points.len(), figure.vertex_count());
        for (i, a) in points.iter().enumerate() {
            assert!(points[..i].iter().all(|b| distance(a, b) > 0.1), "{name}");
        }
    }
}

#[test]
fn the_node_limit_is_kept_exactly() {
    let loose_cells = |count: usize| {
        let numbers = cover::Numbers::range(1, count as i64).unwrap();
        Scene::new(&Puzzle::builder("", numbers).build().unwrap(), &Options::default())
    };
    assert_eq!(loose_cells(MAX_NODES).unwrap().node_count(), 200_000);
    assert!(loose_cells(MAX_NODES + 1).unwrap_err().to_string().contains("200,000"));
}
