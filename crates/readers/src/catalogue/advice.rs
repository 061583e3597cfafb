//! What to try when a Π puzzle is impossible.

use model::{Language, Pi, Puzzle};

/// p, q and T.
type Form = (usize, usize, i64);

/// The posts write these as Π(p, q, T), though each is a level of a larger puzzle.
const LEVELS: [(Form, [&str; 2]); 4] = [
    (
        (7, 6, 2919),
        [
            "one super-group of `pogun`, whose numbers come from 1..833",
            "1..833의 수를 쓰는 `pogun`의 큰 묶음 하나",
        ],
    ),
    ((17, 7, 20433), ["the 17 super-groups of `pogun`", "`pogun`의 큰 묶음 17개"]),
    (
        (5, 49, 6027),
        ["the five super-groups of `gaeryeon-5-even`", "`gaeryeon-5-even`의 큰 묶음 5개"],
    ),
    ((7, 245, 210210), ["the top level of `gaeryeon-35`", "`gaeryeon-35`의 맨 위 단계"]),
];

/// For an impossible Π puzzle, a sentence that names the nearest puzzle that works.
pub fn advice(puzzle: &Puzzle, language: Language) -> Option<String> {
    let pi = Pi::of(puzzle).filter(|pi| !pi.is_solvable())?;
    let (p, q) = (pi.clusters() as u64, pi.peripherals() as u64);
    let solvable = |&(p, q): &(u64, u64)| {
        let sum = Pi::new(p, q).ok().filter(|pi| pi.is_solvable())?.sum()?;
        Some(
            language
                .pick(format!("pi({p},{q}) with sum {sum}"), format!("합이 {sum}인 pi({p},{q})")),
        )
    };
    let neighbours = || {
        let shapes = [(p - 1, q), (p + 1, q), (p, q + 1)];
        shapes
            .iter()
            .filter_map(solvable)
            .collect::<Vec<_>>()
            .join(language.pick(", or ", " 또는 "))
    };
    let nearest = solvable(&(p, q)).unwrap_or_else(neighbours);
    let level = level_named(pi.clusters(), pi.peripherals(), pi.sum());
    let [english, korean] = level.map_or_else(Default::default, |[english, korean]| {
        [
            format!("{pi} is no Π puzzle: it names {english}. "),
            format!("{pi}: Π 퍼즐이 아니라 {korean}를 가리킵니다. "),
        ]
    });
    Some(language.pick(
        format!("{english}The nearest puzzle that works is {nearest}."),
        format!("{korean}풀리는 퍼즐 가운데 가장 가까운 것은 {nearest}입니다."),
    ))
}

/// The level of a named puzzle that the posts call Π(p, q, sum), or Π(p, q, T) with the letter.
pub(super) fn level_named(p: usize, q: usize, sum: Option<i64>) -> Option<[&'static str; 2]> {
    // Only the last is written with the letter; Π(7, 6, T) is plain `gaeryeon`.
    let written = (p, q, sum.unwrap_or(LEVELS[3].0.2));
    LEVELS.iter().find(|(form, _)| *form == written).map(|(_, level)| *level)
}
