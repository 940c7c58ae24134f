//! Coming apart: by choice, with the two buttons, or by force, on a virus.

use super::bodies::{Body, Role};
use super::motion::{DRAG, confine};
use super::rules::{
    EJECT_MASS, MAX_CELLS, MERGE_TICKS, SPLIT_MASS, SPLIT_THROW, VIRUS_MASS, radius,
};
use super::seats::{Seat, open_place};
use super::sim::Agar;
use crate::sim::{AgentId, Happening, Output, ticks};
use glam::Vec2;
use hecs::Entity;

const EJECT_TICKS: u32 = ticks(0.3);
/// An ejection costs this share of the cell's mass, and at least `MIN_MORSEL`.
const EJECT_SHARE: f32 = 0.03;
const MIN_MORSEL: f32 = 3.0;
const MORSEL_SPEED: f32 = 520.0;
const MORSEL_TICKS: u32 = ticks(20.0);
/// The forward kick from ejecting, in units a second.
const RECOIL: f32 = 130.0;
/// A burst throws off this many shards, each this share of the cell.
const SHARDS: u32 = 7;
const SHARD_SHARE: f32 = 0.09;

/// How far from its parent's centre a split throws the new half of a cell of this mass.
pub fn split_distance(mass: f32) -> f32 {
    SPLIT_THROW + 2.0 * radius(mass / 2.0)
}

/// The aim stick, or else the move stick, or else the way that the cell is drifting.
fn facing(seat: &Seat, body: &Body) -> Vec2 {
    let ways = [seat.intent.aim.get(), seat.intent.movement.get(), body.velocity];
    ways.into_iter().find_map(Vec2::try_normalize).unwrap_or(Vec2::X)
}

impl Agar {
    pub(super) fn split_and_eject(&mut self, out: &mut Output) {
        for id in 0..self.seats.len() as AgentId {
            let seat = &mut self.seats[id as usize];
            let pressed = seat.intent.a && !std::mem::replace(&mut seat.held_split, true);
            seat.held_split = seat.intent.a;
            if pressed && self.rules.splitting {
                self.split(id, out);
            } else if seat.intent.b && self.rules.ejecting && seat.can_eject_at <= self.tick {
                seat.can_eject_at = self.tick + EJECT_TICKS;
                self.eject(id, out);
            }
        }
    }

    /// Halves each cell that is heavy enough, and throws the new half forwards.
    fn split(&mut self, id: AgentId, out: &mut Output) {
        let cells = self.cells_of(id);
        let room = MAX_CELLS as usize - cells.len();
        for (entity, mut body) in
            cells.into_iter().filter(|cell| cell.1.mass >= SPLIT_MASS).take(room)
        {
            let way = facing(&self.seats[id as usize], &body);
            let thrown = way * split_distance(body.mass) * DRAG;
            body.mass /= 2.0;
            self.spawn_piece(id, Body { thrown, position: body.position + way, ..body });
            self.rewrite(entity, body, self.fresh_piece(id));
            out.emit(Happening::Launched, id, body.position, body.mass);
        }
    }

    /// Throws a little mass backwards, like a rocket, for a kick forwards.
    fn eject(&mut self, id: AgentId, out: &mut Output) {
        let mut morsels = Vec::new();
        for (body, role) in self.world.query_mut::<(&mut Body, &Role)>() {
            if matches!(*role, Role::Cell { seat, .. } if seat == id) && body.mass >= EJECT_MASS {
                let way = facing(&self.seats[id as usize], body);
                let mass = (body.mass * EJECT_SHARE).max(MIN_MORSEL);
                let mut morsel =
                    Body::new(body.position - way * (body.radius() + radius(mass)), mass);
                morsel.thrown = way * -MORSEL_SPEED;
                body.mass -= mass;
                body.thrown += way * RECOIL;
                out.emit(Happening::Launched, id, morsel.position, mass);
                morsels.push(morsel);
            }
        }
        let role = Role::Morsel { seat: id, spoils_at: self.tick + MORSEL_TICKS };
        morsels.into_iter().for_each(|morsel| _ = self.world.spawn((morsel, role)));
    }

    /// Shatters a cell that has swallowed a virus, as far as the limit on cells allows.
    pub(super) fn burst(&mut self, id: AgentId, entity: Entity, out: &mut Output) {
        let cells = self.cells_of(id);
        // It may have been eaten since, in the same tick.
        let Some(&(_, mut body)) = cells.iter().find(|cell| cell.0 == entity) else { return };
        let (shards, mass) = (SHARDS.min(MAX_CELLS - cells.len() as u32), body.mass * SHARD_SHARE);
        out.emit(Happening::Hurt("burst on a virus"), id, body.position, body.mass);
        for shard in 0..shards {
            let way = Vec2::from_angle(shard as f32 * std::f32::consts::TAU / shards as f32);
            let thrown = way * (body.radius() + SPLIT_THROW) * DRAG;
            self.spawn_piece(id, Body { thrown, mass, position: body.position + way, ..body });
        }
        body.mass -= mass * shards as f32;
        self.rewrite(entity, body, self.fresh_piece(id));
    }

    pub(super) fn plant_virus(&mut self) {
        let place = open_place(self.rules.size, &self.index, &mut self.rng);
        self.world.spawn((Body::new(place, VIRUS_MASS), Role::Virus));
    }

    fn cells_of(&mut self, id: AgentId) -> Vec<(Entity, Body)> {
        let all = self.world.query_mut::<(Entity, &Body, &Role)>().into_iter();
        let own =
            all.filter(|(_, _, role)| matches!(**role, Role::Cell { seat, .. } if seat == id));
        own.map(|(entity, body, _)| (entity, *body)).collect()
    }

    fn fresh_piece(&self, seat: AgentId) -> Role {
        Role::Cell { seat, whole_at: self.tick + MERGE_TICKS }
    }

    fn spawn_piece(&mut self, id: AgentId, mut body: Body) {
        confine(&mut body, self.rules.size);
        let role = self.fresh_piece(id);
        self.world.spawn((body, role));
    }

    fn rewrite(&mut self, entity: Entity, body: Body, role: Role) {
        self.world.insert(entity, (body, role)).expect("the cell was just found");
    }
}
