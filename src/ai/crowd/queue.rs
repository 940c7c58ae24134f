//! Coming to rest round a goal that others have reached first.
//!
//! ORCA alone never settles there: those outside keep pressing in, and the whole crowd churns. The
//! usual cure in strategy games is that a unit stops when it touches one that has already stopped.
//! So the stopping starts with those nearest the goal, and spreads outwards. It ends in the same
//! order, when they move on.
//!
//! A walker knows only its neighbours' positions and velocities. So one that waits keeps a trace of
//! velocity, far too small to move it, which shows that it is waiting and which way it faces.

use super::{Rules, Walker};
use glam::Vec2;

/// That trace, as a share of top speed.
const TRACE: f32 = 1e-8;
/// Nobody who is faster than this can be taken for waiting.
const STOPPED_DEAD: f32 = 4.0 * TRACE;
/// A wanted speed below this share of top speed is that of a walker who is all but at its goal.
const ARRIVED: f32 = 0.25;
/// And below this share, of one who is next to those.
const NEARLY_ARRIVED: f32 = 0.45;
/// A walker that is slower than this share of top speed has got as far in as it can.
const STOPPED: f32 = 0.02;
/// Two walkers touch within this many times the distance that they would like to keep.
const TOUCHING: f32 = 1.08;
/// Something is ahead if the cosine of its angle from the way forward is over this.
const AHEAD: f32 = 0.4;
/// Two face the same way if the cosine of the angle between them is over this.
const SAME_WAY: f32 = 0.3;

/// How a walker stands to those who have got to its goal first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Queue {
    /// There are none in its way.
    Clear,
    /// It has reached one, and should slip into the nearest gap. Bearing right would only circle them.
    Joining,
    /// It should stand still, with this trace of velocity.
    Waiting(Vec2),
}

/// Whether [`place`] could be anything but clear, in a crowd whose slowest mover has this speed.
#[inline]
pub fn may_form(wanted: Vec2, least_speed: f32, rules: &Rules) -> bool {
    let nearly_arrived = NEARLY_ARRIVED * rules.max_speed;
    wanted.length_squared() < nearly_arrived * nearly_arrived
        || least_speed < STOPPED_DEAD * rules.max_speed
}

/// `neighbours` are nearest first.
#[inline]
pub fn place(
    me: Walker,
    wanted: Vec2,
    neighbours: impl Iterator<Item = Walker>,
    rules: &Rules,
) -> Queue {
    let reach = TOUCHING * 2.0 * (rules.radius + rules.margin);
    let trace = TRACE * rules.max_speed;
    let is_waiting =
        |walker: Walker| (0.5 * trace..2.0 * trace).contains(&walker.velocity.length());
    let mut is_blocked_left = false;
    let mut is_blocked_right = false;
    for other in neighbours {
        let offset = other.position - me.position;
        if offset.length_squared() > reach * reach {
            break;
        }
        let way = wanted.normalize_or_zero();
        if offset.dot(way) <= AHEAD * offset.length() {
            continue;
        }
        let haste = wanted.length() / rules.max_speed;
        if haste < ARRIVED || haste < NEARLY_ARRIVED && is_waiting(other) {
            return Queue::Waiting(way * trace);
        }
        if is_waiting(other) && other.velocity.dot(way) > SAME_WAY * trace {
            is_blocked_left |= way.perp_dot(offset) < 0.0;
            is_blocked_right |= way.perp_dot(offset) >= 0.0;
        }
    }
    let has_stopped = me.velocity.length() < STOPPED * rules.max_speed;
    match (is_blocked_left, is_blocked_right) {
        (false, false) => Queue::Clear,
        (true, false) | (false, true) if !has_stopped => Queue::Joining,
        _ => Queue::Waiting(wanted.normalize() * trace),
    }
}
