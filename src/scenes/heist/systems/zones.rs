//! Smart zones: places that hold a script, and call in whoever is free to act it out.

use crate::ai::plan::Zone;
use crate::scenes::heist::brain::guard::GuardBrain;
use crate::scenes::heist::brain::guard::goals::Goal;
use crate::scenes::heist::brain::guard::routine::part_of;
use crate::scenes::heist::components::Seat;
use crate::scenes::heist::game::Heist;
use crate::scenes::heist::level::{Call, Museum};
use crate::scenes::heist::params::{THINK_SECONDS, THINK_TICKS};
use crate::sim::AgentId;
use crate::sim::world::World;

pub fn empty_zones(museum: &Museum) -> Vec<Zone> {
    let mut zones = Vec::new();
    for script in &museum.zones {
        let beat_seconds = script.timeline.iter().map(|beat| beat.seconds).collect();
        zones.push(Zone::new(script.roles.len(), beat_seconds));
    }
    zones
}

pub fn advance(game: &mut Heist, now: u32) {
    for (index, script) in game.house.museum.zones.iter().enumerate() {
        if let Call::Clock(period) = script.call
            && now >= period
            && now % period < THINK_TICKS
        {
            call_idle_guards(&mut game.world, &mut game.zones, index, now);
        }
        if let Some(cast) = game.zones[index].advance(THINK_SECONDS)
            && script.swaps_posts
        {
            swap_posts(&mut game.world, &cast);
        }
    }
}

fn call_idle_guards(world: &mut World, zones: &mut [Zone], zone: usize, now: u32) {
    for (seat, brain) in world.query_mut::<(&Seat, &mut GuardBrain)>() {
        let is_idle = brain.intention.goal == Goal::Routine && part_of(seat.id, zones).is_none();
        if is_idle && !seat.is_porter() {
            brain.routine.take_part(seat.id, &mut zones[zone], now);
        }
    }
}

/// Each of the cast takes over the post of the next.
fn swap_posts(world: &mut World, cast: &[AgentId]) {
    let role_of = |seat: &Seat| cast.iter().position(|&id| id == seat.id);
    let mut posts = vec![0; cast.len()];
    for (seat, brain) in world.query_mut::<(&Seat, &GuardBrain)>() {
        if let Some(role) = role_of(seat) {
            posts[role] = brain.routine.post;
        }
    }
    for (seat, brain) in world.query_mut::<(&Seat, &mut GuardBrain)>() {
        if let Some(role) = role_of(seat) {
            brain.routine.post = posts[(role + 1) % cast.len()];
        }
    }
}
