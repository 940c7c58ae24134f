//! What a survivor is told. This is the only way from the world to any mind.

use crate::scenes::zombies::brain::{House, Item, Loot, Purge, Senses, Zombie};
use crate::scenes::zombies::components::{Bag, Body, Facing, Health, Lying, Undead, Vitals};
use crate::scenes::zombies::life::Life;
use crate::scenes::zombies::params::Params;
use crate::scenes::zombies::town::{Area, BOUNDS, FloorPlan, HALF_WALL, Town};
use crate::sim::angle;
use crate::sim::world::World;
use glam::Vec2;
use std::sync::Arc;

/// An item as near as this is at the survivor's feet, and is seen whichever way it faces.
const FEET_METRES: f32 = 1.0;

pub fn sense(life: &Life, town: &Town, params: &Params) -> Senses {
    let mut senses = own_state(life, town, params);
    senses.zombies = zombies_in_sight(&senses, &life.world, town);
    senses.items = items_in_sight(&senses, &life.world, town);
    for (plan, id) in town.houses.iter().zip(0..) {
        if sees_house(&senses, plan, town) {
            senses.houses.push(House { id, area: plan.area });
            for room in &plan.rooms {
                if sees_room(&senses, room, plan, town) {
                    senses.rooms.push(*room);
                }
            }
        }
    }
    for purge in &mut life.world.query::<&Purge>() {
        if sees_purge(&senses, purge) {
            senses.purges.push(*purge);
        }
    }
    senses
}

/// What the survivor knows with its eyes shut.
fn own_state(life: &Life, town: &Town, params: &Params) -> Senses {
    let vitals = life.survivor::<Vitals>();
    let bag = life.survivor::<Bag>();
    Senses {
        tick: life.tick,
        stage: params.stage_at(life.tick).number,
        bounds: BOUNDS,
        position: life.position(),
        facing: life.survivor::<Facing>().direction,
        view_range: params.view_range,
        view_angle: params.view_degrees.to_radians(),
        health: vitals.health,
        energy: vitals.energy,
        stamina: vitals.stamina,
        bitten: vitals.was_bitten,
        can_fire: life.tick >= bag.reloaded_at,
        inventory: bag.slots,
        zombies: Vec::new(),
        items: Vec::new(),
        houses: Vec::new(),
        rooms: Vec::new(),
        purges: Vec::new(),
        mesh: Arc::clone(&town.mesh),
    }
}

fn sees(senses: &Senses, place: Vec2, town: &Town) -> bool {
    senses.in_cone(place) && town.is_in_sight(senses.position, place)
}

fn zombies_in_sight(senses: &Senses, world: &World, town: &Town) -> Vec<Zombie> {
    let mut seen = Vec::new();
    for (undead, body, health) in &mut world.query::<(&Undead, &Body, &Health)>() {
        if sees(senses, body.position, town) {
            seen.push(undead.appearance(body, health));
        }
    }
    sort_nearest_first(&mut seen, senses.position, |zombie| zombie.position);
    seen
}

fn items_in_sight(senses: &Senses, world: &World, town: &Town) -> Vec<Loot> {
    let mut seen = Vec::new();
    for (&item, &Lying { position, .. }) in &mut world.query::<(&Item, &Lying)>() {
        let is_at_feet = position.distance_squared(senses.position) < FEET_METRES * FEET_METRES;
        if is_at_feet || sees(senses, position, town) {
            seen.push(Loot { item, position });
        }
    }
    sort_nearest_first(&mut seen, senses.position, |loot| loot.position);
    seen
}

fn sort_nearest_first<T>(things: &mut [T], here: Vec2, position: impl Fn(&T) -> Vec2) {
    let distance = |thing: &T| position(thing).distance_squared(here);
    things.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
}

/// The direction inside the view cone that is nearest to `direction`.
fn clamped_to_cone(senses: &Senses, direction: Vec2) -> Vec2 {
    let half_angle = senses.view_angle / 2.0;
    let turn = angle(senses.facing, direction).clamp(-half_angle, half_angle);
    Vec2::from_angle(turn).rotate(senses.facing)
}

/// Tries two rays from within the cone: towards the house's nearest point, and towards its middle.
fn sees_house(senses: &Senses, plan: &FloorPlan, town: &Town) -> bool {
    let here = senses.position;
    // This is a little outside the walls, so that they do not hide their own house.
    let outline = plan.area.grown(HALF_WALL + 0.05);
    let ray_reaches_house = |target: Vec2| {
        let direction = clamped_to_cone(senses, target - here);
        let Some(distance) = outline.ray_entry(here, direction) else { return false };
        let is_inside = distance == 0.0;
        distance <= senses.view_range
            && (is_inside || town.raycast(here, direction, distance) >= distance)
    };
    let nearest = outline.nearest(here);
    nearest.distance(here) <= senses.view_range
        && (ray_reaches_house(nearest) || ray_reaches_house(outline.centre()))
}

fn sees_room(senses: &Senses, room: &Area, plan: &FloorPlan, town: &Town) -> bool {
    let mut own_doors = plan.doors.iter().filter(|door| room.contains(door.middle));
    room.contains(senses.position) || own_doors.any(|door| sees(senses, door.middle, town))
}

/// A zone shows over walls, so it is seen if any of it reaches into the cone.
fn sees_purge(senses: &Senses, purge: &Purge) -> bool {
    let offset = purge.centre - senses.position;
    let direction = clamped_to_cone(senses, offset);
    let nearest_in_cone = direction * offset.dot(direction).clamp(0.0, senses.view_range);
    offset.distance(nearest_in_cone) <= purge.radius
}
