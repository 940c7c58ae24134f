//! The state of Cell Arena, and the order in which its rules apply.

use super::brain::{Design, MapReading};
use super::components::new_world;
use super::index::Index;
use super::params::Params;
use super::pellets::Pellets;
use super::rules::Rules;
use super::seats::{self, Seat};
use super::systems::{
    deciding, eating, motion, retuning, sensing, spawning, splitting, survey, viruses,
};
use super::{scores, xray};
use crate::common::identity::Identity;
use crate::mind::thought::Tone;
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::world::World;
use crate::sim::{Agent, AgentId, Clock, Game, Random, Settings, Tick};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Serialize)]
pub struct CellArena {
    #[serde(skip)]
    pub rules: Rules,
    /// One for each brain file.
    #[serde(skip)]
    pub designs: Arc<[Design]>,
    /// The cells, the viruses and the ejected mass.
    pub world: World,
    /// Between ticks, it matches `world`.
    #[serde(skip)]
    pub index: Index,
    pub pellets: Pellets,
    /// The contestants, by id. One may have many cells in the world, or none.
    pub seats: Vec<Seat>,
}

impl CellArena {
    /// Brings the index, and each seat's summary of its cells, up to date with the world.
    pub fn survey(&mut self) {
        self.index.rebuild(&mut self.world);
        survey::sum_up_cells(&mut self.world, &mut self.seats);
    }

    pub fn seat(&self, id: AgentId) -> &Seat {
        &self.seats[id as usize]
    }
}

fn rules_of(settings: &Settings<CellArena>) -> Rules {
    Rules::new(&settings.params, settings.setup.guests().count() as u32)
}

impl Game for CellArena {
    type Params = Params;
    type Level = ();
    type Trace = MapReading;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let rules = rules_of(settings);
        let designs = Design::all(settings, rules.skill, &[]);
        let mut game = Self {
            world: new_world(),
            index: Index::new(rules.size),
            pellets: Pellets::new(&rules, rng),
            seats: seats::all(settings, &rules, &designs),
            designs,
            rules,
        };
        spawning::open_round(&mut game.world, &mut game.seats, &game.rules, &game.designs, rng);
        game.survey();
        for _ in 0..game.rules.viruses {
            viruses::plant(&mut game.world, &game.index, &game.rules, rng);
            // The next virus keeps its distance from this one.
            game.survey();
        }
        game
    }

    fn step(&mut self, tick: &mut Tick) {
        let Self { rules, designs, world, index, pellets, seats } = self;
        let now = tick.now();

        sensing::update_senses(world, index, pellets, seats, rules, tick.clock);
        if let Some(watched) = deciding::choose_intents(seats, rules, designs, tick) {
            tick.out.thought = xray::thought(watched, seats, rules, designs);
        }
        splitting::obey_buttons(world, seats, rules, tick);
        motion::advance(world, seats, rules, now);

        index.rebuild(world);
        let bursting = eating::resolve(world, index, pellets, seats, rules, tick);
        viruses::burst_cells(world, &bursting, index, rules, tick);
        pellets.regrow(tick.rng);
        spawning::respawn(world, index, seats, rules, designs, tick);

        self.survey();
        for seat in &mut self.seats {
            seat.count_down_protection();
            seat.record_mass();
        }
    }

    fn retune(&mut self, settings: &Settings<Self>, _clock: Clock, rng: &mut Random) {
        let rules = rules_of(settings);
        let designs = Design::all(settings, rules.skill, &self.designs);
        for seat in &mut self.seats {
            seat.brain.adapt(&rules, &self.designs, &designs);
        }
        if rules.size != self.rules.size || rules.pellets != self.rules.pellets {
            self.pellets = self.pellets.refitted(&rules, rng);
            self.index = Index::new(rules.size);
        }
        self.rules = rules;
        self.designs = designs;

        retuning::reseat(&mut self.seats, &seats::roster(settings), &self.rules, &self.designs);
        motion::keep_inside(&mut self.world, self.rules.size);
        let viruses_kept = retuning::remove_unwanted(&mut self.world, &self.seats, &self.rules);
        self.survey();
        for _ in viruses_kept..self.rules.viruses {
            viruses::plant(&mut self.world, &self.index, &self.rules, rng);
        }
        self.survey();
    }

    fn time_limit(&self) -> Option<u32> {
        Some(self.rules.round_ticks)
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        self.seats.get(id as usize).map(|seat| seat.who)
    }

    fn agents(&self, _clock: Clock) -> Vec<Agent> {
        let mut agents = Vec::new();
        for (id, seat) in (0..).zip(&self.seats) {
            let Some(cells) = seat.cells else { continue };
            let activity = seat.brain.activity();
            agents.push(Agent {
                id,
                who: seat.who,
                player: seat.player(id),
                position: cells.biggest.position.extend(0.0),
                velocity: (cells.biggest.velocity + cells.biggest.thrown).extend(0.0),
                radius: cells.biggest.radius(),
                doing: if seat.is_held { "play" } else { activity.name() },
                tone: if seat.is_held { Tone::Player } else { activity.tone() },
            });
        }
        agents
    }

    fn sight_of(&self, bot: AgentId) -> f32 {
        self.seat(bot).cells.map_or(0.0, |cells| cells.biggest.radius()) + self.rules.skill.sight
    }

    fn standings(&self, _clock: Clock) -> Vec<Standing> {
        scores::standings(&self.seats)
    }

    fn metrics(&self, _clock: Clock) -> Vec<Metric> {
        scores::metrics(&self.seats)
    }

    fn heap_bytes(&self) -> usize {
        let minds: usize = self.seats.iter().map(|seat| seat.heap_bytes(&self.designs)).sum();
        let bodies = self.world.bytes() + self.index.heap_bytes(self.rules.size);
        size_of_val(&self.seats[..]) + minds + bodies + self.pellets.heap_bytes()
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.clamp(glam::Vec3::ZERO, self.rules.size.extend(0.0)) == position
    }
}
