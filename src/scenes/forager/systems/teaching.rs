//! A person's praise and scolding, which the learner takes like any other reward.

use crate::scenes::forager::brain::Reward;
use crate::scenes::forager::game::Forager;
use crate::scenes::forager::twin::Twin;
use crate::sim::Tick;
use serde::Serialize;

const PRAISE_REWARD: f32 = 1.0;
const SCOLDING_REWARD: f32 = -1.0;

/// Which of the player's buttons are down.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Buttons {
    praise: bool,
    scold: bool,
}

/// A button counts once, as it goes down.
pub fn teach(game: &mut Forager, tick: &Tick) {
    let player = tick.input.players[0];
    let before = game.buttons;
    game.buttons = Buttons { praise: player.a, scold: player.b };
    if game.buttons.praise && !before.praise {
        give(game, PRAISE_REWARD, "praise", tick);
    }
    if game.buttons.scold && !before.scold {
        give(game, SCOLDING_REWARD, "scolding", tick);
    }
}

fn give(game: &mut Forager, amount: f32, cause: &'static str, tick: &Tick) {
    // Someone who is only watching cannot teach.
    if !game.field.creatures().any(|creature| creature.seat.is_held) {
        return;
    }
    if game.twin.is_none() {
        game.twin = Some(Twin::split_from(&game.field, tick.rng));
    }
    game.field.learner_mut().reward(Reward { amount, cause, tick: tick.now() });
}
