//! Keeping the flow fields up to date with the crowd, the gates and the barriers.

use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::people::Stream;

/// The streams take turns, this many ticks apart, so that no tick has two fields to build.
const TURN_TICKS: u32 = 15;

pub fn build_all_fields(game: &mut RushHour) {
    let hall = game.hall.clone();
    for stream in hall.streams() {
        rebuild_field(game, stream);
    }
}

/// It is called at the end of the tick in which the crowd is `age` ticks old.
pub fn refresh_fields(game: &mut RushHour, age: u32) {
    let ticks_played = age + 1;
    if !ticks_played.is_multiple_of(TURN_TICKS) {
        return;
    }
    game.flow.measure_density(&game.travellers, &game.tuning);
    let turn = ticks_played / TURN_TICKS;
    let stream = if turn.is_multiple_of(2) { Stream::Blue } else { Stream::Orange };
    if game.flow.field(stream).is_some() {
        rebuild_field(game, stream);
    }
}

fn rebuild_field(game: &mut RushHour, stream: Stream) {
    let mut open_exits = Vec::new();
    for (exit, door) in game.hall.exits.iter().enumerate() {
        if door.stream == stream && game.gates.is_open(exit) {
            open_exits.push(*door);
        }
    }
    game.flow.rebuild(stream, &open_exits, &game.barriers, &game.tuning);
}
