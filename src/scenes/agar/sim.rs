//! A round of Cell Arena.

use super::bodies::{Index, Role, new_world};
use super::brains::Design;
use super::pellets::Pellets;
use super::rules::Rules;
use super::seats::{Kind, Seat, roster};
use crate::common::identity::Identity;
use crate::mind::thought::Tone;
use crate::sim::hash::StateHash;
use crate::sim::input::Input;
use crate::sim::metric::{Owner, Unit};
use crate::sim::report::{Report, Standing};
use crate::sim::world::World;
use crate::sim::{Agent, AgentId, Output, Random, Setup, Sim};
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

#[derive(Clone)]
pub struct Agar {
    pub(super) rules: Rules,
    pub(super) designs: Arc<[Design]>,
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
        let designs = Design::all(setup, &rules, &[]);
        let mut game = Self {
            tick: 0,
            world: new_world(),
            index: Index::new(rules.size),
            pellets: Pellets::new(&rules, &mut rng),
            seats: roster(setup)
                .into_iter()
                .enumerate()
                .map(|(id, kind)| {
                    let mut seat = Seat::new(kind, &rules, &designs);
                    if kind == Kind::Player {
                        seat.who = Identity::player(id, setup.players);
                    }
                    seat
                })
                .collect(),
            designs,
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
    fn teams(&self) -> Vec<(Identity, Vec<&Seat>)> {
        let mut teams = std::collections::BTreeMap::new();
        for seat in self.seats.iter().filter(|seat| !seat.retired) {
            teams
                .entry((seat.kind, seat.who.kind))
                .or_insert_with(|| (seat.who, Vec::new()))
                .1
                .push(seat);
        }
        teams.into_values().collect()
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
        for seat in &mut self.seats {
            seat.wear_protection();
            seat.tally();
        }
        self.tick += 1;
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn retune(&mut self, setup: &Setup) {
        self.adopt(setup);
    }

    fn length(&self) -> Option<u32> {
        Some(self.rules.round_ticks)
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        self.seats.get(id as usize).map(|seat| seat.who)
    }

    fn finished(&self) -> bool {
        self.tick >= self.rules.round_ticks
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.clamp(glam::Vec3::ZERO, self.rules.size.extend(0.0)) == position
    }

    fn agents(&self) -> Vec<Agent> {
        let agent = |(seat, id): (&Seat, u32)| {
            let lead = seat.whole?.lead;
            let doing = seat.brain.doing();
            let (doing, tone) =
                if seat.held { ("play", Tone::Player) } else { (doing.name(), doing.tone()) };
            Some(Agent {
                id,
                who: seat.who,
                player: (seat.kind == Kind::Player).then_some(id as usize),
                position: lead.position.extend(0.0),
                velocity: (lead.velocity + lead.thrown).extend(0.0),
                radius: lead.radius(),
                doing,
                tone,
            })
        };
        self.seats.iter().zip(0..).filter_map(agent).collect()
    }

    /// A kind's score is the mean mass of its members, so that numbers give no advantage.
    fn standings(&self) -> Vec<Standing> {
        let standing = |(who, seats): (Identity, Vec<&Seat>)| {
            let (meals, deaths) =
                seats.iter().fold((0, 0), |(m, d), s| (m + s.meals, d + s.deaths));
            Standing {
                who,
                score: seats.iter().map(|seat| seat.mass()).sum::<f32>() / seats.len() as f32,
                note: format!("ate {meals}, eaten {deaths}"),
            }
        };
        let mut standings: Vec<Standing> = self.teams().into_iter().map(standing).collect();
        standings.sort_by(|a, b| b.score.total_cmp(&a.score));
        standings
    }

    fn report(&self) -> Report {
        let mut masses = Vec::new();
        let mut deaths = Vec::new();
        let mut final_masses = Vec::new();
        let standings = self.standings();
        for (who, seats) in self.teams() {
            let own = Owner::Each(who);
            let mean = seats.iter().map(|seat| seat.mean_mass()).sum::<f64>() / seats.len() as f64;
            masses.push(own.metric("mass", "Mean over the round", Unit::Of("mass"), mean));
            let eaten: u32 = seats.iter().map(|seat| seat.deaths).sum();
            deaths.push(own.count("deaths", "Times eaten", eaten));
            let score = standings.iter().find(|it| it.who == who).map_or(0.0, |it| it.score);
            let last = own.metric("final_mass", "At the end", Unit::Of("mass"), score);
            final_masses.push(last.deciding());
        }
        let metrics = [masses, deaths, final_masses].concat();
        let winner = match &standings[..] {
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
            [seat.meals, seat.deaths, seat.respawn_at, seat.protection]
                .into_iter()
                .for_each(|word| hash.word(word));
        }
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let brains: usize =
            self.seats.iter().map(|seat| seat.brain.heap_bytes(&self.designs)).sum();
        let bodies = self.world.bytes() + self.index.bytes(self.rules.size);
        size_of::<Self>() + size_of_val(&self.seats[..]) + brains + bodies + self.pellets.bytes()
    }
}
