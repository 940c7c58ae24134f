//! What a person does in their own seat: they walk their tries, and later change the cave.

use super::changes;
use crate::scenes::qgraph::cave::Cave;
use crate::scenes::qgraph::contestants::{PLAYER, Player};
use crate::scenes::qgraph::game::{Expedition, Phase};
use crate::scenes::qgraph::trip::{Trip, lamp_oil};
use crate::sim::cursor::Handling;
use crate::sim::{Output, Tick};

pub fn act(game: &mut Expedition, tick: &mut Tick) {
    let is_in_own_seat = Handling::holding(tick.input, PLAYER, game.player.is_some()).is_some();
    if !is_in_own_seat {
        return;
    }
    match game.phase {
        Phase::Tries => walk(game, tick.out),
        Phase::Changes if game.controls.pressed_choose && game.controls.is_over_cave() => {
            let part = game.controls.picked_part(&game.cave);
            changes::change_part(game, part, tick.now(), tick.out);
        }
        _ => {}
    }
}

fn walk(game: &mut Expedition, out: &mut Output) {
    let Some(player) = &mut game.player else { return };
    let cave = &game.cave;
    let trip = &mut player.trip;
    if trip.heading.is_none() {
        trip.heading = game.controls.picked_passage(trip.here(), cave);
    }
    let Some(passage) = trip.heading else { return };
    trip.progress += trip.stride();
    if trip.progress < 1.0 {
        return;
    }

    let found = trip.enter(passage, cave);
    trip.progress = 0.0;
    trip.announce(found, PLAYER, cave, out);
    game.visited[passage.to] = true;
    game.controls.restart_push();
    if cave.ends_a_trip(passage.to) || trip.cost >= lamp_oil(cave) {
        end_try(player, cave);
    }
}

fn end_try(player: &mut Player, cave: &Cave) {
    let trip = std::mem::replace(&mut player.trip, Trip::new(cave.start));
    player.tries += 1;
    if trip.points(cave) > player.best_points {
        player.best_points = trip.points(cave);
        player.best_path = trip.path;
    }
}
