//! A round: the runner, the chasers, and one maze after another.

use super::body::Body;
use super::chasers::Plan;
use super::layout::Maze;
use super::rules::{CHASERS, Cast, Morsel, Tuning, settings};
use super::{BUMPER, GREEDY, PATHFINDER, RUNNER, chasers, runner};
use crate::common::identity::Identity;
use crate::mind::thought::Tone;
use crate::sim::hash::StateHash;
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::metric::{Owner, Unit};
use crate::sim::report::{Report, Standing};
use crate::sim::{
    Agent, AgentId, DT, Happening, Output, Random, Setup, Sim, seconds, shortened, ticks,
};
use glam::IVec2;
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

/// The runner's, in squares a second. A chaser's is a share of that: at most, and in fear.
const SPEED: f32 = 4.6;
const TOP_PACE: f32 = 1.2;
const FEARFUL_PACE: f32 = 0.4;
const REACH: f32 = 0.55;
/// How long the first chaser waits at home, and how much longer each of the others does.
const HEAD_START_TICKS: u32 = ticks(3.0);
const RELEASE_TICKS: u32 = ticks(4.0);
/// The pause after a catch or a cleared maze, and that of a chaser who has been caught.
const REST_TICKS: [u32; 2] = [ticks(1.4), ticks(3.0)];
/// For a spark, a power-up, a chaser, and a cleared maze. And a chaser's, for the runner.
const POINTS: [u32; 4] = [10, 50, 200, 500];
const CATCH_POINTS: u32 = 1000;

#[derive(Clone)]
pub struct Seat {
    pub who: Identity,
    pub body: Body,
    pub plan: Plan,
    pub points: u32,
    pub catches: u32,
    pub is_afraid: bool,
    /// Ticks until it may move.
    pub rests: u32,
    /// How far it moved in the last tick.
    pub stride: f32,
    coin: bool,
    is_held: bool,
}

#[derive(Clone)]
pub struct Chase {
    pub(super) maze: Arc<Maze>,
    pub(super) morsels: Vec<Morsel>,
    /// The runners are first, and share their lives and points. Ids are places here.
    pub(super) seats: Vec<Seat>,
    pub(super) runners: usize,
    pub(super) lives: u32,
    pub(super) power_left: u32,
    pub(super) cleared: u32,
    cast: Cast,
    tuning: Tuning,
    rng: Random,
    tick: u32,
    length: u32,
    /// The ticks of the first catch and of the last.
    caught_at: Option<[u32; 2]>,
}

impl Chase {
    pub fn new(setup: &Setup) -> Self {
        let ((cast, tuning), mut rng) = (settings(setup), Random::seed_from_u64(setup.seed));
        let (maze, morsels) = cast.build(&mut rng);
        let chasers = CHASERS
            .into_iter()
            .zip(cast.counts)
            .flat_map(|(who, count)| (0..count).map(move |_| who));
        let seat = |who| {
            let (body, plan) = (Body::new(IVec2::ZERO), Plan::default());
            Seat {
                who,
                body,
                plan,
                points: 0,
                catches: 0,
                is_afraid: false,
                rests: 0,
                stride: 0.0,
                coin: false,
                is_held: false,
            }
        };
        let seats = (0..setup.players)
            .map(|it| Identity::player(it, setup.players))
            .chain((setup.players == 0).then_some(RUNNER))
            .chain(chasers)
            .map(seat)
            .collect();
        let length = ticks(setup.params.number("round_seconds"));
        let mut chase = Self {
            maze,
            morsels,
            seats,
            runners: setup.players.max(1),
            lives: cast.lives,
            power_left: 0,
            cleared: 0,
            cast,
            tuning,
            rng,
            tick: 0,
            length,
            caught_at: None,
        };
        chase.line_up(0);
        chase
    }

    fn send_home(&mut self, id: usize, rests: u32) {
        let home = match id.checked_sub(self.runners) {
            Some(chaser) => self.maze.homes[chaser % self.maze.homes.len()],
            None => self.maze.starts[id % self.maze.starts.len()],
        };
        let seat = &mut self.seats[id];
        (seat.body, seat.plan) = (Body::new(home), Plan { from: home, ..Plan::default() });
        (seat.rests, seat.is_afraid, seat.stride) = (rests, false, 0.0);
    }

    fn line_up(&mut self, rests: u32) {
        for runner in 0..self.runners {
            self.send_home(runner, rests);
        }
        // The chasers set out one after another, so that a newcomer meets them singly.
        for (order, chaser) in (self.runners..self.seats.len()).enumerate() {
            self.send_home(chaser, rests + HEAD_START_TICKS + order as u32 * RELEASE_TICKS);
        }
        self.power_left = 0;
    }

    fn pace(&self) -> f32 {
        let chased = seconds(self.tick - self.caught_at.map_or(0, |it| it[1]));
        (self.tuning.pace + self.tuning.hurry * chased).min(TOP_PACE)
    }

    fn stride(&self, id: usize) -> f32 {
        SPEED
            * DT
            * match id {
                _ if id < self.runners => 1.0,
                _ if self.seats[id].is_afraid => FEARFUL_PACE,
                _ => self.pace(),
            }
    }

    fn sides(&self) -> impl Iterator<Item = &[Seat]> {
        self.seats.chunk_by(|a, b| a.who == b.who || b.who.is_player())
    }

    /// The runner who is nearest, as the crow flies.
    fn prey(&self, id: usize) -> usize {
        let gap = |&it: &usize| {
            self.seats[it].body.position().distance(self.seats[id].body.position()).to_bits()
        };
        (0..self.runners).min_by_key(gap).unwrap_or(0)
    }

    /// Those that search do so only where they can turn.
    fn think(&self, id: usize, can_turn: bool) -> Option<Plan> {
        let (maze, Seat { who, body, is_afraid, coin, .. }, prey) =
            (&*self.maze, &self.seats[id], &self.seats[self.prey(id)].body);
        let feeler = |way| maze.is_open(body.next(), way);
        Some(match *who {
            BUMPER => chasers::bumper(body, feeler, *coin),
            GREEDY => chasers::greedy(body, feeler, prey.position(), *is_afraid),
            _ if !can_turn => return None,
            // The runner's mind also plays the seat of a player who is busy elsewhere.
            _ if id < self.runners => {
                // Power that is about to run out is no use.
                let is_prize = |it: &&Seat| it.is_afraid && self.power_left > ticks(1.2);
                let (prizes, threats): (Vec<_>, Vec<_>) =
                    self.seats[self.runners..].iter().partition(is_prize);
                let (prizes, threats): (Vec<_>, Vec<_>) = (
                    prizes.iter().map(|it| it.body.nearest()).collect(),
                    threats.iter().map(|it| it.body).collect(),
                );
                runner::plan(maze, body, &self.morsels, &threats, &prizes, self.pace())
            }
            PATHFINDER => chasers::pathfinder(maze, body, prey, *is_afraid),
            _ => {
                let others = (self.runners..self.seats.len())
                    .filter(|&other| other != id && self.tuning.has_own_route);
                let taken: Vec<_> =
                    others.flat_map(|other| &self.seats[other].plan.route).copied().collect();
                chasers::ambusher(maze, body, prey, *is_afraid, self.tuning.look_ahead, &taken)
            }
        })
    }

    fn act(&mut self, id: usize, input: &Input, out: &mut Output) {
        let (stride, prey) = (self.stride(id), self.seats[self.prey(id)].who.label);
        let can_turn = self.seats[id].body.is_at_a_turn(stride);
        let is_players = self.seats[id].who.is_player();
        let holder = input.holder(id as AgentId, is_players.then_some(id));
        let plan = self.think(id, can_turn);
        let seat = &mut self.seats[id];
        plan.into_iter().for_each(|plan| seat.plan = plan);
        if id == 0 {
            out.advice =
                Some(Intent { movement: Stick::new(seat.plan.way.as_vec2()), ..Intent::default() });
        }
        if out.watch == Some(id as AgentId) && !seat.who.is_player() {
            out.thought = Some(seat.explain(prey));
        }
        let push = holder.map_or((seat.plan.way * i32::from(can_turn)).as_vec2(), |it| {
            input.players[it].movement.get()
        });
        let before = seat.body.position();
        if seat.rests == 0 {
            seat.body.advance(push, stride, &self.maze);
        }
        (seat.is_held, seat.rests) = (holder.is_some(), seat.rests.saturating_sub(1));
        seat.stride = before.distance(seat.body.position()).min(stride);
        if can_turn {
            seat.coin = self.rng.random();
        }
    }

    fn collect(&mut self, runner: usize, out: &mut Output) {
        let square = self.seats[runner].body.nearest();
        let points =
            match std::mem::replace(&mut self.morsels[self.maze.index(square)], Morsel::None) {
                Morsel::None => return,
                Morsel::Spark => POINTS[0],
                Morsel::Power => {
                    self.power_left = self.tuning.power_ticks;
                    self.seats[self.runners..]
                        .iter_mut()
                        .for_each(|chaser| chaser.is_afraid = chaser.rests == 0);
                    POINTS[1]
                }
            };
        self.seats[0].points += points;
        out.emit(Happening::Collected, runner as AgentId, square.as_vec2(), points as f32);
        if self.morsels.iter().all(|&morsel| morsel == Morsel::None) {
            (self.cleared, self.seats[0].points) =
                (self.cleared + 1, self.seats[0].points + POINTS[3]);
            (self.maze, self.morsels) = self.cast.build(&mut self.rng);
            self.line_up(REST_TICKS[0]);
            out.emit(Happening::Spawned, 0, self.maze.starts[0].as_vec2(), POINTS[3] as f32);
        }
    }

    fn meet(&mut self, id: usize, out: &mut Output) {
        let runner = self.prey(id);
        let (place, chaser) = (self.seats[runner].body.position(), &self.seats[id]);
        if chaser.rests > 0 || chaser.body.position().distance(place) > REACH {
            return;
        }
        let (catcher, victim, points) =
            if chaser.is_afraid { (runner, id, POINTS[2]) } else { (id, runner, CATCH_POINTS) };
        self.seats[catcher].points += points;
        self.seats[catcher].catches += 1;
        out.emit(
            Happening::Caught { victim: victim as AgentId, out: true },
            catcher as AgentId,
            place,
            points as f32,
        );
        if victim == runner {
            self.lives -= 1;
            self.caught_at = Some([self.caught_at.map_or(self.tick, |it| it[0]), self.tick]);
            self.line_up(REST_TICKS[0]);
        } else {
            self.send_home(id, REST_TICKS[1]);
        }
    }
}

impl Sim for Chase {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.finished() {
            return;
        }
        (0..self.seats.len()).for_each(|id| self.act(id, input, out));
        self.tick += 1;
        (0..self.runners).for_each(|id| self.collect(id, out));
        self.power_left = self.power_left.saturating_sub(1);
        self.seats.iter_mut().for_each(|seat| seat.is_afraid &= self.power_left > 0);
        (self.runners..self.seats.len()).for_each(|id| self.meet(id, out));
    }

    fn retune(&mut self, setup: &Setup) {
        let (cast, tuning) = settings(setup);
        let length = shortened(self.length, ticks(setup.params.number("round_seconds")), self.tick);
        if cast != self.cast {
            *self = Self { tick: self.tick, caught_at: self.caught_at, ..Self::new(setup) };
        }
        (self.tuning, self.length) = (tuning, length);
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn length(&self) -> Option<u32> {
        Some(self.length)
    }

    fn finished(&self) -> bool {
        self.lives == 0 || self.tick >= self.length
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.truncate().clamp(glam::Vec2::ZERO, (self.maze.size - 1).as_vec2())
            == position.truncate()
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        Some(self.seats.get(id as usize)?.who)
    }

    fn agents(&self) -> Vec<Agent> {
        let agent = |(seat, id): (&Seat, AgentId)| {
            let (doing, tone) =
                if seat.is_held { ("play", Tone::Player) } else { seat.plan.doing(seat.is_afraid) };
            let (position, velocity) = (
                seat.body.position().extend(0.0),
                (seat.body.heading.as_vec2() * seat.stride / DT).extend(0.0),
            );
            Agent {
                id,
                who: seat.who,
                player: seat.who.is_player().then_some(id as usize),
                position,
                velocity,
                radius: 0.32,
                doing,
                tone,
            }
        };
        self.seats.iter().zip(0..).map(agent).collect()
    }

    fn favourite(&self) -> Option<AgentId> {
        self.seats.iter().rposition(|seat| !seat.who.is_player()).map(|id| id as AgentId)
    }

    fn standings(&self) -> Vec<Standing> {
        let standing = |kind: &[Seat]| {
            let (points, catches) =
                kind.iter().fold((0, 0), |sum, it| (sum.0 + it.points, sum.1 + it.catches));
            let who = if kind[0].who.is_player() { Identity::PLAYER } else { kind[0].who };
            Standing { who, score: points as f32, note: format!("Catches {catches}") }
        };
        let mut standings: Vec<_> = self.sides().map(standing).collect();
        standings.sort_by(|a, b| b.score.total_cmp(&a.score));
        standings
    }

    fn report(&self) -> Report {
        let (standings, first) = (self.standings(), self.caught_at.map_or(self.tick, |it| it[0]));
        let runner =
            Owner::Only(if self.seats[0].who == RUNNER { RUNNER } else { Identity::PLAYER });
        let score: u32 = self.seats[..self.runners].iter().map(|seat| seat.points).sum();
        let mut metrics = vec![
            runner.count("score", "Points", score),
            runner.count("mazes_cleared", "Mazes cleared", self.cleared),
            runner.count("lives_left", "Lives left", self.lives),
            runner.metric("first_catch_s", "First life lasted", Unit::Seconds, seconds(first)),
        ];
        let mut scores = Vec::new();
        for side in self.sides() {
            let own = Owner::Each(side[0].who);
            let catches: u32 = side.iter().map(|seat| seat.catches).sum();
            metrics.push(own.count("catches", "Catches", catches));
            let points: u32 = side.iter().map(|seat| seat.points).sum();
            scores.push(own.count("score", "Points", points).deciding());
        }
        metrics.append(&mut scores);
        let has_winner =
            self.finished() && standings[0].score > standings.get(1).map_or(0.0, |it| it.score);
        Report { winner: has_winner.then(|| standings[0].who.kind), metrics }
    }

    fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        [self.tick, self.lives, self.power_left, self.rng.clone().random()]
            .into_iter()
            .for_each(|word| hash.word(word));
        for seat in &self.seats {
            hash.point(seat.body.position());
            hash.word(seat.points);
        }
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let seat = |Seat { plan, .. }: &Seat| {
            let squares = 16 + plan.route.len() + plan.searched.len();
            size_of::<Seat>() + 8 * squares + plan.checklist.heap_bytes()
        };
        size_of::<Self>() + 2 * self.morsels.len() + self.seats.iter().map(seat).sum::<usize>()
    }
}
