//! The 600-cell, turned so that its twelve Hopf rings show as a rosette.
//!
//! Two of the rings lie in perpendicular planes. Turning one forwards and the other backwards by a
//! tenth is a symmetry, so a view along a plane that this turn keeps has tenfold symmetry: seen
//! orthographically, those two rings are circles and the others are two sets of five ellipses.

use polytope::{Partition, Polytope, six_hundred_cell};

use super::space::Space;
use crate::Error;
use crate::math::{Flat, Point, turned};

/// How far the view leans from one ring towards the other, and how the second is turned, in
/// degrees. Of all whole degrees, these are among the best at keeping the 120 images apart.
const LEAN: f64 = 22.0;
const PHASE: f64 = 10.0;

/// The turned figure, and each ring's vertices in order.
pub(super) fn rosette() -> Result<(Space, Vec<Vec<usize>>), Error> {
    let mut space = Space::of_figure(&"600-cell".parse::<Polytope>()?);
    let rings = six_hundred_cell::partition(Partition::Decagons);
    let plane_of = |ring: &Vec<usize>| {
        let (first, second) = (space.points[ring[0]], space.points[ring[1]]);
        [first, (second - first * first.dot(&second)).normalize()]
    };
    let within =
        |plane: &[Point; 2], point: &Point| Flat::new(plane[0].dot(point), plane[1].dot(point));

    let near = plane_of(&rings[0]);
    let shadow = |ring: &&Vec<usize>| within(&near, &space.points[ring[0]]).norm();
    let mut by_shadow: Vec<&Vec<usize>> = rings.iter().collect();
    by_shadow.sort_by(|a, b| shadow(a).total_cmp(&shadow(b)));
    let (mut far, oblique) = (plane_of(by_shadow[0]), by_shadow[1]);
    // The other rings must run round the two planes in opposite senses.
    let sense = |plane: &[Point; 2]| {
        within(plane, &space.points[oblique[0]]).perp(&within(plane, &space.points[oblique[1]]))
    };
    if sense(&near) * sense(&far) > 0.0 {
        far[1] = -far[1];
    }

    let (sin, cos) = LEAN.to_radians().sin_cos();
    for point in &mut space.points {
        let (a, b) = (within(&near, point), turned(within(&far, point), -PHASE.to_radians()));
        let (seen, hidden) = (a * cos + b * sin, b * cos - a * sin);
        *point = Point::new(seen.x, seen.y, hidden.x, hidden.y);
    }
    Ok((space, rings))
}
