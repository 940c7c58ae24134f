//! The floor plan of a house: a hall, and beside it a wing of one or two rooms.

use super::Area;
use crate::sim::Random;
use glam::{Vec2, vec2};
use rand::RngExt;

/// Half the width of a doorway, and half the thickness of a wall, in metres.
pub const HALF_DOOR: f32 = 1.3;
pub const HALF_WALL: f32 = 0.2;
/// The middle of a door is at least this far from a room's corner.
const DOOR_MARGIN_METRES: f32 = 2.0;
/// A house is up to this much smaller than its plot, each way.
const MOST_SPARE_METRES: f32 = 4.0;
const TWO_ROOM_WING_CHANCE: f64 = 0.65;
const SIDE_DOOR_CHANCE: f64 = 0.6;

pub struct FloorPlan {
    pub area: Area,
    /// The hall comes first.
    pub rooms: Vec<Area>,
    pub doors: Vec<Door>,
    pub walls: Vec<Area>,
}

#[derive(Clone, Copy)]
pub struct Door {
    pub middle: Vec2,
    /// The direction in which its wall runs.
    pub along: Vec2,
}

impl FloorPlan {
    /// Two or three rooms somewhere on `plot`, with one or two ways in.
    pub fn new(plot: Area, rng: &mut Random) -> Self {
        let area = footprint(plot, rng);
        let [left, right] = split_across(area, rng);
        let is_wing_on_right = rng.random_bool(0.5);
        let (hall, wing) = if is_wing_on_right { (left, right) } else { (right, left) };
        let (towards_hall, towards_street) =
            if is_wing_on_right { (Side::Left, Side::Right) } else { (Side::Right, Side::Left) };

        let mut lines =
            [Side::Top, Side::Right, Side::Bottom, Side::Left].map(|side| side.of(area)).to_vec();
        lines.push(Side::Right.of(left));
        let mut rooms = vec![hall];
        let mut doors = Vec::new();
        if rng.random_bool(TWO_ROOM_WING_CHANCE) {
            let [upper, lower] = split_down(wing, rng);
            rooms.extend([upper, lower]);
            lines.push(Side::Bottom.of(upper));
            doors.push(door_in(Side::Bottom.of(upper), rng));
        } else {
            rooms.push(wing);
        }

        let room_off_hall = rooms[rng.random_range(1..rooms.len() as u32) as usize];
        doors.push(door_in(towards_hall.of(room_off_hall), rng));
        let front = if rng.random_bool(0.5) { Side::Bottom } else { Side::Top };
        doors.push(door_in(front.of(hall), rng));
        if rng.random_bool(SIDE_DOOR_CHANCE) {
            doors.push(door_in(towards_street.of(rooms[rooms.len() - 1]), rng));
        }

        let walls = lines.into_iter().flat_map(|line| walls_along(line, &doors)).collect();
        Self { area, rooms, doors, walls }
    }
}

#[derive(Clone, Copy)]
enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    /// That side of `area`, as a line: an area with no thickness.
    fn of(self, area: Area) -> Area {
        let top_right = vec2(area.max.x, area.min.y);
        let bottom_left = vec2(area.min.x, area.max.y);
        match self {
            Self::Top => Area { min: area.min, max: top_right },
            Self::Right => Area { min: top_right, max: area.max },
            Self::Bottom => Area { min: bottom_left, max: area.max },
            Self::Left => Area { min: area.min, max: bottom_left },
        }
    }
}

fn footprint(plot: Area, rng: &mut Random) -> Area {
    let spare_width = rng.random_range(0.0..MOST_SPARE_METRES);
    let spare_height = rng.random_range(0.0..MOST_SPARE_METRES);
    let spare = vec2(spare_width, spare_height);
    let min = plot.min + spare * vec2(rng.random(), rng.random());
    Area { min, max: min + plot.max - plot.min - spare }
}

fn near_middle(area: Area, rng: &mut Random) -> Vec2 {
    area.at(Vec2::splat(rng.random_range(0.42..0.58)))
}

/// The left part and the right part.
fn split_across(area: Area, rng: &mut Random) -> [Area; 2] {
    let x = near_middle(area, rng).x;
    [Area { max: vec2(x, area.max.y), ..area }, Area { min: vec2(x, area.min.y), ..area }]
}

/// The upper part and the lower part.
fn split_down(area: Area, rng: &mut Random) -> [Area; 2] {
    let y = near_middle(area, rng).y;
    [Area { max: vec2(area.max.x, y), ..area }, Area { min: vec2(area.min.x, y), ..area }]
}

fn door_in(line: Area, rng: &mut Random) -> Door {
    let along = if line.min.x == line.max.x { Vec2::Y } else { Vec2::X };
    let length = line.min.distance(line.max);
    let distance = rng.random_range(DOOR_MARGIN_METRES..length - DOOR_MARGIN_METRES);
    Door { middle: line.min + along * distance, along }
}

/// The pieces of wall on a line, with a gap at each door.
fn walls_along(line: Area, doors: &[Door]) -> Vec<Area> {
    let mut gaps: Vec<&Door> = doors.iter().filter(|door| line.contains(door.middle)).collect();
    gaps.sort_by(|one, other| one.middle.element_sum().total_cmp(&other.middle.element_sum()));
    let mut walls = Vec::new();
    let mut start = line.min;
    for door in gaps {
        let half_gap = door.along * (HALF_DOOR + HALF_WALL);
        walls.push(Area { min: start, max: door.middle - half_gap }.grown(HALF_WALL));
        start = door.middle + half_gap;
    }
    walls.push(Area { min: start, max: line.max }.grown(HALF_WALL));
    walls
}
