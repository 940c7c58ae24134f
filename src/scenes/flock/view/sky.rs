//! The world as the camera has it: a grid, the boids, the hero and its gate.

use super::birds;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{CYAN, DANGER, EDGE, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type, centred};
use crate::scenes::Framing;
use crate::scenes::flock::brain::boid::FOLLOW_RADIUS;
use crate::scenes::flock::game::{Flocking, RINGED_BOIDS};
use crate::scenes::flock::hero::Hero;
use crate::scenes::flock::params::GameMode;
use crate::scenes::flock::systems::piloting::DIVE_COOLDOWN_TICKS;
use crate::scenes::flock::systems::scoring::{GATE_QUORUM, GATE_RADIUS};
use crate::sim::{AgentId, DT};
use glam::{Vec2, vec2};

/// Behind a bird that is followed, the lines of the grid are about this far apart in the world.
const GRID_SPACING: f32 = 60.0;
/// Above this zoom, the X-ray dims the boids so that its marks stand out.
const CLOSE_UP_ZOOM: f32 = 3.0;
const GATE_SPIN_RADIANS_A_TICK: f32 = 0.02;
/// The hero's streak reaches back to where it would have been this long ago.
const STREAK_SECONDS: f32 = 0.4;

pub struct Sky<'a> {
    pub game: &'a Flocking,
    pub now: u32,
    pub camera: &'a Camera,
    /// The place in the world that the picture is wrapped round.
    pub middle: Vec2,
    pub framing: &'a Framing,
}

impl Sky<'_> {
    /// The world wraps, so a place is drawn wherever it is nearest to the middle.
    fn on_canvas(&self, position: Vec2) -> Vec2 {
        self.camera.to_canvas(self.middle + self.game.flock.offset(self.middle, position))
    }

    /// Where a bird is on the canvas, between two ticks.
    fn blended(&self, position: Vec2, velocity: Vec2) -> Vec2 {
        self.on_canvas(position - velocity * (DT * (1.0 - self.framing.blend)))
    }

    pub fn draw_grid(&self, canvas: &mut Canvas, is_following: bool) {
        let world_size = self.game.tuning.world_size;
        let world = self.camera.rect_to_canvas(Vec2::ZERO, world_size);
        if !is_following {
            canvas.grid(world, world.h / 10.0);
            canvas.draw(Shape::rect(world, 4.0).stroke(1.5, EDGE));
        } else if self.framing.sight.is_none() {
            // It has a whole number of rows, so that it does not jump when the camera wraps.
            let rows = (world_size.y / GRID_SPACING).round();
            canvas.grid(centred(world.center(), world.size() * 3.0), world.h / rows);
        }
    }

    pub fn draw_boids(&self, canvas: &mut Canvas) {
        let zoom = self.camera.zoom();
        let length = (4.1 * zoom).clamp(2.1, 15.0);
        let opacity = if self.framing.sight.is_some() && zoom > CLOSE_UP_ZOOM { 0.75 } else { 1.0 };
        for boid in self.game.flock.boids() {
            let at = self.blended(boid.position, boid.velocity);
            if !canvas.is_visible(at, length) {
                continue;
            }
            let heading = boid.velocity.normalize_or(Vec2::X);
            canvas.draw(Shape::dart(at, heading, length).fill(birds::hue(heading).faded(opacity)));
            if self.shows_ring(boid.id) {
                canvas.draw(Shape::circle(at, length * 1.3 + 3.0).stroke(1.6, WHITE.faded(0.8)));
            }
        }
    }

    fn shows_ring(&self, id: AgentId) -> bool {
        let is_picked = self.framing.subject == Some(id) && !self.framing.directed;
        id <= RINGED_BOIDS && (self.framing.sight.is_some() || is_picked)
    }

    pub fn draw_hero(&self, canvas: &mut Canvas) {
        let Some(hero) = &self.game.hero else { return };
        let at = self.blended(hero.body.position, hero.body.velocity);
        let own_color = badge_color(self.game.bot_identity().badge);
        if self.game.tuning.mode == GameMode::Hawk {
            self.draw_reach(canvas, at, self.game.tuning.panic_radius, DANGER);
            self.draw_bird(canvas, hero, at, if hero.is_held { CYAN } else { own_color });
        } else {
            self.draw_reach(canvas, at, FOLLOW_RADIUS, own_color);
            self.draw_gate(canvas, hero, at);
            self.draw_bird(canvas, hero, at, own_color);
        }
    }

    /// The circle within which boids answer to the hero.
    fn draw_reach(&self, canvas: &mut Canvas, at: Vec2, radius: f32, color: Color) {
        let circle = Shape::dashes(at, radius * self.camera.zoom(), radius / 2.2, 0.5);
        canvas.draw(circle.stroke(1.8, color.faded(0.6)));
    }

    /// The gate, an arrow to it from the leader, and how many boids are in it.
    fn draw_gate(&self, canvas: &mut Canvas, leader: &Hero, leader_at: Vec2) {
        let zoom = self.camera.zoom();
        let gate = self.on_canvas(leader.gate);
        let radius = GATE_RADIUS * zoom;
        let spin = Vec2::from_angle(self.now as f32 * GATE_SPIN_RADIANS_A_TICK);
        canvas.draw(Shape::dashes(gate, radius, 2.0, 0.7).facing(spin).stroke(5.0, WHITE));

        let direction = (gate - leader_at).normalize_or_zero();
        let tail = leader_at + direction * 34.0 * zoom;
        let head = leader_at + direction * 56.0 * zoom;
        canvas.arrow(tail, head, 3.5, WHITE.faded(0.8));

        let words = format!("GATE {}/{GATE_QUORUM}", leader.boids_in_gate.min(GATE_QUORUM));
        canvas.layer = Layer::Labels;
        canvas.pill(&words, &[gate - vec2(0.0, radius + 24.0)], Type::bold(18.0), WHITE, false);
        canvas.layer = Layer::World;
    }

    /// Its wings sweep back in a dive, and a ring then fills until it can dive again.
    fn draw_bird(&self, canvas: &mut Canvas, hero: &Hero, at: Vec2, color: Color) {
        let zoom = self.camera.zoom();
        let tail = at - hero.body.velocity * STREAK_SECONDS * zoom;
        canvas.draw(Shape::streak(at, tail, 7.0 * zoom, [color.faded(0.7), color.faded(0.0)]));

        let recovery = match hero.ticks_since_dive(self.now) {
            Some(ticks) => ticks as f32 / DIVE_COOLDOWN_TICKS as f32,
            None => 1.0,
        };
        let tuck = (1.0 - recovery * 2.5).max(0.0);
        birds::hawk(canvas, at, hero.heading, 15.0 * zoom.max(1.0), color, tuck);
        if recovery < 1.0 {
            let ring = Shape::dashes(at, 25.0 * zoom.max(1.0), 1.0, recovery);
            canvas.draw(ring.stroke(2.0, color.faded(0.5)));
        }
    }

    /// The places on the canvas that a panel must not cover: round the hero, and round its gate.
    pub fn areas_to_keep_clear(&self) -> Vec<Rect> {
        let Some(hero) = &self.game.hero else { return Vec::new() };
        let size = Vec2::splat(2.0 * GATE_RADIUS * self.camera.zoom());
        let mut areas = vec![centred(self.on_canvas(hero.body.position), size)];
        if self.game.tuning.mode == GameMode::Gates {
            areas.push(centred(self.on_canvas(hero.gate), size));
        }
        areas
    }
}
