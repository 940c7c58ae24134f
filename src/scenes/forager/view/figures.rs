//! A creature and its fan at any size, the scene's icon, and drawings for its "how it works" page.

use crate::common::identity::Identity;
use crate::gfx::theme::{AMBER, DANGER, FOOD, GREEN, GROUND, IDLE, REWARD, WHITE};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::scenes::forager::LEARNER;
use crate::scenes::forager::eyes::{FAN, RANGE, SECTORS, Sight, bearing};
use glam::{Vec2, vec2};

pub fn face(canvas: &mut Canvas, at: Vec2, heading: Vec2, radius: f32) {
    for side in [0.36, -0.36] {
        let eye = at + (heading * 0.42 + heading.perp() * side) * radius;
        canvas.draw(Shape::circle(eye, radius * 0.27).fill(WHITE));
        canvas.draw(Shape::circle(eye + heading * radius * 0.09, radius * 0.14).fill(GROUND));
    }
}

pub fn creature(
    canvas: &mut Canvas,
    who: Identity,
    at: Vec2,
    heading: Vec2,
    radius: f32,
    seconds: f32,
) {
    canvas.cell(who.badge, at, radius, 3.0 * seconds);
    canvas.badge(who.badge, at - heading * radius * 0.35, radius * 0.28);
    face(canvas, at, heading, radius);
}

/// Each sector is filled as far as the nearest thing in it, the way that it `faced` when it looked.
pub fn fan(
    canvas: &mut Canvas,
    sight: &Sight,
    at: Vec2,
    [heading, faced]: [Vec2; 2],
    zoom: f32,
    color: Color,
) {
    let (reach, half) = (RANGE * zoom, FAN / SECTORS as f32 / 2.0);
    canvas.draw(Shape::sector(at, reach, FAN / 2.0).facing(heading).fill(color.faded(0.08)));
    for edge in 0..=SECTORS {
        let way = Vec2::from_angle(2.0 * half * edge as f32 - FAN / 2.0).rotate(heading);
        let (width, opacity) = if edge % SECTORS == 0 { (2.0, 0.8) } else { (1.0, 0.12) };
        canvas.draw(Shape::line(at, at + way * reach, width).fill(color.faded(opacity)));
    }
    for sector in 0..SECTORS {
        let way = bearing(sector).rotate(heading);
        let things = sight.0.iter().map(|sense| sense[sector]).zip([AMBER, FOOD, DANGER, DANGER]);
        let nearest = things.filter(|it| it.0 < RANGE).min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((distance, hue)) = nearest {
            let way = bearing(sector).rotate(faced);
            let [left, right] =
                [-half, half].map(|turn| at + Vec2::from_angle(turn).rotate(way) * distance * zoom);
            canvas.draw(Shape::triangle([at, left, right]).fill(hue.faded(0.3)));
        }
        let (lamp, along) = (at + way * reach, way.perp() * reach * half * 0.6);
        canvas.draw(
            Shape::line(lamp - along, lamp + along, (3.5 * zoom).max(3.0))
                .fill(nearest.map_or(IDLE, |it| it.1)),
        );
    }
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let eye = at - vec2(22.0, 0.0);
    canvas.draw(Shape::sector(eye, 54.0, 0.45).fill(GREEN.faded(0.2)));
    for offset in [vec2(22.0, -11.0), vec2(12.0, 7.0)] {
        canvas.draw(Shape::circle(at + offset, 3.5).fill(AMBER));
    }
    creature(canvas, LEARNER, eye, Vec2::X, 13.0, 0.0);
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    creature(canvas, who, at, Vec2::from_angle(0.5 * libm::sinf(seconds)), radius * 0.9, seconds);
}

pub fn eyes(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let (eye, zoom) =
        (vec2(area.center().x, area.bottom() - 24.0), (area.h - 36.0).min(area.w) / RANGE);
    let mut sight = Sight([[RANGE; SECTORS]; 4]);
    let foods = [(0.5, 250.0), (0.8, 150.0), (-0.3, 205.0)].map(|(pace, distance)| {
        let across = 0.49 * libm::sinf(pace * seconds + distance);
        let nearest = &mut sight.0[0][((across + 0.5) * SECTORS as f32) as usize];
        *nearest = nearest.min(distance);
        eye + Vec2::from_angle(across * FAN).rotate(Vec2::NEG_Y) * distance * zoom
    });
    fan(canvas, &sight, eye, [Vec2::NEG_Y; 2], zoom, GREEN);
    foods
        .into_iter()
        .for_each(|at| canvas.draw(Shape::circle(at, 6.0).fill(WHITE).stroke(2.0, AMBER)));
    creature(canvas, LEARNER, eye, Vec2::NEG_Y, 18.0, seconds);
}

pub fn credit(canvas: &mut Canvas, area: Rect, seconds: f32) {
    const STEPS: f32 = 7.0;
    let tuning = crate::ai::learn::Tuning::default();
    let place = |step: f32| {
        area.point()
            + area.size() * vec2(0.08 + 0.8 * step / STEPS, 0.55 + 0.22 * libm::sinf(step * 0.7))
    };
    let now = (seconds * 2.5).rem_euclid(STEPS + 12.0);
    for step in (0..STEPS as u32).map(|step| step as f32).filter(|&step| step < now) {
        let (at, back) = (place(step), STEPS - 1.0 - step);
        canvas.draw(Shape::line(at, place((step + 1.0).min(now)), 3.0).fill(GREEN.faded(0.5)));
        canvas.draw(Shape::circle(at, 5.0).fill(GREEN));
        if now > STEPS + 0.4 * back {
            let share = libm::powf(tuning.discount * tuning.trace, back);
            canvas.draw(
                Shape::circle(at, 6.0 + 14.0 * share).fill(REWARD.faded(0.3)).stroke(1.5, REWARD),
            );
            canvas.text(
                &format!("{share:.2}"),
                at - vec2(0.0, 36.0),
                Type::mono(16.0).color(REWARD).centred(),
            );
        }
    }
    canvas.draw(Shape::circle(place(STEPS), 6.0).fill(WHITE).stroke(2.0, AMBER));
    let gone = now.min(STEPS);
    creature(
        canvas,
        LEARNER,
        place(gone),
        (place(gone + 0.1) - place(gone)).normalize(),
        18.0,
        seconds,
    );
}
