//! The view's answer to each event: sparks, fireballs, shock rings and debris.

use super::hulls;
use crate::gfx::eye::Eye;
use crate::gfx::theme::{AMBER, GROUND, MUTED, ORANGE, WHITE};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type};
use crate::scenes::dogfight::rocks::in_ball;
use crate::scenes::dogfight::rules::SHIP_RADIUS;
use crate::scenes::dogfight::sim::Dogfight;
use crate::sim::{DT, Event, Happening, Random};
use glam::{Quat, Vec2, Vec3, vec2};
use rand::{RngExt, SeedableRng};

/// New effects are dropped beyond this many, and small ones beyond this far from the eye.
const MOST: usize = 2500;
const DETAIL_RANGE: f32 = 700.0;

enum Look {
    Spark,
    /// With its radius.
    Fireball(f32),
    /// With the radius that it grows to, round an axis.
    Ring(f32, Vec3),
    /// Tumbling round an axis.
    Shard(Vec3),
    Points(f32),
}

struct Effect {
    look: Look,
    position: Vec3,
    velocity: Vec3,
    color: Color,
    age: f32,
    life: f32,
}

pub struct Effects {
    all: Vec<Effect>,
    rng: Random,
}

impl Effects {
    pub fn new() -> Self {
        Self { all: Vec::new(), rng: Random::seed_from_u64(0) }
    }

    pub fn answer(&mut self, game: &Dogfight, event: &Event, eye: Vec3) {
        let color_of = |id: u32| hulls::color(game.berths[id as usize].team);
        let (at, detail) = (event.position, u32::from(event.position.distance(eye) < DETAIL_RANGE));
        match event.what {
            Happening::Caught { out: true, .. } | Happening::Perished(_) => {
                let victim = event.victim().unwrap_or(event.agent);
                let (color, axis) =
                    (color_of(victim), in_ball(&mut self.rng).normalize_or(Vec3::Y));
                self.throw(Look::Fireball(46.0), at, 0.0, ORANGE.towards(color, 0.25), 1.1);
                self.throw(Look::Ring(48.0, axis), at, 0.0, color.towards(WHITE, 0.55), 0.9);
                for n in 0..12 + 40 * detail {
                    self.throw(Look::Spark, at, 110.0, [AMBER, WHITE, color][n as usize % 3], 1.1);
                }
                for _ in 0..12 * detail {
                    let axis = in_ball(&mut self.rng).normalize_or(Vec3::Y);
                    self.throw(Look::Shard(axis), at, 55.0, color, 2.8);
                }
            }
            Happening::Caught { .. } | Happening::Hurt(_) => {
                self.throw(Look::Fireball(4.5), at, 0.0, ORANGE, 0.25);
                (0..7 * detail).for_each(|_| {
                    self.throw(Look::Spark, at, 60.0, AMBER.towards(WHITE, 0.4), 0.45)
                });
            }
            Happening::Blocked => {
                (0..5 * detail).for_each(|_| self.throw(Look::Spark, at, 40.0, MUTED, 0.5))
            }
            Happening::Spawned => {
                self.throw(Look::Fireball(22.0), at, 0.0, color_of(event.agent), 0.7);
                self.throw(Look::Ring(24.0, Vec3::Z), at, 0.0, color_of(event.agent), 0.9);
            }
            Happening::Launched | Happening::Collected => {}
        }
        if event.amount != 0.0 {
            self.throw(Look::Points(event.amount), at, 0.0, WHITE, 0.9);
        }
    }

    /// Adds an effect that flies off any way at up to `speed`, and lasts up to `life` seconds.
    fn throw(&mut self, look: Look, position: Vec3, speed: f32, color: Color, life: f32) {
        if self.all.len() < MOST {
            let life = if speed > 0.0 { life * self.rng.random_range(0.5..1.0) } else { life };
            self.all.push(Effect {
                look,
                position,
                velocity: in_ball(&mut self.rng) * speed,
                color,
                age: 0.0,
                life,
            });
        }
    }

    pub fn advance(&mut self) {
        self.all.retain_mut(|effect| {
            effect.position += effect.velocity * DT;
            effect.velocity *= 1.0 - 1.8 * DT;
            effect.age += DT;
            effect.age < effect.life
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, eye: &Eye) {
        self.all.iter().for_each(|effect| effect.draw(canvas, eye));
    }
}

impl Effect {
    fn draw(&self, canvas: &mut Canvas, eye: &Eye) {
        let Self { ref look, position, velocity, color, age, life } = *self;
        let Some((at, scale)) = eye.project(position) else { return };
        // A blast is a ball, so it reaches out in front of the hull that it is on.
        canvas.distance = eye.focal / scale - 2.0 * SHIP_RADIUS;
        let left = 1.0 - age / life;
        let (grown, faded) = (1.0 - left * left * left, color.faded((left * 2.0).min(1.0)));
        match *look {
            Look::Spark => eye.line(
                canvas,
                [position, position - velocity * 0.07],
                (scale * 0.35).clamp(1.4, 4.0),
                faded,
            ),
            Look::Fireball(radius) => {
                // Close to, it is kept from filling the screen with a flash.
                let size = (radius * scale).min(300.0) * (0.45 + 0.55 * grown);
                for (share, tint) in [
                    (1.3, color.faded(left)),
                    (0.62, AMBER.towards(color, 0.3).faded(left)),
                    (0.4, WHITE.faded(left * left)),
                ] {
                    canvas.draw(Shape::halo(at, Vec2::splat(size * share), tint));
                }
                canvas.draw(
                    Shape::circle(at, size * 0.16 * left * left).fill(WHITE).glow(size * 0.2),
                );
            }
            Look::Ring(radius, axis) => {
                let (a, b) = axis.any_orthonormal_pair();
                eye.ring(
                    canvas,
                    position,
                    [a, b].map(|way| way * radius * grown),
                    1.0 + 2.0 * left,
                    color.faded(left),
                );
            }
            Look::Shard(axis) => {
                let turn = Quat::from_axis_angle(axis, age * 6.0);
                let corners = [Vec3::X * 1.5, Vec3::Y * 1.1, -Vec3::ONE * 0.6]
                    .map(|corner| eye.project(position + turn * corner));
                if let [Some(a), Some(b), Some(c)] = corners {
                    canvas.draw(
                        Shape::triangle([a.0, b.0, c.0])
                            .fill(GROUND.towards(color, 0.3).faded(faded.a))
                            .stroke(1.3, faded),
                    );
                }
            }
            Look::Points(points) => {
                let style =
                    Type::mono(if points > 100.0 { 44.0 } else { 24.0 }).centred().color(faded);
                canvas.layer = Layer::Labels;
                canvas.text(&format!("{points:+}"), at + vec2(48.0, -34.0 - 60.0 * grown), style);
                canvas.layer = Layer::World;
            }
        }
    }
}
