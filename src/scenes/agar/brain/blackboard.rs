//! The blackboard: what a bot has made of its senses, shared by its states or its leaves.

use super::stuck::StuckDetector;
use super::{Activity, SeenCell, Sighting};
use crate::ai::steering::Wander;
use crate::sim::{AgentId, ticks};
use glam::Vec2;
use serde::Serialize;

/// A bot keeps up an activity until its cause is this much farther off than what started it.
/// With one threshold for both, a bot on the line would change its mind every tick.
pub const HYSTERESIS: f32 = 60.0;
/// A fright lasts at least this long.
pub const FRIGHT_TICKS: u32 = ticks(0.5);
/// A chase is given up after this long, and that prey is then left alone for as long again.
const PATIENCE_TICKS: u32 = ticks(5.0);
/// Prey that has just stopped qualifying is left alone this long, in case it is on the line.
const LOST_PREY_TICKS: u32 = ticks(0.8);

/// The circle that a wandering bot steers round, and the radians that its point may creep in a tick.
const WANDER_OFFSET: f32 = 120.0;
const WANDER_RADIUS: f32 = 24.0;
const WANDER_RATE: f32 = 0.35;

/// Why a cell that could be eaten is not chased.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    TooSmall,
    TooRisky,
    GotAway,
    OutOfReach,
}

#[derive(Clone, Copy, Debug)]
pub struct RejectedPrey {
    pub cell: SeenCell,
    pub objection: Objection,
}

/// Prey that got away, and the tick until which it is not worth another try.
#[derive(Clone, Copy, Debug, Serialize)]
struct Escapee {
    seat: AgentId,
    ignored_until: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Blackboard {
    /// `None` until the first decision of a life.
    pub activity: Option<Activity>,
    /// The tick at which `activity` last changed.
    pub activity_since: u32,

    pub threat: Option<SeenCell>,
    pub prey: Option<SeenCell>,
    /// The tick at which the present prey was chosen.
    prey_since: u32,
    escapees: Vec<Escapee>,
    /// Whether the next appraisal is to weigh the size of prey.
    pub prefers_big: bool,
    pub nearest_food: Option<Vec2>,
    /// The food that it is heading for.
    pub meal: Option<Vec2>,

    pub stuck: StuckDetector,
    pub wander: Wander,
    pub can_split_at: u32,
    /// For the X-ray: what it is going towards, or away from.
    #[serde(skip)]
    pub landmark: Option<Sighting>,

    /// For the X-ray: the nearest cell that it could eat and has chosen not to chase.
    #[serde(skip)]
    pub rejected_prey: Option<RejectedPrey>,
    /// For the X-ray: the virus that it is running to hide under.
    #[serde(skip)]
    pub shelter: Option<Vec2>,
    /// For the X-ray: where it steered in this tick.
    #[serde(skip)]
    pub goal: Vec2,
}

impl Default for Blackboard {
    fn default() -> Self {
        Self {
            activity: None,
            activity_since: 0,
            threat: None,
            prey: None,
            prey_since: 0,
            escapees: Vec::new(),
            prefers_big: false,
            nearest_food: None,
            meal: None,
            stuck: StuckDetector::default(),
            wander: Wander::new(WANDER_OFFSET, WANDER_RADIUS, WANDER_RATE),
            can_split_at: 0,
            landmark: None,
            rejected_prey: None,
            shelter: None,
            goal: Vec2::ZERO,
        }
    }
}

impl Blackboard {
    pub fn is_doing(&self, activity: Activity) -> bool {
        self.activity == Some(activity)
    }

    /// Whom it is hunting, if anyone.
    pub fn hunted(&self) -> Option<AgentId> {
        let prey = self.prey?;
        self.is_doing(Activity::Pursue).then_some(prey.seat)
    }

    pub fn has_given_up_on(&self, seat: AgentId) -> bool {
        self.escapees.iter().any(|escapee| escapee.seat == seat)
    }

    /// The most pressing thing that it has picked out, in a word or two.
    pub fn noticed(&self) -> Option<&'static str> {
        if self.threat.is_some() {
            Some("a threat")
        } else if self.prey.is_some() {
            Some("prey")
        } else if self.nearest_food.is_some() {
            Some("food")
        } else {
            None
        }
    }

    /// The radius for an activity, which is wider while that activity is under way.
    pub fn with_hysteresis(&self, activity: Activity, radius: f32) -> f32 {
        if self.is_doing(activity) { radius + HYSTERESIS } else { radius }
    }

    /// Notes the prey, and gives up on one that has been chased for too long.
    pub fn set_prey(&mut self, prey: Option<SeenCell>, now: u32) {
        let is_same_prey = prey.map(|new| new.seat) == self.prey.map(|old| old.seat);
        if !is_same_prey || !self.is_doing(Activity::Pursue) {
            self.prey_since = now;
        }
        self.escapees.retain(|escapee| now < escapee.ignored_until);
        if prey.is_none()
            && let Some(seat) = self.hunted()
        {
            self.escapees.push(Escapee { seat, ignored_until: now + LOST_PREY_TICKS });
        }

        self.prey = prey;
        if now > self.prey_since + PATIENCE_TICKS
            && let Some(prey) = self.prey.take()
        {
            self.escapees.push(Escapee { seat: prey.seat, ignored_until: now + PATIENCE_TICKS });
        }
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.escapees[..])
    }
}
