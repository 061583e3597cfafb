//! Recognises polygons that share edges, such as a tortoise shell or a honeycomb.
//!
//! The first group is laid down as a regular polygon, and each neighbour is glued to the far side
//! of the edge that they share. The guess holds if every cell lands on one place of its own.

use std::collections::VecDeque;
use std::f64::consts::{PI, TAU};

use rustc_hash::FxHashSet;

use crate::layout::incidence::Incidence;
use crate::math::{Flat, centroid, on_circle, turned};

const MOST_CORNERS: usize = 16;

/// The groups that share an edge with one group, and the two cells of that edge.
type Borders = Vec<(usize, [usize; 2])>;

pub(super) fn recognise(incidence: &Incidence) -> Option<Vec<Flat>> {
    if incidence.groups.iter().any(|cells| !(3..=MOST_CORNERS).contains(&cells.len()))
        || incidence.groups_of.iter().any(|groups| groups.len() > 6)
    {
        return None;
    }
    let borders: Vec<Borders> = (0..incidence.groups.len())
        .map(|group| {
            let meetings = incidence.meetings(group).into_iter();
            meetings.filter_map(|(other, cells)| Some((other, cells.try_into().ok()?))).collect()
        })
        .collect();
    let points = glue(incidence, &incidence.groups, &borders).or_else(|| {
        let rings =
            incidence.groups.iter().zip(&borders).map(|(cells, edges)| ring_order(cells, edges));
        glue(incidence, &rings.collect::<Vec<_>>(), &borders)
    })?;
    Some(upright(points, incidence.groups[0].len()))
}

/// An order round a polygon in which each shared edge joins neighbours.
fn ring_order(cells: &[usize], borders: &Borders) -> Vec<usize> {
    let mut runs: Vec<Vec<usize>> = cells.iter().map(|&cell| vec![cell]).collect();
    for &(_, [a, b]) in borders {
        let ending_in =
            |cell| runs.iter().position(|run| run[0] == cell || run.last() == Some(&cell));
        if let (Some(first), Some(second)) = (ending_in(a), ending_in(b))
            && first != second
        {
            if runs[first][0] == a {
                runs[first].reverse();
            }
            if runs[second][0] != b {
                runs[second].reverse();
            }
            let tail = std::mem::take(&mut runs[second]);
            runs[first].extend(tail);
            runs.remove(second);
        }
    }
    // Unshared cells are dealt out between the runs, to keep the neighbours clear of each other.
    let (mut runs, loose): (Vec<_>, Vec<_>) = runs.into_iter().partition(|run| run.len() > 1);
    let gaps = runs.len();
    if gaps == 0 {
        return cells.to_vec();
    }
    for (i, cell) in loose.into_iter().enumerate() {
        runs[i % gaps].extend(cell);
    }
    runs.concat()
}

fn glue(incidence: &Incidence, rings: &[Vec<usize>], borders: &[Borders]) -> Option<Vec<Flat>> {
    let mut points: Vec<Option<Flat>> = vec![None; incidence.cell_count()];
    let mut middles: Vec<Option<Flat>> = vec![None; rings.len()];
    let corners = rings.first()?.len();
    let step = TAU / corners as f64;
    // Squares and octagons stand on an edge, the others on a corner.
    let start = if corners % 4 == 0 { -step / 2.0 } else { 0.0 };
    for (i, &cell) in rings[0].iter().enumerate() {
        points[cell] = Some(on_circle(start + step * i as f64) / (2.0 * (step / 2.0).sin()));
    }
    middles[0] = Some(Flat::zeros());

    let mut waiting = VecDeque::from([0]);
    while let Some(group) = waiting.pop_front() {
        for &(other, edge) in &borders[group] {
            if middles[other].is_none() {
                middles[other] = Some(attach(&rings[other], edge, middles[group]?, &mut points)?);
                waiting.push_back(other);
            }
        }
    }
    let points: Vec<Flat> = points.into_iter().collect::<Option<_>>()?;
    let mut taken = FxHashSet::default();
    let place = |point: &Flat| {
        ((point.x * 4.0 + 0.123).floor() as i64, (point.y * 4.0 + 0.123).floor() as i64)
    };
    let sound = middles.iter().all(Option::is_some)
        && points.iter().all(|point| taken.insert(place(point)));
    sound.then_some(points)
}

/// Lays `ring` on the side of its edge `[a, b]` that faces away from `behind`; returns its middle.
fn attach(
    ring: &[usize],
    [a, b]: [usize; 2],
    behind: Flat,
    points: &mut [Option<Flat>],
) -> Option<Flat> {
    let corners = ring.len();
    let first = ring.iter().position(|&cell| cell == a)?;
    let forwards = ring[(first + 1) % corners] == b;
    let (from, to) = (points[a]?, points[b]?);
    let halfway = (from + to) / 2.0;
    let middle = halfway + (halfway - behind).normalize() / (2.0 * (PI / corners as f64).tan());
    let step = (TAU / corners as f64).copysign((from - middle).perp(&(to - middle)));
    for i in 0..corners {
        let cell = ring[if forwards { first + i } else { first + corners - i } % corners];
        let place = middle + turned(from - middle, step * i as f64);
        if (*points[cell].get_or_insert(place) - place).norm() > 1e-3 {
            return None;
        }
    }
    Some(middle)
}

/// Turns the patch by whole corners until it stands tallest, as the tortoise is printed.
fn upright(points: Vec<Flat>, corners: usize) -> Vec<Flat> {
    let middle = centroid(&points);
    let height =
        |angle: f64| points.iter().map(|&p| turned(p - middle, angle).y.powi(2)).sum::<f64>();
    let angles = (1..corners).map(|i| TAU * i as f64 / corners as f64);
    let best = angles
        .fold(0.0, |best, angle| if height(angle) > height(best) * 1.001 { angle } else { best });
    points.iter().map(|&point| turned(point - middle, best)).collect()
}
