//! Q-learning and SARSA in a cave: choosing a tunnel, and learning from where it led.

use super::SARSA;
use super::cave::{Cave, Holds, Way};
use super::trip::{Trip, lamp};
use crate::ai::learn::{QTable, Update, pick};
use crate::common::identity::Identity;
use crate::common::params::ParamValues;
use crate::sim::Random;
use nalgebra::DMatrix;
use rand::RngExt;

/// When it picks at random, how much likelier a tunnel is that has led to a monster, or to treasure.
const ODDS: [f64; 2] = [0.02, 3.0];
/// When it picks the best, what the value of a tunnel to treasure is multiplied by.
const LURE: f64 = 1.6;

#[derive(Clone, Copy)]
pub struct Schooling {
    pub discount: f64,
    pub rate: f64,
    exploration: f64,
    uses_environment: bool,
    starts_anywhere: bool,
    pub tries: u32,
}

impl Schooling {
    pub fn new(params: &ParamValues) -> Self {
        // As typed, and not as the nearest `f32`, so that the sums on show come out.
        let exact = |name| params.iter().find(|it| it.0.name == name).expect("it is declared").1;
        Self {
            discount: exact("discount"),
            rate: exact("learning_rate"),
            exploration: exact("exploration"),
            uses_environment: params.switch("environment"),
            starts_anywhere: params.switch("random_starts"),
            tries: params.count("tries"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motive {
    Explore,
    /// More than one tunnel was as good as the best.
    Guess,
    Exploit,
    /// It would not have been the best, but for treasure.
    Lured,
}

/// An update, as it was made.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub tunnel: [usize; 2],
    pub update: Update,
    /// The value, before and after.
    pub values: [f64; 2],
}

#[derive(Clone)]
pub struct Learner {
    pub who: Identity,
    pub table: QTable,
    /// For each tunnel: 1 if it has led to treasure, and -1 if to harm.
    pub environment: DMatrix<f64>,
    pub trip: Trip,
    /// The tunnel that it wants next, if its chamber has any.
    pub choice: Option<(Way, Motive)>,
    pub lesson: Option<Lesson>,
    pub episodes: u32,
    pub updates: u32,
    pub harms: u32,
    pub rng: Random,
}

impl Learner {
    pub fn new(who: Identity, cave: &Cave, schooling: &Schooling, rng: Random) -> Self {
        let count = cave.chambers.len();
        let (table, environment, trip) =
            (QTable::new(count, count), DMatrix::zeros(count, count), Trip::new(cave.start));
        let mut learner = Self {
            who,
            table,
            environment,
            trip,
            choice: None,
            lesson: None,
            episodes: 0,
            updates: 0,
            harms: 0,
            rng,
        };
        learner.set_out(cave, schooling);
        learner
    }

    /// Begins an episode. In practice, a random start has a random first step, so that all get tried.
    pub fn set_out(&mut self, cave: &Cave, schooling: &Schooling) {
        let is_random = schooling.starts_anywhere && self.episodes >= schooling.tries;
        let from = if is_random {
            self.rng.random_range(0..cave.chambers.len() as u32) as usize
        } else {
            cave.start
        };
        self.trip = Trip::new(if cave.ends_a_trip(from) { cave.start } else { from });
        self.choose(cave, schooling, is_random);
    }

    /// The value of a way on from `trip`, shaped by the environment matrix.
    fn appeal(&self, trip: &Trip, way: &Way, schooling: &Schooling) -> f64 {
        let is_lure = schooling.uses_environment
            && self.environment[(trip.at(), way.to)] > 0.0
            && !trip.path.contains(&way.to);
        self.table.get(trip.at(), way.to) * if is_lure { LURE } else { 1.0 }
    }

    fn choose(&mut self, cave: &Cave, schooling: &Schooling, must_explore: bool) {
        let (here, mut rng) = (self.trip.at(), self.rng.clone());
        let (ways, explores) =
            (&cave.ways[here], must_explore || rng.random::<f64>() < schooling.exploration);
        let appeal = |way: &Way| self.appeal(&self.trip, way, schooling);
        let best = ways.iter().map(appeal).fold(f64::MIN, f64::max);
        let odds = |way: &Way| match self.environment[(here, way.to)] {
            _ if !explores && appeal(way) < best => 0.0,
            met if met != 0.0 && schooling.uses_environment => ODDS[usize::from(met > 0.0)],
            _ => 1.0,
        };
        let motive = |way: &Way| match () {
            () if explores => Motive::Explore,
            () if ways.iter().filter(|it| appeal(it) == best).count() > 1 => Motive::Guess,
            () if ways
                .iter()
                .any(|it| self.table.get(here, it.to) > self.table.get(here, way.to)) =>
            {
                Motive::Lured
            }
            () => Motive::Exploit,
        };
        self.choice =
            pick(ways.iter().map(odds), &mut rng).map(|index| (ways[index], motive(&ways[index])));
        self.rng = rng;
    }

    /// Goes through `way` and learns from it. Returns the points for what was there.
    pub fn go(&mut self, way: Way, cave: &Cave, schooling: &Schooling) -> i32 {
        let (from, to) = (self.trip.at(), way.to);
        let points = self.trip.enter(way, cave);
        self.environment[(from, to)] =
            f64::from(cave.chambers[to].holds == Holds::Treasure) - f64::from(cave.is_harmful(to));
        self.choose(cave, schooling, false);
        let next = match self.choice {
            _ if cave.ends_a_trip(to) => 0.0,
            Some((way, _)) if self.who == SARSA => self.table.get(to, way.to),
            _ => self
                .table
                .best(to, cave.ways[to].iter().map(|way| way.to))
                .map_or(0.0, |best| best.1),
        };
        // A tunnel that costs three counts as three steps, and pays at the last of them.
        let delay: f64 = (1..way.cost).map(|_| schooling.discount).product();
        let update = Update {
            reward: delay * cave.rewards[(from, to)],
            next,
            discount: delay * schooling.discount,
            rate: schooling.rate,
        };
        let values = [self.table.get(from, to), self.table.learn(from, to, update)];
        self.lesson = Some(Lesson { tunnel: [from, to], update, values });
        (self.updates, self.harms) =
            (self.updates + 1, self.harms + u32::from(cave.is_harmful(to)));
        points
    }

    /// Begins the next episode if this one is over, and returns whether it was.
    pub fn wrap_up(&mut self, cave: &Cave, schooling: &Schooling) -> bool {
        let limit = lamp(cave) * if self.episodes < schooling.tries { 1 } else { 4 };
        let is_over =
            self.choice.is_none() || cave.ends_a_trip(self.trip.at()) || self.trip.spent >= limit;
        if is_over {
            self.episodes += 1;
            self.set_out(cave, schooling);
        }
        is_over
    }

    /// Where it goes if it never explores. That stops short where it knows nothing, or would go in circles.
    pub fn route(&self, from: usize, cave: &Cave, schooling: &Schooling) -> Trip {
        let mut trip = Trip::new(from);
        while !cave.ends_a_trip(trip.at()) {
            let ways =
                cave.ways[trip.at()].iter().map(|way| (way, self.appeal(&trip, way, schooling)));
            let Some((&way, appeal)) =
                ways.reduce(|best, it| if it.1 > best.1 { it } else { best })
            else {
                break;
            };
            if appeal == 0.0 || trip.path.windows(2).any(|step| step == [trip.at(), way.to]) {
                break;
            }
            trip.enter(way, cave);
        }
        trip
    }

    /// Of the chambers with a safe way out, the share from which its values alone lead by the cheapest.
    pub fn optimal_share(&self, cave: &Cave, schooling: &Schooling) -> f32 {
        let plain = Schooling { uses_environment: false, ..*schooling };
        let (mut count, mut optimal) = (0u32, 0);
        for (from, &distance) in cave.distances.iter().enumerate().filter(|it| *it.1 > Some(0)) {
            let route = self.route(from, cave, &plain);
            let is_safe =
                route.at() == cave.exit && !route.path.iter().any(|&it| cave.is_harmful(it));
            (count, optimal) =
                (count + 1, optimal + u32::from(is_safe && Some(route.spent) == distance));
        }
        optimal as f32 / count.max(1) as f32
    }
}
