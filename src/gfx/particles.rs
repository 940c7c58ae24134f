//! Sparks, ripples and rising numbers. Their randomness is their own, and never a simulation's.

use super::camera::Camera;
use super::{Canvas, Color, Layer, Shape, Tint, Type, theme};
use glam::Vec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// New particles are dropped beyond this many.
const MOST: usize = 3000;
/// The share of its speed that a particle loses in a second, were the rate to hold.
const DRAG: f32 = 3.5;

#[derive(Clone, Debug)]
pub enum Look {
    /// A dash along its velocity, this wide.
    Streak(f32),
    /// A ring that grows to this radius.
    Ripple(f32),
    /// A spot of light with this radius.
    Flash(f32),
    Words(String),
}

struct Particle {
    look: Look,
    position: Vec2,
    velocity: Vec2,
    color: Color,
    age: f32,
    life: f32,
}

pub struct Particles {
    all: Vec<Particle>,
    rng: Xoshiro256PlusPlus,
}

impl Default for Particles {
    fn default() -> Self {
        Self::new()
    }
}

impl Particles {
    pub fn new() -> Self {
        Self { all: Vec::new(), rng: Xoshiro256PlusPlus::seed_from_u64(0) }
    }

    /// From 0 to 1.
    pub fn random(&mut self) -> f32 {
        self.rng.random()
    }

    pub fn add(&mut self, look: Look, position: Vec2, velocity: Vec2, color: Color, life: f32) {
        if self.all.len() < MOST {
            self.all.push(Particle { look, position, velocity, color, age: 0.0, life });
        }
    }

    /// Throws `count` sparks outwards, about as far as `radius`.
    pub fn burst(&mut self, position: Vec2, radius: f32, count: u32, color: Color) {
        for _ in 0..count {
            let direction = Vec2::from_angle(self.random() * std::f32::consts::TAU);
            let speed = radius * DRAG * (0.4 + self.random());
            let life = 0.35 + 0.4 * self.random();
            let color = color.towards(theme::WHITE, self.random() * 0.6);
            self.add(
                Look::Streak(2.6),
                position + direction * radius * 0.15,
                direction * speed,
                color,
                life,
            );
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let slowing = super::ease(DRAG, seconds);
        self.all.retain_mut(|particle| {
            particle.position += particle.velocity * slowing / DRAG;
            particle.velocity *= 1.0 - slowing;
            particle.age += seconds;
            particle.age < particle.life
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        for particle in &self.all {
            let at = camera.to_canvas(particle.position);
            let zoom = camera.zoom();
            let left = 1.0 - particle.age / particle.life;
            let color = particle.color.faded((left * 1.6).min(1.0));
            match particle.look {
                Look::Streak(_) | Look::Flash(_) if canvas.style.has_no_sparks => {}
                Look::Words(_) if canvas.is_hushed => {}
                Look::Streak(width) => {
                    let length = (particle.velocity.length() * zoom * 0.07).clamp(7.0, 30.0);
                    let tail = particle.velocity.normalize_or_zero() * length;
                    canvas.draw(Shape::line(at, at - tail, width).fill(color));
                }
                Look::Ripple(radius) => {
                    let grown = radius * zoom * (1.0 - left * left * left);
                    canvas.draw(Shape::circle(at, grown).stroke(1.0 + 2.5 * left, color));
                }
                Look::Flash(radius) => {
                    canvas.draw(Shape::halo(at, Vec2::splat(radius * zoom), color))
                }
                Look::Words(ref words) => {
                    canvas.layer = Layer::Labels;
                    canvas.text(words, at, Type::mono(30.0).centred().color(color));
                    canvas.layer = Layer::World;
                }
            }
        }
    }
}
