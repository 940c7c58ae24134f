//! Drawing the field.

pub mod figures;
mod panels;

use super::eyes::{FAN, RANGE};
use super::field::{HUNTER, MORSEL, RADIUS, SIZE, SPEED};
use super::sim::{Meadow, Seat};
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, DANGER, IDLE, REWARD, WHITE, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Layer, Shape, Tint, Type};
use crate::scenes::{Framing, View};
use crate::sim::{DT, Event, Happening, Sim, seconds};
use glam::{Vec2, vec2};
use std::any::Any;

pub struct MeadowView {
    camera: Camera,
    particles: Particles,
    trails: [Trail; 2],
    /// The seat that the camera is on.
    shown: usize,
    shake: bool,
}

fn meadow(sim: &dyn Sim) -> &Meadow {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Meadow")
}

fn blended(seat: &Seat, framing: &Framing) -> Vec2 {
    seat.creature.position - seat.creature.heading * SPEED * (1.0 - framing.blend)
}

impl MeadowView {
    pub fn new() -> Self {
        Self {
            camera: Camera::default(),
            particles: Particles::new(),
            trails: Default::default(),
            shown: 0,
            shake: false,
        }
    }

    fn things(&self, game: &Meadow, framing: &Framing, canvas: &mut Canvas) {
        let (own, zoom, time) =
            (&game.seats[self.shown].creature, self.camera.zoom(), seconds(game.tick()));
        let opacity = |place: Vec2| {
            let offset = place - own.position;
            let is_seen = offset.length() < RANGE
                && offset.dot(own.heading) > offset.length() * libm::cosf(FAN / 2.0);
            if is_seen || framing.sight.is_none() { 1.0 } else { 0.4 }
        };
        for &food in &game.field.foods {
            let at = self.camera.to_canvas(food);
            canvas.opacity = opacity(food);
            canvas.draw(Shape::halo(
                at,
                Vec2::splat(6.0 * MORSEL * zoom),
                AMBER.faded(0.3 + 0.1 * libm::sinf(3.0 * time + food.x)),
            ));
            canvas.draw(Shape::circle(at, 1.2 * MORSEL * zoom).fill(WHITE).stroke(2.0, AMBER));
        }
        for &poison in &game.field.poisons {
            canvas.opacity = opacity(poison);
            canvas.icon(
                crate::gfx::icons::Icon::Cross,
                self.camera.to_canvas(poison),
                1.5 * MORSEL * zoom,
                DANGER,
            );
        }
        for hunter in &game.field.hunters {
            let (at, radius) = (self.camera.to_canvas(hunter.position), HUNTER * zoom);
            canvas.opacity = opacity(hunter.position);
            canvas.draw(
                Shape::blob(at, radius, time, 11)
                    .fill(DANGER.faded(0.9))
                    .stroke(2.5, DANGER)
                    .glow(20.0),
            );
            figures::face(canvas, at, hunter.heading, radius * 0.8);
        }
        canvas.opacity = 1.0;
    }
}

impl View for MeadowView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        let game = meadow(sim);
        for event in events {
            let (at, own) = (
                event.position.truncate(),
                badge_color(game.seats[event.agent as usize].who.badge),
            );
            let (reach, sparks, color, jolt) = match event.what {
                Happening::Collected => (34.0, 10, own, 0.0),
                Happening::Hurt => (50.0, 20, DANGER, 0.6),
                _ => (130.0, 60, own, 0.8),
            };
            self.particles.burst(at, reach, sparks, color);
            self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, color, 0.5);
            self.camera.shake(jolt * f32::from(self.shake && event.agent as usize == self.shown));
        }
        self.particles.advance(DT);
        if game.tick().is_multiple_of(4) {
            for (trail, seat) in self.trails.iter_mut().zip(&game.seats) {
                trail.fade(4.0 * DT / 7.0);
                trail.extend_or_restart(seat.creature.position, 30.0);
            }
        }
    }

    fn forget(&mut self) {
        (self.particles, self.trails) = (Particles::new(), Default::default());
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, played: f32) {
        (self.shown, self.shake) =
            (usize::from(framing.subject == Some(1)), framing.shake && played < 2.0 * real);
        let (seat, mut area) = (&meadow(sim).seats[self.shown], framing.area);
        if framing.sight.is_some() {
            area.h -= panels::STRIP;
        }
        let (centre, radius) = match framing.sight {
            // Creatures that flash by are easier to follow from above.
            _ if played > 6.0 * real => (SIZE / 2.0, SIZE.y * 0.62),
            Some(_) => (blended(seat, framing) + seat.creature.heading * 110.0, 190.0),
            None => (blended(seat, framing) + seat.creature.heading * 30.0, 340.0),
        };
        self.camera.follow(centre, radius, area, real);
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let (game, zoom) = (meadow(sim), self.camera.zoom());
        canvas.layer = Layer::Interface;
        panels::draw(game, self.shown, framing, canvas);
        canvas.layer = Layer::World;
        let walls = self.camera.rect_to_canvas(Vec2::ZERO, SIZE);
        canvas.grid(walls, 100.0 * zoom);
        canvas.draw(Shape::rect(walls, 6.0).stroke(5.0, IDLE.towards(DANGER, 0.6)));
        for (index, (seat, trail)) in game.seats.iter().zip(&self.trails).enumerate() {
            let (at, color) =
                (self.camera.to_canvas(blended(seat, framing)), badge_color(seat.who.badge));
            trail.draw_faded(canvas, &self.camera, (8.0 / zoom).max(6.0), color);
            if let Some(learner) = &seat.learner {
                canvas.opacity = if index == self.shown { 1.0 } else { 0.4 };
                figures::fan(
                    canvas,
                    &learner.sight,
                    at,
                    [seat.creature.heading, learner.faced],
                    zoom,
                    color,
                );
                canvas.opacity = 1.0;
            }
        }
        self.things(game, framing, canvas);
        for seat in &game.seats {
            let (at, color) =
                (self.camera.to_canvas(blended(seat, framing)), badge_color(seat.who.badge));
            let (radius, health) =
                ((1.15 * RADIUS * zoom).max(9.0), seat.creature.health / super::field::FULL);
            figures::creature(
                canvas,
                seat.who,
                at,
                seat.creature.heading,
                radius,
                seconds(game.tick()),
            );
            let ring = Shape::dashes(at, radius + 9.0, 1.0, health).facing(-seat.creature.heading);
            canvas.draw(ring.stroke(3.5, if health < 0.3 { DANGER } else { color.faded(0.8) }));
            canvas.layer = Layer::Labels;
            let places = [1.0, -1.0].map(|side| at + vec2(0.0, side * (radius + 34.0)));
            canvas.pill(seat.who.label, &places, Type::bold(16.0), color, false);
            let reward =
                seat.learner.as_ref().and_then(|it| it.last_reward.filter(|_| it.schooling.is_on));
            if let Some(reward) = reward {
                let age = seconds(game.tick() - reward.tick);
                let (words, place) = (
                    format!("{:+} {}", reward.amount, reward.cause),
                    places[1] - vec2(0.0, 24.0 * age),
                );
                canvas.opacity = (3.0 - 3.0 * age).clamp(0.0, 1.0);
                let color = if reward.amount > 0.0 { REWARD } else { DANGER };
                canvas.pill(
                    &words,
                    &[place][..usize::from(age < 1.0)],
                    Type::bold(18.0),
                    color,
                    true,
                );
                canvas.opacity = 1.0;
            }
            canvas.layer = Layer::World;
        }
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
