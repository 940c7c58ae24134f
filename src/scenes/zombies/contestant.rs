//! A mind with its run.

use super::bot::{Bot, Doctrine};
use super::life::Life;
use super::player;
use super::rules::Rules;
use super::town::Town;
use crate::common::identity::{Badge, Identity};
use crate::mind::entrant::{ENTRANT, Seat};
use crate::mind::thought::{Panel, Thought, Tone};
use crate::sim::input::{Hold, Input};
use crate::sim::{Agent, Output, Setup};
use crate::survivor::{Action, Senses};

pub const TREE: Identity =
    Identity { kind: "tree", label: "TREE", title: "Behaviour tree", badge: Badge::Triangle };
pub const NAIVE: Identity =
    Identity { kind: "naive", label: "NAIVE", title: "No memory", badge: Badge::Square };

const GHOST: Identity =
    Identity { kind: "ghost", label: "GHOST", title: "No memory either", badge: Badge::Hexagon };

/// Which brain of a set-up a bot runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A brain file if there is one, and else as the next.
    Challenger,
    /// The one that `survivor` names.
    Chosen,
    Baseline,
}

impl Role {
    pub fn doctrine(self, setup: &Setup) -> Doctrine {
        let guest = setup.guests().next().filter(|_| self == Self::Challenger);
        let own = if self == Self::Baseline { 1 } else { setup.params.count("survivor") as usize };
        let (who, index) = guest.map_or(([TREE, NAIVE][own], own), |it| (it.1.identity(0), it.0));
        // Tuning can give the challenger the baseline's brain too, and the two need different names.
        let is_twin = self == Self::Baseline && setup.params.count("survivor") == 1;
        Doctrine::new(if is_twin { GHOST } else { who }, &setup.brains[index], &setup.params)
    }
}

#[derive(Clone)]
pub enum Mind {
    /// With the bot that plays their seat while they are busy elsewhere.
    Player(Box<Bot>),
    Bot(Role, Box<Bot>),
    Entrant(Seat),
}

#[derive(Clone)]
pub struct Contestant {
    pub mind: Mind,
    pub life: Life,
    pub is_held: bool,
    /// What went wrong with an entrant, which ends its run.
    pub failure: Option<String>,
}

impl Contestant {
    pub fn who(&self) -> Identity {
        match &self.mind {
            Mind::Player(_) => Identity::PLAYER,
            Mind::Bot(_, bot) => bot.doctrine.who,
            Mind::Entrant(_) => ENTRANT,
        }
    }

    pub fn is_players(&self) -> bool {
        matches!(self.mind, Mind::Player(_))
    }

    pub fn is_done(&self, rules: &Rules) -> bool {
        let is_home = rules.round_ticks.is_some_and(|length| self.life.tick >= length);
        is_home || self.life.fate.is_some() || self.failure.is_some()
    }

    pub fn step(&mut self, input: &Input, town: &Town, rules: &Rules, out: &mut Output) {
        if self.is_done(rules) {
            return;
        }
        let (senses, id) = (self.life.senses(town, rules), self.life.id);
        let watched = out.watch == Some(id);
        // A mind thinks on while a player drives, so that its memory keeps up.
        let (wish, thought) = match &mut self.mind {
            Mind::Player(stand_in) => stand_in.think(&senses, false),
            Mind::Bot(_, bot) => bot.think(&senses, watched),
            Mind::Entrant(seat) => match seat.act(&senses, self.life.hash()) {
                Ok(action) => (action, watched.then(|| closed_book(&senses, action))),
                Err(cause) => return self.failure = Some(cause),
            },
        };
        out.thought = thought.or(out.thought.take());
        if self.is_players() {
            out.advice = Some(player::intent_for(&senses, wish));
            self.life.driven_zombie = match input.holds[0] {
                Hold::Bot(id) => Some((id, input.players[0].movement.get())),
                Hold::Own | Hold::Nothing => None,
            };
        }
        let holder = input.holder(id, self.is_players().then_some(0));
        let action = holder.map_or(wish, |holder| player::action(&senses, input.players[holder]));
        self.is_held = holder.is_some();
        self.life.step(&senses, action, town, rules, out);
    }

    pub fn agent(&self) -> Agent {
        let (doing, tone) = match &self.mind {
            _ if self.life.fate.is_some() => ("dead", Tone::Quiet),
            Mind::Bot(_, bot) | Mind::Player(bot) if !self.is_held => {
                (bot.doing.words().name, bot.doing.words().tone)
            }
            Mind::Entrant(_) if !self.is_held => ("survive", Tone::Own),
            _ => ("play", Tone::Player),
        };
        Agent {
            id: self.life.id,
            who: self.who(),
            player: self.is_players().then_some(0),
            position: self.life.position.extend(0.0),
            velocity: self.life.velocity.extend(0.0),
            radius: super::rules::RADIUS,
            doing,
            tone,
        }
    }
}

/// An entrant's mind cannot be opened, so this is what it was told and what it answered.
fn closed_book(senses: &Senses, action: Action) -> Thought {
    let pair = |way: glam::Vec2| format!("{:.1}, {:.1}", way.x, way.y);
    Thought {
        who: ENTRANT,
        origin: senses.position,
        sight: senses.view_range,
        headline: "Answering".into(),
        reason: "this mind is yours, so only you know why".into(),
        marks: Vec::new(),
        panel: Panel::Note("Below are what it can see, and its answer in this tick."),
        table: None,
        blackboard: vec![
            ("zombies", senses.zombies.len().to_string()),
            ("items", senses.items.len().to_string()),
            ("houses", senses.houses.len().to_string()),
            ("move", pair(action.movement)),
            ("face", pair(action.facing)),
            ("hands", action.hands.map_or("none".into(), |hands| format!("{hands:?}"))),
        ],
        decisions: Vec::new(),
    }
}
