//! How bodies move. This is the one place where a stick, a player's or a bot's, becomes motion.

use crate::ai::steering::{Body, Facing};
use crate::scenes::steering::components::{
    Actor, Controls, Dash, Presence, PreviousPosition, RADIUS,
};
use crate::scenes::steering::field::{Field, SIZE, nearest_point};
use crate::scenes::steering::game::Stage;
use crate::scenes::steering::params::Params;
use crate::sim::world::World;
use crate::sim::{DT, ticks};
use glam::Vec2;

/// A dash is at full strength for this long, and then fades for as long again.
const DASH_TICKS: u32 = ticks(0.35);
pub const DASH_COOLDOWN_TICKS: u32 = ticks(1.8);
/// At full strength, it multiplies the top speed and the acceleration by this.
const DASH_FACTOR: f32 = 1.8;
/// The share of its speed into something solid that a body comes back with.
const RESTITUTION: f32 = 0.6;

/// Starts dashes, and sets each body's limits for this tick.
pub fn dash(world: &mut World, params: &Params, now: u32) {
    for (actor, controls, presence, dash, body) in
        world.query_mut::<(&Actor, &Controls, &Presence, &mut Dash, &mut Body<Vec2>)>()
    {
        if !presence.is_in_play(now) {
            continue;
        }
        let is_ready = dash.started_at.is_none_or(|then| now >= then + DASH_COOLDOWN_TICKS);
        if controls.intent.a && is_ready {
            dash.started_at = Some(now);
        }
        let strength = match dash.started_at {
            Some(then) => (2.0 - (now - then) as f32 / DASH_TICKS as f32).clamp(0.0, 1.0),
            None => 0.0,
        };
        let factor = 1.0 + (DASH_FACTOR - 1.0) * strength;
        let limits = actor.role.limits(params.hunter_speed);
        body.max_speed = limits.speed * factor;
        body.max_acceleration = limits.acceleration * factor;
    }
}

/// A dynamic body's stick sets its acceleration. A kinematic body's sets its velocity outright.
pub fn advance(world: &mut World, now: u32) {
    for (actor, controls, presence, body, PreviousPosition(previous), facing) in world.query_mut::<(
        &Actor,
        &Controls,
        &Presence,
        &mut Body<Vec2>,
        &mut PreviousPosition,
        &mut Facing,
    )>() {
        if !presence.is_in_play(now) {
            continue;
        }
        *previous = body.position;
        let stick = controls.intent.movement.get();
        if actor.role.is_kinematic() {
            body.velocity = stick * body.max_speed;
            body.position += body.velocity * DT;
            if let Some(heading) = stick.try_normalize() {
                facing.angle = libm::atan2f(heading.y, heading.x);
            }
        } else {
            body.advance(stick * body.max_acceleration, DT);
            facing.advance(controls.intent.aim.get().x * facing.max_acceleration, DT);
        }
    }
}

/// Keeps bodies on the field and out of its scenery. Returns how many bots ran into something.
pub fn collide(world: &mut World, stage: &Stage, now: u32) -> u32 {
    let mut bumps = 0;
    for (controls, presence, body, PreviousPosition(previous)) in
        world.query_mut::<(&Controls, &Presence, &mut Body<Vec2>, &mut PreviousPosition)>()
    {
        if !presence.is_in_play(now) {
            continue;
        }
        if stage.params.wrap {
            let wrapped = body.position.rem_euclid(SIZE);
            // Its last position jumps with it, or it would be drawn streaking across the field.
            *previous = *previous + wrapped - body.position;
            body.position = wrapped;
        }
        let hit_scenery = bounce_off_scenery(body, &stage.field);
        let hit_edge = !stage.params.wrap && bounce_off_edges(body);
        if (hit_scenery || hit_edge) && !controls.is_held {
            bumps += 1;
        }
    }
    bumps
}

/// Returns whether it touched any.
fn bounce_off_scenery(body: &mut Body<Vec2>, field: &Field) -> bool {
    let start = body.position;
    let mut has_touched = false;
    for rock in &field.rocks {
        has_touched |= bounce_off_circle(body, rock.centre, rock.radius);
    }
    // To a round body, a wall is as good as its nearest point.
    for wall in field.inner_walls() {
        has_touched |= bounce_off_circle(body, nearest_point(wall, start), 0.0);
    }
    has_touched
}

fn bounce_off_circle(body: &mut Body<Vec2>, centre: Vec2, radius: f32) -> bool {
    let touching_distance = radius + RADIUS;
    if body.position.distance_squared(centre) >= touching_distance * touching_distance {
        return false;
    }
    let normal = (body.position - centre).normalize_or(Vec2::X);
    let inward_velocity = normal * body.velocity.dot(normal).min(0.0);
    body.position = centre + normal * touching_distance;
    body.velocity -= inward_velocity * (1.0 + RESTITUTION);
    true
}

fn bounce_off_edges(body: &mut Body<Vec2>) -> bool {
    let inside = body.position.clamp(Vec2::splat(RADIUS), SIZE - RADIUS);
    let free_axes = inside.cmpeq(body.position);
    body.velocity = Vec2::select(free_axes, body.velocity, body.velocity * -RESTITUTION);
    body.position = inside;
    !free_axes.all()
}
