//! A round of Flock. Boids live in flat arrays and not in hecs: they never come or go in a tick, and
//! copying them out and back would cost more than sorting them does.

use super::boids::{Weather, Work};
use super::explain;
use super::hero::{GATE_QUORUM, Hero, TALONS};
use super::rules::{BOID, Game, HAWK, LEADER, Rules};
use crate::ai::flock::{Boid, Flock};
use crate::ai::steering::{Body, match_velocity};
use crate::common::identity::Identity;
use crate::mind::thought::Tone;
use crate::sim::hash::StateHash;
use crate::sim::input::{Hold, Input};
use crate::sim::metric::{Owner, Unit};
use crate::sim::report::{Report, Standing};
use crate::sim::{Agent, AgentId, DT, Output, Random, Scratch, Setup, Sim, shortened};
use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};

/// Boids count from 1.
pub const HERO: AgentId = 0;
/// The first few boids wear a ring, and are the ones that can be picked, followed and taken over.
pub const RINGED: AgentId = 24;

#[derive(Clone)]
pub struct Flocking {
    pub(super) rules: Rules,
    pub(super) tick: u32,
    pub(super) rng: Random,
    pub(super) flock: Flock,
    pub(super) next: Scratch<Vec<Boid>>,
    pub(super) hero: Option<Hero>,
    pub(super) points: u32,
    /// That of the last tick.
    pub(super) work: Work,
    /// Where each ringed boid is in the flock, and whether a player has it.
    ringed: [(usize, bool); RINGED as usize],
    has_player: bool,
}

impl Flocking {
    pub fn new(setup: &Setup) -> Self {
        let rules = Rules::new(setup);
        let mut game = Self {
            tick: 0,
            rng: Random::seed_from_u64(setup.seed),
            flock: Flock::new(rules.size, rules.flock.radius),
            next: Scratch::default(),
            hero: Hero::new(rules.game, rules.size),
            points: 0,
            work: Work::default(),
            ringed: Default::default(),
            has_player: setup.players > 0 && rules.game != Game::Open,
            rules,
        };
        game.populate();
        game
    }

    /// Fits the flock to the rules: stretched to the world, with boids hatched or removed.
    fn populate(&mut self) {
        let Rules { boids, size, .. } = self.rules;
        let stretch = size / self.flock.size();
        let kept = self.flock.boids().filter(|boid| boid.id <= boids);
        self.next.0 =
            kept.map(|boid| Boid::new(boid.id, boid.position * stretch, boid.velocity)).collect();
        for id in self.flock.len() as u32 + 1..=boids {
            let heading = Vec2::from_angle(self.rng.random_range(0.0..std::f32::consts::TAU));
            self.next.0.push(Boid::new(
                id,
                vec2(self.rng.random(), self.rng.random()) * size,
                heading * self.rules.flock.min_speed,
            ));
        }
        if let Some(hero) = &mut self.hero {
            (hero.body.position, hero.gate) =
                ((hero.body.position * stretch).min(size), hero.gate * stretch);
        }
        self.flock = Flock::new(size, self.rules.flock.radius);
        self.settle();
    }

    fn settle(&mut self) {
        self.flock.replace(&self.next.0);
        for (slot, &id) in self.flock.ids().iter().enumerate().filter(|(_, id)| **id <= RINGED) {
            self.ringed[id as usize - 1].0 = slot;
        }
    }

    fn slot(&self, id: AgentId) -> Option<usize> {
        self.ringed.get((id as usize).checked_sub(1)?).map(|ringed| ringed.0)
    }

    pub(super) fn position(&self, id: AgentId) -> Option<(Vec2, Vec2)> {
        let boid = self
            .slot(id)
            .map(|slot| self.flock.boid(slot))
            .map(|boid| (boid.position, boid.velocity));
        boid.or(self
            .hero
            .as_ref()
            .filter(|_| id == HERO)
            .map(|hero| (hero.body.position, hero.body.velocity)))
    }

    pub(super) fn bot_identity(&self) -> Identity {
        [HAWK, LEADER, BOID][self.rules.game as usize]
    }

    fn agent(&self, boid: Boid) -> Agent {
        let held = self.ringed.get(boid.id as usize - 1).is_some_and(|ringed| ringed.1);
        let near = |hero: &Hero| {
            self.flock.offset(boid.position, hero.body.position).length() < self.rules.panic_radius
        };
        let (doing, tone) = match () {
            () if held => ("play", Tone::Player),
            () if self.rules.game == Game::Hawk && self.hero.as_ref().is_some_and(near) => {
                ("flee", Tone::Danger)
            }
            () => ("flock", Tone::Own),
        };
        let (position, velocity) = (boid.position.extend(0.0), boid.velocity.extend(0.0));
        Agent { id: boid.id, who: BOID, player: None, position, velocity, radius: 3.0, doing, tone }
    }

    fn hero_agent(&self) -> Option<Agent> {
        let Hero { body, held, .. } = *self.hero.as_ref()?;
        let (doing, tone) = if held { ("play", Tone::Player) } else { ("pursue", Tone::Own) };
        let (position, velocity, player) =
            (body.position.extend(0.0), body.velocity.extend(0.0), self.has_player.then_some(0));
        Some(Agent {
            id: HERO,
            who: self.who(HERO)?,
            player,
            position,
            velocity,
            radius: TALONS,
            doing,
            tone,
        })
    }
}

impl Sim for Flocking {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.finished() {
            return;
        }
        let (wish, holder) = (self.hero_wish(), input.holder(HERO, self.has_player.then_some(0)));
        out.advice = self.hero.as_ref().map(|_| wish);
        let weather = Weather {
            flock: &self.flock,
            rules: &self.rules,
            hero: self.hero.as_ref().map(|hero| hero.body),
            tick: self.tick,
        };
        match (out.watch, &self.hero) {
            (Some(HERO), Some(hero)) => {
                out.thought = Some(explain::hero(
                    hero,
                    self.bot_identity(),
                    self.rules.game,
                    hero.followers < 2 * GATE_QUORUM,
                ));
            }
            (Some(id), _) => out.thought = self.slot(id).map(|slot| explain::boid(&weather, slot)),
            (None, _) => {}
        }
        self.next.0.resize(self.flock.len(), Boid::default());
        self.work = weather.fly(&mut self.next.0);

        for (ringed, id) in self.ringed.iter_mut().zip(1..) {
            let player = input.holds.iter().position(|&hold| hold == Hold::Bot(id));
            ringed.1 = player.is_some();
            if let Some(player) = player {
                let (boid, limits) = (self.flock.boid(ringed.0), &self.rules.flock);
                let body = Body::new(
                    boid.position,
                    boid.velocity,
                    limits.max_speed,
                    limits.max_acceleration,
                );
                let wanted = input.players[player].movement.get() * limits.max_speed;
                self.next.0[ringed.0] =
                    limits.advance(boid, match_velocity(&body, wanted, 0.1, DT), DT);
            }
        }
        self.hero.iter_mut().for_each(|hero| hero.held = holder.is_some());
        self.fly_hero(holder.map_or(wish, |player| input.players[player]));
        self.score(out);
        self.settle();
        self.tick += 1;
    }

    fn retune(&mut self, setup: &Setup) {
        let rules = Rules::new(setup);
        self.rules = Rules {
            round_ticks: shortened(self.rules.round_ticks, rules.round_ticks, self.tick),
            ..rules
        };
        self.populate();
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn length(&self) -> Option<u32> {
        Some(self.rules.round_ticks)
    }

    fn finished(&self) -> bool {
        self.tick >= self.rules.round_ticks
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.clamp(glam::Vec3::ZERO, self.rules.size.extend(0.0)) == position
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        match id {
            HERO if self.has_player => Some(Identity::PLAYER),
            HERO => Some(self.bot_identity()),
            _ => (id <= self.rules.boids).then_some(BOID),
        }
    }

    fn agents(&self) -> Vec<Agent> {
        self.hero_agent()
            .into_iter()
            .chain(self.ringed.iter().map(|ringed| self.agent(self.flock.boid(ringed.0))))
            .collect()
    }

    fn everyone(&self) -> Vec<Agent> {
        let mut all: Vec<_> = self
            .hero_agent()
            .into_iter()
            .chain(self.flock.boids().map(|boid| self.agent(boid)))
            .collect();
        all.sort_unstable_by_key(|agent| agent.id);
        all
    }

    fn standings(&self) -> Vec<Standing> {
        let (score, note) = match self.rules.game {
            Game::Hawk => (self.points as f32, "1 for each boid caught"),
            Game::Gates => (self.points as f32, "1 for each follower at each gate"),
            Game::Open => (self.flock.polarisation() * 100.0, "100 if all fly one way"),
        };
        let hero = self.who(HERO).map(|who| Standing { who, score, note: note.into() });
        let target = self.rules.target.map(|target| Standing {
            who: super::rules::TARGET,
            score: target as f32,
            note: "The score to beat".into(),
        });
        let mut standings: Vec<_> = target.into_iter().chain(hero).collect();
        standings.sort_by(|a, b| b.score.total_cmp(&a.score));
        standings
    }

    fn report(&self) -> Report {
        let each = |total: u64| total as f64 / self.flock.len() as f64;
        let flock = Owner::Round("the flock");
        let (neighbours, tests) = (each(self.work.neighbours), each(self.work.tests));
        let mut metrics = vec![
            flock.metric("polarisation", "Flying one way", Unit::Share, self.flock.polarisation()),
            flock.metric("mean_neighbours", "Neighbours seen", Unit::Of("each"), neighbours),
            flock.metric("mean_tests", "Distance tests a tick", Unit::Of("each"), tests),
        ];
        if let Some(hero) = self.who(HERO).filter(|_| self.hero.is_some()) {
            metrics.push(Owner::Only(hero).count("score", "Points", self.points));
        }
        if let Some(target) = self.rules.target {
            metrics.push(Owner::Only(super::rules::TARGET).count("target", "Points", target));
        }
        let winner = match &self.standings()[..] {
            [first, second] if first.score > second.score => Some(first.who.kind),
            // A bot has nobody to beat, so it wins by scoring at all.
            [only] if !self.has_player && only.score > 0.0 => Some(only.who.kind),
            _ => None,
        };
        Report { winner: winner.filter(|_| self.finished()), metrics }
    }

    fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        [self.tick, self.points].into_iter().for_each(|word| hash.word(word));
        let hero =
            self.hero.iter().flat_map(|hero| [hero.body.position, hero.body.velocity, hero.gate]);
        self.flock
            .boids()
            .flat_map(|boid| [boid.position, boid.velocity])
            .chain(hero)
            .for_each(|point| hash.point(point));
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let cells = (self.rules.size / self.flock.cells_round(Vec2::ZERO).1 + 1.0).element_product()
            as usize;
        size_of::<Self>() + (self.flock.len() + 4) * size_of::<Boid>() + cells * size_of::<u32>()
    }
}
