//! How units find their places, and their way there.

use super::rules::{MARCH, Method, Rules, UNIT_RADIUS};
use super::sim::Skirmish;
use super::unit::{Doing, OURS, Route, Unit};
use crate::ai::navmesh::{NavMesh, Navigator, SearchStep};
use crate::sim::input::Stick;
use glam::{DVec2, Vec2, vec2};

const SPACING: f32 = 34.0;
/// A follower falls into file when the way is shut this far ahead of its place, for this many ticks.
const LOOK_AHEAD: f32 = 56.0;
const FILE_TICKS: u32 = 20;
/// A route is planned again when its goal has moved this far, but not more often than this in ticks.
const STALE: f64 = 16.0;
const REPLAN_TICKS: u32 = 8;
/// It starts to brake this far from its goal.
const BRAKING: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Formation {
    Line,
    Wedge,
    Column,
}

impl Formation {
    /// The place of a follower, counted from 1: ahead of the leader, and to its side.
    pub fn place(self, follower: usize) -> Option<Vec2> {
        let (row, side) = (follower.div_ceil(2) as f32, if follower % 2 == 1 { 1.0 } else { -1.0 });
        match self {
            Self::Line => Some(vec2(0.0, row * side) * SPACING),
            Self::Wedge => Some(vec2(-0.8 * row, 0.75 * row * side) * SPACING),
            Self::Column => None,
        }
    }
}

/// The points of a path, by the method that the rules choose.
pub fn plan(
    navigator: &mut Navigator,
    mesh: &NavMesh,
    rules: &Rules,
    [from, to]: [DVec2; 2],
) -> Option<Vec<DVec2>> {
    match rules.method {
        Method::Exact => navigator.exact(mesh, from, to).map(|path| path.points),
        Method::Funnel => navigator.funnel(mesh, from, to).map(|path| path.points),
        Method::Midpoints => {
            let mut points = vec![from];
            navigator.observe_funnel(mesh, from, to, |step| {
                points.extend(if let SearchStep::Portal([a, b]) = step {
                    Some((a + b) / 2.0)
                } else {
                    None
                })
            })?;
            Some([points, vec![to]].concat())
        }
    }
}

impl Skirmish {
    /// Those in play who travel with `unit`, the leader first.
    pub(super) fn group(&self, unit: &Unit) -> Vec<&Unit> {
        let is_mate =
            |other: &&Unit| other.side == unit.side && other.order.group == unit.order.group;
        let mut group: Vec<_> = self.present().filter(is_mate).collect();
        group.sort_by_key(|unit| (unit.order.rank, unit.id));
        group
    }

    /// Where a unit wants to be, how far short of that to stop, and why.
    fn goal(&self, unit: &Unit, mesh: &NavMesh) -> (DVec2, f32, Doing, bool) {
        let group = self.group(unit);
        let follower = group.iter().position(|other| other.id == unit.id).unwrap_or(0);
        if follower == 0 {
            return (self.field.nearest(unit.order.target), 0.0, Doing::Lead, false);
        }
        let (leader, formation) =
            (group[0], if unit.side == OURS { self.formation } else { Formation::Line });
        let in_file =
            |doing, is_narrow| (group[follower - 1].position, SPACING * 0.7, doing, is_narrow);
        let Some(place) = formation.place(follower) else { return in_file(Doing::Follow, false) };
        let place = leader.position + leader.heading.rotate(place).as_dvec2();
        let ahead = place + (leader.velocity.normalize_or_zero() * LOOK_AHEAD).as_dvec2();
        let is_narrow = !mesh.is_clear(leader.position, place) || !mesh.is_clear(place, ahead);
        if self.rules.close_up && (is_narrow || self.tick < unit.files_until) {
            return in_file(Doing::CloseUp, is_narrow);
        }
        (self.field.nearest(place + (leader.velocity * 0.2).as_dvec2()), 0.0, Doing::Follow, false)
    }

    /// The stick that the unit at `index` would push.
    pub(super) fn think(&mut self, index: usize, mesh: &NavMesh) -> Stick {
        let (goal, gap, doing, is_narrow) = self.goal(&self.units[index], mesh);
        let (crowding, now) = (self.crowding(&self.units[index]), (self.field.version, self.tick));
        let unit = &mut self.units[index];
        if is_narrow {
            unit.files_until = self.tick + FILE_TICKS;
        }
        let next = |route: &Route| route.turns.as_ref().map(|turns| *turns.last().unwrap_or(&goal));
        let is_lost = next(&unit.route).is_some_and(|next| !mesh.is_clear(unit.position, next));
        let is_stale = is_lost || unit.route.ends[1].distance(goal) > STALE;
        if unit.route.made.0 != now.0 || is_stale && self.tick >= unit.route.made.1 + REPLAN_TICKS {
            let ends = [unit.position, goal];
            let points = plan(&mut self.navigator.0, mesh, &self.rules, ends);
            let turns =
                points.map(|points| points[1..points.len() - 1].iter().rev().copied().collect());
            unit.route = Route { ends, made: now, turns };
        }
        let Some(turns) = &mut unit.route.turns else {
            unit.doing = Doing::Blocked;
            return Stick::new(crowding);
        };
        // A turn is done with when the next is in sight. Without the funnel, it must be reached too.
        while let Some((turn, rest)) = turns.split_last()
            && (self.rules.method != Method::Midpoints || turn.distance(unit.position) < 12.0)
            && mesh.is_clear(unit.position, *rest.last().unwrap_or(&goal))
        {
            turns.pop();
        }
        let offset = (*turns.last().unwrap_or(&goal) - unit.position).as_vec2();
        let pace = if doing == Doing::Lead { MARCH } else { 1.0 };
        let pace = if turns.is_empty() {
            ((offset.length() - gap - 2.0) / BRAKING).clamp(0.0, pace)
        } else {
            pace
        };
        unit.doing = if pace < 0.1 { Doing::Hold } else { doing };
        Stick::new(offset.normalize_or_zero() * pace + crowding)
    }

    /// A push away from whoever it overlaps. It leans to one side, so that two who meet head on pass.
    fn crowding(&self, unit: &Unit) -> Vec2 {
        const ELBOW_ROOM: f32 = 2.3 * UNIT_RADIUS;
        let is_near =
            |other: &&Unit| unit.at().distance_squared(other.at()) < ELBOW_ROOM * ELBOW_ROOM;
        let push = |other: &Unit| {
            let offset = unit.at() - other.at();
            let away = offset.normalize_or(if unit.id < other.id { Vec2::Y } else { Vec2::NEG_Y });
            (away + away.perp() * 0.3) * (1.0 - offset.length() / ELBOW_ROOM).max(0.0) * 1.6
        };
        self.present()
            .filter(|other| other.id != unit.id && is_near(other))
            .map(push)
            .sum::<Vec2>()
            .clamp_length_max(0.65)
    }
}
