//! Firing, and the flight of rounds.

use super::flight::Ship;
use super::radar::{Contact, Radar};
use super::rocks::in_ball;
use super::rules::{
    BOOST_SPEED, GIMBAL, LINKED_DAMAGE, ROUND_DAMAGE, ROUND_RANGE, Rules, SHIP_RADIUS, Team,
};
use super::sim::Dogfight;
use crate::ai::geometry::{Ray, intercept, swept_hit};
use crate::sim::input::Stick;
use crate::sim::{AgentId, DT, Happening, Output, ticks};
use glam::Vec3;
use hecs::Entity;

const RELOAD_TICKS: u32 = ticks(0.15);
/// A shot adds this much heat, and a second takes this much away. At 1 the guns stop until `COOLED`.
const SHOT_HEAT: f32 = 0.08;
const COOLING: f32 = 0.26;
const COOLED: f32 = 0.65;
/// The most that a round strays from the aim, in radians.
pub const SPREAD: f32 = 0.012;
/// A player's sight picks an enemy within this many radians of the nose, and this far.
const SIGHT_CONE: f32 = 0.6;
const SIGHT_RANGE: f32 = 1.6 * ROUND_RANGE;

/// While a player steers or fires within this many times the angle of aim assist, their stick counts for this
/// much, and at most this much of a push is added.
const STEADY_CONES: f32 = 2.0;
const STEADY_SLOWS: f32 = 0.55;
const STEADY_PULLS: f32 = 0.3;
/// A locked round bends by this many times the angle of aim assist in a second.
const BENDING: f32 = 2.2;

#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub position: Vec3,
    pub velocity: Vec3,
    pub shooter: AgentId,
    pub team: Team,
    /// The player who fired it, if any.
    pub holder: Option<usize>,
    /// The ship that aim assist had locked, which it bends a little towards.
    pub locked_on: Option<AgentId>,
    /// Whether it came from linked guns, as a player's always does. It then hits harder, whoever it hits.
    pub is_linked: bool,
    pub fired_at: u32,
    pub spent_at: u32,
}

/// Where to aim from `from`, to meet `target` if it flies straight on.
pub fn lead(from: Vec3, target: &Contact, rules: &Rules) -> Vec3 {
    let time = intercept(target.position - from, target.velocity, rules.round_speed);
    target.position + target.velocity * time.unwrap_or(0.0)
}

/// What a player's sight shows.
pub struct Gunsight {
    /// Where the guns point.
    pub direction: Vec3,
    /// The enemy that is nearest the nose, and its lead point.
    pub target: Option<(Contact, Vec3)>,
    /// Whether aim assist has the guns on that point.
    pub locked: bool,
}

impl Gunsight {
    pub fn of(ship: &Ship, radar: &Radar, rules: &Rules) -> Self {
        let aim = ship.direction(ship.intent.aim.get() * GIMBAL);
        let error = |point: Vec3| (point - ship.position).angle_between(aim);
        let in_range = |point: Vec3| point.distance(ship.position) < ROUND_RANGE;
        let enemies = radar.fleet_near(ship.team.other(), ship.position, SIGHT_RANGE);
        let leads = enemies.map(|enemy| (*enemy, lead(ship.position, enemy, rules)));
        // One that can be hit beats one that cannot, and then the nearer has the edge.
        let cost = |point: Vec3| {
            (error(point) + 0.05)
                * point.distance(ship.position)
                * if in_range(point) { 1.0 } else { 4.0 }
        };
        let target = leads
            .filter(|it| error(it.1) < SIGHT_CONE)
            .min_by(|a, b| cost(a.1).total_cmp(&cost(b.1)));
        let lock = target
            .map(|it| it.1)
            .filter(|&point| in_range(point) && error(point) < rules.aim_assist);
        let direction = lock.map_or(aim, |point| (point - ship.position).normalize_or(aim));
        Self { direction, target, locked: lock.is_some() }
    }

    /// A player's stick, slowed and drawn a little towards a lead point that is nearly in the sight.
    /// Without that, keys, which are all or nothing, swing past it every time.
    pub fn steady(&self, ship: &Ship, stick: Stick, rules: &Rules) -> Stick {
        let is_trying = ship.intent.a || stick != Stick::default();
        let Some((_, point)) = self.target.filter(|_| is_trying) else { return stick };
        let bearing = ship.bearing(point - ship.position);
        if bearing.length() >= rules.aim_assist * STEADY_CONES {
            return stick;
        }
        Stick::new(
            stick.get() * STEADY_SLOWS
                + (bearing / rules.aim_assist).clamp_length_max(1.0) * STEADY_PULLS,
        )
    }
}

impl Dogfight {
    pub(super) fn fire(&mut self, out: &mut Output) {
        let mut fired = Vec::new();
        for ship in self.world.query_mut::<&mut Ship>() {
            ship.heat = (ship.heat - COOLING * DT).max(0.0);
            ship.overheated &= ship.heat > COOLED;
            if !ship.intent.a || ship.overheated || self.tick < ship.can_fire_at {
                continue;
            }
            (ship.heat, ship.can_fire_at) =
                ((ship.heat + SHOT_HEAT).min(1.0), self.tick + RELOAD_TICKS);
            ship.overheated = ship.heat == 1.0;
            let (aim, locked_on) =
                match ship.holder.map(|_| Gunsight::of(ship, &self.radar, &self.rules)) {
                    Some(sight) => {
                        (sight.direction, sight.target.filter(|_| sight.locked).map(|it| it.0.id))
                    }
                    None => (ship.direction(ship.intent.aim.get() * GIMBAL), None),
                };
            fired.push((Round {
                position: ship.position,
                velocity: (aim + in_ball(&mut self.rng) * SPREAD).normalize()
                    * self.rules.round_speed,
                shooter: ship.id,
                team: ship.team,
                holder: ship.holder,
                locked_on,
                is_linked: false,
                fired_at: self.tick,
                spent_at: self.tick + ticks(self.rules.flight_time()),
            },));
            self.fleets[ship.team as usize].record.shots += 1;
            out.emit_in_space(Happening::Launched, ship.id, ship.position, 0.0);
        }
        for (round,) in &mut fired {
            round.is_linked = round.holder.is_some() || self.has_linked_guns(round.shooter);
        }
        self.world.spawn_batch(fired);
    }

    /// Moves each round through the tick that the ships have just flown.
    pub(super) fn fly_rounds(&mut self, out: &mut Output) {
        let (mut spent, mut hits) = (Vec::new(), Vec::new());
        for (entity, round) in self.world.query_mut::<(Entity, &mut Round)>() {
            if let Some(target) = round.locked_on.and_then(|id| self.radar.ship(id)) {
                let (way, speed) = (round.velocity.normalize(), round.velocity.length());
                let wanted =
                    (lead(round.position, target, &self.rules) - round.position).normalize_or(way);
                let bend = (wanted - way).clamp_length_max(self.rules.aim_assist * BENDING * DT);
                round.velocity = (way + bend).normalize() * speed;
                round.locked_on = round.locked_on.filter(|_| wanted.dot(way) > 0.5);
            }
            let path = [round.position, round.position + round.velocity * DT];
            let ray = Ray::between(path[0], path[1]);
            let near = self.radar.ships_near(path[1], ray.range + SHIP_RADIUS + BOOST_SPEED * DT);
            let ships = near.filter(|ship| ship.id != round.shooter).filter_map(|ship| {
                let flown = [ship.position - ship.velocity * DT, ship.position];
                Some((Some(ship.id), swept_hit(path, flown, SHIP_RADIUS)? * ray.range))
            });
            let rock = self.rocks.hit(&ray, 0.0).map(|(_, distance)| (None, distance));
            let first = ships.chain(rock).min_by(|a, b| a.1.total_cmp(&b.1));
            round.position = first.map_or(path[1], |(_, distance)| ray.at(distance));
            hits.extend(first.map(|(victim, _)| (victim, *round)));
            if first.is_some() || self.tick + 1 >= round.spent_at {
                spent.push(entity);
            }
        }
        spent.into_iter().for_each(|entity| self.world.despawn(entity).expect("it was just found"));
        for (victim, round) in hits {
            match victim {
                Some(victim) => self.strike(victim, &round, out),
                None => out.emit_in_space(Happening::Blocked, round.shooter, round.position, 0.0),
            }
        }
    }

    fn strike(&mut self, victim: AgentId, round: &Round, out: &mut Output) {
        // Another round may have finished it in this same tick.
        let amount = if round.is_linked { LINKED_DAMAGE } else { ROUND_DAMAGE };
        let Some(destroyed) = self.damage(victim, amount) else {
            return;
        };
        let friendly = self.berths[victim as usize].team == round.team;
        let record = &mut self.fleets[round.team as usize].record;
        record.hits += 1;
        record.friendly_hits += u32::from(friendly);
        let points = match (round.holder, friendly, destroyed) {
            (None, ..) => 0,
            (_, true, _) => -50,
            (_, false, true) => 150,
            (_, false, false) => 25,
        };
        self.score = self.score.saturating_add_signed(points);
        if round.holder.is_some() && destroyed && !friendly {
            self.kill_ticks.push(self.tick);
        }
        out.emit_in_space(
            Happening::Caught { victim, out: destroyed },
            round.shooter,
            round.position,
            points as f32,
        );
    }
}
