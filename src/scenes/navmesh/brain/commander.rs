//! The bot that works the cursor when nobody is playing. It only points and clicks, as a player would.

use super::formation::leader_of;
use crate::ai::formation::Formation;
use crate::ai::geometry::Towards;
use crate::scenes::navmesh::components::{Body, Order, Side, sightings};
use crate::scenes::navmesh::game::Navmesh;
use crate::scenes::navmesh::systems::tools::Tool;
use crate::sim::{Random, ticks};
use glam::{DVec2, Vec2};
use rand::RngExt;

/// An order within this distance of a beacon is an order to that beacon.
const NEAR_ENOUGH: f32 = 30.0;
/// In the workshop it drops a crate this often, while the squad has this far to go, up to this many.
const CRATE_INTERVAL_TICKS: u32 = ticks(4.0);
const CRATE_LEAST_DISTANCE: f32 = 300.0;
const MOST_CRATES: usize = 8;
/// How far along the squad's way the crate goes.
const CRATE_SHARE_OF_WAY: f32 = 0.65;

/// The nearest beacon that is not the squad's.
pub fn objective(game: &Navmesh, now: u32) -> Option<Vec2> {
    let units = sightings(&game.world, now);
    let leader = leader_of(units.iter().find(|seen| seen.unit.side == Side::Squad)?, &units);
    let distance = |position: &DVec2| position.distance(leader.body.position);
    let wanted = game.beacons.iter().filter(|beacon| beacon.owner != Some(Side::Squad));
    let nearest =
        wanted.map(|beacon| beacon.position).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    Some(nearest.as_vec2())
}

/// The places to click next, in order.
pub fn plan_clicks(game: &Navmesh, now: u32, rng: &mut Random) -> Vec<Vec2> {
    let Some(objective) = objective(game, now) else { return Vec::new() };
    let place_of = |tool: Tool| tool.place(game.is_workshop);
    let mut units = game.world.query::<(&Body, &Order)>();
    let (body, order) = units.iter().next().expect("the squad has a first unit");

    if game.commander.tool != Tool::Order {
        return vec![place_of(Tool::Order)];
    }
    if objective.distance(order.target.as_vec2()) > NEAR_ENOUGH {
        let formations = [Formation::Line, Formation::Wedge, Formation::Column];
        let formation = formations[rng.random_range(0..3u32) as usize];
        return vec![objective, place_of(Tool::Form(formation))];
    }
    // To show the mesh being rebuilt, it puts a crate in its own squad's way.
    let is_time_for_a_crate = game.is_workshop && now.is_multiple_of(CRATE_INTERVAL_TICKS);
    if is_time_for_a_crate
        && body.at().distance(objective) > CRATE_LEAST_DISTANCE
        && game.field.crates() < MOST_CRATES
    {
        return vec![place_of(Tool::Crate), body.at().towards(objective, CRATE_SHARE_OF_WAY)];
    }
    Vec::new()
}
