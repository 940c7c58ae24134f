//! The hawk or the leader: how it flies, what its own brain does, and how it scores.

use super::boids::FOLLOW_RADIUS;
use super::rules::Game;
use super::sim::{Flocking, HERO};
use crate::ai::flock::Boid;
use crate::ai::steering;
use crate::ai::steering::Body;
use crate::sim::input::{Intent, Stick};
use crate::sim::{DT, Happening, Output, ticks};
use glam::{Vec2, vec2};
use rand::RngExt;

pub const TALONS: f32 = 11.0;
const DIVE_TICKS: u32 = ticks(0.55);
pub const DIVE_COOLDOWN_TICKS: u32 = ticks(1.7);
/// It catches only within this long of the start of a dive.
const TALONS_OUT_TICKS: u32 = ticks(0.9);
const DIVE_SPEED: f32 = 1.9;
/// After a catch the hawk cannot make another for this long.
const SWALLOW_TICKS: u32 = ticks(0.12);
pub const GATE_RADIUS: f32 = 42.0;
/// A gate opens when this many boids are in it with the leader, for a point for each follower.
pub const GATE_QUORUM: usize = 12;

#[derive(Clone)]
pub struct Hero {
    pub body: Body<Vec2>,
    /// It keeps this while at rest.
    pub heading: Vec2,
    pub held: bool,
    pub dived_at: Option<u32>,
    can_catch_at: u32,
    /// The offset to what its brain is after.
    pub aim: Vec2,
    pub gate: Vec2,
    /// Boids that are in the gate now, and near enough to follow.
    pub in_gate: usize,
    pub followers: usize,
}

impl Hero {
    pub fn new(game: Game, size: Vec2) -> Option<Self> {
        let body = Body::new(size / 2.0, Vec2::ZERO, top_speed(game), 620.0);
        let (heading, gate) = (Vec2::X, size * vec2(0.72, 0.5));
        let hero = Self {
            body,
            heading,
            held: false,
            dived_at: None,
            can_catch_at: 0,
            aim: Vec2::ZERO,
            gate,
            in_gate: 0,
            followers: 0,
        };
        (game != Game::Open).then_some(hero)
    }
}

fn top_speed(game: Game) -> f32 {
    if game == Game::Hawk { 135.0 } else { 110.0 }
}

impl Flocking {
    /// What the hero's brain would do with the stick, which is the velocity that it wants.
    pub(super) fn hero_wish(&mut self) -> Intent {
        let Some(hero) = &mut self.hero else { return Intent::default() };
        let (here, flock) = (hero.body.position, &self.flock);
        let offset = |boid: &Boid| flock.offset(here, boid.position);
        let nearest = |beyond: f32| {
            let others =
                flock.boids().filter(|boid| offset(boid).length_squared() >= beyond * beyond);
            others.min_by(|a, b| offset(a).length_squared().total_cmp(&offset(b).length_squared()))
        };
        let quarry = match self.rules.game {
            Game::Gates if hero.followers >= 2 * GATE_QUORUM => None,
            Game::Gates => nearest(FOLLOW_RADIUS),
            _ => nearest(0.0),
        };
        let lead = |boid: Boid| {
            steering::predict(&hero.body, here + offset(&boid), boid.velocity, 0.3) - here
        };
        hero.aim = quarry.map_or(flock.offset(here, hero.gate), lead);
        let dives = self.rules.game == Game::Hawk && hero.aim.length() < 110.0;
        Intent { movement: Stick::new(hero.aim / 12.0), a: dives, ..Intent::default() }
    }

    pub(super) fn fly_hero(&mut self, intent: Intent) {
        let Some(hero) = &mut self.hero else { return };
        let is_aimed = intent.movement != Stick::default();
        if intent.a
            && is_aimed
            && hero.dived_at.is_none_or(|at| self.tick >= at + DIVE_COOLDOWN_TICKS)
        {
            hero.dived_at = Some(self.tick);
        }
        let dive = hero
            .dived_at
            .map_or(0.0, |at| 3.0 - 2.0 * (self.tick - at) as f32 / DIVE_TICKS as f32)
            .clamp(0.0, 1.0);
        hero.body.max_speed = top_speed(self.rules.game) * (1.0 + (DIVE_SPEED - 1.0) * dive);
        let way = if dive > 0.0 {
            intent.movement.get().normalize_or(hero.heading)
        } else {
            intent.movement.get()
        };
        hero.body
            .advance(steering::match_velocity(&hero.body, way * hero.body.max_speed, 0.12, DT), DT);
        hero.body.position = self.flock.wrapped(hero.body.position);
        if hero.body.velocity.length() > 5.0 {
            hero.heading = hero.body.velocity.normalize();
        }
    }

    /// Judges the boids in `next`, before the flock takes them.
    pub(super) fn score(&mut self, out: &mut Output) {
        let (Some(hero), flock) = (&mut self.hero, &self.flock) else { return };
        let within = |place: Vec2, boid: &Boid, reach: f32| {
            flock.offset(place, boid.position).length_squared() < reach * reach
        };
        if self.rules.game == Game::Hawk {
            let caught =
                self.next.0.iter_mut().find(|boid| within(hero.body.position, boid, TALONS));
            // Otherwise cruising in a straight line would catch as many as hunting does.
            let is_diving = hero.dived_at.is_some_and(|at| self.tick < at + TALONS_OUT_TICKS);
            if let Some(boid) = caught.filter(|_| is_diving && self.tick >= hero.can_catch_at) {
                out.emit(
                    Happening::Caught { victim: boid.id, out: false },
                    HERO,
                    boid.position,
                    1.0,
                );
                // It hatches again on the far side of the world, so that the flock keeps its size.
                boid.position += self.rules.size * vec2(0.5, self.rng.random());
                (self.points, hero.can_catch_at) = (self.points + 1, self.tick + SWALLOW_TICKS);
            }
            return;
        }
        let count =
            |place, reach| self.next.0.iter().filter(|boid| within(place, boid, reach)).count();
        (hero.in_gate, hero.followers) =
            (count(hero.gate, GATE_RADIUS), count(hero.body.position, FOLLOW_RADIUS));
        if hero.in_gate >= GATE_QUORUM
            && flock.offset(hero.body.position, hero.gate).length() < 1.5 * GATE_RADIUS
        {
            out.emit(Happening::Collected, HERO, hero.gate, hero.followers as f32);
            self.points += hero.followers as u32;
            let step = Vec2::from_angle(self.rng.random_range(0.0..std::f32::consts::TAU))
                * vec2(330.0, 210.0);
            hero.gate = (hero.gate + step)
                .rem_euclid(self.rules.size)
                .clamp(self.rules.size * 0.12, self.rules.size * 0.88);
        }
    }
}
