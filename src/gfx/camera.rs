//! A 2D camera that eases towards what it is asked to show.

use super::{Rect, ease};
use glam::{Vec2, vec2};

/// How quickly it closes on its subject and on its zoom, per second.
const PAN_RATE: f32 = 6.0;
const ZOOM_RATE: f32 = 3.5;
/// The farthest that a shake moves the picture, in canvas units, and how much fades in a second.
const SHAKE: f32 = 14.0;
const CALMING: f32 = 2.2;

#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// The place in the world that is shown at `anchor` on the canvas.
    centre: Vec2,
    anchor: Vec2,
    /// Canvas units in a world unit, or zero before the first frame.
    zoom: f32,
    trauma: f32,
    clock: f32,
    jolt: Vec2,
}

impl Camera {
    /// Eases towards showing a circle of the world as large as fits in `area`.
    pub fn follow(&mut self, centre: Vec2, radius: f32, area: Rect, seconds: f32) {
        let zoom = area.size().min_element() / (2.0 * radius);
        let (pan, grow) = if self.zoom == 0.0 {
            (1.0, 1.0)
        } else {
            (ease(PAN_RATE, seconds), ease(ZOOM_RATE, seconds))
        };
        self.centre = self.centre.lerp(centre, pan);
        self.anchor = self.anchor.lerp(area.center(), pan);
        self.zoom += (zoom - self.zoom) * grow;

        self.trauma = (self.trauma - CALMING * seconds).max(0.0);
        self.clock = if self.trauma > 0.0 { self.clock + seconds } else { 0.0 };
        let wobble = vec2(libm::sinf(self.clock * 61.0), libm::sinf(self.clock * 47.0));
        self.jolt = wobble * SHAKE * self.trauma * self.trauma;
    }

    /// Eases towards showing a rectangle of the world as large as fits in `area`.
    pub fn fit(&mut self, centre: Vec2, size: Vec2, area: Rect, seconds: f32) {
        let zoom = (area.size() / size).min_element();
        self.follow(centre, area.size().min_element() / zoom / 2.0, area, seconds);
    }

    /// Moves it at once, with no easing.
    pub fn shift(&mut self, by: Vec2) {
        self.centre += by;
    }

    /// `strength` runs from 0 to 1.
    pub fn shake(&mut self, strength: f32) {
        self.trauma = self.trauma.max(strength);
    }

    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    pub fn to_canvas(&self, place: Vec2) -> Vec2 {
        (place - self.centre) * self.zoom + self.anchor + self.jolt
    }

    pub fn to_world(&self, point: Vec2) -> Vec2 {
        (point - self.anchor - self.jolt) / self.zoom.max(f32::EPSILON) + self.centre
    }

    pub fn rect_to_canvas(&self, min: Vec2, max: Vec2) -> Rect {
        let corner = self.to_canvas(min);
        let size = (max - min) * self.zoom;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_eases_the_same_distance_at_any_frame_rate() {
        let [slow, fast] = [30, 144].map(|rate| {
            let mut camera = Camera::default();
            let area = Rect::new(0.0, 0.0, 800.0, 600.0);
            camera.follow(Vec2::ZERO, 100.0, area, 0.0);
            for _ in 0..rate / 2 {
                camera.follow(vec2(500.0, 0.0), 300.0, area, 1.0 / rate as f32);
            }
            camera.to_world(area.center())
        });
        // 500 × (1 - e^-3)
        assert!((slow.x - 475.1).abs() < 0.1 && slow.distance(fast) < 0.1, "{slow} {fast}");
    }
}
