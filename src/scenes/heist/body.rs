//! What the controls do, for the thief and for a guard, whoever is at them.
//!
//! Doors open, and jewels and the key are taken, by walking into them. The first button runs. For the
//! thief a press of it also works a switch or shuts a door, and the second throws a coin. For staff
//! the second works a switch or the alarm.

use super::house::{ALARM_TICKS, House};
use super::level::{middle, tile_of};
use super::rules::{GUARD_SPEEDS, RADIUS, THIEF_SPEEDS};
use crate::ai::sense::Eyes;
use crate::sim::input::Intent;
use crate::sim::{AgentId, DT, Happening, Output, angle, ticks};
use glam::{Vec2, ivec2};

pub const REACH: f32 = 1.1;
const THROW: f32 = 6.0;
/// Seconds of running on one breath, and seconds to get that back.
const BREATH: [f32; 2] = [4.0, 7.0];
/// Radians a second.
const TURN_RATE: f32 = 5.0;
/// Seconds to open the locked door: with the key, with the thief's picks, and with a guard's shoulder.
pub const UNLOCKING: [f32; 3] = [0.4, 2.5, 14.0];

/// What a press would work.
#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    Switch(usize),
    Door(usize),
    Alarm,
}

#[derive(Clone, Copy)]
pub struct Body {
    /// The thief's is 0.
    pub id: AgentId,
    pub position: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub coins: u32,
    /// How much running the thief has left, from 0 to 1, and whether it has run out.
    pub breath: f32,
    pub is_winded: bool,
    /// How far it has got with the locked door, from 0 to 1.
    pub unlocking: f32,
    pub last: Intent,
}

impl Body {
    pub fn new(id: AgentId, position: Vec2, facing: Vec2) -> Self {
        Self {
            id,
            position,
            velocity: Vec2::ZERO,
            facing,
            coins: 3,
            breath: 1.0,
            is_winded: false,
            unlocking: 0.0,
            last: Intent::default(),
        }
    }

    pub fn speeds(&self) -> [f32; 2] {
        if self.id == 0 { THIEF_SPEEDS } else { GUARD_SPEEDS }
    }

    pub fn handle(&self, house: &House) -> Option<Handle> {
        let is_near = |tile| middle(tile).distance(self.position) < REACH;
        let is_behind = |door: &super::house::Door| {
            let offset = middle(door.at) - self.position;
            door.is_open
                && offset.abs().max_element() > 0.5 + RADIUS
                && offset.length() < 1.6
                && offset.dot(self.velocity) <= 0.0
        };
        let switch = house
            .switches
            .iter()
            .find(|&&at| is_near(at))
            .map(|&at| Handle::Switch(house.plan.room(at)));
        let other = match self.id {
            0 => house.doors.iter().position(is_behind).map(Handle::Door),
            _ => house.alarm.filter(|&at| is_near(at)).map(|_| Handle::Alarm),
        };
        if other == Some(Handle::Alarm) { other } else { switch.or(other) }
    }

    /// Where a coin would land.
    pub fn throw(&self, house: &House, way: Vec2) -> Vec2 {
        let murk = |tile| if house.is_blocked(tile) { f32::INFINITY } else { 1.0 };
        self.position + way * (Eyes::new(THROW, 0.0).reach(self.position, way, murk) - 0.2).max(0.0)
    }

    pub fn act(&mut self, intent: Intent, house: &mut House, out: &mut Output) {
        let (push, last, is_thief) =
            (intent.movement.get(), std::mem::replace(&mut self.last, intent), self.id == 0);
        let aim = intent.aim.get().try_normalize().or(push.try_normalize()).unwrap_or(self.facing);
        let most = TURN_RATE * DT * if is_thief { 3.0 } else { 1.0 };
        self.facing = Vec2::from_angle(angle(self.facing, aim).clamp(-most, most))
            .rotate(self.facing)
            .normalize();
        let runs = intent.a && push != Vec2::ZERO && !self.is_winded;
        if is_thief {
            self.breath =
                (self.breath + DT / if runs { -BREATH[0] } else { BREATH[1] }).clamp(0.0, 1.0);
            self.is_winded = self.breath <= if self.is_winded { 0.4 } else { 0.0 };
        }
        self.velocity = self.velocity.lerp(push * self.speeds()[usize::from(runs)], 0.3);
        self.open_door_ahead(push, house);
        self.slide(house);

        let (a, b) = (intent.a && !last.a, intent.b && !last.b);
        match self.handle(house).filter(|_| if is_thief { a } else { b }) {
            Some(Handle::Switch(room)) => house.is_lit[room] ^= true,
            Some(Handle::Door(door)) => {
                (house.doors[door].is_open, house.doors[door].shuts_in) = (false, 0)
            }
            Some(Handle::Alarm) => house.alarm_ends = house.tick + ALARM_TICKS,
            None => {}
        }
        let touches = |tile| middle(tile).distance(self.position) < 0.75;
        if house.key_holder.is_none() && house.key.is_some_and(touches) {
            house.key_holder = Some(self.id);
            out.emit(Happening::Collected, self.id, self.position, 0.0);
        }
        if !is_thief {
            return;
        }
        for jewel in house.jewels.iter_mut().filter(|jewel| jewel.1 && touches(jewel.0)) {
            jewel.1 = false;
            out.emit(Happening::Collected, 0, middle(jewel.0), 1000.0);
        }
        if self.velocity.length() > THIEF_SPEEDS[0] + 0.1 && house.tick.is_multiple_of(18) {
            house.make_noise(self.position, 5.5);
        }
        if b && self.coins > 0 {
            self.coins -= 1;
            house.coins.push((self.position, self.throw(house, aim), house.tick + ticks(0.5)));
            out.emit(Happening::Launched, 0, self.position, 0.0);
        }
    }

    fn open_door_ahead(&mut self, push: Vec2, house: &mut House) {
        let ahead = house.door_at(tile_of(self.position + push.normalize_or_zero() * 0.6));
        let Some(index) = ahead.filter(|&door| !house.doors[door].is_open) else {
            self.unlocking = 0.0;
            return;
        };
        if house.doors[index].is_locked {
            let has_key = house.key_holder == Some(self.id);
            self.unlocking +=
                DT / UNLOCKING[if has_key { 0 } else { 1 + usize::from(self.id > 0) }];
            if self.id == 0 && !has_key && house.tick.is_multiple_of(30) {
                house.make_noise(self.position, 4.0);
            }
            house.doors[index].is_locked = self.unlocking < 1.0;
        }
        let door = &mut house.doors[index];
        (door.is_open, door.opener) = (!door.is_locked, self.id);
        door.shuts_in = if self.id > 0 { ticks(0.4) } else { 0 };
    }

    /// Moves, and is pushed out of any tile in the way. Being round, it slips past corners.
    fn slide(&mut self, house: &House) {
        let before = self.position;
        self.position += self.velocity * DT;
        let (low, high) = (tile_of(self.position - RADIUS), tile_of(self.position + RADIUS));
        let own = tile_of(before).clamp(low, high);
        let far = low + high - own;
        // Sides come before the corner, or the seam between two tiles of a wall would catch.
        for tile in [ivec2(far.x, own.y), ivec2(own.x, far.y), far]
            .into_iter()
            .filter(|&it| it != own && house.is_blocked(it))
        {
            let away = self.position - self.position.clamp(tile.as_vec2(), tile.as_vec2() + 1.0);
            self.position += away.normalize_or_zero() * (RADIUS - away.length()).max(0.0);
        }
        self.velocity = self.velocity.lerp((self.position - before) / DT, 0.5);
    }
}
