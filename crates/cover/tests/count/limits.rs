//! Running out of time or memory is an error, never a count.

use std::time::Duration;

use cover::count::{CountError, Method, Settings, estimate, exact};
use cover::{Options, Stop};

use crate::{count_by, named};

#[test]
fn every_method_stops_at_the_time_limit() {
    let (mut settings, mut options) = (Settings::default(), Options::default());
    options.time_limit = Some(Duration::ZERO);
    let puzzle = named("pi(7,5)");
    for method in [Method::Auto, Method::Ranked, Method::Sweep, Method::Search, Method::Loops] {
        settings.method = method;
        assert_eq!(exact(&puzzle, &settings, &options), Err(Stop::Time.into()), "{method:?}");
    }
    assert_eq!(estimate(&named("pogun"), None, &options), Err(Stop::Time.into()));
}

#[test]
fn too_little_memory_stops_the_count() {
    let mut settings = Settings::default();
    settings.memory = Some(4 << 20);
    let counted = exact(&named("gaeryeon"), &settings, &Options::default());
    assert_eq!(counted, Err(Stop::Memory.into()));
}

#[test]
fn a_hopeless_count_is_refused() {
    for name in ["square(7)", "pogun", "gaeryeon-5-even"] {
        assert_eq!(count_by(&named(name), Method::Auto), Err(CountError::OutOfReach), "{name}");
    }
    let past_the_limit = count_by(&named("pi(20001,6)"), Method::Auto);
    assert!(matches!(past_the_limit, Err(CountError::PastLimit { .. })));
}

/// The limits fall in finding symmetries, planning, sampling, the sweep's trial and the count.
/// Wherever one falls, the outcome is the same. `cargo xtask bench` measures how late it comes.
#[test]
fn a_limit_in_any_phase_gives_no_wrong_count() {
    let tortoise = named("tortoise(3)").with_common_sum(Some(79)).unwrap();
    let cube = named("cube(3,4)").with_common_sum(None).unwrap();
    for puzzle in [cube, named("square(5)"), tortoise, named("pi(19,2)")] {
        for limit in [1, 5, 25, 125].map(Duration::from_millis) {
            let count = |options| exact(&puzzle, &Settings::default(), &options);
            match count(Options::default().with_time_limit(limit)) {
                Err(error) => assert_eq!(error, Stop::Time.into(), "{}", puzzle.name()),
                counted => assert_eq!(counted, count(Options::default())),
            }
        }
    }
}

#[test]
fn the_tortoise_is_never_said_to_lack_memory() {
    let mut settings = Settings::default();
    settings.memory = Some(1 << 30);
    assert_eq!(
        exact(&named("tortoise(3)"), &settings, &Options::default()),
        Err(CountError::OutOfReach)
    );
}
