//! A round of Tag, or of one exhibit.

use super::brains::{Seen, Senses, think};
use super::exhibits::{EXHIBITS, Field, TAG};
use super::explain;
use super::motion::Mover;
use super::roles::{HUNTERS, Role};
use super::rules::{RADIUS, Rules, SIZE};
use crate::common::identity::Identity;
use crate::mind::thought::{Force, Tone};
use crate::sim::hash::StateHash;
use crate::sim::input::Input;
use crate::sim::metric::Owner;
use crate::sim::report::{Report, Standing};
use crate::sim::world::World;
use crate::sim::{Agent, AgentId, Output, Random, Setup, Sim, shortened};
use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

pub const HERO: AgentId = 0;
const SPARKS: usize = 5;

#[derive(Clone)]
pub struct Steering {
    pub(super) rules: Rules,
    pub(super) mode: usize,
    pub(super) field: Arc<Field>,
    pub(super) tick: u32,
    pub(super) rng: Random,
    /// Movers never leave it, so they come in order of id.
    pub(super) world: World,
    pub(super) sparks: [Vec2; SPARKS],
    /// The hero's, and the hunters'.
    pub(super) points: [u32; 2],
    players: usize,
    /// Ticks that a bot has spent against something solid.
    bumps: u32,
}

impl Steering {
    pub fn new(setup: &Setup) -> Self {
        let (mut rng, (scenery, cast)) = (Random::seed_from_u64(setup.seed), EXHIBITS[setup.mode]);
        let field = Field::new(scenery, &mut rng);
        let mut game = Self {
            rules: Rules::new(setup),
            mode: setup.mode,
            sparks: [(); SPARKS].map(|()| field.open_place(&mut rng)),
            field: Arc::new(field),
            tick: 0,
            rng,
            world: World::default().with_unhashed::<Mover>(),
            points: [0; 2],
            players: setup.players,
            bumps: 0,
        };
        game.enter(
            Role::Hero,
            SIZE / 2.0 + if cast.contains(&Role::Blend) { vec2(0.0, 250.0) } else { Vec2::ZERO },
        );
        for (index, &role) in cast.iter().enumerate() {
            let ring = Vec2::from_angle(index as f32 * std::f32::consts::TAU / cast.len() as f32);
            let place = match role {
                Role::Commuter | Role::Align | Role::Face => SIZE / 2.0 + ring * vec2(480.0, 240.0),
                Role::Blend | Role::Priority => SIZE / 2.0 + ring * 450.0,
                _ => game.field.open_place(&mut game.rng),
            };
            game.enter(role, place);
        }
        for side in [1.0, -1.0, 2.0].into_iter().take(setup.players.saturating_sub(1)) {
            game.enter(Role::Hero, SIZE / 2.0 + vec2(3.0 * RADIUS * side, 0.0));
        }
        game.send_wave(&mut Output::default());
        game
    }

    pub(super) fn enter(&mut self, role: Role, place: Vec2) -> AgentId {
        let (id, rank) = (
            self.world.len(),
            self.world.query_mut::<&Mover>().into_iter().filter(|it| it.role == role).count(),
        );
        let mover = Mover::new(id, role, rank as u32, place, &self.rules);
        self.world.spawn((Mover { present_from: self.tick, ..mover },));
        id
    }

    pub(super) fn mover(&self, id: AgentId) -> Option<Mover> {
        self.world.query::<&Mover>().iter().nth(id as usize).cloned()
    }

    pub(super) fn identity(&self, mover: &Mover) -> Identity {
        let player = mover.player(self.players);
        player.map_or(mover.role.identity(), |it| Identity::player(it, self.players))
    }

    fn decide(&mut self, input: &Input, out: &mut Output) {
        let tick = self.tick;
        let present =
            self.world.query_mut::<&Mover>().into_iter().filter(|mover| mover.present_from <= tick);
        let movers: Vec<_> = present
            .map(|it| Seen { id: it.id, role: it.role, body: it.body, facing: it.facing })
            .collect();
        let senses = Senses {
            movers: &movers,
            sparks: &self.sparks,
            field: &self.field,
            rules: &self.rules,
            is_tag: self.mode == TAG,
            tick,
        };
        for mover in self
            .world
            .query_mut::<&mut Mover>()
            .into_iter()
            .filter(|mover| mover.present_from <= tick)
        {
            let before = mover.decisions.latest().map(|it| it.label);
            let wish = think(mover, &senses, &mut self.rng);
            let decision =
                explain::decision(mover, tick).filter(|decision| Some(decision.label) != before);
            decision.into_iter().for_each(|decision| mover.decisions.push(decision));
            if out.watch == Some(mover.id) {
                out.thought = Some(explain::thought(mover, mover.role.identity()));
            }
            if mover.player(self.players) == Some(0) {
                out.advice = Some(mover.as_a_players(wish));
            }
            let holder = input.holder(mover.id, mover.player(self.players));
            (mover.intent, mover.held) = (
                holder.map_or(wish, |player| mover.assisted(input.players[player])),
                holder.is_some(),
            );
        }
    }
}

impl Sim for Steering {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.finished() {
            return;
        }
        self.decide(input, out);
        for mover in self
            .world
            .query_mut::<&mut Mover>()
            .into_iter()
            .filter(|mover| mover.present_from <= self.tick)
        {
            self.bumps +=
                u32::from(mover.advance(&self.field, &self.rules, self.tick) && !mover.held);
        }
        self.score(out);
        self.tick += 1;
        self.send_wave(out);
    }

    fn retune(&mut self, setup: &Setup) {
        let rules = Rules::new(setup);
        self.rules = Rules {
            round_ticks: shortened(self.rules.round_ticks, rules.round_ticks, self.tick),
            ..rules
        };
        for Mover { wander, .. } in self.world.query_mut::<&mut Mover>() {
            (wander.offset, wander.radius, wander.rate) =
                (rules.wander.offset, rules.wander.radius, rules.wander.rate);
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
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.clamp(glam::Vec3::ZERO, SIZE.extend(0.0)) == position
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        self.world.query::<&Mover>().iter().nth(id as usize).map(|mover| self.identity(mover))
    }

    fn agents(&self) -> Vec<Agent> {
        let agent = |mover: &Mover| {
            let doing = mover
                .plan
                .strongest()
                .map_or(("wait", Tone::Quiet), |force| (force.name, force.tone));
            let (doing, tone) = if mover.held { ("play", Tone::Player) } else { doing };
            Agent {
                id: mover.id,
                who: self.identity(mover),
                player: mover.player(self.players),
                position: mover.body.position.extend(0.0),
                velocity: mover.body.velocity.extend(0.0),
                radius: RADIUS,
                doing,
                tone,
            }
        };
        self.world
            .query::<&Mover>()
            .iter()
            .filter(|mover| mover.present_from <= self.tick)
            .map(agent)
            .collect()
    }

    fn standings(&self) -> Vec<Standing> {
        let heroes = if self.players > 0 { Identity::PLAYER } else { Role::Hero.identity() };
        let sides = [(heroes, "10 a spark, 50 a runner"), (HUNTERS, "100 a tag")];
        let sides = sides.into_iter().zip(self.points).take(if self.mode == TAG { 2 } else { 1 });
        let mut standings: Vec<_> = sides
            .map(|((who, note), points)| Standing { who, score: points as f32, note: note.into() })
            .collect();
        standings.sort_by(|a, b| b.score.total_cmp(&a.score));
        standings
    }

    fn report(&self) -> Report {
        let heroes = if self.players > 0 { Identity::PLAYER } else { Role::Hero.identity() };
        let metrics = vec![
            Owner::Only(heroes).count("score", "Points", self.points[0]),
            Owner::Only(HUNTERS).count("hunters_score", "Points", self.points[1]),
            Owner::Round("the bots").count("bot_bumps", "Bumps", self.bumps),
        ];
        let has_rival = self.mode == TAG || self.players == 0;
        let has_winner = self.finished() && has_rival && self.points[0] != self.points[1];
        Report { winner: has_winner.then(|| self.standings()[0].who.kind), metrics }
    }

    fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        [self.tick, self.rng.clone().random(), self.points[0], self.points[1]]
            .into_iter()
            .for_each(|word| hash.word(word));
        for mover in self.world.query::<&Mover>().iter() {
            [mover.body.position, mover.body.velocity, vec2(mover.facing.angle, mover.facing.spin)]
                .into_iter()
                .for_each(|it| hash.point(it));
        }
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let own = |mover: &Mover| {
            mover.decisions.heap_bytes() + mover.plan.forces.len() * size_of::<Force>()
        };
        size_of::<Self>()
            + self.world.bytes()
            + self.world.query::<&Mover>().iter().map(own).sum::<usize>()
    }
}
