//! Projections that drop one dimension: orthographic, perspective and stereographic.
//!
//! Each turns its line of sight onto the last axis by the shortest rotation and draws on the
//! hyperplane of the other axes, so a view along the last axis keeps their meaning.

use nalgebra::{Rotation, SVector};

use crate::Error;
use crate::rotation::{between, direction};

/// A point that is level with the eye to within rounding has no image.
const ROUNDING: f64 = 1e-12;

/// Parallel projection from `FROM` dimensions to `TO`, which must be one fewer.
///
/// ```
/// use polytope::Orthographic;
/// use polytope::nalgebra::{Vector3, Vector4};
///
/// let shadow = Orthographic::<4, 3>::new(&Vector4::w())?;
/// assert_eq!(shadow.project(&Vector4::new(1.0, 2.0, 3.0, 4.0)), Vector3::new(1.0, 2.0, 3.0));
/// # Ok::<(), polytope::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orthographic<const FROM: usize, const TO: usize> {
    to_last_axis: Rotation<f64, FROM>,
}

impl<const FROM: usize, const TO: usize> Orthographic<FROM, TO> {
    /// Projects along `line_of_sight`, whose length does not matter.
    pub fn new(line_of_sight: &SVector<f64, FROM>) -> Result<Self, Error> {
        const { assert!(FROM == TO + 1, "a projection drops exactly one dimension") };
        let last_axis = SVector::from_fn(|axis, _| f64::from(axis == TO));
        Ok(Self { to_last_axis: between(line_of_sight, &last_axis)? })
    }

    /// The image of a point.
    pub fn project(&self, point: &SVector<f64, FROM>) -> SVector<f64, TO> {
        self.split(point).0
    }

    /// A point's image, and its height along the line of sight.
    fn split(&self, point: &SVector<f64, FROM>) -> (SVector<f64, TO>, f64) {
        let turned = self.to_last_axis * point;
        (SVector::from_fn(|axis, _| turned[axis]), turned[TO])
    }

    fn join(&self, image: &SVector<f64, TO>, height: f64) -> SVector<f64, FROM> {
        let turned = SVector::from_fn(|axis, _| if axis < TO { image[axis] } else { height });
        self.to_last_axis.inverse_transform_vector(&turned)
    }
}

/// Central projection from an eye onto the hyperplane through the origin that faces it.
///
/// ```
/// use polytope::Perspective;
/// use polytope::nalgebra::{Vector3, Vector4};
///
/// let view = Perspective::<4, 3>::new(&Vector4::new(0.0, 0.0, 0.0, 2.0))?;
/// // Half way to the eye, things look twice as large.
/// assert_eq!(view.project(&Vector4::new(1.0, 0.0, 0.0, 1.0)), Some(Vector3::x() * 2.0));
/// # Ok::<(), polytope::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perspective<const FROM: usize, const TO: usize> {
    frame: Orthographic<FROM, TO>,
    distance: f64,
}

impl<const FROM: usize, const TO: usize> Perspective<FROM, TO> {
    /// Looks from `eye` at the origin.
    pub fn new(eye: &SVector<f64, FROM>) -> Result<Self, Error> {
        Ok(Self { frame: Orthographic::new(eye)?, distance: eye.norm() })
    }

    /// The image of a point, or `None` if it is level with the eye or behind it.
    pub fn project(&self, point: &SVector<f64, FROM>) -> Option<SVector<f64, TO>> {
        let (image, height) = self.frame.split(point);
        let depth = 1.0 - height / self.distance;
        (depth > ROUNDING).then(|| image / depth)
    }
}

/// Stereographic projection of the unit sphere from a pole onto its equator's hyperplane. It keeps
/// angles, and takes circles to circles or lines.
///
/// ```
/// use polytope::Stereographic;
/// use polytope::nalgebra::Vector4;
///
/// let pole = Vector4::new(0.5, 0.5, 0.5, 0.5);
/// let map = Stereographic::<4, 3>::new(&pole)?;
/// assert_eq!(map.project(&pole), None);
///
/// let image = map.project(&Vector4::x()).unwrap();
/// assert!((map.unproject(&image) - Vector4::x()).norm() < 1e-12);
/// # Ok::<(), polytope::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stereographic<const FROM: usize, const TO: usize> {
    frame: Orthographic<FROM, TO>,
}

impl<const FROM: usize, const TO: usize> Stereographic<FROM, TO> {
    /// Projects from the point of the unit sphere in the direction of `pole`.
    pub fn new(pole: &SVector<f64, FROM>) -> Result<Self, Error> {
        Ok(Self { frame: Orthographic::new(pole)? })
    }

    /// The image of the point of the unit sphere in the direction of `point`. The pole has none,
    /// nor has a vector without a direction.
    pub fn project(&self, point: &SVector<f64, FROM>) -> Option<SVector<f64, TO>> {
        let (image, height) = self.frame.split(&direction(point).ok()?);
        if height <= 0.0 {
            return Some(image / (1.0 - height));
        }
        // Near the pole 1 - height loses its digits; on the sphere this quotient equals it.
        let depth = image.norm_squared() / (1.0 + height);
        (image.norm() > ROUNDING).then(|| image / depth)
    }

    /// The point of the unit sphere that has this image.
    pub fn unproject(&self, image: &SVector<f64, TO>) -> SVector<f64, FROM> {
        let depth = 2.0 / (1.0 + image.norm_squared());
        self.frame.join(&(image * depth), 1.0 - depth)
    }
}
