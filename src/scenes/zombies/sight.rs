//! What a survivor is told: the only way from the world to any mind.

use super::house::{HALF_WALL, Plan};
use super::life::Life;
use super::rules::Rules;
use super::town::{BOUNDS, Town};
use crate::sim::angle;
use crate::survivor::{House, Purge, Senses};
use glam::Vec2;

/// An item as near as this is at its feet, whichever way it faces.
const FEET: f32 = 1.0;

impl Life {
    pub fn senses(&self, town: &Town, rules: &Rules) -> Senses {
        let mut senses = Senses {
            tick: self.tick,
            stage: rules.stage(self.tick).number,
            bounds: BOUNDS,
            position: self.position,
            facing: self.facing,
            view_range: rules.view_range,
            view_angle: rules.view_angle,
            health: self.health,
            energy: self.energy,
            stamina: self.stamina,
            bitten: self.bitten,
            can_fire: self.tick >= self.fires_at,
            inventory: self.inventory,
            zombies: Vec::new(),
            items: Vec::new(),
            houses: Vec::new(),
            rooms: Vec::new(),
            purges: Vec::new(),
            mesh: town.mesh.clone(),
        };
        let (here, blind) = (self.position, senses.clone());
        let gap = |place: Vec2| place.distance_squared(here);
        let sees = |place| blind.in_cone(place) && town.is_in_sight(here, place);
        senses.zombies.extend(self.horde.iter().map(|it| it.body).filter(|it| sees(it.position)));
        senses.zombies.sort_by(|a, b| gap(a.position).total_cmp(&gap(b.position)));
        let items = self.items.iter().map(|lying| lying.loot);
        senses.items.extend(items.filter(|it| gap(it.position) < FEET * FEET || sees(it.position)));
        senses.items.sort_by(|a, b| gap(a.position).total_cmp(&gap(b.position)));
        for (house, id) in town.houses.iter().zip(0..).filter(|it| sees_house(&blind, town, it.0)) {
            senses.houses.push(House { id, area: house.area });
            let doors: Vec<_> =
                house.doors.iter().map(|door| door.0).filter(|&it| sees(it)).collect();
            let rooms = house.rooms.iter().copied();
            senses.rooms.extend(
                rooms.filter(|room| doors.iter().chain([&here]).any(|&it| room.contains(it))),
            );
        }
        senses.purges.extend(self.purges.iter().filter(|purge| sees_purge(&blind, purge)));
        senses
    }
}

/// The way in its cone that is nearest to `way`.
fn within_cone(senses: &Senses, way: Vec2) -> Vec2 {
    let half = senses.view_angle / 2.0;
    Vec2::from_angle(angle(senses.facing, way).clamp(-half, half)).rotate(senses.facing)
}

fn sees_house(senses: &Senses, town: &Town, house: &Plan) -> bool {
    let (here, outside) = (senses.position, house.area.grown(HALF_WALL + 0.05));
    let is_met = |place: Vec2| {
        let way = within_cone(senses, place - here);
        let entry = outside.entry(here, way).filter(|&entry| entry <= senses.view_range);
        entry.is_some_and(|entry| entry == 0.0 || town.cast(here, way, entry) >= entry)
    };
    let nearest = outside.nearest(here);
    nearest.distance(here) <= senses.view_range && (is_met(nearest) || is_met(outside.centre()))
}

fn sees_purge(senses: &Senses, purge: &Purge) -> bool {
    let offset = purge.centre - senses.position;
    let way = within_cone(senses, offset);
    offset.distance(way * offset.dot(way).clamp(0.0, senses.view_range)) <= purge.radius
}
