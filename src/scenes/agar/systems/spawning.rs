//! Where contestants start, and where they come back.

use crate::scenes::agar::brain::Design;
use crate::scenes::agar::components::{Body, Role};
use crate::scenes::agar::index::Index;
use crate::scenes::agar::pellets::{random_direction, random_place};
use crate::scenes::agar::rules::{DRIFTER_MASS, LONGEST_PROTECTION_TICKS, Rules, START_MASS};
use crate::scenes::agar::seats::{Kind, Seat};
use crate::sim::input::Intent;
use crate::sim::world::World;
use crate::sim::{AgentId, Happening, Random, Tick};
use glam::Vec2;
use rand::RngExt;
use std::f32::consts::TAU;

/// The first bots start on a ring round the middle, which leaves a player room. The ring has two
/// places for each kind of mind, and this much radius for each place.
const RING_RADIUS_PER_PLACE: f32 = 50.0;
const MAX_RING_RADIUS: f32 = 500.0;
/// The other bots start more than this many ring radii from the middle.
const OUTSIDE_RING: f32 = 1.4;
/// How far from the walls a cell appears, at the start and later on.
const OPENING_MARGIN: f32 = 60.0;
const RESPAWN_MARGIN: f32 = 120.0;
/// How many places are compared for a respawn, and how far round each is searched for danger.
const SPAWN_TRIES: u32 = 8;
const SAFE_GAP: f32 = 300.0;
/// Too slow to notice, but it gives a new cell a heading. In units a second.
const STARTING_SPEED: f32 = 1e-3;

/// Puts players in the middle, the first bots round them, and the rest anywhere outside those.
pub fn open_round(
    world: &mut World,
    seats: &mut [Seat],
    rules: &Rules,
    designs: &[Design],
    rng: &mut Random,
) {
    let middle = rules.size / 2.0;
    let players = seats.iter().filter(|seat| seat.kind == Kind::Player).count() as u32;
    // The influence map is the one kind of mind that has no brain file.
    let ring_places = 2 * (designs.len() as u32 + 1);
    let ring_radius = (RING_RADIUS_PER_PLACE * ring_places as f32).min(MAX_RING_RADIUS);
    let first_angle = rng.random_range(0.0..TAU);

    for (id, seat) in (0..).zip(seats) {
        let outwards = Vec2::from_angle(first_angle + id as f32 * TAU / ring_places as f32);
        let place = if id >= players + ring_places {
            place_outside(ring_radius * OUTSIDE_RING, rules.size, rng)
        } else if id >= players {
            middle + outwards * ring_radius
        } else if id > 0 {
            middle + outwards * ring_radius / 3.0
        } else {
            middle
        };
        begin_life(world, id, seat, place, rules, designs, rng);
    }
}

/// A random place more than `radius` from the middle.
fn place_outside(radius: f32, size: Vec2, rng: &mut Random) -> Vec2 {
    loop {
        let place = random_place(size, OPENING_MARGIN, rng);
        if place.distance(size / 2.0) > radius {
            return place;
        }
    }
}

pub fn respawn(
    world: &mut World,
    index: &Index,
    seats: &mut [Seat],
    rules: &Rules,
    designs: &[Design],
    tick: &mut Tick,
) {
    for (id, seat) in (0..).zip(seats) {
        if seat.cells.is_none() && !seat.is_retired && seat.respawn_at <= tick.now() {
            let place = open_place(rules.size, index, tick.rng);
            let mass = begin_life(world, id, seat, place, rules, designs, tick.rng);
            tick.out.emit(Happening::Spawned, id, place, mass);
        }
    }
}

/// Gives a seat one new cell, and returns its mass.
fn begin_life(
    world: &mut World,
    id: AgentId,
    seat: &mut Seat,
    place: Vec2,
    rules: &Rules,
    designs: &[Design],
    rng: &mut Random,
) -> f32 {
    seat.brain.start_afresh(seat.kind, rules, designs);
    seat.senses = None;
    seat.intent = Intent::default();
    seat.protection_ticks = LONGEST_PROTECTION_TICKS;

    let mass = if seat.kind == Kind::Drifter { rng.random_range(DRIFTER_MASS) } else { START_MASS };
    let velocity = random_direction(rng) * STARTING_SPEED;
    let body = Body { velocity, ..Body::at_rest(place, mass) };
    body.spawn(world, Role::Cell { seat: id, merges_at: 0 });
    mass
}

/// The first of a few random places with nothing big near, or else the one with most room.
pub fn open_place(size: Vec2, index: &Index, rng: &mut Random) -> Vec2 {
    let mut best_place = Vec2::ZERO;
    let mut most_room = f32::MIN;
    for _ in 0..SPAWN_TRIES {
        let place = random_place(size, RESPAWN_MARGIN, rng);
        let big = index.touching(place, SAFE_GAP).filter(|circle| circle.mass > START_MASS);
        let room = big.map(|circle| circle.gap_to(place)).fold(SAFE_GAP, f32::min);
        if room >= SAFE_GAP {
            return place;
        }
        if room > most_room {
            best_place = place;
            most_room = room;
        }
    }
    best_place
}
