//! How many steps each bot takes in a tick: a fraction of one at a walk, and hundreds in practice.

use crate::scenes::qgraph::contestants::{Bot, CurvePoint};
use crate::scenes::qgraph::game::{Expedition, Phase};
use crate::scenes::qgraph::params::Pace;
use crate::scenes::qgraph::scores::optimal_share;
use crate::sim::{AgentId, Tick};

/// With no player to keep pace with, a bot hurries through its tries at this many times a walk.
const HURRY: f32 = 3.0;

// These speeds are in steps a tick.
const SLOWEST_SPEED: f32 = 0.15;
const LEAST_TOP_SPEED: f32 = 4.0;
/// Below this, each step can be followed by eye.
const WATCHABLE_SPEED: f32 = 0.3;
/// Top speed is one step for this many cells of the Q matrix, so that a large cave gets learned too.
const CELLS_FOR_A_STEP: f32 = 30.0;
/// The speed doubles at this rate in a whole practice, until this share of that has gone.
const DOUBLINGS: f32 = 11.0;
const RAMP_SHARE: f32 = 0.6;

/// Of trips that are too quick to follow, only arrivals in one tick out of this many are announced.
const ANNOUNCING_INTERVAL_TICKS: u32 = 20;
const CURVE_INTERVAL_TICKS: u32 = 15;

/// Steps in a tick. It doubles steadily, so that the first can be followed and the rest get done.
pub fn practice_speed(game: &Expedition, now: u32) -> f32 {
    let chambers = game.cave.chambers.len() as f32;
    let top_speed = (chambers * chambers / CELLS_FOR_A_STEP).max(LEAST_TOP_SPEED);
    let share_gone = (now - game.phase_began) as f32 / game.params.practice_ticks() as f32;
    let share_of_top = libm::exp2f(DOUBLINGS * (share_gone - RAMP_SHARE).min(0.0));
    (top_speed * share_of_top).max(SLOWEST_SPEED)
}

pub fn run_bots(game: &mut Expedition, tick: &mut Tick) {
    for id in 0..game.bots.len() {
        let is_held = tick.input.holder(id as AgentId, None) == Some(0);
        game.bots[id].is_held = is_held;
        if is_held {
            run_held(game, id, tick);
        } else {
            run_free(game, id, tick);
        }
        let bot = &mut game.bots[id];
        bot.learner.trip.progress = bot.steps_due;
    }
}

/// A bot that a person has taken over goes where they say at a walk, and learns from that.
fn run_held(game: &mut Expedition, id: usize, tick: &mut Tick) {
    let bot = &mut game.bots[id];
    let trip = &mut bot.learner.trip;
    if trip.heading.is_none() {
        trip.heading = game.controls.picked_passage(trip.here(), &game.cave);
    }
    bot.steps_due += trip.stride();
    if bot.steps_due >= 1.0 {
        take_step(game, id, true, tick);
        let bot = &mut game.bots[id];
        bot.learner.end_episode_if_over(&game.cave, &game.params);
        bot.steps_due = 0.0;
    }
}

fn run_free(game: &mut Expedition, id: usize, tick: &mut Tick) {
    let is_trying = game.phase == Phase::Tries;
    let speed = practice_speed(game, tick.now());
    let is_watchable = game.params.pace == Pace::Rising && (is_trying || speed < WATCHABLE_SPEED);

    let learner = &mut game.bots[id].learner;
    let is_waiting_for_others = is_trying && learner.has_had_its_tries(&game.params);
    if !is_waiting_for_others {
        learner.trip.heading = learner.trip.heading.or(learner.chosen_passage());
        game.bots[id].steps_due += steps_in_a_tick(game, &game.bots[id], speed);
    }

    while game.bots[id].steps_due >= 1.0 {
        take_step(game, id, is_watchable, tick);
        let bot = &mut game.bots[id];
        let has_ended = bot.learner.end_episode_if_over(&game.cave, &game.params);
        // At an episode a tick, the whole episode counts as one step.
        if has_ended || game.params.pace != Pace::OneEpisodeATick {
            bot.steps_due -= 1.0;
        }
        // In its tries it does not set out yet, since that one may have been its last.
        bot.learner.trip.heading = if is_trying { None } else { bot.learner.chosen_passage() };
    }
}

fn steps_in_a_tick(game: &Expedition, bot: &Bot, practice_speed: f32) -> f32 {
    let is_walled_in = bot.learner.choice.is_none();
    if game.params.pace != Pace::Rising || is_walled_in {
        1.0
    } else if game.phase != Phase::Tries {
        practice_speed
    } else if game.player.is_some() {
        bot.learner.trip.stride()
    } else {
        bot.learner.trip.stride() * HURRY
    }
}

fn take_step(game: &mut Expedition, id: usize, is_watchable: bool, tick: &mut Tick) {
    let learner = &mut game.bots[id].learner;
    let Some(passage) = learner.trip.heading.or(learner.chosen_passage()) else { return };
    let found = learner.step(passage, &game.cave, &game.params);
    game.visited[passage.to] = true;

    let is_sampled_arrival =
        passage.to == game.cave.exit && tick.now().is_multiple_of(ANNOUNCING_INTERVAL_TICKS);
    if is_watchable || is_sampled_arrival {
        learner.trip.announce(found, id as AgentId, &game.cave, tick.out);
    }
}

pub fn plot_curves(game: &mut Expedition, now: u32) {
    if !now.is_multiple_of(CURVE_INTERVAL_TICKS) {
        return;
    }
    for Bot { learner, learning_curve, .. } in &mut game.bots {
        let episodes = learner.episodes;
        if learning_curve.last().is_none_or(|point| point.episodes < episodes) {
            let optimal_share = optimal_share(learner, &game.cave, &game.params);
            learning_curve.push(CurvePoint { episodes, optimal_share });
        }
    }
}
