//! Optimal reciprocal collision avoidance: each neighbour rules out a half-plane of velocities.
//!
//! This is [`plain`](super::plain) made fast, with four neighbours at a time and no allocation.
//!
//! In a crush the half-planes leave no room, and the paper's answer lets bodies overlap. Here walls
//! and touching bodies come first, and always leave room, since standing still obeys them all. The
//! rest are taken nearest first, and one that cannot be obeyed is dropped.

use super::program::{HalfPlane, solve};
use super::queue::{self, Queue};
use super::{Crowd, MOST_NEIGHBOURS, Rules, Walker, Walls};
use crate::ai::invalid::{Invalid, require};
use crate::ai::lanes::{LANES, Vectors};
use glam::{Vec2, vec2};
use wide::f32x4;

/// The half-planes of this many walls fit on the stack. A walker near more takes room on the heap.
const USUAL_WALLS: usize = 10;
/// Two for each neighbour, with room for the last set of lanes to run over.
const NEIGHBOUR_PLANES: usize = 2 * MOST_NEIGHBOURS + 2;
/// Bodies that overlap part at this share of their top speed.
const PARTING_SPEED: f32 = 0.15;

/// A body keeps this many radii from a wall. The hair's breadth covers rounding, which would
/// otherwise add up step by step.
const WALL_CLEARANCE_RADII: f32 = 1.01;
/// Bodies overlap when they are under this many radii apart. Those that only touch are left at rest.
const OVERLAP_RADII: f32 = 1.999;

/// What a walker decided.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// What it wanted, after bearing right.
    pub preferred_velocity: Vec2,
    /// The nearest to that which is safe.
    pub velocity: Vec2,
    /// Between its body and the nearest other. It is negative if they overlap.
    pub gap: f32,
}

/// What rules out some velocities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The wall at this place in the list.
    Wall(u32),
    /// This walker, whom it could touch in the very next step.
    Contact(u32),
    /// This walker, whom it could meet within the horizon.
    Neighbour(u32),
}

/// One of the half-planes that a choice was made from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Limit {
    /// The velocities that it allows.
    pub plane: HalfPlane,
    /// Why.
    pub cause: Cause,
    /// Whether it was obeyed. If not, it left no room with the more urgent ones.
    pub is_kept: bool,
}

impl Crowd {
    /// The safe velocity nearest to `wanted`, for a walker that will keep it for `seconds`.
    pub fn choose(
        &self,
        index: usize,
        wanted: Vec2,
        walls: &Walls,
        rules: &Rules,
        seconds: f32,
    ) -> Result<Choice, Invalid> {
        let slot = self.checked_slot(index, wanted, rules, seconds)?;
        Ok(self.choose_in_slot(slot, wanted, walls, rules, seconds, None))
    }

    /// The same, while `observer` is told of each half-plane, most urgent first.
    pub fn choose_observed(
        &self,
        index: usize,
        wanted: Vec2,
        walls: &Walls,
        rules: &Rules,
        seconds: f32,
        observer: impl FnMut(Limit),
    ) -> Result<Choice, Invalid> {
        // Whether a half-plane was kept is known only at the end, so they are listed first.
        let mut limits = Vec::new();
        let slot = self.checked_slot(index, wanted, rules, seconds)?;
        let choice = self.choose_in_slot(slot, wanted, walls, rules, seconds, Some(&mut limits));
        limits.into_iter().for_each(observer);
        Ok(choice)
    }

    #[inline]
    fn checked_slot(
        &self,
        index: usize,
        wanted: Vec2,
        rules: &Rules,
        seconds: f32,
    ) -> Result<usize, Invalid> {
        // The rules that it was gathered under were checked then.
        if self.rules.as_ref() != Some(rules) {
            rules.check()?;
            require(rules.range <= self.range, "the range", "at most what it was when gathering")?;
        }
        require(index < self.slots.len(), "a walker's index", "that of one who was gathered")?;
        require(wanted.is_finite(), "the wanted velocity", "finite")?;
        require(seconds > 0.0 && seconds.is_finite(), "a step's seconds", "finite, and above 0")?;
        Ok(self.slots[index] as usize)
    }

    /// The half-planes go in order of urgency: walls, then bodies that it could touch in this step,
    /// and then ORCA's own.
    #[inline]
    pub(crate) fn choose_in_slot(
        &self,
        slot: usize,
        wanted: Vec2,
        walls: &Walls,
        rules: &Rules,
        seconds: f32,
        mut limits: Option<&mut Vec<Limit>>,
    ) -> Choice {
        let me = self.walkers[slot];
        // Its square roots are slow, and begun here they finish while the neighbours are found.
        let turned = at_most(bear_right(me.velocity, wanted, rules), rules.max_speed);
        let near_walls = walls.near(me.position);
        let mut on_stack = [HalfPlane::default(); USUAL_WALLS + NEIGHBOUR_PLANES];
        let mut on_heap;
        let planes: &mut [HalfPlane] = if near_walls.len() <= USUAL_WALLS {
            &mut on_stack
        } else {
            on_heap = vec![HalfPlane::default(); near_walls.len() + NEIGHBOUR_PLANES];
            &mut on_heap
        };
        let mut count = 0;
        let mut note = |plane, cause| {
            if let Some(limits) = &mut limits {
                limits.push(Limit { plane, cause, is_kept: true });
            }
        };

        let wall_horizon = rules.wall_horizon.max(seconds);
        for (number, wall) in near_walls {
            let away = me.position - wall.nearest(me.position);
            let distance = away.length_squared().sqrt();
            // It may close on the wall no faster than would get it there at the horizon.
            let room = distance - wall.radius - rules.radius * WALL_CLEARANCE_RADII;
            let speed = room.max(0.0) / wall_horizon;
            if speed < rules.max_speed && distance > 0.0 {
                planes[count] = HalfPlane { normal: away / distance, offset: -speed };
                note(planes[count], Cause::Wall(number as u32));
                count += 1;
            }
        }
        let wall_count = count;

        let (near, found) = self.neighbours(slot, rules.range);
        let mut gap = f32::INFINITY;
        // They are the nearest, so their contacts come straight after the walls.
        let mut overlapping = 0;
        for &other in &near[..found] {
            let away = me.position - self.walkers[other as usize].position;
            let distance = away.length_squared().sqrt();
            gap = gap.min(distance - 2.0 * rules.radius);
            // Each may close half of the gap, whatever the other does.
            let speed = (distance - 2.0 * rules.radius).max(0.0) / (2.0 * seconds);
            if speed >= rules.max_speed || !rules.is_solid {
                break;
            }
            let normal = match distance {
                0.0 => tie_break(self.indices[slot], self.indices[other as usize]),
                _ => away / distance,
            };
            planes[count] = HalfPlane { normal, offset: -speed };
            note(planes[count], Cause::Contact(self.indices[other as usize]));
            count += 1;
            overlapping += usize::from(distance < OVERLAP_RADII * rules.radius);
        }

        let is_polite = rules.gives_way && rules.is_solid;
        let mut queue = Queue::Clear;
        let may_queue = rules.queues && queue::may_form(wanted, self.least_speed, rules);
        if may_queue && is_polite && overlapping == 0 {
            let neighbours = near[..found].iter().map(|&other| self.walkers[other as usize]);
            queue = queue::place(me, wanted, neighbours, rules);
        }
        // Standing still obeys every wall and contact, and it leaves the dodging to others.
        if let Queue::Waiting(velocity) = queue {
            return Choice { preferred_velocity: velocity, velocity, gap };
        }
        if is_polite {
            for first in (0..found).step_by(LANES) {
                let other = |lane: usize| self.walkers[near[first + lane] as usize];
                let four = reciprocal(me, [other(0), other(1), other(2), other(3)], rules, seconds);
                planes[count + first..][..LANES].copy_from_slice(&four);
            }
        }
        // ORCA would have them part within one step, which is too fast to obey.
        for rank in 0..overlapping {
            let normal = planes[wall_count + rank].normal;
            planes[count + rank] = HalfPlane { normal, offset: PARTING_SPEED * rules.max_speed };
        }
        let heeded = if is_polite { found } else { overlapping };
        for (plane, &other) in planes[count..].iter().zip(&near[..heeded]) {
            note(*plane, Cause::Neighbour(self.indices[other as usize]));
        }
        count += heeded;

        // Bearing right into a wall would pin it there.
        let is_into_wall = planes[..wall_count].iter().any(|wall| wall.slack(turned) < 0.0);
        let goes_straight = is_into_wall || queue == Queue::Joining;
        let preferred = if goes_straight { at_most(wanted, rules.max_speed) } else { turned };
        let velocity = solve(&mut planes[..count], rules.max_speed, preferred);
        if let Some(limits) = limits {
            for (limit, plane) in limits.iter_mut().zip(&planes[..count]) {
                limit.is_kept = plane.offset.is_finite();
            }
        }
        Choice { preferred_velocity: preferred, velocity, gap }
    }
}

/// The way for a walker to leave another who is at the very same point. Each index has a heading of
/// its own, a golden angle on from the last, so that any number of them fan out.
fn tie_break(own: u32, other: u32) -> Vec2 {
    const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
    let heading = |index: u32| glam::DVec2::from_angle(f64::from(index) * GOLDEN_ANGLE);
    (heading(own) - heading(other)).normalize().as_vec2()
}

#[inline]
fn at_most(velocity: Vec2, max_speed: f32) -> Vec2 {
    velocity * (max_speed / velocity.length_squared().sqrt()).min(1.0)
}

/// Turns a velocity clockwise on the screen, the more so the less headway is being made.
#[inline]
fn bear_right(velocity: Vec2, wanted: Vec2, rules: &Rules) -> Vec2 {
    let headway = velocity.dot(wanted) / wanted.length_squared().max(f32::MIN_POSITIVE);
    let turn = rules.keep_right * (1.0 - headway).clamp(0.0, 1.0);
    (wanted + wanted.perp() * turn) / (1.0 + turn * turn).sqrt()
}

/// The velocities that would collide within the horizon make a cone with a round tip. This finds
/// the least change that leaves it, and takes half of that, trusting the other to take the rest.
///
/// It is [`half_plane`](super::plain::half_plane) for four at once. Lanes cannot branch, so each
/// works out both the way out by the tip and the way out by a leg, and then selects one.
#[inline(always)]
fn reciprocal(
    me: Walker,
    others: [Walker; LANES],
    rules: &Rules,
    seconds: f32,
) -> [HalfPlane; LANES] {
    let own = Vectors::splat(me.velocity);
    let [a, b, c, d] = others;
    let offset = Vectors::new([a.position, b.position, c.position, d.position])
        - Vectors::splat(me.position);
    let closing = own - Vectors::new([a.velocity, b.velocity, c.velocity, d.velocity]);
    let combined_radius = f32x4::splat(2.0 * (rules.radius + rules.margin));
    let tiny = f32x4::splat(1e-12);
    let distance_squared = offset.dot(offset);
    let radius_squared = combined_radius * combined_radius;
    let is_inside = distance_squared.simd_le(radius_squared);
    let per_horizon =
        is_inside.select(f32x4::splat(1.0 / seconds), f32x4::splat(1.0 / rules.horizon));

    let from_tip = closing - offset * per_horizon;
    let length = from_tip.length().max(tiny);
    let along = from_tip.dot(offset);
    let faces_tip =
        along.simd_lt(f32x4::ZERO) & (along * along).simd_gt(radius_squared * length * length);
    let tip = from_tip * (f32x4::ONE / length);

    // The normal of the nearer leg, by similar triangles, which needs no trigonometry.
    let across = Vectors { x: -offset.y, y: offset.x };
    let leg = (distance_squared - radius_squared).max(f32x4::ZERO).sqrt();
    let leg = from_tip.dot(across).simd_gt(f32x4::ZERO).select(leg, -leg);
    let side =
        (across * leg - offset * combined_radius) * (f32x4::ONE / distance_squared.max(tiny));

    let is_tip = is_inside | faces_tip;
    let normal = Vectors { x: is_tip.select(tip.x, side.x), y: is_tip.select(tip.y, side.y) };
    let change = is_tip.select(combined_radius * per_horizon - length, -closing.dot(side));
    let offsets = (own.dot(normal) + change * f32x4::HALF).to_array();
    let xs = normal.x.to_array();
    let ys = normal.y.to_array();
    let plane = |lane: usize| HalfPlane { normal: vec2(xs[lane], ys[lane]), offset: offsets[lane] };
    [plane(0), plane(1), plane(2), plane(3)]
}
