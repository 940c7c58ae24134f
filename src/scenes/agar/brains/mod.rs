//! The bots. All sense the same way and steer the same way: they differ only in how they choose.

mod board;
mod explain;
mod fsm;
mod headway;
mod influence;
mod moves;
mod senses;
mod tree;

use super::rules::Rules;
use super::seats::{Kind, Whole};
use super::sim::Agar;
use crate::ai::tree::Memory;
use crate::sim::input::{Input, Intent};
use crate::sim::thought::{Decision, Panel, Tone};
use crate::sim::{AgentId, Output, Random, ticks};
use board::Board;
use std::collections::VecDeque;

/// How long a bot keeps its past decisions for the X-ray.
const HISTORY_TICKS: u32 = ticks(20.0);

/// The tree and the state machine, which all bots of a kind share.
pub struct Designs {
    machine: fsm::Design,
    tree: tree::Design,
}

impl Designs {
    pub fn new() -> Self {
        Self { machine: fsm::design(), tree: tree::design() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Doing {
    #[default]
    Wander,
    SeekFood,
    Pursue,
    Evade,
}

impl Doing {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wander => "wander",
            Self::SeekFood => "seek_food",
            Self::Pursue => "pursue",
            Self::Evade => "evade",
        }
    }

    fn decided(self, tick: u32, after: Option<Self>) -> Decision {
        let (label, tone, cause) = match self {
            Self::Wander => ("Wander", Tone::Quiet, "saw nothing"),
            Self::SeekFood => ("Eat", Tone::Food, "saw food"),
            Self::Pursue => ("Hunt", Tone::Own, "saw prey"),
            Self::Evade => ("Evade", Tone::Danger, "saw a threat"),
        };
        let cause = match (after, self) {
            (None, _) => "spawned",
            (Some(Self::Evade), _) => "got away",
            (Some(Self::Pursue), Self::Wander | Self::SeekFood) => "chase over",
            _ => cause,
        };
        Decision { tick, label, cause, tone }
    }
}

/// The part of a brain that chooses.
#[derive(Clone, Debug)]
enum Mind {
    Drifter,
    Fsm(fsm::Progress),
    /// Made on the first tick, from the shared tree.
    Tree(Option<Memory>),
    Influence(Box<influence::MapReader>),
}

#[derive(Clone, Debug)]
pub struct Brain {
    mind: Mind,
    board: Board,
    decisions: VecDeque<Decision>,
}

/// One bot during one tick: its blackboard, its own body, and the rules that everyone knows.
struct Bot<'a> {
    board: &'a mut Board,
    me: Whole,
    rules: &'a Rules,
    rng: &'a mut Random,
    tick: u32,
    intent: Intent,
}

impl Brain {
    /// `None` for a player.
    pub fn new(kind: Kind, rules: &Rules) -> Option<Self> {
        let mind = match kind {
            Kind::Player => return None,
            Kind::Drifter => Mind::Drifter,
            Kind::Fsm => Mind::Fsm(fsm::Progress::default()),
            Kind::Tree => Mind::Tree(None),
            Kind::Influence => Mind::Influence(Box::new(influence::MapReader::new(rules))),
        };
        Some(Self { mind, board: Board::default(), decisions: VecDeque::new() })
    }

    /// Forgets the last life, apart from the record of its decisions.
    pub fn start_afresh(&mut self, kind: Kind, rules: &Rules) {
        if let Some(fresh) = Self::new(kind, rules) {
            (self.mind, self.board) = (fresh.mind, fresh.board);
        }
    }

    pub fn doing(&self) -> Doing {
        self.board.doing.unwrap_or_default()
    }

    /// Whom it is hunting, if anyone.
    pub fn quarry(&self) -> Option<AgentId> {
        self.board.quarry()
    }

    fn record(&mut self, before: Option<Doing>, tick: u32) {
        if before != self.board.doing {
            self.decisions.push_back(self.doing().decided(tick, before));
            while self.decisions.get(1).is_some_and(|next| next.tick + HISTORY_TICKS < tick) {
                self.decisions.pop_front();
            }
        }
    }
}

impl Agar {
    /// Gives every seat its intent for this tick: a player's from `input`, a bot's from its brain.
    pub(super) fn decide(&mut self, input: &Input, out: &mut Output) {
        for id in 0..self.seats.len() {
            let seat = &mut self.seats[id];
            let Some(brain) = &mut seat.brain else {
                seat.intent = input.players[id];
                continue;
            };
            let Some(me) = seat.whole else {
                seat.intent = Intent::default();
                continue;
            };
            let (id, rules, tick, before) =
                (id as AgentId, &self.rules, self.tick, brain.board.doing);
            if seat.kind != Kind::Drifter {
                brain.board.senses.update(id, &me, rules, &self.index, &self.pellets, tick);
            }
            let (board, rng, intent) = (&mut brain.board, &mut self.rng, Intent::default());
            let mut bot = Bot { board, me, rules, rng, tick, intent };
            let watched = out.watch == Some(id);
            let panel = match &mut brain.mind {
                Mind::Drifter => {
                    bot.drift();
                    watched.then_some(Panel::Note(explain::DRIFTER_NOTE))
                }
                Mind::Fsm(progress) => {
                    fsm::think(&self.designs.machine, progress, &mut bot, watched)
                }
                Mind::Tree(memory) => tree::think(&self.designs.tree, memory, &mut bot, watched),
                Mind::Influence(reader) => reader.think(&mut bot, watched),
            };
            seat.intent = bot.intent;
            brain.record(before, tick);
            if let Some(panel) = panel {
                out.thought = explain::thought(self, id, panel);
            }
        }
    }
}
