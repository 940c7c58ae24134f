//! Choosing a tunnel. The policy is epsilon-greedy: mostly it takes the best, and sometimes it explores.

use super::memory::Memory;
use crate::ai::learn::pick;
use crate::scenes::qgraph::cave::{Cave, Passage};
use crate::scenes::qgraph::params::Params;
use crate::scenes::qgraph::trip::Trip;
use crate::sim::Random;
use rand::RngExt;
use serde::Serialize;

/// When it picks at random, how much likelier a tunnel is that has led to harm, or to treasure.
const HARM_WEIGHT: f64 = 0.02;
const TREASURE_WEIGHT: f64 = 3.0;
/// When it picks the best, what the value of a tunnel to treasure is multiplied by.
const TREASURE_LURE: f64 = 1.6;

#[derive(Clone, Copy, Serialize)]
pub struct Choice {
    pub passage: Passage,
    pub motive: Motive,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Motive {
    Explore,
    /// More than one tunnel was as good as the best.
    Guess,
    Exploit,
    /// It would not have been the best, but for treasure.
    Lured,
}

/// The first of a chamber's passages that has the most appeal.
struct Best {
    passage: Passage,
    appeal: f64,
    /// Whether another has as much.
    is_tied: bool,
}

/// A way of choosing that follows from what a learner knows.
pub struct Policy<'a> {
    pub memory: &'a Memory,
    pub cave: &'a Cave,
    pub params: &'a Params,
}

impl Policy<'_> {
    /// `None` if no tunnel leads on.
    pub fn choose(&self, trip: &Trip, rng: &mut Random) -> Option<Choice> {
        if rng.random::<f64>() < self.params.exploration {
            self.explore(trip, rng)
        } else {
            self.exploit(trip, rng)
        }
    }

    pub fn explore(&self, trip: &Trip, rng: &mut Random) -> Option<Choice> {
        let passages = &self.cave.passages[trip.here()];
        let weights = passages.iter().map(|passage| self.weight(trip, passage));
        Some(Choice { passage: passages[pick(weights, rng)?], motive: Motive::Explore })
    }

    /// Takes the passage with the most appeal. If there are several, it picks among them at random.
    fn exploit(&self, trip: &Trip, rng: &mut Random) -> Option<Choice> {
        let here = trip.here();
        let passages = &self.cave.passages[here];
        let best = self.best(trip);
        let is_best = |passage: &Passage| match &best {
            Some(best) if best.is_tied => self.appeal(trip, passage) == best.appeal,
            Some(best) => passage.to == best.passage.to,
            None => false,
        };
        let weight = |passage| if is_best(passage) { self.weight(trip, passage) } else { 0.0 };
        let passage = passages[pick(passages.iter().map(weight), rng)?];

        let motive = if best?.is_tied {
            Motive::Guess
        } else if self.memory.value(here, passage.to) < self.memory.best_value(here, passages) {
            Motive::Lured
        } else {
            Motive::Exploit
        };
        Some(Choice { passage, motive })
    }

    /// `None` if no tunnel leads on.
    fn best(&self, trip: &Trip) -> Option<Best> {
        let mut best: Option<Best> = None;
        for &passage in &self.cave.passages[trip.here()] {
            let appeal = self.appeal(trip, &passage);
            match &mut best {
                Some(best) if appeal <= best.appeal => best.is_tied |= appeal == best.appeal,
                _ => best = Some(Best { passage, appeal, is_tied: false }),
            }
        }
        best
    }

    /// How likely a passage is to be picked at random, beside an ordinary one.
    fn weight(&self, trip: &Trip, passage: &Passage) -> f64 {
        if !self.params.uses_environment {
            1.0
        } else if self.memory.led_to_treasure(trip.here(), passage.to) {
            TREASURE_WEIGHT
        } else if self.memory.led_to_harm(trip.here(), passage.to) {
            HARM_WEIGHT
        } else {
            1.0
        }
    }

    /// A passage's value, made greater if it leads to treasure that this trip has not yet taken.
    fn appeal(&self, trip: &Trip, passage: &Passage) -> f64 {
        let value = self.memory.value(trip.here(), passage.to);
        let is_lure = self.params.uses_environment
            && self.memory.led_to_treasure(trip.here(), passage.to)
            && !trip.path.contains(&passage.to);
        if is_lure { value * TREASURE_LURE } else { value }
    }

    /// Where it goes if it never explores. That stops short where it knows nothing, or would go in circles.
    pub fn greedy_route(&self, from: usize) -> Trip {
        let mut trip = Trip::new(from);
        while !self.cave.ends_a_trip(trip.here()) {
            let known = self.best(&trip).filter(|best| best.appeal != 0.0);
            let Some(Best { passage, .. }) = known else { break };
            let is_repeat = trip.path.windows(2).any(|step| step == [trip.here(), passage.to]);
            if is_repeat {
                break;
            }
            trip.enter(passage, self.cave);
        }
        trip
    }
}
