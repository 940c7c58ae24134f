//! The view's answer to each event: sparks, fireballs, shock rings and debris.

use super::hulls;
use crate::gfx::eye::Eye;
use crate::gfx::theme::{AMBER, GROUND, MUTED, ORANGE, WHITE};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type};
use crate::scenes::dogfight::game::Dogfight;
use crate::scenes::dogfight::rocks::random_in_ball;
use crate::scenes::dogfight::rules::SHIP_RADIUS;
use crate::sim::{DT, Event, Happening, Random};
use glam::{Quat, Vec2, Vec3, vec2};
use rand::{RngExt, SeedableRng};

/// New effects are dropped beyond this many, and small ones beyond this many metres from the eye.
const MAX_EFFECTS: usize = 2500;
const DETAIL_RANGE: f32 = 700.0;
/// The share of its speed that an effect loses in a second, were the rate to hold.
const DRAG: f32 = 1.8;

#[derive(Clone, Copy)]
enum Look {
    Spark,
    Fireball {
        radius: f32,
    },
    /// It grows to `radius`.
    Ring {
        radius: f32,
        axis: Vec3,
    },
    /// It tumbles round `axis`.
    Shard {
        axis: Vec3,
    },
    Points(f32),
}

struct Effect {
    look: Look,
    position: Vec3,
    velocity: Vec3,
    color: Color,
    /// In seconds.
    age: f32,
    life: f32,
}

pub struct Effects {
    all: Vec<Effect>,
    rng: Random,
}

impl Default for Effects {
    fn default() -> Self {
        Self { all: Vec::new(), rng: Random::seed_from_u64(0) }
    }
}

impl Effects {
    pub fn show(&mut self, game: &Dogfight, event: &Event, eye: Vec3) {
        let at = event.position;
        let is_near = at.distance(eye) < DETAIL_RANGE;
        let color = hulls::color(game.fleets.team_of(event.victim().unwrap_or(event.agent)));
        match event.what {
            Happening::Caught { out: true, .. } | Happening::Perished(_) => {
                self.explode(at, color, is_near)
            }
            Happening::Caught { .. } | Happening::Hurt(_) => {
                self.add(Look::Fireball { radius: 4.5 }, at, 0.0, ORANGE, 0.25);
                if is_near {
                    self.add_sparks(7, at, 60.0, AMBER.towards(WHITE, 0.4), 0.45);
                }
            }
            Happening::Blocked if is_near => self.add_sparks(5, at, 40.0, MUTED, 0.5),
            Happening::Spawned => {
                self.add(Look::Fireball { radius: 22.0 }, at, 0.0, color, 0.7);
                self.add(Look::Ring { radius: 24.0, axis: Vec3::Z }, at, 0.0, color, 0.9);
            }
            Happening::Blocked | Happening::Launched | Happening::Collected => {}
        }
        if event.amount != 0.0 {
            self.add(Look::Points(event.amount), at, 0.0, WHITE, 0.9);
        }
    }

    fn explode(&mut self, at: Vec3, color: Color, is_near: bool) {
        let axis = self.random_axis();
        self.add(Look::Fireball { radius: 46.0 }, at, 0.0, ORANGE.towards(color, 0.25), 1.1);
        self.add(Look::Ring { radius: 48.0, axis }, at, 0.0, color.towards(WHITE, 0.55), 0.9);
        let sparks = if is_near { 52 } else { 12 };
        for tint in [AMBER, WHITE, color].into_iter().cycle().take(sparks) {
            self.add(Look::Spark, at, 110.0, tint, 1.1);
        }
        let shards = if is_near { 12 } else { 0 };
        for _ in 0..shards {
            let axis = self.random_axis();
            self.add(Look::Shard { axis }, at, 55.0, color, 2.8);
        }
    }

    fn random_axis(&mut self) -> Vec3 {
        random_in_ball(&mut self.rng).normalize_or(Vec3::Y)
    }

    fn add_sparks(&mut self, count: u32, at: Vec3, speed: f32, color: Color, life: f32) {
        for _ in 0..count {
            self.add(Look::Spark, at, speed, color, life);
        }
    }

    /// Adds an effect that flies off any way at up to `speed`, and lasts up to `life` seconds.
    fn add(&mut self, look: Look, position: Vec3, speed: f32, color: Color, life: f32) {
        if self.all.len() < MAX_EFFECTS {
            let life = if speed > 0.0 { life * self.rng.random_range(0.5..1.0) } else { life };
            let velocity = random_in_ball(&mut self.rng) * speed;
            self.all.push(Effect { look, position, velocity, color, age: 0.0, life });
        }
    }

    pub fn advance(&mut self) {
        for effect in &mut self.all {
            effect.position += effect.velocity * DT;
            effect.velocity *= 1.0 - DRAG * DT;
            effect.age += DT;
        }
        self.all.retain(|effect| effect.age < effect.life);
    }

    pub fn draw(&self, canvas: &mut Canvas, eye: &Eye) {
        for effect in &self.all {
            effect.draw(canvas, eye);
        }
    }
}

impl Effect {
    /// It falls from 1 to 0.
    fn life_left(&self) -> f32 {
        1.0 - self.age / self.life
    }

    /// It rises from 0 to 1, quickly at first.
    fn growth(&self) -> f32 {
        let left = self.life_left();
        1.0 - left * left * left
    }

    /// Its colour, which fades in the second half of its life.
    fn fading_color(&self) -> Color {
        self.color.faded((self.life_left() * 2.0).min(1.0))
    }

    fn draw(&self, canvas: &mut Canvas, eye: &Eye) {
        let Some((at, scale)) = eye.project(self.position) else { return };
        // A blast is a ball, so it reaches out in front of the hull that it is on.
        canvas.distance = eye.focal / scale - 2.0 * SHIP_RADIUS;
        match self.look {
            Look::Spark => {
                let ends = [self.position, self.position - self.velocity * 0.07];
                eye.line(canvas, ends, (scale * 0.35).clamp(1.4, 4.0), self.fading_color());
            }
            Look::Fireball { radius } => self.draw_fireball(canvas, at, radius * scale),
            Look::Ring { radius, axis } => {
                let across: [Vec3; 2] = axis.any_orthonormal_pair().into();
                let axes = across.map(|direction| direction * radius * self.growth());
                let left = self.life_left();
                eye.ring(canvas, self.position, axes, 1.0 + 2.0 * left, self.color.faded(left));
            }
            Look::Shard { axis } => self.draw_shard(canvas, eye, axis),
            Look::Points(points) => {
                let size = if points > 100.0 { 44.0 } else { 24.0 };
                let style = Type::mono(size).centred().color(self.fading_color());
                canvas.layer = Layer::Labels;
                canvas.text(
                    &format!("{points:+}"),
                    at + vec2(48.0, -34.0 - 60.0 * self.growth()),
                    style,
                );
                canvas.layer = Layer::World;
            }
        }
    }

    fn draw_fireball(&self, canvas: &mut Canvas, at: Vec2, full_size: f32) {
        let left = self.life_left();
        // Close to, it is kept from filling the screen with a flash.
        let size = full_size.min(300.0) * (0.45 + 0.55 * self.growth());
        for (share, tint) in [
            (1.3, self.color.faded(left)),
            (0.62, AMBER.towards(self.color, 0.3).faded(left)),
            (0.4, WHITE.faded(left * left)),
        ] {
            canvas.draw(Shape::halo(at, Vec2::splat(size * share), tint));
        }
        canvas.draw(Shape::circle(at, size * 0.16 * left * left).fill(WHITE).glow(size * 0.2));
    }

    fn draw_shard(&self, canvas: &mut Canvas, eye: &Eye, axis: Vec3) {
        let tumble = Quat::from_axis_angle(axis, self.age * 6.0);
        let corners = [Vec3::X * 1.5, Vec3::Y * 1.1, -Vec3::ONE * 0.6]
            .map(|corner| eye.project(self.position + tumble * corner));
        if let [Some((a, _)), Some((b, _)), Some((c, _))] = corners {
            let edge = self.fading_color();
            let fill = GROUND.towards(self.color, 0.3).faded(edge.a);
            canvas.draw(Shape::triangle([a, b, c]).fill(fill).stroke(1.3, edge));
        }
    }
}
