//! The contestants. A seat outlives its cells: it keeps its id, its brain and its record.

use super::brain::{Brain, Design, Senses};
use super::components::Body;
use super::game::CellArena;
use super::params::Skill;
use super::rules::{DRIFTER_RESPAWN_TICKS, PROTECTION_TICKS, RESPAWN_TICKS, Rules};
use super::{DRIFTER, FSM, INFLUENCE, TREE};
use crate::common::identity::Identity;
use crate::sim::input::{Intent, Stick};
use crate::sim::{AgentId, Settings};
use glam::Vec2;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Kind {
    Player,
    Fsm,
    Tree,
    Influence,
    /// Follows a brain file that the user brought, counted from 0.
    Guest(u8),
    Drifter,
}

impl Kind {
    pub fn identity(self, designs: &[Design]) -> Identity {
        match self {
            Self::Player => Identity::PLAYER,
            Self::Fsm => FSM,
            Self::Tree => TREE,
            Self::Influence => INFLUENCE,
            Self::Drifter => DRIFTER,
            Self::Guest(number) => {
                let design = self.design(designs).expect("a guest has a brain file");
                designs[design].file.identity(number)
            }
        }
    }

    /// Which of `designs` it follows. Our tree stands in for a player who has left their seat.
    pub fn design(self, designs: &[Design]) -> Option<usize> {
        let named = |who: Identity| designs.iter().position(|design| design.file.name == who.kind);
        match self {
            Self::Fsm => named(FSM),
            Self::Tree | Self::Player => named(TREE),
            Self::Guest(number) => {
                let mut guests = (0..designs.len()).filter(|&index| !designs[index].file.shipped);
                guests.nth(number.into())
            }
            Self::Influence | Self::Drifter => None,
        }
    }
}

/// All of one contestant's cells, summed up.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Cells {
    /// A bot sees and steers from this one.
    pub biggest: Body,
    pub count: u32,
    pub total_mass: f32,
    pub centre_of_mass: Vec2,
}

/// How a contestant has done in the round so far.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Record {
    /// How many contestants it has finished off.
    pub meals: u32,
    pub deaths: u32,
    /// Its mass, added up over the ticks that it has been in play.
    mass_sum: f64,
    ticks_in_play: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Seat {
    /// Players have the first seats, in order.
    pub kind: Kind,
    pub who: Identity,
    /// Whether a person had its controls in the last tick.
    pub is_held: bool,
    /// Whether tuning has taken it out of the round.
    pub is_retired: bool,
    /// `None` while it waits to respawn.
    pub cells: Option<Cells>,
    /// `None` until it first looks round in a life.
    pub senses: Option<Senses>,
    pub brain: Brain,
    pub intent: Intent,
    /// Whether the split button was down a tick ago. Holding it splits only once.
    pub was_splitting: bool,
    pub can_eject_at: u32,
    pub respawn_at: u32,
    /// How much longer it can neither eat another cell nor be eaten.
    pub protection_ticks: u32,
    pub record: Record,
}

impl Seat {
    pub fn new(kind: Kind, rules: &Rules, designs: &[Design]) -> Self {
        Self {
            kind,
            who: kind.identity(designs),
            is_held: kind == Kind::Player,
            is_retired: false,
            cells: None,
            senses: None,
            brain: Brain::new(kind, rules, designs),
            intent: Intent::default(),
            was_splitting: false,
            can_eject_at: 0,
            respawn_at: 0,
            protection_ticks: 0,
            record: Record::default(),
        }
    }

    /// The player whose own seat this is, given its id.
    pub fn player(&self, id: AgentId) -> Option<usize> {
        (self.kind == Kind::Player).then_some(id as usize)
    }

    pub fn skill(&self, rules: &Rules) -> Skill {
        if self.kind == Kind::Player { Skill::STAND_IN } else { rules.skill }
    }

    pub fn mass(&self) -> f32 {
        self.cells.map_or(0.0, |cells| cells.total_mass)
    }

    pub fn is_protected(&self) -> bool {
        self.protection_ticks > 0
    }

    /// Someone who has not found the controls yet keeps their protection for longer.
    pub fn count_down_protection(&mut self) {
        if self.intent.movement != Stick::default() {
            self.protection_ticks = self.protection_ticks.min(PROTECTION_TICKS);
        }
        self.protection_ticks = self.protection_ticks.saturating_sub(1);
    }

    pub fn record_mass(&mut self) {
        if let Some(cells) = &self.cells {
            self.record.mass_sum += f64::from(cells.total_mass);
            self.record.ticks_in_play += 1;
        }
    }

    /// Time spent waiting to respawn is left out. Drifters wait longer, and counting that as no
    /// mass would flatter the bots that are measured against them.
    pub fn mean_mass(&self) -> f64 {
        match self.record.ticks_in_play {
            0 => f64::from(self.mass()),
            ticks => self.record.mass_sum / f64::from(ticks),
        }
    }

    pub fn lose_life(&mut self, now: u32) {
        let wait = if self.kind == Kind::Drifter { DRIFTER_RESPAWN_TICKS } else { RESPAWN_TICKS };
        self.respawn_at = now + wait;
        self.cells = None;
        self.record.deaths += 1;
    }

    pub fn heap_bytes(&self, designs: &[Design]) -> usize {
        self.brain.heap_bytes(designs) + self.senses.as_ref().map_or(0, Senses::heap_bytes)
    }
}

/// The seats at the start of a round.
pub fn all(settings: &Settings<CellArena>, rules: &Rules, designs: &[Design]) -> Vec<Seat> {
    let players = settings.setup.players;
    let mut seats: Vec<Seat> =
        roster(settings).into_iter().map(|kind| Seat::new(kind, rules, designs)).collect();
    for (number, seat) in seats[..players].iter_mut().enumerate() {
        seat.who = Identity::player(number, players);
    }
    seats
}

/// Who should be in the round: the players, then the kinds of mind taking turns, then the drifters.
pub fn roster(settings: &Settings<CellArena>) -> Vec<Kind> {
    let params = &settings.params;
    let mut minds = vec![
        (Kind::Fsm, params.fsm),
        (Kind::Tree, params.tree),
        (Kind::Influence, params.influence),
    ];
    for number in 0..settings.setup.guests().count() as u8 {
        minds.push((Kind::Guest(number), params.guests));
    }

    let mut kinds = vec![Kind::Player; settings.setup.players];
    let turns = minds.iter().map(|&(_, count)| count).max().unwrap_or(0);
    for turn in 0..turns {
        for &(kind, count) in &minds {
            if turn < count {
                kinds.push(kind);
            }
        }
    }
    kinds.extend(std::iter::repeat_n(Kind::Drifter, params.drifters as usize));
    kinds
}
