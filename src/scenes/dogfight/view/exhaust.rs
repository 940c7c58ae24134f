//! Engine flames, and the trails that they leave.

use super::{Painter, TRAIL_POINTS, hulls};
use crate::gfx::mesh::Placement;
use crate::gfx::theme::WHITE;
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::dogfight::components::ShipState;
use crate::scenes::dogfight::rules::CRUISE_SPEED;
use glam::{Vec2, Vec3, vec3};

/// Detail falls off at these distances from the eye, in metres: a ship's engines are drawn as one,
/// then its trail uses only every other point, and then it has no exhaust at all.
const ONE_ENGINE_RANGE: f32 = 260.0;
const COARSE_TRAIL_RANGE: f32 = 400.0;
const EXHAUST_RANGE: f32 = 900.0;

struct Engine {
    /// How far right of the ship's middle it is.
    offset: f32,
    nozzle: Vec3,
    /// It is 1 at cruising speed.
    power: f32,
    color: Color,
}

impl Painter<'_> {
    pub fn draw_exhaust(
        &self,
        canvas: &mut Canvas,
        ship: &ShipState,
        placement: Placement,
        distance: f32,
    ) {
        if distance >= EXHAUST_RANGE {
            return;
        }
        let offsets =
            if distance < ONE_ENGINE_RANGE { hulls::model_of(ship.team).engines } else { &[0.0] };
        let stride = if distance < COARSE_TRAIL_RANGE { 1 } else { 2 };
        for &offset in offsets {
            let on_hull = placement.attitude * vec3(offset, 0.25, hulls::TAIL);
            let engine = Engine {
                offset,
                nozzle: placement.position + on_hull * placement.size,
                power: ship.motion.speed / CRUISE_SPEED,
                color: hulls::color(ship.team),
            };
            self.draw_trail(canvas, ship, &engine, stride);
            self.draw_flame(canvas, &engine, placement.attitude * Vec3::Z);
        }
    }

    fn draw_trail(&self, canvas: &mut Canvas, ship: &ShipState, engine: &Engine, stride: usize) {
        let Some(wake) = self.view.wakes.get(&ship.id) else { return };
        let mut newer = engine.nozzle;
        for (age, point) in wake.trail.iter().enumerate().step_by(stride) {
            let older = point.position + point.right * engine.offset;
            if let Some([(from, from_scale), (to, to_scale)]) = self.eye.segment([newer, older]) {
                let freshness = 1.0 - age as f32 / TRAIL_POINTS as f32;
                // A trail that passes the eye fades, or it would smear the whole picture.
                let strength = freshness * (1.0 - to_scale.max(from_scale) / 130.0).max(0.0);
                let width = (from_scale * 0.55 * strength * engine.power).clamp(1.3, 20.0);
                let tint = |strength: f32| engine.color.faded(0.45 * strength.clamp(0.0, 1.0));
                self.set_depth(canvas, from_scale.midpoint(to_scale));
                canvas.draw(Shape::streak(
                    from,
                    to,
                    width,
                    [tint(strength + 0.04), tint(strength - 0.04)],
                ));
            }
            newer = older;
        }
    }

    fn draw_flame(&self, canvas: &mut Canvas, engine: &Engine, backwards: Vec3) {
        let &Engine { nozzle, power, color, .. } = engine;
        let tip = nozzle + backwards * 4.5 * power * power;
        let Some([(at, scale), (tip, _)]) = self.eye.segment([nozzle, tip]) else { return };
        self.set_depth(canvas, scale);
        let tints = [color.towards(WHITE, 0.3).faded(0.8), color.faded(0.0)];
        canvas.draw(Shape::streak(at, tip, scale * 0.75, tints));
        canvas.draw(Shape::halo(at, Vec2::splat(scale * 1.6 * power + 3.0), color.faded(0.9)));
        canvas
            .draw(Shape::polygon(at, (scale * 0.46).max(1.2), 6).fill(WHITE.towards(color, 0.15)));
    }
}
