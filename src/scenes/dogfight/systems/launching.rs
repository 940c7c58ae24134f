//! Putting ships into the fight, and taking them out of it.

use super::wings::{SLOTS, WING_SIZE};
use crate::scenes::dogfight::carriers;
use crate::scenes::dogfight::components::{Pose, Ship, spawn_ship};
use crate::scenes::dogfight::fleets::{Fleets, Registration};
use crate::scenes::dogfight::players::Players;
use crate::scenes::dogfight::rocks::{Rocks, random_in_ball};
use crate::scenes::dogfight::rules::{Rules, SHIP_RADIUS};
use crate::scenes::dogfight::team::Team;
use crate::sim::world::World;
use crate::sim::{AgentId, Happening, Random, Tick, ticks};
use glam::{Vec2, Vec3, vec2, vec3};

/// A fleet starts as a wall this far from the middle, with its wings about this far apart.
const START_LINE: f32 = 340.0;
const WING_SPACING: f32 = 46.0;
/// The wall is stretched this much across and up, and its centre is this high.
const WALL_SHAPE: Vec2 = vec2(1.25, 0.8);
const WALL_HEIGHT: f32 = 30.0;
/// It is a dish: a wing is this share of its distance from the centre further forward, up to a limit.
const DISH_SLOPE: f32 = 0.3;
const DISH_RADIUS: f32 = 300.0;
/// It thins out beyond this many wings, so that a great fight is no more crowded than a small one.
const CLOSE_WINGS: f32 = 13.0;
const THINNING_EXPONENT: f32 = 0.33;
/// The most that a wing is moved at random: forwards or back, and then any way.
const DEPTH_JITTER: f32 = 40.0;
const JITTER: f32 = 6.0;
/// The first wing is a player's, and is this far behind, to have the other wings in view.
const FIRST_WING_SETBACK: f32 = 60.0;
/// No wing starts within this height of its own carrier's middle, or it would be on course for it.
const CARRIER_GAP: f32 = carriers::RADIUS + 25.0;
/// A carrier launches a ship this often.
const LAUNCH_TICKS: u32 = ticks(0.15);

/// Sets both fleets out in their wings, facing each other.
pub fn deploy(
    world: &mut World,
    fleets: &mut Fleets,
    rocks: &Rocks,
    rules: &Rules,
    rng: &mut Random,
) {
    for team in Team::BOTH {
        let ships = rules.ships_due(team, 0);
        for wing in 0..ships.div_ceil(WING_SIZE as u32) {
            let leader = starting_place(wing, rng);
            let still_to_place = ships - fleets.teams[team].launched;
            for slot in SLOTS.into_iter().take(still_to_place as usize) {
                let pose =
                    Pose { position: team.facing() * (leader + slot), attitude: team.facing() };
                add_ship(world, team, pose, fleets, rocks, rules);
            }
        }
    }
}

/// Wings fill the wall outwards from its centre, as seeds do a sunflower.
fn starting_place(wing: u32, rng: &mut Random) -> Vec3 {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let number = wing as f32;
    let spacing = WING_SPACING * libm::powf((number / CLOSE_WINGS).max(1.0), THINNING_EXPONENT);
    let on_spiral = Vec2::from_angle(number * GOLDEN_ANGLE) * spacing * number.sqrt();
    let jitter = random_in_ball(rng);

    let depth = match wing {
        0 => FIRST_WING_SETBACK,
        _ => jitter.z * DEPTH_JITTER - on_spiral.length().min(DISH_RADIUS) * DISH_SLOPE,
    };
    let on_wall = on_spiral * WALL_SHAPE;
    let mut height = on_wall.y + WALL_HEIGHT;
    if height < carriers::HEIGHT + CARRIER_GAP {
        height -= 2.0 * CARRIER_GAP;
    }
    vec3(on_wall.x, height, START_LINE + depth) + jitter * JITTER
}

/// Brings each team towards the number of ships that the rules say it should have launched.
pub fn launch_or_recall(
    world: &mut World,
    fleets: &mut Fleets,
    players: &mut Players,
    rocks: &Rocks,
    rules: &Rules,
    tick: &mut Tick,
) {
    for team in Team::BOTH {
        let due = rules.ships_due(team, tick.now());
        let launched = fleets.teams[team].launched;
        if launched > due {
            recall(world, team, launched - due, fleets, players, tick.now());
        } else if launched < due && tick.now().is_multiple_of(LAUNCH_TICKS) {
            let pose = carriers::launch_pose(team, launched);
            let id = add_ship(world, team, pose, fleets, rocks, rules);
            tick.out.emit_in_space(Happening::Spawned, id, pose.position, 0.0);
        }
    }
}

/// Takes back a team's newest ships. The last is never recalled, so that a slider cannot end the fight.
fn recall(
    world: &mut World,
    team: Team,
    count: u32,
    fleets: &mut Fleets,
    players: &mut Players,
    now: u32,
) {
    let mut in_flight = fleets.teams[team].roster.clone();
    in_flight.retain(|&id| fleets.entity_of(id).is_some());
    for &id in in_flight.iter().skip(1).rev().take(count as usize) {
        remove_ship(world, id, fleets, players, now);
    }
    fleets.teams[team].launched -= count;
}

fn add_ship(
    world: &mut World,
    team: Team,
    mut pose: Pose,
    fleets: &mut Fleets,
    rocks: &Rocks,
    rules: &Rules,
) -> AgentId {
    if let Some(rock) = rocks.touching(pose.position, SHIP_RADIUS) {
        pose.position.y = rock.centre.y + rock.radius + 3.0 * SHIP_RADIUS;
    }
    pose.position = pose.position.clamp_length_max(rules.radius);

    let id = fleets.registry.len() as AgentId;
    let entity = spawn_ship(world, Ship { id, team }, pose);
    fleets.registry.push(Registration { team, entity: Some(entity) });
    fleets.teams[team].roster.push(id);
    fleets.teams[team].launched += 1;
    id
}

/// Takes a ship out of the fight, and all that either team had written by it or about it.
pub fn remove_ship(
    world: &mut World,
    id: AgentId,
    fleets: &mut Fleets,
    players: &mut Players,
    now: u32,
) {
    let Some(entity) = fleets.registry[id as usize].entity.take() else { return };
    let place =
        world.query_one_mut::<&Pose>(entity).expect("the registry holds live ships").position;
    world.despawn(entity).expect("it was just found");
    for team in Team::BOTH {
        fleets.teams[team].blackboard.forget(id);
    }
    players.lose_ship(id, place, now);
}
