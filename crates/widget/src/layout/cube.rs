//! A cube of any dimension: in space, and as its square layers side by side.

use super::placement::{Frame, Layers, Placement};
use super::space::Space;
use crate::math::{Flat, Point};

#[derive(Clone)]
pub(super) struct Cube {
    pub(super) side: usize,
    pub(super) dimension: usize,
    /// Each cell's coordinates as one number in base `side`, whose last digit is the column.
    pub(super) places: Vec<usize>,
}

impl Cube {
    /// The cube in its own space where there is one to turn, and otherwise its layers.
    pub(super) fn placed(&self, on_paper: bool) -> Placement {
        let layers = self.layers(self.layers_across());
        let placement = if on_paper || self.side < 2 || !(3..=4).contains(&self.dimension) {
            let points = layers.points.iter().map(|at| Point::new(at.x, at.y, 0.0, 0.0));
            Placement::cell_to_a_point(Space::new(2, points.collect()), self.places.len())
        } else {
            Placement::cell_to_a_point(self.space(), self.places.len())
        };
        Placement { layers: Some(layers), ..placement }
    }

    /// A place's column, row, layer and so on.
    pub(super) fn coordinates(&self, place: usize) -> impl Iterator<Item = usize> {
        let side = self.side;
        std::iter::successors(Some(place), move |rest| Some(rest / side))
            .map(move |rest| rest % side)
            .take(self.dimension)
    }

    /// How many layers stand in a row. Past three dimensions, whole axes run each way.
    pub(super) fn layers_across(&self) -> usize {
        match self.dimension {
            3 if self.side > 4 => (self.side as f64).sqrt().ceil() as usize,
            _ => self.side.pow((self.dimension.saturating_sub(1) / 2) as u32),
        }
    }

    pub(super) fn layers(&self, across: usize) -> Layers {
        let (side, area) = (self.side, self.side * self.side);
        let corner = |layer: usize| {
            Flat::new((layer % across) as f64, (layer / across) as f64) * (side + 1) as f64
        };
        let point = |place: &usize| {
            corner(place / area) + Flat::new((place % side) as f64, (place / side % side) as f64)
        };
        let frame = |layer: usize| {
            let further = self.coordinates(layer * area).skip(2);
            let mut label: Vec<String> = further.map(|at| (at + 1).to_string()).collect();
            label.reverse();
            let low = corner(layer);
            Frame { low, high: low.add_scalar((side - 1) as f64), label: label.join("·") }
        };
        Layers {
            points: self.places.iter().map(point).collect(),
            frames: (0..self.places.len().div_ceil(area)).map(frame).collect(),
        }
    }

    /// The lattice within the unit ball, with its first layer in front.
    fn space(&self) -> Space {
        let middle = (self.side - 1) as f64 / 2.0;
        let radius = middle * (self.dimension as f64).sqrt();
        let mut cell_at = vec![0; self.places.len()];
        self.places.iter().enumerate().for_each(|(cell, &place)| cell_at[place] = cell);
        let mut points = vec![Point::zeros(); self.places.len()];
        let mut edges = Vec::new();
        for (cell, &place) in self.places.iter().enumerate() {
            for (axis, at) in self.coordinates(place).enumerate() {
                let along = (at as f64 - middle) / radius;
                points[cell][axis] = if axis < 2 { along } else { -along };
                if at + 1 < self.side {
                    edges.push([cell, cell_at[place + self.side.pow(axis as u32)]]);
                }
            }
        }
        let mut space = Space { dimension: self.dimension, round: false, points, edges };
        space.turn_upright();
        space
    }
}
