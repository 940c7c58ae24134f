//! What every scene shares. Nothing here knows of the window.

pub mod brain;
pub mod checklist;
pub mod cursor;
pub mod decisions;
pub mod document;
pub mod entrant;
pub mod error;
pub mod hash;
pub mod input;
pub mod level;
pub mod metric;
pub mod model_player;
mod nesting;
pub mod params;

pub mod report;
pub mod script;
pub mod slips;
pub mod stats;
pub mod terrain;
pub mod text;
pub mod thought;
pub mod timeline;
pub mod tournament;
pub mod words;
pub mod world;

use brain::BrainFile;
use glam::{Vec2, Vec3};
use input::{Input, Intent};
use params::Params;
use report::{Identity, Report, Standing};
use std::any::Any;
use std::sync::Arc;
use thought::{Thought, Tone};

pub const TICKS_PER_SECOND: u32 = 60;
/// Seconds in a tick.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The generator for all simulations. Unlike rand's defaults, it is the same on every platform.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The nearest whole number of ticks.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

pub fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// The short turn from one way to another. It is 0 if either is zero.
pub fn angle(from: Vec2, to: Vec2) -> f32 {
    libm::atan2f(from.perp_dot(to), from.dot(to) + 0.0)
}

/// A round's length after tuning. It still has a few seconds to run, so that a slider cannot end it.
pub fn shortened(length: u32, wanted: u32, now: u32) -> u32 {
    wanted.max(length.min(now + ticks(5.0)))
}

/// A scene's rules: deterministic, cloneable, and changed only by `step` and `retune`.
pub trait Sim: Any {
    /// Advances one tick. Does nothing once the round has finished.
    fn step(&mut self, input: &Input, out: &mut Output);
    /// Carries on under other parameters or brains. The seed and the players stay as they were.
    fn retune(&mut self, setup: &Setup);
    /// How many ticks have been played.
    fn tick(&self) -> u32;
    /// The round's length in ticks, unless it is endless.
    fn length(&self) -> Option<u32>;
    fn finished(&self) -> bool;
    /// What went wrong with an entrant or a brain, if that is why it has finished.
    fn failure(&self) -> Option<&str> {
        None
    }
    /// Whether a tick is so cheap, and what it shows so slow, that time may run up to 100 times as fast.
    fn can_hurry(&self) -> bool {
        false
    }
    /// What has been made in the round that can be saved: a map, or a learner's weights.
    fn creation(&self) -> Option<Creation> {
        None
    }
    /// How far that has got. It is cheap, so it says when `creation` is worth asking for.
    fn revision(&self) -> Revision {
        Revision::default()
    }
    /// How many ticks a contestant has played, where each has a run of its own.
    fn tick_of(&self, _who: Identity) -> u32 {
        self.tick()
    }
    /// What the winner has more of, in a scene where level scores are not a draw.
    fn tie_break(&self) -> Option<&'static str> {
        None
    }
    /// Whether a place is inside the world.
    #[cfg(test)]
    fn contains(&self, position: Vec3) -> bool;
    /// Who an agent is, even while it is out of play.
    fn who(&self, id: AgentId) -> Option<Identity>;
    /// Those in play who can be picked, in order of id. In a vast crowd, that is only some.
    fn agents(&self) -> Vec<Agent>;
    /// All who are in play, for traces.
    fn everyone(&self) -> Vec<Agent> {
        self.agents()
    }
    /// The bot that best shows what the scene is about, if one does.
    fn favourite(&self) -> Option<AgentId> {
        None
    }
    /// The leader first.
    fn standings(&self) -> Vec<Standing>;
    /// What the players have scored, or the best of them, if there are any.
    fn player_score(&self) -> Option<f32> {
        self.standings().iter().find(|standing| standing.who.is_player()).map(|you| you.score)
    }
    fn report(&self) -> Report;
    fn hash(&self) -> u64;
    /// A copy that, given the same inputs, continues exactly as this one would.
    fn fork(&self) -> Box<dyn Sim>;
    /// At least the memory that a fork takes, and not much more. History is budgeted by it.
    fn bytes(&self) -> usize;
}

/// Something that a person has made.
#[derive(Clone, Debug, PartialEq)]
pub struct Creation {
    /// If not, it is a map.
    pub is_weights: bool,
    /// As a level file.
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    /// How many times it has been started afresh.
    pub restarts: u32,
    /// It grows with the work put in since then. At 0 there is nothing to lose.
    pub changes: u32,
}

/// Everything that decides a round, apart from its inputs.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub params: Params,
    /// The scene's own, and then any guests.
    pub brains: Vec<Arc<BrainFile>>,
    pub entrant: Option<entrant::Entrant>,
    /// The level's.
    pub mode: usize,
    pub terrain: terrain::Terrain,
    /// How often a person has wiped what the bots had learned.
    pub wipes: u32,
    pub seed: u64,
    /// How many seats people hold. With none, the bots have the round to themselves.
    pub players: usize,
}

impl Setup {
    pub fn guests(&self) -> impl Iterator<Item = (usize, &BrainFile)> {
        self.brains.iter().map(|brain| &**brain).enumerate().filter(|(_, brain)| !brain.shipped)
    }

    /// Whether a round would go the same under both.
    fn plays_like(&self, other: &Self) -> bool {
        self.params.plays_like(&other.params)
            && *self == Self { params: self.params.clone(), ..other.clone() }
    }

    /// About how much memory it takes, with what a round builds from it.
    fn bytes(&self) -> usize {
        1024 + self.brains.iter().map(|brain| brain.bytes()).sum::<usize>()
    }
}

/// Room to work in, or something that can be worked out again. A fork does not copy it.
#[derive(Default)]
pub struct Scratch<T>(pub T);

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// Stays with an agent for the whole round, through death and respawn.
pub type AgentId = u32;

/// A player or bot, as selection and traces see it.
#[derive(Clone, Debug, PartialEq)]
pub struct Agent {
    pub id: AgentId,
    pub who: Identity,
    /// The player, counted from 0, whose own seat this is.
    pub player: Option<usize>,
    /// In a flat scene, `z` is zero.
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
    pub doing: &'static str,
    pub tone: Tone,
}

/// Something that happened, for particles, rumble and charts to answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub what: Happening,
    pub agent: AgentId,
    pub position: Vec3,
    /// Who did it, for a hurt that somebody did.
    pub culprit: Option<AgentId>,
    /// How big it was, in the scene's unit of score.
    pub amount: f32,
}

impl Event {
    /// Whoever came off worse.
    pub fn victim(&self) -> Option<AgentId> {
        match self.what {
            Happening::Caught { victim, .. } => Some(victim),
            Happening::Hurt(_) | Happening::Perished(_) => Some(self.agent),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Spawned,
    Collected,
    /// The agent threw or fired something.
    Launched,
    /// What it threw or fired ran into the scenery.
    Blocked,
    /// Something went wrong for the agent, or it raised an alarm. The words follow its name: `got bitten`.
    Hurt(&'static str),
    /// An accident was the end of the agent. The words follow its name: `crashed`.
    Perished(&'static str),
    /// The agent got the better of `victim`, who is `out` if that was the end of them.
    Caught {
        victim: AgentId,
        out: bool,
    },
}

/// What a tick tells the world outside it.
#[derive(Debug, Default)]
pub struct Output {
    pub events: Vec<Event>,
    /// The bot whose thought is wanted. Asking must not change the simulation.
    pub watch: Option<AgentId>,
    pub thought: Option<Thought>,
    /// The text of a level file that a player has asked to save.
    pub level: Option<String>,
    /// In a scene that is steered: what its own bot would have done with the first player's controls.
    pub advice: Option<Intent>,
}

impl Output {
    pub fn watching(watch: Option<AgentId>) -> Self {
        Self { watch, ..Self::default() }
    }

    pub fn emit(&mut self, what: Happening, agent: AgentId, position: Vec2, amount: f32) {
        self.emit_in_space(what, agent, position.extend(0.0), amount);
    }

    pub fn emit_in_space(&mut self, what: Happening, agent: AgentId, position: Vec3, amount: f32) {
        self.events.push(Event { what, agent, position, culprit: None, amount });
    }

    /// Names the culprit of the event that has just been emitted.
    pub fn blame(&mut self, culprit: AgentId) {
        if let Some(event) = self.events.last_mut() {
            event.culprit = Some(culprit);
        }
    }
}
