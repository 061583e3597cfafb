use std::collections::BTreeSet;

use super::*;
use crate::problem::{Interchange, Problem};
use crate::runtime::Rng;

#[test]
fn known_figures_have_their_known_orders() {
    // A magic square's lines are also kept by exchanging rows and columns in mirrored pairs.
    for (name, order) in [("square(3)", 8_u32), ("square(5)", 32), ("tortoise(3)", 4)] {
        let problem = Problem::new(&crate::catalogue::lookup(name).unwrap()).unwrap();
        let symmetry = Symmetry::of(
            &problem,
            &Interchange::of(&problem),
            &mut Meter::new(u64::MAX),
            &Budget::start(&Default::default()),
        )
        .unwrap();
        assert!(symmetry.is_whole && symmetry.order() == order.into(), "{name}");
    }
}

#[test]
fn finds_what_trying_every_permutation_finds() {
    const POINTS: usize = 6;
    let mut rng = Rng::with_seed(5);
    let digits = |code: usize| (0..POINTS as u32).map(move |at| code / POINTS.pow(at) % POINTS);
    let maps = (0..POINTS.pow(POINTS as u32)).map(|code| digits(code).collect::<Map>());
    let permutations: Vec<Map> =
        maps.filter(|map| (0..POINTS).all(|point| map.contains(&point))).collect();
    for _ in 0..100 {
        let points: Vec<bool> = (0..POINTS).map(|_| rng.u8(..8) == 0).collect();
        let sets: BTreeSet<(bool, Vec<usize>)> = (0..rng.usize(..6))
            .map(|_| (rng.u8(..4) == 0, (0..POINTS).filter(|_| rng.u8(..3) == 0).collect()))
            .collect();
        let keeps = |map: &&Map| {
            let image = |held: &[usize]| {
                (0..POINTS).filter(|to| held.iter().any(|&it| map[it] == *to)).collect()
            };
            (0..POINTS).all(|point| points[map[point]] == points[point])
                && sets.iter().all(|(colour, held)| sets.contains(&(*colour, image(held))))
        };
        let expected: BTreeSet<Map> = permutations.iter().filter(keeps).cloned().collect();

        let listed = Vec::from_iter(sets.iter().cloned());
        let symmetry = Symmetry::find(
            &points,
            &listed,
            &mut Meter::new(u64::MAX),
            &Budget::start(&Default::default()),
        )
        .unwrap();
        assert_eq!(symmetry.order(), expected.len().into(), "{sets:?}");
        assert_eq!(BTreeSet::from_iter(symmetry.elements(720)), expected, "{sets:?}");
        let in_order = |map: &&Map| symmetry.ascending().all(|(low, high)| map[low] < map[high]);
        assert_eq!(permutations.iter().filter(in_order).count() * expected.len(), 720);
    }
}
