//! A mind with its life: who gets to play, and the loop of sensing, thinking and acting.

use super::brain::bot::{Bot, Tuning};
use super::brain::{Action, Answer, Question, Senses, player};
use super::game::LastSurvivor;
use super::life::{DrivenZombie, Life};
use super::params::{Params, ShippedBot};
use super::systems::sight;
use super::town::Town;
use super::{GHOST, NAIVE, TREE, xray};
use crate::common::identity::Identity;
use crate::mind::entrant::{ENTRANT, Seat};
use crate::sim::hash::hash_of;
use crate::sim::input::{Hold, Input};
use crate::sim::{Clock, Output, Settings};
use glam::Vec2;
use serde::Serialize;

const SEATS: usize = 2;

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
    Entrant {
        #[serde(skip)]
        seat: Seat<Question, Answer>,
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

/// The first two of those who want to play: a player, an entrant, a brain file, our bot, and the baseline.
pub fn choose_minds(settings: &Settings<LastSurvivor>) -> Vec<Mind> {
    let setup = settings.setup;
    let new_bot = |role: Role| Box::new(Bot::new(role.tuning(settings), setup.seed));
    let mut minds = Vec::new();
    if setup.players > 0 {
        minds.push(Mind::Player { stand_in: new_bot(Role::Chosen) });
    }
    if let Some(entrant) = &setup.entrant {
        minds.push(Mind::Entrant { seat: entrant.seat(), towards: None });
    }
    let mut roles = vec![Role::Challenger];
    if setup.guests().next().is_some() {
        roles.push(Role::Chosen);
    }
    if settings.params.survivor != ShippedBot::Naive {
        roles.push(Role::Baseline);
    }
    roles.truncate(SEATS - minds.len());
    minds.extend(roles.into_iter().map(|role| Mind::Bot { role, bot: new_bot(role) }));
    minds
}

impl Role {
    fn tuning(self, settings: &Settings<LastSurvivor>) -> Tuning {
        let tuning = |who, index: usize| {
            let file = &settings.setup.brains[index];
            Tuning::new(who, file, &settings.params_for(file))
        };
        if self == Self::Challenger
            && let Some((index, guest)) = settings.setup.guests().next()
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
            Self::Entrant { .. } => {}
        }
    }

    /// What it would do, or what has gone wrong with it. If it `is_watched`, it explains itself to `out`.
    fn decide(
        &mut self,
        senses: &Senses,
        is_watched: bool,
        out: &mut Output,
    ) -> Result<Action, String> {
        match self {
            Self::Player { stand_in } => Ok(stand_in.think(senses, false).action),
            Self::Bot { bot, .. } => {
                let choice = bot.think(senses, is_watched);
                if choice.thought.is_some() {
                    out.thought = choice.thought;
                }
                Ok(choice.action)
            }
            Self::Entrant { seat, towards } => {
                let next_point = towards.map(|place| senses.next_point(place));
                let question = Question { senses: senses.clone(), next_point };
                let answer = seat.act(senses.tick, &question, hash_of(senses))?;
                *towards = answer.towards;
                if is_watched {
                    out.thought = Some(xray::explain_entrant(senses, answer.action));
                }
                Ok(answer.action)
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
    /// What went wrong with an entrant, which ends the round.
    pub failure: Option<String>,
}

impl Contestant {
    pub fn new(mind: Mind, life: Life) -> Self {
        Self { mind, life, is_held: false, failure: None }
    }

    /// Senses, thinks and acts, once.
    pub fn step(&mut self, input: &Input, town: &Town, params: &Params, out: &mut Output) {
        let id = self.life.id;
        let senses = sight::sense(&self.life, town, params);
        // A mind thinks on while a person drives, so that its memory keeps up.
        let mut action = match self.mind.decide(&senses, out.watch == Some(id), out) {
            Ok(action) => action,
            Err(cause) => {
                self.failure = Some(cause);
                return;
            }
        };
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
            Mind::Entrant { .. } => ENTRANT,
        }
    }

    pub fn is_players(&self) -> bool {
        matches!(self.mind, Mind::Player { .. })
    }

    /// The player whose seat this is. The scene has room for only the first.
    pub fn player(&self) -> Option<usize> {
        self.is_players().then_some(0)
    }

    /// Whether it has died, failed, or lived for the whole length of the round.
    pub fn is_done(&self, clock: Clock) -> bool {
        let has_lasted = clock.limit.is_some_and(|limit| self.life.tick >= limit);
        has_lasted || self.life.fate.is_some() || self.failure.is_some()
    }

    /// At least the memory that a clone takes.
    pub fn bytes(&self) -> usize {
        let mind = match &self.mind {
            Mind::Player { stand_in: bot } | Mind::Bot { bot, .. } => {
                size_of::<Bot>() + bot.heap_bytes()
            }
            Mind::Entrant { .. } => 0,
        };
        let failure = self.failure.as_ref().map_or(0, String::len);
        size_of::<Self>() + self.life.world.bytes() + mind + failure
    }
}
