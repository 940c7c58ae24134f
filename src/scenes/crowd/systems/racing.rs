//! The race from flag to flag through the crowd.

use crate::scenes::crowd::brain::Order;
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::params::Tuning;
use crate::scenes::crowd::people::{FLAG_POINTS, Runner};
use crate::sim::input::Intent;
use crate::sim::{DT, Happening, Output};

pub const FLAG_RADIUS: f32 = 34.0;
/// How long a runner can barge on a full breath, and how long it takes to get that back.
const BARGE_SECONDS: f32 = 1.5;
const RECOVERY_SECONDS: f32 = 4.0;
/// It cannot start to barge with less than this share of a breath.
const BREATH_TO_START: f32 = 0.3;

/// Does as much of what a runner's controls ask as its breath allows.
pub fn obey(runner: &mut Runner, index: usize, intent: Intent, tuning: &Tuning) -> Order {
    let least_breath = if runner.is_barging { 0.0 } else { BREATH_TO_START };
    runner.is_barging = intent.a && runner.breath > least_breath;

    let breath_gained = if runner.is_barging { -DT / BARGE_SECONDS } else { DT / RECOVERY_SECONDS };
    runner.breath = (runner.breath + breath_gained).clamp(0.0, 1.0);

    let speed = if runner.is_barging { tuning.orca.max_speed } else { tuning.pace };
    Order { index, preferred_velocity: intent.movement.get() * speed, barges: runner.is_barging }
}

/// A runner who reaches its flag scores, and turns round for the other.
pub fn touch_flags(game: &mut RushHour, out: &mut Output) {
    let [home, away] = game.hall.flags;
    let leg_length = home.distance(away) - 2.0 * FLAG_RADIUS;
    for (runner, body) in game.runners.iter_mut().zip(&mut game.travellers) {
        let Some(flag) = body.target else { continue };
        let distance_left = flag.distance(body.walker.position) - FLAG_RADIUS;
        runner.progress = runner.progress.max(1.0 - distance_left / leg_length);
        if distance_left <= 0.0 {
            runner.flags += 1;
            runner.progress = 0.0;
            body.target = Some(if runner.flags.is_multiple_of(2) { away } else { home });
            out.emit(Happening::Collected, body.id, body.walker.position, FLAG_POINTS);
        }
    }
}
