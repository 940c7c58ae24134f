//! The meadow as one camera has it: the grass, what lies and prowls in it, and the two creatures.

use super::{blended, figures};
use crate::gfx::camera::Camera;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{AMBER, DANGER, GREEN, GROUND, IDLE, REWARD, WHITE, badge_color};
use crate::gfx::trail::Trail;
use crate::gfx::{Canvas, Layer, Shape, Tint, Type};
use crate::scenes::Framing;
use crate::scenes::forager::eyes::{FAN, RANGE};
use crate::scenes::forager::field::{FULL, HUNTER, MORSEL, RADIUS, SIZE};
use crate::scenes::forager::sim::{Meadow, Seat};
use crate::sim::{Sim, seconds};
use glam::{Vec2, vec2};

/// There is a tuft in each square of this side.
const TUFTS: f32 = 80.0;

pub struct Picture<'a> {
    pub game: &'a Meadow,
    /// The seat that the camera is on.
    pub shown: usize,
    pub camera: &'a Camera,
    pub framing: &'a Framing,
}

impl Picture<'_> {
    pub fn draw(&self, canvas: &mut Canvas, trails: &[Trail; 2]) {
        let zoom = self.camera.zoom();
        canvas.layer = Layer::World;
        self.grass(canvas);
        for (index, (seat, trail)) in self.game.seats.iter().zip(trails).enumerate() {
            let color = badge_color(seat.who.badge);
            trail.draw_faded(canvas, self.camera, (8.0 / zoom).max(6.0), color);
            if let Some(learner) = &seat.learner {
                let ways = [seat.creature.heading, learner.faced];
                canvas.opacity = if index == self.shown { 1.0 } else { 0.4 };
                figures::fan(canvas, &learner.sight, self.place(seat), ways, zoom, color);
                canvas.opacity = 1.0;
            }
        }
        self.things(canvas);
        self.game.seats.iter().for_each(|seat| self.creature(canvas, seat));
    }

    fn place(&self, seat: &Seat) -> Vec2 {
        self.camera.to_canvas(blended(seat, self.framing))
    }

    /// It is only scenery, and parts for a creature that passes.
    fn grass(&self, canvas: &mut Canvas) {
        let (zoom, time) = (self.camera.zoom(), seconds(self.game.tick()));
        let walls = self.camera.rect_to_canvas(Vec2::ZERO, SIZE);
        let edge = IDLE.towards(DANGER, 0.6);
        canvas.draw(Shape::rect(walls, 6.0).fill(GREEN.faded(0.035)).stroke(5.0, edge));
        let [min, max] = [Vec2::splat(-2.0 * TUFTS), canvas.size + 3.0 * TUFTS]
            .map(|it| (self.camera.to_world(it).clamp(Vec2::ZERO, SIZE) / TUFTS).as_uvec2());
        for (x, y) in (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (x, y))) {
            let mixed = (x * 64 + y + 1).wrapping_mul(0x9E37_79B9);
            let dice = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B).to_be_bytes();
            let [across, down, kind, _] = dice.map(|it| f32::from(it) / 255.0);
            let root = (vec2(x as f32, y as f32) + 0.1 + 0.8 * vec2(across, down)) * TUFTS;
            let at = self.camera.to_canvas(root);
            if kind > 0.86 {
                canvas.draw(Shape::halo(at, vec2(190.0, 140.0) * zoom, GREEN.faded(0.07)));
            }
            let away = self.game.seats.iter().map(|seat| root - seat.creature.position);
            let parted = away.map(|it| it.x.signum() * (1.0 - it.length() / 50.0).max(0.0));
            let lean = 0.15 * libm::sinf(1.7 * time + root.x * 0.01) + parted.sum::<f32>();
            for blade in [-0.5, 0.0, 0.5].into_iter().filter(|_| zoom > 0.5) {
                let way = Vec2::from_angle(lean + blade).rotate(Vec2::NEG_Y);
                let tip = at + way * (11.0 + 9.0 * kind - 6.0 * f32::abs(blade)) * zoom;
                let color = GROUND.towards(GREEN, 0.17 + 0.14 * kind);
                canvas.draw(Shape::line(at, tip, 1.7 * zoom).fill(color));
            }
        }
    }

    fn things(&self, canvas: &mut Canvas) {
        let (field, own) = (&self.game.field, &self.game.seats[self.shown].creature);
        let (zoom, time) = (self.camera.zoom(), seconds(self.game.tick()));
        let opacity = |place: Vec2| {
            let offset = place - own.position;
            let is_seen = offset.length() < RANGE
                && offset.dot(own.heading) > offset.length() * libm::cosf(FAN / 2.0);
            if is_seen || self.framing.sight.is_none() { 1.0 } else { 0.4 }
        };
        for &food in &field.foods {
            let (at, size) = (self.camera.to_canvas(food), MORSEL * zoom);
            let glow = AMBER.faded(0.34 + 0.1 * libm::sinf(3.0 * time + food.x));
            canvas.opacity = opacity(food);
            canvas.draw(Shape::halo(at, Vec2::splat(7.0 * size), glow));
            canvas.draw(Shape::line(at, at + vec2(1.3, -2.3) * size, 0.7 * size).fill(GREEN));
            canvas.draw(Shape::circle(at, 1.7 * size).fill(AMBER));
            canvas.draw(Shape::circle(at - 0.5 * size, 0.55 * size).fill(WHITE));
        }
        for &poison in &field.poisons {
            canvas.opacity = opacity(poison);
            canvas.icon(Icon::Cross, self.camera.to_canvas(poison), 1.8 * MORSEL * zoom, DANGER);
        }
        for hunter in &field.hunters {
            let (at, radius) = (self.camera.to_canvas(hunter.position), HUNTER * zoom);
            let body = Shape::blob(at, radius, time, 11).fill(DANGER.faded(0.9));
            canvas.opacity = opacity(hunter.position);
            canvas.draw(body.stroke(2.5, DANGER).glow(20.0));
            figures::face(canvas, at, hunter.heading, radius * 0.8);
        }
        canvas.opacity = 1.0;
    }

    fn creature(&self, canvas: &mut Canvas, seat: &Seat) {
        let (at, color, tick) = (self.place(seat), badge_color(seat.who.badge), self.game.tick());
        let (heading, health) = (seat.creature.heading, seat.creature.health / FULL);
        let gulp = seat.meals.back().map_or(0.0, |&ate| (1.0 - 4.0 * seconds(tick - ate)).max(0.0));
        let radius = (1.3 * RADIUS * self.camera.zoom()).max(9.0);
        figures::creature(
            canvas,
            seat.who,
            at,
            heading,
            radius * (1.0 + 0.35 * gulp),
            seconds(tick),
        );
        let ring = Shape::dashes(at, radius + 9.0, 1.0, health).facing(-heading);
        canvas.draw(ring.stroke(3.5, if health < 0.3 { DANGER } else { color.faded(0.8) }));

        canvas.layer = Layer::Labels;
        let places = [1.0, -1.0].map(|side| at + vec2(0.0, side * (radius + 34.0)));
        canvas.pill(seat.who.label, &places, Type::bold(16.0), color, false);
        let reward =
            seat.learner.as_ref().and_then(|it| it.last_reward.filter(|_| it.schooling.is_on));
        if let Some(reward) = reward.filter(|it| seconds(tick - it.tick) < 1.0) {
            let (age, words) =
                (seconds(tick - reward.tick), format!("{:+} {}", reward.amount, reward.cause));
            let color = if reward.amount > 0.0 { REWARD } else { DANGER };
            canvas.opacity = (3.0 - 3.0 * age).min(1.0);
            canvas.pill(
                &words,
                &[places[1] - vec2(0.0, 24.0 * age)],
                Type::bold(18.0),
                color,
                true,
            );
        }
        (canvas.layer, canvas.opacity) = (Layer::World, 1.0);
    }
}
