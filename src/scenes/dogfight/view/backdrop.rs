//! Stars, which show turning, and dust, which shows speed.

use crate::gfx::eye::Eye;
use crate::gfx::theme::{FOOD, WHITE};
use crate::gfx::{Canvas, Shape, Tint, sky};
use crate::scenes::dogfight::rocks::random_in_ball;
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

impl Default for Backdrop {
    fn default() -> Self {
        let rng = &mut Random::seed_from_u64(0);
        let mut stars: Vec<Vec3> = (0..STARS).map(|_| random_in_ball(rng)).collect();
        stars.retain(|star| !sky::is_eclipsed(star.normalize_or_zero()));
        let dust = (0..MOTES).map(|_| random_in_ball(rng) * DUST_CUBE * 9.0).collect();
        Self { stars, dust }
    }
}

impl Backdrop {
    pub fn draw(&self, canvas: &mut Canvas, eye: &Eye, velocity: Vec3) {
        self.draw_stars(canvas, eye);
        self.draw_dust(canvas, eye, velocity);
    }

    fn draw_stars(&self, canvas: &mut Canvas, eye: &Eye) {
        canvas.distance = f32::INFINITY;
        for &star in &self.stars {
            // Stars move with the eye, so that they seem infinitely far off.
            if let Some((at, _)) = eye.project(eye.position + star * 1e4) {
                let brightness = (1.05 - star.length()) * 1.7;
                let color = FOOD.towards(WHITE, 0.5).faded((0.25 + brightness).min(1.0));
                canvas.draw(Shape::circle(at, 0.7 + brightness).fill(color));
            }
        }
    }

    fn draw_dust(&self, canvas: &mut Canvas, eye: &Eye, velocity: Vec3) {
        for &mote in &self.dust {
            let offset = (mote - eye.position).rem_euclid(Vec3::splat(DUST_CUBE)) - DUST_CUBE / 2.0;
            let nearness = 1.0 - offset.length() / (DUST_CUBE / 2.0);
            if nearness > 0.0 {
                let place = eye.position + offset;
                let smear = [place, place + velocity * EXPOSURE];
                canvas.distance = -eye.local(place).z;
                eye.line(canvas, smear, 1.5, FOOD.faded(0.6 * nearness));
            }
        }
    }
}
