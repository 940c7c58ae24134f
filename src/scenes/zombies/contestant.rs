//! A mind with its life: who gets to play, and the loop of sensing, thinking and acting.

use super::brain::bot::{Bot, Tuning};
use super::brain::{Action, Senses, outside, player};
use super::game::LastSurvivor;
use super::life::{DrivenZombie, Life};
use super::params::{Params, ShippedBot};
use super::systems::sight;
use super::town::Town;
use super::{GHOST, NAIVE, TREE};
use crate::common::identity::Identity;
use crate::mind::brain::BrainFile;
use crate::sim::input::{Hold, Input};
use crate::sim::outside::Act;
use crate::sim::{Clock, Output, Settings, Setup};
use glam::Vec2;
use serde::Serialize;

pub const SEATS: usize = 2;

#[derive(Clone, Serialize)]
pub enum Mind {
    Player {
        /// The bot that plays their seat while they are busy elsewhere.
        stand_in: Box<Bot>,
    },
    Bot {
        role: Role,
        bot: Box<Bot>,
    },
    /// A program, or someone's own Rust.
    Outside {
        who: Identity,
        /// The place that its last answer asked the way to.
        towards: Option<Vec2>,
    },
}

/// Which of a set-up's brains a bot runs.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Role {
    /// The brain file that someone has brought, or if there is none, the same as `Chosen`.
    Challenger,
    /// The shipped brain that the parameter `survivor` names.
    Chosen,
    /// The naive brain.
    Baseline,
}

/// The first two of those who want to play: a player, programs, a brain file, our bot, and the baseline.
pub fn choose_minds(settings: &Settings<LastSurvivor>) -> Vec<Mind> {
    let setup = settings.setup;
    let new_bot = |role: Role| Box::new(Bot::new(role.tuning(settings), setup.seed));
    let mut minds = Vec::new();
    if setup.players > 0 {
        minds.push(Mind::Player { stand_in: new_bot(Role::Chosen) });
    }
    let programs = setup.guests().filter(|(_, guest)| guest.is_outside());
    // A brain file has the first of the guests' badges.
    let first_badge = u8::from(brain_file(setup).is_some());
    for ((_, program), badge) in programs.zip(first_badge..) {
        minds.push(Mind::Outside { who: program.identity(badge), towards: None });
    }
    let mut roles = vec![Role::Challenger];
    if brain_file(setup).is_some() {
        roles.push(Role::Chosen);
    }
    if settings.params.survivor != ShippedBot::Naive {
        roles.push(Role::Baseline);
    }
    minds.truncate(SEATS);
    roles.truncate(SEATS - minds.len());
    minds.extend(roles.into_iter().map(|role| Mind::Bot { role, bot: new_bot(role) }));
    minds
}

/// The one that someone has brought, with its place among the set-up's brains.
fn brain_file(setup: &Setup) -> Option<(usize, &BrainFile)> {
    setup.guests().find(|(_, guest)| !guest.is_outside())
}

impl Role {
    fn tuning(self, settings: &Settings<LastSurvivor>) -> Tuning {
        let tuning = |who, index: usize| {
            let file = &settings.setup.brains[index];
            Tuning::new(who, file, &settings.params_for(file))
        };
        if self == Self::Challenger
            && let Some((index, guest)) = brain_file(settings.setup)
        {
            return tuning(guest.identity(0), index);
        }
        match (self, settings.params.survivor) {
            // Tuning can give its rival the naive brain too, and the two need different names.
            (Self::Baseline, ShippedBot::Naive) => tuning(GHOST, ShippedBot::Naive as usize),
            (Self::Baseline, _) | (_, ShippedBot::Naive) => {
                tuning(NAIVE, ShippedBot::Naive as usize)
            }
            (_, ShippedBot::Tree) => tuning(TREE, ShippedBot::Tree as usize),
        }
    }
}

impl Mind {
    pub fn retune(&mut self, settings: &Settings<LastSurvivor>) {
        match self {
            Self::Player { stand_in } => stand_in.retune(Role::Chosen.tuning(settings)),
            Self::Bot { role, bot } => bot.retune(role.tuning(settings)),
            Self::Outside { .. } => {}
        }
    }

    /// What it would do. If it `is_watched`, it explains itself to `out`.
    fn decide(
        &mut self,
        senses: &Senses,
        answer: Act,
        is_watched: bool,
        out: &mut Output,
    ) -> Action {
        match self {
            Self::Player { stand_in } => stand_in.think(senses, false).action,
            Self::Bot { bot, .. } => {
                let choice = bot.think(senses, is_watched);
                if choice.thought.is_some() {
                    out.thought = choice.thought;
                }
                choice.action
            }
            Self::Outside { towards, .. } => {
                *towards = outside::destination_of(answer);
                outside::action_of(answer)
            }
        }
    }
}

#[derive(Clone, Serialize)]
pub struct Contestant {
    pub mind: Mind,
    pub life: Life,
    /// Whether a person drove it in the last tick.
    pub is_held: bool,
    /// Whether its program has failed, which ends its life where it stands.
    has_forfeited: bool,
}

impl Contestant {
    pub fn new(mind: Mind, life: Life) -> Self {
        Self { mind, life, is_held: false, has_forfeited: false }
    }

    /// Senses, thinks and acts, once.
    pub fn step(&mut self, input: &Input, town: &Town, params: &Params, out: &mut Output) {
        let id = self.life.id;
        let mut forfeits = input.replies.iter().flat_map(|replies| &replies.forfeits);
        if forfeits.any(|forfeit| forfeit.agent == id) {
            self.has_forfeited = true;
            return;
        }
        let senses = sight::sense(&self.life, town, params);
        // A mind thinks on while a person drives, so that its memory keeps up.
        let mut action = self.mind.decide(&senses, input.act_of(id), out.watch == Some(id), out);
        if let Some(player) = self.player() {
            out.advice = Some(player::intent_for(&senses, action));
            self.life.driven_zombie = match input.holds[player] {
                Hold::Bot(id) => {
                    Some(DrivenZombie { id, push: input.players[player].movement.get() })
                }
                Hold::Own | Hold::Nothing => None,
            };
        }
        let holder = input.holder(id, self.player());
        self.is_held = holder.is_some();
        if let Some(holder) = holder {
            action = player::action(&senses, input.players[holder]);
        }
        self.life.step(&senses, action, town, params, out);
    }

    pub fn who(&self) -> Identity {
        match &self.mind {
            Mind::Player { .. } => Identity::PLAYER,
            Mind::Bot { bot, .. } => bot.tuning.who,
            Mind::Outside { who, .. } => *who,
        }
    }

    pub fn is_players(&self) -> bool {
        matches!(self.mind, Mind::Player { .. })
    }

    /// The player whose seat this is. The scene has room for only the first.
    pub fn player(&self) -> Option<usize> {
        self.is_players().then_some(0)
    }

    /// Whether it has died, forfeited, or lived for the whole length of the round.
    pub fn is_done(&self, clock: Clock) -> bool {
        let has_lasted = clock.limit.is_some_and(|limit| self.life.tick >= limit);
        has_lasted || self.life.fate.is_some() || self.has_forfeited
    }

    /// At least the memory that a clone takes.
    pub fn bytes(&self) -> usize {
        let mind = match &self.mind {
            Mind::Player { stand_in: bot } | Mind::Bot { bot, .. } => {
                size_of::<Bot>() + bot.heap_bytes()
            }
            Mind::Outside { .. } => 0,
        };

        size_of::<Self>() + self.life.world.bytes() + mind
    }
}
