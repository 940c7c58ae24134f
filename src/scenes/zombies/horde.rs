//! The zombies: they wander, notice the survivor by sight or sound, chase and bite.

use super::life::{Fate, Life};
use super::rules::{RADIUS, Stage, build};
use super::town::{BOUNDS, Town, somewhere_in};
use crate::sim::{DT, Happening, Output, ticks};
use crate::survivor::{Area, Breed, Zombie, next_point};
use glam::Vec2;
use rand::RngExt;

pub const SIGHT: f32 = 13.0;
/// Within this, it notices a survivor who is behind it too.
pub const SMELL: f32 = 4.5;
const EARSHOT: f32 = 22.0;
/// It looks round once in this many ticks.
const THINK_TICKS: u32 = 12;
/// It goes on to the place of a sight or a sound for at most this long.
const INTEREST_TICKS: u32 = ticks(8.0);
const BITE_TICKS: u32 = ticks(1.0);
/// While a newcomer learns the controls, bites grow from this share of their strength, over this long.
const FIRST_BITE: f32 = 0.4;
const FULL_BITE_TICKS: u32 = ticks(60.0);
const AMBLE: f32 = 0.4;
/// New ones come this often, and never nearer than this.
const SPAWN_TICKS: u32 = ticks(2.0);
const SPAWN_GAP: f32 = 24.0;

#[derive(Clone, Copy)]
pub struct Walker {
    pub body: Zombie,
    pub heading: Vec2,
    /// Where it is going, and its next point on the way.
    pub goal: Vec2,
    waypoint: Vec2,
    pub hunts_until: u32,
    bites_at: u32,
    /// What it found at its last look round, and what last set it hunting.
    pub has_noticed: bool,
    pub clue: Clue,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    Sight,
    Shot,
}

impl Walker {
    pub fn new(body: Zombie) -> Self {
        let here = body.position;
        Self {
            body,
            heading: Vec2::X,
            goal: here,
            waypoint: here,
            hunts_until: 0,
            bites_at: 0,
            has_noticed: false,
            clue: Clue::Sight,
        }
    }

    pub fn is_hunting(&self, tick: u32) -> bool {
        tick < self.hunts_until
    }

    fn alert(&mut self, clue: Clue, place: Vec2, tick: u32) {
        self.clue = clue;
        (self.goal, self.waypoint) = (place, self.body.position);
        self.hunts_until = tick + INTEREST_TICKS;
    }

    pub fn hear(&mut self, shot: Vec2, tick: u32) {
        if self.body.position.distance(shot) < EARSHOT {
            self.alert(Clue::Shot, shot, tick);
        }
    }

    fn notices(&self, town: &Town, survivor: Vec2, tick: u32) -> bool {
        let (offset, here) = (survivor - self.body.position, self.body.position);
        let is_ahead = self.is_hunting(tick) || offset.dot(self.heading) > 0.0;
        offset.length() < if is_ahead { SIGHT } else { SMELL } && town.is_in_sight(here, survivor)
    }
}

impl Life {
    pub(super) fn spawn_zombie(&mut self, town: &Town, stage: &Stage) {
        let places = std::iter::repeat_with(|| town.street(&mut self.rng));
        let position = { places }.find(|it| it.distance(self.position) > SPAWN_GAP);
        let (position, roll) =
            (position.expect("it goes on until it does"), self.rng.random::<f32>());
        let breed = match () {
            () if roll < stage.runner_share => Breed::Runner,
            () if roll > 0.85 => Breed::Heavy,
            () => Breed::Normal,
        };
        let (build, id) = (build(breed), self.new_id());
        let (radius, health) = (build.radius, build.health);
        self.horde.push(Walker::new(Zombie {
            id,
            breed,
            position,
            velocity: Vec2::ZERO,
            radius,
            health,
        }));
    }

    pub(super) fn move_horde(&mut self, town: &Town, stage: &Stage, out: &mut Output) {
        if self.horde.len() < stage.zombies && self.tick.is_multiple_of(SPAWN_TICKS) {
            self.spawn_zombie(town, stage);
        }
        self.horde.truncate(stage.zombies);
        for index in 0..self.horde.len() {
            let mut zombie = self.horde[index];
            self.steer(&mut zombie, town);
            let (build, here) = (build(zombie.body.breed), zombie.body.position);
            let gap = here.distance(self.position) - build.radius - RADIUS;
            let driven = self.driven_zombie.filter(|&(id, _)| id == zombie.body.id);
            let is_hunting = zombie.is_hunting(self.tick) || driven.is_some();
            let way = driven.map_or(zombie.waypoint - here, |(_, push)| push);
            let pace = match () {
                // It stops for a moment after each bite, which is the time to get away.
                () if gap < 0.0 || self.tick + BITE_TICKS / 2 < zombie.bites_at => 0.0,
                () if is_hunting => stage.pace,
                () => AMBLE,
            };
            let mut wanted = way.normalize_or_zero() * build.speed * pace;
            if is_hunting {
                wanted += self.jostling(&zombie.body);
            }
            zombie.body.velocity = zombie.body.velocity.lerp(wanted, 0.2);
            zombie.body.position = town.settle(here + zombie.body.velocity * DT);
            zombie.heading =
                zombie.heading.lerp(way.normalize_or_zero(), 0.15).normalize_or(Vec2::X);
            if gap < 0.1 && self.tick >= zombie.bites_at {
                (zombie.bites_at, self.bitten) = (self.tick + BITE_TICKS, true);
                let grown = (self.tick as f32 / FULL_BITE_TICKS as f32).min(1.0);
                let bite = build.bite * (FIRST_BITE + (1.0 - FIRST_BITE) * grown);
                out.emit(Happening::Hurt("got bitten"), self.id, self.position, bite);
                out.blame(zombie.body.id);
                self.wound(bite, Fate::Bitten);
                self.last_biter = zombie.body.id;
            }
            self.horde[index] = zombie;
        }
    }

    fn steer(&mut self, zombie: &mut Walker, town: &Town) {
        let (here, tick) = (zombie.body.position, self.tick);
        let is_thinking = (tick + zombie.body.id).is_multiple_of(THINK_TICKS);
        if is_thinking {
            zombie.has_noticed = zombie.notices(town, self.position, tick);
        }
        if is_thinking && zombie.has_noticed {
            zombie.alert(Clue::Sight, self.position, tick);
        } else if here.distance_squared(zombie.goal) < 0.5 && is_thinking {
            let near = Area { min: here, max: here }.grown(16.0);
            let place = BOUNDS.grown(-1.0).nearest(somewhere_in(near, &mut self.rng));
            zombie.goal = town.mesh.nearest(place.as_dvec2()).map_or(here, |it| it.as_vec2());
            (zombie.waypoint, zombie.hunts_until) = (here, 0);
        }
        let is_due =
            is_thinking && zombie.is_hunting(tick) || (tick + zombie.body.id).is_multiple_of(240);
        if is_due || zombie.waypoint != zombie.goal && here.distance_squared(zombie.waypoint) < 0.03
        {
            zombie.waypoint = next_point(&town.mesh, here, zombie.goal);
        }
    }

    /// Keeps a pack from becoming one zombie.
    fn jostling(&self, own: &Zombie) -> Vec2 {
        let push = |other: &Walker| {
            let (offset, room) =
                (own.position - other.body.position, own.radius + other.body.radius);
            (offset.length_squared() < room * room).then(|| offset.normalize_or_zero() * 2.0)
        };
        self.horde.iter().filter_map(push).sum::<Vec2>().clamp_length_max(3.0)
    }
}
