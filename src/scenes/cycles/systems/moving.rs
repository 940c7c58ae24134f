//! One move, which all the cycles make at once.

use crate::scenes::cycles::game::LightCycles;
use crate::sim::{AgentId, Happening, Tick};
use glam::IVec2;
use rand::RngExt;

pub fn move_all(game: &mut LightCycles, tick: &mut Tick) {
    game.moves += 1;
    game.waited = 0;
    let mut steps: Vec<(AgentId, IVec2)> = Vec::new();
    for (id, rider) in (0..).zip(&mut game.riders).filter(|(_, rider)| !rider.has_crashed) {
        rider.heading = rider.handlebars.steer(rider.head(), rider.heading, &game.free);
        steps.push((id, rider.head() + rider.heading));
        if let Some(moves) = rider.thinking.take().and_then(|thinking| thinking.foresight()) {
            rider.record.foresight += moves;
            rider.record.searches += 1;
        }
        rider.seed = tick.rng.random();
    }

    let free_before = game.free;
    for &(id, square) in &steps {
        let met = steps.iter().find(|&&(other, theirs)| other != id && theirs == square);
        if !free_before.has(square) {
            let owner = (0..).zip(&game.riders).find(|(_, rider)| rider.trail.contains(&square));
            crash(game, id, owner.map(|(owner, _)| owner), tick);
        } else if let Some(&(other, _)) = met {
            crash(game, id, Some(other), tick);
        } else {
            let rider = &mut game.riders[id as usize];
            rider.trail.push(square);
            rider.record.squares += 1;
            game.free.remove(square);
        }
    }
}

/// `culprit` is whoever's wall or cycle it has run into.
fn crash(game: &mut LightCycles, id: AgentId, culprit: Option<AgentId>, tick: &mut Tick) {
    let rider = &mut game.riders[id as usize];
    rider.has_crashed = true;
    let place = rider.head().as_vec2() + rider.heading.as_vec2() / 2.0;
    match culprit {
        None => tick.out.emit(Happening::Perished("hit a wall"), id, place, 0.0),
        Some(own) if own == id => {
            tick.out.emit(Happening::Perished("ran out of room"), id, place, 0.0)
        }
        Some(other) => {
            tick.out.emit(Happening::Caught { victim: id, out: true }, other, place, 0.0)
        }
    }
}
