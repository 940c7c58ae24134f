//! A game with its clock, its generator and its winner: all that is the same in every scene.

use super::hash::hash_of;
use super::input::Input;
use super::outside::{Forfeit, Forfeited, Roll};
use super::report::{Merit, Report, Standing};
use super::{
    Agent, AgentId, Clock, Game, Output, Random, Revision, Settings, Setup, Tick, Verdict,
};
use crate::common::identity::Identity;
use crate::common::time::TICKS_PER_SECOND;
use crate::common::words;
use crate::mind::thought::{Thought, Tone};
use std::any::Any;

#[derive(Clone)]
pub struct Round<G> {
    pub game: G,
    pub clock: Clock,
    pub rng: Random,
    roll: Roll,
}

impl<G: Game> Round<G> {
    /// `setup` must be for the scene whose game is `G`.
    pub fn new(setup: &Setup) -> Self {
        let settings = Settings::of(setup);
        let mut rng = settings.seeded_rng();
        let game = G::new(&settings, &mut rng);
        let mut roll = Roll::default();
        roll.call(setup);
        Self { clock: Clock { now: 0, limit: game.time_limit() }, game, rng, roll }
    }

    fn note_forfeit(&mut self, Forfeit { agent, fault }: &Forfeit) {
        if let Some(Identity { kind, .. }) = self.game.who(*agent)
            && self.roll.has(kind)
            && self.roll.forfeit_of(kind).is_none()
        {
            self.roll.forfeits.push(Forfeited { kind, tick: self.clock.now, fault: fault.clone() });
        }
    }

    /// `None` unless a program steers that bot.
    fn program_thought(&self, bot: AgentId, input: &Input) -> Option<Thought> {
        self.game.who(bot).filter(|who| self.roll.has(who.kind))?;
        let agent = self.game.agents(self.clock).into_iter().find(|agent| agent.id == bot)?;
        let thought = self.roll.thought(&agent, input, G::CONTROLS);
        Some(Thought { sight: self.game.sight_of(bot), ..thought })
    }

    /// A game cannot know what a program's bots are up to, so they are only said to be answering.
    fn with_programs(&self, mut agents: Vec<Agent>) -> Vec<Agent> {
        for agent in &mut agents {
            if self.roll.forfeit_of(agent.who.kind).is_some() {
                (agent.doing, agent.tone) = ("forfeit", Tone::Quiet);
            } else if self.roll.has(agent.who.kind)
                && !matches!(agent.doing, "play" | "dead" | "crashed")
            {
                (agent.doing, agent.tone) = ("answer", Tone::Own);
            }
        }
        agents
    }

    /// `None` until the round has finished, and after a draw.
    fn winner(&self) -> Option<Identity> {
        if !self.finished() {
            return None;
        }
        let winner = match self.game.verdict() {
            Verdict::WonBy(who) => Some(who),
            Verdict::NoContest => None,
            Verdict::HighestScore => match &self.standings()[..] {
                [] => None,
                [alone] => (alone.score > 0.0).then_some(alone.who),
                [first, second, ..] => {
                    (self.merit(first) > self.merit(second)).then_some(first.who)
                }
            },
        };
        winner.filter(|who| self.roll.forfeit_of(who.kind).is_none())
    }
}

/// A round of any game, as the arcade and the commands see it. [`Game`] explains most of the methods.
pub trait Sim: Any + Send {
    /// Advances one tick. Does nothing once the round has finished.
    fn step(&mut self, input: &Input, out: &mut Output);
    fn retune(&mut self, setup: &Setup);
    /// How many ticks have been played.
    fn tick(&self) -> u32;
    /// The round's length in ticks, unless it is endless.
    fn length(&self) -> Option<u32>;
    fn finished(&self) -> bool;
    fn failure(&self) -> Option<&str>;
    fn roll(&self) -> &Roll;
    fn wants_haste(&self) -> bool;
    fn merit(&self, standing: &Standing) -> Merit;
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
        for forfeit in input.replies.iter().flat_map(|replies| &replies.forfeits) {
            self.note_forfeit(forfeit);
        }
        let thought = out.watch.filter(|_| !self.roll.is_empty());
        let thought = thought.and_then(|bot| self.program_thought(bot, input));
        self.game.step(&mut Tick { clock: self.clock, rng: &mut self.rng, input, out });
        if thought.is_some() {
            out.thought = thought;
        }
        self.clock.now += 1;
    }

    fn retune(&mut self, setup: &Setup) {
        self.game.retune(&Settings::of(setup), self.clock, &mut self.rng);
        self.clock.change_limit(self.game.time_limit());
        self.roll.call(setup);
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

    fn roll(&self) -> &Roll {
        &self.roll
    }

    fn wants_haste(&self) -> bool {
        self.game.wants_haste(self.clock)
    }

    fn merit(&self, Standing { who, score, .. }: &Standing) -> Merit {
        match self.roll.forfeit_of(who.kind) {
            Some(_) => [0.0; 3],
            None => [1.0, *score, self.game.tie_break(*who)],
        }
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
        self.with_programs(self.game.agents(self.clock))
    }

    fn everyone(&self) -> Vec<Agent> {
        self.with_programs(self.game.everyone(self.clock))
    }

    fn favourite(&self) -> Option<AgentId> {
        // Whoever has brought a program has come to see it.
        let agents = if self.roll.is_empty() { Vec::new() } else { self.game.agents(self.clock) };
        let program = agents.iter().find(|agent| self.roll.has(agent.who.kind));
        program.map(|agent| agent.id).or_else(|| self.game.favourite(self.clock))
    }

    fn standings(&self) -> Vec<Standing> {
        let mut standings = self.game.standings(self.clock);
        let has_forfeited = |standing: &Standing| self.roll.forfeit_of(standing.who.kind).is_some();
        for standing in &mut standings {
            if let Some(forfeit) = self.roll.forfeit_of(standing.who.kind) {
                standing.score = 0.0;
                standing.note =
                    format!("Forfeited at {}", words::clock(forfeit.tick / TICKS_PER_SECOND));
            }
        }
        standings.sort_by(|a, b| {
            let by_tie_break = || self.game.tie_break(b.who).total_cmp(&self.game.tie_break(a.who));
            let by_score = b.score.total_cmp(&a.score).then_with(by_tie_break);
            has_forfeited(a).cmp(&has_forfeited(b)).then(by_score)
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
        let hash = hash_of(&(self.clock.now, &self.rng, &self.game));
        self.roll.forfeits.iter().fold(hash, |hash, forfeit| hash_of(&(hash, forfeit.tick)))
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.game.heap_bytes()
    }
}
