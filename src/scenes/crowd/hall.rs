//! The five halls: their walls, and the doors by which each stream comes and goes.

use super::gates::GATE_COUNT;
use super::people::Stream::{self, Blue, Orange};
use crate::ai::crowd::Wall;
use crate::ai::geometry::Towards;
use crate::sim::Setup;
use crate::sim::cursor::BOARD;
use glam::{Vec2, vec2};

pub const MIDDLE: Vec2 = vec2(BOARD.x / 2.0, BOARD.y / 2.0);
pub const CIRCLE_RADIUS: f32 = 300.0;
/// A hall's first walls are the four round its edge.
pub const OUTER_WALLS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Station,
    Lanes,
    Bottleneck,
    Crossing,
    Circle,
}

/// The crowd that a hall is built for, and the board units in a metre at that size.
pub struct UsualSize {
    pub agents: f32,
    pub metre: f32,
}

impl Layout {
    pub fn of(setup: &Setup) -> Self {
        [Self::Station, Self::Lanes, Self::Bottleneck, Self::Crossing, Self::Circle][setup.mode]
    }

    pub fn usual_size(self) -> UsualSize {
        match self {
            Self::Station => UsualSize { agents: 5000.0, metre: 16.0 },
            Self::Lanes => UsualSize { agents: 2400.0, metre: 26.0 },
            Self::Bottleneck => UsualSize { agents: 1500.0, metre: 26.0 },
            Self::Crossing => UsualSize { agents: 1400.0, metre: 26.0 },
            Self::Circle => UsualSize { agents: 960.0, metre: 20.0 },
        }
    }
}

/// A stretch of outer wall that one stream passes through.
#[derive(Clone, Copy, Debug)]
pub struct Door {
    pub stream: Stream,
    pub line: Wall,
}

impl Door {
    fn vertical(stream: Stream, x: f32, top: f32, bottom: f32) -> Self {
        Self { stream, line: Wall::new(vec2(x, top), vec2(x, bottom), 0.0) }
    }

    fn horizontal(stream: Stream, y: f32, left: f32, right: f32) -> Self {
        Self { stream, line: Wall::new(vec2(left, y), vec2(right, y), 0.0) }
    }

    /// Nearly the whole of the left or the right wall.
    fn whole_side(stream: Stream, x: f32) -> Self {
        Self::vertical(stream, x, 20.0, BOARD.y - 20.0)
    }

    /// The point that is `share` of the way from one doorpost to the other.
    pub fn point(&self, share: f32) -> Vec2 {
        let [from, to] = self.line.ends;
        from.towards(to, share)
    }

    pub fn middle(&self) -> Vec2 {
        self.point(0.5)
    }

    pub fn width(&self) -> f32 {
        let [from, to] = self.line.ends;
        from.distance(to)
    }

    /// The direction straight into the hall.
    pub fn inward(&self) -> Vec2 {
        let [from, to] = self.line.ends;
        let normal = (to - from).normalize().perp();
        normal * normal.dot(MIDDLE - self.middle()).signum()
    }
}

/// The rectangle in which a stream's travellers may be when a round opens.
#[derive(Clone, Copy, Debug)]
pub struct StartArea {
    pub stream: Stream,
    pub min: Vec2,
    pub max: Vec2,
}

#[derive(Clone, Debug)]
pub struct Hall {
    pub layout: Layout,
    pub walls: Vec<Wall>,
    pub entrances: Vec<Door>,
    /// In the station, the gates come first.
    pub exits: Vec<Door>,
    /// There is one for each stream that uses the doors, blue first.
    pub start_areas: Vec<StartArea>,
    /// The share of all who come that are in the blue stream.
    pub blue_share: f32,
    /// What runners race between.
    pub flags: [Vec2; 2],
}

impl Hall {
    pub fn new(layout: Layout) -> Self {
        let mut hall = Self::empty(layout);
        match layout {
            Layout::Station => hall.build_station(),
            Layout::Lanes => hall.build_lanes(),
            Layout::Bottleneck => hall.build_bottleneck(),
            Layout::Crossing => hall.build_crossing(),
            // Its people appear in rings, and so need no doors.
            Layout::Circle => {}
        }
        hall
    }

    /// The streams that come and go by doors. Each has a flow field.
    pub fn streams(&self) -> impl Iterator<Item = Stream> {
        self.start_areas.iter().map(|area| area.stream)
    }

    fn empty(layout: Layout) -> Self {
        let corners = [Vec2::ZERO, vec2(BOARD.x, 0.0), BOARD, vec2(0.0, BOARD.y)];
        let outer_wall = |side| Wall::new(corners[side], corners[(side + 1) % OUTER_WALLS], 0.0);
        Self {
            layout,
            walls: (0..OUTER_WALLS).map(outer_wall).collect(),
            entrances: Vec::new(),
            exits: Vec::new(),
            start_areas: Vec::new(),
            blue_share: 0.5,
            flags: [MIDDLE - vec2(380.0, 0.0), MIDDLE + vec2(380.0, 0.0)],
        }
    }

    /// Blue crosses from the street to the gates. Orange comes off the trains, and makes for the street.
    fn build_station(&mut self) {
        for gate in 0..GATE_COUNT {
            let top = 32.0 + 88.0 * gate as f32;
            self.exits.push(Door::vertical(Blue, BOARD.x, top, top + 48.0));
        }
        self.exits.extend([
            Door::vertical(Orange, 0.0, 24.0, 116.0),
            Door::vertical(Orange, 0.0, 276.0, 364.0),
            Door::vertical(Orange, 0.0, 524.0, 616.0),
        ]);
        self.entrances = vec![
            Door::vertical(Blue, 0.0, 136.0, 256.0),
            Door::vertical(Blue, 0.0, 384.0, 504.0),
            Door::horizontal(Orange, 0.0, 1060.0, 1200.0),
            Door::horizontal(Orange, BOARD.y, 1060.0, 1200.0),
        ];
        for x in [310.0, 1040.0] {
            for y in [150.0, 320.0, 490.0] {
                self.walls.push(pillar(vec2(x, y), 24.0));
            }
        }
        let clock = pillar(vec2(690.0, 170.0), 58.0);
        let information_desk = pillar(vec2(690.0, 490.0), 42.0);
        self.walls.extend([clock, information_desk]);
        self.start_areas = vec![
            StartArea { stream: Blue, min: Vec2::ZERO, max: vec2(1150.0, BOARD.y) },
            StartArea { stream: Orange, min: vec2(200.0, 0.0), max: BOARD },
        ];
        self.blue_share = 0.6;
    }

    /// Two streams meet head on.
    fn build_lanes(&mut self) {
        self.entrances = vec![Door::whole_side(Blue, 0.0), Door::whole_side(Orange, BOARD.x)];
        self.exits = vec![Door::whole_side(Blue, BOARD.x), Door::whole_side(Orange, 0.0)];
        self.start_areas = vec![
            StartArea { stream: Blue, min: Vec2::ZERO, max: BOARD },
            StartArea { stream: Orange, min: Vec2::ZERO, max: BOARD },
        ];
    }

    /// One stream squeezes through a gap in a wall.
    fn build_bottleneck(&mut self) {
        const WALL_X: f32 = 800.0;
        const HALF_GAP: f32 = 74.0;
        self.entrances = vec![Door::whole_side(Blue, 0.0)];
        self.exits = vec![Door::whole_side(Blue, BOARD.x)];
        self.walls.extend([
            Wall::new(vec2(WALL_X, 0.0), vec2(WALL_X, MIDDLE.y - HALF_GAP), 14.0),
            Wall::new(vec2(WALL_X, MIDDLE.y + HALF_GAP), vec2(WALL_X, BOARD.y), 14.0),
        ]);
        self.start_areas =
            vec![StartArea { stream: Blue, min: Vec2::ZERO, max: vec2(780.0, BOARD.y) }];
        self.blue_share = 1.0;
        self.flags = [vec2(480.0, MIDDLE.y), vec2(1120.0, MIDDLE.y)];
    }

    /// Blue goes along a street and orange down an avenue, between four blocks.
    fn build_crossing(&mut self) {
        const STREET_TOP: f32 = 150.0;
        const STREET_BOTTOM: f32 = 490.0;
        const AVENUE_LEFT: f32 = 500.0;
        const AVENUE_RIGHT: f32 = 908.0;
        let street_end = |x| Door::vertical(Blue, x, STREET_TOP, STREET_BOTTOM);
        let avenue_end = |y| Door::horizontal(Orange, y, AVENUE_LEFT, AVENUE_RIGHT);
        self.entrances = vec![street_end(0.0), avenue_end(0.0)];
        self.exits = vec![street_end(BOARD.x), avenue_end(BOARD.y)];
        for x in [65.0, 983.0] {
            for y in [65.0, 575.0] {
                self.walls.push(Wall::new(vec2(x, y), vec2(x + 360.0, y), 65.0));
            }
        }
        self.start_areas = vec![
            StartArea {
                stream: Blue,
                min: vec2(0.0, STREET_TOP),
                max: vec2(BOARD.x, STREET_BOTTOM),
            },
            StartArea {
                stream: Orange,
                min: vec2(AVENUE_LEFT, 0.0),
                max: vec2(AVENUE_RIGHT, BOARD.y),
            },
        ];
        self.blue_share = 0.55;
    }
}

pub fn pillar(centre: Vec2, radius: f32) -> Wall {
    Wall::new(centre, centre, radius)
}
