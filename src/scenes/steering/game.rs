//! The state of Tag, or of one exhibit, and the order in which its rules apply.

use super::brain::Brain;
use super::components::{Actor, Controls, Presence, RADIUS, new_world};
use super::exhibits::{EXHIBITS, Exhibit};
use super::field::Field;
use super::params::Params;
use super::systems::tag::Points;
use super::systems::{casting, deciding, motion, tag, waves};
use super::{COLLECTOR, HUNTERS};
use crate::ai::steering::Body;
use crate::common::identity::Identity;
use crate::mind::thought::Tone;
use crate::mind::trace::NoTrace;
use crate::sim::metric::{Metric, Owner};
use crate::sim::report::Standing;
use crate::sim::world::World;
use crate::sim::{Agent, AgentId, Clock, Game, Output, Random, Settings, Tick, Verdict, ticks};
use glam::Vec2;
use hecs::Entity;
use serde::Serialize;
use std::sync::Arc;

/// The first hero's id.
pub const HERO: AgentId = 0;
const SPARKS: usize = 5;

/// What stays the same from tick to tick, and every system may read.
#[derive(Clone, Serialize)]
pub struct Stage {
    #[serde(skip)]
    pub params: Params,
    #[serde(skip)]
    pub exhibit: &'static Exhibit,
    #[serde(skip)]
    pub players: usize,
    pub field: Arc<Field>,
}

#[derive(Clone, Serialize)]
pub struct Steering {
    pub stage: Stage,
    pub world: World,
    /// Each mover's entity, by id.
    #[serde(skip)]
    pub movers: Vec<Entity>,
    pub sparks: [Vec2; SPARKS],
    pub points: Points,
    /// Ticks that bots have spent against something solid.
    bumps: u32,
}

impl Steering {
    /// A copy of one of a mover's components.
    pub fn component<T: hecs::Component + Copy>(&self, id: AgentId) -> Option<T> {
        let entity = *self.movers.get(id as usize)?;
        self.world.get::<&T>(entity).ok().map(|component| *component)
    }

    /// The heroes are one side, and share their points.
    fn heroes(&self) -> Identity {
        if self.stage.players > 0 { Identity::PLAYER } else { COLLECTOR }
    }
}

impl Game for Steering {
    type Params = Params;
    type Level = ();
    type Trace = NoTrace;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let exhibit = &EXHIBITS[settings.setup.mode];
        let field = Arc::new(Field::new(exhibit.scenery, rng));
        let sparks = std::array::from_fn(|_| field.open_place(rng));
        let stage =
            Stage { params: settings.params, exhibit, players: settings.setup.players, field };

        let mut world = new_world();
        let mut movers = casting::set_out(&mut world, &stage, rng);
        if exhibit.is_tag() {
            waves::send(&mut world, &mut movers, &stage, 0, rng, &mut Output::default());
        }
        Self { stage, world, movers, sparks, points: Points::default(), bumps: 0 }
    }

    fn step(&mut self, tick: &mut Tick) {
        let Self { stage, world, movers, sparks, points, bumps } = self;
        let now = tick.now();

        deciding::choose_intents(world, movers, sparks, stage, tick);
        motion::dash(world, &stage.params, now);
        motion::advance(world, now);
        *bumps += motion::collide(world, stage, now);
        tag::score(world, movers, sparks, points, stage, tick);
        if stage.exhibit.is_tag() {
            waves::send(world, movers, stage, now + 1, tick.rng, tick.out);
        }
    }

    fn retune(&mut self, settings: &Settings<Self>, _clock: Clock, _rng: &mut Random) {
        self.stage.params = settings.params;
        for brain in self.world.query_mut::<&mut Brain>() {
            brain.retune(&settings.params);
        }
    }

    fn time_limit(&self) -> Option<u32> {
        Some(ticks(self.stage.params.round_seconds as f32))
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        Some(self.component::<Actor>(id)?.identity(self.stage.players))
    }

    fn agents(&self, clock: Clock) -> Vec<Agent> {
        let mut agents = Vec::new();
        for (actor, body, controls, presence, brain) in
            &mut self.world.query::<(&Actor, &Body<Vec2>, &Controls, &Presence, &Brain)>()
        {
            if !presence.is_in_play(clock.now) {
                continue;
            }
            let mut agent = Agent {
                id: actor.id,
                who: actor.identity(self.stage.players),
                player: actor.player(self.stage.players),
                position: body.position.extend(0.0),
                velocity: body.velocity.extend(0.0),
                radius: RADIUS,
                doing: "wait",
                tone: Tone::Quiet,
            };
            if controls.is_held {
                agent.doing = "play";
                agent.tone = Tone::Player;
            } else if let Some(behaviour) = brain.plan.strongest() {
                agent.doing = behaviour.name();
                agent.tone = behaviour.tone();
            }
            agents.push(agent);
        }
        agents
    }

    fn standings(&self, _clock: Clock) -> Vec<Standing> {
        let standing = |who, points: u32, note: &str| Standing {
            who,
            score: points as f32,
            note: note.into(),
        };
        let mut standings =
            vec![standing(self.heroes(), self.points.heroes, "10 a spark, 50 a runner")];
        if self.stage.exhibit.is_tag() {
            standings.push(standing(HUNTERS, self.points.hunters, "100 a tag"));
        }
        standings
    }

    /// A person in the gallery is only visiting.
    fn verdict(&self) -> Verdict {
        let is_visit = !self.stage.exhibit.is_tag() && self.stage.players > 0;
        if is_visit { Verdict::NoContest } else { Verdict::HighestScore }
    }

    fn metrics(&self, _clock: Clock) -> Vec<Metric> {
        vec![
            Owner::Only(self.heroes()).count("score", "Points", self.points.heroes),
            Owner::Only(HUNTERS).count("hunters_score", "Points", self.points.hunters),
            Owner::Round("the bots").count("bot_bumps", "Bumps", self.bumps),
        ]
    }

    fn heap_bytes(&self) -> usize {
        let brains: usize = self.world.query::<&Brain>().iter().map(Brain::heap_bytes).sum();
        self.world.bytes() + size_of_val(&self.movers[..]) + brains
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.clamp(glam::Vec3::ZERO, super::field::SIZE.extend(0.0)) == position
    }
}
