//! The flight of bullets, and what they hit.

use crate::ai::geometry::{Ray, swept_hit};
use crate::scenes::dogfight::components::{Bullet, Homing, Trajectory};
use crate::scenes::dogfight::radar::Radar;
use crate::scenes::dogfight::rocks::Rocks;
use crate::scenes::dogfight::rules::{BOOST_SPEED, Rules, SHIP_RADIUS};
use crate::sim::world::World;
use crate::sim::{AgentId, DT};
use glam::Vec3;
use hecs::Entity;

/// A homing bullet bends by this many times the angle of aim assist in a second.
const HOMING_RATE: f32 = 2.2;
/// It stops homing once the cosine of the angle to its target falls to this.
const HOMING_COSINE: f32 = 0.5;

pub struct Impact {
    pub bullet: Bullet,
    pub position: Vec3,
    /// `None` if it hit an asteroid or a carrier.
    pub victim: Option<AgentId>,
}

/// Moves each bullet through the tick that the ships have just flown.
pub fn fly(
    world: &mut World,
    radar: &Radar,
    rocks: &Rocks,
    rules: &Rules,
    now: u32,
) -> Vec<Impact> {
    let mut impacts = Vec::new();
    let mut spent = Vec::new();
    for (entity, bullet, trajectory, homing) in
        world.query_mut::<(Entity, &Bullet, &mut Trajectory, &mut Homing)>()
    {
        home_in(trajectory, homing, radar, rules);
        let start = trajectory.position;
        trajectory.position += trajectory.velocity * DT;
        if let Some(impact) = first_impact(bullet, start, trajectory.position, radar, rocks) {
            impacts.push(impact);
            spent.push(entity);
        } else if now + 1 >= bullet.spent_at {
            spent.push(entity);
        }
    }
    for entity in spent {
        world.despawn(entity).expect("it was just found");
    }
    impacts
}

fn home_in(trajectory: &mut Trajectory, homing: &mut Homing, radar: &Radar, rules: &Rules) {
    let Some(target) = homing.target.and_then(|id| radar.ship(id)) else { return };
    let heading = trajectory.velocity.normalize();
    let lead_point = target.lead_point(trajectory.position, rules.bullet_speed);
    let wanted = (lead_point - trajectory.position).normalize_or(heading);
    let bend = (wanted - heading).clamp_length_max(rules.aim_assist * HOMING_RATE * DT);
    trajectory.velocity = (heading + bend).normalize() * trajectory.velocity.length();
    if wanted.dot(heading) <= HOMING_COSINE {
        homing.target = None;
    }
}

/// A bullet can cross a whole ship in one tick, so its path is tested, and not just where it ends.
fn first_impact(
    bullet: &Bullet,
    start: Vec3,
    end: Vec3,
    radar: &Radar,
    rocks: &Rocks,
) -> Option<Impact> {
    let ray = Ray::between(start, end);
    let mut nearest = f32::INFINITY;
    let mut victim = None;
    for ship in radar.ships_near(end, ray.range + SHIP_RADIUS + BOOST_SPEED * DT) {
        let ships_path = [ship.position - ship.velocity * DT, ship.position];
        if ship.id != bullet.shooter.id
            && let Some(share_of_tick) = swept_hit([start, end], ships_path, SHIP_RADIUS)
            && share_of_tick * ray.range < nearest
        {
            nearest = share_of_tick * ray.range;
            victim = Some(ship.id);
        }
    }
    if let Some(hit) = rocks.raycast(&ray, 0.0)
        && hit.distance < nearest
    {
        nearest = hit.distance;
        victim = None;
    }
    nearest.is_finite().then(|| Impact { bullet: *bullet, position: ray.at(nearest), victim })
}
