//! Stars, which show turning, and dust, which shows speed.

use crate::gfx::eye::Eye;
use crate::gfx::theme::{FOOD, WHITE};
use crate::gfx::{Canvas, Shape, Tint, sky};
use crate::scenes::dogfight::rocks::in_ball;
use crate::sim::Random;
use glam::Vec3;
use rand::SeedableRng;

const STARS: usize = 2600;
const MOTES: usize = 260;
/// The dust repeats in cubes of this side, so that there is always some round the eye.
const DUST_CUBE: f32 = 220.0;
/// A mote is smeared over this many seconds of flight.
const EXPOSURE: f32 = 0.045;

pub struct Backdrop {
    /// A star's distance from the origin only sets its brightness.
    stars: Vec<Vec3>,
    dust: Vec<Vec3>,
}

impl Backdrop {
    pub fn new() -> Self {
        let rng = &mut Random::seed_from_u64(0);
        let mut stars: Vec<Vec3> = (0..STARS).map(|_| in_ball(rng)).collect();
        stars.retain(|star| !sky::is_eclipsed(star.normalize_or_zero()));
        Self { stars, dust: (0..MOTES).map(|_| in_ball(rng) * DUST_CUBE * 9.0).collect() }
    }

    pub fn draw(&self, canvas: &mut Canvas, eye: &Eye, velocity: Vec3) {
        canvas.distance = f32::INFINITY;
        for &star in &self.stars {
            if let Some((at, _)) = eye.project(eye.position + star * 1e4) {
                let brightness = (1.05 - star.length()) * 1.7;
                canvas.draw(
                    Shape::circle(at, 0.7 + brightness)
                        .fill(FOOD.towards(WHITE, 0.5).faded((0.25 + brightness).min(1.0))),
                );
            }
        }
        for &mote in &self.dust {
            let offset = (mote - eye.position).rem_euclid(Vec3::splat(DUST_CUBE)) - DUST_CUBE / 2.0;
            let (place, nearness) =
                (eye.position + offset, 1.0 - offset.length() / (DUST_CUBE / 2.0));
            if nearness > 0.0 {
                canvas.distance = -eye.local(place).z;
                eye.line(
                    canvas,
                    [place, place + velocity * EXPOSURE],
                    1.5,
                    FOOD.faded(0.6 * nearness),
                );
            }
        }
    }
}
