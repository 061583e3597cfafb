//! Rotations in a plane, in any dimension, and the double and isoclinic rotations of 4D.
//!
//! Each is a [`nalgebra::Rotation`]: multiply it by a vector to turn that, or by another rotation
//! to compose them. Angles are in radians.
//!
//! ```
//! use polytope::{nalgebra::Vector4, rotation};
//!
//! let quarter = rotation::in_plane(&Vector4::x(), &Vector4::w(), std::f64::consts::FRAC_PI_2)?;
//! assert!((quarter * Vector4::x() - Vector4::w()).norm() < 1e-12);
//! assert_eq!(quarter * Vector4::y(), Vector4::y());
//! # Ok::<(), polytope::Error>(())
//! ```

use nalgebra::{Matrix4, Quaternion, Rotation, SMatrix, SVector, UnitQuaternion, Vector4};

use crate::Error;

/// Unit vectors nearer to parallel than this span no plane.
const PARALLEL: f64 = 1e-12;

/// Turns the plane of two vectors by `angle`, from `from` towards `towards`, and leaves all that is
/// perpendicular to it. They need not be unit vectors, nor at right angles.
pub fn in_plane<const D: usize>(
    from: &SVector<f64, D>,
    towards: &SVector<f64, D>,
    angle: f64,
) -> Result<Rotation<f64, D>, Error> {
    let first = direction(from)?;
    let second = perpendicular(&direction(towards)?, &first).ok_or(Error::Degenerate)?;
    Ok(turn(&first, &second, angle))
}

/// The shortest rotation that takes the direction of `from` to that of `to`. For opposite
/// directions it is a half turn towards the axis that is most nearly perpendicular to them.
pub fn between<const D: usize>(
    from: &SVector<f64, D>,
    to: &SVector<f64, D>,
) -> Result<Rotation<f64, D>, Error> {
    let (from, to) = (direction(from)?, direction(to)?);
    let sideways = match perpendicular(&to, &from) {
        Some(sideways) => sideways,
        None if from.dot(&to) > 0.0 => return Ok(Rotation::identity()),
        None => {
            let axis = SVector::from_fn(|axis, _| f64::from(axis == from.iamin()));
            perpendicular(&axis, &from).ok_or(Error::Degenerate)?
        }
    };
    Ok(turn(&from, &sideways, to.dot(&sideways).atan2(to.dot(&from))))
}

/// Turns the xy plane and the zw plane at once, each by its own angle. It is isoclinic when the
/// angles are equal or opposite. For other planes, conjugate it: `r * double(a, b) * r.inverse()`.
pub fn double(xy_angle: f64, zw_angle: f64) -> Rotation<f64, 4> {
    turn(&Vector4::x(), &Vector4::y(), xy_angle) * turn(&Vector4::z(), &Vector4::w(), zw_angle)
}

/// The isoclinic rotation `p ↦ q p`, with `(x, y, z, w)` read as `w + xi + yj + zk`. It moves every
/// point of the 3-sphere through the same angle.
pub fn left_isoclinic(q: &UnitQuaternion<f64>) -> Rotation<f64, 4> {
    from_quaternion_map(|p| q.quaternion() * p)
}

/// The isoclinic rotation `p ↦ p q`. Every 4D rotation is a left one times a right one.
pub fn right_isoclinic(q: &UnitQuaternion<f64>) -> Rotation<f64, 4> {
    from_quaternion_map(|p| p * q.quaternion())
}

fn from_quaternion_map(map: impl Fn(Quaternion<f64>) -> Quaternion<f64>) -> Rotation<f64, 4> {
    let axes = [Vector4::x(), Vector4::y(), Vector4::z(), Vector4::w()];
    let images = axes.map(|axis| map(Quaternion::from(axis)).coords);
    Rotation::from_matrix_unchecked(Matrix4::from_columns(&images))
}

/// The unit vector along one that is finite and not zero.
pub(crate) fn direction<const D: usize>(v: &SVector<f64, D>) -> Result<SVector<f64, D>, Error> {
    let length = v.norm();
    if length.is_normal() { Ok(v / length) } else { Err(Error::Degenerate) }
}

/// The direction of what is left of `v` once its part along the unit vector `axis` is taken out.
fn perpendicular<const D: usize>(
    v: &SVector<f64, D>,
    axis: &SVector<f64, D>,
) -> Option<SVector<f64, D>> {
    let reject = |v: SVector<f64, D>| (v - axis * axis.dot(&v)).try_normalize(PARALLEL);
    // The second pass removes the rounding that the first magnifies for near-parallel vectors.
    reject(reject(*v)?)
}

/// Turns the plane of two perpendicular unit vectors.
fn turn<const D: usize>(u: &SVector<f64, D>, v: &SVector<f64, D>, angle: f64) -> Rotation<f64, D> {
    let (sine, cosine) = angle.sin_cos();
    let within = u * u.transpose() + v * v.transpose();
    let across = v * u.transpose() - u * v.transpose();
    Rotation::from_matrix_unchecked(SMatrix::identity() + within * (cosine - 1.0) + across * sine)
}
