//! Judging what a bot senses: what is a threat, what is prey, and which food is worth fetching.

use super::blackboard::{FRIGHT_TICKS, HYSTERESIS, RejectedPrey};
use super::{Activity, Bot, Objection, SeenCell, nearest};
use crate::scenes::agar::components::Body;
use crate::scenes::agar::params::Thresholds;
use crate::scenes::agar::rules::{VIRUS_MASS, radius};
use glam::Vec2;

/// Food is judged from where the bot will be this soon, since turning back takes time.
const LOOK_AHEAD_SECONDS: f32 = 0.2;
/// Prey must be this many times lighter than the rules ask, since it may eat on the way.
const PREY_MARGIN: f32 = 1.05;
/// A bot shuns viruses once this many times its mass would burst, since it too may eat on the way.
const BURST_MARGIN: f32 = 1.1;
/// It shuns what lies within this share of its own radius of a virus's edge.
const VIRUS_CLEARANCE: f32 = 0.3;
/// Other food counts as closer only at less than this share of the present meal's distance.
const CLOSER_SHARE: f32 = 0.7;

/// The zones round the cells that a bot fears.
struct Danger<'a> {
    feared: Vec<SeenCell>,
    me: &'a Body,
    evade_radius: f32,
}

impl Danger<'_> {
    /// Whether the straight path to `place` keeps out of every zone. A bot that wanted what lies
    /// towards a threat would run away, turn back, and run again.
    fn allows_path_to(&self, place: Vec2) -> bool {
        let path = place - self.me.position;
        self.feared.iter().all(|cell| {
            let zone = cell.radius + self.me.radius() + self.evade_radius + HYSTERESIS;
            let share_along = (cell.position - self.me.position).dot(path) / path.length_squared();
            if share_along <= 0.0 {
                return true;
            }
            let closest_point = self.me.position + path * share_along.min(1.0);
            closest_point.distance(cell.position) > zone
        })
    }
}

impl<'a> Bot<'a> {
    /// Its biggest cell, from which it sees and steers.
    pub fn me(&self) -> &'a Body {
        &self.senses.me.biggest
    }

    /// Puts the threat, the prey and the food that matter most now on the blackboard.
    pub fn appraise(&mut self, thresholds: &Thresholds) {
        let danger = Danger {
            feared: self.feared_cells().collect(),
            me: self.me(),
            evade_radius: thresholds.evade_radius,
        };
        self.blackboard.threat = self.pick_threat(&danger);
        self.pick_food(&danger, thresholds);
        self.blackboard.rejected_prey = self.nearest_rejected_prey(&danger, thresholds);
        let prey = self.pick_prey(&danger, thresholds);
        self.blackboard.set_prey(prey, self.senses.now);
        self.blackboard.prefers_big = false;
    }

    /// The nearest cell that it fears, if that is too near or has only just frightened it.
    fn pick_threat(&self, danger: &Danger) -> Option<SeenCell> {
        let cell = *nearest(danger.feared.iter(), |cell| cell.gap_to(self.me()))?;
        let is_frightened = self.blackboard.is_doing(Activity::Evade)
            && self.senses.now < self.blackboard.activity_since + FRIGHT_TICKS;
        let radius = self.blackboard.with_hysteresis(Activity::Evade, danger.evade_radius);
        (is_frightened || cell.gap_to(self.me()) < radius).then_some(cell)
    }

    fn pick_prey(&self, danger: &Danger, thresholds: &Thresholds) -> Option<SeenCell> {
        let candidates = self
            .edible_cells(thresholds)
            .filter(|cell| self.objection_to(cell, danger, thresholds).is_none());
        nearest(candidates, |cell| {
            let gap = cell.gap_to(self.me()) - self.head_start(cell);
            if self.blackboard.prefers_big {
                // This is the cost of each unit of mass. The gap is shifted to keep it above zero.
                (gap.max(-HYSTERESIS) + 2.0 * HYSTERESIS) / cell.mass
            } else {
                gap
            }
        })
    }

    fn nearest_rejected_prey(
        &self,
        danger: &Danger,
        thresholds: &Thresholds,
    ) -> Option<RejectedPrey> {
        let rejected = self.edible_cells(thresholds).filter_map(|cell| {
            let objection = self.objection_to(&cell, danger, thresholds)?;
            Some(RejectedPrey { cell, objection })
        });
        nearest(rejected, |rejected| rejected.cell.gap_to(self.me()))
    }

    /// The cells within its hunt radius that it could eat.
    fn edible_cells(&self, thresholds: &Thresholds) -> impl Iterator<Item = SeenCell> {
        self.senses.cells.iter().copied().filter(|cell| {
            self.outweighs(cell)
                && cell.gap_to(self.me()) < thresholds.hunt_radius + self.head_start(cell)
        })
    }

    /// The cell that it is already hunting counts as this much nearer than it is.
    fn head_start(&self, cell: &SeenCell) -> f32 {
        if self.blackboard.hunted() == Some(cell.seat) { HYSTERESIS } else { 0.0 }
    }

    fn objection_to(
        &self,
        prey: &SeenCell,
        danger: &Danger,
        thresholds: &Thresholds,
    ) -> Option<Objection> {
        if prey.mass < self.senses.me.total_mass * thresholds.min_prey {
            Some(Objection::TooSmall)
        } else if !danger.allows_path_to(prey.position) {
            Some(Objection::TooRisky)
        } else if self.blackboard.has_given_up_on(prey.seat) {
            Some(Objection::GotAway)
        } else if self.is_out_of_reach(prey.position) {
            Some(Objection::OutOfReach)
        } else {
            None
        }
    }

    /// Finds the nearest food that is safe to fetch, and forgets a meal that no longer is.
    fn pick_food(&mut self, danger: &Danger, thresholds: &Thresholds) {
        let me = self.me();
        let range = me.radius()
            + self.blackboard.with_hysteresis(Activity::SeekFood, thresholds.food_radius);
        let can_fetch = |place: Vec2| {
            place.distance_squared(me.position) < range * range
                && danger.allows_path_to(place)
                && !self.is_out_of_reach(place)
        };

        let ahead = self.predicted_position();
        let mut nearest_food = None;
        let mut least_distance_squared = f32::MAX;
        let mut meal = None;
        for food in &self.senses.food {
            let distance_squared = food.position.distance_squared(ahead);
            if distance_squared < least_distance_squared && can_fetch(food.position) {
                least_distance_squared = distance_squared;
                nearest_food = Some(food.position);
            }
            if self.blackboard.meal == Some(food.position) && can_fetch(food.position) {
                meal = Some(food.position);
            }
        }
        self.blackboard.nearest_food = nearest_food;
        self.blackboard.meal = meal;
    }

    /// Whether there is food that is clearly a better choice than the present meal, if it has one.
    pub fn sees_closer_food(&self) -> bool {
        let Some(food) = self.blackboard.nearest_food else { return false };
        let Some(meal) = self.blackboard.meal else { return true };
        let gap_to =
            |place: Vec2| (place.distance(self.predicted_position()) - self.me().radius()).max(0.0);
        food != meal && gap_to(food) < gap_to(meal) * CLOSER_SHARE
    }

    fn predicted_position(&self) -> Vec2 {
        self.me().position + self.me().velocity * LOOK_AHEAD_SECONDS
    }

    /// Whether `cell` could eat one of this bot's cells of average size.
    pub fn fears(&self, cell: &SeenCell) -> bool {
        let average_mass = self.senses.me.total_mass / self.senses.me.count as f32;
        self.rules.can_eat(cell.mass, average_mass) && !self.outweighs(cell)
    }

    pub fn feared_cells(&self) -> impl Iterator<Item = SeenCell> {
        self.senses.cells.iter().copied().filter(|cell| self.fears(cell))
    }

    /// Whether it is heavy enough, or nearly, to burst on a virus.
    pub fn fears_viruses(&self) -> bool {
        self.rules.bursts(self.me().mass * BURST_MARGIN)
    }

    fn outweighs(&self, cell: &SeenCell) -> bool {
        self.rules.can_eat(self.me().mass, cell.mass * PREY_MARGIN)
    }

    pub fn could_catch(&self, cell: &SeenCell) -> bool {
        self.outweighs(cell)
            && !self.blackboard.has_given_up_on(cell.seat)
            && !self.is_out_of_reach(cell.position)
    }

    /// Whether fetching something at `place` has just failed, or would mean swallowing a virus.
    pub fn is_out_of_reach(&self, place: Vec2) -> bool {
        let own_radius = self.me().radius();
        if self.blackboard.stuck.failed_to_reach(place, own_radius, self.senses.now) {
            return true;
        }
        let too_near = radius(VIRUS_MASS) + own_radius * VIRUS_CLEARANCE;
        let guards_it = |virus: &Vec2| virus.distance_squared(place) < too_near * too_near;
        self.fears_viruses() && self.senses.viruses.iter().any(guards_it)
    }
}
