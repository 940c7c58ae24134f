//! Optimal reciprocal collision avoidance: each neighbour rules out a half-plane of velocities.
//!
//! In a crush the half-planes leave no room, and the paper's answer lets bodies overlap. Here walls
//! and touching bodies come first, and always leave room, since standing still obeys them all. The
//! rest are taken nearest first, and one that cannot be obeyed is dropped.

use super::program::{HalfPlane, solve};
use super::{Crowd, MOST_NEIGHBOURS, Rules, Walker, Walls};
use crate::ai::lanes::{LANES, Vectors};
use glam::{Vec2, vec2};
use wide::f32x4;

const MOST_WALLS: usize = 10;
/// With room for the last set of lanes to run over.
const MOST_LIMITS: usize = MOST_WALLS + 2 * MOST_NEIGHBOURS + 2;

/// What a walker decided.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// What it wanted, after bearing right.
    pub wish: Vec2,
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
    ) -> Choice {
        self.weigh(index, wanted, walls, rules, seconds, None)
    }

    /// The same, and adds each half-plane to `limits`, most urgent first.
    #[inline]
    pub fn weigh(
        &self,
        index: usize,
        wanted: Vec2,
        walls: &Walls,
        rules: &Rules,
        seconds: f32,
        limits: Option<&mut Vec<Limit>>,
    ) -> Choice {
        self.weigh_slot(self.slots[index] as usize, wanted, walls, rules, seconds, limits)
    }

    #[inline]
    pub(crate) fn weigh_slot(
        &self,
        slot: usize,
        wanted: Vec2,
        walls: &Walls,
        rules: &Rules,
        seconds: f32,
        mut limits: Option<&mut Vec<Limit>>,
    ) -> Choice {
        let (me, mut planes, mut count) =
            (self.walkers[slot], [HalfPlane::default(); MOST_LIMITS], 0);
        let mut note = |plane, cause| {
            limits.iter_mut().for_each(|all| all.push(Limit { plane, cause, is_kept: true }));
        };
        let (mut wish, wall_horizon) =
            (bear_right(me.velocity, wanted, rules), rules.wall_horizon.max(seconds));
        for (number, wall) in walls.near(me.position) {
            let away = me.position - wall.nearest(me.position);
            let distance = away.length_squared().sqrt();
            // The hair's breadth covers rounding, which would otherwise add up step by step.
            let speed = (distance - wall.radius - rules.radius * 1.01).max(0.0) / wall_horizon;
            if speed < rules.max_speed && distance > 0.0 && count < MOST_WALLS {
                planes[count] = HalfPlane { normal: away / distance, offset: -speed };
                note(planes[count], Cause::Wall(number as u32));
                // Bearing right into a wall would pin it there.
                wish = if planes[count].slack(wish) < 0.0 { wanted } else { wish };
                count += 1;
            }
        }

        let ((near, found), mut gap) = (self.neighbours(slot, rules.range), f32::INFINITY);
        for &other in &near[..found] {
            let away = me.position - self.walkers[other as usize].position;
            let distance = away.length_squared().sqrt();
            gap = gap.min(distance - 2.0 * rules.radius);
            // Each may close half of the gap, whatever the other does.
            let speed = (distance - 2.0 * rules.radius).max(0.0) / (2.0 * seconds);
            if speed >= rules.max_speed || !rules.is_solid {
                break;
            } else if distance > 0.0 {
                planes[count] = HalfPlane { normal: away / distance, offset: -speed };
                note(planes[count], Cause::Contact(self.indices[other as usize]));
                count += 1;
            }
        }
        if rules.gives_way && rules.is_solid {
            for first in (0..found).step_by(LANES) {
                let other = |lane: usize| self.walkers[near[first + lane] as usize];
                let four = reciprocal(me, [other(0), other(1), other(2), other(3)], rules, seconds);
                planes[count + first..][..LANES].copy_from_slice(&four);
            }
            for (plane, &other) in planes[count..].iter().zip(&near[..found]) {
                note(*plane, Cause::Neighbour(self.indices[other as usize]));
            }
            count += found;
        }

        let wish = wish * (rules.max_speed / wish.length_squared().sqrt()).min(1.0);
        let velocity = solve(&mut planes[..count], rules.max_speed, wish);
        for (limit, plane) in limits.into_iter().flatten().rev().zip(planes[..count].iter().rev()) {
            limit.is_kept = plane.offset.is_finite();
        }
        Choice { wish, velocity, gap }
    }
}

/// Turns a wish clockwise on the screen, the more so the less headway is being made.
#[inline]
fn bear_right(velocity: Vec2, wanted: Vec2, rules: &Rules) -> Vec2 {
    let headway = velocity.dot(wanted) / wanted.length_squared().max(f32::MIN_POSITIVE);
    let turn = rules.keep_right * (1.0 - headway).clamp(0.0, 1.0);
    (wanted + wanted.perp() * turn) / (1.0 + turn * turn).sqrt()
}

/// The velocities that would collide within the horizon make a cone with a round tip. This finds
/// the least change that leaves it, and takes half of that, trusting the other to take the rest.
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
    let (reach, tiny) = (f32x4::splat(2.0 * (rules.radius + rules.margin)), f32x4::splat(1e-12));
    let (square, reach_square) = (offset.dot(offset), reach * reach);
    let is_inside = square.simd_le(reach_square);
    let rate = is_inside.select(f32x4::splat(1.0 / seconds), f32x4::splat(1.0 / rules.horizon));

    let from_tip = closing - offset * rate;
    let (length, along) = (from_tip.length().max(tiny), from_tip.dot(offset));
    let faces_tip =
        along.simd_lt(f32x4::ZERO) & (along * along).simd_gt(reach_square * length * length);
    let across = Vectors { x: -offset.y, y: offset.x };
    let leg = (square - reach_square).max(f32x4::ZERO).sqrt();
    let leg = from_tip.dot(across).simd_gt(f32x4::ZERO).select(leg, -leg);
    let side = (across * leg - offset * reach) * (f32x4::ONE / square.max(tiny));
    let tip = from_tip * (f32x4::ONE / length);

    let is_tip = is_inside | faces_tip;
    let normal = Vectors { x: is_tip.select(tip.x, side.x), y: is_tip.select(tip.y, side.y) };
    let change = is_tip.select(reach * rate - length, -closing.dot(side));
    let offsets = (own.dot(normal) + change * f32x4::HALF).to_array();
    let (xs, ys) = (normal.x.to_array(), normal.y.to_array());
    let plane = |lane: usize| HalfPlane { normal: vec2(xs[lane], ys[lane]), offset: offsets[lane] };
    [plane(0), plane(1), plane(2), plane(3)]
}
