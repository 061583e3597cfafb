//! A name, Coxeter diagram or Schläfli symbol is refused, or gives a figure with sound edges.
#![no_main]

use polytope::Polytope;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(figure) = text.parse::<Polytope>() {
        assert!(figure.vertices().flatten().all(|x| x.is_finite()));
        assert!(figure.edges().iter().all(|&[a, b]| a != b && a.max(b) < figure.vertex_count()));
    }
});
