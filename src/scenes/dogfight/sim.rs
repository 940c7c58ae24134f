//! A round of Dogfight.

use super::fleets::{Berth, Fleet, Record, Seat};
use super::flight::Ship;
use super::guns::Round;
use super::pilots::{Doctrine, Pilot};
use super::radar::Radar;
use super::rocks::Rocks;
use super::rules::{Rules, SHIP_RADIUS, Team};
use super::wings::Post;
use crate::ai::blackboard::Blackboard;
use crate::common::identity::Identity;
use crate::common::words::counted;
use crate::mind::thought::Tone;
use crate::sim::hash::StateHash;
use crate::sim::input::Input;
use crate::sim::metric::{Owner, Unit};
use crate::sim::report::{Report, Standing};
use crate::sim::world::World;
use crate::sim::{Agent, AgentId, Output, Random, Setup, Sim, shortened, ticks};
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

/// The round goes on this long after a fleet's last ship is lost, to let it burn.
const AFTERMATH_TICKS: u32 = ticks(2.0);

#[derive(Clone)]
pub struct Dogfight {
    pub(super) rules: Rules,
    pub(super) tick: u32,
    pub(super) rng: Random,
    pub(super) world: World,
    /// Matches `world` between ticks.
    pub(super) radar: Radar,
    pub(super) rocks: Arc<Rocks>,
    pub(super) fleets: [Fleet; 2],
    /// One for each id.
    pub(super) berths: Vec<Berth>,
    /// One for each player.
    pub(super) seats: Vec<Seat>,
    /// What players have scored between them.
    pub(super) score: u32,
    /// The tick of each kill that a player has made.
    pub(super) kill_ticks: Vec<u32>,
    pub(super) collisions: u32,
    /// The tick at which a fleet was wiped out.
    pub(super) decided_at: Option<u32>,
}

impl Dogfight {
    pub fn new(setup: &Setup) -> Self {
        let rules = Rules::new(setup);
        let fleet = |team| Fleet {
            doctrine: Doctrine::new(setup, team, None),
            board: Blackboard::new(),
            launched: 0,
            roll: Vec::new(),
            record: Record::default(),
        };
        let mut game = Self {
            tick: 0,
            rng: Random::seed_from_u64(setup.seed),
            world: World::default()
                .with_unhashed::<Ship>()
                .with_unhashed::<Pilot>()
                .with_unhashed::<Post>()
                .with_unhashed::<Round>(),
            radar: Radar::new(rules.radius),
            rocks: Arc::new(Rocks::of(Vec::new(), &rules)),
            fleets: Team::BOTH.map(fleet),
            berths: Vec::new(),
            seats: Vec::new(),
            score: 0,
            kill_ticks: Vec::new(),
            collisions: 0,
            decided_at: None,
            rules,
        };
        game.deploy();
        game.survey();
        game.scatter_rocks();
        game.seats = vec![
            Seat::Waiting {
                place: game.ship(0).expect("each team has a ship").position,
                until: 0
            };
            setup.players
        ];
        game.seat_players();
        game
    }

    pub(super) fn ship(&self, id: AgentId) -> Option<Ship> {
        self.world.get::<&Ship>(self.berths.get(id as usize)?.ship?).ok().map(|ship| *ship)
    }

    pub(super) fn ship_mut(&mut self, id: AgentId) -> Option<&mut Ship> {
        self.world.query_one_mut::<&mut Ship>(self.berths.get(id as usize)?.ship?).ok()
    }

    pub(super) fn survey(&mut self) {
        self.radar.sweep_ships(&mut self.world, self.berths.len());
        self.radar.sweep_rounds(&mut self.world);
        self.form_wings();
    }

    fn scatter_rocks(&mut self) {
        let is_free = |centre, radius| self.radar.ships_near(centre, radius).next().is_none();
        self.rocks = Arc::new(Rocks::scatter(&self.rules, &mut self.rng, is_free));
    }

    /// Ships left, and then hull left, which settles a fight that runs out of time level.
    fn strength(&self, team: Team) -> (usize, f32) {
        let mut ships = self.world.query::<&Ship>();
        (
            self.radar.alive(team),
            ships.iter().filter(|ship| ship.team == team).map(|ship| ship.hull).sum(),
        )
    }
}

impl Sim for Dogfight {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.finished() {
            return;
        }
        self.decide(input, out);
        self.fire(out);
        self.world.query_mut::<&mut Ship>().into_iter().for_each(|ship| ship.fly(&self.rules));
        self.radar.sweep_ships(&mut self.world, self.berths.len());
        self.fly_rounds(out);
        self.collide(out);
        self.muster(out);
        self.survey();
        self.judge_formations();
        self.tick += 1;
        self.seat_players();
        let is_gone = |&team: &Team| {
            self.radar.alive(team) == 0
                && self.fleets[team as usize].launched >= self.strength_wanted(team)
        };
        let decided = Team::BOTH.iter().any(is_gone);
        self.decided_at = decided.then(|| self.decided_at.unwrap_or(self.tick));
    }

    fn retune(&mut self, setup: &Setup) {
        let (old, mut rules) = (self.rules.clone(), Rules::new(setup));
        rules.round_ticks = shortened(old.round_ticks, rules.round_ticks, self.tick);
        rules.radius = rules.radius.max(old.radius);
        self.rules = rules;
        for team in Team::BOTH {
            let fleet = &mut self.fleets[team as usize];
            let doctrine = Doctrine::new(setup, team, Some(&fleet.doctrine));
            if !std::mem::replace(&mut fleet.doctrine, doctrine).has_logic_of(&fleet.doctrine) {
                let pilots = self.world.query_mut::<(&Ship, &mut Pilot)>().into_iter();
                pilots
                    .filter(|(ship, _)| ship.team == team)
                    .for_each(|(_, pilot)| pilot.start_afresh());
            }
        }
        self.radar = Radar::new(self.rules.radius);
        self.survey();
        // Calling in ships must not move the rocks, so only their own slider does.
        if self.rules.asteroids != old.asteroids && self.rules.ships == old.ships {
            self.scatter_rocks();
        }
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn length(&self) -> Option<u32> {
        Some(self.rules.round_ticks)
    }

    fn finished(&self) -> bool {
        self.tick >= self.rules.round_ticks
            || self.decided_at.is_some_and(|at| self.tick >= at + AFTERMATH_TICKS)
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.length() <= self.rules.radius + 0.01
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        Some(self.fleets[self.berths.get(id as usize)?.team as usize].doctrine.who)
    }

    fn agents(&self) -> Vec<Agent> {
        let agent = |(ship, pilot): (&Ship, &Pilot)| {
            let (doing, tone) = match ship.holder {
                Some(_) => ("play", Tone::Player),
                None => (pilot.doing().name(), pilot.doing().tone()),
            };
            Agent {
                id: ship.id,
                who: self.fleets[ship.team as usize].doctrine.who,
                player: self.owner(ship.id),
                position: ship.position,
                velocity: ship.velocity(),
                radius: SHIP_RADIUS,
                doing,
                tone,
            }
        };
        let mut agents: Vec<Agent> =
            self.world.query::<(&Ship, &Pilot)>().iter().map(agent).collect();
        agents.sort_unstable_by_key(|agent| agent.id);
        agents
    }

    fn standings(&self) -> Vec<Standing> {
        let mut teams = Team::BOTH;
        if self.strength(Team::Orange) > self.strength(Team::Blue) {
            teams.reverse();
        }
        let standing = |team: Team| {
            let Fleet { ref doctrine, record, .. } = self.fleets[team as usize];
            let note =
                format!("{}, {} on friends", counted(record.hits, "hit"), record.friendly_hits);
            Standing { who: doctrine.who, score: self.radar.alive(team) as f32, note }
        };
        teams.map(standing).into()
    }

    fn tie_break(&self) -> Option<&'static str> {
        Some("hull left")
    }

    fn player_score(&self) -> Option<f32> {
        (!self.seats.is_empty()).then_some(self.score as f32)
    }

    fn report(&self) -> Report {
        let both = |count: fn(&Record) -> u32| -> u32 {
            self.fleets.iter().map(|fleet| count(&fleet.record)).sum()
        };
        let all = Owner::Round("both fleets");
        let seconds = crate::sim::seconds(self.decided_at.unwrap_or(self.tick));
        let mut metrics = vec![
            all.count("shots", "Shots fired", both(|record| record.shots)),
            all.count("hits", "Hits", both(|record| record.hits)),
            all.count("friendly_hits", "Hits on friends", both(|record| record.friendly_hits)),
            all.count("collisions", "Collisions", self.collisions),
            all.count("deaths", "Ships lost", both(|record| record.lost)),
            all.count("collision_deaths", "Lost in crashes", both(|record| record.crashed)),
            all.metric("seconds", "Length of the fight", Unit::Seconds, seconds),
        ];
        for (team, fleet) in Team::BOTH.into_iter().zip(&self.fleets) {
            let own = Owner::Each(fleet.doctrine.who);
            let (ships, hull) = self.strength(team);
            metrics.push(own.count("ships", "Ships left", ships as f64).deciding());
            metrics.push(own.count("friendly_hits", "Hits on friends", fleet.record.friendly_hits));
            let Record { collisions, formed_ticks, wingman_ticks, .. } = fleet.record;
            let share = f64::from(formed_ticks) / f64::from(wingman_ticks.max(1));
            metrics.push(own.count("collisions", "Collisions", collisions));
            metrics.push(own.metric("formation_share", "Time in formation", Unit::Share, share));
            metrics.push(own.metric("hull", "Hull left", Unit::Of("ships' worth"), hull));
        }
        let players = Owner::Only(Identity::PLAYER);
        metrics.extend(self.player_score().map(|score| players.count("score", "Points", score)));
        if !self.seats.is_empty() {
            metrics.push(players.count("kills", "Kills", self.kill_ticks.len() as f64));
        }
        if let Some(&tick) = self.kill_ticks.first() {
            metrics.push(players.metric(
                "first_kill_s",
                "First kill",
                Unit::Seconds,
                crate::sim::seconds(tick),
            ));
        }
        let has_winner =
            self.finished() && self.strength(Team::Blue) != self.strength(Team::Orange);
        Report { winner: has_winner.then(|| self.standings()[0].who.kind), metrics }
    }

    fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        [self.tick, self.rng.clone().random(), self.score, self.collisions]
            .into_iter()
            .for_each(|word| hash.word(word));
        for ship in self.world.query::<&Ship>().iter() {
            let gauges = [ship.speed, ship.hull, ship.boost, ship.heat];
            let numbers =
                ship.position.to_array().into_iter().chain(ship.attitude.to_array()).chain(gauges);
            numbers.for_each(|number| hash.number(number));
        }
        self.radar
            .rounds
            .all
            .iter()
            .flat_map(|round| round.position.to_array())
            .for_each(|number| hash.number(number));
        for (author, _, target) in self.fleets.iter().flat_map(|fleet| fleet.board.entries()) {
            hash.word(author);
            hash.word(target);
        }
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        /// What a ship's entry on a blackboard takes.
        const ENTRY: usize = 12;
        let mut pilots = self.world.query::<(&Ship, &Pilot)>();
        let own = |(ship, pilot): (&Ship, &Pilot)| {
            ENTRY + pilot.heap_bytes(&self.fleets[ship.team as usize].doctrine)
        };
        let minds = pilots.iter().map(own).sum::<usize>();
        size_of::<Self>()
            + self.world.bytes()
            + self.radar.bytes()
            + size_of_val(&self.berths[..])
            + size_of::<AgentId>() * self.berths.len()
            + size_of_val(&self.kill_ticks[..])
            + minds
    }
}
