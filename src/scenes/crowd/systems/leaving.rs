//! Who has got where they were going, and whether that was in time for their train.

use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::people::Traveller;
use crate::sim::cursor::BOARD;
use crate::sim::{Happening, Output};

/// How near a traveller must come to an exit, or to a target of its own, in its radii.
const EXIT_REACH_RADII: f32 = 3.0;
const TARGET_REACH_RADII: f32 = 2.0;

pub fn let_out(game: &mut RushHour, age: u32, out: &mut Output) {
    game.gates.advance(&game.hall.exits, &game.tuning);
    let mut travellers = std::mem::take(&mut game.travellers);
    travellers.retain(|traveller| {
        if game.has_trains_for(traveller.stream) && traveller.train_leaves == age {
            game.tally.missed_train += 1;
        }
        let has_left = !traveller.is_runner() && try_to_leave(game, traveller);
        if has_left {
            count_arrival(game, traveller, age, out);
        }
        !has_left
    });
    game.travellers = travellers;
}

fn try_to_leave(game: &mut RushHour, traveller: &Traveller) -> bool {
    if let Some(target) = traveller.target {
        let reach = TARGET_REACH_RADII * game.tuning.orca.radius;
        return target.distance(traveller.walker.position) < reach;
    }
    let Some(exit) = usable_exit(game, traveller) else { return false };
    game.gates.pass(exit);
    true
}

/// The exit that a traveller is at, and can go through now.
fn usable_exit(game: &RushHour, traveller: &Traveller) -> Option<usize> {
    let position = traveller.walker.position;
    let reach = EXIT_REACH_RADII * game.tuning.orca.radius;
    // Every exit is in an outer wall, so this rules out most of the crowd cheaply.
    let distance_to_edge = position.min(BOARD - position).min_element();
    if distance_to_edge > reach {
        return None;
    }
    game.hall.exits.iter().enumerate().position(|(exit, door)| {
        door.stream == traveller.stream
            && door.line.clearance(position) < reach
            && game.gates.can_pass(exit)
    })
}

fn count_arrival(game: &mut RushHour, traveller: &Traveller, age: u32, out: &mut Output) {
    game.tally.arrived += 1;
    let has_caught_train = game.has_trains_for(traveller.stream) && age < traveller.train_leaves;
    if has_caught_train {
        game.tally.caught_train += 1;
    }
    if has_caught_train || traveller.target.is_some() {
        out.emit(Happening::Collected, traveller.id, traveller.walker.position, 1.0);
    }
}
