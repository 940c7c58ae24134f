//! A round of Crowd.

use super::doors::FIRST_TRAVELLER;
use super::explain;
use super::hall::{Layout, MIDDLE};
use super::master::Master;
use super::rules::{CLOCK, MASTER, RIVAL, RUNNER, Rules, TRAVELLER};
use super::runner::Runner;
use super::rush::{Order, Rush, Traveller};
use crate::common::identity::Identity;
use crate::common::words::counted;
use crate::mind::thought::Tone;
use crate::sim::cursor::Handling;
use crate::sim::hash::StateHash;
use crate::sim::input::{Hold, Input, Intent, MAX_PLAYERS, Stick};
use crate::sim::metric::{Owner, Unit};
use crate::sim::report::{Report, Standing};
use crate::sim::{Agent, AgentId, Output, Random, Setup, Sim, shortened};
use glam::Vec3;
use rand::SeedableRng;

/// About this many of a round's travellers wear a ring, and can be picked, followed and taken over.
const RINGED: u32 = 40;
/// A mouse steers at full speed from this far away.
const POINTER_REACH: f32 = 30.0;

#[derive(Clone)]
pub struct RushHour {
    pub(super) rush: Rush,
    /// In the station. Elsewhere there are runners.
    pub(super) master: Option<Master>,
    pub(super) runners: Vec<Runner>,
    tick: u32,
    round_ticks: u32,
    has_player: bool,
    /// Whom each player had in the last tick.
    held: [Option<AgentId>; MAX_PLAYERS],
}

impl RushHour {
    pub fn new(setup: &Setup) -> Self {
        let rules = Rules::new(setup);
        let is_station = rules.layout == Layout::Station;
        Self {
            master: is_station.then(Master::new),
            runners: vec![Runner::FRESH; if is_station { 0 } else { 2 }],
            tick: 0,
            round_ticks: rules.round_ticks,
            has_player: setup.players > 0,
            held: Default::default(),
            rush: Rush::new(rules, Random::seed_from_u64(setup.seed)),
        }
    }

    pub(super) fn is_ringed(&self, id: AgentId) -> bool {
        id < FIRST_TRAVELLER
            || (id - FIRST_TRAVELLER).is_multiple_of(self.rush.rules.agents.div_ceil(RINGED))
    }

    fn owner(&self, id: AgentId) -> Option<usize> {
        (id == 0 && self.has_player).then_some(0)
    }

    fn bot(&self, id: AgentId) -> Identity {
        match id {
            0 if self.master.is_some() => MASTER,
            0 => RUNNER,
            1 => RIVAL,
            _ => TRAVELLER,
        }
    }

    fn agent(
        &self,
        id: AgentId,
        position: Vec3,
        velocity: Vec3,
        doing: (&'static str, Tone),
    ) -> Agent {
        let (doing, tone) =
            if self.held.contains(&Some(id)) { ("play", Tone::Player) } else { doing };
        let (who, radius) = (self.who(id).unwrap_or(TRAVELLER), self.rush.rules.orca.radius);
        Agent { id, who, player: self.owner(id), position, velocity, radius, doing, tone }
    }

    fn cast(&self, wanted: impl Fn(&&Traveller) -> bool) -> Vec<Agent> {
        let master = self
            .master
            .iter()
            .map(|it| self.agent(0, it.cursor.at.extend(0.0), Vec3::ZERO, ("watch", Tone::Own)));
        let walkers = self.rush.travellers.iter().filter(wanted).map(|it| {
            let doing = match it.walker.velocity.length() / it.pace {
                ..0.3 => ("queue", Tone::Danger),
                ..0.8 => ("give_way", Tone::Warning),
                _ => ("walk", Tone::Own),
            };
            self.agent(it.id, it.walker.position.extend(0.0), it.walker.velocity.extend(0.0), doing)
        });
        master.chain(walkers).collect()
    }

    /// What a player asks of someone on foot. With the stick at rest, they walk to the mouse.
    fn steering(&self, input: &Input, player: usize, index: usize) -> Intent {
        let Handling { intent, pointer } = Handling::of(input, player);
        let to_pointer =
            pointer.map(|at| (at - self.rush.travellers[index].walker.position) / POINTER_REACH);
        let movement = to_pointer
            .filter(|_| intent.movement == Stick::default())
            .map_or(intent.movement, Stick::new);
        Intent { movement, ..intent }
    }

    fn orders(&mut self, input: &Input) -> Vec<Order> {
        let mut orders = Vec::new();
        for index in 0..self.runners.len() {
            let intent = match input.holder(index as AgentId, self.owner(index as AgentId)) {
                Some(player) => self.steering(input, player, index),
                None => self.runners[index].think(&self.rush, index),
            };
            orders.push(self.runners[index].obey(&self.rush, index, intent));
        }
        for (player, id) in self.held.into_iter().enumerate() {
            if let Some(index) =
                id.filter(|&id| id >= FIRST_TRAVELLER).and_then(|id| self.rush.index_of(id))
            {
                let intent = self.steering(input, player, index);
                let wanted = intent.movement.get() * self.rush.travellers[index].pace;
                orders.push(Order { index, wanted, barges: intent.a });
            }
        }
        orders
    }
}

impl Sim for RushHour {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.finished() {
            return;
        }
        self.held = std::array::from_fn(|player| match input.holds[player] {
            Hold::Bot(id) => Some(id),
            Hold::Own => (self.owner(0) == Some(player)).then_some(0),
            Hold::Nothing => None,
        });
        if let Some(master) = &mut self.master {
            let wish = master.think(&self.rush);
            master.work(
                &mut self.rush,
                Handling::holding(input, 0, self.has_player).unwrap_or(wish),
                out,
            );
            if out.watch == Some(0) {
                out.thought = Some(explain::master(master, &self.rush));
            }
        }
        self.rush.look();
        out.advice = self.runners.first().map(|runner| runner.think(&self.rush, 0));
        let orders = self.orders(input);
        if let Some((id, index)) = out.watch.and_then(|id| Some((id, self.rush.index_of(id)?))) {
            // Under a player's hand, it shows what it would have done.
            let order =
                orders.iter().find(|it| it.index == index && !self.held.contains(&Some(id)));
            out.thought = Some(explain::walker(&self.rush, index, order, self.bot(id)));
        }
        self.rush.walk(&orders);
        for (index, runner) in self.runners.iter_mut().enumerate() {
            runner.touch_flag(&mut self.rush, index, out);
        }
        self.rush.let_out(out);
        self.rush.let_in();
        self.rush.tend_signs();
        self.tick += 1;
    }

    fn retune(&mut self, setup: &Setup) {
        let rules = Rules::new(setup);
        let wanted = self.tick - self.rush.age + rules.round_ticks;
        self.round_ticks = shortened(self.round_ticks, wanted, self.tick);
        if rules.agents == self.rush.rules.agents {
            self.rush.rules = rules;
        } else {
            // Another number of people needs another size of hall, so a new crowd sets out.
            self.round_ticks = self.tick + rules.round_ticks;
            self.rush = Rush::new(rules, self.rush.rng.clone());
            self.runners.fill(Runner::FRESH);
        }
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn length(&self) -> Option<u32> {
        Some(self.round_ticks)
    }

    fn finished(&self) -> bool {
        self.tick >= self.round_ticks || self.rush.tally.arrived == self.rush.rules.agents
    }

    #[cfg(test)]
    fn contains(&self, position: Vec3) -> bool {
        position.clamp(Vec3::ZERO, crate::sim::cursor::BOARD.extend(0.0)) == position
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        Some(if self.owner(id).is_some() { Identity::PLAYER } else { self.bot(id) })
    }

    fn agents(&self) -> Vec<Agent> {
        self.cast(|it| self.is_ringed(it.id))
    }

    fn everyone(&self) -> Vec<Agent> {
        self.cast(|_| true)
    }

    fn favourite(&self) -> Option<AgentId> {
        let ringed = self
            .rush
            .travellers
            .iter()
            .filter(|it| it.id >= FIRST_TRAVELLER && self.is_ringed(it.id));
        ringed
            .min_by_key(|it| it.walker.position.distance(MIDDLE * glam::vec2(0.6, 1.0)) as u32)
            .map(|it| it.id)
    }

    fn standings(&self) -> Vec<Standing> {
        let standing =
            |id, score, note| Standing { who: self.who(id).unwrap_or(RUNNER), score, note };
        let tally = &self.rush.tally;
        let mut all: Vec<_> = (self.runners.iter().zip(0..))
            .map(|(it, id)| {
                standing(id, it.score(), format!("{}, at 100 each", counted(it.flags, "flag")))
            })
            .collect();
        if self.master.is_some() {
            all.push(standing(0, tally.in_time as f32, "1 for each who caught a train".into()));
            all.push(Standing {
                who: CLOCK,
                score: tally.late as f32,
                note: "1 for each who missed one".into(),
            });
        }
        if all[1].score > all[0].score {
            all.reverse();
        }
        all
    }

    fn report(&self) -> Report {
        let (tally, standings) = (&self.rush.tally, self.standings());
        let crowd = Owner::Round("the crowd");
        let share = f64::from(tally.arrived) / f64::from(self.rush.rules.agents);
        let radii = Unit::Of("radii");
        let mut metrics = vec![
            crowd.count("arrived", "Arrived", tally.arrived),
            crowd.metric("arrived_share", "Share that arrived", Unit::Share, share),
            crowd.metric("worst_overlap", "Deepest overlap", radii, tally.worst_overlap),
            crowd.metric("worst_in_wall", "Deepest in a wall", radii, tally.worst_in_wall),
        ];
        let mut by_kind: Vec<&Standing> = standings.iter().collect();
        by_kind.sort_by_key(|standing| standing.who.kind);
        for standing in by_kind {
            metrics.push(
                Owner::Each(standing.who).count("score", "Points", standing.score).deciding(),
            );
        }
        let has_winner = self.finished() && standings[0].score > standings[1].score;
        Report { winner: has_winner.then_some(standings[0].who.kind), metrics }
    }

    fn hash(&self) -> u64 {
        let (mut hash, tally) = (StateHash::new(), &self.rush.tally);
        [self.tick, tally.arrived, tally.in_time, tally.late]
            .into_iter()
            .for_each(|word| hash.word(word));
        self.rush.gates.iter().for_each(|gate| hash.word(gate.open_for));
        self.rush.travellers.iter().for_each(|it| hash.point(it.walker.position));
        self.master.iter().for_each(|master| hash.point(master.cursor.at));
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.rush.bytes() + 256
    }
}
