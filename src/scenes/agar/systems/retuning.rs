//! Bringing a round that is under way into line with new parameters.

use crate::scenes::agar::brain::Design;
use crate::scenes::agar::components::Role;
use crate::scenes::agar::rules::Rules;
use crate::scenes::agar::seats::{Kind, Seat};
use crate::sim::world::World;
use hecs::Entity;
use std::collections::BTreeMap;

/// Seats keep their ids, so one that is no longer wanted is retired, and may come back.
pub fn reseat(seats: &mut Vec<Seat>, roster: &[Kind], rules: &Rules, designs: &[Design]) {
    let mut vacancies = BTreeMap::<Kind, u32>::new();
    for &kind in roster {
        *vacancies.entry(kind).or_default() += 1;
    }
    for seat in seats.iter_mut() {
        let left = vacancies.entry(seat.kind).or_default();
        seat.is_retired = *left == 0;
        if seat.is_retired {
            continue;
        }
        *left -= 1;
        // A guest's brain file may have been renamed. Players keep their numbers.
        if seat.kind != Kind::Player {
            seat.who = seat.kind.identity(designs);
        }
    }
    for (kind, count) in vacancies {
        for _ in 0..count {
            seats.push(Seat::new(kind, rules, designs));
        }
    }
}

/// Removes the cells of retired seats, and any viruses too many. Returns how many viruses are left.
pub fn remove_unwanted(world: &mut World, seats: &[Seat], rules: &Rules) -> u32 {
    let mut unwanted = Vec::new();
    let mut viruses = 0;
    for (entity, role) in world.query_mut::<(Entity, &Role)>() {
        match *role {
            Role::Cell { seat, .. } if seats[seat as usize].is_retired => unwanted.push(entity),
            Role::Virus if viruses == rules.viruses => unwanted.push(entity),
            Role::Virus => viruses += 1,
            Role::Cell { .. } | Role::Morsel { .. } => {}
        }
    }
    for entity in unwanted {
        world.despawn(entity).expect("it was just found");
    }
    viruses
}
