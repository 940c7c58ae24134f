//! What a bot can do. Each move is a steering behaviour turned into a push on the stick.

use super::board::nearest;
use super::senses::Seen;
use super::{Bot, Doing};
use crate::ai::steering;
use crate::ai::steering::{Body, Obstacle, Surroundings};
use crate::scenes::agar::motion::WALL_INSET;
use crate::scenes::agar::rules::{EJECT_MASS, SPLIT_MASS, top_speed};
use crate::scenes::agar::splitting::split_distance;
use crate::sim::input::Stick;
use glam::Vec2;

/// How far ahead a bot predicts another cell, in seconds.
const HORIZON: f32 = 1.0;
/// The same for a pounce, which lands in about this time.
const POUNCE_SECONDS: f32 = 0.45;
/// How far ahead a bot feels for walls and viruses.
const FEELER: f32 = 90.0;
const LONG_FEELER: f32 = 320.0;
/// How hard a drifter pushes its stick.
const DRIFT: f32 = 0.55;
/// A threat this close is worth spending mass to get away from.
const PANIC_GAP: f32 = 25.0;
/// How far a bot will run to hide under a virus.
const SHELTER_RANGE: f32 = 260.0;
/// A pounce leaves a bot in halves for a while, so the prey must be this share of its mass.
const POUNCE_WORTH: f32 = 0.08;

impl Bot<'_> {
    pub fn drift(&mut self) {
        self.wander();
        self.intent.movement = Stick::new(self.intent.movement.get() * DRIFT);
    }

    pub fn wander(&mut self) {
        let body = self.body();
        let push = self.board.wander.steer(&body, self.rng);
        self.steer(Doing::Wander, push, None);
    }

    pub fn seek_food(&mut self, place: Vec2) {
        self.steer(Doing::SeekFood, steering::seek(&self.body(), place), Some(place));
    }

    pub fn pursue(&mut self, prey: Seen) {
        let push = steering::pursue(&self.body(), prey.position, prey.velocity, HORIZON);
        self.steer(Doing::Pursue, push, Some(prey.position));
    }

    /// Runs from `threat`, and less so from every other cell that it fears.
    pub fn evade(&mut self, threat: Seen) {
        let body = self.body();
        let away = |cell: &Seen| {
            let gap = cell.gap(&self.me).max(0.0) + PANIC_GAP;
            steering::evade(&body, cell.position, cell.velocity, HORIZON) / (gap * gap)
        };
        let pushes = self.board.senses.cells.iter().filter(|cell| self.fears(cell)).map(away);
        let (sum, strength) = pushes
            .fold((Vec2::ZERO, f32::MIN_POSITIVE), |(sum, strength), push| {
                (sum + push, strength + push.length())
            });
        // Between two threats the pushes cancel. What cancels is spent on slipping out sideways.
        let across = (threat.position - body.position).perp().normalize_or_zero();
        let sideways =
            across * across.dot(body.velocity).signum() * (1.0 - sum.length() / strength);
        let push = (sum / strength + sideways).normalize_or_zero();
        self.run_away(push, Some(threat));
    }

    /// Runs along `push`, or to a virus that lies that way if only the threat would burst on it.
    pub fn run_away(&mut self, push: Vec2, threat: Option<Seen>) {
        let body = self.body();
        let helps =
            !self.fears_viruses() && threat.is_some_and(|threat| self.rules.bursts(threat.mass));
        let on_the_way = self.board.senses.viruses.iter().copied().filter(|&virus| {
            helps
                && virus.distance(body.position) < SHELTER_RANGE
                && steering::seek(&body, virus).dot(push) > 0.6
        });
        let shelter = nearest(on_the_way, |virus| virus.distance(body.position));
        self.steer(Doing::Evade, shelter.map_or(push, |virus| steering::seek(&body, virus)), None);
        self.board.shelter = shelter;
    }

    /// Ejects mass for speed, if `threat` is about to bite. Returns whether it did.
    pub fn dash(&mut self, threat: Seen) -> bool {
        let closing = threat.velocity.dot(self.me.lead.position - threat.position) > 0.0;
        let able = self.rules.ejecting && self.me.lead.mass >= EJECT_MASS;
        self.intent.b = able && closing && threat.gap(&self.me) < PANIC_GAP;
        self.intent.b
    }

    /// Splits at `prey`, if half of this bot would reach it, eat it, and be safe. Returns whether it did.
    pub fn pounce(&mut self, prey: Seen) -> bool {
        let (lead, senses) = (self.me.lead, &self.board.senses);
        let (half, leap) = (lead.mass / 2.0, split_distance(lead.mass));
        let offset = prey.position + prey.velocity * POUNCE_SECONDS - lead.position;
        let way = offset.normalize_or_zero();
        let in_the_way = |virus: &Vec2| {
            let along = (*virus - lead.position).dot(way).clamp(0.0, leap);
            self.rules.bursts(half + prey.mass)
                && virus.distance(lead.position + way * along) < lead.radius()
        };
        self.intent.a = self.rules.splitting
            && self.me.cells == 1
            && lead.mass >= SPLIT_MASS
            && self.rules.can_eat(half, prey.mass * 1.1)
            && prey.mass >= lead.mass * POUNCE_WORTH
            && offset.length() < leap + lead.radius() / 2.0
            && !senses.cells.iter().any(|cell| self.rules.can_eat(cell.mass, half))
            && !senses.viruses.iter().any(in_the_way);
        if self.intent.a {
            self.intent.aim = Stick::new(way);
        }
        self.intent.a
    }

    /// Its biggest cell, with a full push on the stick as the unit of acceleration.
    pub fn body(&self) -> Body<Vec2> {
        let lead = self.me.lead;
        Body::new(lead.position, lead.velocity, top_speed(lead.mass), 1.0)
    }

    /// Pushes the stick along `push`, turned as needed to keep off walls and viruses.
    fn steer(&mut self, doing: Doing, push: Vec2, target: Option<Vec2>) {
        let (body, radius) = (self.body(), self.me.lead.radius());
        let viruses = if self.fears_viruses() { &self.board.senses.viruses[..] } else { &[] };
        let viruses: Vec<_> =
            viruses.iter().map(|&virus| Obstacle::new(virus, radius + 10.0)).collect();
        let reach = match target {
            // On the way to something it only has to get its edge there.
            Some(place) => (place.distance(body.position) - radius).clamp(10.0, FEELER),
            None if self.board.headway.is_breaking_out(self.tick) => LONG_FEELER,
            None => FEELER,
        };
        let inset = radius * WALL_INSET;
        let around = Surroundings::new(Vec2::splat(inset), self.rules.size - inset, &viruses);
        let push = steering::keep_clear(&body, push, &around, reach);
        self.intent.movement = Stick::new(push);

        self.board.headway.check(body.position, target, self.tick);
        let distance = target.map_or(radius + FEELER, |place| place.distance(body.position));
        self.has_steered = true;
        self.note(doing, body.position + push * distance);
    }

    pub fn idle(&mut self) {
        self.note(Doing::Idle, self.me.lead.position);
    }

    fn note(&mut self, doing: Doing, goal: Vec2) {
        let board = &mut *self.board;
        (board.goal, board.shelter) = (goal, None);
        if board.doing.replace(doing) != Some(doing) {
            board.since = self.tick;
        }
    }
}
