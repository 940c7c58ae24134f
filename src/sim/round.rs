//! A game with its clock, its generator and its winner: all that is the same in every scene.

use super::hash::hash_of;
use super::input::Input;
use super::report::{Report, Standing};
use super::{
    Agent, AgentId, Clock, Game, Output, Random, Revision, Settings, Setup, Tick, Verdict,
};
use crate::common::identity::Identity;
use std::any::Any;

#[derive(Clone)]
pub struct Round<G> {
    pub game: G,
    pub clock: Clock,
    pub rng: Random,
}

impl<G: Game> Round<G> {
    /// `setup` must be for the scene whose game is `G`.
    pub fn new(setup: &Setup) -> Self {
        let settings = Settings::of(setup);
        let mut rng = settings.seeded_rng();
        let game = G::new(&settings, &mut rng);
        Self { clock: Clock { now: 0, limit: game.time_limit() }, game, rng }
    }

    /// What contestants are ranked by: the score, and then the tie-break.
    fn merit(&self, standing: &Standing) -> [f32; 2] {
        [standing.score, self.game.tie_break(standing.who)]
    }

    /// `None` until the round has finished, and after a draw.
    fn winner(&self) -> Option<Identity> {
        if !self.finished() {
            return None;
        }
        match self.game.verdict() {
            Verdict::WonBy(who) => Some(who),
            Verdict::NoContest => None,
            Verdict::HighestScore => match &self.standings()[..] {
                [] => None,
                [alone] => (alone.score > 0.0).then_some(alone.who),
                [first, second, ..] => {
                    (self.merit(first) > self.merit(second)).then_some(first.who)
                }
            },
        }
    }
}

/// A round of any game, as the arcade and the commands see it. [`Game`] explains most of the methods.
pub trait Sim: Any {
    /// Advances one tick. Does nothing once the round has finished.
    fn step(&mut self, input: &Input, out: &mut Output);
    fn retune(&mut self, setup: &Setup);
    /// How many ticks have been played.
    fn tick(&self) -> u32;
    /// The round's length in ticks, unless it is endless.
    fn length(&self) -> Option<u32>;
    fn finished(&self) -> bool;
    fn failure(&self) -> Option<&str>;
    fn answers(&self) -> Vec<String>;
    fn creation(&self) -> Option<String>;
    fn revision(&self) -> Revision;
    fn ticks_played(&self, who: Identity) -> u32;
    fn tie_break(&self) -> Option<&'static str>;
    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool;
    fn who(&self, id: AgentId) -> Option<Identity>;
    fn agents(&self) -> Vec<Agent>;
    fn everyone(&self) -> Vec<Agent>;
    fn favourite(&self) -> Option<AgentId>;
    /// The leader first.
    fn standings(&self) -> Vec<Standing>;
    /// What the players have scored, or the best of them, if there are any.
    fn player_score(&self) -> Option<f32> {
        self.standings().iter().find(|standing| standing.who.is_player()).map(|you| you.score)
    }
    fn report(&self) -> Report;
    /// Of all its state. It is the same on every platform.
    fn hash(&self) -> u64;
    /// A copy that, given the same inputs, continues exactly as this one would.
    fn fork(&self) -> Box<dyn Sim>;
    /// At least the memory that a fork takes.
    fn bytes(&self) -> usize;
}

impl<G: Game> Sim for Round<G> {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.finished() {
            return;
        }
        self.game.step(&mut Tick { clock: self.clock, rng: &mut self.rng, input, out });
        self.clock.now += 1;
    }

    fn retune(&mut self, setup: &Setup) {
        self.game.retune(&Settings::of(setup), self.clock, &mut self.rng);
        self.clock.change_limit(self.game.time_limit());
    }

    fn tick(&self) -> u32 {
        self.clock.now
    }

    fn length(&self) -> Option<u32> {
        // A game may play on past its limit, to show how it ended.
        self.clock.limit.map(|limit| limit.max(self.clock.now))
    }

    fn finished(&self) -> bool {
        self.game.is_over(self.clock) || self.game.failure().is_some()
    }

    fn failure(&self) -> Option<&str> {
        self.game.failure()
    }

    fn answers(&self) -> Vec<String> {
        self.game.answers()
    }

    fn creation(&self) -> Option<String> {
        self.game.creation()
    }

    fn revision(&self) -> Revision {
        self.game.revision(self.clock)
    }

    fn ticks_played(&self, who: Identity) -> u32 {
        self.game.ticks_played(who, self.clock)
    }

    fn tie_break(&self) -> Option<&'static str> {
        G::TIE_BREAK
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        self.game.contains(position)
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        self.game.who(id)
    }

    fn agents(&self) -> Vec<Agent> {
        self.game.agents(self.clock)
    }

    fn everyone(&self) -> Vec<Agent> {
        self.game.everyone(self.clock)
    }

    fn favourite(&self) -> Option<AgentId> {
        self.game.favourite(self.clock)
    }

    fn standings(&self) -> Vec<Standing> {
        let mut standings = self.game.standings(self.clock);
        standings.sort_by(|a, b| {
            let by_tie_break = || self.game.tie_break(b.who).total_cmp(&self.game.tie_break(a.who));
            b.score.total_cmp(&a.score).then_with(by_tie_break)
        });
        standings
    }

    fn player_score(&self) -> Option<f32> {
        self.game.player_score().or_else(|| {
            let best = self.standings().into_iter().find(|standing| standing.who.is_player())?;
            Some(best.score)
        })
    }

    fn report(&self) -> Report {
        Report { winner: self.winner().map(|who| who.kind), metrics: self.game.metrics(self.clock) }
    }

    fn hash(&self) -> u64 {
        hash_of(&(self.clock.now, &self.rng, &self.game))
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.game.heap_bytes()
    }
}
