//! The floor, and the rocks, walls and sparks on it.

use super::Painter;
use crate::ai::steering::{Body, Obstacle};
use crate::gfx::theme::{AMBER, CYAN, EDGE, FOOD, IDLE, MUTED, PANEL, VIOLET, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Shape, Tint};
use crate::scenes::steering::components::{Actor, Presence};
use crate::scenes::steering::field::{CLEARANCE, SIZE};
use crate::scenes::steering::systems::tag::SPARK_RADIUS;
use crate::sim::seconds;
use glam::{Vec2, vec2};

/// The gap between the floor's dots, and how far a body lights them, in world units.
const DOT_GAP: f32 = 34.0;
const LIGHT_RADIUS: f32 = 150.0;

struct Light {
    place: Vec2,
    color: Color,
}

/// Its distance from the middle and its size are shares of the rock's radius.
struct Crater {
    angle: f32,
    distance: f32,
    size: f32,
}

const CRATERS: [Crater; 3] = [
    Crater { angle: 0.0, distance: 0.45, size: 0.24 },
    Crater { angle: 2.3, distance: 0.55, size: 0.15 },
    Crater { angle: 4.1, distance: 0.35, size: 0.1 },
];

impl Painter<'_> {
    pub fn draw_scenery(&self, canvas: &mut Canvas) {
        let field = &self.game.stage.field;
        self.draw_floor(canvas);
        let edge = Shape::rect(self.camera.rect_to_canvas(Vec2::ZERO, SIZE), 6.0);
        if self.game.stage.params.wrap {
            canvas.draw(edge.stroke(1.2, EDGE));
        } else {
            canvas.draw(edge.stroke(2.5, IDLE.towards(CYAN, 0.45)).glow(14.0));
        }

        let line = |from, to, width| {
            Shape::line(self.camera.to_canvas(from), self.camera.to_canvas(to), width)
        };
        for &[from, to] in field.inner_walls() {
            canvas.draw(line(from, to, 5.0).fill(FOOD.faded(0.8)));
        }
        for (index, &from) in field.path.iter().enumerate() {
            let to = field.path[(index + 1) % field.path.len()];
            canvas.draw(line(from, to, 3.0).fill(IDLE));
        }
        for rock in &field.rocks {
            self.draw_rock(canvas, rock);
        }
        for (number, &spark) in self.game.sparks.iter().enumerate() {
            self.draw_spark(canvas, spark, seconds(self.now) * 1.5 + number as f32);
        }
    }

    /// A floor of dots, which light up in the colour of whoever passes over them.
    fn draw_floor(&self, canvas: &mut Canvas) {
        let whole = self.camera.rect_to_canvas(Vec2::ZERO, SIZE);
        canvas.draw(Shape::gradient(whole, Vec2::X, CYAN.faded(0.05), VIOLET.faded(0.07)));
        let lights = self.lights();
        let halo_size = Vec2::splat(1.3 * LIGHT_RADIUS * self.camera.zoom());
        for light in &lights {
            canvas.draw(Shape::halo(
                self.camera.to_canvas(light.place),
                halo_size,
                light.color.faded(0.1),
            ));
        }

        let dots = (SIZE / DOT_GAP).round();
        for row in 0..dots.y as u32 {
            for column in 0..dots.x as u32 {
                let place = (vec2(column as f32, row as f32) + 0.5) / dots * SIZE;
                self.draw_dot(canvas, place, &lights);
            }
        }
    }

    fn lights(&self) -> Vec<Light> {
        let mut lights = Vec::new();
        for (actor, body, presence) in
            &mut self.game.world.query::<(&Actor, &Body<Vec2>, &Presence)>()
        {
            if presence.is_in_play(self.now) {
                let color = badge_color(actor.identity(self.game.stage.players).badge);
                lights.push(Light { place: body.position, color });
            }
        }
        lights
    }

    /// A dot takes its colour from the nearest light.
    fn draw_dot(&self, canvas: &mut Canvas, place: Vec2, lights: &[Light]) {
        let mut glow = 0.0;
        let mut tint = IDLE;
        for light in lights {
            let strength = 1.0 - light.place.distance(place) / LIGHT_RADIUS;
            if strength > glow {
                glow = strength;
                tint = light.color;
            }
        }
        let dot =
            Shape::circle(self.camera.to_canvas(place), (1.4 + 2.2 * glow) * self.camera.zoom());
        canvas.draw(dot.fill(IDLE.towards(tint, glow).faded(0.6 + 0.4 * glow)));
    }

    fn draw_rock(&self, canvas: &mut Canvas, rock: &Obstacle) {
        let at = self.camera.to_canvas(rock.centre);
        let radius = rock.radius * self.camera.zoom();
        canvas.draw(Shape::circle(at, radius).fill(PANEL.towards(IDLE, 0.55)).stroke(2.2, MUTED));
        canvas.draw(Shape::halo(at - radius * 0.25, Vec2::splat(radius * 0.75), FOOD.faded(0.3)));
        for crater in CRATERS {
            // Turning them by the rock's place makes each rock look different.
            let centre =
                at + Vec2::from_angle(rock.centre.x + crater.angle) * radius * crater.distance;
            canvas.draw(
                Shape::circle(centre, radius * crater.size)
                    .fill(PANEL.faded(0.6))
                    .stroke(1.2, IDLE),
            );
        }
        let clearance = radius + CLEARANCE * self.camera.zoom();
        canvas.draw(Shape::dashes(at, clearance, radius, 0.25).stroke(1.5, IDLE));
    }

    /// A star of two long rays and two short ones.
    fn draw_spark(&self, canvas: &mut Canvas, place: Vec2, angle: f32) {
        let at = self.camera.to_canvas(place);
        let zoom = self.camera.zoom();
        canvas.draw(Shape::halo(
            at,
            Vec2::splat(34.0 * zoom),
            WHITE.towards(AMBER, 0.3).faded(0.35),
        ));
        let along = Vec2::from_angle(angle);
        let across = along.perp();
        for ray in [along, across, (along + across) * 0.4, (along - across) * 0.4] {
            let reach = ray * SPARK_RADIUS * zoom;
            canvas.draw(Shape::line(at - reach, at + reach, 2.4).fill(WHITE.towards(AMBER, 0.25)));
        }
    }
}
