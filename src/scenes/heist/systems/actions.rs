//! What the controls do, whoever is at them.
//!
//! Doors open, and jewels and the key are taken, by walking into them. The first button runs. For the
//! thief a press of it also works a switch or shuts a door, and the second throws a coin. For staff
//! the second works a switch or the alarm.

use super::fixtures::DOOR_SHUT_TICKS;
use super::motion;
use crate::scenes::heist::components::{
    Body, Controls, Purse, Seat, Stamina, THIEF_ID, Unlocking, Vision,
};
use crate::scenes::heist::house::{Door, FlyingCoin, House};
use crate::scenes::heist::level::{middle, tile_of};
use crate::scenes::heist::params::{
    BODY_RADIUS, FORCE_DOOR_SECONDS, GUARD_SPEEDS, PICK_LOCK_SECONDS, REACH, THIEF_SPEEDS,
    UNLOCK_SECONDS,
};
use crate::scenes::heist::scores::JEWEL_POINTS;
use crate::sim::world::World;
use crate::sim::{AgentId, DT, Happening, Output, Tick, ticks};
use glam::{IVec2, Vec2};

/// How far each can turn in a tick, in radians.
const GUARD_TURN: f32 = 5.0 * DT;
const THIEF_TURN: f32 = GUARD_TURN * 3.0;

const SPRINT_SECONDS: f32 = 4.0;
const RECOVERY_SECONDS: f32 = 7.0;
/// A winded thief can run again once it has this much breath.
const SECOND_WIND: f32 = 0.4;

/// Distances, in tiles.
const PICK_UP_RANGE: f32 = 0.75;
const OPEN_DOOR_RANGE: f32 = 0.6;
const SHUT_DOOR_RANGE: f32 = 1.6;

/// The thief is heard above this speed.
const NOISY_SPEED: f32 = THIEF_SPEEDS.walk + 0.1;
const FOOTSTEP_TICKS: u32 = 18;
const FOOTSTEP_LOUDNESS: f32 = 5.5;
const LOCK_PICK_TICKS: u32 = 30;
const LOCK_PICK_LOUDNESS: f32 = 4.0;

pub const COIN_FLIGHT_SECONDS: f32 = 0.5;
const ALARM_TICKS: u32 = ticks(14.0);

/// Something that a press would work.
#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    LightSwitch { room: usize },
    Door { index: usize },
    Alarm,
}

pub fn thief_acts(world: &mut World, house: &mut House, tick: &mut Tick) {
    let now = tick.now();
    for (body, controls, unlocking, stamina, purse) in
        world.query_mut::<(&mut Body, &Controls, &mut Unlocking, &mut Stamina, &mut Purse)>()
    {
        let push = controls.intent.movement.get();
        let aim = motion::wanted_facing(body, controls.intent);
        let is_running = controls.intent.a && push != Vec2::ZERO && !stamina.is_winded;
        breathe(stamina, is_running);
        motion::turn_towards(body, aim, THIEF_TURN);
        motion::accelerate(body, push * THIEF_SPEEDS.top(is_running));
        open_door_ahead(THIEF_ID, body, push, unlocking, house, now);
        motion::slide(body, house);

        if controls.has_pressed_a() {
            work(thief_handle(body, house), house, now);
        }
        pick_up_key(THIEF_ID, body, house, tick.out);
        pick_up_jewels(body, house, tick.out);
        if body.velocity.length() > NOISY_SPEED && now.is_multiple_of(FOOTSTEP_TICKS) {
            house.make_noise(body.position, FOOTSTEP_LOUDNESS, now);
        }
        if controls.has_pressed_b() && purse.coins > 0 {
            purse.coins -= 1;
            let to = house.coin_landing(body.position, aim);
            let lands_at = now + ticks(COIN_FLIGHT_SECONDS);
            house.coins.push(FlyingCoin { from: body.position, to, lands_at });
            tick.out.emit(Happening::Launched, THIEF_ID, body.position, 0.0);
        }
    }
}

pub fn staff_act(world: &mut World, house: &mut House, tick: &mut Tick) {
    let staff = world.query_mut::<(&Seat, &mut Body, &Controls, &mut Unlocking)>();
    for (seat, body, controls, unlocking) in staff.with::<&Vision>() {
        let push = controls.intent.movement.get();
        let aim = motion::wanted_facing(body, controls.intent);
        motion::turn_towards(body, aim, GUARD_TURN);
        motion::accelerate(body, push * GUARD_SPEEDS.top(controls.intent.a));
        open_door_ahead(seat.id, body, push, unlocking, house, tick.now());
        motion::slide(body, house);

        if controls.has_pressed_b() {
            work(staff_handle(body, house), house, tick.now());
        }
        pick_up_key(seat.id, body, house, tick.out);
    }
}

fn breathe(stamina: &mut Stamina, is_running: bool) {
    let change = if is_running { -DT / SPRINT_SECONDS } else { DT / RECOVERY_SECONDS };
    stamina.breath = (stamina.breath + change).clamp(0.0, 1.0);
    let needed = if stamina.is_winded { SECOND_WIND } else { 0.0 };
    stamina.is_winded = stamina.breath <= needed;
}

fn open_door_ahead(
    id: AgentId,
    body: &Body,
    push: Vec2,
    unlocking: &mut Unlocking,
    house: &mut House,
    now: u32,
) {
    let ahead = tile_of(body.position + push.normalize_or_zero() * OPEN_DOOR_RANGE);
    let Some(index) = house.door_at(ahead).filter(|&index| !house.doors[index].is_open) else {
        unlocking.progress = 0.0;
        return;
    };
    if house.doors[index].is_locked {
        let seconds = if house.key_holder == Some(id) {
            UNLOCK_SECONDS
        } else if id == THIEF_ID {
            if now.is_multiple_of(LOCK_PICK_TICKS) {
                house.make_noise(body.position, LOCK_PICK_LOUDNESS, now);
            }
            PICK_LOCK_SECONDS
        } else {
            FORCE_DOOR_SECONDS
        };
        unlocking.progress += DT / seconds;
        house.doors[index].is_locked = unlocking.progress < 1.0;
    }
    let door = &mut house.doors[index];
    door.is_open = !door.is_locked;
    door.opener = id;
    door.shuts_in = if id == THIEF_ID { 0 } else { DOOR_SHUT_TICKS };
}

fn is_within(range: f32, body: &Body, tile: IVec2) -> bool {
    middle(tile).distance(body.position) < range
}

fn light_switch_in_reach(body: &Body, house: &House) -> Option<Handle> {
    let &switch = house.museum.switches.iter().find(|&&switch| is_within(REACH, body, switch))?;
    Some(Handle::LightSwitch { room: house.museum.room(switch) })
}

/// What the thief would work: a light switch, or else an open door that it has just come through.
pub fn thief_handle(body: &Body, house: &House) -> Option<Handle> {
    let is_just_behind = |door: &Door| {
        let offset = middle(door.tile) - body.position;
        let is_clear_of_it = offset.abs().max_element() > 0.5 + BODY_RADIUS;
        let is_heading_for_it = offset.dot(body.velocity) > 0.0;
        door.is_open && is_clear_of_it && offset.length() < SHUT_DOOR_RANGE && !is_heading_for_it
    };
    let door = || house.doors.iter().position(is_just_behind).map(|index| Handle::Door { index });
    light_switch_in_reach(body, house).or_else(door)
}

/// What one of the staff would work: the alarm, or else a light switch.
fn staff_handle(body: &Body, house: &House) -> Option<Handle> {
    if house.museum.alarm.is_some_and(|alarm| is_within(REACH, body, alarm)) {
        return Some(Handle::Alarm);
    }
    light_switch_in_reach(body, house)
}

fn work(handle: Option<Handle>, house: &mut House, now: u32) {
    match handle {
        Some(Handle::LightSwitch { room }) => house.is_lit[room] = !house.is_lit[room],
        Some(Handle::Door { index }) => {
            house.doors[index].is_open = false;
            house.doors[index].shuts_in = 0;
        }
        Some(Handle::Alarm) => house.alarm_ends = now + ALARM_TICKS,
        None => {}
    }
}

fn pick_up_key(id: AgentId, body: &Body, house: &mut House, out: &mut Output) {
    let is_at_hook = house.museum.key.is_some_and(|hook| is_within(PICK_UP_RANGE, body, hook));
    if is_at_hook && house.key_holder.is_none() {
        house.key_holder = Some(id);
        out.emit(Happening::Collected, id, body.position, 0.0);
    }
}

fn pick_up_jewels(body: &Body, house: &mut House, out: &mut Output) {
    for jewel in &mut house.jewels {
        if !jewel.is_taken && is_within(PICK_UP_RANGE, body, jewel.tile) {
            jewel.is_taken = true;
            out.emit(Happening::Collected, THIEF_ID, middle(jewel.tile), JEWEL_POINTS as f32);
        }
    }
}
