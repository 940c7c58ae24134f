//! Moving. This is the one place where a stick, a player's or a bot's, becomes speed.

use crate::ai::geometry::Towards;
use crate::scenes::agar::components::{Mass, Position, Role, Thrown, Velocity};
use crate::scenes::agar::rules::{MIN_MASS, Rules, WALL_INSET, radius, top_speed};
use crate::scenes::agar::seats::Seat;
use crate::sim::world::World;
use crate::sim::{AgentId, DT};
use glam::Vec2;

/// The share of the gap to the wanted velocity that is closed in a second, were the rate to hold.
const AGILITY: f32 = 9.0;
/// The same for thrown velocity, towards zero. A throw at speed `v` carries `v / DRAG` far.
pub const DRAG: f32 = 4.0;
/// A throw that has slowed to this many units a second is over.
const SLOWEST_THROW: f32 = 1.0;
/// The fastest that split cells drift together, in units a second: at first, and once they may merge.
const COHESION_SPEED: f32 = 45.0;
const MERGING_SPEED: f32 = 110.0;
/// The share of an overlap between a contestant's own cells that is undone in a tick.
const FIRMNESS: f32 = 0.25;

pub fn advance(world: &mut World, seats: &[Seat], rules: &Rules, now: u32) {
    coast(world);
    steer(world, seats);
    decay(world, rules.mass_decay);
    gather_pieces(world, seats, now);
    keep_inside(world, rules.size);
}

fn coast(world: &mut World) {
    for (position, Thrown(thrown)) in world.query_mut::<(&mut Position, &mut Thrown)>() {
        position.previous = position.current;
        position.current += *thrown * DT;
        if thrown.length_squared() > SLOWEST_THROW * SLOWEST_THROW {
            *thrown *= 1.0 - DRAG * DT;
        } else {
            *thrown = Vec2::ZERO;
        }
    }
}

fn steer(world: &mut World, seats: &[Seat]) {
    for (position, Velocity(velocity), &Mass(mass), role) in
        world.query_mut::<(&mut Position, &mut Velocity, &Mass, &Role)>()
    {
        let Some(owner) = role.owner() else { continue };
        let wanted = seats[owner as usize].intent.movement.get() * top_speed(mass);
        *velocity = velocity.towards(wanted, AGILITY * DT);
        position.current += *velocity * DT;
    }
}

fn decay(world: &mut World, share_per_second: f32) {
    for (Mass(mass), role) in world.query_mut::<(&mut Mass, &Role)>() {
        if role.owner().is_some() && *mass > MIN_MASS {
            *mass = (*mass * (1.0 - share_per_second * DT)).max(MIN_MASS);
        }
    }
}

/// One cell of a contestant who has several.
struct Piece<'a> {
    owner: AgentId,
    position: &'a mut Vec2,
    mass: f32,
    may_merge: bool,
}

/// Draws each contestant's pieces towards their centre, and keeps them apart until they may merge.
fn gather_pieces(world: &mut World, seats: &[Seat], now: u32) {
    let mut pieces = Vec::new();
    for (position, &Mass(mass), role) in world.query_mut::<(&mut Position, &Mass, &Role)>() {
        let Role::Cell { seat: owner, merges_at } = *role else { continue };
        if let Some(cells) = &seats[owner as usize].cells
            && cells.count > 1
        {
            let may_merge = merges_at <= now;
            let speed = if may_merge { MERGING_SPEED } else { COHESION_SPEED };
            position.current +=
                (cells.centre_of_mass - position.current).clamp_length_max(speed) * DT;
            pieces.push(Piece { owner, position: &mut position.current, mass, may_merge });
        }
    }
    pieces.sort_by_key(|piece| piece.owner);
    for siblings in pieces.chunk_by_mut(|a, b| a.owner == b.owner) {
        separate(siblings);
    }
}

fn separate(mut pieces: &mut [Piece]) {
    while let [first, rest @ ..] = pieces {
        for other in rest.iter_mut() {
            if !(first.may_merge && other.may_merge) {
                push_apart(first, other);
            }
        }
        pieces = rest;
    }
}

/// The lighter of the two gives way more.
fn push_apart(a: &mut Piece, b: &mut Piece) {
    let between = *b.position - *a.position;
    let overlap = radius(a.mass) + radius(b.mass) - between.length();
    if overlap > 0.0 {
        let direction = between.try_normalize().unwrap_or(Vec2::X);
        let push = direction * overlap * FIRMNESS / (a.mass + b.mass);
        *a.position -= push * b.mass;
        *b.position += push * a.mass;
    }
}

pub fn keep_inside(world: &mut World, size: Vec2) {
    for (position, Velocity(velocity), &Mass(mass)) in
        world.query_mut::<(&mut Position, &mut Velocity, &Mass)>()
    {
        stop_at_walls(&mut position.current, velocity, mass, size);
    }
}

/// A body that meets a wall loses its velocity into that wall, and slides along it.
pub fn stop_at_walls(position: &mut Vec2, velocity: &mut Vec2, mass: f32, size: Vec2) {
    let inset = Vec2::splat(radius(mass) * WALL_INSET);
    let inside = position.clamp(inset, size - inset);
    let free_axes = inside.cmpeq(*position);
    *velocity = Vec2::select(free_axes, *velocity, Vec2::ZERO);
    *position = inside;
}
