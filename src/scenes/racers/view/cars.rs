//! The cars on the track, and their names.

use super::figures;
use crate::ai::genetic::Origin;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{DANGER, GREEN, GROUND, MUTED, badge_color};
use crate::gfx::{Canvas, Shape, Tint, Type};
use crate::scenes::Framing;
use crate::scenes::racers::game::Racers;
use crate::scenes::racers::racer::{Racer, Status};
use crate::scenes::racers::track::HALF_WIDTH;
use glam::{Vec2, vec2};

/// Half the length of a car.
const CAR_SIZE: f32 = 15.0;
/// A car's tail shows where it was this long ago.
const TAIL_SECONDS: f32 = 0.14;
/// Rivals are named until they are this far round.
const NAMING_DISTANCE: f32 = 350.0;

fn place_of(racer: &Racer, camera: &Camera, framing: &Framing) -> Vec2 {
    let has_stopped = racer.genome().is_some() && !racer.is_racing();
    let blend = if has_stopped { 1.0 } else { framing.blend };
    camera.to_canvas(racer.car_before.position.lerp(racer.car.position, blend))
}

/// The pack goes first, so that it never hides a car that is picked out.
pub fn draw(canvas: &mut Canvas, camera: &Camera, game: &Racers, framing: &Framing) {
    let mut picked_out = Vec::new();
    for (id, racer) in game.racers() {
        if racer.genome().is_none() || racer.is_held || framing.subject == Some(id) {
            picked_out.push(racer);
        } else {
            draw_in_the_pack(canvas, racer, place_of(racer, camera, framing), camera.zoom());
        }
    }
    for racer in picked_out.into_iter().rev() {
        draw_picked_out(canvas, racer, place_of(racer, camera, framing), camera.zoom());
    }
}

fn draw_in_the_pack(canvas: &mut Canvas, racer: &Racer, at: Vec2, zoom: f32) {
    let size = CAR_SIZE * zoom;
    let dart = Shape::dart(at, racer.car.heading, 0.8 * size);
    match racer.status {
        Status::Crashed => figures::cross(canvas, at, 0.35 * size),
        Status::Racing => {
            let tail = at - racer.car.velocity * TAIL_SECONDS * zoom;
            canvas.draw(Shape::streak(tail, at, 1.5, [GREEN.faded(0.0), GREEN.faded(0.3)]));
            let edge = GREEN.towards(GROUND, 0.35);
            canvas.draw(dart.fill(GROUND.towards(GREEN, 0.15)).stroke(1.3, edge));
        }
        Status::Finished { .. } => {}
        _ => canvas.draw(dart.stroke(1.2, MUTED.faded(0.4))),
    }
}

fn draw_picked_out(canvas: &mut Canvas, racer: &Racer, at: Vec2, zoom: f32) {
    let size = CAR_SIZE * zoom;
    let color = if racer.status == Status::Crashed { DANGER } else { badge_color(racer.who.badge) };
    if racer.is_held {
        canvas.draw(Shape::halo(at, Vec2::splat(3.5 * size), color.faded(0.3)));
    }
    figures::car(canvas, at, racer.car.heading, racer.car.wheel, size, color);
}

pub fn draw_names(canvas: &mut Canvas, camera: &Camera, game: &Racers, framing: &Framing) {
    for (id, racer) in game.racers() {
        let is_opened = framing.sight.is_some() && framing.subject == Some(id);
        let is_new = racer.is_racing() && racer.car.distance < NAMING_DISTANCE;
        let is_named = racer.genome().is_none() && (is_new || framing.sight.is_some());
        if is_named || is_opened {
            let at = place_of(racer, camera, framing);
            let reach = HALF_WIDTH * camera.zoom() + 18.0;
            let places = [-1.0, 1.0].map(|way| at + vec2(0.0, way * reach));
            let color = badge_color(racer.who.badge);
            let name = match racer.genome().and_then(|genome| genome.origin) {
                Some(Origin::Elite(_)) if id == game.first_evolved_id() => {
                    format!("best of generation {}", game.population.generation - 1)
                }
                _ => racer.who.label.into(),
            };
            canvas.pill(&name, &places, Type::bold(18.0), color, racer.is_held || is_opened);
        }
    }
}
