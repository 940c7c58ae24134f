//! The state of Dogfight, and the order in which its rules apply.

use super::brain::{Doctrine, Pilot};
use super::components::{Controls, Motion, Pose, Ship, ShipQuery, ShipState, new_world};
use super::fleets::{Fleet, Fleets};
use super::params::Params;
use super::players::{Players, Seat};
use super::radar::Radar;
use super::rocks::Rocks;
use super::rules::{Rules, SHIP_RADIUS};
use super::scores;
use super::systems::{bullets, collisions, damage, deciding, flight, guns, launching, wings};
use super::team::{PerTeam, Team};
use crate::common::identity::Identity;
use crate::mind::thought::Tone;
use crate::mind::trace::NoTrace;
use crate::sim::metric::Metric;
use crate::sim::outside::Control;
use crate::sim::report::Standing;
use crate::sim::world::World;
use crate::sim::{Agent, AgentId, Clock, Game, Random, Settings, Tick, ticks};
use serde::Serialize;
use std::sync::Arc;

/// The round goes on this long after a fleet's last ship is lost, to let it burn.
const AFTERMATH_TICKS: u32 = ticks(2.0);

#[derive(Clone, Serialize)]
pub struct Dogfight {
    #[serde(skip)]
    pub rules: Rules,
    /// The ships and the bullets.
    pub world: World,
    /// Between ticks, it matches `world`.
    #[serde(skip)]
    pub radar: Radar,
    pub rocks: Arc<Rocks>,
    pub fleets: Fleets,
    pub players: Players,
    /// Two ships that meet count as one.
    pub collisions: u32,
    /// The tick at which a fleet was wiped out.
    pub decided_at: Option<u32>,
}

impl Dogfight {
    /// `None` once the ship has gone.
    pub fn ship(&self, id: AgentId) -> Option<ShipState> {
        let mut query = self.world.query_one::<ShipQuery>(self.fleets.entity_of(id)?);
        query.get().ok().map(ShipState::read)
    }

    /// Brings the radar and the wings up to date with the world.
    pub fn survey(&mut self) {
        self.radar.sweep_ships(&mut self.world, self.fleets.registry.len());
        self.radar.sweep_bullets(&mut self.world);
        wings::give_orders(&mut self.world, &self.fleets, &self.players);
    }

    fn scatter_rocks(&mut self, rng: &mut Random) {
        self.rocks = Arc::new(Rocks::scatter(&self.rules, &self.radar, rng));
    }

    /// A fleet is wiped out when it has no ship left, and none still to launch.
    fn check_for_wipeout(&mut self, now: u32) {
        let is_wiped_out = |team: Team| {
            self.radar.count(team) == 0
                && self.fleets.teams[team].launched >= self.rules.ships_due(team, now)
        };
        if Team::BOTH.into_iter().any(is_wiped_out) {
            self.decided_at.get_or_insert(now);
        } else {
            self.decided_at = None;
        }
    }

    fn adopt_doctrine(&mut self, team: Team, settings: &Settings<Self>) {
        let fleet = &mut self.fleets.teams[team];
        let doctrine = Doctrine::new(settings, team, Some(&fleet.doctrine));
        if !doctrine.shares_logic_with(&fleet.doctrine) {
            for (ship, pilot) in self.world.query_mut::<(&Ship, &mut Pilot)>() {
                if ship.team == team {
                    pilot.restart_logic();
                }
            }
        }
        fleet.doctrine = doctrine;
    }
}

impl Game for Dogfight {
    type Params = Params;
    type Level = ();
    type Trace = NoTrace;

    const TIE_BREAK: Option<&'static str> = Some("hull left");
    const CONTROLS: &'static [Control] = super::outside::CONTROLS;

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let rules = Rules::new(&settings.params, settings.setup.players);
        let teams = PerTeam::from_fn(|team| Fleet::new(Doctrine::new(settings, team, None)));
        let mut game = Self {
            world: new_world(),
            radar: Radar::new(rules.radius),
            rocks: Arc::new(Rocks::of(Vec::new(), &rules)),
            fleets: Fleets { teams, registry: Vec::new() },
            players: Players::default(),
            collisions: 0,
            decided_at: None,
            rules,
        };
        launching::deploy(&mut game.world, &mut game.fleets, &game.rocks, &game.rules, rng);
        game.survey();
        game.scatter_rocks(rng);

        let place = game.radar.ship(0).expect("each team has a ship").position;
        game.players.seats = vec![Seat::Waiting { place, until: 0 }; settings.setup.players];
        game.players.take_free_ships(&game.radar, 0);
        game
    }

    fn step(&mut self, tick: &mut Tick) {
        let Self { rules, world, radar, rocks, fleets, players, .. } = self;
        let now = tick.now();

        deciding::choose_intents(world, fleets, players, radar, rocks, rules, tick);
        guns::fire(world, fleets, radar, rules, tick);
        flight::fly(world, rules);
        radar.sweep_ships(world, fleets.registry.len());

        let impacts = bullets::fly(world, radar, rocks, rules, now);
        damage::from_bullets(world, &impacts, fleets, players, rules, tick);
        let crashes = collisions::resolve(world, radar, rocks, now, &mut self.collisions);
        damage::from_crashes(world, &crashes, fleets, players, rules, tick);
        launching::launch_or_recall(world, fleets, players, rocks, rules, tick);

        self.survey();
        wings::record_formation(&mut self.world, &mut self.fleets);
        self.players.take_free_ships(&self.radar, now + 1);
        self.check_for_wipeout(now + 1);
    }

    fn retune(&mut self, settings: &Settings<Self>, _clock: Clock, rng: &mut Random) {
        let mut rules = Rules::new(&settings.params, settings.setup.players);
        // A smaller arena would leave ships outside it.
        rules.radius = rules.radius.max(self.rules.radius);
        // Calling in ships must not move the rocks, so only their own slider does.
        let moves_rocks =
            rules.asteroids != self.rules.asteroids && rules.ships == self.rules.ships;
        self.rules = rules;

        for team in Team::BOTH {
            self.adopt_doctrine(team, settings);
        }
        self.radar = Radar::new(self.rules.radius);
        self.survey();
        if moves_rocks {
            self.scatter_rocks(rng);
        }
    }

    fn time_limit(&self) -> Option<u32> {
        Some(self.rules.round_ticks)
    }

    fn is_over(&self, clock: Clock) -> bool {
        clock.is_up() || self.decided_at.is_some_and(|then| clock.now >= then + AFTERMATH_TICKS)
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        let team = self.fleets.registry.get(id as usize)?.team;
        Some(self.fleets.teams[team].doctrine.who)
    }

    fn agents(&self, _clock: Clock) -> Vec<Agent> {
        let mut agents = Vec::new();
        for (ship, pose, motion, controls, pilot) in
            &mut self.world.query::<(&Ship, &Pose, &Motion, &Controls, &Pilot)>()
        {
            let is_held = controls.holder.is_some();
            agents.push(Agent {
                id: ship.id,
                who: self.fleets.teams[ship.team].doctrine.who,
                player: self.players.owner_of(ship.id),
                position: pose.position,
                velocity: motion.velocity(pose),
                radius: SHIP_RADIUS,
                doing: if is_held { "play" } else { pilot.activity().name() },
                tone: if is_held { Tone::Player } else { pilot.activity().tone() },
            });
        }
        agents.sort_unstable_by_key(|agent| agent.id);
        agents
    }

    fn standings(&self, _clock: Clock) -> Vec<Standing> {
        Team::BOTH.map(|team| scores::standing(self, team)).into()
    }

    fn tie_break(&self, who: Identity) -> f32 {
        scores::hull_left(self, Team::of(who))
    }

    fn player_score(&self) -> Option<f32> {
        (!self.players.seats.is_empty()).then_some(self.players.score as f32)
    }

    fn metrics(&self, clock: Clock) -> Vec<Metric> {
        scores::metrics(self, clock)
    }

    fn heap_bytes(&self) -> usize {
        let mut bytes = self.world.bytes() + self.radar.heap_bytes() + self.fleets.heap_bytes();
        for (ship, pilot) in &mut self.world.query::<(&Ship, &Pilot)>() {
            bytes += pilot.heap_bytes(&self.fleets.teams[ship.team].doctrine);
        }
        bytes + size_of_val(&self.players.seats[..])
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.length() <= self.rules.radius + 0.01
    }
}
