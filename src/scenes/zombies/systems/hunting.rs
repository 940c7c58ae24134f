//! A zombie's whole mind: it wanders until it sees, smells or hears the survivor, and then goes there.

use crate::scenes::zombies::components::{Body, Clue, Facing, Hunt, Route, Undead};
use crate::scenes::zombies::life::Life;
use crate::scenes::zombies::town::{Area, BOUNDS, Town, next_point};
use crate::sim::world::World;
use crate::sim::{Random, ticks};
use glam::Vec2;

pub const SIGHT_METRES: f32 = 13.0;
/// Within this, it notices a survivor who is behind it too.
pub const SMELL_METRES: f32 = 4.5;
const EARSHOT_METRES: f32 = 22.0;
/// How far off each place that it wanders to may be.
const WANDER_METRES: f32 = 16.0;
/// It has reached its goal, or a corner on the way, at this distance squared.
const AT_GOAL_SQUARED: f32 = 0.5;
const AT_WAYPOINT_SQUARED: f32 = 0.03;

/// It looks round once in this many ticks.
const THINK_TICKS: u32 = 12;
/// While it wanders, it asks the way again once in this many ticks, in case it has strayed.
const REPLAN_TICKS: u32 = 240;
/// It goes on to the place of a sight or a sound for at most this long.
const INTEREST_TICKS: u32 = ticks(8.0);

pub fn choose_routes(life: &mut Life, town: &Town) {
    let survivor = life.position();
    let now = life.tick;
    let zombies = life.world.query_mut::<(&Undead, &Body, &Facing, &mut Hunt, &mut Route)>();
    for (undead, body, facing, hunt, route) in zombies {
        let here = body.position;
        // Adding the id spreads the horde's thinking evenly over the ticks.
        let own_clock = now + undead.id;
        let is_thinking = own_clock.is_multiple_of(THINK_TICKS);
        if is_thinking {
            hunt.has_noticed = notices(survivor, here, facing, hunt.is_on(now), town);
            if hunt.has_noticed {
                alert(hunt, Clue::Sight, now);
                *route = unplanned_route(here, survivor);
            } else if here.distance_squared(route.goal) < AT_GOAL_SQUARED {
                hunt.ends_at = 0;
                *route = unplanned_route(here, wander_goal(here, town, &mut life.rng));
            }
        }
        let is_due = (is_thinking && hunt.is_on(now)) || own_clock.is_multiple_of(REPLAN_TICKS);
        let is_at_corner = route.waypoint != route.goal
            && here.distance_squared(route.waypoint) < AT_WAYPOINT_SQUARED;
        if is_due || is_at_corner {
            route.waypoint = next_point(&town.mesh, here, route.goal);
        }
    }
}

/// Sends every zombie within earshot to the place of a shot.
pub fn hear_shot(world: &mut World, shot: Vec2, now: u32) {
    for (body, hunt, route) in world.query_mut::<(&Body, &mut Hunt, &mut Route)>() {
        if body.position.distance(shot) < EARSHOT_METRES {
            alert(hunt, Clue::Shot, now);
            *route = unplanned_route(body.position, shot);
        }
    }
}

/// A zombie sees what is ahead of it, or all round once it is hunting. It smells what is close.
fn notices(survivor: Vec2, here: Vec2, facing: &Facing, is_hunting: bool, town: &Town) -> bool {
    let offset = survivor - here;
    let is_in_view = is_hunting || offset.dot(facing.direction) > 0.0;
    let range = if is_in_view { SIGHT_METRES } else { SMELL_METRES };
    offset.length() < range && town.is_in_sight(here, survivor)
}

fn alert(hunt: &mut Hunt, clue: Clue, now: u32) {
    hunt.clue = clue;
    hunt.ends_at = now + INTEREST_TICKS;
}

/// Its waypoint is where the zombie stands, which counts as a corner, so it asks the way at once.
fn unplanned_route(here: Vec2, goal: Vec2) -> Route {
    Route { goal, waypoint: here }
}

fn wander_goal(here: Vec2, town: &Town, rng: &mut Random) -> Vec2 {
    let place = BOUNDS.grown(-1.0).nearest(Area::around(here, WANDER_METRES).random_point(rng));
    town.mesh.nearest(place.as_dvec2()).map_or(here, |on_mesh| on_mesh.as_vec2())
}
