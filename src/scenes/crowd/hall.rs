//! The five halls: their walls, and the doors by which each stream comes and goes.

use crate::ai::crowd::Wall;
use crate::sim::cursor::BOARD;
use glam::{Vec2, vec2};

pub const MIDDLE: Vec2 = vec2(BOARD.x / 2.0, BOARD.y / 2.0);
pub const GATES: usize = 7;
/// The middle gate of the station never shuts, so that nobody is locked in.
pub const MAIN_GATE: usize = GATES / 2;
pub const CIRCLE_RADIUS: f32 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Station,
    Lanes,
    Bottleneck,
    Crossing,
    Circle,
}

/// A stretch of wall that one stream passes through.
#[derive(Clone, Copy, Debug)]
pub struct Door {
    pub stream: usize,
    pub line: Wall,
}

#[derive(Clone, Debug)]
pub struct Hall {
    pub walls: Vec<Wall>,
    pub entrances: Vec<Door>,
    /// In the station, the gates come first.
    pub exits: Vec<Door>,
    /// Each stream's share of all who come, and the corners of where it may be when a round opens.
    pub streams: Vec<(f32, [Vec2; 2])>,
    /// What runners race between.
    pub flags: [Vec2; 2],
}

impl Door {
    pub fn middle(&self) -> Vec2 {
        self.line.ends[0].lerp(self.line.ends[1], 0.5)
    }

    pub fn width(&self) -> f32 {
        self.line.ends[0].distance(self.line.ends[1])
    }

    pub fn inward(&self) -> Vec2 {
        let across = (self.line.ends[1] - self.line.ends[0]).normalize().perp();
        across * across.dot(MIDDLE - self.middle()).signum()
    }
}

fn upright(stream: usize, x: f32, [top, bottom]: [f32; 2]) -> Door {
    Door { stream, line: Wall::new(vec2(x, top), vec2(x, bottom), 0.0) }
}

fn level(stream: usize, y: f32, [left, right]: [f32; 2]) -> Door {
    Door { stream, line: Wall::new(vec2(left, y), vec2(right, y), 0.0) }
}

fn pillar(x: f32, y: f32, radius: f32) -> Wall {
    Wall::new(vec2(x, y), vec2(x, y), radius)
}

impl Layout {
    /// In the order of the modes.
    pub const ALL: [Self; 5] =
        [Self::Station, Self::Lanes, Self::Bottleneck, Self::Crossing, Self::Circle];

    /// The crowd that it is built for, and the board units in a metre at that size.
    pub fn usual(self) -> (f32, f32) {
        match self {
            Self::Station => (5000.0, 16.0),
            Self::Lanes => (2400.0, 26.0),
            Self::Bottleneck => (1500.0, 26.0),
            Self::Crossing => (1400.0, 26.0),
            Self::Circle => (960.0, 20.0),
        }
    }

    pub fn hall(self) -> Hall {
        let Vec2 { x: right, y: bottom } = BOARD;
        let corners = [Vec2::ZERO, vec2(right, 0.0), BOARD, vec2(0.0, bottom)];
        let (whole, side) = ([Vec2::ZERO, BOARD], [20.0, bottom - 20.0]);
        let mut hall = Hall {
            walls: (0..4).map(|n| Wall::new(corners[n], corners[(n + 1) % 4], 0.0)).collect(),
            entrances: vec![upright(0, 0.0, side)],
            exits: vec![upright(0, right, side)],
            streams: vec![(0.5, whole); 2],
            flags: [MIDDLE - vec2(380.0, 0.0), MIDDLE + vec2(380.0, 0.0)],
        };
        match self {
            Self::Station => hall.furnish_station(),
            Self::Lanes => {
                hall.entrances.push(upright(1, right, side));
                hall.exits.push(upright(1, 0.0, side));
            }
            Self::Bottleneck => {
                let ends = [[0.0, MIDDLE.y - 74.0], [MIDDLE.y + 74.0, bottom]];
                hall.walls
                    .extend(ends.map(|[a, b]| Wall::new(vec2(800.0, a), vec2(800.0, b), 14.0)));
                hall.streams = vec![(1.0, [Vec2::ZERO, vec2(780.0, bottom)])];
                hall.flags = [vec2(480.0, MIDDLE.y), vec2(1120.0, MIDDLE.y)];
            }
            Self::Crossing => {
                let (street, avenue) = ([150.0, 490.0], [500.0, 908.0]);
                hall.entrances = vec![upright(0, 0.0, street), level(1, 0.0, avenue)];
                hall.exits = vec![upright(0, right, street), level(1, bottom, avenue)];
                for (x, y) in [65.0, 983.0].into_iter().flat_map(|x| [(x, 65.0), (x, 575.0)]) {
                    hall.walls.push(Wall::new(vec2(x, y), vec2(x + 360.0, y), 65.0));
                }
                hall.streams = vec![
                    (0.55, [vec2(0.0, street[0]), vec2(right, street[1])]),
                    (0.45, [vec2(avenue[0], 0.0), vec2(avenue[1], bottom)]),
                ];
            }
            Self::Circle => (hall.entrances, hall.exits, hall.streams) = Default::default(),
        }
        hall
    }
}

impl Hall {
    fn furnish_station(&mut self) {
        let gate = |n: usize| upright(0, BOARD.x, [32.0, 80.0].map(|y| y + 88.0 * n as f32));
        let to_street =
            [[24.0, 116.0], [276.0, 364.0], [524.0, 616.0]].map(|it| upright(1, 0.0, it));
        self.exits = (0..GATES).map(gate).chain(to_street).collect();
        self.entrances = [[136.0, 256.0], [384.0, 504.0]].map(|it| upright(0, 0.0, it)).into();
        self.entrances.extend([0.0, BOARD.y].map(|y| level(1, y, [1060.0, 1200.0])));
        for x in [310.0, 1040.0] {
            self.walls.extend([150.0, 320.0, 490.0].map(|y| pillar(x, y, 24.0)));
        }
        self.walls.extend([pillar(690.0, 170.0, 58.0), pillar(690.0, 490.0, 42.0)]);
        self.streams =
            vec![(0.6, [Vec2::ZERO, vec2(1150.0, BOARD.y)]), (0.4, [vec2(200.0, 0.0), BOARD])];
    }
}
