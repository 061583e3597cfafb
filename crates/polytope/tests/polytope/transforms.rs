//! Rotations and projections.

use polytope::nalgebra::{Matrix4, Rotation, UnitQuaternion, Vector2, Vector3, Vector4};
use polytope::{Error, Orthographic, Perspective, Stereographic, rotation};

use crate::{assert_close, figure};

fn directions(count: usize) -> Vec<Vector4<f64>> {
    let mut random = fastrand::Rng::with_seed(4);
    (0..count).map(|_| Vector4::from_fn(|_, _| random.f64() - 0.5).normalize()).collect()
}

fn assert_proper(turn: &Rotation<f64, 4>) {
    assert_close((turn.matrix() * turn.matrix().transpose() - Matrix4::identity()).norm(), 0.0);
    assert_close(turn.matrix().determinant(), 1.0);
}

#[test]
fn a_plane_turns_by_its_angle() {
    for &[u, v] in directions(40).as_chunks().0 {
        let turn = rotation::in_plane(&(u * 3.0), &v, 0.7).unwrap();
        assert_proper(&turn);
        assert_close((turn * v).angle(&v), 0.7);
        assert_close(turn.matrix().trace(), 2.0 + 2.0 * 0.7f64.cos());
        assert_close((rotation::in_plane(&u, &v, u.angle(&v)).unwrap() * u - v).norm(), 0.0);
    }
    assert_eq!(rotation::in_plane(&Vector4::x(), &-Vector4::x(), 1.0), Err(Error::Degenerate));
}

#[test]
fn any_direction_turns_to_any_other() {
    for &[u, v] in directions(40).as_chunks().0 {
        for to in [v, u, -u, (v * 1e-10 - u).normalize()] {
            let turn = rotation::between(&u, &to).unwrap();
            assert_proper(&turn);
            assert_close((turn * u - to).norm(), 0.0);
        }
    }
}

#[test]
fn isoclinic_rotations_move_every_point_equally() {
    let q = UnitQuaternion::from_euler_angles(0.3, 0.5, 0.2);
    let (left, right) = (rotation::left_isoclinic(&q), rotation::right_isoclinic(&q));
    let half = q.angle() / 2.0;
    for (turn, angle) in [(left, half), (right, half), (rotation::double(0.4, -0.4), 0.4)] {
        assert_proper(&turn);
        directions(20).iter().for_each(|point| assert_close((turn * point).angle(point), angle));
    }
    assert_close(((left * right).matrix() - (right * left).matrix()).norm(), 0.0);
    assert!((left.matrix() - right.matrix()).norm() > 0.1);

    let double = rotation::double(0.2, 0.9);
    assert_close((double * Vector4::x()).y, 0.2f64.sin());
    assert_close((double * Vector4::z()).w, 0.9f64.sin());
}

#[test]
fn stereographic_projection_round_trips_from_every_vertex() {
    let vertices = figure("600-cell").points::<4>();
    for pole in &vertices {
        let map = Stereographic::<4, 3>::new(pole).unwrap();
        for vertex in &vertices {
            match map.project(vertex) {
                Some(image) => assert_close((map.unproject(&image) - vertex).norm(), 0.0),
                None => assert_eq!(vertex, pole),
            }
        }
        assert_eq!(map.project(pole), None);
    }
}

#[test]
fn stereographic_projection_is_the_textbook_formula() {
    let map = Stereographic::<4, 3>::new(&Vector4::w()).unwrap();
    for point in directions(50) {
        assert_close((map.project(&point).unwrap() - point.xyz() / (1.0 - point.w)).norm(), 0.0);
    }
    let far = Vector3::new(1e9, 0.0, 0.0);
    assert_close(map.project(&map.unproject(&far)).unwrap().x / far.x, 1.0);

    let flat = Stereographic::<3, 2>::new(&Vector3::z()).unwrap();
    assert_eq!(flat.project(&Vector3::y()), Some(Vector2::y()));
    assert_eq!(Stereographic::<3, 2>::new(&Vector3::zeros()), Err(Error::Degenerate));
}

#[test]
fn perspective_magnifies_the_shadow_by_nearness() {
    for &[sight, point] in directions(40).as_chunks().0 {
        let shadow = Orthographic::<4, 3>::new(&sight).unwrap().project(&point);
        let height = point.dot(&sight);
        assert_close(shadow.norm_squared() + height * height, 1.0);
        let view = Perspective::<4, 3>::new(&(sight * 3.0)).unwrap();
        assert_close((view.project(&point).unwrap() - shadow * 3.0 / (3.0 - height)).norm(), 0.0);
        assert_eq!(view.project(&(sight * 4.0)), None);
    }
}
