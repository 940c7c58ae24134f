//! Pushing each unit's stick, and moving its body by that.

use crate::ai::formation::Formation;
use crate::ai::geometry::Towards;
use crate::scenes::navmesh::brain::formation::{Drill, choose_goal};
use crate::scenes::navmesh::brain::path_following::{Planner, follow, separation};
use crate::scenes::navmesh::components::{
    Activity, Body, Controls, Doing, Health, Route, Side, Unit, sightings,
};
use crate::scenes::navmesh::field::Field;
use crate::scenes::navmesh::game::Navmesh;
use crate::sim::cursor::Handling;
use crate::sim::input::Stick;
use crate::sim::{DT, Tick};
use glam::Vec2;
use hecs::World;

const TOP_SPEED: f32 = 190.0;
/// The share of the way to the velocity that it wants, and to its heading, that a unit goes in a tick.
const AGILITY: f32 = 0.2;
const TURN_RATE: f32 = 0.1;
/// Slower than the first, it keeps its heading. Slower than the second, it stops dead.
const TURNING_SPEED: f32 = 0.2 * TOP_SPEED;
const STOPPING_SPEED: f32 = 0.5;
/// With less pace than this, it is said to be holding still.
const HOLDING_PACE: f32 = 0.1;
/// A mouse this far from a unit that it has taken over is a full push of the stick.
const FULL_PUSH_DISTANCE: f32 = 60.0;

pub fn steer(game: &mut Navmesh, now: u32) {
    let units = sightings(&game.world, now);
    let field = &game.field;
    let mut planner =
        Planner { navigator: &mut game.navigator, field, method: game.params.method(), now };
    let mut minds = game.world.view_mut::<(&mut Route, &mut Activity, &mut Controls)>();
    for own in &units {
        let (route, activity, controls) = minds.get_mut(own.entity).expect("it is a unit");
        let position = own.body.position;
        let formation =
            if own.unit.side == Side::Squad { game.commander.formation } else { Formation::Line };
        let drill = Drill { formation, closes_up: game.params.close_up, field, now };
        let goal = choose_goal(own, &units, activity, &drill);
        planner.refresh(route, position, goal.position);

        let mut push = Vec2::ZERO;
        if let Some(corners) = &mut route.corners {
            planner.skip_corners(corners, position, goal.position);
            let course = follow(corners, position, &goal);
            push = course.direction * course.pace;
            activity.doing = if course.pace < HOLDING_PACE { Doing::Hold } else { goal.doing };
        } else {
            activity.doing = Doing::Blocked;
        }
        controls.stick = Stick::new(push + separation(own, &units));
    }
}

/// A person who has taken a unit over steers it by their stick, or else towards their mouse.
pub fn obey_players(world: &mut World, tick: &Tick) {
    for (unit, body, controls) in world.query_mut::<(&Unit, &Body, &mut Controls)>() {
        let handling = Handling::holding(tick.input, unit.id, false);
        controls.is_held = handling.is_some();
        if let Some(Handling { intent, pointer }) = handling {
            controls.stick = match pointer {
                Some(at) if intent.movement == Stick::default() => {
                    Stick::new((at - body.at()) / FULL_PUSH_DISTANCE)
                }
                _ => intent.movement,
            };
        }
    }
}

pub fn advance(world: &mut World, field: &Field, now: u32) {
    for (body, controls, health) in world.query_mut::<(&mut Body, &Controls, &Health)>() {
        if !health.is_in_play(now) {
            continue;
        }
        body.previous = body.at();
        body.velocity = body.velocity.towards(controls.stick.get() * TOP_SPEED, AGILITY);
        let speed = body.velocity.length();
        if speed < STOPPING_SPEED {
            body.velocity = Vec2::ZERO;
            continue;
        }
        if speed > TURNING_SPEED {
            body.heading =
                body.heading.towards(body.velocity.normalize(), TURN_RATE).normalize_or(Vec2::X);
        }
        // A step that would leave the mesh slides along its edge. Grown walls are thicker than a step.
        let wanted = body.position + (body.velocity * DT).as_dvec2();
        body.position = field.mesh().nearest(wanted).unwrap_or(body.position);
    }
}

/// After the mesh has changed, some may be standing where it no longer is.
pub fn put_back_on_mesh(world: &mut World, field: &Field) {
    for body in world.query_mut::<&mut Body>() {
        body.position = field.nearest(body.position);
    }
}
