//! The field as one camera has it: what lies and prowls in it, and the two creatures.

use super::{blended_position, figures, grass};
use crate::gfx::camera::Camera;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{AMBER, DANGER, GREEN, REWARD, WHITE, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Layer, Shape, Tint, Type};
use crate::scenes::Framing;
use crate::scenes::forager::brain::Reward;
use crate::scenes::forager::brain::senses::{FAN_RADIANS, SIGHT_RANGE};
use crate::scenes::forager::components::{
    Body, CREATURE_RADIUS, FULL_HEALTH, Food, HUNTER_RADIUS, Hunter, MORSEL_RADIUS, Morsel, Poison,
};
use crate::scenes::forager::field::Creature;
use crate::sim::seconds;
use glam::{Vec2, vec2};
use hecs::World;

/// The opacity of the other creature's fan, and in X-ray of whatever is out of sight.
const DIMMED: f32 = 0.4;
/// The health ring turns red below this share.
const LOW_HEALTH: f32 = 0.3;
/// How long a creature swells for after a meal, and how long a reward is shown.
const GULP_SECONDS: f32 = 0.25;
const REWARD_SECONDS: f32 = 1.0;

pub struct Picture<'a> {
    pub world: &'a World,
    /// In order of id.
    pub creatures: &'a [Creature<'a>],
    /// The one that the camera is on.
    pub followed: &'a Creature<'a>,
    pub now: u32,
    pub camera: &'a Camera,
    pub framing: &'a Framing,
}

impl Picture<'_> {
    pub fn draw(&self, canvas: &mut Canvas, trails: &[Trail]) {
        canvas.layer = Layer::World;
        grass::draw(canvas, self);
        for (creature, trail) in self.creatures.iter().zip(trails) {
            let width = (8.0 / self.camera.zoom()).max(6.0);
            trail.draw_faded(canvas, self.camera, width, badge_color(creature.seat.who.badge));
            self.draw_fan(canvas, creature);
        }
        self.draw_things(canvas);
        for creature in self.creatures {
            self.draw_creature(canvas, creature);
        }
    }

    fn on_canvas(&self, creature: &Creature) -> Vec2 {
        self.camera.to_canvas(blended_position(creature.body, self.framing))
    }

    fn draw_fan(&self, canvas: &mut Canvas, creature: &Creature) {
        let Some(brain) = &creature.brain else { return };
        let fan = figures::Fan {
            senses: &brain.learner.senses,
            at: self.on_canvas(creature),
            heading: creature.body.heading,
            looked_towards: brain.learner.senses.heading,
            zoom: self.camera.zoom(),
        };
        canvas.opacity = if creature.seat.id == self.followed.seat.id { 1.0 } else { DIMMED };
        fan.draw(canvas, badge_color(creature.seat.who.badge));
        canvas.opacity = 1.0;
    }

    fn draw_things(&self, canvas: &mut Canvas) {
        for food in self.world.query::<&Morsel>().with::<&Food>().iter() {
            canvas.opacity = self.opacity_at(food.position);
            self.draw_food(canvas, food.position);
        }
        for poison in self.world.query::<&Morsel>().with::<&Poison>().iter() {
            let size = 1.8 * MORSEL_RADIUS * self.camera.zoom();
            canvas.opacity = self.opacity_at(poison.position);
            canvas.icon(Icon::Cross, self.camera.to_canvas(poison.position), size, DANGER);
        }
        for hunter in self.world.query::<&Body>().with::<&Hunter>().iter() {
            canvas.opacity = self.opacity_at(hunter.position);
            self.draw_hunter(canvas, hunter);
        }
        canvas.opacity = 1.0;
    }

    fn opacity_at(&self, place: Vec2) -> f32 {
        let eye = self.followed.body;
        let offset = place - eye.position;
        let is_seen = offset.length() < SIGHT_RANGE
            && offset.dot(eye.heading) > offset.length() * libm::cosf(FAN_RADIANS / 2.0);
        if is_seen || self.framing.sight.is_none() { 1.0 } else { DIMMED }
    }

    /// A glowing berry, with a stalk and a highlight.
    fn draw_food(&self, canvas: &mut Canvas, position: Vec2) {
        let at = self.camera.to_canvas(position);
        let size = MORSEL_RADIUS * self.camera.zoom();
        let glow = 0.34 + 0.1 * libm::sinf(3.0 * seconds(self.now) + position.x);
        canvas.draw(Shape::halo(at, Vec2::splat(7.0 * size), AMBER.faded(glow)));
        canvas.draw(Shape::line(at, at + vec2(1.3, -2.3) * size, 0.7 * size).fill(GREEN));
        canvas.draw(Shape::circle(at, 1.7 * size).fill(AMBER));
        canvas.draw(Shape::circle(at - 0.5 * size, 0.55 * size).fill(WHITE));
    }

    fn draw_hunter(&self, canvas: &mut Canvas, hunter: &Body) {
        let at = self.camera.to_canvas(hunter.position);
        let radius = HUNTER_RADIUS * self.camera.zoom();
        let blob = Shape::blob(at, radius, seconds(self.now), 11);
        canvas.draw(blob.fill(DANGER.faded(0.9)).stroke(2.5, DANGER).glow(20.0));
        figures::face(canvas, at, hunter.heading, radius * 0.8);
    }

    fn draw_creature(&self, canvas: &mut Canvas, creature: &Creature) {
        let who = creature.seat.who;
        let color = badge_color(who.badge);
        let at = self.on_canvas(creature);
        let heading = creature.body.heading;
        let radius = (1.3 * CREATURE_RADIUS * self.camera.zoom()).max(9.0);
        let gulp = match creature.meals.ticks_since_last(self.now) {
            Some(ticks) => (1.0 - seconds(ticks) / GULP_SECONDS).max(0.0),
            None => 0.0,
        };
        figures::creature(
            canvas,
            who,
            at,
            heading,
            radius * (1.0 + 0.35 * gulp),
            seconds(self.now),
        );

        let health = creature.health.points / FULL_HEALTH;
        let ring = Shape::dashes(at, radius + 9.0, 1.0, health).facing(-heading);
        canvas.draw(ring.stroke(3.5, if health < LOW_HEALTH { DANGER } else { color.faded(0.8) }));

        let below = at + vec2(0.0, radius + 34.0);
        let above = at - vec2(0.0, radius + 34.0);
        canvas.layer = Layer::Labels;
        canvas.pill(who.label, &[below, above], Type::bold(16.0), color, false);
        if let Some(brain) = &creature.brain
            && brain.learner.is_learning()
            && let Some(reward) = brain.learner.last_reward
        {
            self.draw_reward(canvas, reward, above);
        }
        canvas.layer = Layer::World;
    }

    /// It rises from `start`, and fades.
    fn draw_reward(&self, canvas: &mut Canvas, reward: Reward, start: Vec2) {
        let age = seconds(self.now - reward.tick);
        if age >= REWARD_SECONDS {
            return;
        }
        let words = format!("{:+} {}", reward.amount, reward.cause);
        let color = if reward.amount > 0.0 { REWARD } else { DANGER };
        canvas.opacity = (3.0 - 3.0 * age / REWARD_SECONDS).min(1.0);
        canvas.pill(&words, &[start - vec2(0.0, 24.0 * age)], Type::bold(18.0), color, true);
        canvas.opacity = 1.0;
    }
}
