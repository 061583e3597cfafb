//! Repairs against reference values, against brute force, and under limits.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use cover::repair::{Outcome, Repair, Report, Request, Slip, repair};
use cover::{Engine, Group, Numbers, Options, Puzzle, Stop, catalogue};
use fastrand::Rng;

fn damaged(name: &str) -> Puzzle {
    let path = format!("{}/../../fixtures/damaged/{name}.json", env!("CARGO_MANIFEST_DIR"));
    Puzzle::from_json(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn request(keep: &[usize], limit: usize) -> Request {
    let mut request = Request::default();
    (request.keep, request.limit) = (keep.to_vec(), limit);
    request
}

fn report(puzzle: &Puzzle, request: &Request, options: &Options) -> Report {
    match repair(puzzle, request, options).unwrap() {
        Outcome::Searched(report) => report,
        other => panic!("{other:?}"),
    }
}

fn smallest(puzzle: &Puzzle) -> Report {
    report(puzzle, &Request::default(), &Options::default())
}

fn with_swaps(puzzle: &Puzzle, swaps: usize, seed: u64) -> Puzzle {
    let (mut cells, mut rng) = (puzzle.cells().to_vec(), Rng::with_seed(seed));
    for _ in 0..swaps {
        let (a, b) = (rng.usize(..cells.len()), rng.usize(..cells.len()));
        cells.swap(a, b);
    }
    puzzle.edit().givens(None).cells(cells).build().unwrap()
}

fn solved(name: &str) -> Puzzle {
    let run = cover::solve(&catalogue::lookup(name).unwrap(), Engine::Auto, &Options::default());
    let cover::Outcome::Solved(solution) = run.unwrap().outcome else {
        panic!("{name} is solvable")
    };
    solution.into_puzzle()
}

#[test]
fn real_transcriptions_have_their_known_minima_and_ties() {
    let known = [
        ("oodo-yang", 1, Some(1)),
        ("chiljagakdeuk-120", 7, Some(4)),
        ("nakseo-chilgudo", 8, Some(2)),
        ("junggwae-yongpaldo", 5, Some(24)),
        ("nakseo-palgudo", 6, None),
    ];
    for (name, changes, ties) in known {
        let report = smallest(&damaged(name));
        assert_eq!(report.changes(), Some(changes), "{name}");
        assert!(report.is_minimal() && report.is_complete(), "{name}");
        assert!(ties.is_none_or(|ties| ties == report.repairs.len()), "{name}");
    }
    let square = smallest(&damaged("baekja-jamo"));
    assert!(square.is_minimal() && square.is_complete() && square.lower_bound <= 5);
}

/// A small puzzle of any kind, damaged in any way, and some cells to keep.
fn random_case(rng: &mut Rng) -> (Puzzle, Vec<usize>) {
    let count = rng.usize(2..=7);
    let (start, step) =
        *rng.choice(&[(1, 1), (1, 1), (-4, 2), (-900_000_000_000, 99_999_999_999)]).unwrap();
    let mut pool: Vec<i64> = (0..count as i64 + rng.i64(0..3)).map(|n| start + n * step).collect();
    rng.shuffle(&mut pool);
    pool.truncate(count);

    let mut order: Vec<usize> = (0..count).collect();
    let mut sets: Vec<Vec<usize>> = Vec::new();
    for _ in 0..rng.usize(1..=3) {
        rng.shuffle(&mut order);
        sets.extend(order.chunks(rng.usize(1..=4)).take(rng.usize(1..=3)).map(<[_]>::to_vec));
    }
    let open_share = *rng.choice(&[0.0, 0.0, 0.5, 1.0]).unwrap();
    let group = |cells: Vec<usize>| {
        let sum =
            cells.iter().map(|&cell| pool[cell]).sum::<i64>() + step * i64::from(rng.u8(..20) == 0);
        Group::new(cells).with_sum((rng.f64() >= open_share).then_some(sum))
    };
    let groups = sets.into_iter().map(group).collect();

    let mut cells: Vec<_> = pool.iter().copied().map(Some).collect();
    for _ in 0..rng.usize(..=5) {
        let (a, b) = (rng.usize(..count), rng.usize(..count));
        match rng.u8(..6) {
            0 => cells[a] = None,
            1 => cells[a] = Some(pool[b]),
            2 => cells[a] = Some(777),
            _ => cells.swap(a, b),
        }
    }
    let keep =
        (0..count).filter(|&cell| cells[cell].is_some() && rng.u8(..12) == 0).collect::<Vec<_>>();
    let givens = (0..count).filter(|cell| !keep.contains(cell) && rng.u8(..20) == 0);
    let givens = givens.map(|cell| (cell, pool[cell])).collect();
    let puzzle =
        Puzzle::builder("random", Numbers::list(pool).unwrap()).cells(cells).groups(groups);
    (puzzle.givens(Some(givens)).build().unwrap(), keep)
}

/// Every nearest valid filling, by trying all of them.
fn brute_force(puzzle: &Puzzle, keep: &[usize]) -> BTreeSet<Vec<i64>> {
    fn permute(numbers: &mut [i64], from: usize, visit: &mut impl FnMut(&[i64])) {
        if from == numbers.len() {
            visit(numbers);
        }
        for next in from..numbers.len() {
            numbers.swap(from, next);
            permute(numbers, from + 1, visit);
            numbers.swap(from, next);
        }
    }
    let mut best = (usize::MAX, BTreeSet::new());
    permute(&mut puzzle.numbers().iter().collect::<Vec<_>>(), 0, &mut |cells| {
        let mut common = None;
        let is_valid = puzzle.groups().iter().all(|group| {
            let total: i64 = group.cells().iter().map(|&cell| cells[cell]).sum();
            total == group.sum().unwrap_or_else(|| *common.get_or_insert(total))
        });
        let is_same = |cell: usize| puzzle.cells()[cell] == Some(cells[cell]);
        let holds = keep.iter().all(|&cell| is_same(cell))
            && puzzle.givens().unwrap().iter().all(|&(cell, given)| cells[cell] == given);
        let changes = (0..cells.len()).filter(|&cell| !is_same(cell)).count();
        if is_valid && holds && changes <= best.0 {
            if changes < best.0 {
                best = (changes, BTreeSet::new());
            }
            best.1.insert(cells.to_vec());
        }
    });
    best.1
}

#[test]
fn random_puzzles_agree_with_brute_force() {
    let (mut repaired, mut impossible) = (0, 0);
    for seed in 0..3000 {
        let (puzzle, keep) = random_case(&mut Rng::with_seed(seed));
        let expected = brute_force(&puzzle, &keep);
        let context = format!("seed {seed}, keeping {keep:?} of {}", puzzle.to_json());
        let outcome = repair(&puzzle, &request(&keep, 10_000), &Options::default()).unwrap();
        let Outcome::Searched(report) = outcome else {
            assert!(expected.is_empty(), "{context}");
            impossible += 1;
            continue;
        };
        let found: BTreeSet<_> = report.repairs.iter().map(|repair| repair.cells.clone()).collect();
        assert_eq!(found, expected, "{context}");
        assert!(report.is_minimal() && report.is_complete(), "{context}");

        let first = &report.repairs[0];
        let is_agreed =
            |cell: &usize| expected.iter().all(|cells| cells[*cell] == first.cells[*cell]);
        let agreed: Vec<_> =
            first.changes.iter().map(|change| change.cell).filter(is_agreed).collect();
        let claimed: Vec<_> = report.agreed.unwrap().iter().map(|change| change.cell).collect();
        assert_eq!(claimed, agreed, "{context}");
        repaired += 1;
    }
    assert!(repaired > 1000 && impossible > 100, "{repaired} and {impossible}");
}

#[test]
fn a_limit_lists_the_likeliest_ties_and_still_counts_them_all() {
    let puzzle = damaged("junggwae-yongpaldo");
    let (all, few) = (smallest(&puzzle), report(&puzzle, &request(&[], 3), &Options::default()));
    assert_eq!(few.repairs, all.repairs[..3]);
    assert_eq!((few.is_complete(), few.ties, &few.agreed), (false, Some(24), &all.agreed));
    assert!(report(&puzzle, &request(&[], 24), &Options::default()).is_complete());
}

#[test]
fn ties_that_slips_explain_come_first() {
    let original = catalogue::recorded("nakseo-gugudo").unwrap();
    let unexplained = |repair: &Repair| repair.changes.iter().filter(|c| c.slip.is_none()).count();
    let mut mixed = 0;
    for seed in 0..20 {
        let report = smallest(&with_swaps(&original, 3, seed));
        let counts: Vec<usize> = report.repairs.iter().map(unexplained).collect();
        assert!(counts.is_sorted(), "seed {seed}: {counts:?}");
        mixed += usize::from(counts.first() < counts.last());
    }
    assert!(mixed > 0);
    let swapped = smallest(&with_swaps(&original, 1, 1));
    assert_eq!(swapped.repairs[0].changes[0].slip, Some(Slip::Swap));
}

#[test]
fn large_diagrams_get_their_originals_back() {
    for (original, swaps) in [(solved("pogun"), 8), (catalogue::recorded("baekjado").unwrap(), 4)] {
        let report = smallest(&with_swaps(&original, swaps, 1));
        let cells: Vec<i64> = original.cells().iter().flatten().copied().collect();
        assert!(report.is_complete() && report.repairs.iter().any(|repair| repair.cells == cells));
    }
}

#[test]
fn a_wrong_sum_is_impossible_and_the_right_one_is_named() {
    for (name, wrong, right) in
        [("gakdeuk", 120, 126), ("oodo-yang", 64, 65), ("jisugwimundo", 200, 93)]
    {
        let puzzle = catalogue::recorded(name).unwrap().with_common_sum(Some(wrong)).unwrap();
        match repair(&puzzle, &Request::default(), &Options::default()).unwrap() {
            Outcome::Impossible { working_sum, .. } => assert_eq!(working_sum, Some(right)),
            other => panic!("{name}: {other:?}"),
        }
    }
}

#[test]
fn a_puzzle_of_blanks_lists_the_same_ties_on_any_number_of_threads() {
    let on = |threads| {
        let mut options = Options::default();
        options.threads = NonZeroUsize::new(threads);
        report(&catalogue::lookup("gaeryeon").unwrap(), &request(&[], 5), &options)
    };
    let report = on(1);
    assert!(report.is_minimal() && !report.is_complete() && report.stop.is_none());
    assert_eq!((report.changes(), report.repairs.len()), (Some(42), 5));
    assert_eq!(report.repairs, on(3).repairs);
}

#[test]
fn a_stopped_search_gives_the_best_so_far_and_a_bound() {
    const STEPS: u64 = 3_000_000;
    let puzzle = with_swaps(&solved("pogun"), 150, 1);
    let flag = Arc::new(AtomicBool::new(false));
    let options = Options::default()
        .with_cancel(Arc::clone(&flag))
        .with_progress(move |so_far| _ = flag.fetch_or(so_far.nodes > STEPS, Relaxed));
    let report = report(&puzzle, &Request::default(), &options);
    assert_eq!(report.stop, Some(Stop::Cancelled));
    assert!(report.lower_bound > 80 && report.changes() > Some(report.lower_bound));
    assert!(!report.is_complete() && report.agreed.is_none());
}
