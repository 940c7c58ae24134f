//! The rules: a round of tag, with a flag to race for.

use super::animation;
use super::brain::Bot;
use super::components::{self, Seat};
use super::level::Level;
use super::links::Graph;
use super::params::Params;
use super::scores;
use super::skyline::Skyline;
use super::systems::{flag, running, spawning, tagging};
use super::xray::Blend;
use crate::common::identity::Identity;
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::world::World;
use crate::sim::{Agent, AgentId, Clock, Game, Random, Settings, Tick, ticks};
use glam::Vec2;
use hecs::Entity;
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Serialize)]
pub struct Rooftops {
    pub world: World,
    /// In order of id: the bots, and then the players.
    pub runners: Vec<Entity>,
    /// The one who must tag another.
    pub it: Entity,
    /// Where its pole stands.
    pub flag: Vec2,
    /// The skyline, and the links between its roofs.
    pub graph: Arc<Graph>,
    #[serde(skip)]
    pub params: Params,
}

impl Game for Rooftops {
    type Params = Params;
    type Level = Level;
    type Trace = Blend;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let params = settings.params;
        let skyline = match &settings.level.blocks {
            Some(blocks) => Skyline::drawn(blocks),
            None => Skyline::random(params.buildings, params.steepness, rng),
        };
        let rooftops: Vec<Vec2> = skyline.rooftops().collect();
        let mut world = components::empty_world();
        let runners = spawning::spawn_runners(&mut world, &rooftops, settings.setup.players);
        let it = runners[spawning::FIRST_IT];
        tagging::daze(&mut world, it);
        let flag = flag::next_place(&world, &skyline, rooftops[rooftops.len() / 2], rng);
        let graph = Arc::new(Graph::discover(skyline, params.physics()));
        Self { world, runners, it, flag, graph, params }
    }

    fn step(&mut self, tick: &mut Tick) {
        running::take_turns(self, tick);
        animation::animate(&mut self.world, self.params.blending);
        tagging::reward_the_free(&mut self.world, self.it);
        // This is settled first, so that a runner who is tagged on the flag still takes it.
        let flag_taker = flag::taker(self);
        tagging::pass_on(self, tick.out);
        if let Some(taker) = flag_taker {
            flag::capture(self, taker, tick);
        }
    }

    fn retune(&mut self, settings: &Settings<Self>, _: Clock, rng: &mut Random) {
        let params = settings.params;
        if params.buildings != self.params.buildings || params.steepness != self.params.steepness {
            *rng = settings.seeded_rng();
            *self = Self::new(settings, rng);
        } else if params.physics() != self.params.physics() {
            self.graph = Arc::new(Graph::discover(self.graph.skyline.clone(), params.physics()));
            for bot in self.world.query_mut::<&mut Bot>() {
                bot.forget_route();
            }
        }
        self.params = params;
    }

    /// Refuses a drawn skyline on which a runner could be trapped.
    fn check_level(params: &Params, level: &Level) -> Result<(), String> {
        let Some(blocks) = &level.blocks else { return Ok(()) };
        let graph = Graph::discover(Skyline::drawn(blocks), params.physics());
        for from in 0..blocks.len() {
            if let Some(to) = graph.nearest_unreachable_rooftop(from) {
                return Err(format!(
                    "no jump or climb leads from entry {} of `skyline` to entry {}; add a ladder, or lower the wall",
                    from + 1,
                    to + 1
                ));
            }
        }
        Ok(())
    }

    fn time_limit(&self) -> Option<u32> {
        Some(ticks(self.params.round_seconds as f32))
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        Some(self.world.get::<&Seat>(*self.runners.get(id as usize)?).ok()?.who)
    }

    fn agents(&self, _: Clock) -> Vec<Agent> {
        scores::agents(&self.world)
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        scores::standings(&self.world)
    }

    fn metrics(&self, _: Clock) -> Vec<Metric> {
        scores::metrics(&self.world, &self.graph)
    }

    fn heap_bytes(&self) -> usize {
        let bots: usize = self.world.query::<&Bot>().iter().map(Bot::heap_bytes).sum();
        // The graph is shared, but tuning makes another, so each fork is charged a part.
        self.world.bytes() + size_of_val(&self.runners[..]) + bots + self.graph.heap_bytes() / 64
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        let skyline = &self.graph.skyline;
        let roof = skyline.roofs[skyline.under(position.x, 0.25)];
        (0.0..skyline.width()).contains(&position.x) && position.y + 0.89 < roof.top
    }
}
