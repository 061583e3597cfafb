//! Shares add up, and a count goes on from its checkpoint.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cover::count::{
    BigUint, Checkpoint, Count, CountError, Method, Mismatch, Settings, Share, exact, fingerprint,
    resumable,
};
use cover::{Options, Puzzle, Simd, Stop};

use crate::brute_force::random_puzzle;
use crate::{count, equal_sets, named};

fn settings(method: Method, index: u32, of: u32) -> Settings {
    let mut settings = Settings::default();
    (settings.method, settings.share) = (method, Share::new(index, of).unwrap());
    settings
}

fn shares(puzzle: &Puzzle, method: Method, of: u32) -> Result<Vec<Count>, CountError> {
    (1..=of).map(|index| exact(puzzle, &settings(method, index, of), &Options::default())).collect()
}

fn assert_adds_up(puzzle: &Puzzle, shares: &[Count]) {
    let whole = count(puzzle);
    assert!(shares.iter().all(|it| it.plan.is_some() && it.plan == shares[0].plan), "{puzzle:?}");
    assert_eq!(
        shares.iter().map(|it| &it.solutions).sum::<BigUint>(),
        whole.solutions,
        "{puzzle:?}"
    );
    assert_eq!(shares.iter().map(|it| &it.placements).sum::<BigUint>(), whole.placements);
    for part in whole.by_sum {
        let parts = shares.iter().flat_map(|it| &it.by_sum).filter(|it| it.sum == part.sum);
        assert_eq!(parts.map(|it| &it.solutions).sum::<BigUint>(), part.solutions);
    }
}

#[test]
fn shares_add_up_whatever_the_puzzle_and_method() {
    let larger = [named("pi(7,2)"), equal_sets(4, 4), equal_sets(7, 3), named("triangle(5)")];
    for puzzle in (0..300).map(random_puzzle).chain(larger) {
        for method in [Method::Auto, Method::Loops, Method::Search, Method::Sweep] {
            match shares(&puzzle, method, 3) {
                Err(CountError::Unsuited(_)) if method == Method::Loops => {}
                shares => assert_adds_up(&puzzle, &shares.unwrap()),
            }
        }
    }
}

#[test]
fn sixty_four_shares_are_even() {
    let puzzle = named("tortoise(2)").with_common_sum(Some(51)).unwrap();
    let shares = shares(&puzzle, Method::Loops, 64).unwrap();
    assert_adds_up(&puzzle, &shares);
    let sizes = || shares.iter().map(|share| &share.solutions);
    assert!(sizes().max().unwrap() < &(sizes().min().unwrap() * 2_u8));
}

#[test]
fn very_many_shares_add_up_too() {
    // No whole number of equal teams.
    let puzzle = named("star(9)");
    let shares = shares(&puzzle, Method::Loops, 263).unwrap();
    assert_adds_up(&puzzle, &shares);
    assert!(shares.iter().filter(|share| share.solutions != BigUint::ZERO).count() > 200);
}

#[test]
fn a_long_programme_says_that_it_cannot_be_cut() {
    assert_eq!(shares(&named("gaeryeon"), Method::Auto, 4), Err(CountError::Indivisible));
}

#[test]
fn a_share_is_read_as_people_write_it() {
    assert_eq!(" 3 / 64".parse(), Share::new(3, 64));
    for bad in ["0/4", "5/4", "1/0", "3", "-1/4", "1/4/2", "a/b", ""] {
        assert!(bad.parse::<Share>().is_err(), "{bad}");
    }
}

#[test]
fn the_plan_goes_by_the_cut_and_not_by_the_machine() {
    let puzzle = named("star(8)");
    let plan = |method, of, options: &Options| {
        exact(&puzzle, &settings(method, 2, of), options).unwrap().plan.unwrap()
    };
    let usual = Options::default();
    let other_machine = Options::default().with_threads(3).with_simd(Simd::Off).with_seed(7);
    for method in [Method::Loops, Method::Search] {
        assert_eq!(plan(method, 3, &usual), plan(method, 3, &other_machine));
        assert_ne!(plan(method, 3, &usual), plan(method, 4, &usual));
    }
    assert_ne!(plan(Method::Loops, 3, &usual), plan(Method::Search, 3, &usual));
}

/// Runs a count, and leaves its last checkpoint as JSON. With `stops`, it ends at its first save.
fn run(
    puzzle: &Puzzle,
    settings: &Settings,
    stops: bool,
    saved: &mut String,
) -> Result<Count, CountError> {
    let cancel = Arc::<AtomicBool>::default();
    let options = Options::default().with_cancel(Arc::clone(&cancel));
    let from: Option<Checkpoint> =
        (!saved.is_empty()).then(|| serde_json::from_str(saved).unwrap());
    resumable(puzzle, settings, &options, from.as_ref(), |checkpoint| {
        *saved = serde_json::to_string(checkpoint).unwrap();
        cancel.store(stops, Ordering::Relaxed);
        Continue(())
    })
}

fn of_version_0_1(file: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/counts-0.1.0");
    std::fs::read_to_string(format!("{folder}/{file}")).unwrap()
}

/// If a change to a planner gets one of these refused, move it to the next test. If it gives
/// another count, the evidence that `Checkpoint` takes from such files no longer suffices.
#[test]
fn a_checkpoint_of_version_0_1_is_gone_on_from() {
    let text = |text: &str| cover::text::read(text).unwrap();
    let square_of = |pool: &str| text(&format!("shape: square(3)\nnumbers: {pool}"));
    let whole = Settings::default();
    for (name, puzzle, settings, placements) in [
        ("begun", named("star(11)"), whole, 1_177_616),
        ("begun-share", named("star(12)"), settings(Method::Auto, 2, 5), 1_893_096),
        ("begun-team", named("star(15)"), settings(Method::Auto, 77, 3000), 1_294_680),
        ("begun-search", named("star(8)"), settings(Method::Search, 1, 1), 1792),
        ("begun-sums", named("tortoise(2)"), settings(Method::Search, 1, 1), 687_851_136),
        ("sums", named("tortoise(2)"), whole, 687_851_136),
        ("blocks", text(&of_version_0_1("blocks.chilja")), whole, 497_664),
        ("repeats", square_of("1,1,1,2,2,2,3,3,3"), whole, 4),
        ("spares", square_of("1..20"), whole, 608_u32),
    ] {
        let mut saved = of_version_0_1(&format!("{name}.checkpoint"));
        if name.starts_with("begun") {
            // Stopped once more, it is saved in today's form.
            assert_eq!(run(&puzzle, &settings, true, &mut saved), Err(Stop::Cancelled.into()));
            assert!(saved.contains(r#""plan":"#) && saved.contains(r#""pieces":"#), "{name}");
        }
        let count = run(&puzzle, &settings, false, &mut saved).expect(name);
        assert_eq!(count.placements, placements.into(), "{name}");
        if settings.share != Share::WHOLE {
            assert_eq!(exact(&puzzle, &settings, &Options::default()).unwrap(), count);
        }
        assert_eq!(run(&puzzle, &settings, false, &mut saved), Ok(count));
    }
}

#[test]
fn a_checkpoint_of_version_0_1_whose_cut_is_not_confirmed_is_refused() {
    for (name, puzzle, settings) in [
        ("share", "star(9)", settings(Method::Auto, 2, 3)),
        ("between", "tortoise(2)", Settings::default()),
        ("begun-search", "star(8)", settings(Method::Loops, 1, 1)),
    ] {
        let before = of_version_0_1(&format!("{name}.checkpoint"));
        let mut saved = before.clone();
        let counted = run(&named(puzzle), &settings, false, &mut saved);
        assert_eq!(counted, Err(Mismatch::Version("0.1.0".into()).into()), "{name}");
        assert_eq!(saved, before);
    }
}

#[test]
fn a_checkpoint_of_anything_else_is_refused() {
    let (puzzle, first, mut saved) =
        (named("square(4)"), settings(Method::Auto, 1, 2), String::new());
    run(&puzzle, &first, false, &mut saved).unwrap();
    let refusal = |puzzle, settings, mut saved: String| {
        let before = saved.clone();
        let refusal = run(puzzle, settings, false, &mut saved).unwrap_err();
        assert_eq!(saved, before);
        refusal
    };
    let (other, second) = (named("star(8)"), settings(Method::Auto, 2, 2));
    assert_eq!(refusal(&other, &first, saved.clone()), Mismatch::Puzzle.into());
    assert_eq!(refusal(&puzzle, &second, saved.clone()), Mismatch::Share(first.share).into());
    let edited = saved.replace(r#""finished":[""#, r#""finished":["1"#);
    assert_eq!(refusal(&puzzle, &first, edited), Mismatch::Damaged.into());
}

#[test]
fn a_checkpoint_that_cannot_be_saved_ends_the_count() {
    let counted =
        resumable(&named("square(5)"), &Settings::default(), &Options::default(), None, |_| {
            Break(())
        });
    assert_eq!(counted, Err(Stop::Cancelled.into()));
}

#[test]
fn a_fingerprint_goes_by_the_conditions_alone() {
    let puzzle = named("tortoise(2)");
    let bare = Puzzle::builder("other", puzzle.numbers().clone()).groups(puzzle.groups().to_vec());
    assert_eq!(fingerprint(&bare.build().unwrap()), fingerprint(&puzzle));
    assert_ne!(fingerprint(&puzzle.with_common_sum(Some(51)).unwrap()), fingerprint(&puzzle));
}
