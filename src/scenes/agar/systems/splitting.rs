//! The two buttons: splitting in half to leap at prey, and ejecting mass for speed.

use super::motion::{DRAG, stop_at_walls};
use crate::scenes::agar::components::{Body, BodyQuery, Mass, Position, Role, Thrown, Velocity};
use crate::scenes::agar::rules::{
    MAX_CELLS, MERGE_TICKS, MIN_MASS_TO_EJECT, MIN_MASS_TO_SPLIT, Rules, radius, split_distance,
};
use crate::scenes::agar::seats::Seat;
use crate::sim::input::Intent;
use crate::sim::world::World;
use crate::sim::{AgentId, Happening, Tick, ticks};
use glam::Vec2;
use hecs::Entity;

const EJECT_COOLDOWN_TICKS: u32 = ticks(0.3);
/// An ejection costs this share of the cell's mass, and at least `MIN_MORSEL_MASS`.
const EJECT_SHARE: f32 = 0.03;
const MIN_MORSEL_MASS: f32 = 3.0;
const MORSEL_LIFE_TICKS: u32 = ticks(20.0);
/// How fast an ejection throws the morsel back and kicks the cell on, in units a second.
const MORSEL_SPEED: f32 = 520.0;
const RECOIL_SPEED: f32 = 130.0;

pub fn obey_buttons(world: &mut World, seats: &mut [Seat], rules: &Rules, tick: &mut Tick) {
    for (id, seat) in (0..).zip(seats) {
        let is_new_press = seat.intent.a && !seat.was_splitting;
        seat.was_splitting = seat.intent.a;
        if is_new_press && rules.splitting {
            split(world, id, seat.intent, rules, tick);
        } else if seat.intent.b && rules.ejecting && seat.can_eject_at <= tick.now() {
            seat.can_eject_at = tick.now() + EJECT_COOLDOWN_TICKS;
            eject(world, id, seat.intent, tick);
        }
    }
}

/// The aim stick, or else the move stick, or else the way that the cell is drifting.
fn facing(intent: Intent, velocity: Vec2) -> Vec2 {
    let choices = [intent.aim.get(), intent.movement.get(), velocity];
    choices.into_iter().find_map(Vec2::try_normalize).unwrap_or(Vec2::X)
}

/// Halves each cell that is heavy enough, and throws the new half forwards.
fn split(world: &mut World, id: AgentId, intent: Intent, rules: &Rules, tick: &mut Tick) {
    let cells = cells_of(world, id);
    let room = MAX_CELLS as usize - cells.len();
    let heavy_enough = cells.into_iter().filter(|cell| cell.body.mass >= MIN_MASS_TO_SPLIT);
    for cell in heavy_enough.take(room) {
        let direction = facing(intent, cell.body.velocity);
        let half = cell.body.mass / 2.0;
        let throw = Throw { direction, distance: split_distance(cell.body.mass), mass: half };
        throw_piece(world, &cell, &throw, rules, tick.now());
        shrink(world, &cell, half, tick.now());
        tick.out.emit(Happening::Launched, id, cell.body.position, half);
    }
}

/// Throws a little mass backwards, like a rocket, for a kick forwards.
fn eject(world: &mut World, id: AgentId, intent: Intent, tick: &mut Tick) {
    let mut morsels = Vec::new();
    for (position, &Velocity(velocity), Thrown(thrown), Mass(mass), role) in
        world.query_mut::<(&Position, &Velocity, &mut Thrown, &mut Mass, &Role)>()
    {
        if role.owner() != Some(id) || *mass < MIN_MASS_TO_EJECT {
            continue;
        }
        let forwards = facing(intent, velocity);
        let morsel_mass = (*mass * EJECT_SHARE).max(MIN_MORSEL_MASS);
        let behind = position.current - forwards * (radius(*mass) + radius(morsel_mass));
        morsels
            .push(Body { thrown: forwards * -MORSEL_SPEED, ..Body::at_rest(behind, morsel_mass) });
        *mass -= morsel_mass;
        *thrown += forwards * RECOIL_SPEED;
        tick.out.emit(Happening::Launched, id, behind, morsel_mass);
    }
    for morsel in morsels {
        morsel.spawn(world, Role::Morsel { seat: id, spoils_at: tick.now() + MORSEL_LIFE_TICKS });
    }
}

/// A cell as it was before it came apart.
pub struct Parent {
    pub entity: Entity,
    pub seat: AgentId,
    pub body: Body,
}

impl Parent {
    /// Coming apart starts the wait to merge afresh, for the parent and the piece alike.
    fn role_after(&self, now: u32) -> Role {
        Role::Cell { seat: self.seat, merges_at: now + MERGE_TICKS }
    }
}

/// How a piece leaves its parent.
pub struct Throw {
    pub direction: Vec2,
    pub distance: f32,
    pub mass: f32,
}

pub fn cells_of(world: &mut World, seat: AgentId) -> Vec<Parent> {
    let mut cells = Vec::new();
    for (entity, body, role) in world.query_mut::<(Entity, BodyQuery, &Role)>() {
        if role.owner() == Some(seat) {
            cells.push(Parent { entity, seat, body: Body::read(body) });
        }
    }
    cells
}

pub fn throw_piece(world: &mut World, parent: &Parent, throw: &Throw, rules: &Rules, now: u32) {
    let mut piece = Body {
        position: parent.body.position + throw.direction,
        thrown: throw.direction * throw.distance * DRAG,
        mass: throw.mass,
        ..parent.body
    };
    stop_at_walls(&mut piece.position, &mut piece.velocity, piece.mass, rules.size);
    piece.spawn(world, parent.role_after(now));
}

/// Leaves a parent with the mass that it has not thrown away.
pub fn shrink(world: &mut World, parent: &Parent, mass_left: f32, now: u32) {
    let changed = (Mass(mass_left), parent.role_after(now));
    world.insert(parent.entity, changed).expect("the cell was just found");
}
