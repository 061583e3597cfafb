//! SVG and PNG.

use cover::{Layout, Puzzle};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::Document;
use widget::{Arrangement, Coloring, Error, Options, Scene, Theme};

use crate::support::{distance, json, list, named, scene, texts};

/// The Lo Shu, 4 9 2 / 3 5 7 / 8 1 6, with some cells overwritten.
fn lo_shu_with(changes: &[(usize, Option<i64>)]) -> Puzzle {
    let mut cells = [4, 9, 2, 3, 5, 7, 8, 1, 6].map(Some);
    changes.iter().for_each(|&(cell, value)| cells[cell] = value);
    named("square(3)").edit().cells(cells.into()).build().unwrap()
}

fn pixels(scene: &Scene) -> Pixmap {
    Pixmap::decode_png(&scene.to_png().unwrap()).unwrap()
}

#[test]
fn snapshots() {
    let blank = |name| scene(&cover::catalogue::lookup(name).unwrap());
    insta::assert_snapshot!("cross", blank("saodo").to_svg());
    insta::assert_snapshot!("hexagons", blank("tortoise(2)").to_svg());
    insta::assert_snapshot!("faults", scene(&lo_shu_with(&[(1, Some(2))])).to_svg());
    insta::assert_snapshot!("scene", blank("saodo").to_json().replace(",\"", ",\n\""));
}

#[test]
fn no_number_hides_another() {
    for name in ["gaeryeon", "gaeryeon-5", "pogun", "pogun-120"] {
        let puzzle = named(name);
        let svg = scene(&puzzle).to_svg();
        let document = Document::parse(&svg).unwrap();
        let blanks = document.descendants().filter(|node| node.has_attribute("stroke-dasharray"));
        let disc = |node: resvg::usvg::roxmltree::Node| {
            ["cx", "cy", "r"].map(|key| node.attribute(key).unwrap().parse::<f64>().unwrap())
        };
        let discs: Vec<[f64; 3]> = blanks.map(disc).collect();
        // The legend shows one more.
        assert_eq!(discs.len(), puzzle.cells().iter().filter(|cell| cell.is_none()).count() + 1);
        for (i, a) in discs.iter().enumerate() {
            assert!(discs[..i].iter().all(|b| distance(&a[..2], &b[..2]) >= a[2] + b[2]), "{name}");
        }
    }
}

#[test]
fn every_diagram_of_the_catalogue_shows_all_its_numbers() {
    for entry in cover::catalogue::entries() {
        let puzzle = entry.puzzle;
        if puzzle.is_filled() {
            let texts = texts(&scene(&puzzle).to_svg());
            let shown = |value: &i64| texts.contains(&value.to_string());
            assert!(puzzle.cells().iter().flatten().all(shown), "{}", puzzle.name());
        }
    }
}

#[test]
fn faults_are_shown_and_blanks_are_none() {
    let texts = texts(&scene(&lo_shu_with(&[(1, Some(2)), (8, Some(60))])).to_svg());
    for expected in ["8 ≠ 15", "69 ≠ 15", "×2", "Not among the numbers: 60", "Missing: 6, 9"] {
        assert!(texts.iter().any(|text| text == expected), "{expected} in {texts:?}");
    }
    assert_eq!(json(&scene(&lo_shu_with(&[(1, None)])))["faults"], serde_json::json!([]));
}

#[test]
fn a_repair_shows_old_and_new() {
    let damaged = lo_shu_with(&[(1, Some(2)), (4, None)]);
    let repair = |cells: &[i64]| Scene::of_repair(&damaged, cells, &Options::default());
    let texts = texts(&repair(&[4, 9, 2, 3, 5, 7, 8, 1, 6]).unwrap().to_svg());
    assert!(["2 → 9", "? → 5"].iter().all(|tag| texts.iter().any(|text| text == tag)));
    assert!(!texts.iter().any(|text| text.contains('≠')));
    assert!(matches!(repair(&[4, 9]), Err(Error::WrongLength { .. })));
}

#[test]
fn a_name_stays_text() {
    let name = "</text><script>\"a\" & 'b'\u{1}";
    let scene = scene(&lo_shu_with(&[]).edit().name(name).build().unwrap());
    assert!(texts(&scene.to_svg()).contains(&name.replace('\u{1}', " ")));
    assert!(pixels(&scene).width() > 1000);
}

#[test]
fn hangul_and_hanja_have_glyphs() {
    let titled = |name| pixels(&scene(&named("tortoise(1)").edit().name(name).build().unwrap()));
    // Letters that the font lacks would all be the same box. The last two are built from jamo.
    let pictures = ["칠", "龜", "똠", "뷁"].map(titled);
    let missing = titled("𠀀");
    for (i, picture) in pictures.iter().enumerate() {
        assert!(*picture != missing && !pictures[..i].contains(picture), "title {i}");
    }
}

#[test]
fn colours_follow_the_options() {
    let mut options = Options::default();
    (options.coloring, options.theme) = ("Mod 5".parse().unwrap(), Theme::Dark);
    let scene = Scene::new(&lo_shu_with(&[(0, None), (1, Some(-1))]), &options).unwrap();
    assert_eq!(list::<i32>(&json(&scene)["cells"]["color"]), [-1, 4, 2, 3, 0, 2, 3, 1, 1]);
    assert!(pixels(&scene).pixel(0, 0).unwrap().red() < 40);
    assert!("mod1".parse::<Coloring>().is_err() && "round".parse::<Arrangement>().is_err());
}

#[test]
fn wild_coordinates_still_make_a_picture() {
    for far in [0.0, 1e-300, 1e308] {
        let points = (0..9).map(|cell| [if cell % 2 == 0 { far } else { -far }, 0.0]).collect();
        let puzzle = lo_shu_with(&[]).edit().layout(Layout::Flat { points }).build().unwrap();
        assert!(!scene(&puzzle).to_svg().contains("NaN"));
    }
}
