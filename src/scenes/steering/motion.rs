//! A body on the field, and how it moves. This is the one place where a stick becomes motion.

use super::brains::Plan;
use super::exhibits::{EDGES, Field, nearest};
use super::roles::Role;
use super::rules::{RADIUS, Rules, SIZE};
use crate::ai::steering;
use crate::ai::steering::{Body, Facing, Wander};
use crate::mind::decisions::Decisions;
use crate::sim::input::{Intent, Stick};
use crate::sim::{AgentId, DT, ticks};
use glam::{Vec2, vec2};

const DASH_TICKS: u32 = ticks(0.35);
pub const DASH_COOLDOWN_TICKS: u32 = ticks(1.8);
const DASH_SPEED: f32 = 1.8;
/// The share of its speed into something solid that a body comes back with.
const BOUNCE: f32 = 0.6;

#[derive(Clone)]
pub struct Mover {
    pub id: AgentId,
    pub role: Role,
    /// How many of its role came before it.
    pub rank: u32,
    pub body: Body<Vec2>,
    pub previous: Vec2,
    pub facing: Facing,
    pub wander: Wander,
    /// The place that it is heading for, or the leg of its route, if its role has those.
    pub errand: Vec2,
    pub leg: usize,
    /// Its move stick is its acceleration, and its aim stick's X is its angular acceleration.
    pub intent: Intent,
    pub held: bool,
    pub dashed_at: Option<u32>,
    /// The tick at which it came, or will come back, into play.
    pub present_from: u32,
    pub plan: Plan,
    pub decisions: Decisions,
}

impl Mover {
    /// Which of so many players has this as their own seat.
    pub fn player(&self, players: usize) -> Option<usize> {
        Some(self.rank as usize).filter(|&rank| self.role == Role::Hero && rank < players)
    }

    pub fn new(id: AgentId, role: Role, rank: u32, position: Vec2, rules: &Rules) -> Self {
        let [speed, acceleration] = role.limits(rules.hunter_speed);
        Self {
            id,
            role,
            rank,
            body: Body::new(position, Vec2::ZERO, speed, acceleration),
            previous: position,
            facing: Facing::new(0.0, 12.0, 70.0),
            wander: rules.wander,
            errand: SIZE - position,
            leg: 0,
            intent: Intent::default(),
            held: false,
            dashed_at: None,
            present_from: 0,
            plan: Plan::default(),
            decisions: Decisions::default(),
        }
    }

    /// Thrust is hard to fly by hand. So a person's stick is the velocity that they want, and this
    /// finds the thrust for it, within the limits that any bot has.
    pub fn assisted(&self, wish: Intent) -> Intent {
        let push = steering::match_velocity(
            &self.body,
            wish.movement.get() * self.body.max_speed,
            0.09,
            DT,
        );
        let turn = steering::look_where_going(&self.facing, self.body.velocity, 10.0, DT)
            / self.facing.max_acceleration;
        let movement = if self.role.is_kinematic() {
            wish.movement
        } else {
            Stick::new(push / self.body.max_acceleration)
        };
        Intent { movement, aim: Stick::new(vec2(turn, 0.0)), ..wish }
    }

    /// A brain's stick is an acceleration, and a player's is the velocity that they want. This is the
    /// velocity that the brain's would soon lead to.
    pub fn as_a_players(&self, wish: Intent) -> Intent {
        const SECONDS_AHEAD: f32 = 0.3;
        let push = wish.movement.get() * self.body.max_acceleration;
        let velocity = self.body.velocity + push * SECONDS_AHEAD;
        Intent { movement: Stick::new(velocity / self.body.max_speed), ..wish }
    }

    /// Returns whether it ran into something.
    pub fn advance(&mut self, field: &Field, rules: &Rules, tick: u32) -> bool {
        if self.intent.a && self.dashed_at.is_none_or(|at| tick >= at + DASH_COOLDOWN_TICKS) {
            self.dashed_at = Some(tick);
        }
        let boost = self
            .dashed_at
            .map_or(0.0, |at| 2.0 - (tick - at) as f32 / DASH_TICKS as f32)
            .clamp(0.0, 1.0);
        let [speed, acceleration] = self
            .role
            .limits(rules.hunter_speed)
            .map(|limit| limit * (1.0 + (DASH_SPEED - 1.0) * boost));
        (self.previous, self.body.max_speed, self.body.max_acceleration) =
            (self.body.position, speed, acceleration);
        let push = self.intent.movement.get();
        if self.role.is_kinematic() {
            self.body.velocity = push * speed;
            self.body.position += self.body.velocity * DT;
            self.facing.angle =
                push.try_normalize().map_or(self.facing.angle, |way| libm::atan2f(way.y, way.x));
        } else {
            self.body.advance(push * acceleration, DT);
            self.facing.advance(self.intent.aim.get().x * self.facing.max_acceleration, DT);
        }

        let Body { position, velocity, .. } = &mut self.body;
        if rules.wrap {
            let wrapped = position.rem_euclid(SIZE);
            (self.previous, *position) = (self.previous + wrapped - *position, wrapped);
        }
        let (mut touched, from) = (false, *position);
        let walls = field.walls[EDGES..].iter().map(|&wall| (nearest(wall, from), 0.0));
        for (centre, radius) in
            field.rocks.iter().map(|rock| (rock.centre, rock.radius)).chain(walls)
        {
            if position.distance_squared(centre) < (radius + RADIUS) * (radius + RADIUS) {
                let out = (*position - centre).normalize_or(Vec2::X);
                *position = centre + out * (radius + RADIUS);
                *velocity -= out * velocity.dot(out).min(0.0) * (1.0 + BOUNCE);
                touched = true;
            }
        }
        if !rules.wrap {
            let inside = position.clamp(Vec2::splat(RADIUS), SIZE - RADIUS);
            *velocity = Vec2::select(inside.cmpeq(*position), *velocity, *velocity * -BOUNCE);
            touched |= std::mem::replace(position, inside) != inside;
        }
        touched
    }
}
