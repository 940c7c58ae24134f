//! Utility: each goal that the rules have offered gets a score, and the best one wins.

use super::Context;
use super::reasoner::Reasoner;
use super::vocabulary::{Leaf, Thing};
use crate::ai::plan::most_useful;
use crate::ai::rules::Fact;
use crate::ai::sense::Alertness;
use crate::scenes::heist::level::{middle, tile_of};
use crate::sim::seconds;
use glam::Vec2;
use serde::Serialize;

/// The score of the goal in hand is multiplied by this, so that a guard does not dither.
const COMMITMENT: f32 = 1.1;
/// Every other goal scores more than this, so the routine wins only when none is offered.
const ROUTINE_SCORE: f32 = 0.1;
/// At this many tiles, a place counts as half near.
const HALF_NEAR_DISTANCE: f32 = 10.0;
/// After this long, a sighting is as stale as it gets.
const STALE_SECONDS: f32 = 30.0;

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Goal {
    Chase,
    RaiseAlarm,
    Search,
    Investigate,
    Relight,
    Routine,
}

impl Goal {
    pub const ALL: [Self; 6] = [
        Self::Chase,
        Self::RaiseAlarm,
        Self::Search,
        Self::Investigate,
        Self::Relight,
        Self::Routine,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Chase => "chase",
            Self::RaiseAlarm => "raise_alarm",
            Self::Search => "search",
            Self::Investigate => "investigate",
            Self::Relight => "relight",
            Self::Routine => "routine",
        }
    }

    /// The conclusion that offers it. The routine needs none.
    fn offered_by(self) -> Option<Leaf> {
        match self {
            Self::Chase => Some(Leaf::Chase),
            Self::RaiseAlarm => Some(Leaf::RaiseAlarm),
            Self::Search => Some(Leaf::Search),
            Self::Investigate => Some(Leaf::Investigate),
            Self::Relight => Some(Leaf::Relight),
            Self::Routine => None,
        }
    }

    pub fn least_alertness(self) -> Alertness {
        match self {
            Self::Chase => Alertness::Alarmed,
            Self::RaiseAlarm | Self::Search => Alertness::Searching,
            Self::Investigate | Self::Relight => Alertness::Curious,
            Self::Routine => Alertness::Calm,
        }
    }
}

/// The goal that a guard has chosen.
#[derive(Clone, Copy, Serialize)]
pub struct Intention {
    pub goal: Goal,
    /// The conclusion that offered it.
    pub motive: Option<Fact>,
    /// Where it is to be met.
    pub spot: Vec2,
    /// What each of `Goal::ALL` scored. One that was not offered has 0.
    pub scores: [f32; Goal::ALL.len()],
}

impl Intention {
    pub fn idle_at(spot: Vec2) -> Self {
        Self { goal: Goal::Routine, motive: None, spot, scores: Default::default() }
    }

    /// The place that it tells the others to leave to it.
    pub fn claim(&self) -> Option<Vec2> {
        (self.goal == Goal::Search).then_some(self.spot)
    }
}

#[derive(Clone, Copy)]
struct Offer {
    motive: Fact,
    spot: Vec2,
}

pub fn choose(current: &Intention, reasoner: &Reasoner, context: &Context) -> Intention {
    let offers = Goal::ALL.map(|goal| best_offer(goal, current, reasoner, context));
    let scores = Goal::ALL.map(|goal| match offers[goal as usize] {
        Some(offer) => utility(goal, offer.spot, context),
        None if goal == Goal::Routine => ROUTINE_SCORE,
        None => 0.0,
    });
    let best = most_useful(&scores, Some(current.goal as usize), COMMITMENT);
    let goal = best.map_or(Goal::Routine, |index| Goal::ALL[index]);
    match offers[goal as usize] {
        Some(offer) => Intention { goal, motive: Some(offer.motive), spot: offer.spot, scores },
        None => Intention { goal, motive: None, spot: current.spot, scores },
    }
}

/// A base score for how much the goal matters, plus weighted considerations that are each from 0 to 1.
fn utility(goal: Goal, spot: Vec2, context: &Context) -> f32 {
    let distance = spot.distance(context.senses.position);
    let nearness = 1.0 / (1.0 + distance / HALF_NEAR_DISTANCE);
    let seconds_unseen = seconds(context.blackboard.ticks_unseen(context.senses.now));
    let staleness = (seconds_unseen / STALE_SECONDS).min(1.0);
    let suspicion = context.suspicion.share();
    match goal {
        Goal::Chase => 0.8 + 0.2 * nearness,
        Goal::RaiseAlarm => 0.5 + 0.25 * nearness,
        Goal::Search => 0.75 - 0.2 * staleness,
        Goal::Investigate => 0.25 + 0.15 * nearness + 0.2 * suspicion,
        Goal::Relight => 0.15 + 0.15 * nearness,
        Goal::Routine => ROUTINE_SCORE,
    }
}

/// Several conclusions may offer one goal. It keeps to the one that it has, or else takes the nearest.
fn best_offer(
    goal: Goal,
    current: &Intention,
    reasoner: &Reasoner,
    context: &Context,
) -> Option<Offer> {
    if context.senses.is_porter {
        return None;
    }
    let offers = reasoner.facts_with(goal.offered_by()?).filter_map(|motive| {
        Some(Offer { motive, spot: spot_for(goal, motive, current.spot, context)? })
    });
    offers.min_by_key(|offer| {
        let is_a_change = Some(offer.motive) != current.motive;
        (is_a_change, offer.spot.distance(context.senses.position) as u32)
    })
}

/// Where a goal is to be met, or `None` if it cannot be, as when a dark room has no switch.
fn spot_for(goal: Goal, motive: Fact, current_spot: Vec2, context: &Context) -> Option<Vec2> {
    let museum = context.senses.museum;
    match goal {
        Goal::Chase => {
            let thief = context.blackboard.sighting?.estimate;
            Some(if museum.is_solid(tile_of(thief)) { current_spot } else { thief })
        }
        Goal::RaiseAlarm => museum.alarm.map(middle),
        Goal::Investigate => place_to_investigate(room_in(motive)?, context),
        Goal::Relight => museum.switch_in(room_in(motive)?).map(middle),
        // `search` moves the spot once this goal has won.
        Goal::Search | Goal::Routine => Some(current_spot),
    }
}

/// The room that a conclusion is about.
fn room_in(motive: Fact) -> Option<usize> {
    match Thing::from_symbol(*motive.things().first()?)? {
        Thing::Room(room) => Some(room),
        _ => None,
    }
}

/// The latest clue in a room, or else any of its floor.
fn place_to_investigate(room: usize, context: &Context) -> Option<Vec2> {
    let museum = context.senses.museum;
    for note in context.blackboard.notes_for(context.senses.id).rev() {
        let is_clue = !matches!(note.what, Leaf::Checked | Leaf::GuardOpened);
        if is_clue && museum.room(tile_of(note.position)) == room {
            return Some(note.position);
        }
    }
    museum.floor().find(|&tile| museum.room(tile) == room).map(middle)
}
