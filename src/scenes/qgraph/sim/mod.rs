//! A round: a few tries each, then the learners' practice, and then changes for them to learn.

mod phases;

pub use phases::Phase;
use phases::Tempo;

use super::cave::Cave;
use super::dig::Plan;
use super::learner::{Learner, Schooling};
use super::player::Hand;
use super::trip::{Trip, lamp};
use super::{Q, SARSA};
use crate::common::identity::Identity;
use crate::common::words::counted;
use crate::mind::thought::Tone;
use crate::sim::cursor::Handling;
use crate::sim::hash::StateHash;
use crate::sim::input::Input;
use crate::sim::metric::{Owner, Unit};
use crate::sim::report::{Report, Standing};
use crate::sim::{Agent, AgentId, Output, Random, Setup, Sim};
use glam::Vec3;
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

/// The learners' ids are their places in the round.
pub const PLAYER: AgentId = 2;
const CURVE_TICKS: u32 = 15;

#[derive(Clone)]
pub struct Pupil {
    pub learner: Learner,
    /// Its episodes and its share of best routes, as they have been.
    pub curve: Vec<(u32, f32)>,
    /// The points and the cost of its route when practice ended.
    result: Option<[u32; 2]>,
    /// Updates that are due, and not yet a whole one.
    owed: f32,
    is_held: bool,
}

#[derive(Clone)]
pub struct Explorer {
    pub trip: Trip,
    pub tries: u32,
    /// Its best trip's points and chambers.
    pub best: (u32, Vec<usize>),
}

#[derive(Clone)]
pub struct Expedition {
    pub(super) cave: Arc<Cave>,
    pub(super) has_way_out: bool,
    pub(super) pupils: Vec<Pupil>,
    pub(super) player: Option<Explorer>,
    pub(super) hand: Hand,
    /// Whether anyone has been in each chamber.
    pub(super) lit: Vec<bool>,
    pub(super) phase: Phase,
    pub(super) schooling: Schooling,
    plan: Plan,
    tempo: Tempo,
    tick: u32,
    /// When the phase began, or the cave last changed.
    since: u32,
}

impl Expedition {
    pub fn new(setup: &Setup) -> Self {
        let (plan, params, schooling) =
            (Plan::new(setup), &setup.params, Schooling::new(&setup.params));
        let mut cave = Cave { has_costs: params.switch("costs"), ..plan.dig() };
        cave.survey();
        let pupil = |(who, salt): (Identity, u64)| {
            let learner = Learner::new(
                who,
                &cave,
                &schooling,
                Random::seed_from_u64(setup.seed ^ (salt << 40)),
            );
            Pupil { learner, curve: Vec::new(), result: None, owed: 0.0, is_held: false }
        };
        Self {
            pupils: [Q, SARSA]
                .into_iter()
                .zip(1..)
                .take(1 + usize::from(params.switch("sarsa")))
                .map(pupil)
                .collect(),
            player: (setup.players > 0).then(|| Explorer {
                trip: Trip::new(cave.start),
                tries: 0,
                best: (0, Vec::new()),
            }),
            hand: Hand::default(),
            lit: (0..cave.chambers.len()).map(|chamber| chamber == cave.start).collect(),
            has_way_out: cave.has_way_out(),
            cave: Arc::new(cave),
            phase: Phase::Tries,
            schooling,
            plan,
            tempo: Tempo::new(params),
            tick: 0,
            since: 0,
        }
    }

    /// Updates in a tick. It doubles steadily, so that the first can be followed and the rest get done.
    pub(super) fn speed(&self) -> f32 {
        let (count, done) = (
            self.cave.chambers.len() as f32,
            (self.tick - self.since) as f32 / self.tempo.practice_ticks as f32,
        );
        ((count * count / 30.0).max(4.0) * libm::exp2f(11.0 * (done - 0.6).min(0.0))).max(0.15)
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Cave)) {
        change(Arc::make_mut(&mut self.cave));
        self.has_way_out = self.cave.has_way_out();
        self.pupils.iter_mut().for_each(|it| it.learner.set_out(&self.cave, &self.schooling));
    }

    fn play(&mut self, out: &mut Output) {
        let Some(Explorer { trip, tries, best }) = &mut self.player else { return };
        trip.heading = trip.heading.or_else(|| self.hand.way(trip.at(), &self.cave));
        trip.progress += trip.stride();
        let Some(way) = trip.heading.filter(|_| trip.progress >= 1.0) else { return };
        let points = trip.enter(way, &self.cave);
        trip.announce(points, PLAYER, &self.cave, out);
        (trip.progress, self.lit[way.to]) = (0.0, true);
        self.hand.pause();
        if self.cave.ends_a_trip(way.to) || trip.spent >= lamp(&self.cave) {
            let done = std::mem::replace(trip, Trip::new(self.cave.start));
            *tries += 1;
            if done.points(&self.cave) > best.0 {
                *best = (done.points(&self.cave), done.path);
            }
        }
    }

    fn study(&mut self, id: usize, out: &mut Output) {
        let (speed, cave, schooling) = (self.speed(), &*self.cave, &self.schooling);
        let Pupil { learner, owed, is_held, .. } = &mut self.pupils[id];
        let (is_trying, by_episode) =
            (self.phase == Phase::Tries, self.tempo.pace == 2 && !*is_held);
        let wish = |learner: &Learner| learner.choice.map(|choice| choice.0);
        let (here, waits) = (learner.trip.at(), is_trying && learner.episodes >= schooling.tries);
        let steered =
            || if *is_held { self.hand.way(here, cave) } else { wish(learner).filter(|_| !waits) };
        learner.trip.heading = learner.trip.heading.or_else(steered);
        *owed += match () {
            () if *is_held => learner.trip.stride(),
            () if waits => 0.0,
            () if self.tempo.pace > 0 || learner.choice.is_none() => 1.0,
            // With nobody to keep pace with, it hurries through its tries.
            () if is_trying => {
                learner.trip.stride() * if self.player.is_some() { 1.0 } else { 3.0 }
            }
            () => speed,
        };
        let is_slow = *is_held || self.tempo.pace == 0 && (is_trying || speed < 0.3);
        while *owed >= 1.0 {
            if let Some(way) = learner.trip.heading.or(wish(learner)) {
                let points = learner.go(way, cave, schooling);
                self.lit[way.to] = true;
                // Of trips that are too quick to follow, only a few arrivals are seen and heard.
                if is_slow || way.to == cave.exit && self.tick.is_multiple_of(20) {
                    learner.trip.announce(points, id as AgentId, cave, out);
                }
            }
            let is_over = learner.wrap_up(cave, schooling);
            *owed = if *is_held { 0.0 } else { *owed - f32::from(is_over || !by_episode) };
            learner.trip.heading = wish(learner).filter(|_| !*is_held && !is_trying);
        }
        learner.trip.progress = *owed;
    }

    /// The points and the cost of a learner's route.
    pub(super) fn result(&self, pupil: &Pupil) -> [u32; 2] {
        pupil.result.unwrap_or_else(|| {
            let route = pupil.learner.route(self.cave.start, &self.cave, &self.schooling);
            [route.points(&self.cave), route.spent]
        })
    }
}

impl Sim for Expedition {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.finished() {
            return;
        }
        self.hand.update(Handling::of(input, 0));
        match self.phase {
            _ if Handling::holding(input, PLAYER, self.player.is_some()).is_none() => {}
            Phase::Tries => self.play(out),
            Phase::Changes if self.hand.presses[0] && self.hand.is_over_cave() => {
                self.alter(self.hand.spot(&self.cave), out)
            }
            _ => {}
        }
        for id in 0..self.pupils.len() {
            self.pupils[id].is_held = input.holder(id as AgentId, None) == Some(0);
            self.study(id, out);
            let Pupil { learner, curve, .. } = &mut self.pupils[id];
            if self.tick.is_multiple_of(CURVE_TICKS)
                && curve.last().is_none_or(|it| it.0 < learner.episodes)
            {
                curve.push((learner.episodes, learner.optimal_share(&self.cave, &self.schooling)));
            }
            if out.watch == Some(id as AgentId) {
                out.thought = Some(learner.explain(&self.cave, self.has_way_out));
            }
        }
        self.tick += 1;
        if let Some(phase) = self.next_phase(out) {
            (self.phase, self.since) = (phase, self.tick);
        }
    }

    fn retune(&mut self, setup: &Setup) {
        let params = &setup.params;
        if Plan::new(setup) != self.plan || params.switch("sarsa") != (self.pupils.len() > 1) {
            *self = Self { tick: self.tick, since: self.tick, ..Self::new(setup) };
            return;
        }
        (self.schooling, self.tempo) = (Schooling::new(params), Tempo::new(params));
        if params.switch("costs") != self.cave.has_costs {
            self.change(|cave| {
                cave.has_costs ^= true;
                cave.survey();
            });
        }
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn length(&self) -> Option<u32> {
        None
    }

    fn finished(&self) -> bool {
        self.phase == Phase::Over
    }

    #[cfg(test)]
    fn contains(&self, position: Vec3) -> bool {
        position.truncate().clamp(glam::Vec2::ZERO, super::cave::BOARD) == position.truncate()
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        let pupil = self.pupils.get(id as usize).map(|it| it.learner.who);
        pupil.or((id == PLAYER && self.player.is_some()).then_some(Identity::PLAYER))
    }

    fn agents(&self) -> Vec<Agent> {
        let playing = ("play", Tone::Player);
        let pupils = self.pupils.iter().zip(0..).map(|(Pupil { learner, is_held, .. }, id)| {
            (
                id,
                learner.who,
                learner.trip.position(&self.cave),
                if *is_held { playing } else { learner.doing() },
            )
        });
        let player = self.player.iter().map(|it| {
            let position = if self.phase == Phase::Changes {
                self.hand.cursor
            } else {
                it.trip.position(&self.cave)
            };
            (PLAYER, Identity::PLAYER, position, playing)
        });
        let agent = |(id, who, position, (doing, tone))| {
            let (player, position) = ((id == PLAYER).then_some(0), Vec3::from((position, 0.0)));
            Agent { id, who, player, position, velocity: Vec3::ZERO, radius: 24.0, doing, tone }
        };
        pupils.chain(player).map(agent).collect()
    }

    fn favourite(&self) -> Option<AgentId> {
        Some(0)
    }

    fn standings(&self) -> Vec<Standing> {
        let lost = if self.has_way_out { "Found no way out" } else { "There is no way out" };
        let standing = |who, points: u32, note: String| Standing {
            who,
            score: points as f32,
            note: if points == 0 { lost.into() } else { note },
        };
        let pupils = self.pupils.iter().map(|pupil| {
            let [points, cost] = self.result(pupil);
            standing(
                pupil.learner.who,
                points,
                format!("Cost {cost}, hurt {}", counted(pupil.learner.harms, "time")),
            )
        });
        let player = self
            .player
            .iter()
            .map(|it| standing(Identity::PLAYER, it.best.0, format!("Best of {}", it.tries)));
        let mut standings: Vec<_> = player.chain(pupils).collect();
        standings.sort_by(|a, b| b.score.total_cmp(&a.score));
        standings
    }

    fn report(&self) -> Report {
        let (learner, standings) = (&self.pupils[0].learner, self.standings());
        let first = Owner::Only(learner.who);
        let optimal = learner.optimal_share(&self.cave, &self.schooling);
        let mut metrics = vec![
            first.count("episodes", "Trips made", learner.episodes),
            first.count("updates", "Values updated", learner.updates),
            first.count("monsters_met", "Times hurt", learner.harms),
            first.metric("optimal_share", "Best routes known", Unit::Share, optimal),
            Owner::Round("the cave").metric(
                "way_out",
                "Has a way out",
                Unit::YesOrNo,
                self.has_way_out,
            ),
        ];
        for pupil in &self.pupils {
            let own = Owner::Each(pupil.learner.who);
            let [points, cost] = self.result(pupil);
            metrics.push(own.count("points", "Points", points).deciding());
            metrics.push(own.count("route_cost", "Cost of its route", cost));
            metrics.push(own.count("monsters_met", "Times hurt", pupil.learner.harms));
        }
        if let Some(player) = &self.player {
            let own = Owner::Each(Identity::PLAYER);
            metrics.push(own.count("points", "Points", player.best.0).deciding());
        }
        let has_winner =
            self.finished() && standings[0].score > standings.get(1).map_or(0.0, |it| it.score);
        Report { winner: has_winner.then(|| standings[0].who.kind), metrics }
    }

    fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        [self.tick, self.phase as u32, self.cave.exit as u32]
            .into_iter()
            .for_each(|word| hash.word(word));
        self.agents().iter().for_each(|agent| hash.point(agent.position.truncate()));
        for Pupil { learner, .. } in &self.pupils {
            hash.word(learner.rng.clone().random());
            for (from, ways) in self.cave.ways.iter().enumerate() {
                ways.iter().for_each(|way| hash.number(learner.table.get(from, way.to) as f32));
            }
        }
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let count = self.cave.chambers.len();
        let pupil = |it: &Pupil| {
            size_of::<Pupil>()
                + 8 * (2 * count * count + it.curve.len() + it.learner.trip.path.len())
        };
        let player =
            self.player.as_ref().map_or(0, |it| 8 * (it.trip.path.len() + it.best.1.len()));
        // Each change makes a new cave, so a keyframe may be the only one to hold it.
        size_of::<Self>()
            + count
            + self.cave.heap_bytes()
            + player
            + self.pupils.iter().map(pupil).sum::<usize>()
    }
}
