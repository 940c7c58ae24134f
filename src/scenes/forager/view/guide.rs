//! Drawings for the "how it works" page.

use super::figures::{self, Fan};
use crate::ai::learn::Tuning;
use crate::gfx::theme::{AMBER, GREEN, REWARD, WHITE};
use crate::gfx::{Canvas, Rect, Shape, Tint, Type};
use crate::scenes::forager::LEARNER;
use crate::scenes::forager::brain::Senses;
use crate::scenes::forager::brain::senses::{FAN_RADIANS, SECTORS, SIGHT_RANGE};
use glam::{Vec2, vec2};

const CREATURE_RADIUS: f32 = 18.0;

/// A food that swings from side to side across the fan.
struct SwingingFood {
    radians_a_second: f32,
    distance: f32,
}

const FOODS: [SwingingFood; 3] = [
    SwingingFood { radians_a_second: 0.5, distance: 250.0 },
    SwingingFood { radians_a_second: 0.8, distance: 150.0 },
    SwingingFood { radians_a_second: -0.3, distance: 205.0 },
];

/// A creature looks up the page, and its sectors light as foods pass through them.
pub fn eyes(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let eye = vec2(area.center().x, area.bottom() - 24.0);
    let heading = Vec2::NEG_Y;
    let zoom = (area.h - 36.0).min(area.w) / SIGHT_RANGE;

    let mut senses = Senses::BLANK;
    let mut places = Vec::new();
    for SwingingFood { radians_a_second, distance } in FOODS {
        // This is a share of the fan's width, from its middle.
        let across = 0.49 * libm::sinf(radians_a_second * seconds + distance);
        let sector = ((across + 0.5) * SECTORS as f32) as usize;
        senses.food[sector] = senses.food[sector].min(distance);
        places.push(eye + Vec2::from_angle(across * FAN_RADIANS).rotate(heading) * distance * zoom);
    }

    Fan { senses: &senses, at: eye, heading, looked_towards: heading, zoom }.draw(canvas, GREEN);
    for at in places {
        draw_food(canvas, at);
    }
    figures::creature(canvas, LEARNER, eye, heading, CREATURE_RADIUS, seconds);
}

/// A creature walks to a meal, and then the credit passes back along its choices.
pub fn credit(canvas: &mut Canvas, area: Rect, seconds: f32) {
    // Time is counted in steps of the walk, with one choice at the start of each.
    const STEPS: f32 = 7.0;
    const STEPS_A_SECOND: f32 = 2.5;
    const PAUSE_STEPS: f32 = 12.0;

    let tuning = Tuning::default();
    let now = (seconds * STEPS_A_SECOND).rem_euclid(STEPS + PAUSE_STEPS);
    let walked = now.min(STEPS);
    let place = |step: f32| {
        let share = vec2(0.08 + 0.8 * step / STEPS, 0.55 + 0.22 * libm::sinf(step * 0.7));
        area.point() + area.size() * share
    };

    for choice in 0..walked.ceil() as u32 {
        let step = choice as f32;
        let at = place(step);
        canvas.draw(Shape::line(at, place((step + 1.0).min(now)), 3.0).fill(GREEN.faded(0.5)));
        canvas.draw(Shape::circle(at, 5.0).fill(GREEN));
        let choices_since = STEPS - 1.0 - step;
        if now > STEPS + 0.4 * choices_since {
            draw_credit(canvas, at, libm::powf(tuning.discount * tuning.trace, choices_since));
        }
    }
    draw_food(canvas, place(STEPS));
    let heading = (place(walked + 0.1) - place(walked)).normalize();
    figures::creature(canvas, LEARNER, place(walked), heading, CREATURE_RADIUS, seconds);
}

fn draw_food(canvas: &mut Canvas, at: Vec2) {
    canvas.draw(Shape::circle(at, 6.0).fill(WHITE).stroke(2.0, AMBER));
}

fn draw_credit(canvas: &mut Canvas, at: Vec2, share: f32) {
    let disc = Shape::circle(at, 6.0 + 14.0 * share);
    canvas.draw(disc.fill(REWARD.faded(0.3)).stroke(1.5, REWARD));
    let style = Type::mono(16.0).color(REWARD).centred();
    canvas.text(&format!("{share:.2}"), at - vec2(0.0, 36.0), style);
}
