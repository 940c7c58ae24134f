//! Everyone chooses a velocity from the same snapshot, and then all take their step together.

use crate::ai::crowd::{Choice, Walker};
use crate::scenes::crowd::brain::{Order, avoidance};
use crate::scenes::crowd::game::RushHour;
use crate::sim::DT;
use crate::sim::cursor::BOARD;

pub fn take_snapshot(game: &mut RushHour) {
    let walkers = game.travellers.iter().map(|traveller| traveller.walker);
    game.snapshot.gather(BOARD, &game.tuning.orca, walkers).expect("the parameters are in range");
}

pub fn walk(game: &mut RushHour, orders: &[Order]) {
    // The list is kept between ticks only so that it need not be allocated again.
    let mut choices = std::mem::take(&mut *game.choices);
    avoidance::choose_for_all(game, orders, &mut choices);
    take_steps(game, &choices);
    *game.choices = choices;
    measure_depth_in_walls(game);
}

fn take_steps(game: &mut RushHour, choices: &[Choice]) {
    let radius = game.tuning.orca.radius;
    let tally = &mut game.tally;
    // With no branch in this loop, its cache misses overlap.
    for (traveller, &slot) in game.travellers.iter_mut().zip(&game.snapshot.slots) {
        let choice = choices[slot as usize];
        let position = traveller.walker.position + choice.velocity * DT;
        traveller.walker = Walker::new(position, choice.velocity);
        tally.worst_overlap = tally.worst_overlap.max(-choice.gap / radius);
    }
}

fn measure_depth_in_walls(game: &mut RushHour) {
    let radius = game.tuning.orca.radius;
    let tally = &mut game.tally;
    for traveller in &game.travellers {
        let position = traveller.walker.position;
        for (_, wall) in game.barriers.walls.near(position) {
            tally.worst_in_wall = tally.worst_in_wall.max(1.0 - wall.clearance(position) / radius);
        }
    }
}
