//! Even spreads and compact groups.

use polytope::nalgebra::{SVector, Vector2, Vector3};
use polytope::{Error, compact_groups, spread};

use crate::{assert_close, figure};

/// The greatest distance within any group, after checking that the groups share out the points.
fn widest<const D: usize>(points: &[SVector<f64, D>], size: usize) -> f64 {
    let groups = compact_groups(points, size).unwrap();
    assert!(groups.iter().all(|group| group.len() == size));
    let mut members = groups.concat();
    members.sort_unstable();
    assert!(members.into_iter().eq(0..points.len()));
    let pairs = groups.iter().flat_map(|g| g.iter().flat_map(|&a| g.iter().map(move |&b| (a, b))));
    pairs.map(|(a, b)| (points[a] - points[b]).norm()).fold(0.0, f64::max)
}

#[test]
fn spreads_reach_the_least_known_thomson_energies() {
    for (count, least) in [
        (5, 6.474_691_495),
        (7, 14.452_977_414),
        (11, 40.596_450_508),
        (13, 58.853_230_612),
        (35, 498.569_872_491),
    ] {
        let energy = spread::energy(&spread::on_sphere(count));
        assert!((energy - least).abs() < 1e-8, "{count} points have energy {energy}");
    }
}

#[test]
fn spreads_find_the_regular_figures_that_are_optimal() {
    let energy = |name| spread::energy(&figure(name).points::<4>());
    assert_close(spread::energy(&spread::on_sphere(12)), energy("icosahedron"));
    assert_close(spread::energy(&spread::on_three_sphere(5)), energy("5-cell"));
    assert_close(spread::energy(&spread::on_three_sphere(8)), energy("16-cell"));
}

#[test]
fn any_count_lies_evenly_on_its_sphere() {
    fn check<const D: usize>(points: &[SVector<f64, D>], count: usize) {
        assert_eq!(points.len(), count);
        points.iter().for_each(|point| assert_close(point.norm(), 1.0));
        let spacing = (count as f64).powf(-1.0 / (D - 1) as f64);
        for (at, a) in points.iter().enumerate() {
            assert!(points[..at].iter().all(|b| (a - b).norm() > 1.2 * spacing), "{count} in {D}D");
        }
    }
    for count in [0, 1, 2, 3, 4, 17, 119, 1000, 1001, 2500] {
        check(&spread::on_sphere(count), count);
        check(&spread::on_three_sphere(count), count);
    }
}

#[test]
fn groups_recover_planted_clumps() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut jitter = || Vector3::from_fn(|_, _| 0.05 * random.f64());
    let centres = spread::on_sphere(23);
    let points: Vec<_> = (0..23 * 5).map(|point| centres[point % 23] + jitter()).collect();
    assert!(widest(&points, 5) < 0.1);
}

#[test]
fn the_600_cell_less_a_vertex_splits_into_patches_of_seven() {
    // No two vertices of a patch are more than 72° apart, which is two edges.
    assert!(widest(&figure("600-cell").points::<4>()[1..], 7) < 1.18);
}

#[test]
fn many_points_are_grouped_as_tightly_as_few() {
    let count = 21_000;
    let spacing = (4.0 * std::f64::consts::PI / count as f64).sqrt();
    assert!(widest(&spread::on_sphere(count), 7) < 5.0 * spacing);
}

#[test]
fn odd_point_sets_are_grouped_or_refused() {
    assert_eq!(widest(&[Vector2::new(1.0, 1.0); 60], 3), 0.0);
    assert_eq!(compact_groups::<2>(&[], 3), Ok(Vec::new()));
    let points = spread::on_sphere(10);
    assert_eq!(widest(&points, 1), 0.0);
    for size in [0, 3, 11] {
        assert!(matches!(compact_groups(&points, size), Err(Error::UnevenGroups { .. })));
    }
    assert_eq!(compact_groups(&[Vector2::new(f64::NAN, 0.0); 4], 2), Err(Error::Degenerate));
}
