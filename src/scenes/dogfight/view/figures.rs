//! Drawings for the "how it works" page. They run the real geometry and the real blackboard.

use super::hulls::draw_model;
use crate::ai::blackboard::Blackboard;
use crate::ai::geometry::Ray;
use crate::gfx::theme::{CYAN, DANGER, GROUND, ORANGE, WHITE};
use crate::gfx::{Canvas, Rect, Shape, Tint, Type, centred};
use crate::scenes::dogfight::team::Team;
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI};

pub fn line_of_fire(canvas: &mut Canvas, area: Rect, seconds: f32) {
    /// The radius of the sphere round the ally.
    const ROOM: f32 = 44.0;
    let place = |x: f32, y: f32| area.point() + area.size() * vec2(x, y);
    let pilot = place(0.1, 0.5);
    let enemy = place(0.9, 0.5);
    let ally = place(0.52, 0.5 + 0.32 * libm::sinf(seconds * 0.9));
    let ray = Ray::between(pilot.extend(0.0), enemy.extend(0.0));
    let blocked =
        ray.hit_sphere(ally.extend(0.0), ROOM).map(|distance| ray.at(distance).truncate());

    let color = if blocked.is_some() { DANGER } else { CYAN };
    canvas.draw(Shape::circle(ally, ROOM).fill(color.faded(0.1)).stroke(2.0, color));
    canvas.draw(
        Shape::line(pilot + vec2(34.0, 0.0), blocked.unwrap_or(enemy - vec2(34.0, 0.0)), 3.0)
            .fill(color.faded(0.8)),
    );
    if blocked.is_some() {
        let way = ray.sidestep(ally.extend(0.0)).truncate().normalize_or(Vec2::Y);
        canvas.arrow(pilot + way * 34.0, pilot + way * 86.0, 4.0, WHITE);
    } else {
        let bullet = pilot.lerp(enemy, 0.1 + 0.75 * (seconds * 2.0).fract());
        canvas.draw(Shape::line(bullet, bullet + vec2(18.0, 0.0), 6.0).fill(WHITE).glow(10.0));
    }
    for (team, at) in [(Team::Blue, pilot), (Team::Blue, ally), (Team::Orange, enemy)] {
        draw_model(canvas, team, at, 30.0, FRAC_PI_2, 0.0);
    }

    let words = if blocked.is_some() { "HOLD FIRE" } else { "FIRE" };
    let sign = centred(place(0.84, 0.1), vec2(116.0, 32.0));
    canvas.draw(Shape::rect(sign, 7.0).fill(color));
    canvas.text(words, sign.center(), Type::bold(18.0).color(GROUND).centred());
}

pub fn scatter(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let place = |x: f32, y: f32| area.point() + area.size() * vec2(x, y);
    let pilots: [Vec2; 6] = std::array::from_fn(|pilot| place(0.08 + 0.168 * pilot as f32, 0.88));
    let enemies = [place(0.18, 0.24), place(0.45, 0.38), place(0.84, 0.24)];
    // One more pilot chooses each second, and then it starts again.
    let mut board = Blackboard::new();
    for (pilot, &from) in pilots.iter().enumerate().take(seconds as usize % 9) {
        let cost = |&enemy: &usize| (board.count((), enemy), enemies[enemy].distance(from) as u32);
        let enemy = (0..enemies.len()).min_by_key(cost).unwrap_or(0);
        board.add(pilot, (), enemy);
        let way = (enemies[enemy] - from).normalize_or_zero();
        canvas.arrow(from + way * 28.0, enemies[enemy] - way * 30.0, 2.0, CYAN.faded(0.8));
    }
    for at in pilots {
        draw_model(canvas, Team::Blue, at, 24.0, 0.0, 0.0);
    }
    for (enemy, at) in enemies.into_iter().enumerate() {
        draw_model(canvas, Team::Orange, at, 28.0, PI, 0.0);
        canvas.text(
            &board.count((), enemy).to_string(),
            at - vec2(0.0, 42.0),
            Type::mono(28.0).color(ORANGE).centred(),
        );
    }
}
