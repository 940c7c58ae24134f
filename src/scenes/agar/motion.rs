//! Moving. This is the one place where a stick, a player's or a bot's, becomes speed.

use super::bodies::{Body, Role};
use super::rules::{MIN_MASS, top_speed};
use super::sim::Agar;
use crate::sim::{AgentId, DT};
use glam::Vec2;

/// The share of the gap to the wanted velocity that is closed in a second, were the rate to hold.
const AGILITY: f32 = 9.0;
/// The same for thrown velocity, towards zero. A throw at speed `v` carries `v / DRAG` far.
pub const DRAG: f32 = 4.0;
/// A centre stays this share of its radius from a wall. At a whole radius, a small cell in a
/// corner would be out of every big one's reach.
pub const WALL_INSET: f32 = 0.7;
/// How fast split cells drift together, in units a second: at most, and once they may merge.
const COHESION: f32 = 45.0;
const MERGING_COHESION: f32 = 110.0;
/// The share of an overlap between a contestant's own cells that is undone in a tick.
const FIRMNESS: f32 = 0.25;

impl Agar {
    pub(super) fn advance(&mut self) {
        let mut pieces: Vec<(AgentId, bool, &mut Body)> = Vec::new();
        for (body, role) in self.world.query_mut::<(&mut Body, &Role)>() {
            body.previous = body.position;
            body.position += body.thrown * DT;
            body.thrown = if body.thrown.length_squared() > 1.0 {
                body.thrown * (1.0 - DRAG * DT)
            } else {
                Vec2::ZERO
            };
            if let Role::Cell { seat: id, whole_at } = *role {
                let seat = &self.seats[id as usize];
                let wanted = seat.intent.movement.get() * top_speed(body.mass);
                body.velocity = body.velocity.lerp(wanted, AGILITY * DT);
                body.position += body.velocity * DT;
                body.mass =
                    (body.mass * (1.0 - self.rules.mass_decay * DT)).max(MIN_MASS.min(body.mass));
                if let Some(whole) = seat.whole.filter(|whole| whole.cells > 1) {
                    let may_merge = whole_at <= self.tick;
                    let pull = if may_merge { MERGING_COHESION } else { COHESION };
                    body.position += (whole.centre - body.position).clamp_length_max(pull) * DT;
                    pieces.push((id, may_merge, body));
                    continue;
                }
            }
            confine(body, self.rules.size);
        }
        pieces.sort_by_key(|piece| piece.0);
        for siblings in pieces.chunk_by_mut(|a, b| a.0 == b.0) {
            let mut rest = siblings;
            while let [(_, may_merge, body), others @ ..] = rest {
                let solid = others.iter_mut().filter(|other| !(*may_merge && other.1));
                solid.for_each(|other| push_apart(body, other.2));
                confine(body, self.rules.size);
                rest = others;
            }
        }
    }
}

pub fn confine(body: &mut Body, size: Vec2) {
    let inset = Vec2::splat(body.radius() * WALL_INSET);
    let inside = body.position.clamp(inset, size - inset);
    body.velocity = Vec2::select(inside.cmpeq(body.position), body.velocity, Vec2::ZERO);
    body.position = inside;
}

fn push_apart(a: &mut Body, b: &mut Body) {
    let between = b.position - a.position;
    let overlap = a.radius() + b.radius() - between.length();
    if overlap > 0.0 {
        let push =
            between.try_normalize().unwrap_or(Vec2::X) * overlap * FIRMNESS / (a.mass + b.mass);
        a.position -= push * b.mass;
        b.position += push * a.mass;
    }
}
