//! The rules that are particular to one scene.

use super::input::Input;
use super::level::LevelData;
use super::metric::{Metric, Owner};
use super::outside::{Control, GAMEPAD};
use super::report::Standing;
use super::{Agent, AgentId, Clock, Output, Random, Settings};
use crate::common::identity::Identity;
use crate::common::typed_params::TypedParams;
use crate::mind::trace::Trace;
use serde::{Serialize, Serializer};
use std::ops::{Deref, DerefMut};

/// A scene's rules and state. It is deterministic, and only `step` and `retune` change it.
///
/// Cloning a game forks it, and serialising it gives its hash. So both are derived, and a new field
/// is covered unless it says otherwise. A field is `#[serde(skip)]` only if it comes from the set-up,
/// can be worked out again from the other fields, or is kept only to be shown.
pub trait Game: Clone + Send + Serialize + 'static {
    type Params: TypedParams;
    /// What its level files hold besides parameters, or `()`.
    type Level: LevelData;
    /// What its own X-ray panel draws, or `NoTrace`.
    type Trace: Trace;

    /// What [`Game::tie_break`] measures, in a game where level scores are not a draw.
    const TIE_BREAK: Option<&'static str> = None;
    /// The keys of a program's answer, in a scene that takes programs.
    const CONTROLS: &'static [Control] = GAMEPAD;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self;

    /// Plays one tick.
    fn step(&mut self, tick: &mut Tick);

    /// Carries on under other parameters or brains. The seed, the level and the players are as before.
    fn retune(&mut self, settings: &Settings<Self>, clock: Clock, rng: &mut Random);

    /// The tick at which its rules say that time is up, unless it is endless.
    fn time_limit(&self) -> Option<u32>;

    /// Those in play who can be picked, in order of id. In a vast crowd, that is only some.
    fn agents(&self, clock: Clock) -> Vec<Agent>;

    /// Each contestant's score. The round ranks them, and keeps this order among equals.
    fn standings(&self, clock: Clock) -> Vec<Standing>;

    /// At least the memory that a clone allocates, and not much more. History is budgeted by it.
    fn heap_bytes(&self) -> usize;

    /// Who an agent is. A game in which agents leave play must answer for those too.
    fn who(&self, id: AgentId) -> Option<Identity> {
        let agents = self.agents(Clock { now: 0, limit: None });
        agents.into_iter().find(|agent| agent.id == id).map(|agent| agent.who)
    }

    /// The figures that `mindcade sim` prints. They include those that decide the winner.
    fn metrics(&self, clock: Clock) -> Vec<Metric> {
        let points = |standing: Standing| {
            Owner::Each(standing.who).count("score", "Points", standing.score).deciding()
        };
        self.standings(clock).into_iter().map(points).collect()
    }

    /// Whether a place is inside the world.
    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.is_finite()
    }

    /// Why some parameters, each within its range, cannot go together.
    fn check_params(_params: &Self::Params) -> Result<(), String> {
        Ok(())
    }

    /// Why a level cannot be played with these parameters.
    fn check_level(_params: &Self::Params, _level: &Self::Level) -> Result<(), String> {
        Ok(())
    }

    fn is_over(&self, clock: Clock) -> bool {
        clock.is_up()
    }

    /// What went wrong with a brain file that someone has brought. It ends the round.
    fn failure(&self) -> Option<&str> {
        None
    }

    /// How far a program's bot can sense, for the X-ray to dim the rest.
    fn sight_of(&self, _bot: AgentId) -> f32 {
        f32::INFINITY
    }

    /// Whether all that is left is for a program to play out of sight, as fast as it can.
    fn wants_haste(&self, _clock: Clock) -> bool {
        false
    }

    fn verdict(&self) -> Verdict {
        Verdict::HighestScore
    }

    /// Of two with the same score, the one with more of this wins.
    fn tie_break(&self, _who: Identity) -> f32 {
        0.0
    }

    /// What the players have scored, if that is not their standing.
    fn player_score(&self) -> Option<f32> {
        None
    }

    /// How many ticks a contestant has played, which may not be the same for all.
    fn ticks_played(&self, _who: Identity, clock: Clock) -> u32 {
        clock.now
    }

    /// All who are in play, for traces.
    fn everyone(&self, clock: Clock) -> Vec<Agent> {
        self.agents(clock)
    }

    /// The bot that best shows what the scene is about, if one does.
    fn favourite(&self, _clock: Clock) -> Option<AgentId> {
        None
    }

    /// What has been made in the round, as a level file, if anything can be.
    fn creation(&self) -> Option<String> {
        None
    }

    /// How far that has got. It is cheap, so it says when `creation` is worth asking for.
    fn revision(&self, _clock: Clock) -> Revision {
        Revision::default()
    }
}

/// What a round lends its game for one tick.
pub struct Tick<'a> {
    /// As it stood before this tick.
    pub clock: Clock,
    pub rng: &'a mut Random,
    pub input: &'a Input,
    pub out: &'a mut Output,
}

impl Tick<'_> {
    /// The number of this tick, from 0.
    pub fn now(&self) -> u32 {
        self.clock.now
    }
}

/// How a round that is over is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The leader wins, if it is ahead of all the others. On its own, it must have scored.
    HighestScore,
    /// The rules have settled it, whatever the scores are.
    WonBy(Identity),
    /// There is nobody to beat.
    NoContest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Revision {
    /// How many times it has been started afresh.
    pub restarts: u32,
    /// It grows with the work put in since then. At 0 there is nothing to lose.
    pub changes: u32,
}

/// Room to work in, or something that can be worked out again. It is neither forked nor hashed.
#[derive(Default)]
pub struct Scratch<T>(pub T);

impl<T> Deref for Scratch<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Scratch<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T> Serialize for Scratch<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit()
    }
}

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
