//! What a bot can do. Each move is a steering behaviour turned into a push on the stick.

use super::{Activity, Bot, Landmark, SeenCell, nearest};
use crate::ai::steering::{self, Body, Obstacle, Surroundings};

use crate::scenes::agar::rules::{
    MAX_CELLS, MIN_MASS_TO_EJECT, MIN_MASS_TO_SPLIT, WALL_INSET, split_distance, top_speed,
};
use crate::sim::input::Stick;
use crate::sim::ticks;
use glam::Vec2;

/// The farthest ahead that a bot predicts another cell.
const PREDICTION_SECONDS: f32 = 1.0;
/// How far ahead a bot feels for walls and viruses: at least, usually, and when it is stuck.
const SHORT_FEELER: f32 = 10.0;
const FEELER: f32 = 90.0;
const LONG_FEELER: f32 = 320.0;
/// How far it keeps its edge from the centre of a virus that would burst it.
const VIRUS_GAP: f32 = 10.0;
/// How hard a drifter pushes its stick.
const DRIFTER_EFFORT: f32 = 0.55;
/// A threat this close is worth spending mass to get away from.
const PANIC_GAP: f32 = 25.0;
/// How far a bot will run to hide under a virus, and the cosine of the sharpest turn to one.
const SHELTER_RANGE: f32 = 260.0;
const SHELTER_COSINE: f32 = 0.6;
/// A pounce lands in about this time.
const POUNCE_SECONDS: f32 = 0.45;
/// A pounce leaves a bot in halves for a while, so the prey must be this share of its mass.
const POUNCE_MIN_PREY: f32 = 0.08;
/// And this many times lighter than the rules ask, since it may eat before the pounce lands.
const POUNCE_MARGIN: f32 = 1.1;

/// A button must come up between presses, and a split needs time to land.
const TICKS_BETWEEN_SPLITS: u32 = ticks(0.5);

impl Bot<'_> {
    pub fn drift(&mut self) {
        self.wander();
        self.intent.movement = Stick::new(self.intent.movement.get() * DRIFTER_EFFORT);
    }

    pub fn wander(&mut self) {
        let body = self.steering_body();
        let push = self.blackboard.wander.steer(&body, self.rng);
        self.steer(Activity::Wander, push, None);
    }

    pub fn seek_food(&mut self, place: Vec2) {
        let push = steering::seek(&self.steering_body(), place);
        self.steer(Activity::SeekFood, push, Some(place));
    }

    pub fn pursue(&mut self, prey: SeenCell) {
        let body = self.steering_body();
        let push = steering::pursue(&body, prey.position, prey.velocity, PREDICTION_SECONDS);
        self.steer(Activity::Pursue, push, Some(prey.position));
    }

    pub fn evade(&mut self, threat: SeenCell) {
        self.run_away(self.way_of_escape(threat.position), Some(threat));
    }

    /// Away from every cell that it fears, and most of all from the nearest, which is at `threat`.
    pub fn way_of_escape(&self, threat: Vec2) -> Vec2 {
        let body = self.steering_body();
        let mut sum = Vec2::ZERO;
        // It starts just above zero, so that it is safe to divide by.
        let mut strength = f32::MIN_POSITIVE;
        for cell in self.feared_cells() {
            let gap = cell.gap_to(self.me()).max(0.0) + PANIC_GAP;
            let away = steering::evade(&body, cell.position, cell.velocity, PREDICTION_SECONDS);
            let push = away / (gap * gap);
            sum += push;
            strength += push.length();
        }

        // Between two threats the pushes cancel. What cancels is spent on slipping out sideways.
        let share_cancelled = 1.0 - sum.length() / strength;
        let across = (threat - body.position).perp().normalize_or_zero();
        let sideways = across * across.dot(body.velocity).signum();
        (sum / strength + sideways * share_cancelled).normalize_or_zero()
    }

    /// Runs along `push`, or to a virus that lies that way if only the threat would burst on it.
    pub fn run_away(&mut self, push: Vec2, threat: Option<SeenCell>) {
        let threat_would_burst = threat.is_some_and(|threat| self.rules.bursts(threat.mass));
        let can_hide = threat_would_burst && !self.fears_viruses();
        let shelter = if can_hide { self.virus_along(push) } else { None };
        let push = match shelter {
            Some(virus) => steering::seek(&self.steering_body(), virus),
            None => push,
        };
        self.steer(Activity::Evade, push, None);
        self.blackboard.shelter = shelter;
    }

    fn virus_along(&self, direction: Vec2) -> Option<Vec2> {
        let body = self.steering_body();
        let on_the_way = self.senses.viruses.iter().copied().filter(|&virus| {
            virus.distance(body.position) < SHELTER_RANGE
                && steering::seek(&body, virus).dot(direction) > SHELTER_COSINE
        });
        nearest(on_the_way, |virus| virus.distance(body.position))
    }

    /// Ejects mass for speed, if `threat` is about to bite. Returns whether it did.
    pub fn try_dash(&mut self, threat: SeenCell) -> bool {
        let me = self.me();
        let can_eject = self.rules.ejecting && me.mass >= MIN_MASS_TO_EJECT;
        let is_closing = threat.velocity.dot(me.position - threat.position) > 0.0;
        self.intent.b = can_eject && is_closing && threat.gap_to(me) < PANIC_GAP;
        self.intent.b
    }

    /// Splits at `prey`, if half of this bot would reach it, eat it, and be safe. Returns whether it did.
    pub fn try_pounce(&mut self, prey: SeenCell) -> bool {
        let me = self.me();
        let offset = prey.position + prey.velocity * POUNCE_SECONDS - me.position;
        let direction = offset.normalize_or_zero();

        let can_split =
            self.rules.splitting && self.senses.me.count == 1 && me.mass >= MIN_MASS_TO_SPLIT;
        let would_eat = self.rules.can_eat(me.mass / 2.0, prey.mass * POUNCE_MARGIN);
        let is_worth_it = prey.mass >= me.mass * POUNCE_MIN_PREY;
        let would_reach = offset.length() < split_distance(me.mass) + me.radius() / 2.0;
        self.intent.a = can_split
            && would_eat
            && is_worth_it
            && would_reach
            && self.is_safe_to_pounce(direction, prey.mass);
        if self.intent.a {
            self.intent.aim = Stick::new(direction);
        }
        self.intent.a
    }

    /// Whether nothing in sight could eat a half, and no virus lies where it would burst the one thrown.
    fn is_safe_to_pounce(&self, direction: Vec2, prey_mass: f32) -> bool {
        let me = self.me();
        let half = me.mass / 2.0;
        let is_in_the_way = |virus: &Vec2| {
            let along = (*virus - me.position).dot(direction).clamp(0.0, split_distance(me.mass));
            virus.distance(me.position + direction * along) < me.radius()
        };
        let would_be_eaten =
            self.senses.cells.iter().any(|cell| self.rules.can_eat(cell.mass, half));
        let would_burst =
            self.rules.bursts(half + prey_mass) && self.senses.viruses.iter().any(is_in_the_way);
        !would_be_eaten && !would_burst
    }

    /// Splits with no thought for safety. Returns whether it did.
    pub fn try_split(&mut self) -> bool {
        let can_split = self.rules.splitting
            && self.me().mass >= MIN_MASS_TO_SPLIT
            && self.senses.me.count < MAX_CELLS;
        if !can_split || self.senses.now < self.blackboard.can_split_at {
            return false;
        }
        self.blackboard.can_split_at = self.senses.now + TICKS_BETWEEN_SPLITS;
        match self.sight(Landmark::Prey) {
            Some(prey) => {
                self.approach(Landmark::Prey);
                // Steering pushes towards a change of course, which may not be towards the prey.
                let landing = prey.position + prey.velocity * POUNCE_SECONDS;
                self.intent.aim = Stick::new((landing - self.me().position).normalize_or_zero());
            }
            None => self.keep_course(),
        }
        self.intent.a = true;
        true
    }

    /// Returns whether it is big enough to.
    pub fn try_eject(&mut self) -> bool {
        self.intent.b = self.rules.ejecting && self.me().mass >= MIN_MASS_TO_EJECT;
        if self.intent.b {
            self.keep_course();
        }
        self.intent.b
    }

    fn keep_course(&mut self) {
        self.steer(Activity::KeepCourse, self.me().velocity.normalize_or(Vec2::X), None);
    }

    pub fn stop(&mut self) {
        self.intent.movement = Stick::default();
        self.has_steered = true;
        self.record_activity(Activity::Stop, self.me().position);
    }

    pub fn idle(&mut self) {
        self.record_activity(Activity::Idle, self.me().position);
    }

    /// Its biggest cell, with a full push on the stick as the unit of acceleration.
    pub fn steering_body(&self) -> Body<Vec2> {
        let me = self.me();
        Body::new(me.position, me.velocity, top_speed(me.mass), 1.0)
    }

    /// Pushes the stick along `push`, turned as needed to keep off walls and viruses.
    pub fn steer(&mut self, activity: Activity, push: Vec2, target: Option<Vec2>) {
        self.push_stick(activity, self.avoid_obstacles(push, target), target);
    }

    pub fn push_stick(&mut self, activity: Activity, push: Vec2, target: Option<Vec2>) {
        let me = self.me();
        self.intent.movement = Stick::new(push);
        self.has_steered = true;
        self.blackboard.stuck.update(me.position, target, self.senses.now);

        let distance = target.map_or(me.radius() + FEELER, |place| place.distance(me.position));
        self.record_activity(activity, me.position + push * distance);
    }

    fn avoid_obstacles(&self, push: Vec2, target: Option<Vec2>) -> Vec2 {
        let body = self.steering_body();
        let radius = self.me().radius();
        let feeler = match target {
            // On the way to something, it only has to get its edge there.
            Some(place) => (place.distance(body.position) - radius).clamp(SHORT_FEELER, FEELER),
            None if self.blackboard.stuck.is_breaking_out(self.senses.now) => LONG_FEELER,
            None => FEELER,
        };
        let mut obstacles = Vec::new();
        if self.fears_viruses() {
            let viruses = self.senses.viruses.iter();
            obstacles.extend(viruses.map(|&virus| Obstacle::new(virus, radius + VIRUS_GAP)));
        }
        let inset = Vec2::splat(radius * WALL_INSET);
        let surroundings = Surroundings::new(inset, self.rules.size - inset, &obstacles);
        steering::keep_clear(&body, push, &surroundings, feeler)
    }

    fn record_activity(&mut self, activity: Activity, goal: Vec2) {
        if !self.blackboard.is_doing(activity) {
            self.blackboard.activity = Some(activity);
            self.blackboard.activity_since = self.senses.now;
        }
        self.blackboard.goal = goal;
        self.blackboard.shelter = None;
        self.blackboard.landmark = None;
    }
}
