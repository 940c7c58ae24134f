//! A round of Cell Arena.

use super::bodies::{Index, Role, new_world};
use super::brains::Designs;
use super::pellets::Pellets;
use super::rules::Rules;
use super::seats::{Kind, Seat, seats};
use crate::sim::hash::StateHash;
use crate::sim::input::Input;
use crate::sim::report::{Report, Scoreboard, Standing};
use crate::sim::world::World;
use crate::sim::{Agent, Output, Random, Setup, Sim};
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

#[derive(Clone)]
pub struct Agar {
    pub(super) rules: Rules,
    pub(super) designs: Arc<Designs>,
    pub(super) tick: u32,
    pub(super) rng: Random,
    pub(super) world: World,
    /// Matches `world` between ticks.
    pub(super) index: Index,
    pub(super) pellets: Pellets,
    pub(super) seats: Vec<Seat>,
}

impl Agar {
    pub fn new(setup: &Setup) -> Self {
        let (rules, mut rng) = (Rules::new(setup), Random::seed_from_u64(setup.seed));
        let mut game = Self {
            designs: Arc::new(Designs::new()),
            tick: 0,
            world: new_world(),
            index: Index::new(rules.size),
            pellets: Pellets::new(&rules, &mut rng),
            seats: seats(setup, &rules),
            rules,
            rng,
        };
        game.open();
        game.survey();
        for _ in 0..game.rules.viruses {
            game.plant_virus();
            game.survey();
        }
        game
    }

    /// Each kind that has a seat, with its seats.
    fn teams(&self) -> impl Iterator<Item = (Kind, Vec<&Seat>)> {
        let team =
            |kind| (kind, self.seats.iter().filter(|seat| seat.kind == kind).collect::<Vec<_>>());
        Kind::ALL.into_iter().map(team).filter(|(_, seats)| !seats.is_empty())
    }
}

impl Sim for Agar {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.finished() {
            return;
        }
        self.decide(input, out);
        self.split_and_eject(out);
        self.advance();
        self.eat(out);
        self.pellets.regrow(&mut self.rng);
        self.respawn(out);
        self.survey();
        self.seats.iter_mut().for_each(Seat::tally);
        self.tick += 1;
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn finished(&self) -> bool {
        self.tick >= self.rules.round_ticks
    }

    #[cfg(test)]
    fn size(&self) -> glam::Vec2 {
        self.rules.size
    }

    fn agents(&self) -> Vec<Agent> {
        let agent = |(seat, id): (&Seat, u32)| {
            let lead = seat.whole?.lead;
            Some(Agent {
                id,
                who: seat.kind.identity(),
                player: seat.brain.is_none().then_some(id as usize),
                position: lead.position,
                velocity: lead.velocity + lead.thrown,
                radius: lead.radius(),
                doing: seat.brain.as_ref().map_or("play", |brain| brain.doing().name()),
            })
        };
        self.seats.iter().zip(0..).filter_map(agent).collect()
    }

    /// A kind's score is the mean mass of its members, so that numbers give no advantage.
    fn scoreboard(&self) -> Scoreboard {
        let standing = |(kind, seats): (Kind, Vec<&Seat>)| {
            let (meals, deaths) =
                seats.iter().fold((0, 0), |(m, d), s| (m + s.meals, d + s.deaths));
            Standing {
                who: kind.identity(),
                score: seats.iter().map(|seat| seat.mass()).sum::<f32>() / seats.len() as f32,
                note: format!("ate {meals}, eaten {deaths}"),
            }
        };
        let mut standings: Vec<Standing> = self.teams().map(standing).collect();
        standings.sort_by(|a, b| b.score.total_cmp(&a.score));
        Scoreboard { length: self.rules.round_ticks, standings }
    }

    fn report(&self) -> Report {
        let (mut metrics, mut deaths) = (Vec::new(), Vec::new());
        for (kind, seats) in self.teams() {
            let kind = kind.identity().kind;
            let mean = |seat: &&Seat| seat.mean_mass();
            metrics.push((
                format!("mass.{kind}"),
                seats.iter().map(mean).sum::<f64>() / seats.len() as f64,
            ));
            deaths
                .push((format!("deaths.{kind}"), seats.iter().map(|s| f64::from(s.deaths)).sum()));
        }
        metrics.append(&mut deaths);
        let winner = match &self.scoreboard().standings[..] {
            [first, second, ..] if first.score == second.score => None,
            standings => standings.first().filter(|_| self.finished()).map(|first| first.who.kind),
        };
        Report { winner, metrics }
    }

    fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        hash.word(self.tick);
        hash.word(self.rng.clone().random());
        for thing in &self.index.things {
            let body = thing.body;
            [body.position, body.velocity, body.thrown].into_iter().for_each(|v| hash.point(v));
            hash.number(body.mass);
            if let Role::Cell { seat, whole_at: at } | Role::Morsel { seat, spoils_at: at } =
                thing.role
            {
                hash.word(seat);
                hash.word(at);
            }
        }
        self.pellets.all().for_each(|pellet| hash.point(pellet));
        for seat in &self.seats {
            [seat.meals, seat.deaths, seat.respawn_at].into_iter().for_each(|word| hash.word(word));
        }
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }
}
