//! The waves of Tag. Each brings a smarter hunter or runner than the last.

use super::casting::place_away_from;
use crate::scenes::steering::components::spawn_mover;
use crate::scenes::steering::game::Stage;
use crate::scenes::steering::roles::Role;
use crate::sim::world::World;
use crate::sim::{AgentId, Happening, Output, Random, ticks};
use hecs::Entity;

pub struct Wave {
    pub tick: u32,
    pub cast: &'static [Role],
    pub title: &'static str,
    pub words: &'static str,
}

pub const WAVES: [Wave; 4] = [
    Wave {
        tick: 0,
        cast: &[Role::Seeker, Role::Fleer],
        title: "THE SEEKER",
        words: "It heads for where you are. Catch the green fleer.",
    },
    Wave {
        tick: ticks(14.0),
        cast: &[Role::Pursuer, Role::Evader],
        title: "THE PURSUER",
        words: "It heads for where you will be. The new runner predicts you too.",
    },
    Wave {
        tick: ticks(32.0),
        cast: &[Role::Hider],
        title: "THE HIDER",
        words: "It keeps a rock between you and it.",
    },
    Wave {
        tick: ticks(44.0),
        cast: &[Role::Pack; 3],
        title: "THE PACK",
        words: "Three, who spread out to cut you off.",
    },
];

/// Brings on the wave that is due at tick `now`, if there is one.
pub fn send(
    world: &mut World,
    movers: &mut Vec<Entity>,
    stage: &Stage,
    now: u32,
    rng: &mut Random,
    out: &mut Output,
) {
    let Some(wave) = WAVES.iter().find(|wave| wave.tick == now) else { return };
    for &role in wave.cast {
        let place = place_away_from(world, |other| other == Role::Hero, &stage.field, rng);
        out.emit(Happening::Spawned, movers.len() as AgentId, place, 0.0);
        movers.push(spawn_mover(world, role, place, &stage.params, now));
    }
}
