//! Sparks, floating points, the survivor's trail, and the red flash of a bite.

use crate::gfx::camera::Camera;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{DANGER, REWARD, WHITE, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Color, Rect, Shape, Tint};
use crate::scenes::zombies::brain::ItemKind;
use crate::scenes::zombies::components::Body;
use crate::scenes::zombies::contestant::Contestant;
use crate::scenes::zombies::life::Life;
use crate::sim::{DT, Event, Happening};
use glam::{Vec2, vec2};

const PAIN_SECONDS: f32 = 0.5;
/// How far the red of a bite reaches in from each side of the canvas.
const PAIN_WIDTH: f32 = 260.0;
const TRAIL_SECONDS: f32 = 1.5;
const TICKS_BETWEEN_TRAIL_POINTS: u32 = 4;

pub struct Effects {
    particles: Particles,
    trail: Trail,
    /// It fades from 1 after a bite.
    pain: f32,
    /// The side on which words last floated up: 1 for the right, and -1 for the left.
    side: f32,
}

impl Default for Effects {
    fn default() -> Self {
        Self { particles: Particles::new(), trail: Trail::default(), pain: 0.0, side: 1.0 }
    }
}

struct Burst {
    metres: f32,
    sparks: u32,
    color: Color,
    /// How hard it shakes the camera.
    jolt: f32,
}

fn burst_for(event: &Event, shown: &Contestant) -> Burst {
    match event.what {
        Happening::Caught { victim, .. } if victim == shown.life.id => {
            Burst { metres: 5.0, sparks: 70, color: badge_color(shown.who().badge), jolt: 1.0 }
        }
        Happening::Caught { out: true, .. } => {
            Burst { metres: 2.6, sparks: 30, color: DANGER, jolt: 0.4 }
        }
        Happening::Caught { .. } => Burst { metres: 1.2, sparks: 10, color: DANGER, jolt: 0.25 },
        Happening::Hurt(_) => Burst { metres: 1.6, sparks: 14, color: DANGER, jolt: 0.7 },
        // This is a purge, and its amount is its radius.
        Happening::Launched => {
            Burst { metres: event.amount, sparks: 160, color: DANGER, jolt: 0.8 }
        }
        _ => Burst { metres: 1.2, sparks: 6, color: WHITE, jolt: 0.0 },
    }
}

impl Effects {
    /// Answers one tick of the `shown` contestant's life, and returns the jolts for the camera.
    pub fn react(&mut self, shown: &Contestant, now: u32, events: &[Event]) -> Vec<f32> {
        let life = &shown.life;
        let own_death = Happening::Caught { victim: life.id, out: true };
        let mut jolts = Vec::new();
        for event in events {
            if event.agent == life.id || event.what == own_death {
                let burst = burst_for(event, shown);
                self.show_event(event, &burst);
                jolts.push(burst.jolt);
            }
        }
        self.show_meal_or_medkit(life, now);

        self.particles.advance(DT);
        self.pain = (self.pain - DT / PAIN_SECONDS).max(0.0);
        self.trail.fade(DT / TRAIL_SECONDS);
        if life.tick.is_multiple_of(TICKS_BETWEEN_TRAIL_POINTS) {
            let body = life.survivor::<Body>();
            self.trail.extend_or_restart(body.position - body.velocity * DT, 3.0);
        }
        jolts
    }

    fn show_event(&mut self, event: &Event, burst: &Burst) {
        let at = event.position.truncate();
        self.particles.burst(at, burst.metres, burst.sparks, burst.color);
        self.particles.add(Look::Ripple(burst.metres), at, Vec2::ZERO, burst.color, 0.5);
        match event.what {
            Happening::Hurt(_) => self.pain = 1.0,
            Happening::Launched => {
                self.particles.add(Look::Flash(burst.metres * 1.4), at, Vec2::ZERO, DANGER, 0.6);
            }
            _ if event.amount != 0.0 => self.float_words(format!("{:+}", event.amount), at, WHITE),
            _ => {}
        }
    }

    fn show_meal_or_medkit(&mut self, life: &Life, now: u32) {
        let Some(used) = life.last_used.filter(|used| used.tick + 1 == now) else { return };
        let restored = match used.item.kind {
            ItemKind::Food => "energy",
            ItemKind::Medkit => "health",
            ItemKind::Gun | ItemKind::Garbage => return,
        };
        let words = format!("+{} {restored}", used.item.strength);
        self.float_words(words, life.position() - Vec2::Y, REWARD);
    }

    fn float_words(&mut self, words: String, at: Vec2, color: Color) {
        // They go to the left and the right by turns, since a hit and a kill come close together.
        self.side = -self.side;
        let start = at + vec2(1.2 * self.side, -1.0);
        self.particles.add(Look::Words(words), start, vec2(0.0, -7.0), color, 1.0);
    }

    pub fn forget(&mut self) {
        *self = Self { side: self.side, ..Self::default() };
    }

    pub fn draw_trail(&self, canvas: &mut Canvas, camera: &Camera, color: Color) {
        self.trail.draw_faded(canvas, camera, 0.6, color.faded(0.4));
    }

    /// Draws all but the trail, which goes under the bodies.
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        self.particles.draw(canvas, camera);
        let red = DANGER.faded(0.3 * self.pain);
        let left = Rect { w: PAIN_WIDTH, ..canvas.bounds() };
        let right = Rect { x: canvas.size.x - PAIN_WIDTH, ..left };
        canvas.draw(Shape::gradient(left, Vec2::X, red, red.faded(0.0)));
        canvas.draw(Shape::gradient(right, Vec2::X, red.faded(0.0), red));
    }
}
