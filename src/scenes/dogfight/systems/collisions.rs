//! Ships that fly into rocks, or into each other.

use crate::scenes::dogfight::components::{Hull, Pose, Ship};
use crate::scenes::dogfight::radar::Radar;
use crate::scenes::dogfight::rocks::Rocks;
use crate::scenes::dogfight::rules::SHIP_RADIUS;
use crate::sim::ticks;
use crate::sim::world::World;
use glam::Vec3;

/// One scrape is one collision, however many ticks it lasts.
const CRASH_COOLDOWN_TICKS: u32 = ticks(1.5);
/// Hulls are flat, so they touch later than their balls do: a rock, and another ship's centre.
const SCRAPING_DISTANCE: f32 = SHIP_RADIUS / 2.0;
const RAMMING_DISTANCE: f32 = 1.4 * SHIP_RADIUS;
/// A ship is pushed this much clear of a rock, so that it no longer touches.
const SKIN: f32 = 0.01;

pub struct Crash {
    pub ship: Ship,
    pub position: Vec3,
}

/// Pushes ships out of rocks, adds to the count of `collisions`, and returns each ship that crashed.
pub fn resolve(
    world: &mut World,
    radar: &Radar,
    rocks: &Rocks,
    now: u32,
    collisions: &mut u32,
) -> Vec<Crash> {
    let mut crashes = Vec::new();
    for (&ship, pose, hull) in world.query_mut::<(&Ship, &mut Pose, &mut Hull)>() {
        let rock = rocks.touching(pose.position, SCRAPING_DISTANCE);
        if let Some(rock) = rock {
            let outwards = (pose.position - rock.centre).normalize_or(pose.nose());
            pose.position = rock.centre + outwards * (rock.radius + SCRAPING_DISTANCE + SKIN);
        }
        let rammed =
            radar.ships_near(pose.position, RAMMING_DISTANCE).find(|other| other.id != ship.id);

        if (rock.is_some() || rammed.is_some()) && now >= hull.can_crash_at {
            hull.can_crash_at = now + CRASH_COOLDOWN_TICKS;
            crashes.push(Crash { ship, position: pose.position });
            // Both ships of a pair come here, and only the one with the lower id counts it.
            if rammed.is_none_or(|other| other.id > ship.id) {
                *collisions += 1;
            }
        }
    }
    crashes
}
