//! From a rough loop, drawn or random, to the middle line of a road that can be driven.

use super::HALF_WIDTH;
use crate::sim::Random;
use crate::sim::cursor::BOARD;
use glam::{Vec2, vec2};
use rand::RngExt;
use std::f32::consts::TAU;

/// In a tighter bend, the inside wall would fold over itself.
const LEAST_RADIUS: f32 = HALF_WIDTH + 6.0;
/// Two stretches of road keep their middles at least this far apart.
const LEAST_GAP: f32 = 2.0 * HALF_WIDTH + 8.0;
const LEAST_LENGTH: f32 = 900.0;
const MOST_LENGTH: f32 = 9000.0;
/// The middle of the road keeps this far inside the board.
const BORDER: f32 = HALF_WIDTH + 4.0;

/// A loop is eased with points this far apart, and aims this much beyond the limits above.
const EASING_SPACING: f32 = 30.0;
const EASING_MARGIN: f32 = 1.2;
const EASING_PASSES: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Flaw {
    TooShort,
    TooLong,
    Tangled,
}

impl Flaw {
    pub fn words(self) -> &'static str {
        match self {
            Self::TooShort => "the loop is too small for a road",
            Self::TooLong => "the loop is too long to fit on the board",
            Self::Tangled => "the loop crosses itself, or leaves no room for the road",
        }
    }
}

/// A random loop that makes a sound track: corners all round an oval, some of them pulled well in.
pub fn generate(rng: &mut Random) -> Vec<Vec2> {
    const LEAST_LAP: f32 = 3000.0;
    loop {
        let corners = rng.random_range(13..=17u32);
        let turning = if rng.random() { TAU } else { -TAU };
        let mut outline = Vec::new();
        for corner in 0..corners {
            let share = (corner as f32 + rng.random_range(0.0..0.5)) / corners as f32;
            let reach = match rng.random_bool(0.4) {
                true => rng.random_range(0.25..0.6),
                false => rng.random_range(0.9..1.25),
            };
            let place = Vec2::from_angle(share * turning) * reach * (BOARD / 2.0 - BORDER);
            outline.push(on_the_board(BOARD / 2.0 + place));
        }
        if centre_line(&outline, EASING_SPACING).is_ok_and(|line| length(&line) > LEAST_LAP)
            && super::Track::from_outline(&outline).is_ok()
        {
            return outline;
        }
    }
}

/// Points about `spacing` apart, from the straightest part of the loop.
pub fn centre_line(outline: &[Vec2], spacing: f32) -> Result<Vec<Vec2>, Flaw> {
    let mut points: Vec<Vec2> = outline.iter().copied().map(on_the_board).collect();
    for _ in 0..EASING_PASSES {
        check_length(&points)?;
        points = resample(&points, EASING_SPACING);
        let has_eased = ease_tight_bends(&mut points);
        let has_parted = part_close_stretches(&mut points);
        if !has_eased && !has_parted {
            break;
        }
    }
    let mut points = resample(&round_off(&round_off(&round_off(&points))), spacing);
    check_length(&points)?;
    check_room(&points)?;
    let start = straightest(&points);
    points.rotate_left(start);
    Ok(points)
}

/// The point at `index` of a loop, between those that are `stride` places before and after it.
pub fn neighbours(points: &[Vec2], index: usize, stride: usize) -> [Vec2; 3] {
    let count = points.len();
    [index + count - stride, index, index + stride].map(|place| points[place % count])
}

pub fn length(points: &[Vec2]) -> f32 {
    (0..points.len()).map(|index| points[index].distance(points[(index + 1) % points.len()])).sum()
}

/// One over the radius of the circle through three points. It is positive in a bend to the right.
pub fn curvature([a, b, c]: [Vec2; 3]) -> f32 {
    2.0 * (b - a).perp_dot(c - b) / (a.distance(b) * b.distance(c) * c.distance(a)).max(1e-3)
}

fn on_the_board(point: Vec2) -> Vec2 {
    point.clamp(vec2(BORDER, BORDER), BOARD - BORDER)
}

fn resample(points: &[Vec2], spacing: f32) -> Vec<Vec2> {
    let count = (length(points) / spacing).round() as usize;
    let spacing = length(points) / count as f32;
    let mut even = Vec::new();
    let mut walked = 0.0;
    for index in 0..points.len() {
        let [_, from, to] = neighbours(points, index, 1);
        let side = from.distance(to);
        while even.len() < count && even.len() as f32 * spacing < walked + side {
            even.push(from.lerp(to, (even.len() as f32 * spacing - walked) / side));
        }
        walked += side;
    }
    even
}

/// Chaikin's corner cutting.
fn round_off(points: &[Vec2]) -> Vec<Vec2> {
    let mut rounded = Vec::new();
    for index in 0..points.len() {
        let [_, from, to] = neighbours(points, index, 1);
        rounded.extend([from.lerp(to, 0.25), from.lerp(to, 0.75)]);
    }
    rounded
}

fn is_tighter_than(radius: f32, [before, here, after]: [Vec2; 3]) -> bool {
    // Three points that double back in a line have no curvature.
    let doubles_back = (here - before).dot(after - here) < 0.0;
    doubles_back || curvature([before, here, after]).abs() * radius > 1.0
}

/// Returns whether there were any.
fn ease_tight_bends(points: &mut [Vec2]) -> bool {
    let mut has_eased = false;
    for index in 0..points.len() {
        let [before, here, after] = neighbours(points, index, 1);
        if is_tighter_than(LEAST_RADIUS * EASING_MARGIN, [before, here, after]) {
            points[index] = here.midpoint(before.midpoint(after));
            has_eased = true;
        }
    }
    has_eased
}

/// The pairs of points that are within `gap`, though there is more than a hairpin of road between them.
fn close_pairs(points: &[Vec2], gap: f32) -> Vec<(usize, usize)> {
    let count = points.len();
    let spacing = length(points) / count as f32;
    let hairpin = (2.0 * gap / spacing) as usize;
    let mut pairs = Vec::new();
    for one in 0..count {
        for other in one + hairpin..count {
            // The other way round the loop may be the shorter.
            let is_apart = count - (other - one) >= hairpin;
            if is_apart && points[one].distance_squared(points[other]) < gap * gap {
                pairs.push((one, other));
            }
        }
    }
    pairs
}

/// Returns whether there were any.
fn part_close_stretches(points: &mut [Vec2]) -> bool {
    const PUSH: f32 = 1.5;
    let pairs = close_pairs(points, LEAST_GAP * EASING_MARGIN);
    for &(one, other) in &pairs {
        let push = (points[one] - points[other]).normalize_or_zero() * PUSH;
        points[one] = on_the_board(points[one] + push);
        points[other] = on_the_board(points[other] - push);
    }
    !pairs.is_empty()
}

fn check_length(points: &[Vec2]) -> Result<(), Flaw> {
    match length(points) {
        ..LEAST_LENGTH => Err(Flaw::TooShort),
        ..MOST_LENGTH => Ok(()),
        _ => Err(Flaw::TooLong),
    }
}

fn check_room(points: &[Vec2]) -> Result<(), Flaw> {
    let is_too_tight = |index| is_tighter_than(LEAST_RADIUS, neighbours(points, index, 1));
    if (0..points.len()).any(is_too_tight) || !close_pairs(points, LEAST_GAP).is_empty() {
        return Err(Flaw::Tangled);
    }
    Ok(())
}

/// The point from which the road gets farthest, as the crow flies, in a sixteenth of a lap.
fn straightest(points: &[Vec2]) -> usize {
    let reach = |&index: &usize| {
        let [_, here, ahead] = neighbours(points, index, points.len() / 16);
        here.distance(ahead)
    };
    (0..points.len()).max_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or(0)
}
