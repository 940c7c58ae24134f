//! A runner's mind. `goals` chooses where to go, and this works the stick to get there by the links.

mod goals;
mod senses;

pub use goals::Goal;
pub use senses::{Rival, Senses};

use super::links::{Flight, Link, Maneuver, RUN_UP_METRES, Routes, SLACK_METRES};
use super::physics::Stance;
use crate::sim::Random;
use crate::sim::input::{Intent, Stick};
use glam::Vec2;
use rand::RngExt;
use serde::Serialize;

const REPLAN_TICKS: u32 = 12;
/// It leaps over a chaser that is in its way, this near, and this nearly level with it.
const VAULT_METRES: f32 = 3.6;
const VAULT_HEIGHT_METRES: f32 = 1.0;
const FULL_LEAP_TICKS: u32 = 60;
/// An attempt is given up after twice its expected time, and this much more.
const SPARE_TICKS: u32 = 60;
/// A fumbled jump lets go of the button and of the stick after these.
const FUMBLED_JUMP_TICKS: u32 = 2;
const FUMBLED_STEER_TICKS: u32 = 8;

#[derive(Clone, Copy)]
pub struct Skill {
    /// How far it pushes the stick between jumps, from 0 to 1.
    pub throttle: f32,
    /// The chance that it lets go in the middle of a jump.
    pub fumble: f32,
}

/// A maneuver that is under way.
#[derive(Clone, Serialize)]
pub struct Attempt {
    maneuver: Maneuver,
    /// What the bot expects to happen.
    pub flight: Flight,
    /// If not, it is a vault, which may land anywhere.
    pub is_link: bool,
    ticks_taken: u32,
    has_left_ground: bool,
}

#[derive(Clone, Default, Serialize)]
pub struct Bot {
    pub goal: Goal,
    pub destination: Vec2,
    /// The links that it has yet to begin.
    pub route: Vec<usize>,
    /// How long the whole route should take.
    pub route_seconds: f32,
    pub attempt: Option<Attempt>,
    pub is_backing_up: bool,
    /// Whether its last link ended on the wrong roof.
    pub has_missed: bool,
    pub links_tried: u32,
    pub links_failed: u32,
    ticks_to_replan: u32,
}

impl Bot {
    pub fn decide(&mut self, senses: &Senses, skill: Skill, rng: &mut Random) -> Intent {
        if let Some(intent) = self.carry_on_attempt(senses) {
            return intent;
        }
        // It is in the air by accident, so it tries for whatever is ahead.
        if senses.body.stance != Stance::Ground {
            self.ticks_to_replan = 0;
            return pushing(senses.body.facing);
        }
        if self.ticks_to_replan == 0 {
            self.plan(senses);
        }
        self.ticks_to_replan -= 1;
        let intent = self.follow_route(senses, skill, rng);
        self.vault_if_blocked(senses, intent).unwrap_or(intent)
    }

    /// The controls for the maneuver that is under way, or `None` if there is none or it has ended.
    fn carry_on_attempt(&mut self, senses: &Senses) -> Option<Intent> {
        let attempt = self.attempt.as_mut()?;
        let is_grounded = senses.body.stance == Stance::Ground;
        attempt.has_left_ground |= !is_grounded;
        attempt.ticks_taken += 1;
        let has_landed = attempt.has_left_ground && is_grounded;
        let is_overdue = attempt.ticks_taken >= 2 * attempt.flight.arc.len() as u32 + SPARE_TICKS;
        if !has_landed && !is_overdue {
            return Some(attempt.maneuver.intent(attempt.ticks_taken));
        }

        self.has_missed = attempt.is_link && attempt.flight.lands_on != senses.roof();
        if self.has_missed {
            self.links_failed += 1;
        }
        self.attempt = None;
        self.ticks_to_replan = 0;
        None
    }

    fn plan(&mut self, senses: &Senses) {
        let routes = Routes::search(senses.graph, &senses.body);
        let choice = goals::choose(senses, &routes, self.goal);
        self.goal = choice.goal;
        self.destination = choice.destination;
        self.route = routes.links_to(choice.destination);
        self.route_seconds = routes.seconds_to(choice.destination);
        self.ticks_to_replan = REPLAN_TICKS;
    }

    fn follow_route(&mut self, senses: &Senses, skill: Skill, rng: &mut Random) -> Intent {
        let Some(&next) = self.route.first() else {
            self.is_backing_up = false;
            let offset = self.destination.x - senses.body.feet.x;
            return pushing(offset.clamp(-skill.throttle, skill.throttle));
        };
        let link = &senses.graph.links[next];
        let direction = link.maneuver.direction;
        let to_take_off = (link.take_off_x - senses.body.feet.x) * direction;

        // It goes only once the maneuver works from exactly where it is, at the speed that it has.
        if to_take_off < SLACK_METRES
            && let Some(flight) = senses.imagine(link.maneuver)
            && flight.lands_on == link.to
        {
            return self.take_link(link, flight, skill, rng);
        }

        // Having overshot the take-off, it goes back for a whole run-up.
        self.is_backing_up =
            to_take_off < if self.is_backing_up { RUN_UP_METRES } else { -SLACK_METRES };
        if self.is_backing_up {
            pushing(-direction)
        } else if to_take_off < 2.0 * RUN_UP_METRES {
            pushing(direction)
        } else {
            pushing(direction * skill.throttle)
        }
    }

    fn take_link(&mut self, link: &Link, flight: Flight, skill: Skill, rng: &mut Random) -> Intent {
        let mut maneuver = link.maneuver;
        if maneuver.jump_ticks > 0 && rng.random::<f32>() < skill.fumble {
            maneuver.jump_ticks = FUMBLED_JUMP_TICKS;
            maneuver.steer_ticks = FUMBLED_STEER_TICKS;
        }
        self.route.remove(0);
        self.links_tried += 1;
        self.is_backing_up = false;
        self.has_missed = false;
        self.begin(maneuver, flight, true)
    }

    fn vault_if_blocked(&mut self, senses: &Senses, intent: Intent) -> Option<Intent> {
        let offset = senses.chaser?.body.feet - senses.body.feet;
        let push = intent.movement.get().x;
        let is_in_the_way = offset.x * push > 0.0
            && offset.x.abs() < VAULT_METRES
            && offset.y.abs() < VAULT_HEIGHT_METRES;
        if self.attempt.is_some() || !is_in_the_way {
            return None;
        }
        let leap = Maneuver {
            direction: push.signum(),
            jump_ticks: FULL_LEAP_TICKS,
            steer_ticks: Maneuver::THROUGHOUT,
        };
        let flight = senses.imagine(leap)?;
        self.route.clear();
        Some(self.begin(leap, flight, false))
    }

    fn begin(&mut self, maneuver: Maneuver, flight: Flight, is_link: bool) -> Intent {
        self.attempt =
            Some(Attempt { maneuver, flight, is_link, ticks_taken: 0, has_left_ground: false });
        maneuver.intent(0)
    }

    /// Called when its links have changed.
    pub fn forget_route(&mut self) {
        self.route.clear();
        self.ticks_to_replan = 0;
    }

    /// Called when the body will not obey it. A link that it may not finish does not count as tried.
    pub fn overrule(&mut self) {
        if self.attempt.take().is_some_and(|attempt| attempt.is_link) {
            self.links_tried -= 1;
        }
        self.forget_route();
    }

    pub fn heap_bytes(&self) -> usize {
        let arc = self.attempt.as_ref().map_or(0, |attempt| size_of_val(&attempt.flight.arc[..]));
        size_of_val(&self.route[..]) + arc
    }
}

fn pushing(x: f32) -> Intent {
    Intent { movement: Stick::new(Vec2::X * x), ..Intent::default() }
}
