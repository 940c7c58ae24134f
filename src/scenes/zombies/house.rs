//! The plan of a house.

use crate::sim::Random;
use crate::survivor::Area;
use glam::{Vec2, vec2};
use rand::RngExt;

pub const HALF_DOOR: f32 = 1.3;
pub const HALF_WALL: f32 = 0.2;
/// The middle of a door is at least this far from a room's corner.
const JAMB: f32 = 2.0;

pub struct Plan {
    pub area: Area,
    pub rooms: Vec<Area>,
    /// The middle of each, and the way that its wall runs.
    pub doors: Vec<(Vec2, Vec2)>,
    pub walls: Vec<Area>,
}

/// The two parts of `area`, cut across an axis.
fn split(area: Area, axis: usize, rng: &mut Random) -> [Area; 2] {
    let (cut, mut parts) = (area.at(Vec2::splat(rng.random_range(0.42..0.58)))[axis], [area; 2]);
    (parts[0].max[axis], parts[1].min[axis]) = (cut, cut);
    parts
}

/// Top, right, bottom and left, each from its lesser end.
fn sides(area: &Area) -> [[Vec2; 2]; 4] {
    let (right, bottom) = (vec2(area.max.x, area.min.y), vec2(area.min.x, area.max.y));
    [[area.min, right], [right, area.max], [bottom, area.max], [area.min, bottom]]
}

fn door([from, to]: [Vec2; 2], rng: &mut Random) -> (Vec2, Vec2) {
    let along = if from.x == to.x { Vec2::Y } else { Vec2::X };
    (from + along * rng.random_range(JAMB..from.distance(to) - JAMB), along)
}

impl Plan {
    /// Two or three rooms somewhere on `plot`, with one or two ways in.
    pub fn new(plot: Area, rng: &mut Random) -> Self {
        let spare = vec2(rng.random_range(0.0..4.0), rng.random_range(0.0..4.0));
        let min = plot.min + spare * vec2(rng.random(), rng.random());
        let area = Area { min, max: min + plot.max - plot.min - spare };
        let (halves, wing) = (split(area, 0, rng), usize::from(rng.random_bool(0.5)));
        let mut rooms = vec![halves[1 - wing]];
        let (mut lines, mut doors) = (sides(&area).to_vec(), Vec::new());
        lines.push(sides(&halves[0])[1]);
        if rng.random_bool(0.65) {
            rooms.extend(split(halves[wing], 1, rng));
            lines.push(sides(&rooms[1])[2]);
            doors.push(door(sides(&rooms[1])[2], rng));
        } else {
            rooms.push(halves[wing]);
        }
        let inner = rooms[rng.random_range(1..rooms.len() as u32) as usize];
        doors.push(door(sides(&inner)[1 + 2 * wing], rng));
        doors.push(door(sides(&rooms[0])[2 * usize::from(rng.random_bool(0.5))], rng));
        if rng.random_bool(0.6) {
            doors.push(door(sides(&rooms[rooms.len() - 1])[3 - 2 * wing], rng));
        }

        let mut walls = Vec::new();
        for [mut from, to] in lines {
            let line = Area { min: from, max: to };
            let mut gaps: Vec<_> = doors.iter().filter(|door| line.contains(door.0)).collect();
            gaps.sort_by(|a, b| a.0.element_sum().total_cmp(&b.0.element_sum()));
            for &(middle, along) in gaps {
                let half = along * (HALF_DOOR + HALF_WALL);
                walls.push(Area { min: from, max: middle - half }.grown(HALF_WALL));
                from = middle + half;
            }
            walls.push(Area { min: from, max: to }.grown(HALF_WALL));
        }
        Self { area, rooms, doors, walls }
    }
}
