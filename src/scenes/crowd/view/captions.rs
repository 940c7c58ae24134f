//! The numbers above the hall, and the key below it.

use crate::common::words::grouped;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{AMBER, DANGER, MARGIN, TEXT, badge_color};
use crate::gfx::{Canvas, Layer};
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::gates::{STAFF, ticks_between_trains};
use crate::scenes::{Framing, Readout, Scoreboard};
use crate::sim::cursor::BOARD;
use crate::sim::{Round, Sim, TICKS_PER_SECOND};
use glam::{Vec2, vec2};

pub fn scoreboard(round: &Round<RushHour>, framing: &Framing) -> Scoreboard {
    let mut scoreboard = match round.game.master {
        Some(_) => station_scoreboard(round, framing),
        None => race_scoreboard(round),
    };
    scoreboard.readouts.push(Readout::countdown("TIME", round.clock.ticks_left()));
    scoreboard
}

fn head_count(game: &RushHour) -> Readout {
    Readout::new("PEOPLE", grouped(game.travellers.len() as f32), TEXT)
}

fn station_scoreboard(round: &Round<RushHour>, framing: &Framing) -> Scoreboard {
    let game = &round.game;
    let interval = ticks_between_trains(&game.tuning);
    let seconds_to_train = (interval - game.age(round.clock) % interval).div_ceil(TICKS_PER_SECOND);

    let mut readouts = Vec::new();
    let is_beside_panel = framing.area.x > 0.0;
    if !is_beside_panel {
        readouts.push(head_count(game));
    }
    readouts.push(Readout::new("MISSED", grouped(game.tally.missed_train as f32), DANGER));
    readouts.push(Readout::new("TRAIN IN", format!("{seconds_to_train} s"), AMBER));
    let caption = match STAFF - game.gates.busy_staff() {
        0 => "All four staff are at a gate.".into(),
        spare => format!("{spare} more of the red gates can be opened."),
    };
    Scoreboard::of(readouts).with_caption(caption)
}

fn race_scoreboard(round: &Round<RushHour>) -> Scoreboard {
    let mut readouts = Vec::new();
    for standing in round.standings() {
        let who = standing.who;
        readouts.push(Readout::new(who.label, grouped(standing.score), badge_color(who.badge)));
    }
    readouts.push(head_count(&round.game));
    Scoreboard::of(readouts).with_caption("The race ends when the hall is empty.")
}

pub fn key(canvas: &mut Canvas, camera: &Camera, game: &RushHour, is_xray: bool) {
    let words = if is_xray {
        "Arrows: the flow field.   Red: crowded.   Ringed: can be opened up."
    } else if game.master.is_some() {
        "Blue dots: to the trains.   Orange diamonds: to the street.   Red rings: too late."
    } else {
        ""
    };
    let corner = camera.to_canvas(vec2(0.0, BOARD.y)) + vec2(0.0, 28.0);
    // While the camera eases in, the hall's corner may be off the screen.
    let corner = corner.max(Vec2::splat(MARGIN)).min(canvas.size - MARGIN);
    canvas.layer = Layer::Interface;
    canvas.legend(words, corner, BOARD.x * camera.zoom());
}
