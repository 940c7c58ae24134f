//! The bots. All sense the same way and steer the same way: they differ only in how they choose.

mod board;
mod doing;
mod explain;
mod fsm;
mod headway;
mod influence;
mod leaves;
mod moves;
mod senses;
mod tree;

pub use doing::Doing;
pub use leaves::LEAVES;

use super::rules::{Rules, Urges};
use super::seats::{Kind, Seat, Whole};
use super::sim::Agar;
use crate::mind::brain::{BrainFile, Logic, Progress, Runnable};
use crate::mind::decisions::Decisions;
use crate::mind::thought::Panel;
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::{AgentId, Output, Random, Setup};
use board::Board;
use leaves::Leaf;
use std::sync::Arc;

/// A brain file made ready to run, which all its bots share.
#[derive(Clone)]
pub struct Design {
    pub file: Arc<BrainFile>,
    pub logic: Arc<Runnable<Leaf>>,
    urges: Urges,
    /// For when it stands in for a player.
    stand_in_urges: Urges,
}

impl Design {
    /// One for each of the set-up's brains. Logic that has not changed is taken from `old`.
    pub fn all(setup: &Setup, rules: &Rules, old: &[Self]) -> Arc<[Self]> {
        let design = |(index, file): (usize, &Arc<BrainFile>)| {
            let params = file.params(&setup.params);
            let logic = match old.get(index).filter(|old| old.file.logic == file.logic) {
                Some(old) => Arc::clone(&old.logic),
                None => Arc::new(Runnable::new(&file.logic, LEAVES, Leaf::at)),
            };
            let urges = |sight| match file.logic {
                Logic::Tree(_) => Urges::of_tree(&params, sight),
                _ => Urges::of_machine(&params, sight),
            };
            let stand_in_urges = urges(rules.for_a_stand_in().sight);
            Self { file: Arc::clone(file), logic, urges: urges(rules.sight), stand_in_urges }
        };
        setup.brains.iter().enumerate().map(design).collect()
    }
}

/// The part of a brain that chooses.
#[derive(Clone, Debug)]
enum Mind {
    Drifter,
    /// Follows the design at this place in the round's list.
    Designed(usize, Progress<Leaf>),
    Influence(Box<influence::MapReader>),
}

#[derive(Clone, Debug)]
pub struct Brain {
    mind: Mind,
    board: Board,
    decisions: Decisions,
}

/// One bot during one tick: its blackboard, its own body, and the rules that everyone knows.
struct Bot<'a> {
    board: &'a mut Board,
    me: Whole,
    rules: &'a Rules,
    rng: &'a mut Random,
    tick: u32,
    intent: Intent,
    has_steered: bool,
}

impl Brain {
    pub fn new(kind: Kind, rules: &Rules, designs: &[Design]) -> Self {
        let mind = match kind.design(designs) {
            Some(design) => Mind::Designed(design, Progress::default()),
            None if kind == Kind::Influence => {
                Mind::Influence(influence::MapReader::new(rules).into())
            }
            None => Mind::Drifter,
        };
        Self { mind, board: Board::default(), decisions: Decisions::default() }
    }

    /// Forgets the last life, apart from the record of its decisions.
    pub fn start_afresh(&mut self, kind: Kind, rules: &Rules, designs: &[Design]) {
        let decisions = std::mem::take(&mut self.decisions);
        *self = Self { decisions, ..Self::new(kind, rules, designs) };
    }

    /// Drops only what no longer fits: its place in logic that has changed, or a map of the wrong size.
    pub fn adapt(&mut self, rules: &Rules, [old, new]: [&[Design]; 2]) {
        let same = |index: usize| {
            new.get(index).is_some_and(|new| Arc::ptr_eq(&new.logic, &old[index].logic))
        };
        match &mut self.mind {
            Mind::Designed(index, progress) if *index < old.len() && !same(*index) => {
                (*progress, self.board.meal) = (Progress::default(), None);
            }
            Mind::Influence(reader) => reader.resize(rules),
            _ => {}
        }
    }

    pub fn doing(&self) -> Doing {
        self.board.doing.unwrap_or_default()
    }

    /// Whom it is hunting, if anyone.
    pub fn quarry(&self) -> Option<AgentId> {
        self.board.quarry()
    }

    pub fn heap_bytes(&self, designs: &[Design]) -> usize {
        let mind = match &self.mind {
            Mind::Drifter => 0,
            Mind::Designed(index, _) => designs.get(*index).map_or(0, |d| d.logic.progress_bytes()),
            Mind::Influence(reader) => reader.bytes(),
        };
        mind + self.board.heap_bytes() + self.decisions.heap_bytes()
    }

    fn record(&mut self, before: Option<Doing>, tick: u32) {
        if before != self.board.doing {
            self.decisions.push(self.doing().decided(tick, before, &self.board));
        }
    }
}

impl Agar {
    /// Gives every seat its intent for this tick: from whoever holds it, or else from its brain.
    pub(super) fn decide(&mut self, input: &Input, out: &mut Output) {
        for index in 0..self.seats.len() {
            let (seat, id) = (&mut self.seats[index], index as AgentId);
            let is_player = seat.kind == Kind::Player;
            let held =
                input.holder(id, is_player.then_some(index)).map(|player| input.players[player]);
            seat.held = held.is_some();
            // A brain goes on thinking under a person's hand, to show what it would have done.
            let wish = self.think(id, out);
            if is_player && index == 0 {
                out.advice = wish;
            }
            self.seats[index].intent = held.or(wish).unwrap_or_default();
        }
    }

    fn think(&mut self, id: AgentId, out: &mut Output) -> Option<Intent> {
        let (Seat { kind, whole, .. }, tick) = (&self.seats[id as usize], self.tick);
        let (kind, me) = (*kind, (*whole)?);
        let stand_in_rules = (kind == Kind::Player).then(|| self.rules.for_a_stand_in());
        let rules = stand_in_rules.as_ref().unwrap_or(&self.rules);
        if kind != Kind::Drifter {
            // The senses are taken out for a moment, so that they can look at the other seats.
            let mut senses = std::mem::take(&mut self.seats[id as usize].brain.board.senses);
            let is_protected = |other: AgentId| self.seats[other as usize].is_protected();
            senses.update(id, &me, rules, &self.index, &self.pellets, tick, is_protected);
            self.seats[id as usize].brain.board.senses = senses;
        }
        let brain = &mut self.seats[id as usize].brain;
        let (before, watched) = (brain.board.doing, out.watch == Some(id));
        let (board, rng, intent) = (&mut brain.board, &mut self.rng, Intent::default());
        let mut bot = Bot { board, me, rules, rng, tick, intent, has_steered: false };
        let panel = match &mut brain.mind {
            Mind::Drifter => {
                bot.drift();
                watched.then_some(Panel::Note(explain::DRIFTER_NOTE))
            }
            Mind::Designed(index, progress) => {
                let design = &self.designs[*index];
                bot.appraise(if kind == Kind::Player {
                    &design.stand_in_urges
                } else {
                    &design.urges
                });
                design.logic.tick(progress, &mut bot, tick, watched)
            }
            Mind::Influence(reader) => reader.think(&mut bot, watched),
        };
        if !bot.has_steered {
            bot.idle();
        }
        let intent =
            Intent { movement: Stick::new(bot.intent.movement.get() * rules.effort), ..bot.intent };
        brain.record(before, tick);
        if let Some(panel) = panel {
            out.thought = explain::thought(self, id, intent, panel);
        }
        Some(intent)
    }
}
