//! What each role is after. `play_role` is the table of contents.

use super::{Behaviour, Bot, Marker, Seen};
use crate::ai::steering::{self, Arrive, Vector, kinematic};
use crate::scenes::steering::components::RADIUS;
use crate::scenes::steering::field::SIZE;
use crate::scenes::steering::roles::Role;
use crate::sim::{DT, seconds};
use glam::{Vec2, vec2};

/// A runner minds a hero within this distance. A hider gives up on cover within the second.
const ALARM_DISTANCE: f32 = 270.0;
const BOLT_DISTANCE: f32 = 0.4 * ALARM_DISTANCE;
/// The time in which a bot tries to reach the velocity that it wants.
const RESPONSE_SECONDS: f32 = 0.2;

// Each of these is a stop radius, a slow radius, and the seconds allowed for a change of speed.
const SLIDES: Arrive = Arrive::new(1.0, 2.0, 0.1);
const GOOD: Arrive = Arrive::new(10.0, 100.0, 0.1);
const OVERSHOOTS: Arrive = Arrive::new(10.0, 100.0, 50.0);
const SETTLE: Arrive = Arrive::new(3.0, 70.0, 0.1);
/// This stays short of full strength, so that it damps the blender, which then comes to rest.
const AMBLE: Arrive = Arrive::new(3.0, 40.0, 0.55);

impl Bot<'_> {
    pub fn play_role(&mut self, hero: &Seen) {
        let target = hero.body.position;
        let is_alarmed = self.senses.distance_to(target) < ALARM_DISTANCE;
        match self.role {
            Role::Hero => self.collect(),
            Role::Seeker => self.rush_to(target, Behaviour::Seek, Marker::Labelled("now")),
            Role::Pursuer => {
                self.rush_to(self.predict(hero), Behaviour::Pursue, Marker::Labelled("will be"))
            }
            Role::Pack => self.cut_off(hero),
            Role::Fleer if is_alarmed => self.flee(target),
            Role::Evader if is_alarmed => self.evade(hero),
            Role::Fleer | Role::Evader => self.wander(),
            Role::Hider => self.hide_from(target),
            Role::Seek => self.plan.ask(Behaviour::Seek, steering::seek(self.body, target)),
            Role::KinematicSeek => self.kinematic_seek(target),
            Role::Wander | Role::Weave | Role::Look | Role::Blind => self.wander(),
            Role::KinematicWander => self.kinematic_wander(),
            Role::Patrol | Role::KinematicPatrol => self.patrol(),
            Role::Slides => self.arrive(target, &SLIDES),
            Role::Good => self.arrive(target, &GOOD),
            Role::Overshoots => self.arrive(target, &OVERSHOOTS),
            Role::Braking => {
                self.plan.ask(Behaviour::Arrive, steering::arrive_braking(self.body, target, DT))
            }
            Role::Align | Role::Face => {
                self.match_velocity(Vec2::ZERO, RESPONSE_SECONDS, Behaviour::Brake)
            }
            Role::Match => self.keep_pace(hero),
            Role::Interpose => self.interpose(hero),
            Role::Wingman => self.keep_station(hero),
            Role::Follow => self.follow_path(),
            Role::Commuter => self.commute(),
            Role::Blend | Role::Priority => self.pass_through_doorway(),
        }
    }

    /// The hero's own brain keeps away from hunters, and goes for the nearest spark or runner.
    fn collect(&mut self) {
        const WARY_DISTANCE: f32 = 150.0;
        const WARINESS: f32 = 1.5;
        /// It predicts hunters this share as far ahead as they predict it.
        const FORESIGHT: f32 = 0.25;
        let senses = self.senses;
        if senses.is_tag {
            let hunters = senses.others().filter(|other| other.actor.role.is_hunter());
            let threats = hunters.map(|hunter| {
                hunter.body.position + hunter.body.velocity * FORESIGHT * self.params.prediction
            });
            let away = steering::separate(self.body, threats, WARY_DISTANCE);
            self.plan.ask(Behaviour::KeepAway, away * WARINESS);
        }
        let runners = senses.others().filter(|other| senses.is_tag && other.actor.role.is_runner());
        let prizes =
            senses.sparks.iter().copied().chain(runners.map(|runner| runner.body.position));
        if let Some(prize) =
            prizes.min_by(|&a, &b| senses.distance_to(a).total_cmp(&senses.distance_to(b)))
        {
            self.rush_to(prize, Behaviour::Collect, Marker::Plain);
        }
    }

    /// Of a pack of three, one aims to each side of the hero's way, and one straight at it.
    fn cut_off(&mut self, hero: &Seen) {
        /// The net is this share as wide as the hero is far, between these two distances.
        const WIDTH_SHARE: f32 = 0.6;
        const CLOSED_AT: f32 = 60.0;
        const WIDEST_AT: f32 = 360.0;
        let side = self.senses.me.actor.rank as f32 - 1.0;
        let across = hero.body.velocity.normalize_or(hero.facing.direction()).perp();
        let distance = self.senses.distance_to(hero.body.position);
        let slack = distance.clamp(CLOSED_AT, WIDEST_AT) - CLOSED_AT;
        let place = self.predict(hero) + across * side * slack * WIDTH_SHARE;
        self.rush_to(place, Behaviour::CutOff, Marker::Labelled("its side"));
    }

    fn flee(&mut self, threat: Vec2) {
        self.plan.ask(Behaviour::Flee, steering::flee(self.body, threat));
    }

    fn evade(&mut self, hero: &Seen) {
        let force = steering::evade(
            self.body,
            hero.body.position,
            hero.body.velocity,
            self.params.prediction,
        );
        self.plan.ask(Behaviour::Evade, force);
    }

    fn hide_from(&mut self, threat: Vec2) {
        const GAP_BEHIND_ROCK: f32 = 14.0;
        let rocks = &self.senses.field.inflated_rocks;
        match steering::hiding_place(self.body.position, threat, rocks, GAP_BEHIND_ROCK) {
            Some(cover) if self.senses.distance_to(threat) > BOLT_DISTANCE => {
                self.settle_at(cover, Behaviour::Hide, Marker::Labelled("cover"));
            }
            _ => self.flee(threat),
        }
    }

    pub fn wander(&mut self) {
        /// The weaver's point is drawn this many radians to each side, at this many a second.
        const SWAY: f32 = 1.1;
        const SWAY_RATE: f32 = 2.2;
        let wander = &mut self.memory.wander;
        let force = if self.role == Role::Weave {
            let mean = SWAY * libm::sinf(seconds(self.senses.now) * SWAY_RATE);
            wander.steer_about(self.body, mean, self.rng)
        } else {
            wander.steer(self.body, self.rng)
        };
        self.plan.aim_at(wander.target(self.body), Marker::WanderCircle);
        self.plan.ask(Behaviour::Wander, force);
    }

    fn kinematic_seek(&mut self, target: Vec2) {
        self.set_velocity(kinematic::seek(self.body.position, target, self.body.max_speed, DT));
    }

    fn kinematic_wander(&mut self) {
        let velocity = kinematic::wander(
            self.body.velocity,
            self.body.max_speed,
            self.params.wander_rate,
            self.rng,
        );
        self.set_velocity(velocity);
    }

    fn patrol(&mut self) {
        /// How near a corner counts as there. A body with momentum could circle a small one for ever.
        const KINEMATIC_REACH: f32 = 2.0;
        const DYNAMIC_REACH: f32 = 30.0;
        let reach = if self.role.is_kinematic() { KINEMATIC_REACH } else { DYNAMIC_REACH };
        match kinematic::patrol(
            self.body.position,
            &self.senses.field.path,
            &mut self.memory.leg,
            reach,
        ) {
            Some(corner) if self.role.is_kinematic() => self.kinematic_seek(corner),
            Some(corner) => self.rush_to(corner, Behaviour::Seek, Marker::Plain),
            None => {}
        }
    }

    fn arrive(&mut self, target: Vec2, tuning: &Arrive) {
        self.plan.ask(Behaviour::Arrive, steering::arrive(self.body, target, tuning, DT));
    }

    /// Each is slower to respond than the one before, so that the lag shows.
    fn keep_pace(&mut self, hero: &Seen) {
        const LAG_SECONDS: f32 = 0.15;
        let lag = LAG_SECONDS + LAG_SECONDS * self.senses.me.actor.rank as f32;
        self.match_velocity(hero.body.velocity, lag, Behaviour::MatchVelocity);
    }

    fn interpose(&mut self, hero: &Seen) {
        let wanderer =
            self.senses.others().find(|other| other.actor.role == Role::Wander).unwrap_or(*hero);
        let middle =
            steering::interpose(self.body, hero.body, wanderer.body, self.params.prediction);
        self.settle_at(middle, Behaviour::Interpose, Marker::Labelled("middle"));
    }

    /// Wingmen take each side in turn, a row further back for each pair, which makes a V.
    fn keep_station(&mut self, hero: &Seen) {
        const BEHIND: f32 = 52.0;
        const BESIDE: f32 = 46.0;
        let rank = self.senses.me.actor.rank;
        let beside = if rank.is_multiple_of(2) { BESIDE } else { -BESIDE };
        let row = rank / 2 + 1;
        let offset = vec2(-BEHIND, beside) * row as f32;
        // Arriving at a moving place trails it by about this long, so the place is led by as much.
        let lead_seconds = SETTLE.slow_radius / self.body.max_speed;
        let station =
            steering::offset_pursuit(hero.body, hero.facing.direction(), offset, lead_seconds);
        self.settle_at(station, Behaviour::KeepStation, Marker::Plain);
    }

    fn follow_path(&mut self) {
        const PREDICTION_SECONDS: f32 = 0.2;
        const CARROT_DISTANCE: f32 = 50.0;
        let soon = self.body.position + self.body.velocity * PREDICTION_SECONDS;
        if let Some(carrot) = steering::follow_path(soon, &self.senses.field.path, CARROT_DISTANCE)
        {
            self.rush_to(carrot, Behaviour::FollowPath, Marker::Labelled("carrot"));
        }
    }

    fn commute(&mut self) {
        let destination = self.current_destination();
        self.rush_to(destination, Behaviour::Goal, Marker::Plain);
    }

    /// The blender and its rival ask for the same two forces, and differ only in how they combine them.
    fn pass_through_doorway(&mut self) {
        const DISLIKE_DISTANCE: f32 = 215.0;
        let pillars = self.senses.field.rocks.iter().map(|rock| rock.centre);
        self.plan.ask(Behaviour::Dislike, steering::separate(self.body, pillars, DISLIKE_DISTANCE));
        let destination = self.current_destination();
        self.plan.aim_at(destination, Marker::Labelled("goal"));
        self.plan.ask(Behaviour::Goal, steering::arrive(self.body, destination, &AMBLE, DT));
    }

    /// It goes to and fro between a place and its mirror image through the middle.
    fn current_destination(&mut self) -> Vec2 {
        if self.body.position.distance(self.memory.destination) < 2.0 * RADIUS {
            self.memory.destination = SIZE - self.memory.destination;
            self.memory.leg += 1;
        }
        self.memory.destination
    }

    /// Where the hero will be, by the time that this bot could get to it.
    fn predict(&self, hero: &Seen) -> Vec2 {
        steering::predict(self.body, hero.body.position, hero.body.velocity, self.params.prediction)
    }

    /// A seek that also cancels its own sideways drift, so that it does not orbit what it misses.
    fn rush_to(&mut self, place: Vec2, behaviour: Behaviour, marker: Marker) {
        let wanted = (place - self.body.position).direction() * self.body.max_speed;
        self.plan.aim_at(place, marker);
        self.match_velocity(wanted, RESPONSE_SECONDS, behaviour);
    }

    fn settle_at(&mut self, place: Vec2, behaviour: Behaviour, marker: Marker) {
        self.plan.aim_at(place, marker);
        self.plan.ask(behaviour, steering::arrive(self.body, place, &SETTLE, DT));
    }

    fn match_velocity(&mut self, velocity: Vec2, seconds: f32, behaviour: Behaviour) {
        self.plan.ask(behaviour, steering::match_velocity(self.body, velocity, seconds, DT));
    }

    /// A kinematic velocity is put on the scale of a force, so that full speed is a full stick.
    fn set_velocity(&mut self, velocity: Vec2) {
        let scale = self.body.max_acceleration / self.body.max_speed;
        self.plan.ask(Behaviour::Kinematic, velocity * scale);
    }
}
