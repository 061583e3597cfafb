//! Recognises a magic star: a circle of lines of four, each crossing the next two.

use std::f64::consts::{PI, TAU};

use crate::layout::incidence::Incidence;
use crate::math::{Flat, on_circle};

pub(super) fn recognise(incidence: &Incidence) -> Option<Vec<Flat>> {
    let lines = incidence.groups.len();
    if lines < 5
        || incidence.groups.iter().any(|cells| cells.len() != 4)
        || incidence.groups_of.iter().any(|groups| groups.len() != 2)
    {
        return None;
    }
    let crossed: Vec<Vec<usize>> = (0..lines)
        .map(|line| incidence.meetings(line).into_iter().map(|(other, _)| other).collect())
        .collect();
    if crossed.iter().any(|others| others.len() != 4) {
        return None;
    }
    let starts =
        crossed[0].iter().flat_map(|&second| crossed[0].iter().map(move |&third| [second, third]));
    starts
        .filter(|[second, third]| second != third)
        .find_map(|start| crossings(incidence, &circle_from(&crossed, start)?))
}

/// Each line's place in the circle that starts with line 0, `second` and `third`.
fn circle_from(crossed: &[Vec<usize>], [second, third]: [usize; 2]) -> Option<Vec<usize>> {
    let mut place_of = vec![None; crossed.len()];
    (place_of[0], place_of[second], place_of[third]) = (Some(0), Some(1), Some(2));
    let (mut before, mut last) = (second, third);
    for place in 3..crossed.len() {
        let follows = |line: &&usize| place_of[**line].is_none() && crossed[before].contains(line);
        let next = *crossed[last].iter().find(follows)?;
        place_of[next] = Some(place);
        (before, last) = (last, next);
    }
    place_of.into_iter().collect()
}

/// Where the lines cross, when they all touch the unit circle at equal steps.
fn crossings(incidence: &Incidence, place_of: &[usize]) -> Option<Vec<Flat>> {
    let lines = place_of.len();
    let crossing = |groups: &Vec<usize>| {
        let (a, b) = (place_of[groups[0]], place_of[groups[1]]);
        let (first, gap) = [(a, (b + lines - a) % lines), (b, (a + lines - b) % lines)]
            .into_iter()
            .find(|&(_, gap)| gap <= 2)?;
        let half = PI * gap as f64 / lines as f64;
        Some(on_circle(TAU * first as f64 / lines as f64 + half) / half.cos())
    };
    incidence.groups_of.iter().map(crossing).collect()
}
