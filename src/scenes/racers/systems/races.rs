//! From one race to the next: the grid, the finish, and the breeding in between.

use crate::scenes::racers::game::{Phase, Racers};
use crate::scenes::racers::racer::Status;
use crate::scenes::racers::scores;
use crate::sim::{Happening, Tick, ticks};

/// A player needs a moment to find their car. Bots start at once.
pub const COUNTDOWN_TICKS: u32 = ticks(1.5);
const REST_TICKS: u32 = ticks(0.8);

/// Puts the rivals on the start line, beside a generation that is already there.
pub fn line_up(game: &mut Racers) {
    let is_hurried = game.hurried_generations > 0;
    for rival in &mut game.rivals {
        *rival = rival.restarted(&game.course);
        if is_hurried {
            rival.status = Status::Parked;
        }
    }
    let needs_countdown = !is_hurried && game.players().count() > 0;
    game.phase =
        if needs_countdown { Phase::Grid { ticks_left: COUNTDOWN_TICKS } } else { Phase::Racing };
}

pub fn wait_or_start(game: &mut Racers, tick: &mut Tick) {
    match &mut game.phase {
        Phase::Racing => {}
        Phase::Grid { ticks_left: 0 } => {
            game.phase = Phase::Racing;
            for (id, racer) in game.racers().filter(|(_, racer)| racer.who.is_player()) {
                tick.out.emit(Happening::Launched, id, racer.car.position, 0.0);
            }
        }
        Phase::Resting { ticks_left: 0 } => {
            game.population.breed(&game.params, &game.course, tick.rng);
            line_up(game);
        }
        Phase::Grid { ticks_left } | Phase::Resting { ticks_left } => *ticks_left -= 1,
    }
}

pub fn end_if_all_have_stopped(game: &mut Racers) {
    if game.phase != Phase::Racing || game.racers().any(|(_, racer)| racer.is_racing()) {
        return;
    }
    game.population.judge(&game.course);
    game.revision.changes += 1;
    for index in 0..game.rivals.len() {
        game.rivals[index].points += scores::cars_beaten(game, &game.rivals[index]);
    }

    let was_hurried = game.hurried_generations > 0;
    game.hurried_generations = game.hurried_generations.saturating_sub(1);
    if !was_hurried && game.has_entrants() {
        game.hurried_generations = game.hurried_generations.max(game.params.practice);
    }
    game.phase = Phase::Resting { ticks_left: if was_hurried { 0 } else { REST_TICKS } };
}
