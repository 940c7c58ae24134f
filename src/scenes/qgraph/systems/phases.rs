//! When each part of a round ends, and what happens then.

use super::changes;
use crate::scenes::qgraph::cave::{BOARD, Part};
use crate::scenes::qgraph::game::{Expedition, Phase};
use crate::sim::{Output, Tick, ticks};

/// How long a player has for all their tries, and how long the bots have with no player.
const PLAYERS_TRYING_TICKS: u32 = ticks(600.0);
const BOTS_TRYING_TICKS: u32 = ticks(40.0) + 1;
/// No round outlasts this.
const MOST_TICKS: u32 = ticks(900.0);

/// Until the phase ends by itself, once `now` ticks have been played.
pub fn ticks_left(game: &Expedition, now: u32) -> u32 {
    let length = match game.phase {
        Phase::Tries if game.player.is_some() => PLAYERS_TRYING_TICKS,
        Phase::Tries => BOTS_TRYING_TICKS,
        _ => game.params.practice_ticks(),
    };
    (game.phase_began + length).min(MOST_TICKS).saturating_sub(now)
}

pub fn move_on_if_done(game: &mut Expedition, tick: &mut Tick) {
    // This is the last thing in a tick, so that tick counts as played.
    let now = tick.now() + 1;
    let is_time_up = ticks_left(game, now) == 0;
    let player_moves_on = game.player.is_some() && game.controls.pressed_move_on;
    game.phase = match game.phase {
        _ if now >= MOST_TICKS => Phase::Over,
        Phase::Tries if is_time_up || have_finished_trying(game) => Phase::Practice,
        Phase::Practice if is_time_up => end_practice(game, now, tick.out),
        Phase::Changes if is_time_up || player_moves_on => Phase::Over,
        _ => return,
    };
    game.phase_began = now;
}

/// A player may give up the rest of their tries, once they have had one.
fn have_finished_trying(game: &Expedition) -> bool {
    match &game.player {
        Some(player) => {
            player.tries >= game.params.tries || (player.tries > 0 && game.controls.pressed_move_on)
        }
        None => game.bots.iter().all(|bot| bot.learner.has_had_its_tries(&game.params)),
    }
}

/// Fixes the scores, and returns the phase that follows.
fn end_practice(game: &mut Expedition, now: u32, out: &mut Output) -> Phase {
    for bot in &mut game.bots {
        bot.final_score = Some(bot.score(&game.cave, &game.params));
    }
    if game.player.is_some() {
        game.controls.cursor = BOARD / 2.0;
        Phase::Changes
    } else if game.params.exit_moves && game.cave.has_way_out {
        let new_exit = changes::place_for_new_exit(&game.cave);
        changes::change_part(game, Part::Chamber(new_exit), now, out);
        Phase::Changes
    } else {
        Phase::Over
    }
}
