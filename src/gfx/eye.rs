//! A camera in space. Glows, trails and marks are projected here, and solids by `shaders/solid.vert`.

use super::camera::Camera;
use super::{Canvas, Color, Shape};
use glam::{Quat, Vec2, Vec3, vec2};

/// Nothing nearer than this many metres is drawn. A browser's depth buffer has only 16 bits, and a
/// nearer plane would spend too many of them on empty space.
pub const NEAR: f32 = 4.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Eye {
    pub position: Vec3,
    /// It looks along -Z, with +Y up.
    pub attitude: Quat,
    /// Canvas units for a thing as large as it is far.
    pub focal: f32,
    /// Where on the canvas it looks.
    pub centre: Vec2,
}

impl Eye {
    /// The attitude that looks along `forward`, with its top towards `up`.
    pub fn facing(forward: Vec3, up: Vec3) -> Quat {
        let back = -forward.normalize_or(Vec3::NEG_Z);
        let right = up.cross(back).try_normalize().unwrap_or_else(|| back.any_orthonormal_vector());
        Quat::from_mat3(&glam::Mat3::from_cols(right, back.cross(right), back))
    }

    /// A place as the eye has it: right, up, and behind.
    pub fn local(&self, place: Vec3) -> Vec3 {
        self.attitude.conjugate() * (place - self.position)
    }

    /// Where a place is on the canvas, and the canvas units in a metre there.
    pub fn project(&self, place: Vec3) -> Option<(Vec2, f32)> {
        self.flatten(self.local(place))
    }

    /// Just where a place is on the canvas.
    pub fn point(&self, place: Vec3) -> Option<Vec2> {
        self.project(place).map(|(point, _)| point)
    }

    pub fn flatten(&self, local: Vec3) -> Option<(Vec2, f32)> {
        let scale = self.focal / -local.z;
        (-local.z >= NEAR * 0.99).then(|| (self.centre + vec2(local.x, -local.y) * scale, scale))
    }

    /// The part of a line that is in front of the eye, with the scale at each end.
    pub fn segment(&self, ends: [Vec3; 2]) -> Option<[(Vec2, f32); 2]> {
        let [a, b] = ends.map(|end| self.local(end));
        let clip = |end: Vec3, other: Vec3| {
            if end.z <= -NEAR {
                return self.flatten(end);
            }
            let share_too_near = ((-NEAR - end.z) / (other.z - end.z)).clamp(0.0, 1.0);
            self.flatten(end.lerp(other, share_too_near))
        };
        Some([clip(a, b)?, clip(b, a)?])
    }

    /// A line whose width is in canvas units.
    pub fn line(&self, canvas: &mut Canvas, ends: [Vec3; 2], width: f32, color: Color) {
        if let Some([(from, _), (to, _)]) = self.segment(ends) {
            canvas.draw(Shape::line(from, to, width).fill(color));
        }
    }

    /// The circle round `centre` that has these two radii at right angles.
    pub fn ring(
        &self,
        canvas: &mut Canvas,
        centre: Vec3,
        radii: [Vec3; 2],
        width: f32,
        color: Color,
    ) {
        const SIDES: u32 = 36;
        let point = |n: u32| {
            let direction = Vec2::from_angle(n as f32 * std::f32::consts::TAU / SIDES as f32);
            centre + radii[0] * direction.x + radii[1] * direction.y
        };
        for n in 0..SIDES {
            self.line(canvas, [point(n), point(n + 1)], width, color);
        }
    }
}

/// Whichever kind of camera a scene has.
#[derive(Clone, Copy)]
pub enum Lens<'a> {
    Flat(&'a Camera),
    Deep(&'a Eye),
}

impl Lens<'_> {
    /// As [`Eye::point`].
    pub fn point(self, place: Vec3) -> Option<Vec2> {
        self.project(place).map(|(point, _)| point)
    }

    /// As [`Eye::project`].
    pub fn project(self, place: Vec3) -> Option<(Vec2, f32)> {
        match self {
            Self::Flat(camera) => Some((camera.to_canvas(place.truncate()), camera.zoom())),
            Self::Deep(eye) => eye.project(place),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    #[test]
    fn it_projects_what_is_ahead_and_cuts_a_line_where_it_passes_behind() {
        let attitude = Eye::facing(Vec3::X, Vec3::Y);
        let eye = Eye { position: Vec3::ZERO, attitude, focal: 100.0, centre: Vec2::ZERO };
        let (at, scale) = eye.project(vec3(10.0, 1.0, 2.0)).unwrap();
        assert!(at.abs_diff_eq(vec2(20.0, -10.0), 1e-3) && (scale - 10.0).abs() < 1e-3);
        let [near, _] = eye.segment([vec3(-10.0, 3.0, 0.0), vec3(10.0, 3.0, 0.0)]).unwrap();
        assert!(near.0.abs_diff_eq(vec2(0.0, -75.0), 1e-2), "{near:?}");
        assert!(
            eye.project(Vec3::NEG_X).is_none()
                && eye.segment([Vec3::NEG_X * 9.0, Vec3::NEG_X]).is_none()
        );
    }
}
